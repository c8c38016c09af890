//! The screen that plays, steps and seeks a replay.

use quadrille_core::game::{Icon, MetricValue};
use quadrille_core::settings::split_id;
use quadrille_session::Recording;

use super::board::{Board, PLAYER_ROLES};
use super::common::{build_progress, build_sound_button, create_screen};
use crate::command::{BoardCommand, NavigationCommand, ReplayCommand};
use crate::error::AppResult;
use crate::screen::{Screen, ScreenKind, Widget, WidgetKind, WidgetStyle, icons};
use crate::services::Services;
use crate::services::settings::load_settings;
use crate::view_session::Jump;

pub struct ReplayScreen {
    pub board: Board,
}

impl ReplayScreen {
    /// Verifies `recording` and opens it at its start, with the player's appearance settings.
    pub fn open(recording: Recording, services: &mut Services) -> AppResult<Self> {
        let game = services.catalogue.find_game(split_id(&recording.id).0)?;
        let mut settings = recording.parse_settings(game.schema)?;
        settings.copy_roles(&load_settings(game.schema, &mut services.storage), PLAYER_ROLES);
        Ok(Self { board: Board::open(game, settings, recording, true, None, services)? })
    }

    pub fn execute_command(&mut self, command: ReplayCommand) {
        let Board { session, recording, is_paused, .. } = &mut self.board;
        let (time, length) = (session.game_time(), recording.time);
        let event_times = || session.find_event_times(length).into_iter();
        let target = match command {
            ReplayCommand::Seek(target) => target.unwrap_or(time),
            ReplayCommand::Earlier => event_times().rfind(|&it| it < time).unwrap_or(0),
            ReplayCommand::Later => event_times().find(|&it| it > time).unwrap_or(length),
        };
        *is_paused = true;
        session.apply_jump(Jump::Seek(target.min(length)));
    }

    pub fn build_screen(&self, services: &Services) -> Screen {
        let (Board { game, session, recording, status, .. }, words) =
            (&self.board, &services.words);
        let mut screen = create_screen(ScreenKind::Replay, Some(game.name()), services);
        screen.header.extend([
            build_sound_button(services).with_style(WidgetStyle::Icon).with_wide_only(true),
            Widget::new_icon_button(words, NavigationCommand::Records, icons::RECORDS),
            Widget::new_icon_button(words, NavigationCommand::Settings, icons::SETTINGS),
        ]);
        screen.board_label =
            session.describe_state().map(|it| words.say(&it)).or(screen.board_label);
        screen.are_stats_drawn = status.panel.are_stats_drawn;
        screen.status = status.panel.status.as_ref().map_or_default(|status| words.say(status));
        screen.card.extend(build_progress(false, services));

        let toggle = if session.is_clock_running() {
            Widget::new_button(words, BoardCommand::Pause, icons::PAUSE)
        } else {
            let button = Widget::new_button(words, BoardCommand::Continue, Icon::PLAY);
            button.with_label(words.translate_key("play"))
        };
        let buttons = vec![
            Widget::new_button(words, ReplayCommand::Earlier, icons::EARLIER),
            toggle.with_style(WidgetStyle::Primary),
            Widget::new_button(words, ReplayCommand::Later, icons::LATER),
            Widget::new_button(words, BoardCommand::SaveReplay, icons::DOWNLOAD)
                .with_wide_only(true),
            Widget::new_button(words, NavigationCommand::StopWatching, icons::CLOSE),
        ];
        let (time, length) = (session.game_time(), recording.time);
        let kind =
            WidgetKind::Slider { min: 0, max: length as u32, step: 1, position: time as u32 };
        let slider = Widget::new(kind, words.translate_key("replay"))
            .with_value(format!("{} / {}", MetricValue::Clock(time), MetricValue::Clock(length)))
            .with_command(ReplayCommand::Seek(None));
        let headline = status.result.as_ref().map_or_default(|result| words.say(&result.headline));
        let headline = Widget::new_text(headline).with_style(WidgetStyle::Quiet);
        screen.body = vec![Widget::new_group(WidgetKind::Toolbar, buttons), slider, headline];
        screen
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::{create_recording, create_services};

    #[test]
    fn commands_step_between_actions_and_stay_within_the_replay() {
        use ReplayCommand::{Earlier, Later, Seek};
        let mut screen = ReplayScreen::open(create_recording(), &mut create_services()).unwrap();
        let times = [Later, Later, Earlier, Seek(Some(9999))].map(|command| {
            screen.execute_command(command);
            screen.board.session.game_time()
        });
        assert_eq!(times, [100, 300, 100, 400]);
    }

    #[test]
    fn open_rejects_a_recording_with_the_wrong_fingerprint() {
        let recording = Recording { state: "9".into(), ..create_recording() };
        let error = ReplayScreen::open(recording, &mut create_services()).err().unwrap();
        assert_eq!(error.downcast_ref(), Some(&quadrille_session::Error::Diverged));
    }
}
