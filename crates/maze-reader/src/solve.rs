//! The entry points: a file in, a layout or a path out.

use quadrille_core::scene::{Image, Vec2};
use quadrille_core::{Point, Size};
use quadrille_maze::read::{Layout, Route};

use crate::decode::{Contents, decode_file};
use crate::error::{ImageError, ReadError};
use crate::hints::ImageHints;
use crate::raster::Raster;
use crate::reading::{Reading, read_image};

/// An end of the path, chosen by the caller.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Endpoint {
    /// A tile or a room of a [`Layout`].
    Tile(Point),
    /// A pixel of the upright image, in a corridor or near an opening.
    Pixel(Point),
}

/// The arguments of [`solve_maze`]. An end that is `None` is detected.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct SolveOptions {
    pub hints: ImageHints,
    pub from: Option<Endpoint>,
    pub to: Option<Endpoint>,
}

/// The result of [`solve_maze`]. At least one of its parts is present.
#[derive(Clone, Debug)]
pub struct MazeSolution {
    /// Present for text, and for an image of an upright square lattice.
    pub grid: Option<GridSolution>,
    /// Present for an image.
    pub image: Option<ImageSolution>,
}

/// A path in tiles or rooms.
#[derive(Clone, Debug)]
pub struct GridSolution {
    /// The maze.
    pub layout: Layout,
    /// The start and the goal.
    pub ends: [Point; 2],
    /// `None` if there is no path.
    pub route: Option<Route>,
}

/// A path in pixels of the upright image.
#[derive(Clone, Debug)]
pub struct ImageSolution {
    raster: Raster,
    /// The start and the goal.
    pub ends: [Point; 2],
    /// A polyline along the middle of the corridors, or `None` if there is no path.
    pub path: Option<Vec<Point>>,
    /// The typical width of a corridor.
    pub corridor_width: f32,
}

impl MazeSolution {
    /// Returns whether the ends are connected.
    pub fn has_path(&self) -> bool {
        self.steps().is_some() || self.path().is_some()
    }

    /// The length of the path in tiles or rooms, if the maze is a grid and has a path.
    pub fn steps(&self) -> Option<usize> {
        self.grid.as_ref()?.route.as_ref().map(Route::steps)
    }

    /// The path in pixels, if the file is an image and has a path.
    pub fn path(&self) -> Option<&[Point]> {
        self.image.as_ref()?.path.as_deref()
    }

    /// The length of [`MazeSolution::path`], or 0.
    pub fn pixel_length(&self) -> f32 {
        let segments = self.path().unwrap_or_default().array_windows();
        segments.map(|&[from, to]| (Vec2::from(to) - from.into()).length()).sum()
    }

    /// Returns the ends, the size and the name of their unit: that of the grid, or else `pixels`.
    pub fn describe_frame(&self) -> ([Point; 2], Size, &'static str) {
        let grid =
            self.grid.as_ref().map(|it| (it.ends, it.layout.size(), it.layout.unit().name()));
        grid.or(self.image.as_ref().map(|it| (it.ends, it.size(), "pixels"))).unwrap_or_default()
    }
}

impl ImageSolution {
    /// The size of the upright image.
    pub fn size(&self) -> Size {
        self.raster.size
    }

    /// Returns the upright image, without the path.
    ///
    /// # Errors
    /// Returns [`ReadError::Layout`] if memory runs out.
    pub fn to_image(&self) -> Result<Image, ReadError> {
        self.raster.to_image()
    }
}

/// Reads the grid in the `bytes` of a text file, or of an image of an upright square lattice.
///
/// # Errors
/// Returns a [`ReadError`] if the file is corrupt, exceeds the limits or does not contain a grid.
pub fn read_maze(bytes: &[u8], hints: ImageHints) -> Result<Layout, ReadError> {
    match decode_file(bytes, hints)? {
        Contents::Text(layout) => Ok(layout),
        Contents::Image(raster) => match read_image(&raster, hints, [None; 2], true)? {
            Reading::Tiles(tiles) => Ok(tiles.layout),
            Reading::Figure(_) => Err(ImageError::NoTiles.into()),
        },
    }
}

/// Solves the maze in the `bytes` of a text file, or of any drawing, scan or photo.
///
/// # Errors
/// Returns a [`ReadError`] if the file is corrupt, exceeds the limits or does not contain a maze, if
/// its ends or its walls are in doubt, or if an end in `options` is not in the maze.
pub fn solve_maze(
    bytes: impl AsRef<[u8]>,
    options: SolveOptions,
) -> Result<MazeSolution, ReadError> {
    let contents = decode_file(bytes.as_ref(), options.hints)?;
    drop(bytes);
    let ends = [options.from, options.to];
    let tile_ends =
        ends.map(|end| if let Some(Endpoint::Tile(tile)) = end { Some(tile) } else { None });
    let pixel_ends =
        ends.map(|end| if let Some(Endpoint::Pixel(pixel)) = end { Some(pixel) } else { None });
    let raster = match contents {
        Contents::Text(_) if pixel_ends != [None; 2] => return Err(ImageError::PixelInText.into()),
        Contents::Text(layout) => {
            return Ok(MazeSolution { grid: Some(solve_grid(layout, tile_ends)?), image: None });
        }
        Contents::Image(raster) => raster,
    };
    for &point in pixel_ends.iter().flatten() {
        raster.size.contains(point).ok_or(ImageError::PixelOutsideMaze { point })?;
    }
    match read_image(&raster, options.hints, pixel_ends, tile_ends != [None; 2])? {
        Reading::Figure(figure) => {
            let ends = figure.resolve_ends(pixel_ends)?;
            let (path, corridor_width) = (figure.find_path(ends)?, figure.corridor_width());
            let image = ImageSolution {
                raster,
                ends: ends.map(|end| figure.to_point(end)),
                path,
                corridor_width,
            };
            Ok(MazeSolution { grid: None, image: Some(image) })
        }
        Reading::Tiles(tiles) => {
            let find_tile =
                |point| tiles.find_open_tile(point).ok_or(ImageError::PixelOutsideMaze { point });
            let [from, to] = pixel_ends.map(|pixel| pixel.map(find_tile).transpose());
            let mut ends = [from?.or(tile_ends[0]), to?.or(tile_ends[1])];
            // A single pixel replaces the nearer of the detected ends.
            if let (Ok(detected), [Some(given), None] | [None, Some(given)]) =
                (tiles.layout.ends(None, None), ends)
                && tile_ends == [None; 2]
            {
                let candidates = [detected.start(), detected.goals()[0]].into_iter();
                let other =
                    candidates.max_by_key(|it| it.x.abs_diff(given.x) + it.y.abs_diff(given.y));
                ends = ends.map(|end| end.or(other));
            }
            let (grid_ends, route) = find_route(&tiles.layout, ends)?;
            let path = route.as_ref().map(|route| tiles.to_path(route)).transpose()?;
            let (ends, corridor_width) =
                (grid_ends.map(|tile| tiles.to_pixel(tile)), tiles.pitch());
            let grid = GridSolution { layout: tiles.layout, ends: grid_ends, route };
            Ok(MazeSolution {
                grid: Some(grid),
                image: Some(ImageSolution { raster, ends, path, corridor_width }),
            })
        }
    }
}

fn solve_grid(layout: Layout, ends: [Option<Point>; 2]) -> Result<GridSolution, ReadError> {
    let (ends, route) = find_route(&layout, ends)?;
    Ok(GridSolution { layout, ends, route })
}

fn find_route(
    layout: &Layout,
    [from, to]: [Option<Point>; 2],
) -> Result<([Point; 2], Option<Route>), ReadError> {
    let ends = layout.ends(from, to)?;
    let route = layout.try_shortest_path(&ends)?;
    Ok(([ends.start(), route.as_ref().map_or(ends.goals()[0], Route::end)], route))
}
