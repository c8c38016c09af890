//! `cargo xtask serve`

use anyhow::{Context, Result};
use quadrille_serve::Server;
use xshell::Shell;

use crate::paths::get_output_path;
use crate::site;

#[derive(clap::Args)]
pub struct Arguments {
    /// The port. A browser keeps saved games by address, so stay with one
    #[arg(long, default_value_t = quadrille_serve::PORT, value_parser = clap::value_parser!(u16).range(1..))]
    port: u16,
    /// Let phones and tablets on the home network in
    #[arg(long)]
    lan: bool,
    /// Open no browser
    #[arg(long)]
    no_open: bool,
}

pub fn run(shell: &Shell, Arguments { port, lan, no_open }: Arguments) -> Result<()> {
    site::build_site(shell)?;
    let server = Server::start(site::read_files(&get_output_path("site"))?, port, lan)
        .with_context(|| format!("cannot listen on port {port}; choose another with --port"))?;
    println!("Play at {}\nCtrl-C stops the server.", server.addresses.join(" or "));
    if !no_open {
        server.open_browser();
    }
    Ok(server.wait()?)
}
