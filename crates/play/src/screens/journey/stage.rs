//! A stage in progress: an ordinary game, with the journey's buttons and stars.

use quadrille_core::game::{Icon, MetricValue};
use quadrille_core::scene::{Drawing, Vec2};
use quadrille_core::{Message, Millis};

use super::common::{MAP_ICON, format_world_name, load_progress};
use super::figures::{draw_star, draw_sticker};
use crate::command::{BoardCommand, Command, GameCommand, JourneyCommand, NavigationCommand};
use crate::journey::{Journey, STAGES_PER_WORLD};
use crate::screen::{Screen, Widget, WidgetKind, WidgetStyle};
use crate::screens::board::Board;
use crate::screens::game::GameScreen;
use crate::services::Services;
use crate::services::progress::{Star, count_attempts, record_attempt};

/// After this much game time on one stage, an easier version is offered.
const STUCK_TIME: Millis = 90_000;
const MAX_EASE: u32 = 2;
const EASIER_ICON: Icon = Icon("M5 19L15 9M6 18C3 9 11 3 20 4c1 9-5 17-14 14zM11 13h5");

/// A stage, and how many times it was made easier.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StageRoute {
    pub stage: u32,
    pub ease: u32,
}

impl StageRoute {
    /// Parses the `query` of a route such as `journey?stage=17&ease=1`, whose stage counts from 1.
    pub fn from_query(query: &str) -> Option<Self> {
        let (stage, ease) = query.split_once("&ease=").unwrap_or((query, "0"));
        let stage = stage.strip_prefix("stage=")?.parse::<u32>().ok()?.checked_sub(1)?;
        Some(Self { stage, ease: ease.parse().ok().filter(|&ease| ease <= MAX_EASE)? })
    }

    pub fn to_route(self) -> String {
        match self.ease {
            0 => format!("journey?stage={}", self.stage + 1),
            ease => format!("journey?stage={}&ease={ease}", self.stage + 1),
        }
    }
}

pub struct StageRun {
    journey: Journey,
    pub target: StageRoute,
    pub route: String,
    /// The number of earlier games of this stage that were played to their end.
    attempt: u32,
    /// The id of its game, once that is generated.
    game_id: Option<String>,
    is_stuck: bool,
    /// The stars that the game earned, once it has ended.
    stars: Option<Vec<Star>>,
    has_earned_sticker: bool,
}

impl StageRun {
    pub fn new(journey: Journey, target: StageRoute, services: &Services) -> Self {
        let (route, attempt) = (target.to_route(), count_attempts(target.stage, &services.storage));
        let is_stuck =
            attempt > 0 && !load_progress(services).has_star(target.stage, Star::Finished);
        Self {
            journey,
            target,
            route,
            attempt,
            game_id: None,
            is_stuck,
            stars: None,
            has_earned_sticker: false,
        }
    }

    /// Returns the link of its game. Each attempt has its own seed, so an unfinished game resumes,
    /// and a hint in a finished one does not affect the next.
    pub fn create_link(&self) -> String {
        let StageRoute { stage, ease } = self.target;
        let seed = (stage + 1) * 1000 + self.attempt;
        format!("{}&seed={seed}", (self.journey.create_stage_id)(stage, ease))
    }

    /// Returns the stage that `command` leads to, or `None` if it leads to the map.
    pub fn follow_command(&self, command: &JourneyCommand) -> Option<StageRoute> {
        let StageRoute { stage, ease } = self.target;
        match command {
            JourneyCommand::RetryStage => Some(self.target),
            JourneyCommand::EasierStage => Some(StageRoute { stage, ease: MAX_EASE.min(ease + 1) }),
            _ => Some(StageRoute { stage: stage + 1, ease: 0 })
                .filter(|next| !next.stage.is_multiple_of(STAGES_PER_WORLD)),
        }
    }

    /// Stores the result once the game on `screen` ends. Returns `false` if another game has
    /// replaced the stage's.
    pub fn update(&mut self, screen: &GameScreen, services: &mut Services) -> bool {
        let Some(active) = screen.active.as_ref().filter(|_| !screen.is_generating()) else {
            return true;
        };
        let Board { session, recording, .. } = &active.board;
        if *self.game_id.get_or_insert_with(|| recording.id.clone()) != recording.id {
            return false;
        }
        if !self.is_stuck && session.game_time() >= STUCK_TIME {
            (self.is_stuck, services.is_screen_stale) = (true, true);
        }
        if active.has_ended() && self.stars.is_none() {
            let (stars, world) =
                (self.compute_stars(&active.board), self.target.stage / STAGES_PER_WORLD);
            let had_sticker = load_progress(services).has_sticker(world);
            record_attempt(self.target.stage, self.attempt, &stars, &mut services.storage);
            self.has_earned_sticker = !had_sticker && load_progress(services).has_sticker(world);
            self.stars = Some(stars);
        } else if !active.has_ended() {
            // Undo can take back a loss.
            self.stars = None;
        }
        true
    }

    fn compute_stars(&self, board: &Board) -> Vec<Star> {
        let status = board.session.compute_status();
        let remaining =
            status.panel.stats.iter().find(|stat| stat.label == self.journey.remaining_stat);
        let is_earned = |star: &Star| match star {
            Star::Finished => true,
            Star::Collected => remaining.is_none_or(|stat| stat.value == MetricValue::Count(0)),
            Star::Unassisted => !board.to_recording().assisted,
        };
        let has_won = status.result.as_ref().is_some_and(|result| result.won);
        Star::ALL.into_iter().filter(|star| has_won && is_earned(star)).collect()
    }

    /// Replaces the controls of the game's `screen` that lead away from the stage.
    pub fn adapt_screen(&self, screen: &mut Screen, state: &GameScreen, services: &Services) {
        let (words, stage) = (&services.words, self.target.stage);
        let world = format_world_name(stage / STAGES_PER_WORLD, words);
        let map_button = Widget::new_button(words, JourneyCommand::Journey, MAP_ICON);
        // The easier stage takes the place of Settings, so that there are four controls at most.
        let offers_easier = self.is_stuck && self.target.ease < MAX_EASE;
        screen
            .header
            .retain(|it| it.command == Some(NavigationCommand::Settings.into()) && !offers_easier);
        let heading = Widget::new_heading(format!("{world} · {}", stage % STAGES_PER_WORLD + 1));
        screen.header.splice(..0, [map_button.clone().with_style(WidgetStyle::Icon), heading]);

        let easier_button = Widget::new_button(words, JourneyCommand::EasierStage, EASIER_ICON);
        let easier_button = (self.target.ease < MAX_EASE).then_some(easier_button);
        let toolbars = screen.body.iter().filter(|widget| widget.kind == WidgetKind::Toolbar);
        let buttons = toolbars.flat_map(|toolbar| &toolbar.children).filter(|button| {
            use BoardCommand::{Pause, Press, Undo};
            matches!(button.command, Some(Command::Board(Pause | Undo | Press(_))))
        });
        let buttons = buttons.cloned().chain(easier_button.clone().filter(|_| offers_easier));
        screen.body = vec![Widget::new_group(WidgetKind::Toolbar, buttons.collect())];

        if let Some(active) =
            state.active.as_ref().filter(|it| it.is_outcome_visible && !state.is_generating())
            && let (Some(stars), Some(result)) = (&self.stars, &active.board.status.result)
        {
            let retry_button =
                Widget::new_button(words, JourneyCommand::RetryStage, Icon::ANTICLOCKWISE);
            let buttons = if stars.is_empty() {
                [retry_button.with_style(WidgetStyle::Primary)]
                    .into_iter()
                    .chain(easier_button)
                    .collect()
            } else {
                let next_button = Widget::new_button(words, JourneyCommand::NextStage, Icon::PLAY);
                vec![next_button.with_style(WidgetStyle::Primary), retry_button]
            };
            screen.card = vec![Widget::new_heading(words.say(&result.headline))];
            if !stars.is_empty() {
                screen.card.extend(self.build_rewards(stars, services));
            }
            screen.card.push(Widget::new_group(WidgetKind::Toolbar, buttons));
            screen.body.clear();
        } else {
            replace_exits(&mut screen.card, &map_button);
        }
    }

    /// Returns a row of the three stars with their captions, and one of the sticker if it was just earned.
    fn build_rewards(
        &self,
        stars: &[Star],
        Services { words, images, .. }: &Services,
    ) -> Vec<Widget> {
        let build_figure = |label: Message, name: String, draw: &dyn Fn(&mut Drawing, Vec2)| {
            let illustration = images.get_or_draw(&name, &|| {
                let mut drawing = Drawing::new(Vec2::new(150.0, 100.0));
                draw(&mut drawing, Vec2::new(75.0, 52.0));
                Some(drawing)
            });
            Widget::new(WidgetKind::Illustration, words.say(&label)).with_illustration(illustration)
        };
        let stars = Star::ALL.map(|star| {
            let is_earned = stars.contains(&star);
            let label = Message::new(if is_earned {
                format!("journey-{star}")
            } else {
                format!("journey-not-{star}")
            });
            build_figure(label, format!("star {is_earned}"), &|drawing, centre| {
                draw_star(drawing, centre, 48.0, is_earned)
            })
        });
        let world = self.target.stage / STAGES_PER_WORLD;
        let sticker = self.has_earned_sticker.then(|| {
            let draw =
                |drawing: &mut Drawing, centre| draw_sticker(drawing, centre, 48.0, world, true);
            build_figure(Message::new("journey-sticker"), format!("sticker {world}"), &draw)
        });
        let rows = [stars.into()].into_iter().chain(sticker.map(|sticker| vec![sticker]));
        rows.map(|row| Widget::new_group(WidgetKind::Toolbar, row)).collect()
    }
}

/// Removes New game from `widgets`, and replaces Home with `map_button`.
fn replace_exits(widgets: &mut Vec<Widget>, map_button: &Widget) {
    widgets.retain(|widget| widget.command != Some(GameCommand::New.into()));
    for widget in widgets {
        if widget.command == Some(NavigationCommand::Home.into()) {
            *widget = map_button.clone();
        }
        replace_exits(&mut widget.children, map_button);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn routes_round_trip_and_invalid_queries_are_rejected() {
        for query in ["stage=1", "stage=121&ease=2"] {
            assert_eq!(
                StageRoute::from_query(query).unwrap().to_route(),
                format!("journey?{query}")
            );
        }
        for query in ["", "stage=0", "stage=x", "stage=1&ease=3"] {
            assert_eq!(StageRoute::from_query(query), None, "{query}");
        }
    }
}
