//! The snake duel.

use quadrille_core::{Direction, Settings, run_to_completion};
use quadrille_duel::botzone::{self, BotMemory, Record};
use quadrille_duel::{Death, Error, Growth, Level, SCHEMA, Side, generate_arena};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{
    get_integer_option, get_option, parse_choice, parse_settings, start_stopwatch, to_js_error,
    to_js_string, to_js_value,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface DuelOptions {
  preset?: "standard" | "labyrinth" | "botzone";
  /** From "5x5" to "64x64", with the border. The default is "14x13". */
  size?: string | number;
  /** Wall cells inside the border. The default is about 15% of them. */
  walls?: number;
  symmetry?: "half-turn" | "diagonal";
  /** Snakes grow on each of these first turns, and then on every third. The default is 10. */
  opening?: number;
  seed?: number | bigint | string;
}
export interface DuelBotOptions {
  /** The default is "champion". */
  level?: "beginner" | "easy" | "medium" | "hard" | "champion";
  /** The champion's search time in milliseconds. The default is 25. */
  time?: number;
}
export type DuelSide = "blue" | "red";
export type DuelMove = "up" | "right" | "down" | "left";
export type DuelDeath = "wall" | "itself" | "rival" | "head-on" | "no-move";
"#;

/// A duel of two snakes.
#[wasm_bindgen]
pub struct Duel {
    duel: quadrille_duel::Duel,
    settings: Settings,
}

#[wasm_bindgen]
impl Duel {
    /// Starts a duel on the arena of `options` or a game id.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_optional_param_type = "DuelOptions | string")] options: &JsValue,
    ) -> Result<Self, JsError> {
        let mut settings = parse_settings(&SCHEMA, options)?;
        let growth = Growth::new(settings.get_number("opening")).map_err(to_js_error)?;
        let arena = generate_arena(&mut settings).map_err(to_js_error)?;
        Ok(Self { duel: quadrille_duel::Duel::new(arena, growth), settings })
    }

    /// Returns the score of a `record` in Botzone's JSON, with `initdata` and `moves`.
    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn judge(
        #[wasm_bindgen(unchecked_param_type = "string")] record: &JsValue,
    ) -> Result<JsValue, JsError> {
        let duel =
            Record::parse(&to_js_string(record)).and_then(|record| record.judge(Growth::USUAL));
        Ok(to_js_value(&json!(duel.map_err(to_js_error)?.score())))
    }

    /// The game id, which generates the same arena again.
    #[wasm_bindgen(getter)]
    pub fn id(&self) -> String {
        self.settings.to_id()
    }

    /// The arena: `#` for a wall and `.` for a free cell, including the border.
    #[wasm_bindgen(getter)]
    pub fn rows(&self) -> Vec<String> {
        self.duel.arena().to_string().lines().map(String::from).collect()
    }

    /// The number of completed turns.
    #[wasm_bindgen(getter)]
    pub fn turns(&self) -> u32 {
        self.duel.turns()
    }

    /// Blue's and red's points if the duel is over: 2 for a win, and 1 each for a draw.
    #[wasm_bindgen(getter, unchecked_return_type = "[number, number] | null")]
    pub fn score(&self) -> JsValue {
        to_js_value(&json!(self.duel.score()))
    }

    /// Blue's and red's cause of death.
    #[wasm_bindgen(getter, unchecked_return_type = "[DuelDeath | null, DuelDeath | null]")]
    pub fn deaths(&self) -> JsValue {
        to_js_value(&json!(Side::BOTH.map(|side| self.duel.death(side).map(Death::name))))
    }

    /// Returns the cells of `side` from tail to head. (0, 0) is the top left of the border.
    #[wasm_bindgen(unchecked_return_type = "{ x: number, y: number }[]")]
    pub fn body(
        &self,
        #[wasm_bindgen(unchecked_param_type = "DuelSide")] side: &JsValue,
    ) -> Result<JsValue, JsError> {
        Ok(to_js_value(&json!(self.duel.body(parse_side(side)?))))
    }

    /// Returns the moves that `side` survives, unless the opponent enters the same cell.
    #[wasm_bindgen(js_name = safeMoves, unchecked_return_type = "DuelMove[]")]
    pub fn safe_moves(
        &self,
        #[wasm_bindgen(unchecked_param_type = "DuelSide")] side: &JsValue,
    ) -> Result<Vec<String>, JsError> {
        Ok(self.duel.safe_moves(parse_side(side)?).map(|to| to.name().into()).collect())
    }

    /// Plays one turn. Throws if the duel is over.
    pub fn play(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "DuelMove")] blue: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "DuelMove")] red: &JsValue,
    ) -> Result<(), JsError> {
        let [blue, red] =
            [blue, red].map(|to| parse_choice("move", to, Direction::ALL, Direction::name));
        if self.duel.is_over() {
            return Err(to_js_error(Error::GameOver { turns: self.duel.turns() }));
        }
        self.duel.play([Some(blue?), Some(red?)]);
        Ok(())
    }

    /// Returns the bot's move for `side`.
    #[wasm_bindgen(unchecked_return_type = "DuelMove")]
    pub fn think(
        &self,
        #[wasm_bindgen(unchecked_param_type = "DuelSide")] side: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "DuelBotOptions")] options: &JsValue,
    ) -> Result<String, JsError> {
        let level = get_option(options, "level")
            .map_or(Ok(Level::Champion), |level| to_js_string(&level).parse());
        let side = parse_side(side)?;
        let time_limit = get_integer_option(options, "time", 25, 1, 86_400_000)?.into();
        let mut job =
            level.map_err(to_js_error)?.think(&self.duel, side, time_limit, self.settings.seed());
        Ok(run_to_completion(&mut job, start_stopwatch()).name().into())
    }

    /// Returns the JSON request that a Botzone bot on `side` reads for its next move.
    #[wasm_bindgen(js_name = botzoneInput)]
    pub fn botzone_input(
        &self,
        #[wasm_bindgen(unchecked_param_type = "DuelSide")] side: &JsValue,
    ) -> Result<String, JsError> {
        Ok(botzone::format_full_request(&self.duel, parse_side(side)?, &BotMemory::default()))
    }
}

fn parse_side(side: &JsValue) -> Result<Side, JsError> {
    parse_choice("side", side, Side::BOTH, Side::name)
}
