//! `quadrille maze solve`

use std::io::{self, Write};
use std::path::PathBuf;

use quadrille_core::{Message, Point};
use quadrille_studio::{
    Endpoint, ImageHints, MazeSolution, ROUTE_FORMATS, SolveOptions, draw_solution, solve_maze,
};

use crate::console::Console;
use crate::error::{CliError, Result};
use crate::files;

/// Enough for the PBM of the largest generated maze.
const MAX_MEBIBYTES: usize = 250;

const EXAMPLES: &str = "\
Examples:
  quadrille maze solve maze.png -o solved.png
  quadrille maze solve photo.jpg --from-pixel 210,800 --to-pixel 790,450 -o solved.png
  quadrille maze --size 30x10 | quadrille maze solve
  quadrille maze solve arena.map --from 1,11 --to 47,46 --json";

quadrille_core::errors! {
    enum SolveError in crate::MESSAGES {
        NoRoute { from: Point, to: Point } = "cli-no-route",
    }
}

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A drawing, scan or photo (PNG, JPEG, GIF, WebP, BMP, PBM), a text grid, a micromouse file,
    /// a Pac-Man layout or a Moving AI map [default: standard input]
    file: Option<PathBuf>,
    /// Where to start, in the file's own tiles or rooms [default: its marker, or its first gap]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    from: Option<String>,
    /// Where to end [default: its nearest goal, or its other gap]
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true)]
    to: Option<String>,
    /// Where to start, in pixels of the upright image
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, conflicts_with = "from")]
    from_pixel: Option<String>,
    /// Where to end, in pixels of the upright image
    #[arg(long, value_name = "X,Y", allow_hyphen_values = true, conflicts_with = "to")]
    to_pixel: Option<String>,
    /// Which colour of an image, or digit of a text, is the wall [default: detected]
    #[arg(long, value_parser = ["dark", "light", "1", "0"], ignore_case = true)]
    walls: Option<String>,
    /// An image's pixels per tile, from 1 to 100000 [default: detected from its edges]
    #[arg(long, value_name = "PX", allow_hyphen_values = true)]
    scale: Option<f64>,
    /// Draw the path to a .png, .svg, .pdf or .txt file; may be given more than once
    #[arg(short, long, value_name = "FILE")]
    output: Vec<PathBuf>,
}

pub fn run(arguments: Arguments, console: &Console) -> Result {
    let Arguments { file, from, to, from_pixel, to_pixel, walls, scale, output } = arguments;
    let hints = ImageHints { walls: walls.map(|name| name.parse()).transpose()?, scale };
    let options =
        SolveOptions { hints, from: parse_end(from, from_pixel)?, to: parse_end(to, to_pixel)? };
    let formats = output.iter().map(|path| files::match_extension(path, &ROUTE_FORMATS));
    let formats: Vec<&str> = formats.collect::<Result<_>>()?;
    let solution = solve_maze(files::read_bytes(file.as_deref(), MAX_MEBIBYTES)?, options)?;

    let ([from, to], size, unit) = solution.describe_frame();
    for (path, format) in output.iter().zip(formats).filter(|_| solution.has_path()) {
        let bytes = draw_solution(&solution, format)?;
        files::write_file(path, |out| out.write_all(&bytes))?;
    }
    if console.json {
        console.write_stdout(|out| write_json(out, &solution))?;
    } else if solution.has_path() {
        let message = match solution.steps() {
            Some(steps) => Message::new("cli-route").with("steps", steps).with("unit", unit),
            None => Message::new("reader-path").with("length", solution.pixel_length() as u64),
        };
        let text = console.translate(&message.with("from", from).with("to", to).with("size", size));
        console.write_stdout(|out| writeln!(out, "{text}"))?;
    }
    solution.has_path().ok_or(CliError::NegativeResult(SolveError::NoRoute { from, to }.into()))
}

fn parse_end(tile: Option<String>, pixel: Option<String>) -> Result<Option<Endpoint>> {
    let tile = tile.map(|text| text.parse().map(Endpoint::Tile));
    Ok(tile.or(pixel.map(|text| text.parse().map(Endpoint::Pixel))).transpose()?)
}

/// Streams the result, because the path of a large maze has millions of points.
fn write_json(out: &mut dyn Write, solution: &MazeSolution) -> io::Result<()> {
    let ([from, to], size, unit) = solution.describe_frame();
    let mut out = io::BufWriter::new(out);
    write!(out, "{{")?;
    if solution.grid.is_some() {
        write!(out, r#""steps":{},"#, serde_json::Value::from(solution.steps()))?;
    }
    write!(
        out,
        r#""from":[{from}],"to":[{to}],"size":[{},{}],"unit":"{unit}""#,
        size.width, size.height
    )?;
    match solution.image.as_ref().map(|image| &image.path) {
        Some(Some(path)) => {
            write!(out, r#","path":"#)?;
            let points = path.iter().map(|point| [point.x, point.y]);
            serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut out), points)?;
        }
        Some(None) => write!(out, r#","path":null"#)?,
        None => {}
    }
    writeln!(out, "}}")?;
    out.flush()
}
