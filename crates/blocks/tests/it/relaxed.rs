//! The small well and the line goal.

use quadrille_blocks::{Ending, Mode, Piece, Round, SCHEMA, Well};
use quadrille_core::Settings;
use quadrille_core::game::Rules;

use crate::scripted_round::ScriptedRound;

fn start_query(query: &str) -> ScriptedRound {
    let settings = Settings::from_query(&SCHEMA, query).unwrap();
    ScriptedRound::new(Round::from_puzzle(&settings, "1").unwrap())
}

fn start_small_well(queue: &[Piece]) -> ScriptedRound {
    ScriptedRound::new(Round::with_well(Mode::Relaxed, 1, Well::SMALL, Default::default(), queue))
}

#[test]
fn small_well_clears_a_row_of_eight_cells() {
    let mut round = start_small_well(&[Piece::I; 3]);
    assert_eq!(round.run("+left 500").piece_origin(), (1, 13));
    assert_eq!(round.run("drop +right 500").piece_origin(), (5, 13));
    let result = round.run("drop").lock_results().last().unwrap();
    assert_eq!((result.line_count, result.is_perfect_clear), (1, true));
}

#[test]
fn small_well_is_fourteen_rows_tall() {
    let mut round = start_small_well(&[Piece::O; 9]);
    assert_eq!(round.run(&"drop ".repeat(7)).ending(), None);
    assert_eq!(round.run("drop").ending(), Some(Ending::ToppedOut));
}

#[test]
fn bot_survives_the_easy_preset_within_its_walls() {
    let mut round = start_query("preset=easy");
    round.run_bot(60);
    assert_eq!((round.well(), round.ending()), (Well::SMALL, None));
    assert_eq!(round.run("+left 900").piece_origin().0, 1);
}

#[test]
fn reaching_the_goal_is_a_final_win_without_a_score() {
    let mut round = start_query("mode=relaxed&goal=3");
    round.run_bot(99);
    assert!((3..7).contains(&round.line_count()));
    let outcome = round.compute_outcome(0).unwrap();
    assert!(outcome.winner.is_some() && outcome.scores.is_empty());
    assert_eq!(round.get_undo_point(), None);
}
