use quadrille_blocks::{Ending, Mode, Round};
use quadrille_core::game::Rules;

use crate::scripted_round::{ScriptedRound, repeat_row, start_round};

fn start_classic(board: &str, queue: &str) -> ScriptedRound {
    start_round(Mode::Classic, board, queue)
}

/// Formats the 4x4 spawn box at x=4, without its trailing empty rows.
fn format_piece(round: &ScriptedRound) -> String {
    let cells = round.active_piece().unwrap().cells();
    let row = |y| (4..8).map(|x| if cells.contains(&(x, y)) { '#' } else { '.' }).collect();
    (12..16).rev().map(row).collect::<Vec<String>>().join("/").replace("/....", "")
}

#[test]
fn pieces_spawn_and_cycle_through_orientations() {
    for (piece, patterns) in [
        ("I", "#### .#../.#../.#../.#.."),
        ("O", ".##./.##."),
        ("S", ".##./##.. .#../.##./..#."),
        ("Z", "##../.##. ..#./.##./.#.."),
        ("L", "###./#... ##../.#../.#.. ..#./###. #.../#.../##.."),
        ("J", "###./..#. .#../.#../##.. #.../###. ##../#.../#..."),
        ("T", "###./.#.. .#../##../.#.. .#../###. .#../.##./.#.."),
    ] {
        let mut round = start_classic("-", piece);
        for pattern in patterns.split(' ').cycle().take(9) {
            assert_eq!(format_piece(&round), pattern, "{piece}");
            round.run("cw");
        }
    }
}

#[test]
fn rotation_kicks_horizontally_and_left_first() {
    assert_eq!(start_classic("-", "I").run("cw +left 500 -left cw").piece_origin().0, 0);
    assert_eq!(start_classic("-", "I").run("cw +right 500 -right cw").piece_origin().0, 6);
    assert_eq!(start_classic(&repeat_row(".....#....", 15), "I").run("cw").piece_origin(), (4, 12));
}

#[test]
fn hold_previews_and_other_rotations_are_unavailable() {
    let mut round = start_classic("-", "T");
    let before = round.compute_fingerprint();
    assert_eq!(round.run("hold ccw half").compute_fingerprint(), before);
    assert_eq!(round.previews().count(), 0);
}

#[test]
fn piece_locks_when_gravity_or_down_is_blocked() {
    let mut round = start_classic("-", "OO");
    assert_eq!(round.run("14999").piece_count(), 0);
    assert_eq!(round.run("1").piece_count(), 1);
    assert_eq!(round.run("floor").piece_count(), 1);
    assert_eq!(round.run("+down").piece_count(), 2);
    assert_eq!(
        round.run("900").piece_origin().1,
        14,
        "Down must be pressed again for the next piece"
    );
}

#[test]
fn down_restarts_the_gravity_timer() {
    let mut round = start_classic("-", "O");
    assert_eq!(round.run("900 +down 80 -down 919").piece_origin().1, 13);
    assert_eq!(round.run("1").piece_origin().1, 12);
}

#[test]
fn clears_score_at_the_previous_level() {
    let mut round = start_classic(&repeat_row("#####.####", 9), "III");
    round.run("cw drop");
    assert_eq!((round.score(), round.level()), (1005, 1));
    round.run("cw drop");
    assert_eq!((round.score(), round.level()), (2010, 2));
    assert_eq!(round.run("cw drop").score(), 2014);
}

#[test]
fn levels_and_gravity_match_the_table() {
    let levels =
        [5, 6, 40, 41, 60, 61, 200, 201, 220, 221].map(|lines| Mode::Classic.level_after(lines));
    assert_eq!(levels, [1, 2, 2, 3, 3, 4, 10, 11, 11, 12]);
    let times: Vec<_> =
        (1..=11).map(|level| Mode::Classic.gravity_interval(level) / 1000).collect();
    assert_eq!(times, [1000, 850, 700, 600, 500, 400, 300, 250, 221, 190, 190]);
}

#[test]
fn repeated_piece_is_resampled_once() {
    let repeats = (0..7000).filter(|&seed| {
        let mut round = ScriptedRound::new(Round::new(Mode::Classic, seed));
        let first = round.active_piece().unwrap().piece;
        round.run("drop").active_piece().unwrap().piece == first
    });
    assert!((100..190).contains(&repeats.count()), "expected a probability of 1/49");
}

#[test]
fn clearing_the_top_row_preserves_game_and_score() {
    let mut round = start_classic(&format!("####....##/{}", repeat_row("#########.", 15)), "IIO");
    round.run("drop");
    assert_eq!((round.line_count(), round.score(), round.ending()), (1, 2, None));
}

#[test]
fn game_ends_when_spawn_collides() {
    let mut round = start_classic("-", "OOOOOOOOO");
    assert_eq!(round.run(&"drop ".repeat(7)).ending(), None);
    assert_eq!(round.run("drop").ending(), Some(Ending::ToppedOut));
    let scores = round.compute_outcome(0).unwrap().scores;
    assert_eq!(scores.iter().map(|score| score.value.value()).collect::<Vec<_>>(), [8, 0]);
}

#[test]
fn exceeding_the_gravity_table_preserves_the_score() {
    let mut round = start_classic("-", "");
    round.run_bot(225);
    let score = round.score();
    assert_eq!(round.level(), 12);
    assert!(round.run("600000").compute_outcome(0).unwrap().scores[0].value.value() > score);
}
