use std::collections::HashSet;

use quadrille_core::{Message, Point, Settings, Size};
use quadrille_maze::{Maze, Outline, Plan, SCHEMA};

use crate::{count_loops, generate_maze, resolve_plan};

#[test]
fn solution_is_the_figure_and_a_straight_line_to_each_border() {
    for (outline, seed) in
        Outline::ALL.iter().flat_map(|outline| (0..4).map(move |seed| (outline.name(), seed)))
    {
        let maze = generate_maze(&format!("hidden-picture={outline}&seed={seed}"));
        assert_eq!((maze.cells().count(), count_loops(&maze)), (40 * 40, 0));
        assert_eq!((maze.start().x, maze.end().x), (0, 39), "{outline} {seed}");
        let blocks = generate_maze(&format!("mask={outline}&size=19"));
        let to_cells = |block: Point| {
            [0, 1, 2, 3].map(|corner| {
                Point::new(2 * block.x + 1 + corner % 2, 2 * block.y + 1 + corner / 2)
            })
        };
        let figure: HashSet<_> = blocks.cells().flat_map(to_cells).collect();
        let solution: HashSet<_> = maze.solution().into_iter().collect();
        assert!(figure.is_subset(&solution), "{outline} {seed}");
        assert!(
            solution
                .difference(&figure)
                .all(|cell| [maze.start().y, maze.end().y].contains(&cell.y))
        );
        assert!(maze.grade().decisions > 10);
    }
}

#[test]
fn every_small_size_gives_a_tree_or_an_error() {
    let plan = resolve_plan("hidden-picture=star&seed=1");
    let sizes = (1..15).flat_map(|width| (1..15).map(move |height| Size::new(width, height)));
    let mazes: Vec<_> =
        sizes.filter_map(|size| Maze::new(&Plan { size, ..plan.clone() }).ok()).collect();
    assert!(mazes.len() > 50 && mazes.iter().all(|maze| count_loops(maze) == 0));
}

#[test]
fn shorthand_resolves_to_an_id_or_names_its_conflict() {
    let plan = resolve_plan("hidden-picture=cat&size=30&seed=1");
    assert_eq!(plan.to_id(), "maze?size=30x30&algorithm=backtracker&mask=cat&hidden=on&seed=1");
    assert_eq!(resolve_plan("size=30&mask=cat&hidden=on&seed=1"), plan);
    let settings = Settings::from_query(&SCHEMA, "hidden-picture=🐘").unwrap();
    assert!(
        settings.get_text("text") == "🐘"
            && settings.is_on("hidden")
            && settings.validate().is_ok()
    );
    for (query, key) in [
        ("hidden-picture=dog", "maze-unknown-figure"),
        ("hidden-picture=cat&mask=star", "setting-conflict"),
        ("hidden-picture=cat&braid=10", "maze-spoils-hidden-picture"),
        ("hidden-picture=cat&shape=hex", "maze-spoils-hidden-picture"),
    ] {
        let settings = Settings::from_query(&SCHEMA, query).map_err(Message::from);
        let result = settings.and_then(|settings| settings.validate().map_err(Message::from));
        assert_eq!(result.unwrap_err().key, key, "{query}");
    }
}
