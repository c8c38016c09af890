//! The view's state, which is never saved or undone.

use quadrille_art::ArtTheme;
use quadrille_core::scene::Cached;
use quadrille_core::{Message, Millis};

use super::animation::AlgorithmAnimation;
use super::camera::Camera;
use super::chunks::ChunkCache;
use super::directions::DirectionResolver;
use super::effects::Effects;
use super::figures::FigureCache;
use super::marker::PlayerMarker;
use super::pointer::PointerTracker;
use super::scenery::Lantern;
use crate::RenderOptions;
use crate::grid::Cell;

/// The view of [`MazeGame`](crate::MazeGame).
pub struct MazeView {
    pub(super) options: RenderOptions,
    /// `None` for the plain style.
    pub(super) theme: Option<&'static ArtTheme>,

    pub(super) lantern: Option<Lantern>,
    pub(super) figures: FigureCache,
    /// The figures of the celebration, which have their own size.
    pub(super) particles: FigureCache,
    pub(super) effects: Effects,
    /// The time of the last step's sound.
    pub(super) last_step_sound: Millis,
    pub(super) camera: Camera,
    /// Whether the camera follows the player. Panning turns this off until the next move.
    pub(super) is_following: bool,
    /// The time of the last pan or zoom, while it is recent.
    pub(super) last_camera_input: Option<Millis>,
    /// The time of the previous frame, while an animation runs.
    pub(super) last_tick: Option<Millis>,
    pub(super) drawings: Drawings,
    pub(super) marker: PlayerMarker,
    /// The opponent in a race.
    pub(super) ghost: Option<PlayerMarker>,
    pub(super) pointers: PointerTracker,
    pub(super) directions: DirectionResolver,
    /// The next cells on the path to the end, and their description until the player moves.
    pub(super) hint: (Vec<Cell>, Option<Message>),
    /// The solution, or no cells while it is hidden.
    pub(super) solution: Vec<Cell>,
    pub(super) animation: Option<AlgorithmAnimation>,
}

#[derive(Default)]
pub(super) struct Drawings {
    /// The board at the pitch that fits the viewport.
    pub overview: ChunkCache,
    /// The visible part of the board, while zoomed.
    pub detail: ChunkCache,
    pub trail: ChunkCache,
    pub solution: ChunkCache,
    /// Keyed by the pitch and the cells.
    pub hint: Cached<(f32, Vec<Cell>)>,
    pub backdrop: Cached,
}
