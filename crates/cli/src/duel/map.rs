//! `quadrille duel map`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use quadrille_core::scene::Theme;
use quadrille_core::{Scene, Settings, game::GameUi};
use quadrille_duel::{Arena, Duel, DuelGame, Growth, generate_arena};
use quadrille_paint::{Fonts, Pdf};
use rayon::prelude::*;
use serde_json::json;

use super::arguments::ArenaSchema;
use super::error::Error;
use crate::console::Console;
use crate::error::Result;
use crate::files;
use crate::flags::Flags;

/// The number of arenas that are generated in parallel before they are written.
const BATCH_SIZE: u32 = 1024;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  quadrille duel map --preset labyrinth --seed 7
  quadrille duel map --size 20x15 --walls 40 -o arena.png")]
pub struct Arguments {
    /// A game id or a link to one, such as "duel?size=14x13&walls=20&seed=42"
    id: Option<String>,
    #[command(flatten)]
    flags: Flags<ArenaSchema>,
    /// The number of arenas, up to 10000000, with consecutive seeds
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    count: u32,
    /// The side of a cell in an image, from 4 to 100 pixels
    #[arg(long, value_name = "PX", default_value_t = 40, value_parser = clap::value_parser!(u32).range(4..=100))]
    scale: u32,
    /// Write a .png, .svg, .pdf or .txt file. An image holds one arena
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

pub fn run(Arguments { id, flags, count, scale, output }: Arguments, console: &Console) -> Result {
    let settings = flags.to_settings(id.as_deref())?;
    let mut first_settings = settings.clone();
    let arena = generate_arena(&mut first_settings)?;
    if id.is_none() && !flags.contains("seed") && !console.json {
        console.print_id(&first_settings.to_id());
    }
    let Some(path) = output else {
        return console.write_stdout(|writer| write_arenas(&settings, count, console.json, writer));
    };
    match files::match_extension(&path, &["png", "svg", "pdf", "txt"])? {
        "txt" => files::write_file(&path, |writer| write_arenas(&settings, count, false, writer))?,
        _ if count > 1 => return Err(Error::SeveralArenasInImage.into()),
        format => write_image(arena, scale, format, &path)?,
    }
    if console.json {
        console.write_stdout(|writer| write_arenas(&settings, count, true, writer))
    } else {
        Ok(())
    }
}

fn write_arenas(
    settings: &Settings,
    count: u32,
    json: bool,
    writer: &mut dyn Write,
) -> io::Result<()> {
    let format_arena = |index: u32| {
        let mut settings = settings.clone();
        settings.set_seed(settings.seed().wrapping_add(index.into()));
        let arena = generate_arena(&mut settings).map_err(io::Error::other)?.to_string();
        let rows = || arena.lines().collect::<Vec<_>>();
        io::Result::Ok(match json {
            true => format!("{}\n", json!({ "id": settings.to_id(), "rows": rows() })),
            false => format!("{}{arena}", if index > 0 { "\n" } else { "" }),
        })
    };
    for first in (0..count).step_by(BATCH_SIZE as usize) {
        let texts: Vec<_> =
            (first..count.min(first + BATCH_SIZE)).into_par_iter().map(format_arena).collect();
        texts.into_iter().try_for_each(|text| writer.write_all(text?.as_bytes()))?;
    }
    Ok(())
}

fn write_image(arena: Arena, scale: u32, format: &str, path: &Path) -> Result {
    let drawing =
        Duel::new(arena, Growth::USUAL).to_drawing(scale, &Theme::light(DuelGame::ACCENT));
    let (scene, fonts) = (Scene::from(drawing), Fonts::new());
    let bytes = match format {
        "png" => quadrille_paint::encode_png(
            &quadrille_paint::rasterize_scene(&scene, 1.0, &fonts)?,
            None,
        ),
        "svg" => quadrille_paint::render_svg(&scene, None, &fonts)?.into_bytes(),
        _ => {
            let mut pdf = Pdf::new("Quadrille");
            pdf.add_page(&scene, &fonts)?;
            pdf.finish()
        }
    };
    files::write_file(path, |writer| writer.write_all(&bytes))
}
