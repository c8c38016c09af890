//! The widgets of the game screen.

use quadrille_core::Message;
use quadrille_core::game::{Icon, ToolbarButton};
use quadrille_core::settings::{Kind, Setting, Visibility};

use super::active_game::ActiveGame;
use super::controller::GameScreen;
use super::tutorial::build_tutorial_card;
use crate::catalogue::GameEntry;
use crate::command::{BoardCommand, Command, GameCommand, NavigationCommand};
use crate::screen::{Screen, ScreenKind, Widget, WidgetKind, WidgetStyle, icons};
use crate::screens::board::Board;
use crate::screens::common::{build_maker_button, build_progress, build_section, create_screen};
use crate::screens::setting_widgets::{SettingWidgets, is_primary};
use crate::services::Services;
use crate::services::input::Device;
use crate::view_session::GameResult;
use crate::words::Words;

/// A play screen has this many controls at most, so that the board dominates.
const MAX_CONTROL_COUNT: usize = 4;

pub fn build_game_screen(state: &GameScreen, services: &Services) -> Screen {
    let (game, words) = (&state.game, &services.words);
    let kind = if state.is_maker { ScreenKind::Maker } else { ScreenKind::Game };
    let mut screen = create_screen(kind, Some(game.name()), services);
    match build_maker_button(game, words) {
        Some(button) if state.is_maker => screen.header[1].label = button.label,
        button => screen.header.extend(button.map(|it| it.with_style(WidgetStyle::Icon))),
    }
    screen.header.push(Widget::new_icon_button(
        words,
        NavigationCommand::Settings,
        icons::SETTINGS,
    ));
    screen.card.extend(build_progress(state.is_generating(), services));
    let Some(active @ ActiveGame { board, .. }) = &state.active else { return screen };

    screen.board_label =
        board.session.describe_state().map(|it| words.say(&it)).or(screen.board_label);
    screen.are_stats_drawn = board.status.panel.are_stats_drawn;
    // Once the outcome is visible, its card shows the status.
    let status = board.status.panel.status.as_ref().filter(|_| !active.is_outcome_visible);
    screen.status = status.map_or_default(|status| words.say(status));
    if state.is_maker {
        screen.body = build_maker(state, board, services);
    } else {
        let toolbar = split_board_buttons(board, services).0;
        screen.body = vec![Widget::new_group(WidgetKind::Toolbar, toolbar)];
        if services.input.device == Device::Touch {
            screen.touch_buttons = build_touch_buttons(&board.status.panel.touch_buttons, services);
        }
    }
    if screen.card.is_empty() {
        screen.card = match &board.status.result {
            _ if state.is_tutorial_visible => build_tutorial_card(board, services),
            Some(result) if active.is_outcome_visible => build_outcome_card(active, result, words),
            None if board.is_paused => build_pause_card(game, words),
            _ => Vec::new(),
        };
    }
    screen.is_playing = screen.card.is_empty();
    screen
}

/// Returns the buttons of `board`: those that the play screen has space for, and the others.
pub fn split_board_buttons(board: &Board, services: &Services) -> (Vec<Widget>, Vec<Widget>) {
    let (Board { game, status, .. }, words) = (board, &services.words);
    let build_button = |command: BoardCommand, icon, enabled| {
        Widget::new_button(words, command, icon).with_enabled(enabled)
    };
    let build_controls = |is_primary| {
        let buttons = status.panel.buttons.iter().filter(move |it| it.is_primary == is_primary);
        buttons.map(|button| build_control_button(button, WidgetKind::Button, services))
    };
    let is_live = status.result.is_none();
    // In order of importance.
    let mut buttons: Vec<_> = build_controls(true).collect();
    buttons.extend(status.can_undo.map(|it| build_button(BoardCommand::Undo, icons::UNDO, it)));
    if status.is_real_time {
        buttons.push(build_button(BoardCommand::Pause, icons::PAUSE, is_live));
    }
    buttons.push(build_new_game_button(game, words).with_style(WidgetStyle::Plain));
    // The header has Home, Settings and the maker.
    let header_count = 2 + usize::from(build_maker_button(game, words).is_some());
    let mut others = buttons.split_off(buttons.len().min(MAX_CONTROL_COUNT - header_count));
    if status.can_undo.is_some() && !status.is_real_time {
        others.push(build_button(BoardCommand::Redo, icons::REDO, is_live && status.can_redo));
    }
    others.extend(build_controls(false));
    (buttons, others)
}

/// Returns the body of the maker: every setting and download, beside the board that they change.
fn build_maker(state: &GameScreen, board: &Board, services: &Services) -> Vec<Widget> {
    let (game, words) = (&state.game, &services.words);
    let play = Widget::new_button(words, GameCommand::CloseMaker, Icon::PLAY);
    let mut actions = vec![
        play.with_label(words.translate_key("play")).with_style(WidgetStyle::Primary),
        build_new_game_button(game, words).with_style(WidgetStyle::Plain),
    ];
    let format = services.catalogue.list_export_formats(game).first();
    actions.extend(format.map(|format| build_export_button(format, words)));
    actions.push(Widget::new_button(words, BoardCommand::CopyLink, icons::LINK));
    let (settings, rejected) = (&state.get_form_settings(), state.rejected.as_ref());
    let form = SettingWidgets { settings, game: Some(game), rejected, services };
    let tools = board.status.panel.buttons.iter().filter(|button| !button.is_primary);
    let tools = tools.map(|button| build_control_button(button, WidgetKind::Button, services));

    let mut body = vec![Widget::new_group(WidgetKind::Toolbar, actions)];
    body.extend(form.build_widgets(is_visual));
    body.push(Widget::new_group(WidgetKind::Toolbar, tools.collect()));
    body.extend(build_presets_and_exports(game, services));
    let advanced = form.build_widgets(|it| it.visibility == Visibility::Advanced && !is_visual(it));
    body.push(build_section(WidgetKind::Disclosure, "more", advanced, words));
    let seed = Message::new("seed-is").with("seed", board.settings().get_text("seed"));
    body.push(Widget::new_text(words.say(&seed)).with_style(WidgetStyle::Quiet));
    body
}

/// Returns whether the maker shows `setting` outside its advanced settings.
fn is_visual(setting: &Setting) -> bool {
    match setting.kind {
        Kind::Gallery(_) | Kind::RenderedText { .. } | Kind::Photo => true,
        Kind::Choice(_) if setting.always_in_id => true,
        _ => is_primary(setting),
    }
}

/// Returns a row of the presets of `game`, and one of its export formats if it has any.
pub fn build_presets_and_exports(game: &GameEntry, services: &Services) -> Vec<Widget> {
    let words = &services.words;
    let presets = game.schema.presets.iter().filter(|it| it.0 != "daily").map(|&(preset, _)| {
        let label = words.translate_key(&format!("{}-preset-{preset}", game.name()));
        let (schema, name, value) = (game.name().into(), "preset".into(), preset.into());
        let command = Command::SelectChoice { schema, name, value };
        Widget::new(WidgetKind::Button, label).with_command(command)
    });
    let defaults = Widget::new_button(words, GameCommand::Defaults, Icon::ANTICLOCKWISE);
    let formats = services.catalogue.list_export_formats(game).iter();
    let exports =
        formats.map(|it| build_export_button(it, words).with_label(it.to_ascii_uppercase()));
    let rows = [
        ("presets", presets.chain([defaults]).collect()),
        ("save-as", exports.collect::<Vec<_>>()),
    ];
    let rows = rows.into_iter().filter(|(_, buttons)| !buttons.is_empty());
    rows.map(|(key, buttons)| build_section(WidgetKind::Row, key, buttons, words)).collect()
}

fn build_export_button(format: &str, words: &Words) -> Widget {
    let label = words.say(&Message::new("download").with("format", format.to_ascii_uppercase()));
    Widget::new_button(words, BoardCommand::Export(format.into()), icons::DOWNLOAD)
        .with_label(label)
}

/// A game may define its own label, such as "New maze", as the message `NAME-new`.
fn build_new_game_button(game: &GameEntry, words: &Words) -> Widget {
    let button = Widget::new_button(words, GameCommand::New, icons::NEW);
    let label = words.try_translate(&Message::new(format!("{}-new", game.name())));
    Widget { label: label.unwrap_or(button.label), style: WidgetStyle::Primary, ..button }
}

fn build_control_button(button: &ToolbarButton, kind: WidgetKind, services: &Services) -> Widget {
    let label = services.words.translate_key(&services.bindings.format_label_key(button.control));
    let widget = Widget::new(kind, label).with_command(BoardCommand::Press(button.control.into()));
    Widget {
        icon: Some(button.icon),
        checked: button.toggle_state,
        enabled: button.is_enabled,
        ..widget
    }
}

/// Returns one row for each player.
fn build_touch_buttons(buttons: &[ToolbarButton], services: &Services) -> Vec<Widget> {
    let get_player = |it: &ToolbarButton| services.bindings.find_by_name(it.control)?.player;
    let rows = buttons.chunk_by(|left, right| get_player(left) == get_player(right)).map(|row| {
        let widgets =
            row.iter().map(|it| build_control_button(it, WidgetKind::TouchButton, services));
        Widget { accent: row[0].accent, ..Widget::new_group(WidgetKind::Row, widgets.collect()) }
    });
    rows.collect()
}

fn build_pause_card(game: &GameEntry, words: &Words) -> Vec<Widget> {
    let buttons = vec![
        Widget::new_button(words, BoardCommand::Continue, Icon::PLAY)
            .with_style(WidgetStyle::Primary),
        build_new_game_button(game, words).with_style(WidgetStyle::Plain),
        Widget::new_button(words, NavigationCommand::Home, icons::HOME),
    ];
    let heading = Widget::new_heading(words.translate_key("paused"));
    vec![heading, Widget::new_group(WidgetKind::Toolbar, buttons)]
}

fn build_outcome_card(active: &ActiveGame, result: &GameResult, words: &Words) -> Vec<Widget> {
    let mut card = vec![Widget::new_heading(words.say(&result.headline))];
    for (title, metric) in &active.new_records {
        let text =
            Widget::new_text(words.say(&Message::new("new-record").with("list", title.clone())));
        card.push(text.with_value(metric.to_string()).with_style(WidgetStyle::Primary));
    }
    card.extend(active.board.status.panel.status.iter().map(|it| Widget::new_text(words.say(it))));
    card.push(build_new_game_button(&active.board.game, words));
    let mut buttons = vec![
        Widget::new_icon_button(words, GameCommand::Again, Icon::ANTICLOCKWISE),
        Widget::new_icon_button(words, NavigationCommand::Watch, icons::FILM),
        Widget::new_icon_button(words, BoardCommand::SaveReplay, icons::DOWNLOAD),
        Widget::new_icon_button(words, BoardCommand::Share, icons::SHARE),
    ];
    if result.won && (active.board.game.allows_race)(active.board.settings()) {
        buttons.insert(1, Widget::new_icon_button(words, GameCommand::Race, icons::GHOST));
    }
    card.push(Widget::new_group(WidgetKind::Toolbar, buttons));
    card
}
