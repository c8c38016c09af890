//! Published boards, from the directory that `QUADRILLE_CASES` names.

use quadrille_slide::{Board, Goal, Solution, solve};

/// Returns the solution of each board in the table `name`, with its published optimal length.
fn solve_table(name: &str) -> Vec<(Solution, usize)> {
    let directory = std::env::var("QUADRILLE_CASES").expect("QUADRILLE_CASES must be set");
    let table = std::fs::read_to_string(format!("{directory}/slide/{name}.tsv")).unwrap();
    assert!(!table.is_empty(), "{name} has no rows");
    let solve_row = |row: &str| {
        let fields: Vec<_> = row.split('\t').collect();
        let board: Board = fields[1].parse().unwrap();
        let solution = solve(&board, Goal::BlankFirst, 0).unwrap();
        assert!(board.after(&solution.moves).unwrap().tiles().is_sorted(), "{row}");
        (solution, fields[2].parse().unwrap())
    };
    table.lines().map(solve_row).collect()
}

fn check_optimal_lengths(name: &str) {
    for (solution, expected) in solve_table(name) {
        assert_eq!((solution.moves.0.len(), solution.optimal), (expected, true));
    }
}

#[test]
#[ignore = "requires QUADRILLE_CASES"]
fn solve_returns_optimal_lengths_for_korf100() {
    check_optimal_lengths("korf100");
}

#[test]
#[ignore = "requires QUADRILLE_CASES, and takes 20 seconds in a release build"]
fn slow_solve_returns_80_moves_for_hardest_boards() {
    check_optimal_lengths("hard80");
}

#[test]
#[ignore = "requires QUADRILLE_CASES"]
fn solve_never_reports_suboptimal_5x5_solution_as_optimal() {
    for (solution, optimal_length) in solve_table("korf_felner50_5x5") {
        assert!(solution.moves.0.len() >= optimal_length);
        assert!(!solution.optimal || solution.moves.0.len() == optimal_length);
    }
}
