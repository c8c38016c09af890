//! Animates the generation algorithm or the solver's search.

use quadrille_core::scene::{Cap, Path};
use quadrille_core::{Millis, Scene};

use super::chunks::ChunkCache;
use super::region::{RenderContext, compute_bounds};
use crate::bits::iter_ones;
use crate::draw::GridTransform;
use crate::generate::IncrementalGenerator;
use crate::grid::{Cell, Lattice, Passages, SideIndex};
use crate::solver::BreadthFirstSearch;
use crate::{Maze, Plan};

pub(super) const MAX_ANIMATED_CELLS: u32 = 20_000;
const PAUSE_AT_END: Millis = 400;

#[derive(Default)]
pub(super) struct AlgorithmAnimation {
    /// The generator, and the passages that are already in `lines`. `None` for a search.
    generator: Option<(IncrementalGenerator, Passages)>,
    /// The passages in the order of their appearance. The first `shown_count` are visible.
    lines: Vec<(Cell, SideIndex)>,
    shown_count: usize,
    start_time: Millis,
    /// Covers the board with the wall colour while passages are carved.
    background: ChunkCache,
    foreground: ChunkCache,
}

impl AlgorithmAnimation {
    /// Returns `None` if `plan` is not that of `maze`, as after a corrupted save.
    pub fn for_generation(plan: &Plan, maze: &Maze, start_time: Millis) -> Option<Self> {
        let mut generator = IncrementalGenerator::new(plan).ok()?;
        let initial = generator.flush();
        let passages = (initial.grid == maze.grid).then(|| initial.passages.clone())?;
        Some(Self { generator: Some((generator, passages)), start_time, ..Self::default() })
    }

    pub fn for_search(maze: &Maze, start_time: Millis) -> Option<Self> {
        let mut search = BreadthFirstSearch::new(maze).ok()?;
        search.log = Some(Vec::new());
        search.run(maze.start, None, maze.end);
        Some(Self { lines: search.log?, start_time, ..Self::default() })
    }

    pub fn is_generation(&self) -> bool {
        self.generator.is_some()
    }

    /// Returns the cell that the generator carved last, or `None` for a search.
    pub fn carved_cell(&self, maze: &Maze) -> Option<Cell> {
        self.is_generation().then(|| self.lines.last().map_or(maze.start, |line| line.0))
    }

    /// Shows the lines that are due at `now`, and returns whether the animation has finished.
    pub fn advance(&mut self, maze: &Maze, transform: &GridTransform, now: Millis) -> bool {
        let total =
            if self.is_generation() { maze.cell_count() - 1 } else { self.lines.len() as u32 };
        let duration = (Millis::from(total) * 30).clamp(2500, 9000);
        let elapsed = now - self.start_time;
        let mut due = (Millis::from(total) * elapsed.min(duration) / duration) as usize;
        if let Some((generator, known)) = &mut self.generator {
            if generator.advance(due.saturating_sub(self.lines.len()) as u32).is_err() {
                return true;
            }
            let passages = &generator.flush().passages;
            for ((new, old), side) in passages.0.iter().zip(&known.0).zip(0..) {
                for ((new, old), first) in new.0.iter().zip(&old.0).zip((0..).step_by(64)) {
                    self.lines.extend(iter_ones(new & !old).map(|bit| (first + bit, side)));
                }
            }
            (*known, due) = (passages.clone(), self.lines.len());
        }
        for &(cell, _) in &self.lines[self.shown_count..due] {
            self.foreground.invalidate(transform, compute_bounds(&[cell], transform));
        }
        self.shown_count = due;
        elapsed >= duration + PAUSE_AT_END
    }

    pub fn update_drawings(&mut self, frame: &RenderContext) {
        let RenderContext { maze, options, .. } = *frame;
        let (width, color, cap) = match self.is_generation() {
            true if options.is_tiled(maze) => (0.5, options.path, Cap::Square),
            true => (0.6, options.path, Cap::Round),
            false => (0.34, options.route.mix(options.path, 0.35), Cap::Round),
        };
        if self.is_generation() {
            self.background.update(frame, &|renderer| renderer.draw_floor(options.wall));
        }
        // Every redrawn chunk scans all lines, so compute their grid positions only once.
        let (lines, unit) = (&self.lines[..self.shown_count], GridTransform::unit(*maze.grid));
        let positions: Vec<_> = lines.iter().map(|line| unit.cell_centre(line.0)).collect();
        self.foreground.update(frame, &|renderer| {
            let (mut path, transform) = (Path::default(), renderer.transform);
            let clip = renderer.drawing.bounds().shrink(-2.0 * transform.pitch);
            for (&(cell, side), &position) in lines.iter().zip(&positions) {
                if clip.contains(transform.origin + position * transform.pitch) {
                    let cells = [cell, maze.grid.step(cell, side)];
                    path.0.extend(transform.build_route_path(maze, &cells, clip).0);
                }
            }
            renderer.stroke(path, width, color, cap);
        });
    }

    pub fn draw(&self, scene: &mut Scene, transform: &GridTransform) {
        self.background.add_to_scene(scene, transform);
        self.foreground.add_to_scene(scene, transform);
    }
}
