//! Falling blocks.

use quadrille_blocks::bot::{Benchmark, BenchmarkResult, suggest_actions};
use quadrille_blocks::{
    Action, Board, Ending, Error, Handling, Key, Piece, Position, Rotation, Round, SCHEMA,
    parse_queue, perft, placements,
};
use quadrille_core::Millis;
use quadrille_core::game::GeneratedPuzzle;
use quadrille_session::Session;
use serde_json::{Value, json};
use wasm_bindgen::prelude::*;

use super::{
    generate_random_seed, get_integer_option, get_option, parse_choice, parse_integer,
    parse_settings, to_js_error, to_js_string, to_js_value,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export type BlocksPiece = "I" | "O" | "T" | "S" | "Z" | "J" | "L";
export interface BlocksPosition {
  piece: BlocksPiece;
  /** Clockwise rotations from the spawn orientation, from 0 to 3. */
  state: number;
  /** The four cells as [column, row]. Row 0 is the bottom row. */
  cells: [number, number][];
}
export interface BlocksPlacement extends BlocksPosition {
  /** The number of cleared rows. */
  lines: number;
  /** The resulting board, in the format of `new BlocksBoard`. */
  board: string;
}
export interface BlocksOptions {
  mode?: "marathon" | "sprint" | "ultra" | "classic" | "relaxed";
  /** A marathon's first level, from 1 to 15. */
  level?: number;
  endless?: boolean;
  /** In relaxed mode: the size of the well, and the number of lines that wins, from 1 to 100. */
  well?: "full" | "small";
  goal?: number;
  seed?: number | bigint | string;
  /** Handling, each from 0 to 1000 milliseconds. */
  das?: number;
  arr?: number;
  "soft-drop"?: number;
}
/** A bare direction moves one cell; a pressed direction repeats until it is released. */
export type BlocksAction =
  | `${"" | "press-" | "release-"}${"left" | "right" | "down"}`
  | "clockwise" | "anticlockwise" | "half-turn" | "drop" | "hold";
export interface BlocksState {
  /** The locked cells, in the format of `new BlocksBoard`. */
  board: string;
  falling: BlocksPosition | null;
  next: BlocksPiece[];
  held: BlocksPiece | null;
  score: number;
  lines: number;
  level: number;
  pieces: number;
  ending: "topped-out" | "goal" | "time-up" | null;
}
export interface BlocksBenchmarkOptions {
  /** The default is "dt10". */
  player?: "dt10" | "best";
  /** The default is 10. */
  games?: number;
  /** From 4 to 30. The default is 10. */
  height?: number;
  /** Stops a game after this many pieces. The default is 100,000,000. */
  pieces?: number;
  seed?: number | bigint | string;
}
export interface BlocksTally {
  games: number;
  meanLines: number;
  standardError: number | null;
  pieces: number;
  /** The number of games that stopped at the piece limit. */
  stopped: number;
}
"#;

const ACTIONS: [(&str, Action); 14] = [
    ("left", Action::Step(Key::Left)),
    ("right", Action::Step(Key::Right)),
    ("down", Action::Step(Key::Down)),
    ("press-left", Action::Press(Key::Left)),
    ("press-right", Action::Press(Key::Right)),
    ("press-down", Action::Press(Key::Down)),
    ("release-left", Action::Release(Key::Left)),
    ("release-right", Action::Release(Key::Right)),
    ("release-down", Action::Release(Key::Down)),
    ("clockwise", Action::Rotate(Rotation::Clockwise)),
    ("anticlockwise", Action::Rotate(Rotation::Anticlockwise)),
    ("half-turn", Action::Rotate(Rotation::Half)),
    ("drop", Action::HardDrop),
    ("hold", Action::Hold),
];

/// A board 10 columns wide, for finding placements under the modern rules.
#[wasm_bindgen]
pub struct BlocksBoard(Board);

#[wasm_bindgen]
impl BlocksBoard {
    /// Parses `rows` from the top, such as `"#........./##.......#"`. The default is the empty board.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "string")] rows: &JsValue,
    ) -> Result<Self, JsError> {
        let rows = if rows.is_undefined() { String::new() } else { to_js_string(rows) };
        rows.parse().map(Self).map_err(to_js_error)
    }

    /// Returns every reachable placement of `piece`, including tucks and spins.
    #[wasm_bindgen(unchecked_return_type = "BlocksPlacement[]")]
    pub fn placements(
        &self,
        #[wasm_bindgen(unchecked_param_type = "BlocksPiece")] piece: &JsValue,
    ) -> Result<JsValue, JsError> {
        let letters = to_js_string(piece);
        let [piece] = parse_queue(&letters).map_err(to_js_error)?[..] else {
            let letter = letters.chars().take(40).collect();
            return Err(to_js_error(Error::InvalidPiece { letter }));
        };
        let results = placements(&self.0, piece).into_iter().map(|position| {
            let (mut board, mut result) = (self.0, position_to_json(position));
            result["lines"] = board.place(position).count_ones().into();
            result["board"] = board.to_string().into();
            result
        });
        Ok(to_js_value(&results.collect()))
    }

    /// Counts the placement sequences of `queue`, such as `"IOL"`.
    pub fn perft(
        &self,
        #[wasm_bindgen(unchecked_param_type = "string")] queue: &JsValue,
    ) -> Result<f64, JsError> {
        let count = parse_queue(&to_js_string(queue)).and_then(|queue| perft(&self.0, &queue));
        count.map(|count| count as f64).map_err(to_js_error)
    }

    /// Returns the rows from the top, or `"-"` for the empty board.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_notation(&self) -> String {
        self.0.to_string()
    }
}

/// A game of falling blocks. Its time advances only through `wait`.
#[wasm_bindgen]
pub struct BlocksRound {
    id: String,
    session: Session<Round>,
}

#[wasm_bindgen]
impl BlocksRound {
    /// Starts a game from options or a game id.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "BlocksOptions | string")] options: &JsValue,
    ) -> Result<Self, JsError> {
        let settings = parse_settings(&SCHEMA, options)?;
        let (id, handling) = (settings.to_id(), Handling::from_settings(&settings));
        let puzzle = GeneratedPuzzle { puzzle: settings.seed().to_string(), settings };
        let mut session = Session::new(&puzzle).map_err(to_js_error)?;
        // The rules reject the default handling as unchanged.
        _ = session.submit_local_action(Action::SetHandling(handling));
        Ok(Self { id, session })
    }

    /// The game id, which gives the same piece sequence in the page.
    #[wasm_bindgen(getter)]
    pub fn id(&self) -> String {
        self.id.clone()
    }

    /// The current state.
    #[wasm_bindgen(getter, unchecked_return_type = "BlocksState")]
    pub fn state(&self) -> JsValue {
        let round = self.session.state();
        to_js_value(&json!({
            "board": round.board().to_string(),
            "falling": round.active_piece().map(position_to_json),
            "next": round.previews().collect::<Vec<Piece>>(),
            "held": round.held_piece(),
            "score": round.score(),
            "lines": round.line_count(),
            "level": round.level(),
            "pieces": round.piece_count(),
            "ending": round.ending().map(|ending| match ending {
                Ending::ToppedOut => "topped-out",
                Ending::Goal => "goal",
                Ending::TimeUp => "time-up",
            }),
        }))
    }

    /// Advances the time by an integer number of `milliseconds`, up to a day.
    pub fn wait(&mut self, milliseconds: f64) -> Result<(), JsError> {
        let duration = parse_integer("milliseconds", milliseconds, 0, 86_400_000)?;
        if self.session.state().ending().is_none() {
            self.session.advance_to(self.session.time() + Millis::from(duration));
        }
        Ok(())
    }

    /// Applies `action`, and returns whether it changed the state.
    pub fn act(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "BlocksAction")] action: &JsValue,
    ) -> Result<bool, JsError> {
        let (_, action) = parse_choice("action", action, ACTIONS, |(name, _)| name)?;
        // Nothing reads the events, so discard them before they accumulate.
        self.session.take_events();
        Ok(self.session.submit_local_action(action).is_ok())
    }

    /// Returns the bot's next actions, up to a hold or a drop; empty if the game has ended.
    /// Marks the replay as assisted.
    #[wasm_bindgen(unchecked_return_type = "BlocksAction[]")]
    pub fn suggest(&mut self) -> Vec<String> {
        let actions = suggest_actions(self.session.state()).unwrap_or_default();
        if !actions.is_empty() {
            self.session.mark_assisted();
        }
        let entries =
            actions.iter().flat_map(|&action| ACTIONS.iter().find(move |entry| entry.1 == action));
        entries.map(|(name, _)| name.to_string()).collect()
    }

    /// Returns the game so far as a replay file for the page or `quadrille replay`.
    pub fn replay(&self) -> String {
        self.session.to_recording().to_json()
    }
}

/// Runs a bot on the benchmark game: random pieces, no preview, straight drops.
#[wasm_bindgen(js_name = blocksBenchmark, unchecked_return_type = "BlocksTally")]
pub fn run_benchmark(
    #[wasm_bindgen(unchecked_optional_param_type = "BlocksBenchmarkOptions")] options: &JsValue,
) -> Result<JsValue, JsError> {
    let player = get_option(options, "player").map_or("dt10".into(), |name| to_js_string(&name));
    let default_pieces = Benchmark::DEFAULT_MAX_PIECES as u32;
    let max_pieces = get_integer_option(options, "pieces", default_pieces, 1, u32::MAX)?.into();
    let game_count = get_integer_option(options, "games", 10, 1, 10_000_000)?;
    let height = get_integer_option(options, "height", 10, 4, 30)?;
    let player = player.parse().map_err(to_js_error)?;
    let benchmark = Benchmark::new(player, height, max_pieces).map_err(to_js_error)?;
    let seed = match get_option(options, "seed").map(|seed| to_js_string(&seed)) {
        Some(value) => {
            value.parse().or(Err(quadrille_core::Error::BadSeed { name: "seed", value }))
        }
        None => Ok(generate_random_seed()),
    };
    let seed = seed.map_err(to_js_error)?;
    let results = (0..game_count).map(|index| benchmark.play_game(seed, index.into()));
    let result = results.fold(BenchmarkResult::default(), std::ops::Add::add);
    Ok(to_js_value(&json!({
        "games": game_count,
        "meanLines": result.mean_lines(),
        "standardError": result.standard_error(),
        "pieces": result.piece_count,
        "stopped": result.stopped_count,
    })))
}

fn position_to_json(position: Position) -> Value {
    json!({ "piece": position.piece, "state": position.orientation, "cells": position.cells() })
}
