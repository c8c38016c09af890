//! Bot processes, including misbehaving ones.
#![cfg(unix)]

use std::process::Command;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;
use quadrille_duel::botzone::KEEP_RUNNING;
use serde_json::json;

use crate::duel_support::{BotDirectory, RESPOND, SMALL_ARENA, wait_until};
use crate::support::{CommandOutput, PROGRAM};

/// Starts a child that keeps the pipes open.
const START_CHILD: &str = "sleep 60 &";

#[test]
fn each_bot_error_forfeits_with_its_reason_and_leaves_no_process() {
    let allocate = "node -e 'globalThis.a = Buffer.alloc(2e8, 1); setTimeout(() => {}, 6e4)'; true";
    for (script, flags, kind, reason) in [
        ("sleep 60", "--time 150ms", "time", "300 ms"),
        ("exec >&-; sleep 60", "--time 150ms", "time", "300 ms"),
        ("exit 3", "--time 10s", "crash", "3"),
        ("kill -SEGV $$", "--time 10s", "crash", "SIGSEGV"),
        ("echo 'I go left'", "--time 10s", "nonsense", "I go left"),
        (r#"echo '{"response":{"direction":7}}'"#, "--time 10s", "nonsense", "not 7"),
        ("exec yes '        '", "--time 10s", "flood", "2 MiB"),
        (allocate, "--time 10s --memory 100", "memory", "100 MiB"),
    ] {
        let bots = BotDirectory::new(&[("bot", &format!("{START_CHILD}\necho log >&2\n{script}"))]);
        let result = bots.play_match("bot", flags).pop().unwrap();
        let forfeit = &result["forfeits"][0];
        assert_eq!(json!([result["score"], forfeit["kind"]]), json!([[0, 2], kind]), "{script}");
        assert!(forfeit["reason"].as_str().unwrap().contains(reason), "{forfeit}");
        assert!(forfeit["stderr"].as_str().unwrap().starts_with("log"), "{forfeit}");
        bots.assert_processes_exit();
    }
}

#[test]
fn bots_with_extra_output_or_children_still_play() {
    for script in [
        format!("cat > /dev/null; {RESPOND}; echo"),
        format!("head -c 3000000 /dev/zero >&2; {RESPOND}; exit 1"),
        r#"printf '\r\n{ "debug": "\377",\n "response": {"direction": 1} }'; sleep 60"#.into(),
        #[cfg(target_os = "linux")]
        format!("setsid sh -c 'exec sleep 60' & sleep 0.05; {RESPOND}"),
    ] {
        let bots = BotDirectory::new(&[("bot", &format!("{START_CHILD}\n{script}"))]);
        for flags in ["--time 10s", "--time 10s --no-sandbox"] {
            bots.assert_plays_four_turns("bot", flags);
            bots.assert_processes_exit();
        }
    }
}

#[test]
#[cfg(target_os = "linux")]
fn response_that_arrives_after_exit_is_accepted() {
    // A process outside the bot's group simulates a pipe that is read late.
    let late = format!("touch .detached; sleep 0.2; {RESPOND}");
    let bot = "setsid ./late & until rm .detached 2> /dev/null; do sleep 0.01; done";
    BotDirectory::new(&[("bot", bot), ("late", &late)])
        .assert_plays_four_turns("bot", "--time 10s --no-sandbox");
}

#[test]
fn bot_output_cannot_control_the_terminal() {
    let script = format!(r"printf '\033[2J\302\2332J\342\200\256' >&2; {RESPOND}");
    let bots = BotDirectory::new(&[("bot", &script)]);
    for flag in ["", "--json"] {
        let arguments = format!("match bot builtin:easy {SMALL_ARENA} --time 10s {flag}");
        let text = bots.run_duel(&arguments).assert_success().stdout;
        assert!(text.contains("2J") && !text.contains(['\x1b', '\u{9b}', '\u{202e}']), "{text}");
    }
}

#[test]
fn requests_return_data_and_are_incremental_for_a_running_bot() {
    let get_second_input = |files| {
        let lines = BotDirectory::new(files).play_match("bot", "--time 10s");
        assert_eq!(lines.last().unwrap()["forfeits"], json!([null, null]));
        lines[2]["input"].as_str().unwrap().to_owned()
    };
    let with_data = [("bot", r#"echo '{"response":{"direction":1},"data":"note"}'"#)];
    assert!(get_second_input(&with_data).ends_with(r#""data":"note"}"#));
    let command = format!("'{PROGRAM}' duel bot --level medium --keep-running");
    let config = format!("[bot]\ncommand = \"{command}\"\nkeep-running = true");
    let running = [("bots.toml", &*config)];
    assert!(get_second_input(&running).starts_with(r#"{"direction":"#));
    // A bot that exits despite `keep-running` is restarted with the full history.
    let exiting = [("bot", RESPOND), ("bots.toml", "bot.keep-running = true")];
    assert!(get_second_input(&exiting).starts_with(r#"{"requests":"#));
}

#[test]
fn league_of_a_directory_continues_after_timeouts() {
    let config = "\u{feff}[hangs]\r\ntime = \"100ms\"\r\n[house]\r\ncommand = \"builtin:easy\"\r\n";
    let bots = BotDirectory::new(&[
        ("hangs", "printf '\\033[2J</script><b>' >&2; sleep 60"),
        ("=<img src=x>;@a", RESPOND),
        ("script.js", r#"console.log('{"response":{"direction":1}}')"#),
        ("source.cpp", "int main() {}"),
        ("README.md", "Our bots"),
        ("bots.toml", config),
    ]);
    let arguments = format!("league . {SMALL_ARENA} --maps 1 --time 10s --out out");
    let CommandOutput { stdout, stderr, .. } = bots.run_duel(&arguments).assert_success();
    assert!(stderr.contains("source.cpp is source code") && !stderr.contains("README"), "{stderr}");
    assert!(stderr.contains("hangs: On turn 1 it ran out of time") && !stderr.contains('\x1b'));
    let rows: Vec<_> = stdout.lines().collect();
    assert!(rows.len() == 5 && rows[1].contains("house"), "{stdout}");
    assert!(bots.read_file("out/standings.csv").contains(",'=<img src=x>;'@a,"));
    let report = bots.read_file("out/report.html");
    assert!(report.contains("hangs") && !report.contains("<img") && !report.contains("<b>"));

    bots.write_file("script.js", "// improved");
    bots.run_duel(&arguments).assert_invalid_input("differs in: bots");
    bots.run_duel("match source.cpp builtin:easy").assert_invalid_input("Compile it");
    bots.write_file("bots.toml", "[hangs]\ntiem = 3");
    bots.run_duel("league . --out other").assert_invalid_input("tiem");
}

#[test]
fn command_is_split_into_words_without_a_shell() {
    let bots = BotDirectory::new(&[("bot", &format!("printf '%s|' \"$@\" >&2; {RESPOND}"))]);
    let output =
        bots.run_shell(r#"quadrille duel match './bot "a b" $HOME ; *' builtin:easy --time 10s"#);
    assert!(output.stdout.contains("err a b|$HOME|;|*|"));
}

#[test]
fn keep_running_marker_is_honoured_without_configuration() {
    // Like most such bots, it treats its first input as turn 1, and would turn back on a restart.
    let script = format!(
        r#"read line; case $line in *'"responses":[]'*) ;; *) exit 1;; esac
        while {RESPOND}; echo '{KEEP_RUNNING}'; read line; do :; done"#
    );
    let bots = BotDirectory::new(&[("bot", &script)]);
    bots.assert_plays_four_turns("bot", "--time 10s");
    bots.write_file("bots.toml", "bot.keep-running = false");
    assert_eq!(bots.play_match("bot", "--time 10s").pop().unwrap()["turns"], 2);
}

#[test]
fn bot_that_prints_the_marker_but_cannot_keep_running_is_restarted() {
    let respond = format!("{RESPOND}; echo '{KEEP_RUNNING}'");
    for script in [format!("cat > /dev/null; {respond}"), format!("{respond}; sleep 60"), respond] {
        let bots = BotDirectory::new(&[("bot", &format!("{START_CHILD}\n{script}"))]);
        bots.assert_plays_four_turns("bot", "--time 2s");
        bots.assert_processes_exit();
    }
}

#[test]
fn timeouts_do_not_depend_on_thread_count() {
    let bots = BotDirectory::new(&[
        // It would pass a second attempt at the same move.
        ("stalls", &format!("mkdir $TMPDIR/stalled && sleep 60; {RESPOND}")),
        // It needs a third of its limit in CPU time, and more than its limit on a shared core.
        (
            "computes",
            &format!("exec perl -e '1 while (times)[0] + (times)[1] < 0.2; exec @ARGV' {RESPOND}"),
        ),
    ]);
    for (threads, copies) in [(1, 1), (8, 3)] {
        let arguments = format!(
            "stalls{} --time 300ms --threads {threads} -o {threads}",
            " computes".repeat(copies)
        );
        for (name, forfeits) in bots.play_league(&arguments) {
            assert_eq!(forfeits, if name == "stalls" { 2 * copies as u64 } else { 0 }, "{name}");
        }
    }
}

#[test]
fn runner_failure_is_an_error_and_not_a_forfeit() {
    let bots = BotDirectory::new(&[("bot", RESPOND)]);
    let league =
        format!("quadrille duel league bot builtin:easy {SMALL_ARENA} --maps 1 --time 10s -o out");
    // Too few descriptors for a process's pipes.
    let output = bots.run_shell(&format!("ulimit -n 11; {league}"));
    output.assert_invalid_input("Cannot start a process for bot");
    assert!(bots.join("out/games.jsonl").exists() && bots.read_file("out/games.jsonl").is_empty());
    assert!(!bots.run_shell(&league).assert_success().stderr.contains("Forfeit"));

    bots.run_shell("printf '#!/no/such/shell\\n' > bot").assert_success();
    assert_eq!(bots.play_match("bot", "").pop().unwrap()["forfeits"][0]["kind"], "crash");
}

#[test]
#[cfg(target_os = "linux")]
fn league_on_eight_threads_fits_in_512_mib_of_address_space() {
    let league =
        "quadrille duel league bot bot bot builtin:easy --time 10s --threads 8 --json -o out";
    let output =
        BotDirectory::new(&[("bot", RESPOND)]).run_shell(&format!("ulimit -v 524288; {league}"));
    let rows = output.assert_success().parse_json_lines();
    assert!(rows.len() == 4 && rows.iter().all(|row| row["forfeits"] == 0), "{rows:?}");
}

#[test]
fn league_under_nohup_survives_sighup() {
    let script = format!("echo > .started; until [ -e .hung-up ]; do sleep 0.02; done; {RESPOND}");
    let bots = BotDirectory::new(&[("bot", &script)]);
    let mut nohup = Command::new("nohup");
    nohup.arg(PROGRAM);
    let arguments = "league bot builtin:easy --size 6x6 --maps 2 --time 30s --no-sandbox --out out";
    let mut league = bots.spawn_duel(Some(nohup), arguments);
    wait_until("a bot starts", || !bots.read_file(".started").is_empty());
    kill(Pid::from_raw(league.id() as i32), Signal::SIGHUP).unwrap();
    bots.write_file(".hung-up", "");
    assert!(league.wait().unwrap().success());
}

#[test]
fn interrupted_league_kills_its_bots_and_resumes() {
    let is_fourth_game = "[ $(wc -l < out/games.jsonl) = 3 ]";
    let script = format!(
        "if {is_fourth_game} && mkdir .once; then {START_CHILD} echo > .blocked; wait; fi; {RESPOND}"
    );
    let arguments = "league bot builtin:easy --size 6x6 --maps 3 --time 10s --threads 1 --no-sandbox --json -o out";
    for signal in [Signal::SIGINT, Signal::SIGTERM, Signal::SIGKILL] {
        let bots = BotDirectory::new(&[("bot", &script)]);
        let mut league = bots.spawn_duel(None, arguments);
        wait_until("a bot blocks", || !bots.read_file(".blocked").is_empty());
        bots.run_duel(arguments).assert_invalid_input("running");
        kill(Pid::from_raw(league.id() as i32), signal).unwrap();
        assert!(!league.wait().unwrap().success());
        bots.assert_processes_exit();

        let log_before = bots.read_file("out/games.jsonl");
        let output = bots.run_duel(arguments).assert_success();
        assert!(output.stderr.contains("3 of 6"));
        assert!(output.parse_json_lines().iter().all(|row| row["forfeits"] == 0));
        let log = bots.read_file("out/games.jsonl");
        assert!(log.starts_with(&log_before) && log.lines().count() == 6);
    }
}
