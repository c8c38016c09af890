use quadrille_core::{Size, run_to_completion};
use quadrille_slide::{Board, Error, Goal, Scramble, Solver, deal, solve};

use crate::{compute_distances, list_sizes, parse_board, solve_and_verify};

#[test]
fn solve_matches_breadth_first_search_for_every_3x3() {
    let distances = compute_distances(Size::square(3), usize::MAX);
    assert_eq!(distances.len(), 181_440);
    for (board, distance) in distances {
        let solution = solve_and_verify(&board, 0);
        assert_eq!((solution.moves.0.len(), solution.optimal), (distance, true), "{board}");
    }
}

#[test]
fn solve_matches_breadth_first_search_for_small_sizes() {
    for size in list_sizes().filter(|size| size.area() <= 16) {
        let depth = if size.area() <= 8 { usize::MAX } else { 12 };
        for (board, distance) in compute_distances(size, depth).into_iter().take(500) {
            assert_eq!(solve_and_verify(&board, 0).moves.0.len(), distance, "{board}");
        }
    }
}

#[test]
fn transposed_board_has_same_distance() {
    for size in [Size::new(2, 7), Size::new(3, 4), Size::new(3, 5)] {
        let tall = deal(size, Scramble::Uniform, 1).unwrap();
        let (width, height) = (size.width, size.height);
        let transpose = |index: u32| index % width * height + index / width;
        let mut tiles = vec![0; tall.tiles().len()];
        for (square, &tile) in (0..).zip(tall.tiles()).filter(|(_, tile)| **tile != 0) {
            tiles[transpose(square) as usize] = transpose(u32::from(tile) - 1) + 1;
        }
        let wide = Board::new(Size::new(height, width), &tiles).unwrap();
        assert_eq!(
            solve_and_verify(&tall, 0).moves.0.len(),
            solve_and_verify(&wide, 0).moves.0.len()
        );
    }
}

#[test]
fn solution_is_independent_of_cached_databases() {
    let deal = |seed| deal(Size::new(4, 3), Scramble::Uniform, seed).unwrap();
    let solve_all = || (0..300).map(|seed| solve_and_verify(&deal(seed), 0)).collect::<Vec<_>>();
    assert_eq!(solve_all(), solve_all());
}

#[test]
fn solve_handles_large_sizes_with_zero_time_limit() {
    for size in list_sizes().filter(|size| size.area() > 16) {
        let board = deal(size, Scramble::Uniform, size.area()).unwrap();
        let solution = solve_and_verify(&board, 0);
        assert_eq!(solution.optimal, solution.moves.0.len() == board.manhattan_distance() as usize);
    }
}

#[test]
fn nearly_solved_large_board_is_proved_optimal() {
    let start = Board::solved(Size::square(10)).unwrap();
    let solution = solve_and_verify(&start.after(&"D9R9U2L".parse().unwrap()).unwrap(), 0);
    assert_eq!((solution.moves.to_string(), solution.optimal), ("RD2L9U9".into(), true));
    assert!(solve_and_verify(&start, 0).moves.0.is_empty());
}

#[test]
fn longer_time_limit_gives_shorter_solution() {
    let board = deal(Size::square(6), Scramble::Uniform, 3).unwrap();
    let length = |time| {
        let (mut solver, mut steps) = (Solver::new(&board, Goal::BlankLast, time).unwrap(), 0..);
        run_to_completion(&mut solver, || steps.next().unwrap()).moves.0.len()
    };
    assert!(length(100) < length(0));
}

#[test]
fn hard_deadline_returns_suboptimal_solution() {
    let board = deal(Size::square(4), Scramble::Reversed, 0).unwrap();
    let mut solver = Solver::new(&board, Goal::BlankLast, 0).unwrap().with_hard_deadline();
    let solution = run_to_completion(&mut solver, || 0);
    assert!(!solution.optimal && board.after(&solution.moves).unwrap().is_solved());
}

#[test]
fn solvability_depends_on_goal() {
    let unsolvable = Err(Error::Unsolvable { first: 14, second: 15 });
    let loyd = parse_board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
    assert_eq!(solve(&loyd, Goal::BlankLast, 0), unsolvable);
    let blank_first = parse_board("1 0 2 3/4 5 6 7/8 9 10 11/12 13 14 15");
    assert_eq!(solve(&blank_first, Goal::BlankLast, 0), unsolvable);
    assert_eq!(solve(&blank_first, Goal::BlankFirst, 0).unwrap().moves.to_string(), "R");
}
