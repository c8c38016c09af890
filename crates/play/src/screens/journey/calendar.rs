//! Daily puzzles, and the calendar on which they are ticked.

use quadrille_core::scene::{Drawing, Path, Theme, Vec2};

use super::common::{find_age, load_progress};
use super::figures::{GOLD, INK, create_square};
use crate::screen::{Widget, WidgetKind};
use crate::screens::game::GameScreen;
use crate::services::Services;
use crate::services::progress::get_daily_key;

const CELL_SIDE: f32 = 60.0;

/// Returns today's date as `20270131`, which is the seed of the daily puzzles.
fn get_daily_seed(services: &Services) -> String {
    services.preferences.system.today.replace('-', "")
}

/// Returns the query of today's puzzle of `game`. It is at the player's level if their age or
/// progress shows one, and is the same for every player of that level.
pub fn create_daily_query(game: &str, services: &Services) -> String {
    let stage = load_progress(services).next_stage;
    let journey = services.catalogue.journey.filter(|_| stage > 0 || find_age(services).is_some());
    let query = journey.and_then(|journey| (journey.create_daily_query)(game, stage));
    format!("{}&seed={}", query.as_deref().unwrap_or("preset=daily"), get_daily_seed(services))
}

/// Ticks the date of the game on `screen`, if that is a daily puzzle of the past year and is won.
pub fn record_daily_win(screen: &GameScreen, services: &mut Services) {
    let Some(active) = screen.active.as_ref().filter(|active| active.has_ended()) else { return };
    let (seed, today) = (active.board.settings().get_text("seed"), get_daily_seed(services));
    let age = today
        .parse::<u32>()
        .ok()
        .zip(seed.parse().ok())
        .and_then(|(today, seed)| today.checked_sub(seed));
    if age.is_some_and(|age| age < 10_000)
        && active.board.session.compute_result().is_some_and(|it| it.won)
    {
        services.storage.write(get_daily_key(seed), &"");
    }
}

/// Returns the weekday of the first day of `month`, with Monday as 0, and the month's length.
fn compute_month_shape(year: u32, month: u32) -> (u32, u32) {
    // The days since 1 March of year 0, which was a Wednesday.
    let count_days = |month: u32| {
        let (year, month) = (year + (month + 9) / 12 - 1, (month + 9) % 12);
        365 * year + year / 4 - year / 100 + year / 400 + (153 * month + 2) / 5
    };
    ((count_days(month) + 2) % 7, count_days(month + 1) - count_days(month))
}

/// Returns the name and the calendar of this month, or `None` if the date is invalid.
pub fn build_calendar(theme: &Theme, services: &Services) -> Option<[Widget; 2]> {
    let Services { words, images, storage, .. } = services;
    let date: u32 = get_daily_seed(services).parse().ok().filter(|&date| date > 10_000)?;
    let (year, month, today) = (date / 10_000, date / 100 % 100, date % 100);
    let month_name = words
        .translate_key("calendar-months")
        .split(' ')
        .nth(month.checked_sub(1)? as usize)?
        .to_owned();
    let is_won = |day: &u32| storage.contains(&get_daily_key(&(date - today + day).to_string()));
    let won_days: Vec<u32> = (1..=today).filter(is_won).collect();
    let illustration = images.get_or_draw(&format!("calendar {date} {won_days:?}"), &|| {
        let (first_weekday, day_count) = compute_month_shape(year, month);
        let row_count = 1 + (first_weekday + day_count).div_ceil(7);
        let mut drawing = Drawing::new(Vec2::new(7.0, row_count as f32) * CELL_SIDE);
        let locate_cell =
            |index: u32| Vec2::new((index % 7) as f32 + 0.5, (index / 7) as f32 + 0.5) * CELL_SIDE;
        for (name, index) in words.translate_key("calendar-weekdays").split(' ').zip(0..) {
            drawing.draw_label(
                name,
                create_square(locate_cell(index), CELL_SIDE),
                17.0,
                theme.muted,
            );
        }
        for day in 1..=day_count {
            let centre = locate_cell(first_weekday + day + 6);
            if won_days.contains(&day) {
                drawing.fill_path(Path::circle(centre, 24.0), GOLD);
                let tick = [[-10.0, 1.0], [-3.0, 8.0], [10.0, -8.0]]
                    .map(|[x, y]| centre + Vec2::new(x, y));
                drawing.stroke_path(Path::polyline(tick), 5.0, INK);
            } else {
                drawing.draw_label(
                    day.to_string(),
                    create_square(centre, CELL_SIDE),
                    21.0,
                    theme.foreground,
                );
            }
            if day == today {
                drawing.stroke_path(Path::circle(centre, 26.0), 4.0, theme.accent);
            }
        }
        Some(drawing)
    });
    let caption =
        words.say(&quadrille_core::Message::new("calendar-count").with("count", won_days.len()));
    Some([
        Widget::new_heading(month_name),
        Widget::new(WidgetKind::Illustration, caption).with_illustration(illustration),
    ])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn month_shapes_match_the_gregorian_calendar() {
        let months = [(2027, 1), (2027, 12), (2028, 2), (2100, 2), (2000, 3)];
        let shapes = months.map(|(year, month)| compute_month_shape(year, month));
        assert_eq!(shapes, [(4, 31), (2, 31), (1, 29), (0, 28), (2, 31)]);
    }
}
