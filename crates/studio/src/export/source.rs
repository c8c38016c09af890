//! The maze that is being exported, and its options.

use std::cell::OnceCell;
use std::io;

use quadrille_art::ArtTheme;
use quadrille_core::scene::{Image, Palette, Theme};
use quadrille_core::{Settings, Size};
use quadrille_maze::{ACCENT, Maze, Plan, RenderOptions, Tiles, choose_theme};

use crate::PrintOptions;
use crate::error::Result;

/// The largest maze, by cell count, that is drawn as paths.
const MAX_DRAWN_SIZE: Size = Size::square(2000);
/// The same for hexagons and weaves, whose drawings have twice the segments and must fit in 512 MiB.
const MAX_DENSE_DRAWN_SIZE: Size = Size::square(1000);

/// A maze to export. It is generated on first use, and never held in memory if it can be streamed
/// row by row.
pub struct Export {
    pub(super) settings: Settings,
    pub(super) render_options: RenderOptions,
    /// The illustrated theme of its pictures.
    pub(super) art_theme: Option<&'static ArtTheme>,
    /// `None` if the maze was given.
    plan: Option<Plan>,
    maze: OnceCell<Maze>,
    /// Whether the scale is lowered when the image would be hard to open. It is initially true if
    /// the settings have the default scale.
    pub fits_scale: bool,
    /// The paper size, print size and QR code.
    pub print_options: PrintOptions,
    /// The file name of [`Export::encode_tile_set`] relative to a Tiled map. Without it, the map
    /// embeds its tile images, which Tiled supports but few game engines do.
    pub tile_set_name: Option<String>,
    /// Receives a percentage, which restarts for generation and for each file.
    pub on_progress: Box<dyn Fn(u8) + Send>,
}

impl Export {
    /// Prepares the maze for `settings` of [`quadrille_maze::SCHEMA`]. `mask_image` is the rendered
    /// text or the photo of its mask.
    ///
    /// # Errors
    /// Returns the error of [`Plan::resolve`].
    pub fn new(mut settings: Settings, mask_image: Option<&Image>) -> Result<Self> {
        let plan = Plan::resolve(&mut settings, mask_image)?;
        Ok(Self::from_parts(settings, Some(plan), OnceCell::new()))
    }

    /// Wraps an existing `maze`, whose id and appearance come from `settings`.
    pub fn from_maze(maze: Maze, settings: Settings) -> Self {
        Self::from_parts(settings, None, maze.into())
    }

    fn from_parts(settings: Settings, plan: Option<Plan>, maze: OnceCell<Maze>) -> Self {
        let defaults = Settings::new(settings.schema());
        Self {
            render_options: RenderOptions::from_settings(&settings, &Theme::light(ACCENT)),
            art_theme: ArtTheme::from_name(settings.get_text("theme")),
            fits_scale: settings.get_text("scale") == defaults.get_text("scale"),
            settings,
            plan,
            maze,
            print_options: PrintOptions::default(),
            tile_set_name: None,
            on_progress: Box::new(|_| {}),
        }
    }

    /// Makes the pictures look as the screen does: unset colours come from this theme instead of the
    /// light one, and `theme=auto` is resolved, unless the maze is too large for a theme.
    pub fn set_theme(&mut self, is_dark: bool, palette: Palette) {
        let theme = Theme::new(is_dark, palette, ACCENT);
        self.render_options = RenderOptions::from_settings(&self.settings, &theme);
        let fits = self.settings.get_size("size").area() <= Maze::MAX_THEMED_SIZE.area();
        self.art_theme = self.art_theme.or(choose_theme(&self.settings, palette).filter(|_| fits));
    }

    /// Returns the game id.
    pub fn to_id(&self) -> String {
        self.settings.to_id()
    }

    /// Returns a name such as `maze-41x41`, with the size in tiles, or in cells if it has none.
    pub(crate) fn to_file_stem(&self) -> String {
        format!("maze-{}", self.settings.get_size(if self.has_tiles() { "tiles" } else { "size" }))
    }

    /// Checks, without generating the maze, that it is small enough for [`Export::get_maze`].
    ///
    /// # Errors
    /// Returns an error if the maze can only be streamed.
    pub fn validate_cell_count(&self) -> Result {
        Ok(self.plan.as_ref().map_or(Ok(()), Plan::validate_cell_count)?)
    }

    /// Returns the whole maze, generating it on the first call.
    ///
    /// # Errors
    /// Returns the error of [`Maze::new`].
    pub fn get_maze(&self) -> Result<&Maze> {
        if let (None, Some(plan)) = (self.maze.get(), &self.plan) {
            let maze = Maze::with_progress(plan, &mut |percent| (self.on_progress)(percent))?;
            return Ok(self.maze.get_or_init(|| maze));
        }
        Ok(self.maze.get().expect("an export has a maze or a plan"))
    }

    /// Like [`Export::get_maze`], but first rejects a maze that is too large to draw.
    pub(super) fn get_drawable_maze(&self) -> Result<&Maze> {
        let Self { settings, .. } = self;
        let is_dense = settings.get_text("shape") == "hex" || settings.get_number("weave") > 0;
        let max = if is_dense { MAX_DENSE_DRAWN_SIZE } else { MAX_DRAWN_SIZE };
        let size = settings.get_size("size");
        (size.area() <= max.area()).ok_or(quadrille_maze::Error::TooLargeToDraw { size, max })?;
        self.get_maze()
    }

    pub(super) fn has_tiles(&self) -> bool {
        match (self.maze.get(), &self.plan) {
            (None, Some(plan)) => plan.has_tiles(),
            (maze, _) => maze.is_some_and(|maze| maze.tiles().is_ok()),
        }
    }

    pub(super) fn get_tiles(&self, solved: bool) -> Result<Tiles<'_>> {
        self.has_tiles().ok_or(quadrille_maze::Error::NoTiles)?;
        let plan = self.plan.as_ref().filter(|_| !solved && self.maze.get().is_none());
        let tiles = match plan.and_then(Tiles::stream) {
            Some(stream) => stream,
            None => self.get_maze()?.tiles()?.solved(solved)?,
        };
        Ok(tiles.closed(self.render_options.closed))
    }

    /// Calls `write_row` with each row of `tiles`, and reports the progress.
    pub(super) fn for_each_row(
        &self,
        mut tiles: Tiles,
        mut write_row: impl FnMut(&[u8]) -> io::Result<()>,
    ) -> io::Result<()> {
        let (height, mut row_count) = (tiles.size().height, 0);
        while let Some(row) = tiles.next_row() {
            write_row(row)?;
            row_count += 1;
            (self.on_progress)((row_count * 100 / height) as u8);
        }
        Ok(())
    }
}
