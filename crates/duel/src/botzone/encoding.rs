//! The JSON encoding of directions, cells and boards.

use quadrille_core::{Direction, Point, Size};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::Value;

use crate::arena::Arena;
use crate::error::Error;
use crate::side::Side;

const DIRECTIONS_BY_CODE: [Direction; 4] =
    [Direction::Down, Direction::Right, Direction::Up, Direction::Left];

pub fn encode_direction(direction: Direction) -> Value {
    DIRECTIONS_BY_CODE.iter().position(|&other| other == direction).into()
}

pub fn decode_direction(code: &Value) -> Result<Direction, Error> {
    // Some JSON libraries write every number as a float, such as `1.0`.
    let index = (0..4).find(|&index| code.as_f64() == Some(index as f64));
    let error = || Error::InvalidDirection { value: code.to_string().chars().take(40).collect() };
    index.map(|index| DIRECTIONS_BY_CODE[index]).ok_or_else(error)
}

pub fn convert_json_error(error: serde_json::Error) -> Error {
    Error::InvalidJson { cause: error.to_string().chars().take(120).collect() }
}

fn deserialize_integer<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    let number = f64::deserialize(deserializer)?;
    let integer = Some(number as u32).filter(|&integer| f64::from(integer) == number);
    integer.ok_or_else(|| D::Error::custom("expected a whole number"))
}

/// Botzone's judge writes an empty list as `null`.
fn deserialize_cells<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Cell>, D::Error> {
    Option::deserialize(deserializer).map(Option::unwrap_or_default)
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Cell {
    #[serde(deserialize_with = "deserialize_integer")]
    pub x: u32,
    #[serde(deserialize_with = "deserialize_integer")]
    pub y: u32,
}

impl Cell {
    pub fn from_point(point: Point, arena: &Arena) -> Self {
        Self { x: arena.size().height - 1 - point.y, y: point.x }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Board {
    #[serde(deserialize_with = "deserialize_integer")]
    width: u32,
    #[serde(deserialize_with = "deserialize_integer")]
    height: u32,
    /// The bot's start cell; absent from a game record.
    #[serde(flatten)]
    start: Option<Cell>,
    #[serde(deserialize_with = "deserialize_cells")]
    obstacle: Vec<Cell>,
}

impl Board {
    pub fn from_arena(arena: &Arena, side: Option<Side>) -> Self {
        let Size { width, height } = arena.size();
        let start = side.map(|side| Cell::from_point(arena.start(side), arena));
        let obstacle = arena.walls().map(|wall| Cell::from_point(wall, arena)).collect();
        Self { width: width - 2, height: height - 2, start, obstacle }
    }

    pub fn to_arena(&self) -> Result<Arena, Error> {
        let Self { width, height, .. } = *self;
        let size = Size::new(width.saturating_add(2), height.saturating_add(2));
        if !size.is_within(Arena::MIN_SIZE, Arena::MAX_SIZE) {
            return Err(Error::InvalidBoardSize { width, height });
        }
        let mut walls = vec![false; size.area() as usize];
        for &Cell { x, y } in &self.obstacle {
            if !(1..=height).contains(&x) || !(1..=width).contains(&y) {
                return Err(Error::ObstacleOutOfBounds { x, y });
            }
            walls[size.index_of(Point::new(y, height + 1 - x))] = true;
        }
        Arena::new(size, |cell| walls[size.index_of(cell)])
    }
}
