//! `quadrille maze book`

use std::path::PathBuf;

use quadrille_core::settings::{Schema, Setting};
use quadrille_core::{Message, Messages, Settings};
use quadrille_maze::Level;
use quadrille_studio::{BOOKLET_SCHEMA, Booklet, Format, PrintOptions};
use serde_json::json;

use crate::console::Console;
use crate::error::{CommandError, Result};
use crate::files;
use crate::flags::{FlagSchema, Flags};
use crate::printing::{self, ContentArguments, PaperArguments};

struct BookForm;

impl FlagSchema for BookForm {
    const SCHEMA: &'static Schema = &BOOKLET_SCHEMA;
    const MESSAGES: Messages = quadrille_studio::MESSAGES;

    fn accepts_setting(setting: &Setting) -> bool {
        !matches!(setting.name, "easiest" | "hardest" | "names" | "part")
    }
}

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  quadrille maze book -o mazes.pdf
  quadrille maze book --count 12 --levels 1..3 --per-page 1 --title 'First mazes' -o first.pdf
  quadrille maze book --names class.txt --site https://example.org/quadrille/ -o class.pdf
  quadrille maze book --names class.csv --per-pupil 5 --ink line-art -o week.pdf
  quadrille maze book --word cat,frog,rabbit --levels 2..3 -o spelling.pdf
  quadrille maze book --count 100 --trim 8.5x11in --author 'A. Writer' --cover cover.pdf -o book.pdf")]
pub struct Arguments {
    /// The PDF to write
    #[arg(short, long, value_name = "FILE.pdf")]
    output: PathBuf,
    /// The PDF to write a book's wrap-around cover to
    #[arg(long, value_name = "FILE.pdf")]
    cover: Option<PathBuf>,
    /// The easiest and hardest levels: 1 to 9 suit ages 4 to 12, and 12 experts [default: 3..7]
    #[arg(long, value_name = "A..B", value_parser = parse_levels, allow_hyphen_values = true)]
    levels: Option<[Level; 2]>,
    /// A list of up to 500 pupils and 1 MiB. Each gets different mazes, at the level in a Level or Age column if there is one
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// A list of spelling words, one on each line; the same as --word
    #[arg(long, value_name = "FILE", conflicts_with = "word")]
    words: Option<PathBuf>,
    #[command(flatten)]
    flags: Flags<BookForm>,
    #[command(flatten)]
    content: ContentArguments,
}

fn parse_levels(text: &str) -> Result<[Level; 2], &'static str> {
    let (easiest, hardest) = text.split_once("..").or(text.split_once('-')).unwrap_or((text, text));
    let parse_level = |number: &str| Level::new(number.trim().parse().ok()?);
    parse_level(easiest)
        .zip(parse_level(hardest))
        .map(<[Level; 2]>::from)
        .filter(|[easiest, hardest]| easiest <= hardest)
        .ok_or("write two levels from 1 to 12, the easier first, such as 3..7")
}

pub fn run(arguments: Arguments, console: &Console) -> Result {
    for path in arguments.cover.iter().chain([&arguments.output]) {
        printing::detect_format(path, &[Format::Pdf])?;
    }
    if arguments.cover.as_ref() == Some(&arguments.output) {
        return Err(quadrille_core::Error::Conflict {
            name: "cover".into(),
            other: "output".into(),
        }
        .into());
    }
    let (settings, fonts) = (arguments.to_settings()?, arguments.content.load_fonts()?);
    let site = arguments.content.parse_site(console)?;
    let options = PrintOptions { site, ..PaperArguments::default().to_print_options(console) };

    let booklet = Booklet::with_fonts(&settings, &fonts)?;
    booklet.class_list().describe_parsing().for_each(|message| console.print_message(&message));
    let count = booklet.entries().len();
    let pdf = booklet.to_pdf(&options, &fonts, console.language)?;
    if let Some(path) = &arguments.cover {
        let cover = booklet.to_cover_pdf(&fonts, console.language)?;
        files::write_file(path, |out| out.write_all(&cover))?;
    }
    files::write_file(&arguments.output, |out| out.write_all(&pdf))?;

    if !console.json {
        let (path, seed) = (arguments.output.display().to_string(), settings.seed().to_string());
        let message = Message::new("cli-book-made").with("count", count);
        console.print_message(&message.with("path", path).with("seed", seed));
        return Ok(());
    }
    console.write_stdout(|out| {
        booklet.entries().iter().try_for_each(|entry| {
            let mut json = super::describe_maze(entry.plan.to_id(), entry.grade);
            json["page"] = entry.page.into();
            let optional = [
                ("name", json!(entry.pupil)),
                ("day", json!(entry.day)),
                ("word", json!(entry.word())),
            ];
            for (key, value) in optional.into_iter().filter(|pair| !pair.1.is_null()) {
                json[key] = value;
            }
            writeln!(out, "{json}")
        })
    })
}

impl Arguments {
    fn to_settings(&self) -> Result<Settings> {
        let read_list = |path: &PathBuf| files::read_text(Some(path), 1);
        let (names, words) = (
            self.names.as_ref().map(read_list).transpose()?,
            self.words.as_ref().map(read_list).transpose()?,
        );
        if names.as_ref().is_some_and(|names| names.trim().is_empty()) {
            return Err(quadrille_studio::Error::NoNames.into());
        }
        let class_list = names.as_deref().map(quadrille_studio::parse_class_list).transpose()?;
        let extra = [
            ("names", names.as_deref()),
            ("word", words.as_deref()),
            ("part", self.cover.as_ref().map(|_| "cover")),
        ];
        let extra = extra.into_iter().filter_map(|(name, value)| Some((name, value?)));
        if let Some(list) = class_list.filter(|_| self.flags.contains("count")) {
            return Err(CommandError::CountWithNames { names: list.names.len() }.into());
        }
        let mut settings = self.flags.to_settings_with(None, extra)?;
        for (name, level) in ["easiest", "hardest"].into_iter().zip(self.levels.iter().flatten()) {
            settings.set_value(name, &level.number().to_string())?;
        }
        Ok(settings)
    }
}
