//! A snake bot to start from: it moves towards the largest reachable area.
//!
//! ```text
//! cargo build --release
//! quadrille duel match target/release/starter builtin:beginner
//! ```

use std::collections::HashSet;

use serde_json::{Value, json};

/// x runs 1..=height, and y runs 1..=width.
type Cell = (i64, i64);

/// The offsets of directions 0 to 3.
const OFFSETS: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
const OPENING: usize = 10;

fn get_neighbor((x, y): Cell, direction: usize) -> Cell {
    (x + OFFSETS[direction].0, y + OFFSETS[direction].1)
}

/// Returns a snake's cells, head last, once its tail has moved for the coming turn.
fn build_body(start: Cell, moves: &[Value]) -> Vec<Cell> {
    let mut cells = vec![start];
    for (turn, entry) in moves.iter().enumerate() {
        cells.push(get_neighbor(cells[turn], as_integer(&entry["direction"]) as usize));
    }
    let turns_after_opening = (moves.len() + 1).saturating_sub(OPENING);
    cells.split_off(turns_after_opening - turns_after_opening / 3)
}

/// Returns the number of free cells reachable from `start`.
fn count_reachable(start: Cell, free: &HashSet<Cell>) -> usize {
    let (mut reached, mut stack) = (HashSet::new(), vec![start]);
    while let Some(cell) = stack.pop() {
        if free.contains(&cell) && reached.insert(cell) {
            stack.extend((0..4).map(|direction| get_neighbor(cell, direction)));
        }
    }
    reached.len()
}

/// Returns a direction. This is the part to improve.
fn choose_direction(own: &[Cell], _opponent: &[Cell], free: &HashSet<Cell>) -> usize {
    let areas = [0, 1, 2, 3]
        .map(|direction| count_reachable(get_neighbor(own[own.len() - 1], direction), free));
    // Standard output is for the response only. `quadrille duel match` shows standard error.
    eprintln!("area per direction: {areas:?}");
    (0..4).max_by_key(|&direction| areas[direction]).unwrap_or(0)
}

fn as_integer(value: &Value) -> i64 {
    value.as_i64().expect("an integer")
}

fn as_list(value: &Value) -> &[Value] {
    value.as_array().expect("a list")
}

fn to_cell(value: &Value) -> Cell {
    (as_integer(&value["x"]), as_integer(&value["y"]))
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let game: Value = serde_json::from_reader(std::io::stdin().lock())?;
    let (board, opponent_moves) = as_list(&game["requests"]).split_first().ok_or("no board")?;
    let (height, width, start) =
        (as_integer(&board["height"]), as_integer(&board["width"]), to_cell(board));
    let own = build_body(start, as_list(&game["responses"]));
    let opponent = build_body((height + 1 - start.0, width + 1 - start.1), opponent_moves);

    let mut free: HashSet<_> =
        (1..=height).flat_map(|x| (1..=width).map(move |y| (x, y))).collect();
    for cell in
        as_list(&board["obstacle"]).iter().map(to_cell).chain([&own[..], &opponent].concat())
    {
        free.remove(&cell);
    }
    println!(
        "{}",
        json!({ "response": { "direction": choose_direction(&own, &opponent, &free) } })
    );
    Ok(())
}
