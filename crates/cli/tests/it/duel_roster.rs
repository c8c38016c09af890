//! Which bots a league finds, what it calls them, and when it considers them changed.
#![cfg(unix)]

use std::fs::File;
use std::time::{Duration, SystemTime};

use serde_json::{Value, json};

use crate::duel_support::{BotDirectory, RESPOND, RESPOND_IN_NODE, RESPOND_IN_PYTHON, SMALL_ARENA};

#[track_caller]
fn assert_league_names(bots: &BotDirectory, arguments: &str, expected: &[&str]) {
    let rows = bots.play_league(&format!("{arguments} --time 20s -o out"));
    let expected: Vec<_> = expected.iter().map(|name| (name.to_string(), 0)).collect();
    assert_eq!(rows, expected, "{arguments}: {}", bots.read_file("out/games.jsonl"));
    std::fs::remove_dir_all(bots.join("out")).unwrap();
}

#[test]
fn one_directory_per_author_names_each_bot_after_its_directory() {
    let main = format!("import helper\nopen('book.txt').read()\n{RESPOND_IN_PYTHON}");
    let bots = BotDirectory::new(&[
        ("class/anna/main.py", &main),
        ("class/anna/helper.py", "DEPTH = 3"),
        ("class/anna/book.txt", "1 1 1"),
        ("class/boris/main.py", RESPOND_IN_PYTHON),
        ("class/chen/snake", RESPOND),
        ("class/dora/main.cpp", "int main() {}"),
        ("old/snake", RESPOND),
    ]);
    assert_league_names(&bots, "class", &["anna", "boris", "chen"]);
    assert_league_names(&bots, "class/anna class/boris", &["anna", "boris"]);
    assert_league_names(&bots, "class/anna/main.py class/boris/main.py", &["anna", "boris"]);
    assert_league_names(&bots, "class/chen/snake old/snake old/snake", &["class", "old", "old#2"]);
    bots.run_duel("match class builtin:easy").assert_invalid_input("main.cpp is source code");
}

#[test]
fn imported_file_is_a_module_unless_it_plays() {
    let importer = format!("import helper\n# import boris\n{RESPOND_IN_PYTHON}");
    let files =
        [("anna.py", &*importer), ("boris.py", RESPOND_IN_PYTHON), ("helper.py", "DEPTH = 3")];
    assert_league_names(&BotDirectory::new(&files), ".", &["anna", "boris"]);
}

#[test]
fn default_time_limit_depends_on_the_language() {
    let bots = BotDirectory::new(&[
        ("a.py", RESPOND_IN_PYTHON),
        ("b.mjs", RESPOND_IN_NODE),
        ("c", RESPOND),
    ]);
    bots.run_shell("{ echo '#!/usr/bin/env python3'; cat a.py; } > d; chmod +x d").assert_success();
    for (flags, expected) in [("-o _a", [6000, 2000, 1000, 6000]), ("-o _b --time 9s", [9000; 4])] {
        bots.play_league(&format!(". {flags}"));
        let manifest: Value =
            serde_json::from_str(&bots.read_file(&format!("{}/league.json", &flags[3..5])))
                .unwrap();
        assert_eq!(
            json!([0, 1, 2, 3].map(|index| &manifest["bots"][index]["milliseconds"])),
            json!(expected)
        );
    }
}

#[test]
fn changed_module_makes_a_different_league() {
    let bots = BotDirectory::new(&[
        ("a.py", &format!("import _first\n{RESPOND_IN_PYTHON}")),
        ("_first.py", "from package import second"),
        ("package/second.py", ""),
        ("b.mjs", &format!("import './_third.cjs'; {RESPOND_IN_NODE}")),
        ("_third.cjs", ""),
        ("c/main.py", RESPOND_IN_PYTHON),
        ("c/data/weights.bin", ""),
    ]);
    let arguments = format!("league . {SMALL_ARENA} --maps 1 --time 20s -o c/out");
    assert!(!bots.run_duel(&arguments).assert_success().stderr.contains("Forfeit"));
    bots.write_file("_unused.py", "");
    for name in ["_first.py", "package/second.py", "b.mjs", "_third.cjs", "c/data/weights.bin"] {
        assert!(bots.run_duel(&arguments).assert_success().stderr.contains("6 of 6"));
        let original = bots.read_file(name);
        bots.write_file(name, &format!("{original}\n"));
        bots.run_duel(&arguments).assert_invalid_input("differs in: bots");
        bots.write_file(name, &original);
    }
    bots.run_duel(&format!("{arguments} --no-sandbox")).assert_invalid_input("differs in: bots");
}

#[test]
fn version_1_league_resumes_until_a_module_changes() {
    let bots = BotDirectory::new(&[
        ("anna/main.py", &format!("import helper\n{RESPOND_IN_PYTHON}\n")),
        ("anna/helper.py", ""),
        ("out/league.json", VERSION_1_MANIFEST),
        ("out/games.jsonl", VERSION_1_LOG),
    ]);
    let arguments = "league anna/main.py builtin:easy --size 6x9 --walls 0 --maps 1 -o out";
    let output = bots.run_duel(arguments).assert_success();
    assert!(
        output.stderr.contains("1 of 2") && output.stdout.contains("main"),
        "{}",
        output.stderr
    );
    assert_eq!(bots.read_file("out/league.json"), VERSION_1_MANIFEST);
    let helper = File::options().write(true).open(bots.join("anna/helper.py")).unwrap();
    helper.set_modified(SystemTime::now() + Duration::from_secs(5)).unwrap();
    bots.run_duel(arguments).assert_invalid_input("differs in: bots");
}

const VERSION_1_MANIFEST: &str = r#"{"arenas":"size=6x9&walls=0&seed=1","bots":[{"milliseconds":1000,"name":"main","program":{"checksum":858846176,"command":["python3","./main.py"],"keep-running":false}},{"milliseconds":1000,"name":"builtin:easy","program":"easy"}],"format":"quadrille-league","maps":1,"memory":512,"opening":10,"seed":1,"version":1}"#;
const VERSION_1_LOG: &str = r#"{"game":1,"bots":["main","builtin:easy"],"score":[0,2],"forfeits":[null,null],"arena":"duel?size=6x9&walls=0&seed=1","initdata":{"width":4,"height":7,"obstacle":[]},"moves":[[1,0],[1,3],[1,0],[1,0]],"opening":10}
"#;
