//! `quadrille duel` with well-behaved bots.

use std::fs;
use std::path::Path;

use quadrille_duel::botzone::KEEP_RUNNING;
use serde_json::{Value, json};

use crate::support::{run_command, run_command_in};

const FIRST_REQUEST: &str = r#"{"requests":[{"width":10,"height":11,"x":1,"y":1,"obstacle":[{"x":2,"y":1},{"x":10,"y":10},{"x":1,"y":3},{"x":11,"y":8}]}],"responses":[]}"#;
const GAME: &str =
    r#"{"initdata":{"width":10,"height":10,"obstacle":[{"x":1,"y":3}]},"moves":[[1,0],[1,0]]}"#;

#[track_caller]
fn assert_judge_confirms_scores(games: &str) {
    let list_scores = |lines: &str| -> Vec<_> {
        lines
            .lines()
            .map(|line| serde_json::from_str::<Value>(line).unwrap()["score"].take())
            .collect()
    };
    let output = run_command("duel judge --json", games).assert_success();
    assert_eq!(list_scores(&output.stdout), list_scores(games));
}

#[test]
fn map_writes_text_and_images() {
    let maps = run_command("duel map --preset labyrinth --count 3 --seed 5 --json", "");
    let map = &maps.assert_success().parse_json_lines()[2];
    let rows: Vec<String> = serde_json::from_value(map["rows"].clone()).unwrap();
    assert_eq!(rows.concat().matches('#').count(), 48 + 80);
    let from_id = run_command(&format!("duel map {}", map["id"].as_str().unwrap()), "");
    assert_eq!(from_id.assert_success().stdout, rows.join("\n") + "\n");

    let directory = tempfile::tempdir().unwrap();
    for (name, signature) in
        [("a.png", &b"\x89PNG"[..]), ("a.svg", b"<svg"), ("a.pdf", b"%PDF"), ("a.txt", b"####")]
    {
        run_command_in(directory.path(), &format!("duel map -o {name}"), "").assert_success();
        assert!(fs::read(directory.path().join(name)).unwrap().starts_with(signature));
    }
    run_command("duel map --walls 21", "").assert_invalid_input("is 20");
    run_command("duel map --symmetry diagonal", "").assert_invalid_input("13x13");
    run_command("duel map --size 4x4", "").assert_invalid_input("5x5 to 64x64");
}

#[test]
fn judge_scores_each_line_and_reports_the_invalid_one() {
    let output = run_command("duel judge --json", format!("\u{feff}{GAME}\r\n\r\n{GAME}"));
    let expected = json!({ "score": [0, 2], "turns": 2, "deaths": ["wall", null] });
    assert_eq!(output.assert_success().parse_json_lines(), vec![expected; 2]);
    let output = run_command("duel judge", format!("{GAME}\n{}", GAME.replace(",[1,0]", "")));
    assert_eq!(output.stdout, "0:2  Red wins! Blue hit a wall.\n");
    output.assert_invalid_input("Line 2: The moves stop after turn 1");
}

#[test]
fn judge_accepts_comments_lists_and_indented_games() {
    let expected = run_command("duel judge", format!("{GAME}\n{GAME}")).assert_success().stdout;
    let indented = format!("{:#}", serde_json::from_str::<Value>(GAME).unwrap());
    for text in [
        format!("Our \"best\" games\n# {GAME}\n{GAME}\n// one more\n```\n{GAME}\n```\n\x1a"),
        format!("[{GAME},{GAME}]"),
        format!("[\r\n{indented},\r\n{indented}\r\n]\r\n"),
        format!("{GAME}\r{GAME}\r"),
    ] {
        assert_eq!(run_command("duel judge", &text).assert_success().stdout, expected, "{text}");
    }
    let truncated = format!("Title\r\n{GAME}\r\n{}", &GAME[40..]);
    run_command("duel judge", truncated).assert_invalid_input("Line 3: ");
}

#[test]
fn bot_supports_both_protocol_modes() {
    let [right, up] = [1, 2].map(|direction| json!({ "response": { "direction": direction } }));
    let output = run_command("duel bot", format!("{FIRST_REQUEST}\n\n")).assert_success();
    assert_eq!(output.stdout, format!("{right}\n"));
    let requests = format!("{FIRST_REQUEST}\n{{\"direction\":3}}\n");
    let output = run_command("duel bot --keep-running", requests).assert_success();
    assert_eq!(output.stdout, format!("{right}\n{KEEP_RUNNING}\n{up}\n{KEEP_RUNNING}\n"));
    run_command("duel bot", "hello").assert_invalid_input("JSON");
    run_command("duel bot", "").assert_invalid_input("requests");
    run_command("duel bot", "\n".repeat(5 << 20)).assert_invalid_input("limit is 4194304 bytes");
}

#[test]
fn match_prints_each_turn_and_saves_a_replay() {
    let directory = tempfile::tempdir().unwrap();
    let run = |arguments| run_command_in(directory.path(), arguments, "");
    let output =
        run("duel match builtin:hard builtin:beginner --seed 1 --opening 25 -o new/a.json");
    let text = output.assert_success().stdout;
    assert!(text.contains("Turn 2, Red: builtin:beginner") && text.contains(r#"in  {"requests":"#));
    let verdict = text.lines().last().unwrap();
    assert!(verdict.starts_with("Blue (builtin:hard) wins! Red ("));
    let replay = run("replay new/a.json").assert_success().stdout;
    assert!(replay.contains(verdict) && !replay.contains("person"), "{replay}");
    run("duel match builtin:hard builtin:best").assert_invalid_input("beginner, easy");
    run("duel match builtin:hard ./no-such-bot").assert_invalid_input("no-such-bot");
}

#[test]
fn league_is_independent_of_thread_count_and_protects_its_directory() {
    let directory = tempfile::tempdir().unwrap();
    let run_league = |flags: &str| {
        let bots = "builtin:beginner builtin:medium builtin:beginner";
        run_command_in(directory.path(), &format!("duel league {bots} --json --maps 3 {flags}"), "")
    };
    let read_file = |name: &str| fs::read_to_string(directory.path().join(name)).unwrap();
    let write_file = |name, text: &str| fs::write(directory.path().join(name), text).unwrap();
    let rows = run_league("--seed 9 --threads 1 --out a/b").assert_success().parse_json_lines();
    assert_eq!((&rows[0]["name"], &rows[0]["games"]), (&json!("builtin:medium"), &json!(12)));
    assert!(rows[0]["rating"].as_u64() > rows[1]["rating"].as_u64());
    assert!(rows[0]["error"].as_u64() > Some(0));
    run_league("--seed 9 --walls 21 --out c").assert_invalid_input("is 20");
    run_league("--seed 9 --threads 3 --out c").assert_success();
    for name in ["standings.csv", "standings.json", "report.html", "replays/00018.json"] {
        assert_eq!(read_file(&format!("a/b/{name}")), read_file(&format!("c/{name}")));
    }
    let log = read_file("c/games.jsonl");
    assert_judge_confirms_scores(&log);

    run_league("--seed 10 --out c").assert_invalid_input("different league");
    run_league("--preset botzone --out c").assert_invalid_input("different league");
    assert_eq!(read_file("c/games.jsonl"), log);
    write_file("report.html", "mine");
    run_league("--out .").assert_invalid_input("report.html");

    // An interrupted write, and a file saved by Notepad.
    for text in [&log[..log.len() / 2], &format!("\u{feff}\r\n{log}")] {
        write_file("c/games.jsonl", text);
        assert_eq!(run_league("--out c").assert_success().parse_json_lines(), rows);
        assert_eq!(read_file("c/games.jsonl").matches("}\n").count(), 18);
    }
    run_command("duel league builtin:easy --out never", "").assert_invalid_input("at least two");
}

#[test]
fn python_starter_plays_without_a_forfeit() {
    let directory = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../examples/bots");
    let arguments =
        "duel match starter.py builtin:beginner --size 7x8 --seed 1 --time 20s -q --json";
    let result = &run_command_in(&directory, arguments, "").assert_success().parse_json_lines()[0];
    assert_eq!((&result["forfeits"], &result["score"]), (&json!([null, null]), &json!([2, 0])));
}

mod external {
    #[test]
    #[ignore = "requires QUADRILLE_CASES"]
    fn judge_agrees_with_botzone() {
        let games = std::fs::read_to_string(crate::support::find_fixture("duel/games.jsonl"));
        super::assert_judge_confirms_scores(&games.unwrap());
    }
}
