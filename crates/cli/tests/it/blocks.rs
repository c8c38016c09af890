use crate::support::run_command;

#[test]
fn perft_is_independent_of_thread_count() {
    assert_eq!(run_command("blocks perft iol", "").assert_success().stdout, "5266\n");
    for threads in [1, 3] {
        let output =
            run_command(&format!("blocks perft IOLJS --board - --json --threads {threads}"), "");
        assert_eq!(output.assert_success().parse_json_lines()[0]["nodes"], 3_497_187);
    }
    assert_eq!(
        run_command("blocks perft O --board ##......../.........#", "").assert_success().stdout,
        "9\n"
    );
}

#[test]
fn perft_reports_invalid_input() {
    run_command("blocks perft IQ", "").assert_invalid_input("“Q” is not a piece");
    run_command("blocks perft ,", "").assert_invalid_input("from 1 to 10 pieces, not 0");
    run_command("blocks perft IIIIIIIIIII", "").assert_invalid_input("from 1 to 10 pieces, not 11");
    run_command("blocks perft I --board ###", "")
        .assert_invalid_input("Row 1 of the board has 3 squares");
}

#[test]
fn bot_results_are_independent_of_thread_count() {
    let play = |threads| {
        let flags = format!("--player DT10 --games 30 --height 6 --seed 1 --threads {threads}");
        run_command(&format!("blocks bot --json {flags}"), "").assert_success()
    };
    let (single_threaded, result) = (play(1).stdout, &play(3).parse_json_lines()[0]);
    assert_eq!(single_threaded, format!("{result}\n"));
    let lines = result["mean_lines"].as_f64().unwrap() * 30.0;
    let remaining_cells = 4.0 * result["pieces"].as_f64().unwrap() - 10.0 * lines;
    assert!(lines > 300.0 && (0.0..30.0 * 60.0).contains(&remaining_cells), "{result}");
}

#[test]
fn bot_reports_games_stopped_at_the_piece_limit() {
    let output =
        run_command("blocks bot --games 2 --height 20 --pieces 50 --seed 7", "").assert_success();
    assert!(output.stdout.ends_with("Games: 2\nPieces: 100\nSeed: 7\n"), "{}", output.stdout);
    assert!(output.stderr.contains("stopped at 50 pieces: 2"), "{}", output.stderr);
}

#[test]
fn bot_reports_invalid_input() {
    run_command("blocks bot --player me", "").assert_invalid_input("one of dt10, best");
    run_command("blocks bot --height -3", "").assert_invalid_input("4..=30");
    run_command("blocks bot --games 0", "").assert_invalid_input("1..=10000000");
    run_command("blocks bot --pieces 0", "").assert_invalid_input("from 1 to 1000000000000");
}
