//! The album screen, and the journey's card on the home screen.

use quadrille_art::{ArtTheme, is_pack_loaded};
use quadrille_core::Message;
use quadrille_core::game::Icon;
use quadrille_core::scene::{Drawing, Vec2};

use super::calendar::build_calendar;
use super::common::{ALBUM_ICON, MAP_ICON, format_world_name, load_progress};
use super::figures::draw_sticker;
use crate::command::{JourneyCommand, NavigationCommand};
use crate::journey::{STAGES_PER_WORLD, get_world_theme};
use crate::screen::{Screen, ScreenKind, Widget, WidgetKind, WidgetStyle, icons};
use crate::screens::common::create_screen;
use crate::services::Services;

/// Returns the stickers, and the calendar with a button for each daily puzzle.
pub fn build_album_screen(services: &Services) -> Screen {
    let Services { words, images, catalogue, .. } = services;
    let (mut screen, progress) =
        (create_screen(ScreenKind::Album, Some("album"), services), load_progress(services));
    let world_count = progress.get_current_world().max(ArtTheme::ALL.len() as u32);
    let stickers: Vec<bool> = (0..world_count).map(|world| progress.has_sticker(world)).collect();
    let sticker_count = stickers.iter().filter(|&&is_earned| is_earned).count();
    let caption = Message::new("album-count")
        .with("stickers", sticker_count)
        .with("stars", progress.count_stars());
    let illustration =
        images.get_or_draw(&format!("album {stickers:?}"), &|| Some(draw_album(&stickers)));
    let album = vec![
        Widget::new_heading(words.translate_key("album-stickers")),
        Widget::new(WidgetKind::Illustration, words.say(&caption)).with_illustration(illustration),
        Widget::new_button(words, JourneyCommand::Journey, MAP_ICON)
            .with_style(WidgetStyle::Primary),
    ];
    let daily_buttons =
        catalogue.games.iter().filter(|game| game.has_preset("daily")).map(|game| {
            let button = Widget::new_button(
                words,
                NavigationCommand::Daily(game.name().into()),
                icons::DAILY,
            );
            button.with_label(words.translate_key(game.name()))
        });
    let mut calendar = build_calendar(&screen.theme, services).map_or_default(Vec::from);
    calendar.push(Widget::new_group(WidgetKind::Toolbar, daily_buttons.collect()));
    let kind = WidgetKind::Card { accent: screen.theme.accent };
    let cards = [album, calendar].map(|children| Widget::new_group(kind.clone(), children));
    screen.body = vec![Widget::new_group(WidgetKind::Grid, cards.into())];
    screen
}

/// Draws the sticker of each world, in centred rows. `stickers` holds whether each is earned.
fn draw_album(stickers: &[bool]) -> Drawing {
    const SIDE: f32 = 140.0;
    let column_count = (stickers.len() - 1).isqrt() + 1;
    let row_count = stickers.len().div_ceil(column_count);
    let mut drawing =
        Drawing::new(Vec2::new(column_count as f32, 0.9 * row_count as f32 + 0.1) * SIDE);
    for (row_index, row) in stickers.chunks(column_count).enumerate() {
        for (column, &is_earned) in row.iter().enumerate() {
            let x = column as f32 + (column_count - row.len() + 1) as f32 / 2.0;
            let centre = Vec2::new(x, 0.9 * row_index as f32 + 0.5) * SIDE;
            draw_sticker(
                &mut drawing,
                centre,
                0.44 * SIDE,
                (row_index * column_count + column) as u32,
                is_earned,
            );
        }
    }
    drawing
}

/// Returns the card that opens the journey, or `None` if the catalogue has no journey.
pub fn build_journey_card(services: &Services) -> Option<Widget> {
    let (words, progress) =
        (&services.words, services.catalogue.journey.and(Some(load_progress(services)))?);
    let (world, number) =
        (progress.get_current_world(), progress.next_stage % STAGES_PER_WORLD + 1);
    let theme = get_world_theme(world);
    let name = format!("landscape {} {}", theme.name, is_pack_loaded(theme.name));
    let landscape =
        services.images.get_or_draw(&name, &|| Some(theme.draw_landscape(Vec2::new(900.0, 300.0))));
    let cover = Widget::new(WidgetKind::Button, words.translate_key("journey"))
        .with_illustration(landscape);
    let help = format!("{} · {number}", format_world_name(world, words));
    let buttons = vec![
        Widget::new_button(words, JourneyCommand::NextStage, Icon::PLAY)
            .with_label(words.translate_key("play"))
            .with_style(WidgetStyle::Primary),
        Widget::new_button(words, JourneyCommand::Album, ALBUM_ICON),
    ];
    let children = vec![
        Widget { help, ..cover.with_command(JourneyCommand::Journey) },
        Widget::new_group(WidgetKind::Toolbar, buttons),
    ];
    Some(Widget::new_group(
        WidgetKind::Card { accent: services.create_theme(None).accent },
        children,
    ))
}
