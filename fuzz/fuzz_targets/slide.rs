//! Lists of sliding-puzzle boards, and solutions.
#![no_main]

use quadrille_slide::{Board, Moves, parse_boards};

libfuzzer_sys::fuzz_target!(|text: &str| {
    for (_, board) in parse_boards(text, None).unwrap_or_default() {
        assert_eq!(board.to_string().parse::<Board>(), Ok(board));
    }
    if let Ok(moves) = text.parse::<Moves>() {
        assert_eq!(moves.to_string().parse::<Moves>(), Ok(moves));
    }
});
