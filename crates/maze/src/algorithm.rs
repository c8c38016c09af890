//! The choice of generation algorithm.

use crate::Shape;
use crate::choice::choices;

choices! {
    /// A spanning tree algorithm. Each produces a different texture.
    pub enum Algorithm {
        /// Depth-first search: long winding passages and few dead ends.
        Backtracker = "backtracker",
        /// A random walk that restarts next to the tree at a dead end; similar to the backtracker.
        HuntAndKill = "hunt-and-kill",
        /// Extends the newest cell or a random one: between the backtracker and Prim's algorithm.
        GrowingTree = "growing-tree",
        /// Adds a random frontier cell: many short dead ends that radiate from the start.
        Prim = "prim",
        /// Opens the walls in random order, except those that would close a loop.
        Kruskal = "kruskal",
        /// Loop-erased random walks: a uniformly distributed spanning tree.
        Wilson = "wilson",
        /// Generates one row at a time, with no visible bias.
        Eller = "eller",
        /// Recursive division: long straight walls.
        Division = "division",
        /// Horizontal runs, each with one passage south.
        Sidewinder = "sidewinder",
        /// Each cell opens east or south: a strong diagonal bias.
        BinaryTree = "binary-tree",
    }
}

impl Algorithm {
    /// Whether the algorithm supports `shape`. Some require an unmasked square grid.
    pub fn supports(self, shape: Shape, masked: bool) -> bool {
        let needs_rectangle = self.is_row_based() || self == Self::Division;
        !needs_rectangle || shape == Shape::Square && !masked
    }

    pub(crate) fn is_row_based(self) -> bool {
        matches!(self, Self::Eller | Self::Sidewinder | Self::BinaryTree)
    }
}
