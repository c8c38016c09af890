//! `quadrille serve`

use crate::console::Console;
use crate::error::{CommandError, Result};

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  quadrille serve\n  quadrille serve --lan    to play on a phone or tablet"
)]
pub struct Arguments {
    /// The port [default: 8741]. A browser keeps saved games by address, so keep to one port
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    port: Option<u16>,
    /// Accept connections from other devices on the local network
    #[arg(long)]
    lan: bool,
    /// Do not open a browser
    #[arg(long)]
    no_open: bool,
}

#[cfg(not(feature = "dist"))]
pub fn run(_: Arguments, _: &Console) -> Result {
    Err(crate::error::CliError::NegativeResult(CommandError::NoEmbeddedSite.into()))
}

#[cfg(feature = "dist")]
pub fn run(Arguments { port, lan, no_open }: Arguments, console: &Console) -> Result {
    static SITE: include_dir::Dir = include_dir::include_dir!("$QUADRILLE_SITE");

    let (mut site, mut directories) = (quadrille_serve::Site::new(), vec![&SITE]);
    while let Some(directory) = directories.pop() {
        directories.extend(directory.dirs());
        site.extend(
            directory
                .files()
                .map(|file| (file.path().to_string_lossy().into(), file.contents().into())),
        );
    }
    let port = port.unwrap_or(quadrille_serve::PORT);
    let to_error = |error: std::io::Error| CommandError::Listen { port, cause: error.to_string() };
    let server = quadrille_serve::Server::start(site, port, lan).map_err(to_error)?;
    let message =
        quadrille_core::Message::new("cli-serving").with("addresses", server.addresses.join("  "));
    console.print_result(
        console.translate(&message),
        serde_json::json!({ "addresses": server.addresses }),
    )?;
    if !no_open {
        server.open_browser();
    }
    Ok(server.wait().map_err(to_error)?)
}
