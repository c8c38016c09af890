//! `cargo xtask train`. The trainer is a separate program, so other tasks do not compile the duel.

use std::path::{PathBuf, absolute};

use anyhow::Result;
use xshell::{Shell, cmd};

#[derive(clap::Args)]
pub struct Arguments {
    /// The file to write [default: crates/duel/src/bot/weights.in]
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The number of rounds of self-play and fitting
    #[arg(long, value_name = "N", default_value_t = 3)]
    generations: u32,
    /// The number of positions that each generation adds
    #[arg(long, value_name = "N", default_value_t = 120_000)]
    samples: u32,
}

pub fn run(shell: &Shell, Arguments { output, generations, samples }: Arguments) -> Result<()> {
    let output = output.map_or(Ok("crates/duel/src/bot/weights.in".into()), absolute)?;
    let counts = [generations, samples].map(|count| count.to_string());
    let trainer = cmd!(shell, "cargo run --release -p quadrille-duel --example train --");
    Ok(trainer.arg(output).args(counts).run()?)
}
