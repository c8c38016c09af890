//! The choice of player, and the dialog that edits one.

use quadrille_art::Sprite;
use quadrille_core::Message;
use quadrille_core::scene::{Drawing, Rect, Vec2};

use super::common::{build_section, create_screen};
use crate::command::{DataCommand, NavigationCommand, ProfileCommand};
use crate::screen::{Illustration, Screen, ScreenKind, Widget, WidgetKind, WidgetStyle, icons};
use crate::services::Services;
use crate::services::deletion::Deletion;
use crate::services::profiles::{PICTURES, Profile};

pub const PROFILES_ROUTE: &str = "profiles";

/// The last age stands for any higher one too.
const AGES: std::ops::RangeInclusive<u8> = 3..=12;

/// Returns a button with the current player's picture, which opens the choice of player.
pub fn build_profile_button(services: &Services) -> Widget {
    let profile = services.profiles.active();
    Widget::new(WidgetKind::Button, services.words.translate_key(PROFILES_ROUTE))
        .with_illustration(draw_sprite(profile.get_sprite(), services))
        .with_style(WidgetStyle::Icon)
        .with_command(NavigationCommand::Profiles)
}

pub fn build_profiles_screen(services: &Services) -> Screen {
    let Services { words, profiles, .. } = services;
    let mut screen = create_screen(ScreenKind::Profiles, Some(PROFILES_ROUTE), services);
    let colors = screen.theme.category_colors.into_iter().cycle().skip(1);
    let cards = profiles.list.iter().zip(colors).map(|(profile, color)| {
        let mut tile = Widget::new(WidgetKind::Button, format_name(profile, services))
            .with_illustration(draw_sprite(profile.get_sprite(), services))
            .with_command(ProfileCommand::Select(profile.id.clone()));
        tile.checked = Some(profile.id == profiles.active().id);
        let edit = Widget::new_button(words, ProfileCommand::Edit(profile.id.clone()), icons::EDIT);
        let accent = color.mix(screen.theme.foreground, 0.45);
        Widget::new_group(
            WidgetKind::Card { accent },
            vec![tile, edit.with_style(WidgetStyle::Quiet)],
        )
    });
    let add =
        Widget::new_button(words, ProfileCommand::Add, icons::ADD).with_style(WidgetStyle::Primary);
    screen.body = vec![
        Widget::new_group(WidgetKind::Grid, cards.collect()),
        Widget::new_group(WidgetKind::Row, vec![add]),
    ];
    screen
}

/// Returns the contents of the dialog that edits `profile`.
pub fn build_profile_editor(profile: &Profile, services: &Services) -> Vec<Widget> {
    let words = &services.words;
    let pictures = PICTURES.into_iter().enumerate().map(|(index, emoji)| {
        let tile = Widget::new(WidgetKind::Button, emoji.into())
            .with_illustration(draw_sprite(Sprite(emoji), services))
            .with_command(ProfileCommand::Picture(index));
        Widget { checked: Some(profile.picture == emoji), ..tile.with_style(WidgetStyle::Icon) }
    });
    let ages = AGES.map(|age| {
        let label = if age == *AGES.end() { format!("{age}+") } else { age.to_string() };
        let button = Widget::new(WidgetKind::Button, label).with_command(ProfileCommand::Age(age));
        Widget { checked: Some(profile.age == Some(age)), ..button }
    });
    let name = Widget::new(
        WidgetKind::TextField { multiline: false, numeric: false },
        words.translate_key("profile-name"),
    );
    let id = || profile.id.clone();
    let buttons = vec![
        Widget::new_button(words, ProfileCommand::Play(id()), icons::DONE)
            .with_style(WidgetStyle::Primary),
        Widget::new_button(words, ProfileCommand::Backup(id()), icons::DOWNLOAD),
        Widget::new_button(words, DataCommand::Delete(Deletion::Profile(id())), icons::DELETE),
    ];
    vec![
        build_section(WidgetKind::Row, "profile-picture", pictures.collect(), words),
        build_section(WidgetKind::Row, "profile-age", ages.collect(), words),
        name.with_value(profile.name.clone()).with_command(ProfileCommand::Name(String::new())),
        Widget::new_group(WidgetKind::Row, buttons),
    ]
}

fn format_name(profile: &Profile, Services { profiles, words, .. }: &Services) -> String {
    let number = profiles.list.iter().position(|it| it.id == profile.id).unwrap_or(0) + 1;
    let unnamed = || words.say(&Message::new("profile-unnamed").with("number", number));
    Some(profile.name.clone()).filter(|name| !name.is_empty()).unwrap_or_else(unnamed)
}

fn draw_sprite(sprite: Sprite, services: &Services) -> Option<Illustration> {
    services.images.get_or_draw(sprite.0, &|| {
        let mut drawing = Drawing::new(Vec2::splat(240.0));
        sprite.draw(&mut drawing, Rect::new(20.0, 20.0, 200.0, 200.0));
        Some(drawing)
    })
}
