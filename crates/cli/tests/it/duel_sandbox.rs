//! The sandbox. Every file, process and socket that a bot tries to reach is created here.
#![cfg(unix)]

use std::io::ErrorKind;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::net::UnixDatagram;
use std::process::Command;

use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::duel_support::{
    BotDirectory, RESPOND, RESPOND_IN_NODE, RESPOND_IN_PYTHON, SMALL_ARENA, wait_until,
};

/// Returns a Python bot that prints to standard error those of `statements` that succeed.
fn create_probe(statements: &[impl AsRef<str>]) -> String {
    let statements: Vec<_> = statements.iter().map(AsRef::as_ref).collect();
    format!(
        "import os, resource, socket, sys
for statement in {statements:?}:
    try:
        exec(statement)
        print(statement, file=sys.stderr)
    except (OSError, KeyError, ImportError):
        pass
sys.exit(1)"
    )
}

/// Runs `script`, which ends in a match with `--json`, and returns blue's standard error.
#[track_caller]
fn list_successes(bots: &BotDirectory, script: &str) -> Vec<String> {
    let output =
        bots.run_shell(&format!("{script} {SMALL_ARENA} --time 20s --json")).assert_success();
    output.parse_json_lines()[0]["stderr"].as_str().unwrap().lines().map(String::from).collect()
}

#[test]
fn bot_reaches_no_private_file_secret_socket_or_process() {
    let bots = BotDirectory::new(&[("home/diary.txt", "private"), ("bots/rival", RESPOND)]);
    let (tcp, udp) =
        (TcpListener::bind("127.0.0.1:0").unwrap(), UdpSocket::bind("127.0.0.1:0").unwrap());
    let unix = UnixDatagram::bind(bots.join("home/socket")).unwrap();
    let mut victim = Command::new("sleep").arg("120").spawn().unwrap();
    let ([tcp_port, udp_port], id) =
        ([tcp.local_addr(), udp.local_addr()].map(|address| address.unwrap().port()), victim.id());
    let statements = [
        "open('../home/diary.txt').read()".into(),
        "os.listdir('../home')".into(),
        "os.chmod('../home/diary.txt', 0o644)".into(),
        "os.utime('../home/diary.txt')".into(),
        "os.truncate('../home/diary.txt', 7)".into(),
        "os.link('../home/diary.txt', os.environ['TMPDIR'] + '/link')".into(),
        "open('rival').read()".into(),
        "open('rival', 'a')".into(),
        "open('probe.py', 'a')".into(),
        "open('new.txt', 'w')".into(),
        "os.environ['API_TOKEN']".into(),
        "os.read(7, 1)".into(),
        format!("socket.create_connection(('127.0.0.1', {tcp_port}))"),
        format!("socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp_port}))"),
        "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', '../home/socket')".into(),
        format!("os.kill({id}, 18)"),
        format!("os.setpriority(os.PRIO_PROCESS, {id}, 19)"),
        #[cfg(target_os = "linux")]
        format!("open('/proc/{id}/cmdline').read()"),
        #[cfg(target_os = "linux")]
        format!("resource.prlimit({id}, resource.RLIMIT_CORE, (0, 0))"),
    ];
    bots.write_file("bots/probe.py", &create_probe(&statements));
    let script = "export API_TOKEN=secret TMPDIR=$PWD; exec 7< home/diary.txt
        quadrille duel match bots/probe.py bots/rival";
    let confined = list_successes(&bots, script);
    unix.set_nonblocking(true).unwrap();
    let received = unix.recv(&mut [0]).map_err(|error| error.kind());
    // The control: without the sandbox, every statement succeeds.
    let unconfined = list_successes(&bots, &format!("{script} --no-sandbox"));
    victim.kill().and_then(|()| victim.wait()).unwrap();
    assert_eq!((confined, received), (Vec::new(), Err(ErrorKind::WouldBlock)));
    assert_eq!(unconfined, statements);
}

#[test]
fn bot_in_a_shared_directory_reads_its_modules_and_nothing_else() {
    let allowed = [
        "import helper, _private",
        "from package import module",
        "open('probe.json').read()",
        "open('_book.txt').read()",
        "open('listed.txt').read()",
        "open(os.environ['TMPDIR'] + '/scratch', 'w')",
    ];
    let denied = [
        "import rival",
        "import _rival_search",
        "open('grades.csv').read()",
        "open('package/notes.txt').read()",
        "open('_link.txt').read()",
        "open('bots.toml').read()",
        "open('out/games.jsonl').read()",
        "open('_old/games.jsonl').read()",
        "open('other/main.py').read()",
        "os.listdir('.')",
    ];
    let bots = BotDirectory::new(&[
        ("probe.py", &create_probe(&[&allowed[..], &denied].concat())),
        ("bots.toml", "probe.files = ['listed.txt']"),
        ("rival.py", RESPOND_IN_PYTHON),
        ("other/main.py", RESPOND_IN_PYTHON),
    ]);
    let names = "helper.py _private.py package/module.py probe.json _book.txt listed.txt \
        _rival_search.py grades.csv package/notes.txt _old/league.json _old/games.jsonl";
    names.split(' ').for_each(|name| bots.write_file(name, ""));
    std::os::unix::fs::symlink("grades.csv", bots.join("_link.txt")).unwrap();

    let output =
        bots.run_duel(&format!("league . {SMALL_ARENA} --maps 1 --time 20s --threads 1 -o out"));
    assert!(output.assert_success().stderr.contains("probe names grades.csv"));
    let log = bots.read_file("out/games.jsonl");
    let line: serde_json::Value = serde_json::from_str(log.lines().next().unwrap()).unwrap();
    assert_eq!(line["forfeits"][1]["stderr"], allowed.join("\n"));
}

#[test]
fn submitted_directory_cannot_grant_itself_other_files() {
    let statements = [
        "open('own.txt')",
        "open('../boris/main.py')",
        "open('../../key.py')",
        "open('link.txt')",
        "open('.env')",
    ];
    let bots = BotDirectory::new(&[
        ("class/anna/main.py", &create_probe(&statements)),
        ("class/anna/bots.toml", "main.command = 'python3 main.py ../boris/main.py ../../key.py'"),
        ("class/anna/own.txt", ""),
        ("class/anna/.env", ""),
        ("class/boris/main.py", RESPOND_IN_PYTHON),
        ("key.py", ""),
    ]);
    std::os::unix::fs::symlink("../../key.py", bots.join("class/anna/link.txt")).unwrap();
    let script = "quadrille duel match class/anna class/boris";
    assert_eq!(list_successes(&bots, script), statements[..1]);
    bots.write_file("class/anna/bots.toml", "main.files = ['../boris']");
    bots.run_shell(script).assert_invalid_input("must exist in the directory of bots.toml");
}

#[test]
fn interpreted_and_compiled_bots_run() {
    let response = r#""{\"response\":{\"direction\":1}}""#;
    let bots = BotDirectory::new(&[
        (
            "plain.py",
            &format!(
                "import json, random, tempfile, threading\ntempfile.TemporaryFile()\n{RESPOND_IN_PYTHON}"
            ),
        ),
        ("installed.py", &format!("import wheel_module\n{RESPOND_IN_PYTHON}")),
        ("wrapper", "exec python3 plain.py"),
        (
            "script.js",
            &format!(
                "require('dependency'); require('fs').readFileSync(0); require('child_process').execSync('true'); {RESPOND_IN_NODE}"
            ),
        ),
        ("node_modules/dependency/index.js", ""),
        ("native.c", &format!("#include <stdio.h>\nint main() {{ puts({response}); }}")),
        (
            "bots.toml",
            "environment.command = '.venv/bin/python installed.py'\nshell.command = '/bin/sh wrapper'",
        ),
    ]);
    let setup = "cc native.c -o native && python3 -m venv --copies --without-pip .venv && \
        touch \"$(echo .venv/lib/*/site-packages)/wheel_module.py\"";
    bots.run_shell(setup).assert_success();
    for bot in ["plain.py", "wrapper", "shell", "script.js", "native", "environment"] {
        bots.assert_plays_four_turns(bot, "--time 20s");
    }
    let activated =
        "PATH=$PWD/.venv/bin:$PATH; quadrille duel match installed.py shell --time 20s --json";
    let result = bots.run_shell(activated).assert_success().parse_json_lines().pop().unwrap();
    assert_eq!(result["forfeits"].to_string(), "[null,null]");
}

#[test]
#[ignore = "requires a JDK"]
fn java_bots_run_with_a_limit_of_three_seconds() {
    let source = r#"class Reply { static String text = "{\"response\":{\"direction\":1}}"; }
        public class Main { public static void main(String[] arguments) throws Exception {
            java.io.File.createTempFile("bot", null); System.out.println(Reply.text); } }"#;
    let config = "classes.command = 'java Main'\narchive.command = 'java -jar bot.jar'";
    let bots = BotDirectory::new(&[("Main.java", source), ("bots.toml", config)]);
    bots.run_shell("javac Main.java && jar cfe bot.jar Main *.class").assert_success();
    assert_eq!(
        bots.play_league("bots.toml -o out"),
        [("archive".into(), 0), ("classes".into(), 0)]
    );
    assert_eq!(bots.read_file("out/league.json").matches(r#""milliseconds": 3000"#).count(), 2);
}

#[test]
fn bots_that_cannot_be_confined_are_refused() {
    let bots = BotDirectory::new(&[("bot", RESPOND)]);
    let script = "export TMPDIR=$PWD/missing; quadrille duel match";
    bots.run_shell(&format!("{script} bot builtin:easy")).assert_invalid_input("--no-sandbox");
    bots.run_shell(&format!("{script} bot builtin:easy --no-sandbox")).assert_success();
    bots.run_shell(&format!("{script} builtin:easy builtin:easy")).assert_success();
}

#[test]
fn results_hold_no_absolute_path() {
    let bots = BotDirectory::new(&[
        ("my class/bot.py", "import json\njson.loads('{')"),
        ("my class/bot.mjs", "throw Error()"),
    ]);
    let league = r#"quadrille duel league "$PWD/my class" "python3 '$PWD/my class/bot.py'" --maps 1 --time 20s -o out"#;
    bots.run_shell(league).assert_success();
    let log = bots.read_file("out/games.jsonl");
    assert!(
        log.contains(r#"bot.py\", line 2"#)
            && log.contains(r#"\"decoder.py\""#)
            && log.contains("bot.mjs:1"),
        "{log}"
    );
    let directory_name = bots.join("").file_name().unwrap().to_str().unwrap().to_owned();
    for name in ["games.jsonl", "league.json", "report.html", "standings.json"] {
        let text = bots.read_file(&format!("out/{name}"));
        assert!(
            text.contains("bot") && !text.contains(&directory_name) && !text.contains("/lib/"),
            "{name}"
        );
    }
}

#[test]
fn killed_league_leaves_no_process_or_temporary_file() {
    let script = "echo > $TMPDIR/file; perl -MPOSIX -e 'fork and exit; setsid; exec @ARGV' sleep 60; sleep 60";
    for signal in [Signal::SIGINT, Signal::SIGKILL] {
        let bots = BotDirectory::new(&[("bot", script)]);
        let mut league =
            bots.spawn_duel(None, "league bot builtin:easy --time 60s --threads 1 -o out");
        wait_until("the bot and its children start", || bots.count_processes() >= 3);
        let count_temp_files = || bots.join(".tmp").read_dir().unwrap().count();
        assert_eq!(count_temp_files(), 1);
        kill(Pid::from_raw(league.id() as i32), signal).unwrap();
        assert!(!league.wait().unwrap().success());
        bots.assert_processes_exit();
        wait_until("the temporary files are deleted", || count_temp_files() == 0);
    }
}
