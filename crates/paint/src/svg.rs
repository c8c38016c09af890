//! The SVG backend. Text is written as outlines, so it needs no font and a plotter can trace it.

use std::fmt::{self, Display, Write};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use quadrille_core::scene::{Cap, Color, Image, Rect, Scene, Segment, Vec2};

use crate::geometry::{PathCursor, get_end_point, outline_rect, round_length};
use crate::surface::{Group, StrokeStyle, Surface};
use crate::{Error, Fonts, encode_png};

/// libxml2, the parser of Inkscape and librsvg, rejects an attribute of over ten million bytes.
const MAX_SEGMENTS_PER_PATH: usize = 100_000;
/// The spaces between the parts of a split path. libxml2 also fails once it has buffered ten
/// million bytes, and frees its buffer reliably only when a 4000-byte read ends between elements.
const PADDING_LENGTH: usize = 4096;

/// Renders `scene` as SVG, sized in millimetres if `units_per_inch` is given and else in pixels.
///
/// # Errors
/// Returns the error of [`Fonts::measure_text`] if `scene` has text that cannot be rendered.
pub fn render_svg(
    scene: &Scene,
    units_per_inch: Option<f32>,
    fonts: &Fonts,
) -> Result<String, Error> {
    let [width, height] = [scene.size.x, scene.size.y].map(|side| match units_per_inch {
        Some(units) => format!("{}mm", Number(side * 25.4 / units)),
        None => Number(side).to_string(),
    });
    let (mut svg, size) = (SvgWriter::default(), Pair(scene.size));
    writeln!(
        svg,
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {size}">"#
    );
    svg.draw_scene(scene, 1.0, fonts)?;
    Ok(svg.text + "</svg>\n")
}

#[derive(Default)]
struct SvgWriter {
    text: String,
    clip_count: usize,
    images: Vec<Arc<Image>>,
}

impl SvgWriter {
    /// The infallible target of `write!`.
    fn write_fmt(&mut self, arguments: fmt::Arguments) {
        self.text.write_fmt(arguments).expect("writing to a String cannot fail");
    }

    /// Writes a `path` tag up to its `d` attribute, and leaves the tag open.
    fn open_path(&mut self, segments: impl Iterator<Item = Segment>) {
        write!(self, "<path d=\"");
        // NaN equals no coordinate, so an unknown start point disables the `H` and `V` forms.
        let mut from = Vec2::splat(f32::NAN);
        for segment in segments {
            match segment {
                Segment::Move(to) => write!(self, "M{}", Pair(to)),
                Segment::Line(to) if to.y == from.y => write!(self, "H{}", Number(to.x)),
                Segment::Line(to) if to.x == from.x => write!(self, "V{}", Number(to.y)),
                Segment::Line(to) => write!(self, "L{}", Pair(to)),
                Segment::Curve(a, b, to) => write!(self, "C{} {} {}", Pair(a), Pair(b), Pair(to)),
                Segment::Close => write!(self, "Z"),
            }
            from = get_end_point(&segment).unwrap_or(Vec2::splat(f32::NAN));
        }
        write!(self, "\"");
    }

    fn write_color(&mut self, attribute: &str, color: Color) {
        write!(self, r#" {attribute}="{color}""#);
        if color.0[3] < u8::MAX {
            write!(self, r#" {attribute}-opacity="{}""#, Number(f32::from(color.0[3]) / 255.0));
        }
    }
}

impl Surface for SvgWriter {
    fn fill_path(&mut self, path: impl Iterator<Item = Segment>, color: Color) {
        self.open_path(path);
        self.write_color("fill", color);
        writeln!(self, "/>");
    }

    fn stroke_path(&mut self, path: impl Iterator<Item = Segment>, style: StrokeStyle) {
        let (cap, join) = match style.cap {
            Cap::Round => ("round", "round"),
            Cap::Square => ("square", "miter"),
        };
        let (mut path, mut cursor) = (path.peekable(), PathCursor::default());
        while let Some(first) = path.peek() {
            // A split subpath resumes at the cursor, where `Z` would close to the wrong point.
            let mut is_split = !matches!(first, Segment::Move(_));
            let resume = is_split.then_some(Segment::Move(cursor.position));
            let part = path.by_ref().take(MAX_SEGMENTS_PER_PATH).map(|segment| {
                is_split &= cursor.advance(segment).is_some();
                let needs_line = is_split && segment == Segment::Close;
                if needs_line { Segment::Line(cursor.position) } else { segment }
            });
            self.open_path(resume.into_iter().chain(part));
            self.write_color("stroke", style.color);
            write!(self, r#" fill="none" stroke-width="{}""#, Number(style.width));
            writeln!(self, r#" stroke-linecap="{cap}" stroke-linejoin="{join}"/>"#);
            if path.peek().is_some() {
                writeln!(self, "{:PADDING_LENGTH$}", "");
            }
        }
    }

    /// Embeds `image` on its first use, and references it afterwards.
    fn draw_image(&mut self, image: &Arc<Image>, rect: Rect) {
        let existing = self.images.iter().position(|other| Arc::ptr_eq(other, image));
        let (index, Vec2 { x, y }) = (existing.unwrap_or(self.images.len()), image.size.into());
        if existing.is_none() {
            self.images.push(Arc::clone(image));
            let data = BASE64_STANDARD.encode(encode_png(image, None));
            write!(self, r#"<defs><image id="image{index}" width="{x}" height="{y}""#);
            writeln!(self, r#" href="data:image/png;base64,{data}"/></defs>"#);
        }
        write!(
            self,
            r##"<use href="#image{index}" transform="translate({})"##,
            Pair(rect.origin())
        );
        writeln!(self, r#" scale({} {})"/>"#, rect.width / x, rect.height / y);
    }

    fn push_group(&mut self, group: Group) {
        self.clip_count += 1;
        let number = self.clip_count;
        write!(self, r#"<clipPath id="clip{number}">"#);
        self.open_path(outline_rect(group.rect, group.radius));
        write!(self, "/></clipPath>\n<g clip-path=\"url(#clip{number})\"");
        if group.rotation != 0.0 {
            let (degrees, centre) = (Number(group.rotation * 360.0), Pair(group.rect.centre()));
            write!(self, r#" transform="rotate({degrees} {centre})""#);
        }
        if group.opacity < 1.0 {
            write!(self, r#" opacity="{}""#, Number(group.opacity));
        }
        writeln!(self, ">");
    }

    fn pop_group(&mut self) {
        writeln!(self, "</g>");
    }
}

/// Displays two decimal places at most. Integer formatting is several times faster than `f32`'s.
struct Number(f32);

impl Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let hundredths = (f64::from(round_length(self.0)) * 100.0).round() as i64;
        if hundredths < 0 {
            f.write_char('-')?;
        }
        match (hundredths.unsigned_abs() / 100, hundredths.unsigned_abs() % 100) {
            (integer, 0) => integer.fmt(f),
            (integer, fraction) if fraction % 10 == 0 => write!(f, "{integer}.{}", fraction / 10),
            (integer, fraction) => write!(f, "{integer}.{fraction:02}"),
        }
    }
}

struct Pair(Vec2);

impl Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} {}", Number(self.0.x), Number(self.0.y))
    }
}
