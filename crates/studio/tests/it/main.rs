//! Tests of the public interface, checked with independent readers.

mod book;
mod booklet;
mod class_list;
mod corrupt_input;
mod exporters;
mod exports;
mod images;

use std::path::Path;
use std::process::Command;

/// Returns the standard output of `command` in `directory`, or `None` if it is not installed.
fn run_tool(directory: &Path, command: &str) -> Option<String> {
    let mut words = command.split(' ');
    let program = words.next()?;
    let output = Command::new(program).args(words).current_dir(directory).output();
    let output = output.inspect_err(|_| eprintln!("skipped: no {program}")).ok()?;
    Some(String::from_utf8(output.stdout).unwrap())
}
