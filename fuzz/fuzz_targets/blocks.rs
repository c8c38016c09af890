//! Boards, queues and `save.txt`, and the generator and the game on any board that is read.
#![no_main]

use quadrille_blocks::{Action, BlocksGame, Board, Mode, Piece, Round, parse_queue, placements};
use quadrille_core::game::{GameUi, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    _ = BlocksGame::SCORE_IMPORTER.map(|import| import(text));
    _ = parse_queue(text);
    let (rows, keys) = text.split_once('|').unwrap_or((text, ""));
    let Ok(board) = rows.parse::<Board>() else { return };
    assert_eq!(board.to_string().parse(), Ok(board));
    for piece in Piece::ALL {
        for position in placements(&board, piece) {
            assert!(board.fits(position) && board.find_landing_position(position) == position);
        }
    }
    for mode in [Mode::Classic, Mode::Sprint] {
        let (mut round, mut time) = (Round::with_board(mode, 0, board, &[]), 0);
        for key in keys.bytes() {
            time += u64::from(key / 14) * 50;
            round.advance_to(time, &mut Vec::new());
            round.apply_action(Action::try_from(u32::from(key % 14)).unwrap(), &mut Vec::new());
        }
    }
});
