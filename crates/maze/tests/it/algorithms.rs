use std::collections::HashMap;

use quadrille_maze::{Algorithm, Maze, Plan, Shape};

use crate::{count_loops, generate_maze, sample_plans};

#[test]
fn every_maze_is_a_spanning_tree() {
    for plan in sample_plans(1500, 1) {
        let maze = Maze::new(&plan).unwrap_or_else(|error| panic!("{}: {error}", plan.to_id()));
        assert_eq!(count_loops(&maze), 0, "{}", plan.to_id());
        if plan.mask.is_none() && plan.shape != Shape::Circle {
            assert_eq!(maze.cells().count() as u64, plan.size.area());
        }
        assert!(plan.from.is_none_or(|from| from == maze.start()));
        assert!(maze.start() != maze.end() || plan.size.area() == 1, "{}", plan.to_id());
    }
}

#[test]
fn dead_end_ratio_matches_each_algorithm() {
    // Per thousand cells. A faulty generator can still produce a tree, but rarely these ratios.
    let ratios = [
        (Algorithm::Backtracker, 96..=104),
        (Algorithm::HuntAndKill, 90..=110),
        (Algorithm::GrowingTree, 250..=300),
        (Algorithm::Prim, 352..=362),
        (Algorithm::Kruskal, 302..=310),
        (Algorithm::Wilson, 291..=298),
        (Algorithm::Eller, 280..=310),
        (Algorithm::Division, 230..=280),
        (Algorithm::Sidewinder, 273..=281),
        (Algorithm::BinaryTree, 246..=254),
    ];
    assert_eq!(ratios.len(), Algorithm::ALL.len());
    for (algorithm, expected) in ratios {
        let maze = Maze::new(&Plan { algorithm, ..Plan::new(500, 400, 5) }).unwrap();
        let ratio = maze.grade().dead_ends / 200;
        assert!(expected.contains(&ratio), "{algorithm:?} has {ratio} dead ends per 1000 cells");
    }
}

#[test]
fn wilson_samples_spanning_trees_uniformly() {
    for (shape, width, height, trees) in [(Shape::Square, 3, 3, 192), (Shape::Hex, 3, 2, 55)] {
        let mut counts: HashMap<String, f64> = HashMap::new();
        for seed in 0..100 * trees {
            let plan =
                Plan { shape, algorithm: Algorithm::Wilson, ..Plan::new(width, height, seed) };
            *counts.entry(Maze::new(&plan).unwrap().to_string()).or_default() += 1.0;
        }
        assert_eq!(counts.len() as u64, trees);
        let chi_squared: f64 = counts.values().map(|count| (count - 100.0).powi(2) / 100.0).sum();
        let degrees_of_freedom = trees as f64 - 1.0;
        let limit = degrees_of_freedom + 3.5 * (2.0 * degrees_of_freedom).sqrt();
        assert!(chi_squared < limit, "chi squared is {chi_squared}");
    }
}

#[test]
fn braid_replaces_dead_ends_with_loops() {
    for query in ["shape=square", "shape=hex", "shape=circle", "weave=100"] {
        let [none, half, all] =
            [0, 50, 100].map(|percent| generate_maze(&format!("{query}&braid={percent}&seed=3")));
        assert!(0 < count_loops(&half) && count_loops(&half) < count_loops(&all));
        assert!(half.grade().dead_ends < none.grade().dead_ends * 3 / 4);
        assert_eq!(all.grade().dead_ends, 0);
    }
}

#[test]
fn weave_adds_crossings() {
    let crossings = |percent| {
        let maze = generate_maze(&format!("size=40x40&weave={percent}&seed=3"));
        maze.cells().filter(|&cell| maze.is_crossing(cell)).count()
    };
    assert_eq!(crossings(0), 0);
    assert!(20 < crossings(10) && crossings(10) < crossings(100) / 2);
}

#[test]
fn progress_reports_increase() {
    let mut reports = Vec::new();
    Maze::with_progress(&Plan::new(800, 800, 1), &mut |percent| reports.push(percent)).unwrap();
    assert!(reports.len() > 2 && reports.is_sorted() && reports[reports.len() - 1] > 70);
}
