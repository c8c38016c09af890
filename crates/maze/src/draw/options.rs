//! Rendering options.

use quadrille_core::Settings;
use quadrille_core::scene::{Color, Theme};

use crate::choice::choices;
use crate::{Error, Maze};

choices! {
    /// The wall style.
    pub enum Style {
        /// Solid tiles, with walls as thick as passages. A maze without tiles gets bold lines.
        Tiles = "tiles",
        /// Thin lines.
        Lines = "lines",
    }
}

/// The options that affect a maze's drawing but not its passages.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RenderOptions {
    /// The wall style.
    pub style: Style,
    /// The width of the walls as a fraction of a cell, in place of the style's.
    pub wall_width: Option<f32>,
    /// Pixels or points per tile. Adjacent cells are two tiles apart in either style.
    pub scale: f32,
    /// The wall colour.
    pub wall: Color,
    /// The floor colour. [`Color::TRANSPARENT`] omits the floor, for plotters and printers.
    pub path: Color,
    /// The colour of the start marker.
    pub start: Color,
    /// The colour of the end marker.
    pub end: Color,
    /// The colour of the solution.
    pub route: Color,
    /// The width of the solution's line, as a fraction of a cell.
    pub route_width: f32,
    /// Whether the solution is drawn.
    pub solution: bool,
    /// Whether the border is closed and the endpoints are unmarked.
    pub closed: bool,
}

impl RenderOptions {
    /// Reads the options from `settings`. Unset colours come from `theme`.
    pub fn from_settings(settings: &Settings, theme: &Theme) -> Self {
        let [wall, path, start, end] =
            ["wall", "path", "start", "end"].map(|name| settings.get_color(name, theme));
        let differ =
            |left: Color, right: Color| (0..3).any(|i| left.0[i].abs_diff(right.0[i]) > 80);
        let has_contrast = |&color: &Color| differ(color, wall) && differ(color, path);
        let candidates = [1, 6, 4].map(|index| theme.category_colors[index]);
        Self {
            style: Style::from_name(settings.get_text("style")).unwrap_or_default(),
            wall_width: parse_wall_width(settings).ok().flatten(),
            scale: settings.get_number("scale") as f32,
            wall,
            path,
            start,
            end,
            route: candidates.into_iter().find(has_contrast).unwrap_or(candidates[0]),
            // A hidden picture appears when its solution is shaded in.
            route_width: if settings.is_on("hidden") && settings.get_text("mask") != "none" {
                0.8
            } else {
                0.22
            },
            solution: settings.is_on("solution"),
            closed: settings.is_on("closed"),
        }
    }

    /// Returns the colours indexed by [`Tile`](crate::Tile) value.
    pub fn palette(&self) -> [Color; 6] {
        [self.wall, self.path, self.start, self.end, self.route, Color::TRANSPARENT]
    }

    /// Whether the walls are solid tiles, in a maze that has tiles.
    pub fn uses_tiles(&self) -> bool {
        self.style == Style::Tiles && self.wall_width.is_none()
    }

    pub(crate) fn is_tiled(&self, maze: &Maze) -> bool {
        self.uses_tiles() && maze.has_tiles()
    }

    /// Returns the margin in pitches: half a wall for tiles, otherwise the length of an arrow.
    pub(crate) fn margin(&self, maze: &Maze) -> f32 {
        if self.is_tiled(maze) { 0.25 } else { 0.75 }
    }
}

/// Parses the setting `wall-width`, a decimal fraction with a point or a comma.
pub(crate) fn parse_wall_width(settings: &Settings) -> Result<Option<f32>, Error> {
    let text = settings.get_text("wall-width");
    // The standard float parser would add about 10 KB to the page's first load.
    let parse = || {
        let digits = text.strip_prefix('0').unwrap_or(text).strip_prefix(['.', ','])?;
        let numerator: u32 = digits.parse().ok().filter(|_| !digits.starts_with('+'))?;
        Some(numerator as f32 / 10u32.checked_pow(digits.len() as u32)? as f32)
    };
    match parse() {
        width @ Some(0.05..=0.6) => Ok(width),
        _ if text.is_empty() => Ok(None),
        _ => Err(Error::BadWallWidth { name: "wall-width", value: text.into() }),
    }
}
