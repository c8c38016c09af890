//! Solves mazes in image and text files.

use js_sys::{ArrayBuffer, Uint8Array};
use quadrille_core::{Error, Point};
use quadrille_studio::{Endpoint, ImageHints, MazeSolution, SolveOptions, draw_solution};
use wasm_bindgen::prelude::*;

use super::{get_option, to_js_error, to_js_string};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
export interface SolveMazeOptions {
  /** [x, y] or "x,y", in the file's own tiles or rooms. The default is its marker or its first gap. */
  from?: [number, number] | string;
  to?: [number, number] | string;
  /** [x, y] or "x,y", in pixels of the upright image. */
  fromPixel?: [number, number] | string;
  toPixel?: [number, number] | string;
  /** Which colour of an image, or digit of a text, is the wall. The default is detected. */
  walls?: "dark" | "light" | 1 | 0;
  /** An image's pixels per tile. The default is detected from its edges. */
  scale?: number;
}
"#;

/// The shortest path through a maze in a file.
#[wasm_bindgen]
pub struct MazeRoute(MazeSolution);

/// Solves a drawing, scan or photo (PNG, JPEG, GIF, WebP, BMP, PBM), a text grid, a micromouse file,
/// a Pac-Man layout or a Moving AI map. Returns `undefined` if there is no path.
#[wasm_bindgen(js_name = solveMaze)]
pub fn solve_maze(
    #[wasm_bindgen(unchecked_param_type = "string | Uint8Array | ArrayBuffer")] file: &JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "SolveMazeOptions")] options: &JsValue,
) -> Result<Option<MazeRoute>, JsError> {
    let get_text = |name| get_option(options, name).map(|value| to_js_string(&value));
    let parse_end =
        |name: &'static str, pixel_name: &'static str| match (get_text(name), get_text(pixel_name))
        {
            (Some(_), Some(_)) => {
                Err(Error::Conflict { name: name.into(), other: pixel_name.into() })
            }
            (Some(text), None) => text.parse().map(|tile| Some(Endpoint::Tile(tile))),
            (None, text) => text.map(|text| text.parse().map(Endpoint::Pixel)).transpose(),
        };
    let from = parse_end("from", "fromPixel").map_err(to_js_error)?;
    let to = parse_end("to", "toPixel").map_err(to_js_error)?;
    let walls = get_text("walls").map(|text| text.parse()).transpose().map_err(to_js_error)?;
    let scale = get_text("scale").map(|text| text.parse().unwrap_or(0.0));
    let is_bytes = file.is_instance_of::<Uint8Array>() || file.is_instance_of::<ArrayBuffer>();
    let bytes =
        if is_bytes { Uint8Array::new(file).to_vec() } else { to_js_string(file).into_bytes() };
    let options = SolveOptions { hints: ImageHints { walls, scale }, from, to };
    let solution = quadrille_studio::solve_maze(bytes, options).map_err(to_js_error)?;
    Ok(solution.has_path().then_some(MazeRoute(solution)))
}

fn flatten_points(points: impl IntoIterator<Item = Point>) -> Vec<u32> {
    points.into_iter().flat_map(|point| [point.x, point.y]).collect()
}

#[wasm_bindgen]
impl MazeRoute {
    /// The number of moves between neighbours, or the rounded length if `unit` is `"pixels"`.
    #[wasm_bindgen(getter)]
    pub fn steps(&self) -> usize {
        self.0.steps().unwrap_or_else(|| self.0.pixel_length().round() as usize)
    }

    /// The unit of steps, positions and sizes. It is `"pixels"` for an image with no square lattice.
    #[wasm_bindgen(getter, unchecked_return_type = r#""tiles" | "rooms" | "pixels""#)]
    pub fn unit(&self) -> String {
        self.0.describe_frame().2.into()
    }

    /// The number of columns, excluding any margin.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.0.describe_frame().1.width
    }

    /// The number of rows.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.0.describe_frame().1.height
    }

    /// x, y, x, y and so on, from the start to the goal.
    #[wasm_bindgen(getter)]
    pub fn points(&self) -> Vec<u32> {
        let route = self.0.grid.as_ref().and_then(|grid| grid.route.as_ref());
        route
            .map(|route| flatten_points(route.points()))
            .or_else(|| self.path())
            .unwrap_or_default()
    }

    /// For an image, the corners of the path in pixels of the upright image: x, y, x, y and so on.
    #[wasm_bindgen(getter)]
    pub fn path(&self) -> Option<Vec<u32>> {
        self.0.path().map(|path| flatten_points(path.iter().copied()))
    }

    /// Renders the maze and the path as a file in `format`.
    pub fn draw(
        &self,
        #[wasm_bindgen(unchecked_param_type = r#""png" | "svg" | "pdf" | "txt""#)] format: &JsValue,
    ) -> Result<Vec<u8>, JsError> {
        draw_solution(&self.0, &to_js_string(format)).map_err(to_js_error)
    }
}
