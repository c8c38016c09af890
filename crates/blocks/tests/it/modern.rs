use quadrille_blocks::{Board, Ending, Mode, Piece, Position, Rotation, Round, RuleSet, Spin};
use quadrille_core::game::{MetricValue, Rules};

use crate::scripted_round::{MARATHON, ScriptedRound, repeat_row, start_marathon, start_round};

fn list_points(round: &ScriptedRound) -> Vec<u64> {
    round.lock_results().map(|result| result.points).collect()
}

#[test]
fn pieces_spawn_centred_and_drop_one_row_if_free() {
    for (piece, x) in [("I", 3), ("O", 4), ("T", 3), ("S", 3), ("Z", 3), ("J", 3), ("L", 3)] {
        assert_eq!(start_marathon("-", piece).piece_origin(), (x, 19));
        assert_eq!(start_marathon(&repeat_row("....#.....", 20), piece).piece_origin(), (x, 20));
    }
}

#[test]
fn rotation_uses_the_last_srs_kick() {
    let transitions = [(0, 1), (1, 0), (1, 2), (2, 1), (2, 3), (3, 2), (3, 0), (0, 3)];
    let last_kicks = [
        (Piece::J, [(-1, -2), (1, 2), (1, 2), (-1, -2), (1, -2), (-1, 2), (-1, 2), (1, -2)]),
        (Piece::I, [(1, 2), (-1, -2), (2, -1), (-2, 1), (-1, -2), (1, 2), (-2, 1), (2, -1)]),
    ];
    for (piece, kicks) in last_kicks {
        for ((orientation, next), (dx, dy)) in transitions.into_iter().zip(kicks) {
            let from = Position { piece, rule_set: RuleSet::Modern, orientation, x: 3, y: 3 };
            let to = Position { orientation: next, ..from }.shifted(dx, dy);
            let cell = |x, y| if to.cells().contains(&(x, y)) { '.' } else { '#' };
            let row = |y| (0..10).map(|x| cell(x, y)).collect::<String>() + "/";
            let board: Board = (0..12).rev().map(row).collect::<String>().parse().unwrap();
            let rotation = if next == (orientation + 1) % 4 {
                Rotation::Clockwise
            } else {
                Rotation::Anticlockwise
            };
            assert_eq!(board.try_rotate(from, rotation), Some((to, 4)));
        }
    }
}

#[test]
fn half_turn_on_the_floor_kicks_up() {
    let board = start_marathon("-", "T").run("floor half drop").board().to_string();
    assert_eq!(board, "...###..../....#.....");
}

#[test]
fn each_bag_has_seven_pieces_with_five_previews() {
    let mut round = start_marathon("-", "");
    let mut pieces = Vec::new();
    for _ in 0..14 {
        let previews: Vec<_> = round.previews().collect();
        pieces.push(round.active_piece().unwrap().piece);
        round.run(["+left 400 -left drop", "+right 400 -right drop", "drop"][pieces.len() % 3]);
        assert_eq!((previews.len(), previews[0]), (5, round.active_piece().unwrap().piece));
    }
    assert!(pieces.chunks(7).all(|bag| Piece::ALL.iter().all(|piece| bag.contains(piece))));
}

#[test]
fn hold_works_once_per_piece_and_respawns() {
    let mut round = start_marathon("-", "TIO");
    round.run("cw left down hold hold");
    assert_eq!(round.held_piece(), Some(Piece::T));
    let falling = round.run("drop hold").active_piece().unwrap();
    assert_eq!(falling, Position::spawn(Piece::T, RuleSet::Modern).shifted(0, -1));
    assert_eq!(round.held_piece(), Some(Piece::O));
}

#[test]
fn drop_points_are_independent_of_level() {
    let mut round = start_round(Mode::Marathon { level: 3, endless: false }, "-", "O");
    assert_eq!(round.run("+down 66 -down").score(), 3);
    assert_eq!(round.run("drop").score(), 3 + 2 * 16);
}

#[test]
fn plain_clear_points_scale_with_level() {
    for (lines, score) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let board = format!("#........./{}", repeat_row("#####.####", lines));
        let mut round = start_round(Mode::Marathon { level: 2, endless: false }, &board, "I");
        assert_eq!(list_points(round.run("cw drop")), [2 * score]);
    }
}

#[test]
fn back_to_back_survives_a_lock_without_a_clear() {
    let mut round = start_marathon(&repeat_row("#####.####", 13), "IIOII");
    round.run("cw drop cw drop left left left drop cw drop cw drop");
    assert_eq!(list_points(&round), [800, 1200 + 50, 0, 1200, 2 * (100 + 50)]);
}

#[test]
fn plain_clear_breaks_back_to_back() {
    let board = format!("###....###/{}", repeat_row("#####.####", 9));
    let mut round = start_marathon(&board, "III");
    assert_eq!(list_points(round.run("cw drop drop cw drop")), [800, 100 + 50, 800 + 100]);
}

#[test]
fn perfect_clears_add_a_bonus() {
    assert_eq!(list_points(start_marathon("###....###", "I").run("drop")), [100 + 800]);
    assert_eq!(
        list_points(start_marathon(&repeat_row("####..####", 2), "O").run("drop")),
        [300 + 1200]
    );
    assert_eq!(
        list_points(start_marathon(&repeat_row("#####.####", 4), "I").run("cw drop")),
        [800 + 2000]
    );
    let mut twice = start_marathon(&repeat_row("#####.####", 8), "II");
    assert_eq!(list_points(twice.run("cw drop cw drop")), [800, 1200 + 3200 + 50]);
}

#[test]
fn t_spins_are_classified() {
    let classify = |board, script| {
        let result = start_marathon(board, "T").run(script).lock_results().next().unwrap();
        (result.spin, result.line_count, result.points)
    };
    let double = "####....../###...####/####.#####";
    assert_eq!(classify(double, "cw floor cw drop"), (Spin::Full, 2, 1200));
    assert_eq!(classify(double, "cw floor drop"), (Spin::None, 1, 100));
    assert_eq!(
        classify("####....../###...###./####.####.", "cw floor cw drop"),
        (Spin::Full, 0, 400)
    );
    assert_eq!(classify(".#########", "left left left floor cw drop"), (Spin::Mini, 1, 200));
    assert_eq!(classify(".########.", "left left left floor cw drop"), (Spin::Mini, 0, 100));
    let triple = "##......../#........./#.########/#..#######/#.########";
    assert_eq!(classify(triple, "floor left left cw drop"), (Spin::Full, 3, 1600));
    // Only one front corner is filled, but the last kick makes it full.
    let by_kick = "##......../#........./#.########/#..#######/#..#######";
    assert_eq!(classify(by_kick, "floor left left cw drop"), (Spin::Full, 2, 1200));
}

#[test]
fn gravity_matches_its_formula_up_to_the_cap() {
    for level in 1..=40 {
        let before = f64::from(level - 1);
        let exact = ((0.8 - 0.007 * before).powf(before) * 1e6).max(1e6 / 60.0 / 20.0);
        assert_eq!(MARATHON.gravity_interval(level), exact.round() as u64);
    }
    let mut round = start_round(Mode::Marathon { level: 15, endless: false }, "-", "O");
    assert_eq!(round.run("100").piece_origin().1, 19 - 14);
}

#[test]
fn locking_above_the_visible_rows_ends_the_game() {
    let mut round = start_marathon(&repeat_row("##........", 19), "O");
    assert_eq!(round.run("left left left left drop").ending(), None);
    let mut round = start_marathon(&repeat_row("#####.....", 20), "O");
    assert_eq!(round.run("left left left left drop").ending(), Some(Ending::ToppedOut));
    assert_eq!(
        start_marathon(&repeat_row("....#.....", 21), "T").ending(),
        Some(Ending::ToppedOut)
    );
}

#[test]
fn each_mode_ends_at_its_goal() {
    let mut sprint = start_round(Mode::Sprint, "-", "");
    sprint.run("1234").run_bot(999);
    let outcome = sprint.run("5000").compute_outcome(6234).unwrap();
    assert!(outcome.winner.is_some());
    assert_eq!(outcome.scores[0].value, MetricValue::Time(1234));

    let mut marathon = start_marathon("-", "");
    marathon.run_bot(999);
    assert!((150..154).contains(&marathon.line_count()));
    assert_eq!((marathon.ending(), marathon.level()), (Some(Ending::Goal), 15));

    let mut ultra = start_round(Mode::Ultra, "-", "");
    ultra.run("60000").run_bot(5);
    assert_eq!(ultra.run("59999").ending(), None);
    assert_eq!(ultra.run("1").ending(), Some(Ending::TimeUp));
}

#[test]
fn lost_sprint_has_no_score() {
    let mut round = Round::new(Mode::Sprint, 1);
    round.advance_to(u64::MAX, &mut Vec::new());
    assert_eq!(round.compute_outcome(0).unwrap().scores, []);
}

#[test]
fn endless_exceeds_the_gravity_table_and_relaxed_stays_at_level_one() {
    let mut endless = start_round(Mode::Marathon { level: 1, endless: true }, "-", "");
    endless.run_bot(210);
    assert_eq!(endless.level(), 22);
    assert_eq!(endless.run("600000").ending(), Some(Ending::ToppedOut));
    assert_eq!(Mode::Relaxed.level_after(500), 1);
}
