//! Key repeat, lock delay and action ordering.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille_blocks::{Action, Handling, Key, Mode, Round};
use quadrille_core::game::ActionStatus::{ContinuedUndoStep, Rejected, StartedUndoStep};
use quadrille_core::game::Rules;

use crate::scripted_round::{MARATHON, repeat_row, start_marathon, start_round};

#[test]
fn key_repeats_after_das_and_then_every_arr() {
    let mut round = start_marathon("-", "O");
    for (script, x) in [("+left", 3), ("166", 3), ("1", 2), ("32", 2), ("1", 1), ("-left 500", 1)] {
        assert_eq!(round.run(script).piece_origin().0, x, "after {script}");
    }
}

#[test]
fn zero_intervals_move_instantly() {
    let mut round = start_marathon("-", "OO");
    round.submit_action(Action::SetHandling(Handling { das: 80, arr: 0, soft_drop: 0 }));
    assert_eq!(round.run("+right 79").piece_origin(), (5, 19));
    assert_eq!(round.run("1").piece_origin(), (8, 19));
    assert_eq!(round.run("+down").piece_origin(), (8, 0));
    assert_eq!(round.piece_count(), 0, "a soft drop does not lock");
    assert_eq!(
        round.run("-down drop").piece_origin(),
        (8, 19),
        "the DAS charge applies to the next piece"
    );
}

#[test]
fn instant_shift_with_instant_soft_drop_enters_a_gap() {
    let mut round = start_marathon(&repeat_row("#..#######", 2), "O");
    round.submit_action(Action::SetHandling(Handling { das: 0, arr: 0, soft_drop: 0 }));
    assert_eq!(round.run("+down +left").piece_origin(), (1, 0));
}

#[test]
fn tapping_the_opposite_key_preserves_the_das_charge() {
    let mut round = start_marathon("-", "O");
    assert_eq!(round.run("+left 400 +right 100").piece_origin().0, 1);
    assert_eq!(round.run("-right 32").piece_origin().0, 1);
    assert_eq!(round.run("1").piece_origin().0, 0);
}

#[test]
fn simultaneous_actions_apply_in_order() {
    for mode in [Mode::Classic, MARATHON] {
        let wall = repeat_row("..#.......", 12);
        let mut round = start_round(mode, &wall, "OO");
        round.run(&"down ".repeat(10)).run("left left left left");
        let (x, y) = round.piece_origin();
        assert_eq!(x, 3, "two Lefts must not cross a wall");
        assert_eq!(round.run("+left +down").piece_origin(), (3, y - 1));
        assert_eq!(round.piece_count(), 0, "Down with a blocked Left must not lock");

        let expected = *start_round(mode, "-", "TT").run("drop").board();
        assert_eq!(*start_round(mode, "-", "TT").run("drop left").board(), expected);
        assert_eq!(*start_round(mode, "-", "TT").run("drop cw").board(), expected);
    }
}

#[test]
fn hard_drop_after_automatic_lock_is_debounced() {
    let mut round = start_marathon("-", "OO");
    assert_eq!(round.run("floor 500").piece_count(), 1);
    assert_eq!(round.run("119 drop").piece_count(), 1);
    assert_eq!(round.run("1 drop drop").piece_count(), 3);
    let mut classic = start_round(Mode::Classic, "-", "OO");
    assert_eq!(classic.run("floor 1050 drop").piece_count(), 1);
}

#[test]
fn lock_delay_resets_fifteen_times() {
    let mut round = start_marathon("-", "O");
    assert_eq!(round.run("floor 499").piece_count(), 0);
    round.run(&"left 499 right 499 ".repeat(7)).run("left 499 right");
    assert_eq!(round.piece_count(), 0);
    assert_eq!(round.run("1").piece_count(), 1);
}

#[test]
fn new_lowest_row_restores_the_lock_resets() {
    let mut round = start_marathon("######....", "O");
    round.run("floor").run(&"left 400 right 400 ".repeat(7)).run("right right down");
    assert_eq!(round.run(&"right 400 left 400 ".repeat(7)).piece_count(), 0);
}

#[test]
fn rotating_or_shifting_over_a_gap_cannot_stall() {
    let scripts =
        ["cw 90", "cw ccw 90", "half 90", "left 5 left 400 right 5 right 400", "cw left 300"];
    for piece in ["I", "O", "T", "S", "L"] {
        for board in ["-", "##...#####", &repeat_row("###.......", 6)] {
            for script in scripts {
                let mut round = start_marathon(board, piece);
                round.run("floor");
                while round.piece_count() == 0 {
                    assert!(round.run(script).time < 40_000, "{piece} on {board} by {script}");
                }
            }
        }
    }
}

#[test]
fn relaxed_piece_is_one_undo_step_with_no_pressed_key() {
    let mut round = Round::new(Mode::Relaxed, 1);
    let actions =
        [Action::Press(Key::Left), Action::HardDrop, Action::Release(Key::Left), Action::HardDrop];
    let statuses = actions.map(|action| round.apply_action(action, &mut Vec::new()));
    assert_eq!(statuses, [StartedUndoStep, ContinuedUndoStep, Rejected, StartedUndoStep]);
    assert!(round.allows_undo() && !Round::new(Mode::Sprint, 1).allows_undo());
}

fn action_strategy() -> impl Strategy<Value = Action> {
    let time = || prop_oneof![Just(0), 0..200u16];
    prop_oneof![
        12 => (0..14u32).prop_map(|code| Action::try_from(code).unwrap()),
        1 => (time(), time(), time())
            .prop_map(|(das, arr, soft_drop)| Action::SetHandling(Handling { das, arr, soft_drop })),
    ]
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 60, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn result_is_independent_of_frame_rate(
        mode in prop::sample::select(&[
            Mode::Classic, MARATHON, Mode::Marathon { level: 25, endless: true }, Mode::Ultra, Mode::Relaxed,
        ]),
        seed: u64,
        script in prop::collection::vec((prop_oneof![Just(0), 0..400u64], action_strategy()), 0..150),
    ) {
        let play = |frame_time: u64| {
            let (mut round, mut events, mut time) = (Round::new(mode, seed), Vec::new(), 0);
            for &(delay, action) in &script {
                for now in (time..time + delay).filter(|now| now % frame_time == 0) {
                    round.advance_to(now, &mut events);
                }
                time += delay;
                round.advance_to(time, &mut events);
                let before = round.compute_fingerprint();
                if round.apply_action(action, &mut events) == Rejected {
                    assert_eq!(round.compute_fingerprint(), before);
                }
                assert!(round.active_piece().is_none_or(|position| round.board().fits(position)));
            }
            for (row, y) in round.rows().iter().zip(0..) {
                assert!((0..10).all(|x| row[x as usize].is_some() == round.board().is_filled(x, y)));
            }
            (round.compute_fingerprint(), events)
        };
        let expected = play(u64::MAX);
        for frame_time in [33, 17, 4] {
            prop_assert_eq!(&play(frame_time), &expected);
        }
    }
}
