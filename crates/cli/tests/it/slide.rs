//! `quadrille slide new` and `quadrille slide solve`

use quadrille_slide::Board;
use serde_json::Value;

use crate::support::run_command;

#[track_caller]
fn run_slide(arguments: &str, input: &str) -> String {
    run_command(&format!("slide {arguments}"), input).assert_success().stdout
}

#[track_caller]
fn run_slide_json(arguments: &str, input: &str) -> Vec<Value> {
    run_command(&format!("slide {arguments} --json"), input).assert_success().parse_json_lines()
}

#[test]
fn solve_returns_distance_of_generated_boards() {
    let boards = run_slide("new --size 4x3 --distance 25 --count 40 --seed 1", "");
    let solutions = run_slide_json("solve", &boards);
    assert_eq!(solutions.len(), 40);
    for (board, solution) in boards.lines().zip(solutions) {
        assert!(solution["length"] == 25 && solution["optimal"] == true, "{solution}");
        let moves = solution["moves"].as_str().unwrap().parse().unwrap();
        assert!(board.parse::<Board>().unwrap().after(&moves).unwrap().is_solved());
    }
}

#[test]
fn output_is_independent_of_thread_count() {
    let [boards, parallel_boards] = [1, 3].map(|count| {
        run_slide(&format!("new --size 4 --distance 44 --count 30 --seed 2 --threads {count}"), "")
    });
    assert_eq!(boards, parallel_boards);
    assert_eq!(run_slide("solve --threads 1", &boards), run_slide("solve --threads 3", &boards));
}

#[test]
fn new_prints_board_and_id() {
    let result = &run_slide_json("new --seed 42", "")[0];
    assert!(result["board"] == "7 6 0/4 8 3/5 1 2" && result["id"] == "slide?size=3x3&seed=42");
    assert_eq!(run_slide("new --preset reversed", ""), "0 8 7/6 5 4/3 2 1\n");
}

#[test]
fn solve_applies_size_and_goal_to_flat_lists() {
    assert_eq!(run_slide("solve --size 3x2", "1,2,3,0,4,5\r\n1,2,3,4,5,0"), "L2\n\n");
    assert_eq!(run_slide("solve --goal blank-first", "1\t0\t2\t3"), "R\n");
}

#[test]
fn solve_accepts_boards_as_people_type_them() {
    let input = "123456708\n\n3\n1 2 3\n4 5 6\n7 - 8\n\n1,2,3\n4,,6\n7,5,8\n\n1 2 4 3";
    assert_eq!(run_slide("solve", input), "L\nL\nUL\nL\n");
}

#[test]
fn solve_does_not_report_large_board_as_optimal() {
    let board = run_slide("new --size 7x6 --seed 1", "");
    assert_eq!(run_slide_json("solve --time 1ms", &board)[0]["optimal"], false);
}

#[test]
fn solve_reports_unsolvable_board_and_continues() {
    let output = run_command("slide solve", "1 2/0 3\n2 1/3 0\n1 0/3 2");
    assert_eq!((output.exit_code, &*output.stdout), (1, "L\nunsolvable\nU\n"));
    assert!(output.stderr.contains("Line 2: This board cannot be solved"), "{}", output.stderr);
}

#[test]
fn invalid_input_is_rejected_with_its_cause() {
    for (arguments, input, expected) in [
        ("solve", "1 2/0 3\n1 1/3 0", "Line 2: Tile 1 is repeated and 2 is missing"),
        ("solve --language ru", "1 1/3 0", "Строка 1: Плитка 1 повторяется"),
        ("solve", "", "no board"),
        ("new --size 11", "", "from 2x2 to 10x10"),
        ("new --distance 32", "", "from 1 to 31"),
        ("new --distance 6 --size 5", "", "up to 16 squares"),
        ("new --preset reversed --size 3x4", "", "square board"),
    ] {
        run_command(&format!("slide {arguments}"), input).assert_invalid_input(expected);
    }
}

mod external {
    use crate::support::find_fixture;

    #[test]
    #[ignore = "requires QUADRILLE_CASES"]
    fn solve_returns_optimal_lengths_for_korf100() {
        let table = std::fs::read_to_string(find_fixture("slide/korf100.tsv")).unwrap();
        let column = |index| table.lines().map(move |line| line.split('\t').nth(index).unwrap());
        let boards = column(1).collect::<Vec<_>>().join("\n");
        let solutions = super::run_slide_json("solve --goal blank-first", &boards);
        assert!(solutions.iter().map(|solution| solution["length"].to_string()).eq(column(2)));
    }

    #[test]
    #[ignore = "requires QUADRILLE_CASES"]
    fn solve_returns_expected_moves_for_typed_boards() {
        let read_file = |name| std::fs::read_to_string(find_fixture("typed").join(name)).unwrap();
        let table = read_file("expected.tsv");
        let cases =
            Vec::from_iter(table.lines().filter_map(|row| row.split_once("\tslide solve\t")));
        assert!(!cases.is_empty(), "expected.tsv has no sliding boards");
        for (name, expected) in cases {
            assert_eq!(super::run_slide("solve", &read_file(name)).trim(), expected, "{name}");
        }
    }
}
