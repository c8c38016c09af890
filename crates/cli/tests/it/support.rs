//! Runs the command in tests.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_quadrille");

pub struct CommandOutput {
    pub exit_code: i32,
    pub stdout: String,
    pub stderr: String,
}

impl CommandOutput {
    #[track_caller]
    pub fn assert_success(self) -> Self {
        assert_eq!(self.exit_code, 0, "{}", self.stderr);
        self
    }

    /// Asserts exit code 2, and that standard error contains `expected`.
    #[track_caller]
    pub fn assert_invalid_input(self, expected: &str) {
        let Self { exit_code, stderr, .. } = self;
        assert!(exit_code == 2 && stderr.contains(expected), "exit code {exit_code}: {stderr}");
    }

    pub fn parse_json_lines(&self) -> Vec<serde_json::Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Returns the command with an English locale.
pub fn create_command() -> Command {
    let mut command = Command::new(PROGRAM);
    command.env("LC_ALL", "en_GB.UTF-8").env_remove("LANGUAGE");
    command
}

/// Runs the command in `directory` with `arguments`, split at whitespace, and `input` on stdin.
pub fn run_command_in(directory: &Path, arguments: &str, input: impl AsRef<[u8]>) -> CommandOutput {
    let mut command = create_command();
    command.args(arguments.split_whitespace()).current_dir(directory);
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(String::from_utf8_lossy_owned);
    CommandOutput { exit_code: output.status.code().unwrap(), stdout, stderr }
}

/// Runs a command that uses no file.
pub fn run_command(arguments: &str, input: impl AsRef<[u8]>) -> CommandOutput {
    run_command_in(&std::env::temp_dir(), arguments, input)
}

/// Returns the path of `name` in the external test data.
pub fn find_fixture(name: &str) -> PathBuf {
    let directory = std::env::var_os("QUADRILLE_CASES");
    Path::new(&directory.expect("QUADRILLE_CASES must name the fixture directory")).join(name)
}
