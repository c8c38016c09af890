//! The sliding puzzle.

use js_sys::JSON;
use quadrille_core::{Error, Size, run_to_completion};
use quadrille_slide::{Board, Goal, SCHEMA, Scramble, Solution, Solver, deal};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{
    get_option, parse_integer, parse_settings, start_stopwatch, to_js_error, to_js_string,
};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface SlideOptions {
  /** From "2x2" to "10x10"; a number is a square. The default is "3x3". */
  size?: string | number;
  /** The exact length of the shortest solution, for up to 16 squares. */
  distance?: number;
  order?: "shuffled" | "reversed";
  seed?: number | bigint | string;
}
export interface SlideSolveOptions {
  /** Where the gap of a solved board is. The default is "blank-last". */
  goal?: "blank-last" | "blank-first";
  /** Milliseconds to spend on a board of more than 16 squares. The default is 100. */
  time?: number;
}
export interface SlideSolution {
  /** Such as "R2U": two tiles to the right, then one up. */
  moves: string;
  length: number;
  /** Whether it is proved that no solution is shorter. */
  optimal: boolean;
}
"#;

/// A board of the sliding puzzle.
#[wasm_bindgen]
pub struct SlideBoard(Board);

#[wasm_bindgen]
impl SlideBoard {
    /// Parses `"1 2 3/4 5 6/7 8 0"`, or a flat list, which is square unless `size` is given.
    /// It accepts the other notations of `quadrille slide solve` too.
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string | ArrayLike<number | null>")] tiles: &JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "string")] size: &JsValue,
    ) -> Result<Self, JsError> {
        let size = (!size.is_undefined()).then(|| to_js_string(size).parse::<Size>());
        Board::parse(&to_js_string(tiles), size.transpose().map_err(to_js_error)?)
            .map(Self)
            .map_err(to_js_error)
    }

    /// Generates a solvable board from options or a game id.
    pub fn deal(
        #[wasm_bindgen(unchecked_optional_param_type = "SlideOptions | string")] options: &JsValue,
    ) -> Result<Self, JsError> {
        let settings = parse_settings(&SCHEMA, options)?;
        deal(settings.get_size("size"), Scramble::from_settings(&settings), settings.seed())
            .map(Self)
            .map_err(to_js_error)
    }

    /// The number of columns.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.size().width
    }

    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.size().height
    }

    /// A copy of the tiles by rows, with 0 for the gap.
    #[wasm_bindgen(getter)]
    pub fn tiles(&self) -> Vec<u8> {
        self.0.tiles().into()
    }

    /// Whether the tiles are in order, with the gap last.
    #[wasm_bindgen(getter)]
    pub fn solved(&self) -> bool {
        self.0.is_solved()
    }

    /// Whether the solved board is reachable.
    #[wasm_bindgen(getter)]
    pub fn solvable(&self) -> bool {
        self.0.is_solvable()
    }

    /// Plays moves such as `"R2U"`. If one is impossible it throws, and nothing moves.
    pub fn slide(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "string")] moves: &JsValue,
    ) -> Result<(), JsError> {
        self.0 = to_js_string(moves)
            .parse()
            .and_then(|moves| self.0.after(&moves))
            .map_err(to_js_error)?;
        Ok(())
    }

    /// A solution, which for up to 16 squares is the shortest. Throws if there is none.
    #[wasm_bindgen(unchecked_return_type = "SlideSolution")]
    pub fn solve(
        &self,
        #[wasm_bindgen(unchecked_optional_param_type = "SlideSolveOptions")] options: &JsValue,
    ) -> Result<JsValue, JsError> {
        let goal = match get_option(options, "goal").map(|goal| to_js_string(&goal)).as_deref() {
            None | Some("blank-last") => Goal::BlankLast,
            Some("blank-first") => Goal::BlankFirst,
            Some(other) => {
                let (value, known) = (other.into(), "blank-last, blank-first".into());
                return Err(to_js_error(Error::BadChoice { name: "goal", value, known }));
            }
        };
        let time =
            get_option(options, "time").map_or(100.0, |time| time.as_f64().unwrap_or(f64::NAN));
        let time = parse_integer("time", time, 0, 86_400_000)?;
        let mut solver = Solver::new(&self.0, goal, time.into()).map_err(to_js_error)?;
        let Solution { moves, optimal } = run_to_completion(&mut solver, start_stopwatch());
        let solution =
            json!({ "moves": moves.to_string(), "length": moves.0.len(), "optimal": optimal });
        Ok(JSON::parse(&solution.to_string()).unwrap_or_default())
    }

    /// The board as `"1 2 3/4 5 6/7 8 0"`.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_notation(&self) -> String {
        self.0.to_string()
    }
}
