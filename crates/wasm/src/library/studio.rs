//! Maze exports, booklets and printed sliding puzzles.

use js_sys::{Array, JSON, Object, Reflect, Uint8Array};
use quadrille_core::{Error, Language};
use quadrille_slide::{Scramble, deal};
use quadrille_studio::{
    BOOKLET_SCHEMA, Booklet, Cutout, Export, Fonts, Format, PaperSize, PrintOptions, SiteUrl,
    open_photo, rasterize_text,
};
use serde_json::json;
use wasm_bindgen::prelude::*;

use super::{parse_integer, parse_settings, to_js_error, to_js_string};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r##"
/** The appearance of an exported maze. Colours are written like "#008000". */
export interface MazeLook {
  style?: "tiles" | "lines";
  wall?: string;
  path?: string;
  start?: string;
  end?: string;
  /** Pixels per tile. */
  scale?: number;
  solution?: boolean;
  closed?: boolean;
}

export interface BookletOptions {
  title?: string;
  count?: number;
  /** Levels, from 1 to 12. */
  easiest?: number;
  hardest?: number;
  "per-page"?: 1 | 2 | 4 | 6;
  shape?: "square" | "hex" | "triangle" | "circle" | "organic" | "mixed";
  /** One name per line. Each pupil gets different mazes, at the level in a Level or Age column if there is one. */
  names?: string;
  "per-pupil"?: number;
  "name-shapes"?: boolean;
  sort?: "day" | "pupil";
  theme?: "mixed" | "plain" | "garden" | "pantry" | "hive" | "reef" | "jungle" | "ice" | "castle" | "space";
  ink?: "color" | "line-art";
  /** The wall colour of a plain booklet. */
  wall?: string;
  mask?: "none" | "heart" | "star" | "cat" | "rabbit" | "fish" | "butterfly";
  weave?: number;
  keys?: number;
  activity?: "none" | "words" | "alphabet" | "counting" | "sums";
  /** Words separated by commas or line breaks. The solution of one maze spells each. */
  word?: string;
  /** What to count by. */
  step?: number;
  /** A trim size such as "8.5x11in", which makes a book. */
  trim?: string;
  bleed?: boolean;
  author?: string;
  "blank-backs"?: boolean;
  stock?: "auto" | "white" | "cream" | "premium";
  answers?: boolean;
  seed?: number | bigint | string;
}

export interface Booklet {
  pdf: Uint8Array;
  mazes: { id: string; steps: number; difficulty: number; level: number; page: number; name?: string; day?: number; word?: string }[];
  /** The wrap-around cover of a book. */
  cover?: Uint8Array;
  /** If `names` is a table, the headings or 1-based numbers of the columns that were used. */
  columns: string[];
  /** The lines of `names` that were not read as pupils, such as a title or a header. */
  skippedLines: { line: number; text: string }[];
}

export interface PrintOptions {
  /** A4 by default. */
  paper?: "a4" | "letter";
  /** The Quadrille page that QR codes open. */
  site?: string;
  /** The longer side of a PNG or SVG on paper, in millimetres. */
  printSize?: number;
  language?: "en" | "zh" | "ru";
  /** A TrueType or OpenType file. Node needs one for characters outside Latin, Greek and Cyrillic. */
  font?: Uint8Array;
}
"##;

/// Exports a maze. An id may include appearance settings, as in `maze.id + "&solution=on"`.
#[wasm_bindgen(js_name = exportMaze)]
pub fn export_maze(
    #[wasm_bindgen(unchecked_param_type = "string | (MazeOptions & MazeLook)")] maze: JsValue,
    #[wasm_bindgen(
        unchecked_param_type = r#""txt" | "png" | "pbm" | "svg" | "pdf" | "json" | "csv" | "tmx""#
    )]
    format: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PrintOptions")] printing: JsValue,
) -> Result<Vec<u8>, JsError> {
    let format = parse_format(&format, Format::ALL)?;
    let settings = parse_settings(&quadrille_maze::SCHEMA, &maze)?;
    let (print_options, _, fonts) = parse_print_options(&printing)?;
    let mask_image = match settings.get_text("text") {
        "" => None,
        text => Some(rasterize_text(text, &fonts).map_err(to_js_error)?),
    };
    let mut export = Export::new(settings, mask_image.as_ref()).map_err(to_js_error)?;
    export.print_options = print_options;
    export.to_bytes(format).map_err(to_js_error)
}

/// Returns a PDF of graded mazes with an answer key, and the list of those mazes.
#[wasm_bindgen(js_name = makeBooklet, unchecked_return_type = "Booklet")]
pub fn make_booklet(
    #[wasm_bindgen(unchecked_optional_param_type = "BookletOptions")] options: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PrintOptions")] printing: JsValue,
) -> Result<JsValue, JsValue> {
    let (print_options, language, fonts) = parse_print_options(&printing)?;
    let booklet = Booklet::with_fonts(&parse_settings(&BOOKLET_SCHEMA, &options)?, &fonts)
        .map_err(to_js_error)?;
    let pdf = booklet.to_pdf(&print_options, &fonts, language).map_err(to_js_error)?;
    let mazes = booklet.entries().iter().map(|entry| {
        let mut maze = json!({
            "id": entry.plan.to_id(),
            "steps": entry.grade.steps,
            "difficulty": entry.grade.difficulty,
            "level": entry.level().number(),
            "page": entry.page,
        });
        let optional = [
            ("name", json!(entry.pupil)),
            ("day", json!(entry.day)),
            ("word", json!(entry.word())),
        ];
        for (key, value) in optional.into_iter().filter(|pair| !pair.1.is_null()) {
            maze[key] = value;
        }
        maze
    });
    let list = booklet.class_list();
    let skipped =
        list.skipped_lines.iter().map(|(line, text)| json!({ "line": line, "text": text }));
    let (mazes, skipped): (Vec<_>, Vec<_>) = (mazes.collect(), skipped.collect());
    let result = json!({ "mazes": mazes, "columns": list.columns, "skippedLines": skipped });
    let result = JSON::parse(&result.to_string())?;
    Reflect::set(&result, &"pdf".into(), &Uint8Array::from(&pdf[..]))?;
    if booklet.is_book() {
        let cover = booklet.to_cover_pdf(&fonts, language).map_err(to_js_error)?;
        Reflect::set(&result, &"cover".into(), &Uint8Array::from(&cover[..]))?;
    }
    Ok(result)
}

/// Prints a JPEG, PNG, GIF or WebP `photo` as a scrambled puzzle to cut out.
#[wasm_bindgen(js_name = printSlide)]
pub fn print_slide(
    #[wasm_bindgen(unchecked_param_type = "Uint8Array")] photo: JsValue,
    #[wasm_bindgen(unchecked_param_type = r#""png" | "pdf""#)] format: JsValue,
    #[wasm_bindgen(
        unchecked_optional_param_type = "string | { size?: string | number; distance?: number; seed?: number | bigint | string; numbers?: boolean }"
    )]
    puzzle: JsValue,
    #[wasm_bindgen(unchecked_optional_param_type = "PrintOptions")] printing: JsValue,
) -> Result<Vec<u8>, JsError> {
    let format = parse_format(&format, Cutout::FORMATS)?;
    let mut settings = parse_settings(&quadrille_slide::SCHEMA, &puzzle)?;
    settings.set_value("picture", "photo").map_err(to_js_error)?;
    let photo = open_photo(&to_bytes(&photo), Cutout::MAX_PHOTO_SIDE).map_err(to_js_error)?;
    let scramble = Scramble::from_settings(&settings);
    let board = deal(settings.get_size("size"), scramble, settings.seed()).map_err(to_js_error)?;
    let cutout = Cutout { board, settings, photo: Some(photo.into()) };
    cutout.to_bytes(format, &parse_print_options(&printing)?.0).map_err(to_js_error)
}

fn parse_format(value: &JsValue, allowed: &[Format]) -> Result<Format, JsError> {
    Format::from_extension(&to_js_string(value), allowed).map_err(to_js_error)
}

fn parse_print_options(object: &JsValue) -> Result<(PrintOptions, Language, Fonts), JsError> {
    let (mut options, mut language) = (PrintOptions::default(), Language::English);
    let mut fonts = crate::canvas::get_fonts();
    for entry in Object::try_from(object).map(Object::entries).into_iter().flatten() {
        let entry = Array::from(&entry);
        let (name, value) = (to_js_string(&entry.get(0)), entry.get(1));
        let text = || to_js_string(&value);
        let reject = |name, known: &str| {
            to_js_error(Error::BadChoice { name, value: text(), known: known.into() })
        };
        match &*name {
            _ if value.is_undefined() => {}
            "paper" => {
                let paper = PaperSize::from_name(&text());
                options.paper = paper.ok_or_else(|| reject("paper", "a4, letter"))?;
            }
            "language" => {
                let parsed = Language::from_locale(&text());
                language = parsed.ok_or_else(|| reject("language", "en, zh, ru"))?;
            }
            "site" => options.site = SiteUrl::parse(&text()).map_err(to_js_error)?,
            "printSize" => {
                let size_mm = value.as_f64().unwrap_or(f64::NAN);
                options.print_size_mm = Some(parse_integer("printSize", size_mm, 10, 10_000)?);
            }
            "font" => fonts = fonts.with_font(to_bytes(&value)).map_err(to_js_error)?,
            _ => {
                let known = "paper, site, printSize, language, font".into();
                return Err(to_js_error(Error::UnknownSetting { name, known }));
            }
        }
    }
    Ok((options, language, fonts))
}

/// Anything but a `Uint8Array` becomes an empty file, which every decoder rejects.
fn to_bytes(value: &JsValue) -> Vec<u8> {
    value.dyn_ref().map(Uint8Array::to_vec).unwrap_or_default()
}
