//! `cargo xtask pictures`

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::paths::get_build_directory;
use crate::{site, test, tools};

pub fn run(shell: &Shell) -> Result<()> {
    tools::install_system_packages(shell)?;
    tools::install_npm_packages(shell)?;
    site::build_site(shell)?;
    test::build_programs(shell)?;
    Ok(cmd!(shell, "node xtask/pictures.js")
        .env("CARGO_TARGET_DIR", get_build_directory())
        .run()?)
}
