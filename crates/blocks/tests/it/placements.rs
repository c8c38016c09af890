use std::collections::{BTreeSet, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quadrille_blocks::{
    Action, Board, Error, Key, Mode, Piece, Rotation, Round, parse_queue, perft, placements,
};
use quadrille_core::game::Rules;

use crate::scripted_round::repeat_row;

pub fn count_sequences(board: &str, queue: &str) -> u64 {
    perft(&board.parse().unwrap(), &parse_queue(queue).unwrap()).unwrap()
}

#[test]
fn perft_matches_known_counts_on_the_empty_board() {
    let counts = ["I", "IO", "IOL", "IOLJ", "IOLJS"].map(|queue| count_sequences("-", queue));
    assert_eq!(counts, [17, 153, 5266, 188_374, 3_497_187]);
}

#[test]
fn blocked_spawn_has_no_placements() {
    assert_eq!(count_sequences(&repeat_row("....#.....", 20), "TI"), 0);
}

#[test]
fn perft_rejects_invalid_queue_lengths() {
    for count in [0, 11] {
        let result = perft(&Board::default(), &vec![Piece::O; count]);
        assert_eq!(result, Err(Error::InvalidQueueLength { count, max: 10 }));
    }
}

/// Finds the placements of `piece` by applying every action to a [`Round`].
fn search_with_engine(board: Board, piece: Piece) -> BTreeSet<[(i8, i8); 4]> {
    let actions = Key::ALL.map(Action::Step).into_iter();
    let actions = actions.chain([Rotation::Clockwise, Rotation::Anticlockwise].map(Action::Rotate));
    let mut stack = vec![Round::with_board(Mode::Relaxed, 0, board, &[piece])];
    let (mut visited, mut cell_sets) = (HashSet::new(), BTreeSet::new());
    while let Some(round) = stack.pop() {
        let position = round.active_piece().unwrap();
        if board.find_landing_position(position) == position {
            cell_sets.insert(position.cells());
        }
        for action in actions.clone() {
            let mut next = round.clone();
            next.apply_action(action, &mut Vec::new());
            if visited.insert(next.active_piece()) {
                stack.push(next);
            }
        }
    }
    cell_sets
}

/// Stacks of any height and density, with no full row and with free spawn cells.
fn board_strategy() -> impl Strategy<Value = Board> {
    (0..26usize, 0.1..0.6f64)
        .prop_flat_map(|(height, density)| {
            prop::collection::vec(
                (prop::array::uniform10(prop::bool::weighted(density)), 0..10),
                height,
            )
        })
        .prop_map(|rows| {
            let lines = rows.iter().enumerate().rev().map(|(y, (cells, gap))| {
                let is_kept_free = |x| x == *gap || y >= 19 && (3..7).contains(&x);
                let cell = |x| if cells[x as usize] && !is_kept_free(x) { '#' } else { '.' };
                (0..10).map(cell).collect::<String>() + "/"
            });
            lines.collect::<String>().parse().unwrap()
        })
}

fn piece_strategy() -> impl Strategy<Value = Piece> {
    prop::sample::select(&Piece::ALL)
}

fn count_recursively(board: Board, queue: &[Piece]) -> u64 {
    let Some((&piece, rest)) = queue.split_first() else { return 1 };
    let count_child = |position| {
        let mut board = board;
        board.place(position);
        count_recursively(board, rest)
    };
    placements(&board, piece).into_iter().map(count_child).sum()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 250, rng_seed: RngSeed::Fixed(1), ..Default::default() })]

    #[test]
    fn generator_matches_the_engine(board in board_strategy(), piece in piece_strategy()) {
        let mut found: Vec<_> = placements(&board, piece).iter().map(|position| position.cells()).collect();
        found.sort();
        prop_assert_eq!(found, Vec::from_iter(search_with_engine(board, piece)), "{}", board);
    }

    #[test]
    fn batched_perft_matches_recursive_count(board in board_strategy(), queue in prop::array::uniform3(piece_strategy())) {
        prop_assert_eq!(perft(&board, &queue), Ok(count_recursively(board, &queue)), "{}", board);
    }
}
