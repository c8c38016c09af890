use std::collections::HashMap;

use quadrille_core::Point;
use quadrille_maze::{Level, Maze, Plan};

use crate::{generate_maze, list_moves, resolve_plan, sample_plans};

/// Computes distances by repeated relaxation, independently of the solver.
fn compute_distances(maze: &Maze, from: Point) -> HashMap<Point, usize> {
    let (mut known, mut changed) = (HashMap::from([(from, 0)]), vec![from]);
    while !changed.is_empty() {
        for cell in std::mem::take(&mut changed) {
            for (next, steps) in list_moves(maze, cell) {
                let distance = known[&cell] + steps;
                if known.get(&next).is_none_or(|&old| distance < old) {
                    known.insert(next, distance);
                    changed.push(next);
                }
            }
        }
    }
    known
}

#[test]
fn solutions_are_shortest_paths() {
    for plan in sample_plans(400, 2) {
        let maze = Maze::new(&Plan { braid: plan.seed as u32 % 3 * 40, ..plan }).unwrap();
        let solution = maze.solution();
        assert_eq!((solution[0], solution[solution.len() - 1]), (maze.start(), maze.end()));
        assert!(
            solution.windows(2).all(|pair| maze.neighbours(pair[0]).any(|next| next == pair[1]))
        );
        assert_eq!(solution.len() - 1, compute_distances(&maze, maze.start())[&maze.end()]);
        let grade = maze.grade();
        assert_eq!(grade.steps as usize, solution.len() - 1);
        let dead_ends = maze.cells().filter(|&cell| maze.neighbours(cell).count() == 1).count();
        assert_eq!(grade.dead_ends as usize, dead_ends);
    }
}

#[test]
fn find_path_rejects_a_point_outside_the_maze() {
    assert_eq!(generate_maze("size=3x3").find_path(Point::new(0, 0), Point::new(3, 0)), Ok(vec![]));
}

#[test]
fn farthest_endpoints_span_the_longest_path() {
    for query in ["shape=square", "shape=hex", "shape=triangle", "shape=circle", "weave=100"] {
        let maze = generate_maze(&format!("size=9x8&farthest=on&seed=4&{query}"));
        let cells = maze.cells().filter(|&cell| !maze.is_crossing(cell));
        let longest = cells.flat_map(|cell| compute_distances(&maze, cell).into_values()).max();
        assert_eq!(Some(maze.solution().len() - 1), longest, "{query}");
    }
}

#[test]
fn wrong_branch_cost_depends_on_depth_and_direction() {
    let grade = |query| {
        let grade = generate_maze(query).grade();
        (grade.steps, grade.decisions, grade.difficulty)
    };
    assert_eq!(grade("size=11x1"), (10, 0, 10));
    // A branch of depth 2 costs nothing.
    assert_eq!(grade("size=11x1&from=2,0"), (8, 0, 8));
    // A branch of depth 6 costs 3 for the decision, plus 12 steps with probability 1/4.
    assert_eq!(grade("size=11x1&from=6,0"), (4, 1, 4 + 3 + 3));
}

#[test]
fn levels_match_in_every_shape_and_increase_in_size() {
    for query in ["shape=square", "shape=hex", "shape=triangle", "shape=circle", "algorithm=prim"] {
        let mut last_area = 0;
        for level in (1..=Level::MAX.number()).step_by(3).filter_map(Level::new) {
            let plan = resolve_plan(&format!("{query}&level={}&seed=9", level.number()));
            let difficulty = Maze::new(&plan).unwrap().grade().difficulty;
            assert_eq!(Level::from_difficulty(difficulty), level, "{query}");
            assert!(plan.size.area() > last_area);
            last_area = plan.size.area();
        }
    }
    assert!(resolve_plan("level=1").size.width <= 6, "level 1 is more than 6 cells wide");
}

#[test]
fn with_difficulty_gives_distinct_mazes_of_equal_difficulty() {
    let plans: Vec<Plan> =
        (0..12).map(|seed| Plan::new(1, 1, seed).with_difficulty(150).unwrap()).collect();
    for (index, plan) in plans.iter().enumerate() {
        assert!(Maze::new(plan).unwrap().grade().difficulty.abs_diff(150) <= 6);
        assert!(plan.size == plans[0].size && !plans[..index].contains(plan));
    }
}
