//! Behaviour that all commands share: pipes, full disks, languages and replays.

use std::fs;
use std::process::Stdio;

use crate::support::{create_command, run_command, run_command_in};

#[test]
fn closed_pipe_exits_successfully() {
    for arguments in ["maze --size 2000", "slide new --count 100000", "duel map --count 10000"] {
        let mut command = create_command();
        command.args(arguments.split(' ')).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        drop(child.stdout.take());
        let output = child.wait_with_output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success() && !stderr.contains("pipe"), "{arguments}: {stderr}");
    }
}

#[test]
fn closed_pipe_still_writes_match_replay() {
    let (directory, (_, closed)) = (tempfile::tempdir().unwrap(), std::io::pipe().unwrap());
    let mut command = create_command();
    command.args("duel match builtin:easy builtin:easy -o game.json".split(' '));
    assert!(command.current_dir(directory.path()).stdout(closed).status().unwrap().success());
    run_command_in(directory.path(), "replay game.json", "").assert_success();
}

#[test]
#[cfg(target_os = "linux")]
fn full_disk_is_reported() {
    let output = create_command()
        .arg("maze")
        .stdout(fs::File::create("/dev/full").unwrap())
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("No space left"));
}

#[test]
fn errors_are_translated_and_sanitized() {
    run_command("maze --size 0 --language ru", "").assert_invalid_input("нужны ширина");
    run_command("maze --size \x1b[2J", "").assert_invalid_input("“\u{fffd}[2J”");
}

#[test]
fn replay_rejects_modified_recording() {
    let directory = tempfile::tempdir().unwrap();
    run_command_in(
        directory.path(),
        "duel match builtin:easy builtin:medium --seed 1 -o game.json",
        "",
    )
    .assert_success();
    let replay = fs::read_to_string(directory.path().join("game.json")).unwrap();
    let result = run_command("replay --json", format!("\u{feff}{replay}\r\n"))
        .assert_success()
        .parse_json_lines();
    assert_eq!(result[0]["finished"], true);
    run_command("replay", replay.replace(r#""state":""#, r#""state":"9"#))
        .assert_invalid_input("does not end in the state");
    run_command("replay", replay.replace(r#""actions":["#, r#""actions":[0,99,"#))
        .assert_invalid_input("Action 1 ");
    run_command("replay", replay.replace(r#""version":1"#, r#""version":2"#))
        .assert_invalid_input("newer Quadrille");
    run_command("replay", &replay[..replay.len() / 2])
        .assert_invalid_input("not a whole Quadrille file");
}

#[test]
fn replay_sanitizes_player_names() {
    let directory = tempfile::tempdir().unwrap();
    run_command_in(
        directory.path(),
        "duel match builtin:hard builtin:easy --seed 1 -o game.json",
        "",
    )
    .assert_success();
    let replay = fs::read_to_string(directory.path().join("game.json")).unwrap();
    let stdout = run_command("replay", replay.replace("builtin:", "\\u001b[2J\u{202e}"))
        .assert_success()
        .stdout;
    assert!(stdout.contains("[2J") && !stdout.contains(['\x1b', '\u{202e}']), "{stdout}");
}

#[test]
fn oversized_output_is_rejected_before_any_file_is_written() {
    let directory = tempfile::tempdir().unwrap();
    run_command_in(directory.path(), "maze --size 2001 -o a.pbm -o a.pdf", "")
        .assert_invalid_input("2000x2000");
    assert_eq!(directory.path().read_dir().unwrap().count(), 0);
}

#[test]
fn text_limit_applies_to_decoded_length() {
    run_command("maze book --names - -o never.pdf", [0xff_u8, 0xfd].repeat(200_000))
        .assert_invalid_input("1 MiB");
    run_command("maze solve", b"PK\x03\x04\0\0#1").assert_invalid_input("no maze");
}

#[test]
#[cfg(unix)]
fn ctrl_c_leaves_no_temporary_file() {
    use nix::sys::signal::{Signal, kill};

    // The file is replaced continuously, so the signal often arrives during a commit.
    for _ in 0..20 {
        let directory = tempfile::tempdir().unwrap();
        let mut command = create_command();
        command.args(["maze", "--size", "5"]).args(["-o", "a.txt"].repeat(5000));
        let mut child =
            command.current_dir(directory.path()).stderr(Stdio::null()).spawn().unwrap();
        while !directory.path().join("a.txt").exists() {
            assert!(child.try_wait().unwrap().is_none() || directory.path().join("a.txt").exists());
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        _ = kill(nix::unistd::Pid::from_raw(child.id() as i32), Signal::SIGINT);
        child.wait().unwrap();
        assert_eq!(directory.path().read_dir().unwrap().count(), 1);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn sigkill_leaves_only_complete_outputs() {
    for _ in 0..20 {
        let (directory, mut command) = (tempfile::tempdir().unwrap(), create_command());
        command.args(["maze", "--size", "2"]).args((0..5000).map(|index| format!("-o{index}.csv")));
        let mut child =
            command.current_dir(directory.path()).stderr(Stdio::null()).spawn().unwrap();
        while !directory.path().join("0.csv").exists() {
            assert!(child.try_wait().unwrap().is_none_or(|status| status.success()));
            std::thread::sleep(std::time::Duration::from_millis(1));
        }
        child.kill().unwrap();
        child.wait().unwrap();
        for path in directory.path().read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let is_complete = path.metadata().unwrap().len() == 50;
            assert!(is_complete && path.extension().unwrap() == "csv", "{path:?}");
        }
    }
}
