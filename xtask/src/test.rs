//! `cargo xtask test`

use std::time::Instant;

use anyhow::Result;
use clap::ValueEnum;
use xshell::{Shell, cmd};

use crate::paths::{get_build_directory, get_output_path};
use crate::{dist, site, tools};

#[derive(Clone, Copy, Debug, ValueEnum)]
pub enum Stage {
    /// rustfmt, clippy and oxlint
    Lint,
    /// The Rust tests, the window's under Xvfb among them
    Rust,
    /// The type check, and the tests of the page and the npm package
    Web,
    /// Every way of installing, from an empty directory
    Install,
}

pub fn run(shell: &Shell, stages: &[Stage]) -> Result<()> {
    tools::install_system_packages(shell)?;
    tools::install_npm_packages(shell)?;
    for stage in if stages.is_empty() { Stage::value_variants() } else { stages } {
        let start_time = Instant::now();
        match stage {
            Stage::Lint => run_linters(shell)?,
            Stage::Rust => test_rust(shell)?,
            Stage::Web => test_web(shell)?,
            Stage::Install => test_installation(shell)?,
        }
        eprintln!("{stage:?} passed in {} s", start_time.elapsed().as_secs());
    }
    Ok(())
}

fn run_linters(shell: &Shell) -> Result<()> {
    cmd!(shell, "cargo fmt --all --check").run()?;
    for manifest in ["bench/Cargo.toml", "fuzz/Cargo.toml"] {
        cmd!(shell, "cargo fmt --check --manifest-path {manifest}").run()?;
        let clippy = cmd!(shell, "cargo clippy --manifest-path {manifest} -- -D warnings");
        clippy.env("CARGO_TARGET_DIR", get_build_directory()).run()?;
    }
    cmd!(shell, "cargo clippy --workspace --all-targets -- -D warnings").run()?;
    // One invocation for the workspace would enable `ui` in every game.
    let games =
        ["maze", "slide", "blocks", "duel"].map(|game| format!("--package=quadrille-{game}"));
    cmd!(shell, "cargo clippy {games...} --no-default-features -- -D warnings").run()?;
    Ok(cmd!(shell, "npm run --silent lint").run()?)
}

fn test_rust(shell: &Shell) -> Result<()> {
    let test = || cmd!(shell, "cargo test --workspace --exclude xtask --no-fail-fast");
    test().run()?;
    if shell.var_os("QUADRILLE_CASES").is_some() {
        test().args(["--tests", "--", "--ignored", "external::", "--skip", "slow_"]).run()?;
    }
    Ok(())
}

fn test_web(shell: &Shell) -> Result<()> {
    site::build_site(shell)?;
    cmd!(shell, "npm run --silent types").run()?;
    build_programs(shell)?;
    Ok(cmd!(shell, "npm test --silent").env("CARGO_TARGET_DIR", get_build_directory()).run()?)
}

/// Builds the command as the Rust tests do, so that nothing is compiled twice.
pub fn build_programs(shell: &Shell) -> Result<()> {
    Ok(cmd!(shell, "cargo test --workspace --exclude xtask --no-run --quiet").run()?)
}

fn test_installation(shell: &Shell) -> Result<()> {
    site::build_site(shell)?;
    // The programs are built five times over here, and unoptimised builds test the same things.
    let _environment = [
        shell.push_env("CARGO_TARGET_DIR", get_output_path("install")),
        shell.push_env("CARGO_PROFILE_DEV_OPT_LEVEL", "0"),
        shell.push_env("CARGO_PROFILE_DEV_DEBUG", "false"),
        shell.push_env("CARGO_INCREMENTAL", "0"),
    ];
    dist::package_distribution(shell, "dev", &get_output_path("install/debug"))?;
    Ok(cmd!(shell, "npm run --silent test-install").run()?)
}
