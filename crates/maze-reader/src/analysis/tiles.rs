//! Classifies each tile by the pixel at its centre.

use quadrille_core::scene::Color;
use quadrille_core::{Point, Size};
use quadrille_maze::read::{Error, TileRect, TileSet};

use super::colors::{ACCENT, ColorModel, THRESHOLD};
use super::lattice::Lattice;

const MAX_ACCENT_GROUPS: usize = 16;

pub struct TileSamples {
    pub dark: TileSet,
    pub light: TileSet,
    pub accents: AccentGroups,
    /// The number of tiles that are far from both main colours.
    pub grey_count: u64,
    /// The number of tiles that are too near the threshold to classify.
    pub ambiguous_count: u64,
    /// Whether an inexact image has a 2x2 block of accent tiles that are not margin.
    pub has_blob: bool,
}

impl TileSamples {
    pub fn new(colors: &ColorModel, lattice: &Lattice) -> Result<Self, Error> {
        let size = Size::new(lattice.columns.len() as u32, lattice.rows.len() as u32);
        let (mut dark, mut light) = (TileSet::new(size)?, TileSet::new(size)?);
        let (mut accents, mut grey_count, mut ambiguous_count, mut has_blob) = Default::default();
        let (mut levels, mut centres, mut accents_above) = (Vec::new(), Vec::new(), Vec::new());
        for (&pixel_y, y) in lattice.rows.iter().zip(0..) {
            colors.classify_row(pixel_y, &mut levels);
            centres.clear();
            centres.extend(lattice.columns.iter().map(|&x| levels[x as usize]));
            dark.set_row(y, &centres, |level| level < THRESHOLD);
            light.set_row(y, &centres, |level| (THRESHOLD..ACCENT).contains(&level));
            if !colors.is_exact {
                let count_within =
                    |range| centres.iter().filter(|it| it.abs_diff(THRESHOLD) < range).count();
                ambiguous_count += count_within(12) as u64;
                grey_count += count_within(64) as u64;
            }
            let mut accent_columns = Vec::new();
            if centres.contains(&ACCENT) {
                let row = colors.raster.row(pixel_y);
                for (_, x) in centres.iter().zip(0..).filter(|(level, _)| **level == ACCENT) {
                    let color = colors.raster.get_color(row, lattice.columns[x as usize]);
                    AccentGroups::insert(&mut accents, color, Point::new(x, y), colors);
                    let is_inside = !colors.is_exact && !colors.is_margin(color);
                    accent_columns.extend(is_inside.then_some(x));
                }
            }
            has_blob |= accent_columns.windows(2).any(|pair| {
                pair[0] + 1 == pair[1]
                    && pair.iter().all(|x| accents_above.binary_search(x).is_ok())
            });
            accents_above = accent_columns;
        }
        Ok(Self { dark, light, accents, grey_count, ambiguous_count, has_blob })
    }
}

/// Accent tiles, grouped by colour. Endpoint markers form small groups and a drawn solution a large
/// one, so at most three tiles of each group are stored.
#[derive(Default)]
pub struct AccentGroups(Vec<(Color, Vec<Point>)>);

impl AccentGroups {
    fn insert(&mut self, color: Color, tile: Point, colors: &ColorModel) {
        match self.0.iter().position(|group| colors.are_similar(group.0, color)) {
            Some(index) if self.0[index].1.len() < 3 => self.0[index].1.push(tile),
            None if self.0.len() < MAX_ACCENT_GROUPS => self.0.push((color, vec![tile])),
            _ => {}
        }
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Returns the tiles that have a unique colour, or else the pairs, relative to `bounds`.
    pub fn find_markers(&self, bounds: TileRect) -> Vec<Point> {
        let to_relative = |tile: &Point| {
            let (x, y) = (tile.x.checked_sub(bounds.first.x)?, tile.y.checked_sub(bounds.first.y)?);
            Some(Point::new(x, y)).filter(|&tile| bounds.size().contains(tile))
        };
        let collect_groups = |len| -> Vec<Point> {
            let groups = self.0.iter().filter(|group| group.1.len() == len);
            groups.flat_map(|group| &group.1).filter_map(to_relative).collect()
        };
        let unique = collect_groups(1);
        if unique.is_empty() { collect_groups(2) } else { unique }
    }
}
