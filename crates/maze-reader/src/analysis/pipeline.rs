//! Runs the stages of the analysis, and rejects implausible results.

use quadrille_core::Point;
use quadrille_maze::read::{Layout, Markers, TileRect};

use super::border::{find_border, find_walls};
use super::colors::ColorModel;
use super::exterior::find_interior;
use super::lattice::Lattice;
use super::tiles::TileSamples;
use crate::error::{ImageError, ReadError};
use crate::hints::{ImageHints, WallColor};
use crate::raster::Raster;
use crate::tile_map::TileMap;

/// In a photo of more pixels than this, looking for a lattice costs more than tracing.
const LARGE_PHOTO_PIXELS: u64 = 3_000_000;
/// A larger lattice is conclusive without a search for its path.
const MAX_VERIFIED_TILES: u64 = 100_000;

pub struct LatticeReading {
    pub tiles: TileMap,
    pub has_border: bool,
    pub has_thin_walls: bool,
    /// Whether its ends are two tiles with colours of their own.
    pub has_marked_ends: bool,
    /// Whether the tiles and their ends explain everything in the image, so it need not be traced.
    pub is_conclusive: bool,
}

/// Returns whether `raster` is large, and is not mostly in two colours.
pub fn is_large_photo(raster: &Raster) -> bool {
    raster.size.area() > LARGE_PHOTO_PIXELS
        && ColorModel::new(raster).is_ok_and(|it| !it.is_exact && it.midtone_fraction > 0.3)
}

/// Reads an image of square tiles, at any scale and in any two distinct colours.
///
/// # Errors
/// Returns [`ReadError::Image`] if `raster` is incomplete, blurred or not a grid of tiles, and
/// [`ReadError::Layout`] if the grid exceeds the limits.
pub fn analyze_raster(raster: &Raster, hints: ImageHints) -> Result<Layout, ReadError> {
    raster.validate_height()?;
    read_lattice(raster, hints).map(|reading| reading.tiles.layout)
}

pub fn read_lattice(raster: &Raster, hints: ImageHints) -> Result<LatticeReading, ReadError> {
    let colors = ColorModel::new(raster)?;
    let mut lattice = Lattice::detect(&colors, hints.scale)?;
    lattice.trim_margin(|x, y| colors.is_margin(raster.get_color(raster.row(y), x)));
    let TileSamples { dark, light, accents, grey_count, ambiguous_count, has_blob } =
        TileSamples::new(&colors, &lattice)?;
    let (pixel_count, tile_count) = (raster.size.area(), dark.size().area());
    // Blur does not reach the centres of large tiles, so greys there belong to another kind of
    // drawing. So does a smooth marker that covers several tiles: it is a dot in a single cell.
    let is_drawing = 10 * grey_count > tile_count && pixel_count >= 4 * tile_count || has_blob;
    if hints.scale.is_none() && (is_drawing || !lattice.matches_image(&colors)) {
        return Err(ImageError::NoTiles.into());
    }
    (200 * ambiguous_count <= tile_count).ok_or(ImageError::Blurred)?;
    let to_reading =
        |layout, TileRect { first, last }, has_border, has_marked_ends, is_conclusive| {
            let columns = lattice.columns[first.x as usize..=last.x as usize].into();
            let rows = lattice.rows[first.y as usize..=last.y as usize].into();
            let (tiles, has_thin_walls) =
                (TileMap { layout, columns, rows }, lattice.has_thin_walls);
            LatticeReading { tiles, has_border, has_thin_walls, has_marked_ends, is_conclusive }
        };
    if let [first, second] = accents.find_markers(dark.rect())[..]
        && !lattice.has_thin_walls
        && hints.walls != Some(WallColor::Light)
        && find_border(&dark).is_none()
        && let Some(open) = find_interior(&dark, [first, second])?
    {
        return Ok(to_reading(
            Layout::new(open, Markers::from_pair([first, second])),
            dark.rect(),
            true,
            true,
            colors.is_exact,
        ));
    }
    let (walls, bounds, has_border) = find_walls(dark, light, hints.walls, lattice.has_thin_walls)?;
    let open = walls.complement(bounds)?;
    drop(walls);
    // A margin with a caption or arrows in it can pass for a thick border of its own colour.
    let is_tight = |inner: TileRect| {
        inner.size().width + 2 >= open.size().width && inner.size().height + 2 >= open.size().height
    };
    let has_thin_border = has_border && open.find_bounds().is_some_and(is_tight);
    let inferred = Markers::default().infer_missing(&open);
    let gap_count = open.find_border_gaps().len();
    let is_low_resolution = !colors.is_exact && pixel_count < 16 * tile_count;
    let markers = match accents.find_markers(bounds)[..] {
        // Among thin lines, an arrow that points to an opening can be mistaken for a marker.
        _ if lattice.has_thin_walls && inferred.start.is_none() => inferred,
        // Noise can be mistaken for a marker, so in an inexact image two gaps take precedence.
        [first, second] if colors.is_exact || gap_count != 2 => Markers::from_pair([first, second]),
        [start] if inferred.start.is_none() => {
            Markers { start: Some(start), goals: Vec::new() }.infer_missing(&open)
        }
        // JPEG desaturates small markers, so this border may only appear to be closed.
        _ if is_low_resolution && colors.is_noisy && gap_count == 0 => Markers::default(),
        _ => inferred,
    };
    let has_own_markers = matches!(
        (&accents.find_markers(bounds)[..], markers.start),
        (&[a, b], Some(start)) if [a, b].contains(&start) && a.x.abs_diff(b.x) + a.y.abs_diff(b.y) > 1
    );
    let is_conclusive = markers.start.is_some()
        && !markers.goals.is_empty()
        && match lattice.has_thin_walls {
            // A post that is open or a cell that is not is a notch, a dot or a misplaced line.
            true => {
                has_border
                    && accents.is_empty()
                    && (0..open.size().height).all(|y| {
                        (y % 2..open.size().width)
                            .step_by(2)
                            .all(|x| open.contains(Point::new(x, y)) == (y % 2 == 1))
                    })
            }
            false => {
                has_own_markers && colors.is_exact
                    || has_thin_border && (has_own_markers || accents.is_empty())
            }
        };
    let layout = Layout::new(open, markers);
    // If blurred tiles are small or few, a blocked path is probably a misreading.
    let is_narrow = !colors.is_exact && layout.size().width.min(layout.size().height) <= 5;
    if (is_low_resolution || is_narrow)
        && hints.scale.is_none()
        && let Ok(ends) = layout.ends(None, None)
        && layout.try_shortest_path(&ends)?.is_none()
    {
        return Err(ImageError::Blurred.into());
    }
    // Arrows in a margin can pass for two gaps, with the margin as the wall and no path between them.
    let is_conclusive = is_conclusive
        && (tile_count > MAX_VERIFIED_TILES
            || layout.try_shortest_path(&layout.ends(None, None)?)?.is_some());
    Ok(to_reading(layout, bounds, has_border, has_own_markers, is_conclusive))
}
