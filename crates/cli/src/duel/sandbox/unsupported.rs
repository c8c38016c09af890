//! A system on which bots cannot be confined.

use std::io;
use std::path::Path;
use std::process::Command;

use super::rules::Rules;

pub enum Confinement {}

impl Confinement {
    pub fn check_support() -> io::Result<()> {
        Self::new(&Rules::default()).map(drop)
    }

    pub fn new(_rules: &Rules) -> io::Result<Self> {
        Err(io::Error::new(io::ErrorKind::Unsupported, std::env::consts::OS))
    }

    pub fn create_command(&self, _executable: &Path) -> io::Result<Command> {
        match *self {}
    }
}
