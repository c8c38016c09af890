//! `quadrille maze`, with no subcommand: one maze, as text or in files.

use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use quadrille_core::scene::Image;
use quadrille_core::settings::{Kind, Role, Schema, Setting, Visibility};
use quadrille_core::{Message, Messages, Settings};
use quadrille_maze::Plan;
use quadrille_studio::{Booklet, Export, Format, PrintOptions, rasterize_text};

use crate::console::Console;
use crate::error::{CommandError, Result};
use crate::files;
use crate::flags::{FlagSchema, Flags};
use crate::printing::{self, ContentArguments, PaperArguments};

pub const EXAMPLES: &str = "\
Examples:
  quadrille maze --size 12x8 --solution
  quadrille maze --preset classic -o maze.png
  quadrille maze --shape circle --level 6 --style lines -o maze.pdf -o maze.svg
  quadrille maze --text Ada --size 14 -o ada.png
  quadrille maze --size 8 --word rabbit --theme garden -o rabbit.pdf
  quadrille maze --level 4 --count 10 -o 'maze-{n}.png'
  quadrille maze 'maze?size=20x20&algorithm=wilson&seed=42' -o level.tmx";

/// In pixels. A mask has far fewer cells per side.
const MAX_MASK_SIDE: u32 = 1024;
/// A maze of fewer cells is finished too quickly for a progress bar.
const PROGRESS_BAR_CELLS: u64 = 4_000_000;
/// A generated tile set is smaller than this.
const MAX_TILE_SET_BYTES: u64 = 1024;

struct MazeForm;

impl FlagSchema for MazeForm {
    const SCHEMA: &'static Schema = &quadrille_maze::SCHEMA;
    const MESSAGES: Messages = quadrille_maze::MESSAGES;

    fn accepts_setting(setting: &Setting) -> bool {
        setting.role != Role::Preference
            && (setting.visibility != Visibility::Hidden || setting.name == "hidden-picture")
            && !matches!(setting.kind, Kind::Photo)
    }
}

#[derive(clap::Args)]
pub struct GenerateArguments {
    /// A game id, or a link to one, which flags may change
    id: Option<String>,
    /// Write a file instead of text; may be repeated [.txt .png .pbm .svg .pdf .json .csv .tmx]
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
    #[command(flatten)]
    flags: Flags<MazeForm>,
    /// Fill the figure in a JPEG, PNG, GIF or WebP picture
    #[arg(long, value_name = "FILE", conflicts_with = "text")]
    picture: Option<PathBuf>,
    /// Lay these letters along the solution, on a sheet with boxes to write them in [.png .svg .pdf]
    #[arg(long, value_name = "TEXT", requires = "output")]
    word: Option<String>,
    /// Make this many mazes, with consecutive seeds. {n} in each file's name becomes its number
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u64).range(1..=100_000))]
    count: u64,
    #[command(flatten)]
    paper: PaperArguments,
    #[command(flatten)]
    content: ContentArguments,
}

pub fn run(arguments: GenerateArguments, console: &Console) -> Result {
    let allowed = if arguments.word.is_some() { Booklet::FORMATS } else { Format::ALL };
    let formats = arguments.output.iter().map(|path| printing::detect_format(path, allowed));
    let formats = formats.collect::<Result<Vec<_>>>()?;
    let has_number = |path: &&PathBuf| path.to_str().is_some_and(|path| path.contains("{n}"));
    if let Some(path) =
        arguments.output.iter().find(|path| arguments.count > 1 && !has_number(path))
    {
        return Err(CommandError::MissingPlaceholder {
            path: path.display().to_string(),
            placeholder: "{n}",
        }
        .into());
    }
    let mut settings = arguments.to_settings()?;
    let (mask_image, first_seed) = (arguments.load_mask_image(&settings)?, settings.seed());
    for number in 1..=arguments.count {
        settings.set_seed(first_seed.wrapping_add(number - 1));
        let to_path = |path: &PathBuf| {
            path.to_str()
                .map_or(path.clone(), |path| path.replace("{n}", &number.to_string()).into())
        };
        let outputs = arguments.output.iter().map(to_path).zip(formats.iter().copied()).collect();
        let generate = if arguments.word.is_some() { write_word_sheet } else { write_maze };
        generate(&arguments, settings.clone(), mask_image.as_ref(), outputs, console)?;
    }
    Ok(())
}

fn write_word_sheet(
    arguments: &GenerateArguments,
    mut settings: Settings,
    mask_image: Option<&Image>,
    outputs: Vec<(PathBuf, Format)>,
    console: &Console,
) -> Result {
    let plan = Plan::resolve(&mut settings, mask_image)?;
    let theme =
        Some(settings.get_text("theme")).filter(|&theme| theme != "auto").unwrap_or("plain");
    let word = arguments.word.as_deref().unwrap_or_default();
    let sheet = Booklet::from_word(plan, word, theme, settings.is_on("solution"))?;
    let (site, fonts) = (arguments.content.parse_site(console)?, arguments.content.load_fonts()?);
    let options = PrintOptions { site, ..arguments.paper.to_print_options(console) };
    for (path, format) in outputs {
        let bytes = sheet.to_bytes(format, &options, &fonts, console.language)?;
        files::write_file(&path, |out| out.write_all(&bytes))?;
    }
    match console.json {
        true => console
            .print_result("", super::describe_maze(settings.to_id(), sheet.entries()[0].grade))?,
        false => console.print_id(&settings.to_id()),
    }
    Ok(())
}

fn write_maze(
    arguments: &GenerateArguments,
    settings: Settings,
    mask_image: Option<&Image>,
    mut outputs: Vec<(PathBuf, Format)>,
    console: &Console,
) -> Result {
    let is_slow = settings.get_size("size").area() > PROGRESS_BAR_CELLS;
    let mut export = Export::new(settings, mask_image)?;
    export.fits_scale &= !arguments.flags.contains("scale");
    export.print_options = arguments.paper.to_print_options(console);
    export.print_options.site = arguments.content.parse_site(console)?;

    // On a terminal, the text shows the progress itself and would be interleaved with a bar.
    let prints_text = outputs.is_empty() && !console.json;
    if is_slow && !(prints_text && io::stdout().is_terminal()) {
        let bar = console.create_progress_bar(100);
        export.on_progress = Box::new(move |percent| {
            if u64::from(percent) < bar.position() {
                bar.reset();
            }
            bar.set_position(percent.into());
        });
    }

    // The outputs with the lowest limits come first, so that an error precedes the slow work.
    if console.json {
        export.validate_cell_count()?;
    }
    outputs.sort_by_key(|(_, format)| match format {
        Format::Svg | Format::Pdf => 0,
        Format::Png => 1,
        Format::Json => 2,
        _ => 3,
    });
    outputs
        .into_iter()
        .try_for_each(|(path, format)| write_output(&mut export, &path, format, console))?;
    let grade = if console.json { Some(export.get_maze()?.try_grade()?) } else { None };
    if prints_text {
        console.write_stdout(|out| Ok(export.write_text(supports_true_color(), out)?))?;
    }
    let id = export.to_id();
    // This clears the progress bar.
    drop(export);
    match grade {
        Some(grade) => console.print_result("", super::describe_maze(id, grade))?,
        None => console.print_id(&id),
    }
    Ok(())
}

fn write_output(export: &mut Export, path: &Path, format: Format, console: &Console) -> Result {
    // The tile set of `level.tmx` is `level.tiles.png`, so that `-o level.png` does not replace it.
    let tile_set_path = path.with_extension("tiles.png");
    export.tile_set_name = tile_set_path.file_name().map(|name| name.to_string_lossy().into());
    files::write_file(path, |out| Ok(export.write_to(format, out)?))?;
    if format != Format::Tmx {
        return Ok(());
    }
    // The user did not name this file, so it replaces only a tile set that nobody has edited.
    let is_replaceable = fs::symlink_metadata(&tile_set_path).map_or(true, |old| {
        old.is_file()
            && old.len() <= MAX_TILE_SET_BYTES
            && fs::read(&tile_set_path).is_ok_and(|png| Export::is_unedited_tile_set(&png))
    });
    if is_replaceable {
        return files::write_file(&tile_set_path, |out| out.write_all(&export.encode_tile_set()?));
    }
    let path = tile_set_path.display().to_string();
    console.print_message(&Message::new("cli-tile-set-kept").with("path", path));
    Ok(())
}

impl GenerateArguments {
    fn to_settings(&self) -> Result<Settings> {
        let picture = self.picture.as_ref().map(|_| ("picture", ""));
        self.flags.to_settings_with(self.id.as_deref(), picture)
    }

    /// Returns the photo or the rendered text that the maze fills, if there is one.
    fn load_mask_image(&self, settings: &Settings) -> Result<Option<Image>> {
        if let Some(path) = &self.picture {
            return printing::read_photo(path, MAX_MASK_SIDE).map(Some);
        }
        match settings.get_text("text") {
            "" => Ok(None),
            text => Ok(Some(rasterize_text(text, &self.content.load_fonts()?)?)),
        }
    }
}

/// Returns whether the terminal declares 24-bit colour and `NO_COLOR` is unset.
fn supports_true_color() -> bool {
    let get_variable = |name| std::env::var(name).unwrap_or_default();
    io::stdout().is_terminal()
        && matches!(&*get_variable("COLORTERM"), "truecolor" | "24bit")
        && get_variable("NO_COLOR").is_empty()
}
