//! The stages of the journey.

use quadrille_art::Sprite;
use quadrille_play::{Journey, STAGES_PER_WORLD, get_world_theme};

pub const JOURNEY: Journey = Journey {
    create_stage_id,
    find_stage_sprite: |stage| match get_stage_kind(stage) {
        StageKind::Maze => None,
        StageKind::Slide => Some(Sprite("🧩")),
        StageKind::Blocks => Some(Sprite("🧱")),
        StageKind::Duel => Some(Sprite("🐍")),
    },
    // World N starts at level N + 1, which is meant for age N + 4. Starting one world earlier makes
    // the first stages easy wins.
    find_first_world: |age| u32::from(age.clamp(5, 11) - 5),
    create_daily_query: |game, stage| match game {
        // The setting `level` would replace the seed, which identifies the date.
        "maze" => {
            Some(format!("preset=daily&size={0}x{0}&collectables=3", 3 + 2 * get_level(stage)))
        }
        "slide" => Some(create_slide_query(get_level(stage))),
        _ => None,
    },
    remaining_stat: "maze-remaining",
};

const MAX_LEVEL: u32 = 12;

/// For each world, the maze settings that it introduces. Its stages cycle through them.
const WORLD_FEATURES: [&[&str]; 8] = [
    &[""],
    &["&keys=1"],
    &["&shape=hex", "&shape=hex", "&shape=hex&keys=1"],
    &["&mask=fish", "&mask=star", "&mask=heart", "&mask=fish&shape=hex"],
    &["&weave=40", "&weave=40", "&weave=40&keys=1"],
    &["&shape=triangle", "&shape=triangle", "&shape=triangle&keys=2"],
    &["&shape=circle", "&shape=circle&keys=2", "&shape=circle&keys=3"],
    &["&lantern=on", "&lantern=on&shape=hex", "&lantern=on&keys=1"],
];

enum StageKind {
    Maze,
    Slide,
    Blocks,
    Duel,
}

fn get_stage_kind(stage: u32) -> StageKind {
    match stage % STAGES_PER_WORLD {
        3 | 12 => StageKind::Slide,
        6 => StageKind::Blocks,
        9 => StageKind::Duel,
        _ => StageKind::Maze,
    }
}

/// Returns the measured maze level of `stage`. It rises in the middle of each world, so that a new
/// feature is met at a familiar level.
fn get_level(stage: u32) -> u32 {
    (1 + (stage + STAGES_PER_WORLD / 2) / STAGES_PER_WORLD).min(MAX_LEVEL)
}

fn create_slide_query(level: u32) -> String {
    if level < 9 {
        format!("size=3x3&distance={}", 2 * level + 1)
    } else {
        format!("size=4x4&distance={}", 2 * level)
    }
}

/// The first `ease` lowers the level by two and removes the world's feature. The second gives a
/// small maze whatever the kind of stage, so that no stage can block the journey.
fn create_stage_id(stage: u32, ease: u32) -> String {
    let world = stage / STAGES_PER_WORLD;
    let (theme, level) = (get_world_theme(world).name, get_level(stage).saturating_sub(2 * ease));
    match get_stage_kind(stage) {
        StageKind::Slide if ease < 2 => {
            format!("slide?{}&picture={theme}", create_slide_query(level))
        }
        StageKind::Blocks if ease < 2 => {
            format!("blocks?mode=relaxed&well=small&goal={}", level + 1)
        }
        StageKind::Duel if ease < 2 => {
            let bot = ["beginner", "easy", "medium"][level.saturating_sub(1) as usize / 4];
            format!("duel?red={bot}&size={0}x{0}", 8 + level / 2)
        }
        _ if level == 0 || ease >= 2 => format!(
            "maze?size={0}x{0}&collectables=1&theme={theme}",
            3 + level / 2 + u32::from(ease < 2)
        ),
        _ => {
            // Past the last theme, each stage takes the features of another world.
            let features = WORLD_FEATURES
                .get(world as usize)
                .unwrap_or(&WORLD_FEATURES[stage as usize % WORLD_FEATURES.len()]);
            let feature = if ease == 0 {
                features[(stage % STAGES_PER_WORLD) as usize % features.len()]
            } else {
                ""
            };
            format!("maze?level={level}&collectables={}&theme={theme}{feature}", level.min(3))
        }
    }
}
