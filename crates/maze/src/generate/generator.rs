//! Runs the stages of generation.

use quadrille_core::Random;

use super::carver::Carver;
use super::hidden_picture::embed_picture;
use super::tree::create_tree_carver;
use super::{backtracker, braid, division, endpoints, growing_tree, hunt_and_kill};
use super::{items, kruskal, prim, rows, weave, wilson};
use crate::grid::Lattice;
use crate::{Algorithm, Error, Maze, Plan};

impl Maze {
    /// Generates the maze of `plan`.
    ///
    /// # Errors
    /// Returns an error that names the invalid field or combination of fields of `plan`, or
    /// [`Error::OutOfMemory`].
    pub fn new(plan: &Plan) -> Result<Self, Error> {
        Self::with_progress(plan, &mut |_| {})
    }

    /// Like [`Maze::new`], but calls `report` with the percentage done every few milliseconds.
    ///
    /// # Errors
    /// The same as [`Maze::new`].
    pub fn with_progress(plan: &Plan, report: &mut dyn FnMut(u8)) -> Result<Self, Error> {
        let mut generator = IncrementalGenerator::new(plan)?;
        while !generator.step()? {
            report(generator.percent());
        }
        generator.finish()
    }
}

/// Generates a maze in steps, for animation, progress reports and cancellation.
pub(crate) struct IncrementalGenerator {
    plan: Plan,
    maze: Maze,
    carver: Box<dyn Carver>,
    carved_count: u32,
    total_count: u32,
}

impl IncrementalGenerator {
    pub fn new(plan: &Plan) -> Result<Self, Error> {
        plan.validate()?;
        plan.validate_cell_count()?;
        let maze = endpoints::create_layout(plan)?;
        let carver = match maze.grid.square_lattice() {
            Some(squares) => create_carver(squares, &maze, plan),
            None => create_carver(maze.grid.clone(), &maze, plan),
        }?;
        let total_count = maze.cell_count() - 1;
        Ok(Self { plan: plan.clone(), maze, carver, carved_count: 0, total_count })
    }

    /// Opens about `count` more passages, and returns whether the tree is complete.
    pub fn advance(&mut self, count: u32) -> Result<bool, Error> {
        let count = count.min(self.total_count.saturating_sub(self.carved_count));
        self.carver.reserve(count)?;
        self.carved_count += self.carver.carve(&mut self.maze.passages, count);
        Ok(self.carved_count >= self.total_count)
    }

    /// Advances by a few milliseconds of work.
    pub fn step(&mut self) -> Result<bool, Error> {
        self.advance(1 << 17)
    }

    pub fn percent(&self) -> u8 {
        (u64::from(self.carved_count) * 100 / u64::from(self.total_count.max(1))).min(100) as u8
    }

    /// Returns the maze with the passages opened so far.
    #[cfg(feature = "ui")]
    pub fn flush(&mut self) -> &Maze {
        self.carver.flush(&mut self.maze.passages);
        &self.maze
    }

    /// Adds crossings, items and loops to the complete tree, and returns the maze.
    pub fn finish(self) -> Result<Maze, Error> {
        let Self { plan, mut maze, carver, .. } = self;
        carver.finish(&mut maze.passages);
        // A separate sequence, so that crossings and loops do not change the seed's tree.
        let mut random = Random::new(!plan.seed);
        if plan.hides_mask {
            embed_picture(&mut maze, &plan, &mut random)?;
        }
        if plan.weave > 0 {
            weave::add_crossings(&mut maze, plan.weave, &mut random)?;
        }
        // Items are placed in the tree, between its final endpoints.
        if plan.has_items() {
            endpoints::maximize_endpoint_distance(&mut maze, &plan)?;
            items::place_items(&mut maze, &plan, &mut random)?;
        }
        if plan.braid > 0 {
            let zones = plan.has_items().then(|| items::label_zones(&maze)).transpose()?;
            braid::add_loops(&mut maze, plan.braid, zones.as_deref(), &mut random)?;
        }
        if !plan.has_items() {
            endpoints::maximize_endpoint_distance(&mut maze, &plan)?;
        }
        Ok(maze)
    }
}

fn create_carver<L: Lattice>(
    lattice: L,
    maze: &Maze,
    plan: &Plan,
) -> Result<Box<dyn Carver>, Error> {
    let random = Random::new(plan.seed);
    let create_carver = match plan.algorithm {
        Algorithm::Backtracker => create_tree_carver::<L, backtracker::Backtracker>,
        Algorithm::HuntAndKill => create_tree_carver::<L, hunt_and_kill::HuntAndKill>,
        Algorithm::GrowingTree => create_tree_carver::<L, growing_tree::GrowingTree>,
        Algorithm::Prim => create_tree_carver::<L, prim::Prim>,
        Algorithm::Wilson => create_tree_carver::<L, wilson::Wilson>,
        Algorithm::Kruskal => return Ok(Box::new(kruskal::Kruskal::new(lattice, maze, random)?)),
        Algorithm::Division => {
            return Ok(Box::new(division::Division::new(maze.grid.clone(), random)));
        }
        Algorithm::Eller | Algorithm::Sidewinder | Algorithm::BinaryTree => {
            return Ok(Box::new(rows::RowGenerator::new(plan)));
        }
    };
    create_carver(lattice, maze, random)
}
