use quadrille_core::game::Rules;
use quadrille_maze::MazeState;

use crate::{generate_maze, move_to};

/// Plays the solution of the maze of `query`, and returns its leaderboard's key and variant.
fn win_maze(query: &str) -> String {
    let mut state = MazeState::new(generate_maze(&format!("{query}&seed=1")));
    let maze = state.maze().clone();
    for cell in maze.solution().into_iter().skip(1).filter(|&cell| !maze.is_crossing(cell)) {
        move_to(&mut state, cell);
    }
    let score = state.compute_outcome(1000).unwrap().scores.remove(0);
    format!("{} {}", score.leaderboard_key, score.variant)
}

#[test]
fn standard_mazes_are_ranked_by_size_and_shape() {
    assert_eq!(win_maze("size=20x20"), "maze-records 20x20");
    assert_eq!(win_maze("size=20x20&from=0,0&to=19,19&algorithm=prim"), "maze-records 20x20");
    assert_eq!(win_maze("size=6x4&shape=hex"), "maze-records 6x4 ⬡");
    assert_eq!(win_maze("size=8x8&shape=circle"), "maze-records 8 ◯");
}

#[test]
fn other_mazes_are_ranked_by_solution_length() {
    assert_eq!(win_maze("size=20x1&to=1,0"), "maze-records-steps 2");
    assert_eq!(win_maze("size=20x1&to=9,0"), "maze-records-steps 16");
    for query in ["mask=heart", "braid=50", "weave=50", "farthest=on", "from=10,10", "keys=1"] {
        let steps = generate_maze(&format!("{query}&seed=1")).grade().steps;
        let expected = format!("maze-records-steps {}", steps.next_power_of_two());
        assert_eq!(win_maze(query), expected, "{query}");
    }
}
