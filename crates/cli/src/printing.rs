//! The arguments and inputs of the commands that produce images and pages.

use std::path::{Path, PathBuf};

use quadrille_core::Message;
use quadrille_core::scene::Image;
use quadrille_studio::{Fonts, Format, PaperSize, PrintOptions, SiteUrl, open_photo};

use crate::console::Console;
use crate::error::Result;
use crate::files;

const MAX_PHOTO_MEBIBYTES: usize = 128;
const MAX_FONT_MEBIBYTES: usize = 200;

/// `--paper` and `--print-size`
#[derive(clap::Args, Default)]
pub struct PaperArguments {
    /// The paper of a PDF [default: the usual one in your country]
    #[arg(long, value_name = "a4|letter", value_parser = parse_paper)]
    paper: Option<PaperSize>,
    /// The longer side of a picture on paper, in millimetres [10 to 10000] [default: 180]
    #[arg(long, value_name = "MM", value_parser = clap::value_parser!(u32).range(10..=10_000))]
    print_size: Option<u32>,
}

impl PaperArguments {
    pub fn to_print_options(&self, console: &Console) -> PrintOptions {
        // `LC_PAPER` differs from the language for people who live in another country.
        let get_variable = |name| std::env::var(name).ok().filter(|locale| !locale.is_empty());
        let locale = get_variable("LC_ALL").or_else(|| get_variable("LC_PAPER"));
        let default = PaperSize::from_locale(locale.as_ref().unwrap_or(&console.locale));
        let paper = self.paper.unwrap_or(default);
        PrintOptions { paper, site: None, print_size_mm: self.print_size }
    }
}

fn parse_paper(name: &str) -> Result<PaperSize, &'static str> {
    PaperSize::from_name(name).ok_or("the papers are a4 and letter")
}

/// `--site` and `--font`
#[derive(clap::Args)]
pub struct ContentArguments {
    /// The address of the Quadrille page, up to 200 characters, for QR codes that open each maze there
    #[arg(long, value_name = "URL")]
    site: Option<String>,
    /// A TrueType or OpenType font of up to 200 MiB, to prefer to the built-in and installed ones
    #[arg(long, value_name = "FILE")]
    font: Option<PathBuf>,
}

impl ContentArguments {
    pub fn parse_site(&self, console: &Console) -> Result<Option<SiteUrl>> {
        let Some(url) = &self.site else { return Ok(None) };
        let site = SiteUrl::parse(url)?;
        if site.is_none() {
            console.print_message(&Message::new("cli-loopback-site"));
        }
        Ok(site)
    }

    pub fn load_fonts(&self) -> Result<Fonts> {
        let Some(path) = &self.font else { return Ok(Fonts::new()) };
        Ok(Fonts::new().with_font(files::read_bytes(Some(path), MAX_FONT_MEBIBYTES)?)?)
    }
}

/// Reads the photo at `path`, upright and with no side over `max_side`.
pub fn read_photo(path: &Path, max_side: u32) -> Result<Image> {
    Ok(open_photo(&files::read_bytes(Some(path), MAX_PHOTO_MEBIBYTES)?, max_side)?)
}

/// Returns the format in `allowed` that has the extension of `path`.
pub fn detect_format(path: &Path, allowed: &[Format]) -> Result<Format> {
    let known: Vec<_> = allowed.iter().map(|format| format.extension()).collect();
    Ok(Format::from_extension(files::match_extension(path, &known)?, allowed)?)
}
