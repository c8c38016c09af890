//! The illustrations on the home screen.

use quadrille_core::scene::{Drawing, Rect, Theme, Vec2};

use super::tiles::{draw_outline, draw_tile, get_piece_color};
use crate::{Piece, RuleSet};

const CELL_SIZE: f32 = 30.0;

/// An uppercase letter is a tile of that piece, and a lowercase letter is its ghost.
const CARD_ROWS: [&str; 8] = [
    "...TTT....",
    "....T.....",
    "..........",
    "..........",
    "IS....OO.Z",
    "ISS...OOZZ",
    "IJStttSSZL",
    "IJJJtSSLLL",
];
const EASY_ROWS: [&str; 6] = ["..OO..", "..OO..", "......", "L....J", "L.oo.J", "LLooJJ"];

pub fn draw_illustration(name: &str, theme: &Theme) -> Drawing {
    let (rows, cell_counts): (&[&str], _) = match name {
        "easy" => (&EASY_ROWS, Vec2::splat(7.0)),
        _ => (&CARD_ROWS, Vec2::new(12.0, 9.0)),
    };
    let mut drawing = Drawing::new(cell_counts * CELL_SIZE);
    let margin = (cell_counts - Vec2::new(rows[0].len() as f32, rows.len() as f32)) * 0.5;
    for (row, y) in rows.iter().zip(0u8..) {
        for (letter, x) in row.chars().zip(0u8..) {
            let Ok(piece) = Piece::try_from(letter) else { continue };
            let origin = (margin + Vec2::new(x.into(), y.into())) * CELL_SIZE;
            let cell = Rect::from_origin(origin, Vec2::splat(CELL_SIZE));
            if letter.is_ascii_uppercase() {
                draw_tile(&mut drawing, cell, piece, RuleSet::Modern, theme);
            } else {
                draw_outline(&mut drawing, cell, get_piece_color(piece, RuleSet::Modern, theme));
            }
        }
    }
    drawing
}
