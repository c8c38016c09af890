//! Mazes. `new Maze(width, height)`, `Cell` and the `get_` methods match the common wasm-pack maze
//! example, so a page written for it only has to change its import.

use std::cell::OnceCell;

use js_sys::{Array, Object, Reflect, Uint8Array};
use quadrille_core::{Point, Settings, Size};
use quadrille_maze::{Error, Item, Level, Plan, RenderOptions, SCHEMA, Tile};
use quadrille_studio::{Fonts, open_photo, rasterize_text};
use wasm_bindgen::prelude::*;

use super::{parse_integer, parse_settings_with, to_js_error};

/// The cell limit, well within the capacity of WebAssembly memory.
const MAX_CELLS: Size = Size::square(8_000);
const MAX_TILE_SIDE: u32 = 200_001;
/// An image is scaled down to this side before its mask is extracted.
const MAX_IMAGE_SIDE: u32 = 1024;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"
/** The settings of a maze, as in its id and the command's flags. */
export interface MazeOptions {
  /** In cells, such as "20x10". */
  size?: string | number;
  /** In tiles, such as "41x21". */
  tiles?: string | number;
  /** From 1 to 12; it chooses the size. */
  level?: number;
  seed?: number | bigint | string;
  shape?: "square" | "hex" | "triangle" | "circle" | "organic";
  algorithm?: "backtracker" | "hunt-and-kill" | "growing-tree" | "prim" | "kruskal" | "wilson"
    | "eller" | "division" | "sidewinder" | "binary-tree";
  /** A figure, as in `mask`, that the solution draws. */
  "hidden-picture"?: string;
  /** A built-in figure or any emoji. */
  mask?: "none" | "heart" | "star" | "cat" | "rabbit" | "fish" | "butterfly" | (string & {});
  /** Latin or Cyrillic letters for the maze to fill. */
  text?: string;
  /** In percent. */
  braid?: number;
  /** In percent. */
  weave?: number;
  /** A cell, as [x, y]. */
  from?: [number, number] | string;
  to?: [number, number] | string;
  farthest?: boolean;
  /** From 0 to 6. Each has a door. */
  keys?: number;
  /** From 0 to 20. */
  collectables?: number;
}

export interface MazeItem {
  kind: "key" | "door" | "collectable";
  /** The cell, as [x, y]. */
  at: [number, number];
  /** From 0. A key opens the door with the same number. */
  number?: number;
}

export interface MazeGrade {
  steps: number;
  deadEnds: number;
  decisions: number;
  difficulty: number;
  level: number;
}
"#;

/// The content of a tile.
#[wasm_bindgen]
#[derive(Clone, Copy)]
pub enum Cell {
    /// A wall, or outside the mask.
    Wall = 0,
    /// An open tile.
    Path = 1,
    /// The entrance.
    Start = 2,
    /// The exit.
    End = 3,
}

/// A maze. With square cells, no weave and no items it is also a grid of tiles, in which cell x,y
/// is at row 2y+1 and column 2x+1. On other mazes the tile methods throw.
#[wasm_bindgen]
pub struct Maze {
    maze: quadrille_maze::Maze,
    settings: Settings,
    /// The size and the `Cell` values, cached by `get_cell`.
    tiles: OnceCell<(Size, Vec<u8>)>,
}

#[wasm_bindgen]
impl Maze {
    /// Generates a maze of `width` by `height` tiles. An even number is rounded up.
    #[wasm_bindgen(constructor)]
    pub fn new(
        width: f64,
        height: f64,
        #[wasm_bindgen(unchecked_optional_param_type = "MazeOptions")] options: JsValue,
    ) -> Result<Maze, JsError> {
        let side = |name, tiles| parse_integer(name, tiles, 2, MAX_TILE_SIDE);
        let tiles = Size::new(side("width", width)?, side("height", height)?);
        let settings = parse_settings_with(&SCHEMA, &options, Some(("tiles", &tiles.to_string())))?;
        Self::generate(settings, None)
    }

    /// Generates the maze of a game id or an options object. `picture` is a PNG, JPEG, GIF or WebP
    /// file to use as the mask.
    pub fn from(
        #[wasm_bindgen(unchecked_optional_param_type = "string | MazeOptions")] options: JsValue,
        #[wasm_bindgen(unchecked_optional_param_type = "Uint8Array")] picture: JsValue,
    ) -> Result<Maze, JsError> {
        let file = picture.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default();
        let file = (!picture.is_undefined()).then_some(&file[..]);
        let extra = file.map(|_| ("picture", ""));
        Self::generate(parse_settings_with(&SCHEMA, &options, extra)?, file)
    }

    fn generate(mut settings: Settings, file: Option<&[u8]>) -> Result<Self, JsError> {
        let picture = if let Some(file) = file {
            Some(open_photo(file, MAX_IMAGE_SIDE).map_err(to_js_error)?)
        } else if settings.is_set("text") {
            Some(rasterize_text(settings.get_text("text"), &Fonts::new()).map_err(to_js_error)?)
        } else {
            None
        };
        let plan = Plan::resolve(&mut settings, picture.as_ref()).map_err(to_js_error)?;
        let (size, max) = (plan.size, MAX_CELLS.area());
        if size.area() > max {
            return Err(to_js_error(Error::TooManyCells { size, max, square: MAX_CELLS }));
        }
        let maze = quadrille_maze::Maze::new(&plan).map_err(to_js_error)?;
        Ok(Self { maze, settings, tiles: OnceCell::new() })
    }

    /// The game id, which `Maze.from`, the page and the command accept.
    #[wasm_bindgen(getter)]
    pub fn id(&self) -> String {
        self.settings.to_id()
    }

    /// The seed, as a string because it has up to 64 bits.
    #[wasm_bindgen(getter)]
    pub fn seed(&self) -> String {
        self.settings.get_text("seed").into()
    }

    /// The width in tiles.
    #[wasm_bindgen(getter)]
    pub fn width(&self) -> u32 {
        self.settings.get_size("tiles").width
    }

    /// The height in tiles.
    #[wasm_bindgen(getter)]
    pub fn height(&self) -> u32 {
        self.settings.get_size("tiles").height
    }

    /// `[width, height]` in tiles.
    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn get_dimensions(&self) -> Array {
        to_pair(self.width(), self.height())
    }

    /// `[row, column]` of the entrance.
    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn get_start(&self) -> Result<Array, JsError> {
        let Point { x, y } = self.maze.tiles().map_err(to_js_error)?.start();
        Ok(to_pair(y, x))
    }

    /// `[row, column]` of the exit.
    #[wasm_bindgen(unchecked_return_type = "[number, number]")]
    pub fn get_end(&self) -> Result<Array, JsError> {
        let Point { x, y } = self.maze.tiles().map_err(to_js_error)?.end();
        Ok(to_pair(y, x))
    }

    /// Returns one tile, or `undefined` outside the grid.
    pub fn get_cell(&self, row: f64, column: f64) -> Result<Option<Cell>, JsError> {
        let (size, tiles) = match self.tiles.get() {
            Some(cached) => cached,
            None => {
                let tiles = self.tiles()?;
                self.tiles.get_or_init(|| (self.settings.get_size("tiles"), tiles))
            }
        };
        let point = to_point(column, row).filter(|&point| size.contains(point));
        let cells = [Cell::Wall, Cell::Path, Cell::Start, Cell::End];
        Ok(point.map(|point| cells[usize::from(tiles[size.index_of(point)])]))
    }

    /// Returns all tiles in row-major order, as `Cell` values.
    pub fn tiles(&self) -> Result<Vec<u8>, JsError> {
        let tiles = self.maze.tiles().map_err(to_js_error)?;
        let is_masked = tiles.may_contain(Tile::Outside);
        let mut all = tiles.into_vec();
        if is_masked {
            all.iter_mut().filter(|tile| **tile == Tile::Outside as u8).for_each(|tile| *tile = 0);
        }
        Ok(all)
    }

    /// Returns the cells of a shortest path from the start to the end, as x, y, x, y and so on.
    pub fn solution(&self) -> Result<Vec<u32>, JsError> {
        let cells = self.maze.try_solution().map_err(to_js_error)?;
        Ok(cells.into_iter().flat_map(|cell| [cell.x, cell.y]).collect())
    }

    /// Returns the cells, as `[x, y]`, that a passage connects to the cell x,y.
    #[wasm_bindgen(unchecked_return_type = "[number, number][]")]
    pub fn neighbours(&self, x: f64, y: f64) -> Array {
        let cells = to_point(x, y).into_iter().flat_map(|cell| self.maze.neighbours(cell));
        cells.map(|cell| to_pair(cell.x, cell.y)).collect()
    }

    /// Returns the keys, doors and collectables, in the order of the solution.
    #[wasm_bindgen(unchecked_return_type = "MazeItem[]")]
    pub fn items(&self) -> Array {
        let to_object = |(cell, item): (Point, Item)| {
            let object = Object::new();
            _ = Reflect::set(&object, &"kind".into(), &item.kind().into());
            _ = Reflect::set(&object, &"at".into(), &to_pair(cell.x, cell.y));
            if let Item::Key(number) | Item::Door(number) = item {
                _ = Reflect::set(&object, &"number".into(), &number.into());
            }
            object
        };
        self.maze.items().map(to_object).collect()
    }

    /// Solves the maze and returns its metrics.
    #[wasm_bindgen(unchecked_return_type = "MazeGrade")]
    pub fn grade(&self) -> Result<Object, JsError> {
        let (grade, object) = (self.maze.try_grade().map_err(to_js_error)?, Object::new());
        for (name, value) in [
            ("steps", grade.steps),
            ("deadEnds", grade.dead_ends),
            ("decisions", grade.decisions),
            ("difficulty", grade.difficulty),
            ("level", Level::from_difficulty(grade.difficulty).number().into()),
        ] {
            _ = Reflect::set(&object, &name.into(), &(value as f64).into());
        }
        Ok(object)
    }

    /// Returns the text that the command prints.
    #[wasm_bindgen(js_name = toString)]
    pub fn to_text(&self) -> Result<String, JsError> {
        // The text of a larger maze could exceed the maximum length of a JavaScript string.
        let (size, max) = (self.maze.size(), Size::square(2_000));
        if size.area() > max.area() {
            return Err(to_js_error(Error::TooLargeToDraw { size, max }));
        }
        let Ok(tiles) = self.maze.tiles() else {
            return self.maze.to_braille(&RenderOptions::default()).map_err(to_js_error);
        };
        let mut text = Vec::new();
        tiles.write_text(&mut text)?;
        Ok(String::from_utf8(text)?)
    }
}

fn to_pair(first: u32, second: u32) -> Array {
    Array::of2(&first.into(), &second.into())
}

fn to_point(x: f64, y: f64) -> Option<Point> {
    let point = Point::new(x as u32, y as u32);
    (f64::from(point.x) == x && f64::from(point.y) == y).then_some(point)
}
