//! The page geometry of a print-on-demand book, by Amazon KDP's paperback rules. Lengths are in points.

use std::ops::RangeInclusive;

use quadrille_core::Settings;
use quadrille_core::scene::{Rect, Vec2};

use crate::Error;

pub const INCH: f32 = 72.0;
pub const BLEED: f32 = 0.125 * INCH;
pub const PAGE_COUNTS: RangeInclusive<usize> = 24..=828;
/// The top, bottom and outside margin from the trimmed edge.
pub const OUTER_MARGIN: f32 = 0.5 * INCH;

/// The size of a book's trimmed page.
#[derive(Clone, Copy, Debug)]
pub struct Trim {
    pub size: Vec2,
    pub has_bleed: bool,
}

impl Trim {
    /// Parses the setting `trim`, such as `8.5x11in` or `148x210mm`. It is empty for a booklet.
    pub fn from_settings(settings: &Settings) -> Result<Option<Self>, Error> {
        let value = settings.get_text("trim");
        let text = value.to_lowercase().replace(' ', "").replace(['×', 'х'], "x").replace(',', ".");
        let (text, unit) = match text.strip_suffix("mm") {
            Some(text) => (text, INCH / 25.4),
            None => (text.trim_end_matches("in"), INCH),
        };
        let parse_side = |side: &str, min_inches: f32| {
            let length = side.parse::<f32>().ok()? * unit;
            (min_inches * INCH..=12.0 * INCH).contains(&length).then_some(length)
        };
        let size = text
            .split_once('x')
            .and_then(|(x, y)| Some(Vec2::new(parse_side(x, 5.0)?, parse_side(y, 6.0)?)));
        match size {
            None if !value.is_empty() => Err(Error::InvalidTrim { value: value.into() }),
            size => Ok(size.map(|size| Self { size, has_bleed: settings.is_on("bleed") })),
        }
    }

    pub fn page_size(self) -> Vec2 {
        self.size + Vec2::new(1.0, 2.0) * self.bleed()
    }

    fn bleed(self) -> f32 {
        if self.has_bleed { BLEED } else { 0.0 }
    }

    /// Returns the area within the margins of the page at the 0-based `index`. Even indices are
    /// right-hand pages, which are bound on their left.
    pub fn compute_content_area(self, index: usize, page_count: usize) -> Rect {
        let thicker_count = [150, 300, 500, 700].iter().filter(|&&max| page_count > max).count();
        // This is a quarter of an inch more than the minimum, so that a pencil reaches every wall.
        let inside = (0.625 + 0.125 * thicker_count as f32) * INCH;
        let outside = OUTER_MARGIN + self.bleed();
        let size = self.size - Vec2::new(inside + OUTER_MARGIN, 2.0 * OUTER_MARGIN);
        Rect::from_origin(
            Vec2::new(if index.is_multiple_of(2) { inside } else { outside }, outside),
            size,
        )
    }
}

/// Returns the width of the spine, from the settings `stock` and `ink`.
pub fn compute_spine_width(settings: &Settings, page_count: usize) -> f32 {
    let is_colored = settings.get_text("theme") != "plain" && settings.get_text("ink") == "color";
    let inches_per_page = match settings.get_text("stock") {
        "cream" => 0.0025,
        "premium" => 0.002347,
        "auto" if is_colored => 0.002347,
        _ => 0.002252,
    };
    page_count as f32 * inches_per_page * INCH
}
