//! Generates symmetric, connected arenas with any wall count.
//!
//! Randomly placed walls isolate cells, so the generator carves a solid arena instead. It visits
//! cells in random order, and carves each visited cell and its mirror image once it is adjacent to
//! a free cell, until only the requested walls remain. With many walls the two halves may stay
//! disconnected; a second attempt then starts from a shortest path between the start cells.

use quadrille_core::{Direction, Point, Random, Size};

use crate::arena::Arena;
use crate::error::Error;
use crate::side::Side;

/// The symmetry that maps one snake's start to the other's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    /// Rotation by 180 degrees.
    HalfTurn,
    /// Reflection in the diagonal from the top left to the bottom right; requires a square arena.
    Diagonal,
}

/// A valid combination of size, wall count and symmetry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    size: Size,
    wall_count: u32,
    symmetry: Symmetry,
}

impl Plan {
    /// The minimum size, including the border. The maximum is [`Arena::MAX_SIZE`].
    pub const MIN_SIZE: Size = Size::square(5);
    /// 14x13 with 20 walls.
    pub const STANDARD: Self =
        Self { size: Size::new(14, 13), wall_count: 20, symmetry: Symmetry::HalfTurn };
    /// 13x13 with 80 walls.
    pub const LABYRINTH: Self =
        Self { size: Size::square(13), wall_count: 80, symmetry: Symmetry::Diagonal };

    /// Creates a plan. `size` includes the border, and `wall_count` excludes it. A `wall_count` of
    /// `None` selects the wall density of [`Plan::STANDARD`].
    ///
    /// # Errors
    /// Returns [`Error::InvalidSize`] if `size` is out of range, [`Error::NotSquare`] if `symmetry`
    /// requires a square, or [`Error::InvalidWallCount`] if `wall_count` is infeasible.
    pub fn new(size: Size, wall_count: Option<u32>, symmetry: Symmetry) -> Result<Self, Error> {
        let (min, max) = (Self::MIN_SIZE, Arena::MAX_SIZE);
        size.is_within(min, max).ok_or(Error::InvalidSize { size, min, max })?;
        let nearest = Size::square(size.width.min(size.height));
        if symmetry == Symmetry::Diagonal && size != nearest {
            return Err(Error::NotSquare { size, nearest });
        }
        let with_count = |wall_count| Self { size, wall_count, symmetry };
        let area = with_count(0).interior_area();
        let default_count = area * Self::STANDARD.wall_count / Self::STANDARD.interior_area();
        let mut counts = (0..=wall_count.unwrap_or(default_count).min(area)).rev();
        let nearest = counts.find(|&count| with_count(count).is_feasible()).unwrap_or(0);
        let walls = wall_count.unwrap_or(nearest);
        (walls == nearest).ok_or(Error::InvalidWallCount { size, walls, nearest })?;
        Ok(with_count(walls))
    }

    /// Selects one of Botzone's sizes by `seed`, with a wall density of 10%.
    pub fn botzone(seed: u64) -> Self {
        let mut random = Random::new(!seed);
        loop {
            let (width, height) = (10 + random.next_below(3), 10 + random.next_below(7));
            // An odd sum gives the heads opposite parity, so they never enter the same cell.
            if (width + height) % 2 == 1 {
                let size = Size::new(width + 2, height + 2);
                return Self { size, wall_count: width * height / 20 * 2, ..Self::STANDARD };
            }
        }
    }

    /// The size, including the border.
    pub fn size(self) -> Size {
        self.size
    }

    /// The number of interior walls.
    pub fn wall_count(self) -> u32 {
        self.wall_count
    }

    /// The symmetry.
    pub fn symmetry(self) -> Symmetry {
        self.symmetry
    }

    /// Generates the arena of `seed`. It has the exact wall count and connected free cells.
    pub fn generate(self, seed: u64) -> Arena {
        let mut random = Random::new(seed);
        let mut builder = ArenaBuilder::new(self);
        builder.carve_pair(builder.arena.start(Side::Blue));
        let reserved = self.select_axis_cell(&mut random);
        let arena = builder.carve_remaining(reserved, &mut random);
        if arena.is_connected() {
            return arena;
        }
        let mut builder = ArenaBuilder::new(self);
        let reserved = builder.connect_starts(&mut random);
        builder.carve_remaining(reserved, &mut random)
    }

    fn interior_area(self) -> u32 {
        (self.size.width - 2) * (self.size.height - 2)
    }

    fn mirror_cell(self, cell: Point) -> Point {
        let Size { width, height } = self.size;
        match self.symmetry {
            Symmetry::HalfTurn => Point::new(width - 1 - cell.x, height - 1 - cell.y),
            Symmetry::Diagonal => Point::new(cell.y, cell.x),
        }
    }

    /// Returns the centre cell for a half turn, or a random cell of the diagonal for a reflection.
    fn select_axis_cell(self, random: &mut Random) -> Point {
        if self.symmetry == Symmetry::HalfTurn {
            return Point::new(self.size.width / 2, self.size.height / 2);
        }
        let index = 1 + random.next_below(self.size.width - 2);
        Point::new(index, index)
    }

    /// The size of the central block whose perimeter connects the halves of a half-turn arena: one
    /// or two cells on each axis, or 3x3 if an odd wall count makes the centre cell a wall.
    fn centre_block_size(self) -> Size {
        let extent = |length: u32| if self.wall_count % 2 == 1 { 3 } else { 2 - length % 2 };
        Size::new(extent(self.size.width), extent(self.size.height))
    }

    /// Returns whether the walls can be symmetric and leave a path between the start cells.
    fn is_feasible(self) -> bool {
        let path_length = self.size.width + self.size.height - 5;
        let detour_length = match (self.symmetry, self.centre_block_size()) {
            (Symmetry::Diagonal, _) => 0,
            _ if self.wall_count % 2 > self.interior_area() % 2 => return false,
            (_, Size { width: 3, .. }) => 3,
            (_, block) => u32::from(block == Size::square(2)),
        };
        self.wall_count + path_length + detour_length <= self.interior_area()
    }
}

struct ArenaBuilder {
    plan: Plan,
    arena: Arena,
    /// The number of cells that are still to be carved.
    remaining_count: u32,
}

impl ArenaBuilder {
    fn new(plan: Plan) -> Self {
        let remaining_count = plan.interior_area() - plan.wall_count;
        Self { plan, arena: Arena::solid(plan.size), remaining_count }
    }

    fn carve_pair(&mut self, cell: Point) {
        for cell in [cell, self.plan.mirror_cell(cell)] {
            self.remaining_count -= u32::from(self.arena.is_wall(cell));
            self.arena.carve(cell);
        }
    }

    /// Carves a shortest path between the start cells. Returns an axis cell that is adjacent to it.
    fn connect_starts(&mut self, random: &mut Random) -> Point {
        let (size, axis_cell) = (self.plan.size, self.plan.select_axis_cell(random));
        if self.plan.symmetry == Symmetry::Diagonal {
            let last = self.carve_path_to(axis_cell, random);
            self.carve_pair(axis_cell);
            let index = if last.x == axis_cell.x { last.y } else { last.x };
            return Point::new(index, index);
        }
        let Size { width, height } = self.plan.centre_block_size();
        let corner = Point::new((size.width - width) / 2, (size.height + height) / 2 - 1);
        self.carve_path_to(corner, random);
        (0..width).for_each(|dx| self.carve_pair(Point::new(corner.x + dx, corner.y)));
        (0..height).for_each(|dy| self.carve_pair(Point::new(corner.x, corner.y - dy)));
        axis_cell
    }

    /// Carves a random shortest path from blue's start up to `goal`. Returns its last cell.
    fn carve_path_to(&mut self, goal: Point, random: &mut Random) -> Point {
        let mut cell = self.arena.start(Side::Blue);
        let mut last = cell;
        while cell != goal {
            self.carve_pair(cell);
            last = cell;
            let (dx, dy) = (goal.x - cell.x, cell.y - goal.y);
            if random.next_below(dx + dy) < dx { cell.x += 1 } else { cell.y -= 1 }
        }
        last
    }

    /// Carves the remaining cells in pairs. If `reserved` is its own mirror image, it is carved
    /// last, and only if the remaining count is odd.
    fn carve_remaining(mut self, reserved: Point, random: &mut Random) -> Arena {
        let (plan, size) = (self.plan, self.plan.size);
        let mut order: Vec<_> = self.arena.interior_cells().collect();
        order.retain(|&cell| match plan.mirror_cell(cell) {
            mirror if mirror == cell => cell != reserved,
            mirror => size.index_of(cell) < size.index_of(mirror),
        });
        random.shuffle(&mut order);

        let neighbours =
            |cell| Direction::ALL.into_iter().filter_map(move |to| size.neighbour(cell, to));
        let mut visited = vec![false; size.area() as usize];
        let mut frontier = Vec::new();
        for cell in order {
            visited[size.index_of(cell)] = true;
            visited[size.index_of(plan.mirror_cell(cell))] = true;
            if neighbours(cell).any(|next| !self.arena.is_wall(next)) {
                frontier.push(cell);
            }
            while self.remaining_count > 1
                && let Some(cell) = frontier.pop()
            {
                if self.arena.is_wall(cell) {
                    self.carve_pair(cell);
                    frontier.extend(neighbours(cell).filter(|&next| visited[size.index_of(next)]));
                }
            }
        }
        if self.remaining_count == 1 {
            self.carve_pair(reserved);
        }
        self.arena
    }
}
