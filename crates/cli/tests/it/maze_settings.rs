//! Conflicting flags, and mazes that do not fit in memory.

use crate::support::run_command;

#[test]
fn conflicting_flags_are_both_named() {
    for (arguments, expected) in [
        ("maze --text ANNA --mask heart", "text=ANNA cannot be combined with mask=heart"),
        ("maze --level 3 --from 0,0 --to 1,0", "from=0,0 cannot be combined with level=3"),
        ("maze maze?size=5x5&level=9", "size=5x5 cannot be combined with level=9"),
        ("maze --picture a.png --mask star", "picture cannot be combined with mask=star"),
        ("slide new --preset easy --size 5", "16 squares"),
        (
            "duel map --preset botzone --size 12",
            "size=12x12 cannot be combined with preset=botzone",
        ),
    ] {
        run_command(arguments, "").assert_invalid_input(expected);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn insufficient_memory_is_an_error() {
    for (mebibytes, arguments) in [
        (512, "--size 20000 --algorithm kruskal"),
        (256, "--size 20000 --algorithm wilson"),
        (256, "--size 20000 --algorithm binary-tree --json"),
        (256, "--size 20000 --algorithm binary-tree --solution"),
        (256, "--size 20000 --algorithm binary-tree --braid 10"),
        (256, "--size 20000 --algorithm binary-tree --farthest"),
        (128, "--size 5000 --mask heart"),
        (48, "--size 5000 --algorithm binary-tree --keys 2 --seed 1 --json"),
        (128, "--size 5000 --algorithm binary-tree --weave 10 --json"),
    ] {
        let script = format!("ulimit -v {}; exec \"$0\" maze {arguments}", mebibytes * 1024);
        let mut command = std::process::Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_quadrille")]).env("LC_ALL", "en_US.UTF-8");
        let output = command.output().unwrap();
        let error = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{arguments}: {error}");
        assert!(error.contains("not enough memory"), "{arguments}: {error}");
    }
}
