//! Tests of the maze's public interface, and their shared fixtures.

mod algorithms;
mod formats;
mod golden;
mod hidden_picture;
mod items;
mod masks;
mod organic;
mod read;
mod records;
mod settings;
mod solving;
mod themes;

use std::collections::HashSet;

use quadrille_core::game::Rules;
use quadrille_core::{Point, Random, Settings, Size};
use quadrille_maze::{Action, Algorithm, Mask, Maze, MazeState, Outline, Plan, SCHEMA, Shape};

fn resolve_plan(query: &str) -> Plan {
    Plan::resolve(&mut Settings::from_query(&SCHEMA, query).unwrap(), None).unwrap()
}

fn generate_maze(query: &str) -> Maze {
    Maze::new(&resolve_plan(query)).unwrap()
}

fn render_text(maze: &Maze, solved: bool) -> String {
    let mut text = Vec::new();
    maze.tiles().unwrap().solved(solved).unwrap().write_text(&mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// Lists the cells one move away, each with its step count: 2 through a crossing.
fn list_moves(maze: &Maze, from: Point) -> impl Iterator<Item = (Point, usize)> {
    maze.neighbours(from).map(move |next| match maze.is_crossing(next) {
        true => (Point::new(2 * next.x - from.x, 2 * next.y - from.y), 2),
        false => (next, 1),
    })
}

/// Plays the move that ends at `cell`.
fn move_to(state: &mut MazeState, cell: Point) {
    let play = |side| {
        let mut next = state.clone();
        next.apply_action(Action { side, continues: false }, &mut Vec::new());
        (next.position() == cell).then_some(next)
    };
    *state = (0..8).find_map(play).unwrap_or_else(|| panic!("no move reaches {cell}"));
}

/// Asserts that every cell is reachable, and counts the passages beyond a spanning tree.
fn count_loops(maze: &Maze) -> usize {
    let (mut seen, mut stack, mut ends) = (HashSet::from([maze.start()]), vec![maze.start()], 0);
    while let Some(cell) = stack.pop() {
        for (next, _) in list_moves(maze, cell) {
            assert!(maze.contains(next) && list_moves(maze, next).any(|(back, _)| back == cell));
            ends += 1;
            if seen.insert(next) {
                stack.push(next);
            }
        }
    }
    assert_eq!(seen.len(), maze.cells().filter(|&cell| !maze.is_crossing(cell)).count());
    ends / 2 + 1 - seen.len()
}

/// Samples valid unbraided plans of every kind, with widths around multiples of 64.
fn sample_plans(count: usize, seed: u64) -> impl Iterator<Item = Plan> {
    let mut random = Random::new(seed);
    (0..count).map(move |index| {
        let mut next_below = |bound: usize| random.next_below(bound as u32) as usize;
        let algorithm = Algorithm::ALL[index % Algorithm::ALL.len()];
        let is_general = algorithm.supports(Shape::Hex, true);
        let shape = Shape::ALL[if is_general { next_below(4) } else { 0 }];
        let mask = (is_general && shape != Shape::Circle && next_below(3) == 0)
            .then(|| Mask::Outline(Outline::ALL[next_below(Outline::ALL.len())]));
        let min_side = if mask.is_some() { 6 } else { u32::from(shape == Shape::Triangle) };
        let width = min_side
            + [1, 1, 62, 126][next_below(4)]
            + next_below(5) as u32
            + 20 * next_below(2) as u32;
        let size = Size::new(width, min_side + 1 + next_below(18) as u32);
        let is_rectangle = mask.is_none() && shape != Shape::Circle;
        Plan {
            size,
            shape,
            algorithm,
            mask,
            weave: if shape == Shape::Square && next_below(4) == 0 {
                next_below(101) as u32
            } else {
                0
            },
            from: (is_rectangle && next_below(3) == 0)
                .then(|| size.point_at(next_below(size.area() as usize))),
            farthest: next_below(5) == 0,
            ..Plan::new(0, 0, index as u64)
        }
    })
}
