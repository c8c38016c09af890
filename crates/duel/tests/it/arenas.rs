use std::collections::HashSet;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille_core::{Direction, Point, Settings, Size};
use quadrille_duel::{Arena, Error, Plan, SCHEMA, Side, Symmetry, generate_arena};

const SYMMETRIES: [Symmetry; 2] = [Symmetry::HalfTurn, Symmetry::Diagonal];

fn mirror_cell(size: Size, symmetry: Symmetry, Point { x, y }: Point) -> Point {
    match symmetry {
        Symmetry::HalfTurn => Point::new(size.width - 1 - x, size.height - 1 - y),
        Symmetry::Diagonal => Point::new(y, x),
    }
}

fn is_connected_and_symmetric(arena: &Arena, symmetry: Symmetry) -> bool {
    let size = arena.size();
    let mut reached = vec![false; size.area() as usize];
    let mut next = vec![arena.start(Side::Blue)];
    while let Some(cell) = next.pop() {
        if !arena.is_wall(cell) && !std::mem::replace(&mut reached[size.index_of(cell)], true) {
            next.extend(Direction::ALL.map(|to| size.neighbour(cell, to).unwrap()));
        }
    }
    let is_valid = |(index, &reached): (usize, &bool)| {
        let cell = size.point_at(index);
        reached != arena.is_wall(cell)
            && reached != arena.is_wall(mirror_cell(size, symmetry, cell))
    };
    reached[size.index_of(arena.start(Side::Red))] && reached.iter().enumerate().all(is_valid)
}

#[track_caller]
fn check_plan(plan: Plan, seed: u64) {
    let arena = plan.generate(seed);
    let matches_plan =
        arena.size() == plan.size() && arena.walls().count() == plan.wall_count() as usize;
    assert!(
        matches_plan && is_connected_and_symmetric(&arena, plan.symmetry()),
        "{plan:?}, seed {seed}:\n{arena}"
    );
}

/// Returns the plan with `walls`, or with the nearest count that its error reports.
fn create_nearest_plan(size: Size, walls: u32, symmetry: Symmetry) -> Plan {
    match Plan::new(size, Some(walls), symmetry) {
        Err(Error::InvalidWallCount { nearest, .. }) => {
            Plan::new(size, Some(nearest), symmetry).unwrap()
        }
        plan => plan.unwrap(),
    }
}

#[test]
fn small_arenas_support_every_wall_count() {
    for (width, height) in (5..=12).flat_map(|width| (5..=12).map(move |height| (width, height))) {
        for &symmetry in &SYMMETRIES[..1 + usize::from(width == height)] {
            for walls in 0..(width - 2) * (height - 2) {
                let plan = create_nearest_plan(Size::new(width, height), walls, symmetry);
                (0..4).for_each(|seed| check_plan(plan, seed + u64::from(walls) * 4));
            }
        }
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::with_cases(1500) })]

    #[test]
    fn arenas_are_valid_at_any_size_and_density(width in 5..=64_u32, height in 5..=64_u32, percent in 0..=105_u32, is_diagonal: bool, seed: u64) {
        let size = Size::new(width, if is_diagonal { width } else { height });
        let walls = (size.width - 2) * (size.height - 2) * percent / 100;
        check_plan(create_nearest_plan(size, walls, SYMMETRIES[usize::from(is_diagonal)]), seed);
    }
}

#[test]
fn only_infeasible_wall_counts_are_rejected() {
    for (width, height) in [(5, 5), (6, 5), (6, 6), (7, 5), (7, 7)] {
        for &symmetry in &SYMMETRIES[..1 + usize::from(width == height)] {
            let size = Size::new(width, height);
            let cells = (0..size.area() as usize).map(|index| size.point_at(index));
            let is_interior = |cell: &Point| {
                (1..width - 1).contains(&cell.x) && (1..height - 1).contains(&cell.y)
            };
            let pair =
                |cell| size.index_of(cell).min(size.index_of(mirror_cell(size, symmetry, cell)));
            let pairs: Vec<_> =
                cells.filter(is_interior).map(pair).collect::<HashSet<_>>().into_iter().collect();
            let arenas = (0..1_u32 << pairs.len()).filter_map(|set| {
                Arena::new(size, |cell| {
                    set >> pairs.iter().position(|&other| other == pair(cell)).unwrap() & 1 == 1
                })
                .ok()
            });
            let possible: HashSet<_> = arenas
                .filter(|arena| is_connected_and_symmetric(arena, symmetry))
                .map(|arena| arena.walls().count() as u32)
                .collect();
            let allowed = (0..50).filter(|&walls| Plan::new(size, Some(walls), symmetry).is_ok());
            assert_eq!(allowed.collect::<HashSet<_>>(), possible, "{size} {symmetry:?}");
        }
    }
}

#[test]
fn errors_report_the_nearest_valid_value() {
    let get_error = |size: &str, walls, symmetry| {
        Plan::new(size.parse().unwrap(), Some(walls), symmetry).unwrap_err().to_string()
    };
    assert!(get_error("14x13", 21, Symmetry::HalfTurn).ends_with("is 20."));
    assert!(get_error("13x13", u32::MAX, Symmetry::Diagonal).ends_with("is 100."));
    assert!(get_error("14x13", 20, Symmetry::Diagonal).ends_with("is 13x13."));
    assert!(get_error("65x13", 20, Symmetry::HalfTurn).contains("5x5 to 64x64"));
}

#[test]
fn seeds_generate_distinct_arenas() {
    for plan in [Plan::STANDARD, Plan::LABYRINTH] {
        let arenas: Vec<_> = (0..500).map(|seed| plan.generate(seed)).collect();
        assert!(arenas.iter().map(Arena::to_string).collect::<HashSet<_>>().len() > 495);
    }
    let wall_cells: HashSet<_> = (0..200)
        .flat_map(|seed| Plan::STANDARD.generate(seed).walls().collect::<Vec<_>>())
        .collect();
    assert_eq!(wall_cells.len(), 12 * 11 - 2, "any cell but a start can be a wall");
}

#[test]
fn botzone_plans_cover_all_sizes() {
    let plans: Vec<_> = (0..200).map(Plan::botzone).collect();
    for (seed, &plan) in plans.iter().enumerate() {
        let (width, height) = (plan.size().width - 2, plan.size().height - 2);
        assert!(
            (10..=12).contains(&width) && (10..=16).contains(&height) && (width + height) % 2 == 1
        );
        assert_eq!(plan.wall_count(), 2 * (width * height / 20));
        check_plan(plan, seed as u64);
    }
    assert_eq!(plans.iter().map(|plan| plan.size()).collect::<HashSet<_>>().len(), 10);
}

#[test]
fn ids_and_arenas_are_stable() {
    let mut actual = String::new();
    for preset in ["standard", "labyrinth", "botzone"] {
        let mut settings =
            Settings::from_query(&SCHEMA, &format!("preset={preset}&seed=42")).unwrap();
        let (arena, id) = (generate_arena(&mut settings).unwrap(), settings.to_id());
        let mut settings = Settings::from_query(&SCHEMA, &id["duel?".len()..]).unwrap();
        assert_eq!(generate_arena(&mut settings).unwrap(), arena);
        actual += &format!("{id}\n{arena}");
    }
    assert_eq!(actual, include_str!("arenas.txt"));
}

#[test]
fn arena_text_round_trips_and_invalid_text_is_rejected() {
    let arena = Plan::STANDARD.generate(1);
    assert_eq!(arena.to_string().replace('\n', "\r\n").parse(), Ok(arena));
    let get_error = |text: &str| text.parse::<Arena>().unwrap_err();
    assert_eq!(get_error("#### #..# #.# ####"), Error::InvalidRow { row: 3 });
    assert_eq!(get_error("#### #..# #... ####"), Error::OpenBorder);
    assert_eq!(get_error("#### #.## #..# ####"), Error::BlockedStart);
    std::assert_matches!(get_error(""), Error::InvalidSize { .. });
}
