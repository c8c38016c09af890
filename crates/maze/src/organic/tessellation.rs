//! The cells of an organic maze, which mazes of the same figure and size share.

use std::cell::RefCell;
use std::fmt;
use std::sync::{Arc, OnceLock};

use quadrille_core::{Point, Size};

use super::connect::connect_sites;
use super::silhouette::Silhouette;
use super::sites::place_sites;
use super::walls::Walls;
use crate::bits::BitSet;
use crate::grid::{Adjacency, Grid, Layout, Shape};
use crate::{Error, Mask};

pub(crate) struct Tessellation {
    pub figure: Option<Mask>,
    pub grid: Grid,
    /// The indices of `grid` that are sites.
    pub cells: BitSet,
    sites: Vec<Point>,
    silhouette: Silhouette,
    walls: OnceLock<Walls>,
}

thread_local! {
    /// The search for a level generates dozens of mazes on one tessellation.
    static LATEST: RefCell<Option<Arc<Tessellation>>> = const { RefCell::new(None) };
}

impl Tessellation {
    /// Fits cells to `figure`, in a box of `size` cells.
    pub fn get_or_create(figure: Option<&Mask>, size: Size) -> Result<Arc<Self>, Error> {
        let layout = Layout::new(Shape::Organic, size);
        LATEST.with_borrow_mut(|latest| {
            match latest
                .as_ref()
                .filter(|cached| *cached.grid == layout && cached.figure.as_ref() == figure)
            {
                Some(cached) => Ok(Arc::clone(cached)),
                None => Ok(Arc::clone(latest.insert(Arc::new(Self::new(figure, layout, size)?)))),
            }
        })
    }

    fn new(figure: Option<&Mask>, layout: Layout, size: Size) -> Result<Self, Error> {
        let mut silhouette = Silhouette::new(figure, layout.size)?;
        let sites = place_sites(&silhouette, layout.size);
        (sites.len() >= 2).ok_or(Error::EmptyMask { size })?;
        let (sites, edges) = connect_sites(&mut silhouette, layout.size, sites)?;
        let mut cells = BitSet::new(layout.len())?;
        sites.iter().for_each(|&site| cells.insert(layout.cell_at(site)));
        let adjacency = Adjacency::new(
            layout.len(),
            edges.iter().map(|ends| ends.map(|end| layout.cell_at(end))),
        );
        let grid = Grid::with_adjacency(layout, adjacency);
        Ok(Self { figure: figure.cloned(), grid, cells, sites, silhouette, walls: OnceLock::new() })
    }

    /// Returns the geometry of the walls, which is traced on first use.
    pub fn get_walls(&self) -> &Walls {
        self.walls.get_or_init(|| {
            let stencil_rows = match &self.figure {
                Some(Mask::Stencil(stencil)) => stencil.size().height,
                _ => u32::MAX,
            };
            Walls::trace(
                &self.grid,
                &self.sites,
                &self.silhouette,
                self.silhouette.size.height / stencil_rows,
            )
        })
    }
}

impl PartialEq for Tessellation {
    fn eq(&self, other: &Self) -> bool {
        *self.grid == *other.grid && self.figure == other.figure
    }
}

impl Eq for Tessellation {}

impl fmt::Debug for Tessellation {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Tessellation").field("figure", &self.figure).finish_non_exhaustive()
    }
}
