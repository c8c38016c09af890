//! Every message exists in every language.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

use fluent_syntax::ast::Entry;
use quadrille_catalogue::create_catalogue;
use quadrille_core::settings::{Kind, Visibility};
use quadrille_core::{Language, Message};
use quadrille_play::SystemInfo;

use crate::driver::{Driver, Storage, create_system_info};

fn list_localized_crates() -> Vec<PathBuf> {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    fs::read_dir(directory)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .filter(|path| path.join("locales").exists())
        .collect()
}

/// Returns each message key of the crate in `directory`, with its variables.
fn read_messages(directory: &Path, language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let path = directory.join(format!("locales/{}.ftl", language.code()));
    let source = fs::read_to_string(&path).unwrap();
    let parsed = fluent_syntax::parser::parse(&*source)
        .unwrap_or_else(|(_, errors)| panic!("{path:?}: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in parsed.body {
        if let Entry::Message(message) = entry {
            let variables = find_strings_after(
                &format!("{:?}", message.value),
                "VariableReference { id: Identifier { name: ",
            );
            assert!(
                messages.insert(message.id.name.into(), variables).is_none(),
                "{} is defined twice in {path:?}",
                message.id.name
            );
        }
    }
    messages
}

fn find_strings_after(text: &str, marker: &str) -> BTreeSet<String> {
    let quoted =
        text.split(marker).skip(1).filter_map(|rest| rest.strip_prefix('"')?.split('"').next());
    quoted.map(String::from).collect()
}

fn read_source(directory: &Path) -> String {
    let read = |path: PathBuf| {
        if path.is_dir() {
            read_source(&path)
        } else {
            // Unit tests use keys of their own.
            let source = fs::read_to_string(path).unwrap_or_default();
            source.split("#[cfg(test)]\nmod tests").next().unwrap().to_owned()
        }
    };
    fs::read_dir(directory).unwrap().map(|entry| read(entry.unwrap().path())).collect()
}

#[test]
fn every_language_has_the_same_messages_with_the_same_variables() {
    for directory in list_localized_crates() {
        let english = read_messages(&directory, Language::English);
        for language in [Language::Chinese, Language::Russian] {
            let other = read_messages(&directory, language);
            for key in english.keys().chain(other.keys()) {
                assert_eq!(english.get(key), other.get(key), "{key} in {language:?}");
            }
        }
    }
}

#[test]
fn every_key_in_the_source_has_one_message() {
    let mut keys = BTreeSet::new();
    for key in list_localized_crates()
        .iter()
        .flat_map(|directory| read_messages(directory, Language::English).into_keys())
    {
        assert!(keys.insert(key.clone()), "two crates have {key}");
    }
    for directory in list_localized_crates() {
        let source = read_source(&directory.join("src"));
        for key in ["Message::new(", "translate_key(", " } = "]
            .iter()
            .flat_map(|marker| find_strings_after(&source, marker))
        {
            assert!(keys.contains(&key), "{directory:?} uses {key}");
        }
    }
}

#[test]
fn every_setting_choice_control_and_tutorial_step_has_a_label() {
    let catalogue = create_catalogue();
    let mut keys = Vec::new();
    for schema in catalogue
        .games
        .iter()
        .map(|game| game.schema)
        .chain(catalogue.exporter.as_ref().unwrap().forms.iter().copied())
    {
        let name = schema.name;
        keys.extend(
            schema
                .presets
                .iter()
                .filter(|preset| preset.0 != "daily")
                .map(|preset| format!("{name}-preset-{}", preset.0)),
        );
        for setting in
            schema.settings.iter().filter(|setting| setting.visibility != Visibility::Hidden)
        {
            keys.push(format!("{name}-{}", setting.name));
            if let Kind::Choice(choices) | Kind::Gallery(choices) = setting.kind {
                keys.extend(
                    choices.iter().map(|choice| format!("{name}-{}-{choice}", setting.name)),
                );
            }
        }
    }
    for game in &catalogue.games {
        keys.extend(
            game.controls.iter().map(|control| format!("{}-control-{}", game.name(), control.name)),
        );
        keys.extend(game.tutorial_steps.iter().map(|step| step.caption.into()));
    }
    let words = catalogue.create_words(Language::English);
    keys.retain(|key| words.try_translate(&Message::new(key.clone())).is_none());
    assert_eq!(keys, [""; 0]);
}

#[test]
fn no_screen_shows_an_untranslated_key() {
    let is_key = |text: &str| {
        !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
    };
    for route in create_catalogue().games.iter().map(|game| game.name()).chain(["", "book"]) {
        let mut driver = Driver::start(
            route,
            Storage::new(),
            SystemInfo { locale: "zh-CN".into(), is_desktop: true, ..create_system_info() },
            1,
        );
        for id in ["got-it", "pause", "settings", "records", "close"] {
            let labels = driver.screen.collect_widgets().into_iter().map(|widget| &widget.label);
            let labels = labels.chain(driver.stats.iter().map(|stat| &stat.0));
            assert_eq!(
                labels.filter(|label| is_key(label)).collect::<Vec<_>>(),
                [""; 0],
                "in {route}"
            );
            if driver.find_widget(id).is_some() {
                driver.click(id);
            }
        }
    }
}
