//! Paper sizes and print options.

use quadrille_core::scene::{Drawing, Vec2};

use crate::SiteUrl;

const MM_PER_INCH: f32 = 25.4;
/// This fits both paper sizes.
const DEFAULT_PRINT_SIZE_MM: f32 = 180.0;
const MAX_DEFAULT_DPI: f32 = 300.0;
/// The regions that use Letter, according to the Unicode CLDR.
const LETTER_REGIONS: [&str; 14] =
    ["BZ", "CA", "CL", "CO", "CR", "GT", "MX", "NI", "PA", "PH", "PR", "SV", "US", "VE"];

/// A paper size.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum PaperSize {
    /// 210 by 297 millimetres.
    #[default]
    A4,
    /// 8.5 by 11 inches.
    Letter,
}

impl PaperSize {
    /// Parses `a4` or `letter`, ignoring case.
    pub fn from_name(name: &str) -> Option<Self> {
        match &*name.to_ascii_lowercase() {
            "a4" => Some(Self::A4),
            "letter" => Some(Self::Letter),
            _ => None,
        }
    }

    /// Returns the standard size in the region of `locale`, such as `en-US` or `es_MX.UTF-8`.
    pub fn from_locale(locale: &str) -> Self {
        let mut subtags = locale.split(['-', '_', '.', '@']).skip(1).map(str::to_ascii_uppercase);
        if subtags.any(|tag| LETTER_REGIONS.contains(&&*tag)) { Self::Letter } else { Self::A4 }
    }

    /// Returns an empty page in points: landscape if `content_size` is wide, and else portrait.
    pub(crate) fn create_page(self, content_size: Vec2) -> Drawing {
        let (short, long) = if self == Self::A4 { (595.28, 841.89) } else { (612.0, 792.0) };
        let is_wide = content_size.x > 1.2 * content_size.y;
        Drawing::new(if is_wide { Vec2::new(long, short) } else { Vec2::new(short, long) })
    }
}

/// The options of printed output.
#[derive(Clone, Debug, Default)]
pub struct PrintOptions {
    /// The paper size of a PDF.
    pub paper: PaperSize,
    /// The site that QR codes link to. Without it, none are printed.
    pub site: Option<SiteUrl>,
    /// The printed length of a PNG's or SVG's longer side. The default is 180, or more if that
    /// would exceed 300 dpi.
    pub print_size_mm: Option<u32>,
}

impl PrintOptions {
    pub(crate) fn compute_dpi(&self, image_size: Vec2) -> f32 {
        let to_dpi = |length_mm| image_size.x.max(image_size.y) * MM_PER_INCH / length_mm;
        match self.print_size_mm {
            Some(length_mm) => to_dpi(length_mm.max(1) as f32),
            None => to_dpi(DEFAULT_PRINT_SIZE_MM).min(MAX_DEFAULT_DPI),
        }
    }
}
