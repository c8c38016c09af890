//! Temporary directories of bots.
#![cfg(unix)]

use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::{AtomicU32, Ordering};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

use crate::support::{CommandOutput, PROGRAM, create_command, run_command_in};

/// Direction 1 moves blue along the bottom wall for four turns, and red straight into the wall.
pub const RESPOND: &str = r#"echo '{"response":{"direction":1}}'"#;
pub const RESPOND_IN_PYTHON: &str = r#"print('{"response":{"direction":1}}')"#;
pub const RESPOND_IN_NODE: &str = r#"console.log('{"response":{"direction":1}}')"#;
pub const SMALL_ARENA: &str = "--size 6x9 --walls 0 --seed 1";

pub struct BotDirectory {
    directory: tempfile::TempDir,
    /// Replaces `sleep 60` in scripts, so that this test's processes can be recognised.
    sleep_command: String,
}

impl BotDirectory {
    pub fn new(files: &[(&str, &str)]) -> Self {
        static COUNT: AtomicU32 = AtomicU32::new(0);
        let (id, index) = (std::process::id(), COUNT.fetch_add(1, Ordering::Relaxed));
        let sleep_command = format!("sleep 60.{id}{index:04}");
        let bots = Self { directory: tempfile::tempdir().unwrap(), sleep_command };
        files.iter().for_each(|(name, text)| bots.write_file(name, text));
        bots
    }

    pub fn join(&self, name: &str) -> PathBuf {
        self.directory.path().join(name)
    }

    /// A name without a dot becomes a shell script, and any other a plain file.
    pub fn write_file(&self, name: &str, text: &str) {
        let (path, text) = (self.join(name), text.replace("sleep 60", &self.sleep_command));
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        if name.contains('.') {
            return fs::write(path, text).unwrap();
        }
        // If this process wrote it, a concurrent fork could hold it open and cause ETXTBSY.
        let mut shell = Command::new("sh");
        shell.args(["-c", r#"printf '#!/bin/sh\n%s\n' "$0" > "$1" && chmod +x "$1""#, &text]);
        assert!(shell.arg(path).status().unwrap().success());
    }

    pub fn read_file(&self, name: &str) -> String {
        fs::read_to_string(self.join(name)).unwrap_or_default()
    }

    pub fn run_duel(&self, arguments: &str) -> CommandOutput {
        run_command_in(self.directory.path(), &format!("duel {arguments}"), "")
    }

    /// Runs a shell script in which `quadrille` is the command under test.
    pub fn run_shell(&self, script: &str) -> CommandOutput {
        let mut shell = Command::new("sh");
        shell.args([
            "-c",
            &format!("quadrille() {{ \"$0\" \"$@\" --language en; }}\n{script}"),
            PROGRAM,
        ]);
        let output = shell.current_dir(&self.directory).output().unwrap();
        let [stdout, stderr] = [output.stdout, output.stderr].map(String::from_utf8_lossy_owned);
        CommandOutput { exit_code: output.status.code().unwrap(), stdout, stderr }
    }

    /// Starts `command`, which defaults to the one under test, with `TMPDIR` set to `.tmp`.
    pub fn spawn_duel(&self, command: Option<Command>, arguments: &str) -> Child {
        let mut command = command.unwrap_or_else(create_command);
        fs::create_dir_all(self.join(".tmp")).unwrap();
        command.arg("duel").args(arguments.split(' ')).env("TMPDIR", self.join(".tmp"));
        command
            .current_dir(&self.directory)
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .unwrap()
    }

    /// Plays `bot` as blue, and returns the exchanges followed by the result.
    pub fn play_match(&self, bot: &str, flags: &str) -> Vec<Value> {
        let arguments = format!("match {bot} builtin:hard {SMALL_ARENA} --json {flags}");
        self.run_duel(&arguments).assert_success().parse_json_lines()
    }

    /// Plays one arena, and returns each bot's name and forfeit count, in name order.
    pub fn play_league(&self, arguments: &str) -> Vec<(String, u64)> {
        let output = self.run_duel(&format!("league {arguments} {SMALL_ARENA} --maps 1 --json"));
        let to_pair =
            |row: &Value| (row["name"].as_str().unwrap().into(), row["forfeits"].as_u64().unwrap());
        let mut rows: Vec<_> =
            output.assert_success().parse_json_lines().iter().map(to_pair).collect();
        rows.sort();
        rows
    }

    #[track_caller]
    pub fn assert_plays_four_turns(&self, bot: &str, flags: &str) {
        let result = self.play_match(bot, flags).pop().unwrap();
        let actual = json!([result["forfeits"], result["turns"]]);
        assert_eq!(actual, json!([[null, null], 4]), "{bot}: {}", self.read_file(bot));
    }

    /// Counts the processes that run `sleep 60` or a script of this directory.
    pub fn count_processes(&self) -> usize {
        let output = Command::new("ps").args(["-A", "-ww", "-o", "args="]).output().unwrap();
        let script_prefix = format!("/bin/sh {}", self.directory.path().display());
        let is_own =
            |line: &&str| line.trim_end() == self.sleep_command || line.starts_with(&script_prefix);
        String::from_utf8_lossy(&output.stdout).lines().filter(is_own).count()
    }

    #[track_caller]
    pub fn assert_processes_exit(&self) {
        wait_until("the bots exit", || self.count_processes() == 0);
    }
}

#[track_caller]
pub fn wait_until(description: &str, mut condition: impl FnMut() -> bool) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !condition() {
        assert!(Instant::now() < deadline, "timed out waiting until {description}");
        std::thread::sleep(Duration::from_millis(20));
    }
}
