//! A palette of a few base colours and the blends of each pair of them, for anti-aliasing.

use quadrille_core::scene::Color;

/// The most base colours whose blends fit in 256 entries.
const MAX_BASE_COLORS: usize = 6;
/// Coverage has four bits.
const FULL: usize = 15;

pub struct BlendPalette {
    /// The first is the background.
    base_colors: Vec<Color>,
    entries: Vec<Blend>,
}

/// The base colour at index `top` over the one at `bottom`, with a `weight` from 0 to [`FULL`].
#[derive(Clone, Copy)]
struct Blend {
    bottom: usize,
    top: usize,
    weight: usize,
}

/// Maps a palette index and a coverage to the palette index after drawing in one base colour.
pub struct BlendTable(Box<[[u8; FULL + 1]; 256]>);

impl BlendPalette {
    /// Returns `None` if there are too many distinct colours, or if one is not opaque.
    pub fn new(background: Color, colors: impl Iterator<Item = Color>) -> Option<Self> {
        let mut base_colors = Vec::new();
        for color in [background].into_iter().chain(colors) {
            if !base_colors.contains(&color) {
                let is_valid = base_colors.len() < MAX_BASE_COLORS && color.0[3] == u8::MAX;
                is_valid.then(|| base_colors.push(color))?;
            }
        }
        let solids = (0..base_colors.len()).map(|top| Blend { bottom: top, top, weight: FULL });
        let pairs =
            (0..base_colors.len()).flat_map(|top| (0..top).map(move |bottom| (bottom, top)));
        let blends = pairs
            .flat_map(|(bottom, top)| (1..FULL).map(move |weight| Blend { bottom, top, weight }));
        Some(Self { entries: solids.chain(blends).collect(), base_colors })
    }

    pub fn to_colors(&self) -> Vec<Color> {
        let to_color = |&Blend { bottom, top, weight }: &Blend| {
            self.base_colors[bottom].mix(self.base_colors[top], weight as f32 / FULL as f32)
        };
        self.entries.iter().map(to_color).collect()
    }

    /// Where three colours meet in a pixel, the table drops the weaker of the two older ones.
    pub fn build_table(&self, color: Color) -> BlendTable {
        let source = self.base_colors.iter().position(|&base| base == color).unwrap_or(0);
        let mut table = Box::new([[0; FULL + 1]; 256]);
        for (index, &Blend { bottom, top, weight }) in self.entries.iter().enumerate() {
            let (bottom, weight) = match weight {
                _ if top == source => (bottom, weight),
                _ if bottom == source => (top, FULL - weight),
                _ => (if 2 * weight > FULL { top } else { bottom }, 0),
            };
            table[index] = std::array::from_fn(|coverage| match coverage {
                0 => index,
                _ => self.find_index(bottom, source, weight + (FULL - weight) * coverage / FULL),
            } as u8);
        }
        BlendTable(table)
    }

    fn find_index(&self, bottom: usize, top: usize, weight: usize) -> usize {
        match weight {
            0 => bottom,
            FULL => top,
            _ if bottom > top => self.find_index(top, bottom, FULL - weight),
            _ => self.base_colors.len() + (top * (top - 1) / 2 + bottom) * (FULL - 1) + weight - 1,
        }
    }
}

impl BlendTable {
    /// Blends `pixels` by the coverage in `mask`, and clears it. Both lengths are multiples of 16.
    pub fn apply_mask(&self, mask: &mut [u8], pixels: &mut [u8]) {
        let blocks = mask.as_chunks_mut::<16>().0.iter_mut().zip(pixels.as_chunks_mut::<16>().0);
        for (mask, pixels) in blocks.filter(|block| *block.0 != [0; 16]) {
            for (coverage, pixel) in std::mem::take(mask).into_iter().zip(pixels) {
                *pixel = self.0[usize::from(*pixel)][usize::from(coverage >> 4)];
            }
        }
    }
}
