//! `cargo xtask bench`

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::paths::get_output_path;
use crate::{site, tools};

pub fn run(shell: &Shell, groups: &[String], write: bool) -> Result<()> {
    tools::install_system_packages(shell)?;
    tools::install_npm_packages(shell)?;
    {
        let _directory = shell.push_dir("bench");
        tools::install_npm_packages(shell)?;
    }
    let _environment = shell.push_env("CARGO_TARGET_DIR", get_output_path(""));
    site::build_site(shell)?;
    cmd!(shell, "cargo build --release -p quadrille -p quadrille-desktop").run()?;
    let write = write.then_some("--write");
    Ok(cmd!(
        shell,
        "cargo run --release --manifest-path bench/Cargo.toml -- {groups...} {write...}"
    )
    .run()?)
}
