//! Explicit settings of every game either all take effect or are reported as a conflict.

use quadrille_core::settings::{Schema, split_id};
use quadrille_core::{Error, Language, Settings};

const SCHEMAS: [&Schema; 5] = [
    &quadrille_maze::SCHEMA,
    &quadrille_slide::SCHEMA,
    &quadrille_blocks::SCHEMA,
    &quadrille_duel::SCHEMA,
    &quadrille_studio::BOOKLET_SCHEMA,
];

/// Parses `id` with its pairs in both orders, which must not matter.
fn parse_id(id: &str) -> (&'static Schema, Result<Settings, Error>) {
    let (name, query) = split_id(id);
    let schema = SCHEMAS.into_iter().find(|schema| schema.name == name).unwrap();
    let reversed = query.rsplit('&').collect::<Vec<_>>().join("&");
    let result = Settings::from_query(schema, query);
    assert_eq!(result, Settings::from_query(schema, &reversed), "{id}");
    (schema, result)
}

#[test]
fn conflict_names_both_settings() {
    for (id, name, other) in [
        ("maze?text=ANNA&mask=heart", "text=ANNA", "mask=heart"),
        ("maze?picture=&mask=heart", "picture", "mask=heart"),
        ("maze?picture=&text=ANNA", "text=ANNA", "mask=picture"),
        ("maze?mask=heart&bits=2x1.Aw", "bits", "mask=heart"),
        ("maze?text=ANNA&bits=2x1.Aw", "bits", "text=ANNA"),
        ("maze?size=5x5&level=9", "size=5x5", "level=9"),
        ("maze?tiles=11&level=9", "tiles=11x11", "level=9"),
        ("maze?level=3&from=0,0&to=1,0", "from=0,0", "level=3"),
        ("maze?size=5x5&tiles=21x21", "size=5x5", "tiles=21x21"),
        ("maze?shape=hex&weave=10", "weave=10", "shape=hex"),
        ("slide?order=reversed&distance=9", "distance=9", "order=reversed"),
        ("slide?preset=easy&size=4x4&distance=9", "distance=9", "preset=easy"),
        ("slide?picture=cat&zoom=200", "zoom=200", "picture=cat"),
        ("blocks?mode=sprint&level=5", "level=5", "mode=sprint"),
        ("blocks?mode=ultra&endless=on", "endless=on", "mode=ultra"),
        ("blocks?mode=classic&ghost=on", "ghost=on", "mode=classic"),
        ("blocks?preset=easy&mode=sprint", "mode=sprint", "preset=easy"),
        ("blocks?preset=easy&level=5", "level=5", "mode=relaxed"),
        ("duel?botzone=on&size=14x13", "size=14x13", "botzone=on"),
        ("duel?botzone=on&symmetry=diagonal", "symmetry=diagonal", "botzone=on"),
        ("duel?preset=botzone&walls=10", "walls=10", "preset=botzone"),
        ("duel?preset=labyrinth&botzone=on", "botzone=on", "preset=labyrinth"),
        ("duel?speed=8", "speed=8", "pace=turns"),
        ("book?count=30&names=Ana", "count=30", "names"),
        ("book?easiest=9&hardest=4", "hardest=4", "easiest=9"),
    ] {
        let expected = Error::Conflict { name: name.into(), other: other.into() };
        assert_eq!(parse_id(id).1, Err(expected), "{id}");
    }
}

#[test]
fn preset_that_cannot_apply_fails_validation() {
    for (id, expected) in [
        ("slide?preset=reversed&size=3x4", "square"),
        ("slide?preset=easy&size=5x5", "16 squares"),
        ("slide?preset=reversed&distance=9", "reversed"),
    ] {
        let error = parse_id(id).1.unwrap().validate().unwrap_err().to_string();
        assert!(error.contains(expected), "{id}: {error}");
    }
}

#[test]
fn setting_given_two_values_is_a_conflict() {
    for (query, expected) in [
        ("size=5&size=6", "size=6x6 cannot be combined with size=5x5."),
        ("preset=easy&preset=wide", "preset=wide cannot be combined with preset=easy."),
    ] {
        let error = Settings::from_query(&quadrille_maze::SCHEMA, query).unwrap_err();
        assert!(error.to_string().starts_with(expected), "{error}");
    }
}

#[test]
fn compatible_settings_all_take_effect() {
    for (id, expected) in [
        ("maze?text=ANNA&mask=text", "mask=text&text=ANNA"),
        ("maze?size=5x5&tiles=10x11&size=5", "tiles=11x11&size=5x5"),
        ("maze?level=&size=5&shape=hex&weave=0", "tiles=11x11&size=5x5&shape=hex"),
        (
            "maze?preset=easy&level=4&farthest=on",
            "level=4&tiles=13x13&size=6x6&farthest=on&decision=on",
        ),
        ("maze?size=2x1&mask=text&bits=2x1.Aw", "tiles=5x3&size=2x1&mask=text&bits=2x1.Aw"),
        ("slide?preset=easy&size=4x4", "size=4x4&distance=6"),
        ("slide?zoom=200", "zoom=200"),
        ("blocks?mode=classic&ghost=off&endless=off", "mode=classic&ghost=off"),
        ("duel?preset=botzone&pace=clock&speed=8", "pace=clock&speed=8&botzone=on"),
        ("book?hardest=2", "easiest=2&hardest=2"),
    ] {
        assert_eq!(parse_id(id).1.unwrap().to_snapshot(), expected, "{id}");
    }
}

#[test]
fn errors_name_settings_by_their_labels() {
    let words = quadrille_catalogue::create_catalogue().create_words(Language::Russian);
    for (id, expected) in [
        ("maze?text=Аня&mask=heart", "Имя или слово «Аня» и Контур «Сердце»"),
        ("maze?size=0", "Размер в клетках: нужны"),
        ("maze?seed=x", ": нужно целое число"),
        ("maze?shape=hex&algorithm=eller", "Алгоритму «"),
        ("maze?from=1,1&to=1,1", "совпадают"),
        ("slide?distance=99", "Ходов до решения: нужно"),
        ("duel?preset=labyrinth&botzone=on", "Набор настроек «"),
    ] {
        let (schema, result) = parse_id(id);
        let error =
            result.map_err(Into::into).and_then(|settings| settings.validate()).unwrap_err();
        let text = words.say(&schema.label_settings(error.into()));
        let has_id = id.split(['?', '&', '=']).any(|word| {
            word.len() > 2 && word.chars().all(|c| c.is_ascii_lowercase()) && text.contains(word)
        });
        assert!(text.contains(expected) && !has_id, "{id}: {text}");
    }
}
