//! Quadrille's build tasks: `cargo xtask help`.

mod bench;
mod dist;
mod npm;
mod paths;
mod pictures;
mod serve;
mod site;
mod test;
mod tools;
mod train;
mod wasm;

use anyhow::Result;
use clap::Parser;
use xshell::Shell;

use crate::paths::get_root_directory;

/// Quadrille's build tasks.
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the page and serve it
    Serve(serve::Arguments),
    /// Build the page into target/site, and the npm package into target/npm
    Site {
        /// Leave the workers and the npm package as they were last built
        #[arg(long)]
        page_only: bool,
    },
    /// Run the linters, the type check and the tests, installing what they need
    Test {
        /// The stages to run [default: all]
        stages: Vec<test::Stage>,
    },
    /// Time every feature through every interface
    Bench {
        /// The groups to run [default: all]
        groups: Vec<String>,
        /// Put the rows of every group into docs/performance.md
        #[arg(long)]
        write: bool,
    },
    /// Fill target/dist with the site, the npm tarball and an archive of both programs
    Dist,
    /// Regenerate the manual's pictures and the page's icons
    Pictures,
    /// Retrain the duel bot's network by self-play, and overwrite its weights
    Train(train::Arguments),
}

fn main() -> Result<()> {
    let shell = Shell::new()?;
    shell.change_dir(get_root_directory());
    match Task::parse() {
        Task::Serve(arguments) => serve::run(&shell, arguments),
        Task::Site { page_only: true } => {
            wasm::Module::Page.build(&shell).and_then(|()| site::assemble_site(&shell))
        }
        Task::Site { page_only: false } => site::build_site(&shell),
        Task::Test { stages } => test::run(&shell, &stages),
        Task::Bench { groups, write } => bench::run(&shell, &groups, write),
        Task::Dist => dist::run(&shell),
        Task::Pictures => pictures::run(&shell),
        Task::Train(arguments) => train::run(&shell, arguments),
    }
}
