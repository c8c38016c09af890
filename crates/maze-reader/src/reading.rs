//! Chooses between the lattice analysis, which is exact and fast, and tracing, which is general.

use std::cell::LazyCell;

use quadrille_core::Point;
use quadrille_core::scene::Vec2;

use crate::analysis::{LatticeReading, is_large_photo, read_lattice};
use crate::error::{ImageError, ReadError};
use crate::hints::ImageHints;
use crate::raster::Raster;
use crate::tile_map::TileMap;
use crate::trace::Figure;

/// The maze in an image.
pub enum Reading {
    Tiles(TileMap),
    Figure(Box<Figure>),
}

/// Reads `raster`. `pixel_ends` override its ends, and `needs_tiles` rules out a [`Figure`].
pub fn read_image(
    raster: &Raster,
    hints: ImageHints,
    pixel_ends: [Option<Point>; 2],
    needs_tiles: bool,
) -> Result<Reading, ReadError> {
    raster.validate_height()?;
    let mut lattice = LazyCell::new(|| Some(read_lattice(raster, hints)));
    let mut take_lattice = |predicate: &dyn Fn(&LatticeReading) -> bool| {
        let reading =
            LazyCell::force_mut(&mut lattice).take_if(|it| it.as_ref().is_ok_and(predicate));
        reading.and_then(Result::ok).map(|it| Reading::Tiles(it.tiles))
    };
    if hints.scale.is_some() {
        return read_lattice(raster, hints).map(|it| Reading::Tiles(it.tiles));
    } else if !is_large_photo(raster)
        && let Some(reading) = take_lattice(&|it| it.is_conclusive)
    {
        return Ok(reading);
    }
    let figure = match Figure::trace(raster, hints.walls) {
        Ok(figure) => figure,
        Err(error) => {
            let has_ends = |it: &LatticeReading| it.tiles.layout.ends(None, None).is_ok();
            let reading = take_lattice(&|it| needs_tiles || it.has_border || has_ends(it));
            return reading.ok_or_else(|| match LazyCell::force_mut(&mut lattice).take() {
                Some(Err(ReadError::Image(ImageError::NoTiles | ImageError::Blurred)) | Ok(_))
                | None => error,
                Some(Err(cause)) => cause,
            });
        }
    };
    let ends = figure.resolve_ends(pixel_ends);
    // Two readings agree if they have the same ends, and both have a path or neither has.
    let agrees = |tiles: &TileMap| {
        let (Ok(ends), Ok(tile_ends)) = (&ends, tiles.layout.ends(None, None)) else {
            return false;
        };
        let pixels =
            [tile_ends.start(), tile_ends.goals()[0]].map(|tile| Vec2::from(tiles.to_pixel(tile)));
        let is_near = |end| {
            pixels
                .iter()
                .any(|&it| (it - figure.to_point(end).into()).length() < 3.0 * tiles.pitch())
        };
        let is_connected = tiles.layout.try_shortest_path(&tile_ends).map(|route| route.is_some());
        ends.iter().copied().all(is_near) && is_connected == Ok(figure.are_connected(*ends))
    };
    let fitted = figure
        .fit_tiles(ends.clone().ok())
        .filter(|tiles| agrees(tiles) || needs_tiles && ends.is_err());
    let accepts_lattice = |it: &LatticeReading| match &ends {
        _ if needs_tiles => true,
        Ok(ends) if figure.are_connected(*ends) || figure.is_certain() => {
            !it.has_thin_walls && agrees(&it.tiles)
        }
        _ if it.has_marked_ends => !it.has_thin_walls,
        Ok(_) => false,
        Err(_) => {
            it.has_border && !figure.has_markers() && it.tiles.layout.ends(None, None).is_ok()
        }
    };
    let may_have_lattice = needs_tiles || !is_large_photo(raster);
    match fitted
        .map(Reading::Tiles)
        .or_else(|| may_have_lattice.then(|| take_lattice(&accepts_lattice))?)
    {
        Some(reading) => Ok(reading),
        None if needs_tiles => Err(ImageError::NoTiles.into()),
        None => Ok(Reading::Figure(Box::new(figure))),
    }
}
