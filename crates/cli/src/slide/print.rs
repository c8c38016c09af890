//! `quadrille slide print`

use std::path::PathBuf;
use std::sync::Arc;

use quadrille_core::Messages;
use quadrille_core::settings::{Schema, Setting};
use quadrille_slide::{Board, Scramble, deal};
use quadrille_studio::Cutout;
use serde_json::json;

use crate::console::Console;
use crate::error::Result;
use crate::files;
use crate::flags::{FlagSchema, Flags};
use crate::printing::{self, PaperArguments};

struct PrintSchema;

impl FlagSchema for PrintSchema {
    const SCHEMA: &'static Schema = &quadrille_slide::SCHEMA;
    const MESSAGES: Messages = quadrille_slide::MESSAGES;

    fn accepts_setting(setting: &Setting) -> bool {
        matches!(setting.name, "size" | "distance" | "seed" | "zoom" | "rotation" | "numbers")
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  quadrille slide print family.jpg -o puzzle.pdf
  quadrille slide print family.jpg --size 5x4 --solved --numbers -o puzzle.png")]
pub struct Arguments {
    /// A JPEG, PNG, GIF or WebP image, or - for standard input
    photo: PathBuf,
    /// The file to write; may be repeated [.png .pdf]
    #[arg(short, long, value_name = "FILE", required = true)]
    output: Vec<PathBuf>,
    /// Leave the tiles in order
    #[arg(long, conflicts_with = "distance")]
    solved: bool,
    #[command(flatten)]
    flags: Flags<PrintSchema>,
    #[command(flatten)]
    paper: PaperArguments,
}

pub fn run(arguments: Arguments, console: &Console) -> Result {
    let formats =
        arguments.output.iter().map(|path| printing::detect_format(path, Cutout::FORMATS));
    let formats = formats.collect::<Result<Vec<_>>>()?;
    let mut settings = arguments.flags.to_settings(None)?;
    settings.set_value("picture", "photo")?;
    let photo = Some(Arc::new(printing::read_photo(&arguments.photo, Cutout::MAX_PHOTO_SIDE)?));
    let board = match settings.get_size("size") {
        size if arguments.solved => Board::solved(size)?,
        size => deal(size, Scramble::from_settings(&settings), settings.seed())?,
    };
    let (cutout, printing) =
        (Cutout { board, settings, photo }, arguments.paper.to_print_options(console));
    for (path, format) in arguments.output.iter().zip(formats) {
        let file = cutout.to_bytes(format, &printing)?;
        files::write_file(path, |out| out.write_all(&file))?;
    }
    let id = (!arguments.solved).then(|| cutout.settings.to_id());
    if console.json {
        return console.print_result("", json!({ "id": id, "board": cutout.board.to_string() }));
    }
    id.iter().for_each(|id| console.print_id(id));
    Ok(())
}
