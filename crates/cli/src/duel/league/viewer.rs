//! Draws duels in the league report. `viewer.js` reads the data that is built here.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use quadrille_core::scene::Vec2;
use quadrille_core::{Message, Size};
use quadrille_duel::{Arena, Duel, Side};
use quadrille_league::{GameResult, GameView, League, ScheduledGame, Translate, Viewer};
use serde_json::{Value, json};

use super::directory::format_replay_path;
use crate::console::sanitize_text;
use crate::duel::runner::redact_paths;

pub fn create_viewer(league: &League<Duel>) -> Viewer {
    let duels: BTreeMap<_, _> =
        league.iter_results().map(|(game, result)| (game.map_index, &result.record)).collect();
    let longest_duel =
        league.iter_results().map(|(_, result)| &result.record).max_by_key(|duel| duel.turns());
    let tail_indices = longest_duel
        .into_iter()
        .flat_map(|duel| (0..=duel.turns()).map(|turn| duel.growth().count_vacated_cells(turn)));
    Viewer {
        title: Message::new("cli-duel-report-title"),
        side_labels: Side::BOTH.map(|side| Message::new(format!("duel-snake-{}", side.name()))),
        markup: include_str!("viewer.svg"),
        style: include_str!("viewer.css"),
        script: include_str!("viewer.js"),
        shared_data: json!({
            "arenas": duels.values().map(|duel| format_arena(duel.arena())).collect::<Vec<_>>(),
            "tailIndices": tail_indices.collect::<Vec<_>>(),
        }),
    }
}

pub fn create_view(
    game: ScheduledGame,
    result: &GameResult<Duel>,
    league_directory: &Path,
    translate: Translate,
) -> GameView<Value> {
    let GameResult { player_names, forfeits, record: duel, .. } = result;
    let forfeits = player_names.iter().zip(forfeits).filter_map(|(name, forfeit)| {
        forfeit.as_ref().map(|forfeit| format!("{name}: {}\n{}\n", forfeit.reason, forfeit.stderr))
    });
    GameView {
        turn_count: duel.turns(),
        verdict: duel.describe_result(player_names).as_ref().map(translate).unwrap_or_default(),
        // A version 1 result log holds unredacted paths.
        details: sanitize_text(&forfeits.map(|text| redact_paths(&text, None)).collect::<String>()),
        replay: fs::read_to_string(league_directory.join(format_replay_path(game.number))).ok(),
        frames: json!({
            "arenaIndex": game.map_index,
            "trails": Side::BOTH.map(|side| format_trail(duel, side)),
            "deathTurns": Side::BOTH.map(|side| duel.death(side).map(|_| duel.turns())),
        }),
    }
}

/// Returns the SVG view box and the path of the free cells, with cell centres at integers.
fn format_arena(arena: &Arena) -> [String; 2] {
    let Size { width, height } = arena.size();
    let (columns, rows) = (width - 2, height - 2);
    let walls: String =
        arena.walls().map(|wall| format!("M{}.5 {}.5v1h1v-1z", wall.x - 1, wall.y - 1)).collect();
    [format!("-.5 -.5 {width} {height}"), format!("M.5 .5h{columns}v{rows}h-{columns}z{walls}")]
}

/// Returns the head's position on each turn as SVG points. A fatal move ends at the obstacle.
fn format_trail(duel: &Duel, side: Side) -> String {
    let mut points: Vec<Vec2> = duel.trail(side).iter().map(|&cell| cell.into()).collect();
    if let [.., previous, last] = &mut points[..]
        && duel.death(side).is_some()
        && duel.moves().last().is_some_and(|moves| moves[side].is_some())
    {
        *last = previous.lerp(*last, 0.25);
    }
    points.iter().map(|point| format!("{},{}", point.x, point.y)).collect::<Vec<_>>().join(" ")
}
