//! Breadth-first search, for shortest paths, farthest cells and branch depths.

use quadrille_core::Point;

use crate::bits::iter_ones;
use crate::grid::{Cell, Grid, Lattice, NO_CELL, SideIndex};
use crate::{Error, Maze, memory};

impl Maze {
    /// Returns the cells of a shortest path from the start to the end, inclusive. It visits the
    /// keys and collectables in order, and so may retrace its steps.
    ///
    /// # Panics
    /// Panics if memory runs out, which [`Maze::try_solution`] reports as an error.
    pub fn solution(&self) -> Vec<Point> {
        self.try_solution().unwrap_or_else(|error| panic!("{error}"))
    }

    /// The fallible form of [`Maze::solution`]. It needs about one byte per cell.
    ///
    /// # Errors
    /// Returns [`Error::OutOfMemory`].
    pub fn try_solution(&self) -> Result<Vec<Point>, Error> {
        self.to_points(self.find_solution_route()?)
    }

    /// Returns the cells of a shortest path from `from` to `to`, inclusive, or no cells if either
    /// is a crossing or is not a cell. It ignores doors.
    ///
    /// # Errors
    /// Returns [`Error::OutOfMemory`].
    pub fn find_path(&self, from: Point, to: Point) -> Result<Vec<Point>, Error> {
        if [from, to].into_iter().any(|point| !self.contains(point) || self.is_crossing(point)) {
            return Ok(Vec::new());
        }
        self.to_points(self.find_route(self.grid.cell_at(from), self.grid.cell_at(to))?)
    }

    fn to_points(&self, route: Vec<Cell>) -> Result<Vec<Point>, Error> {
        memory::ensure_available::<Point>(route.len())?;
        Ok(route.into_iter().map(|cell| self.grid.point_at(cell)).collect())
    }

    /// Returns the cells of a shortest path, or no cells if `to` is unreachable.
    pub(crate) fn find_route(&self, from: Cell, to: Cell) -> Result<Vec<Cell>, Error> {
        // Searching from `to` makes the parent links run in path order.
        let (mut search, mut route) = (BreadthFirstSearch::new(self)?, Vec::new());
        if search.run(to, None, from) == from {
            search.backtrack(from, to, |cell| {
                memory::reserve(&mut route, 1).map(|()| route.push(cell))
            })?;
        }
        Ok(route)
    }

    pub(crate) fn find_solution_route(&self) -> Result<Vec<Cell>, Error> {
        if self.items.is_empty() {
            return self.find_route(self.start, self.end);
        }
        let mut route = vec![self.start];
        for target in self.items.iter().map(|item| item.0).chain([self.end]) {
            let leg = self.find_route(route[route.len() - 1], target)?;
            let Some(leg) = leg.get(1..) else { return Ok(Vec::new()) };
            memory::reserve(&mut route, leg.len())?;
            route.extend(leg);
        }
        Ok(route)
    }
}

/// The state flag of a visited cell. The low bits then hold the side facing its parent.
const VISITED: u8 = 0x80;
/// The state of a crossing, which is traversed straight and never marked as visited.
const CROSSING: u8 = 0x40;
/// The parent side of the cell at which a search starts.
const NO_SIDE: SideIndex = 7;

/// The state shared by consecutive searches, which together visit each cell at most once.
pub(crate) struct BreadthFirstSearch {
    grid: Grid,
    /// The exit mask of each unvisited cell.
    cells: Vec<u8>,
    /// Each entry is `cell * 8 + parent_side`.
    queue: Vec<u32>,
    /// For each exit mask, the offsets from `cell * 8` to the queue entries of the neighbours.
    /// Element 7 holds their count.
    successors: Box<[[u32; 8]; 64]>,
    /// If set, receives each visited cell with its parent side.
    pub log: Option<Vec<(Cell, SideIndex)>>,
}

/// The pending range of the queue, and the last cell visited.
#[derive(Clone, Copy)]
struct Frontier {
    head: usize,
    tail: usize,
    last: Cell,
}

impl BreadthFirstSearch {
    pub fn new(maze: &Maze) -> Result<Self, Error> {
        let mut cells = maze.passages.unpack(&maze.grid)?;
        for cell in maze.crossings.iter().flat_map(|crossings| crossings.iter()) {
            cells[cell as usize] = CROSSING;
        }
        let mut successors = Box::new([[0; 8]; 64]);
        for (entries, exits) in successors.iter_mut().zip(0..1 << maze.grid.side_count()) {
            for (entry, side) in entries.iter_mut().zip(iter_ones(exits)) {
                *entry = maze.grid.offset(side) << 3 | maze.grid.opposite_side(0, side);
            }
            entries[7] = u64::count_ones(exits);
        }
        Ok(Self { grid: maze.grid.clone(), cells, successors, queue: vec![0; 1024], log: None })
    }

    /// Counts the unvisited cells that have exactly one exit.
    pub fn count_dead_ends(&self) -> u64 {
        self.cells.iter().filter(|&&cell| cell < CROSSING && cell.is_power_of_two()).count() as u64
    }

    /// Searches each branch that leaves `route` before its last cell. Calls `visit` with the index
    /// of the junction, the branch's first and deepest cells, and its depth.
    pub fn visit_branches(
        &mut self,
        route: &[Cell],
        mut visit: impl FnMut(usize, Cell, Cell, u64),
    ) -> Result<(), Error> {
        memory::ensure_available::<u8>(route.len())?;
        let block = |&cell: &Cell| match &mut self.cells[cell as usize] {
            state if *state >= CROSSING => 0,
            state => std::mem::replace(state, VISITED),
        };
        let exits: Vec<u8> = route.iter().map(block).collect();
        for index in 0..route.len().saturating_sub(1) {
            for side in iter_ones(exits[index].into()) {
                let first = self.grid.step(route[index], side);
                let parent_side = self.grid.opposite_side(route[index], side);
                let (deepest, mut depth) = (self.run(first, Some(parent_side), NO_CELL), 0);
                if deepest != NO_CELL {
                    self.backtrack(deepest, first, |_| {
                        depth += 1;
                        Ok(())
                    })?;
                    visit(index, first, deepest, depth);
                }
            }
        }
        Ok(())
    }

    /// Searches from `cell`, excluding `parent_side`, until it reaches `goal`. Returns the last
    /// cell visited, which is the farthest, or [`NO_CELL`].
    pub fn run(&mut self, cell: Cell, parent_side: Option<SideIndex>, goal: Cell) -> Cell {
        self.queue[0] = cell * 8 + parent_side.unwrap_or(NO_SIDE);
        let mut frontier = Frontier { head: 0, tail: 1, last: NO_CELL };
        loop {
            frontier = match (self.grid.side_count(), &self.log) {
                (4, None) => self.expand::<true>(frontier, goal),
                _ => self.expand::<false>(frontier, goal),
            };
            if frontier.head == frontier.tail {
                return frontier.last;
            }
            self.queue.copy_within(frontier.head..frontier.tail, 0);
            (frontier.head, frontier.tail) = (0, frontier.tail - frontier.head);
            self.queue.resize(self.queue.len().max(4 * frontier.tail), 0);
        }
    }

    /// Searches until it finishes or the queue is full. `IS_SIMPLE` requires four sides and no log.
    #[inline(never)]
    fn expand<const IS_SIMPLE: bool>(&mut self, frontier: Frontier, goal: Cell) -> Frontier {
        let (cells, queue, successors) =
            (&mut self.cells[..], &mut self.queue[..], &*self.successors);
        let Frontier { mut head, mut tail, mut last } = frontier;
        while head < tail && tail < queue.len().saturating_sub(8) {
            let (cell, parent_side) = (queue[head] / 8, queue[head] % 8);
            head += 1;
            let state = cells[cell as usize];
            let exits = if state < CROSSING {
                (cells[cell as usize], last) = (VISITED | parent_side as u8, cell);
                u32::from(state) & !(1 << parent_side)
            } else {
                std::hint::cold_path();
                if state != CROSSING {
                    continue;
                }
                1 << (parent_side ^ 2)
            };
            if let (false, Some(log)) = (IS_SIMPLE, &mut self.log) {
                log.extend((parent_side != NO_SIDE).then_some((cell, parent_side)));
            }
            if cell == goal {
                return Frontier { head: tail, tail, last };
            }
            // Write every entry and keep only some, which avoids an unpredictable branch.
            let entries = successors[exits as usize % 64];
            let slots = &mut queue[tail..tail + if IS_SIMPLE { 4 } else { 8 }];
            for (slot, entry) in slots.iter_mut().zip(entries) {
                *slot = entry.wrapping_add(cell * 8);
            }
            if !IS_SIMPLE && !self.grid.is_regular() {
                let mut kept = 0;
                for (neighbour, side) in
                    self.grid.neighbours(cell).into_iter().zip(0..self.grid.side_count())
                {
                    slots[kept % 8] = neighbour << 3 | self.grid.opposite_side(cell, side);
                    kept += (exits >> side & 1) as usize;
                }
            }
            // This count is on the critical path, and a shift is faster than a load.
            const ONES: u64 = 0x4332_3221_3221_2110;
            tail += if IS_SIMPLE {
                (ONES >> (exits % 16 * 4)) as usize % 8
            } else {
                entries[7] as usize
            };
        }
        Frontier { head, tail, last }
    }

    /// Calls `visit` for each cell from the visited `cell` back to `origin`, inclusive.
    fn backtrack(
        &self,
        mut cell: Cell,
        origin: Cell,
        mut visit: impl FnMut(Cell) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let mut side = 0;
        while cell != origin {
            visit(cell)?;
            match self.cells[cell as usize] {
                CROSSING => std::hint::cold_path(),
                state => side = SideIndex::from(state % 8),
            }
            cell = match self.grid.is_regular() {
                false => self.grid.step(cell, side),
                true => cell.wrapping_add(self.grid.offset(side)),
            };
        }
        visit(origin)
    }
}
