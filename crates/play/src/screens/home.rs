//! The home screen: a card for each game.

use quadrille_core::game::Icon;

use super::common::{build_file_button, build_maker_button, create_screen, draw_illustration};
use super::journey::build_journey_card;
use crate::catalogue::GameEntry;
use crate::command::NavigationCommand::{Daily, Easy, Open, Play, Settings};
use crate::screen::{Screen, ScreenKind, Widget, WidgetKind, WidgetStyle, icons};
use crate::services::Services;
use crate::storage_key::Collection;

pub fn build_home_screen(services: &Services) -> Screen {
    let Services { words, catalogue, .. } = services;
    let mut screen = create_screen(ScreenKind::Home, None, services);
    screen.header.push(super::profiles::build_profile_button(services));
    screen.header.push(Widget::new_icon_button(words, Settings, icons::SETTINGS));
    screen.body.extend(build_journey_card(services));
    let cards = catalogue.games.iter().map(|game| build_game_card(game, services)).collect();
    screen.body.push(Widget::new_group(WidgetKind::Grid, cards));
    let mut tools: Vec<_> =
        catalogue.games.iter().filter_map(|it| build_maker_button(it, words)).collect();
    for form in catalogue.list_forms() {
        let button = Widget::new_button(words, Open(form.name.into()), icons::PRINT);
        tools.push(button.with_label(words.translate_key(form.name)));
    }
    tools.push(Widget { icon: Some(icons::FILM), ..build_file_button("open-replay", words) });
    screen.body.push(Widget::new_group(WidgetKind::Row, tools));
    let footer = ["app-blurb", "art-credit"].map(|key| words.translate_key(key)).join(" ");
    screen.body.push(Widget::new_text(footer).with_style(WidgetStyle::Quiet));
    screen
}

fn build_game_card(game: &GameEntry, services: &Services) -> Widget {
    let (name, words) = (game.name(), &services.words);
    let build_tile = |label_key, illustration| {
        Widget::new(WidgetKind::Button, words.translate_key(label_key))
            .with_illustration(draw_illustration(game, illustration, services))
    };
    let mut cover = build_tile(name, "card").with_command(Open(name.into()));
    cover.help = words.translate_key(&format!("{name}-blurb"));
    let mut play = Widget::new_button(words, Play(name.into()), Icon::PLAY);
    if !services.storage.list_names(Collection::Save, name).is_empty() {
        play.label = words.translate_key("continue");
    }
    let mut buttons = vec![play.with_style(WidgetStyle::Primary)];
    if game.has_preset("easy") {
        buttons.push(build_tile("easy", "easy").with_command(Easy(name.into())));
    }
    if game.has_preset("daily") {
        buttons.push(Widget::new_button(words, Daily(name.into()), icons::DAILY));
    }
    let kind = WidgetKind::Card { accent: services.create_theme(Some(game)).accent };
    Widget::new_group(kind, vec![cover, Widget::new_group(WidgetKind::Toolbar, buttons)])
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_game::{create_services, find_widget};

    #[test]
    fn a_game_with_a_save_offers_continue() {
        let mut services = create_services();
        assert_eq!(find_widget(&build_home_screen(&services), "play:count").label, "Play");
        services.storage.write(Collection::Save.to_key("count", "a"), &0);
        assert_eq!(find_widget(&build_home_screen(&services), "play:count").label, "Continue");
    }
}
