//! Pins the output that printed ids and stored saves depend on. These values must never change.

use quadrille_core::Settings;
use quadrille_core::game::Rules;
use quadrille_maze::{Action, Maze, MazeState, SCHEMA};

use crate::{generate_maze, resolve_plan};

/// The npm package's tests compute the same digest.
fn compute_digest(maze: &Maze) -> u32 {
    let neighbours = maze.cells().flat_map(|cell| maze.neighbours(cell));
    neighbours.fold(0, |sum: u32, cell| sum.wrapping_mul(31).wrapping_add(cell.x * 1009 + cell.y))
}

/// Each line has an id, the digest of its passages, its steps and its difficulty.
#[test]
fn ids_generate_the_golden_mazes() {
    let golden = include_str!("../golden.tsv");
    let actual = golden.lines().filter_map(|line| line.split(['?', '\t']).nth(1)).map(|query| {
        let (maze, id) =
            (generate_maze(query), resolve_plan(query).to_id().replace("=picture", "=text"));
        let grade = maze.grade();
        format!("{id}\t{}\t{}\t{}\n", compute_digest(&maze), grade.steps, grade.difficulty)
    });
    let actual: String = actual.collect();
    assert!(actual.lines().eq(golden.lines()), "actual:\n{actual}");
}

#[test]
fn backtracker_output_is_stable_when_its_stack_overflows() {
    let grade = generate_maze("size=2000x2000&seed=3").grade();
    assert_eq!((grade.steps, grade.dead_ends), (531_754, 398_355));
}

#[test]
fn released_save_format_loads_and_replays() {
    let puzzle = "square 3x2 0,0 2,1 - - IAYAAAAAAAA wAAAAAAAAAA";
    assert_eq!(generate_maze("size=3x2&seed=1").to_string(), puzzle);
    let mut state = MazeState::from_puzzle(&Settings::new(&SCHEMA), puzzle).unwrap();
    for code in [0, 9, 2] {
        state.apply_action(Action::try_from(code).unwrap(), &mut Vec::new());
    }
    assert_eq!(state.compute_fingerprint(), "0,1 4 3");
}
