use std::collections::HashSet;

use quadrille_core::game::{ActionStatus, Rules};
use quadrille_core::{Point, Random};
use quadrille_maze::{Action, Error, Item, Maze, MazeState, Plan};

use crate::{generate_maze, list_moves, move_to, resolve_plan, sample_plans};

/// Samples mazes of every kind with items, a third of them with loops.
fn sample_mazes(count: usize) -> Vec<(Plan, Maze)> {
    let mut random = Random::new(11);
    let generate = |plan: Plan| {
        let (keys, collectables) = (random.next_below(7), 1 + random.next_below(20));
        let plan = Plan { keys, collectables, braid: [0, 0, 80][plan.seed as usize % 3], ..plan };
        match Maze::new(&plan) {
            Err(Error::TooSmallForItems { .. }) => None,
            maze => Some((plan, maze.unwrap())),
        }
    };
    let mazes: Vec<_> = sample_plans(count, 12).filter_map(generate).collect();
    assert!(mazes.len() > count / 2, "only {} plans had room for their items", mazes.len());
    mazes
}

/// Finds the cells that can be reached without passing through the end or one of `closed`.
fn find_reachable(maze: &Maze, closed: &[Point]) -> HashSet<Point> {
    let (mut seen, mut stack) = (HashSet::from([maze.start()]), vec![maze.start()]);
    while let Some(cell) = stack.pop() {
        let open =
            list_moves(maze, cell).map(|(next, _)| next).filter(|next| !closed.contains(next));
        stack.extend(open.filter(|&next| seen.insert(next) && next != maze.end()));
    }
    seen
}

#[test]
fn every_key_is_needed_and_reachable_only_in_order() {
    for (plan, maze) in sample_mazes(400) {
        let find = |expected| maze.items().find(|item| item.1 == expected).unwrap().0;
        let keys: Vec<_> = (0..plan.keys as u8).map(|number| find(Item::Key(number))).collect();
        let doors: Vec<_> = (0..plan.keys as u8).map(|number| find(Item::Door(number))).collect();
        for open_count in 0..=doors.len() {
            let reachable = find_reachable(&maze, &doors[open_count..]);
            let key_count = keys.iter().filter(|key| reachable.contains(key)).count();
            assert_eq!(key_count, (open_count + 1).min(keys.len()), "{}", plan.to_id());
            assert_eq!(
                reachable.contains(&maze.end()),
                open_count == doors.len(),
                "{}",
                plan.to_id()
            );
        }
        let cells: HashSet<_> =
            maze.items().map(|item| item.0).chain([maze.start(), maze.end()]).collect();
        assert_eq!(cells.len() as u32, 2 * plan.keys + plan.collectables + 2, "{}", plan.to_id());
    }
}

#[test]
fn solution_takes_every_item_and_wins() {
    for (plan, maze) in sample_mazes(120) {
        let (solution, mut state) = (maze.solution(), MazeState::new(maze.clone()));
        assert_eq!(maze.grade().steps as usize + 1, solution.len());
        for &cell in solution[1..].iter().filter(|&&cell| !maze.is_crossing(cell)) {
            move_to(&mut state, cell);
        }
        assert!(state.is_won() && state.remaining_items().count() == 0, "{}", plan.to_id());
        assert_eq!(maze.to_string().parse().as_ref(), Ok(&maze));
        assert_eq!(resolve_plan(plan.to_id().strip_prefix("maze?").unwrap()), plan);
    }
}

#[test]
fn door_blocks_the_player_until_its_key_is_taken() {
    // The key is at the end of the corridor behind the start.
    let maze = generate_maze("size=9x1&from=3,0&keys=1");
    let expected = [(Point::new(0, 0), Item::Key(0)), (Point::new(5, 0), Item::Door(0))];
    assert_eq!(maze.items().collect::<Vec<_>>(), expected);
    assert_eq!(maze.grade().steps, 3 + 8);
    let (mut state, mut events) = (MazeState::new(maze), Vec::new());
    let mut step = |side| state.apply_action(Action { side, continues: false }, &mut events);
    assert_eq!([step(0), step(0)], [ActionStatus::StartedUndoStep, ActionStatus::Rejected]);
    assert!(
        [2, 2, 2, 2, 0, 0, 0, 0, 0].into_iter().all(|side| step(side) != ActionStatus::Rejected)
    );
    assert_eq!(events.into_iter().flatten().collect::<Vec<_>>(), [Item::Key(0), Item::Door(0)]);
}

#[test]
fn notation_rejects_impossible_items() {
    let text = generate_maze("size=9x1&from=3,0&keys=1").to_string();
    let maze = text.strip_suffix(" k11,d16").unwrap();
    for items in
        ["k17,d16", "d16,k11", "k11", "k11,d11", "c14", "c19", "c20", "c4000000000", "é1", ""]
    {
        let result = format!("{maze} {items},c12").parse::<Maze>();
        assert_eq!(result, Err(Error::DamagedMaze), "{items}");
    }
    assert!(format!("{maze} k11,d16,c12").parse::<Maze>().is_ok());
}

#[test]
fn easy_and_level_one_always_offer_a_decision() {
    for query in [
        "preset=easy",
        "level=1",
        "level=1&shape=hex",
        "level=1&shape=triangle",
        "level=1&shape=circle",
    ] {
        for seed in 0..40 {
            assert!(
                generate_maze(&format!("{query}&seed={seed}")).grade().decisions > 0,
                "{query} {seed}"
            );
        }
    }
}

#[test]
fn lowest_level_has_room_for_the_most_items() {
    for seed in 0..10 {
        let maze = generate_maze(&format!("level=1&keys=6&collectables=20&seed={seed}"));
        assert_eq!(maze.items().count(), 2 * 6 + 20);
    }
}
