use quadrille_core::{Direction, Size, run_to_completion};
use quadrille_duel::{Duel, Growth, Level, Plan, Side, Symmetry};

use crate::support::{create_empty_arena, play_moves};

/// Counts each search step as one millisecond, so that the result is deterministic.
fn select_move(level: Level, duel: &Duel, side: Side, steps: u64, seed: u64) -> Direction {
    let mut clock = 0..;
    run_to_completion(&mut level.think(duel, side, steps, seed), || clock.next().unwrap())
}

/// Returns the points, out of four, that `level` scores against `opponent` on one arena.
fn play_both_sides(level: Level, opponent: Level, plan: Plan, seed: u64) -> u32 {
    let points = Side::BOTH.map(|own_side| {
        let mut duel = Duel::new(plan.generate(seed), Growth::USUAL);
        while !duel.is_over() {
            duel.play(Side::BOTH.map(|side| {
                let to = select_move(
                    if side == own_side { level } else { opponent },
                    &duel,
                    side,
                    2,
                    seed,
                );
                let safe: Vec<_> = duel.safe_moves(side).collect();
                assert!(
                    safe.is_empty() || safe.contains(&to),
                    "{to:?} is fatal, but {safe:?} are safe"
                );
                Some(to)
            }));
        }
        u32::from(duel.score().unwrap()[own_side])
    });
    points.iter().sum()
}

#[test]
fn each_level_beats_the_previous_level() {
    for pair in Level::ALL[..4].windows(2) {
        let points: u32 =
            (0..15).map(|seed| play_both_sides(pair[1], pair[0], Plan::STANDARD, seed)).sum();
        assert!(points > 36, "{pair:?}: {points} of 60");
    }
}

#[test]
fn hard_beats_beginner_in_every_bit_layout() {
    // The largest size of each bit layout, and the smallest size of the next.
    for (width, height) in [(14, 19), (15, 19), (14, 20), (24, 27), (25, 9), (64, 64), (7, 64)] {
        let plan = Plan::new(Size::new(width, height), None, Symmetry::HalfTurn).unwrap();
        assert_eq!(play_both_sides(Level::Hard, Level::Beginner, plan, 1), 4, "{width}x{height}");
    }
}

#[test]
fn champion_avoids_a_dead_end_and_traps_the_opponent() {
    let arena = "######### #.......# #.......# #.#####.# #.....#.# #########".parse().unwrap();
    let duel = play_moves(arena, 10, "", "");
    assert!(
        (0..8)
            .all(|seed| select_move(Level::Champion, &duel, Side::Blue, 5, seed) == Direction::Up)
    );

    // Red is in a corridor whose only exit blue reaches first by moving up.
    let arena = "######### #.......# #..###### #.......# #########".parse().unwrap();
    let duel = play_moves(arena, 10, "R", "L");
    assert_eq!(select_move(Level::Champion, &duel, Side::Blue, 5, 0), Direction::Up);
}

#[test]
fn champion_stops_at_its_time_limit() {
    let duel = Duel::new(create_empty_arena(14, 13), Growth::USUAL);
    let (mut job, mut clock) = (Level::Champion.think(&duel, Side::Red, 25, 1), 0..);
    run_to_completion(&mut job, || clock.next().unwrap());
    assert_eq!(clock.next(), Some(25));
}
