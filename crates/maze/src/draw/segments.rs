//! Joins wall segments into long strokes, so that a plotter seldom lifts its pen.

use quadrille_core::scene::{Path, Segment};

use super::transform::{Corner, GridTransform, to_vec2};

/// The offsets to the eight neighbours of a corner. Opposite directions differ by 4.
const DIRECTIONS: [Corner; 8] =
    [[1, 0], [1, 1], [0, 1], [-1, 1], [-1, 0], [-1, -1], [0, -1], [1, -1]];

pub(super) struct SegmentGraph {
    transform: GridTransform,
    /// Corner coordinates are lattice coordinates times this.
    subdivisions: i32,
    min: Corner,
    width: i32,
    /// For each corner, a bit for each direction in which a segment leaves it.
    corners: Vec<u8>,
}

impl SegmentGraph {
    /// Creates an empty graph over the corners from `min` to `max`, inclusive.
    pub fn new(transform: GridTransform, subdivisions: i32, min: Corner, max: Corner) -> Self {
        let [width, height] = [0, 1].map(|axis| (max[axis] - min[axis] + 1).max(1));
        let corners = vec![0; width as usize * height as usize];
        Self { transform, subdivisions, min, width, corners }
    }

    /// Adds a horizontal, vertical or diagonal line.
    pub fn add_line(&mut self, [from, to]: [Corner; 2]) {
        self.add_directed_line([from, to]);
        self.add_directed_line([to, from]);
    }

    /// Adds a line that is traced only from `from` to `to`, as the outline of a fill requires.
    pub fn add_directed_line(&mut self, [from, to]: [Corner; 2]) {
        let [dx, dy] = [0, 1].map(|axis| to[axis] - from[axis]);
        let direction = [[5, 6, 7], [4, 0, 0], [3, 2, 1]][(dy.signum() + 1) as usize]
            [(dx.signum() + 1) as usize];
        let mut index = (from[1] - self.min[1]) * self.width + from[0] - self.min[0];
        for _ in 0..dx.abs().max(dy.abs()) {
            self.corners[index as usize] |= 1 << direction;
            index += dy.signum() * self.width + dx.signum();
        }
    }

    /// Traces each segment once.
    pub fn into_path(mut self) -> Path {
        let mut path = Path::default();
        // A stroke must end at each corner of odd degree, so starting there minimises the count.
        for only_odd in [true, false] {
            for index in 0..self.corners.len() {
                while self.corners[index] != 0
                    && (!only_odd || self.corners[index].count_ones() % 2 == 1)
                {
                    self.trace_stroke(index as i32, &mut path);
                }
            }
        }
        path
    }

    /// Traces and removes one stroke from the corner `index`, going straight where possible.
    fn trace_stroke(&mut self, mut index: i32, path: &mut Path) {
        let (transform, scale) = (self.transform, (self.subdivisions as f32).recip());
        let to_lattice = |corner| to_vec2(corner) * scale;
        let mut position = [self.min[0] + index % self.width, self.min[1] + index / self.width];
        path.0.push(Segment::Move(transform.project(to_lattice(position))));
        while self.corners[index as usize] != 0 {
            let (from, direction) = (position, self.corners[index as usize].trailing_zeros());
            let [dx, dy] = DIRECTIONS[direction as usize];
            while self.corners[index as usize] >> direction & 1 == 1 {
                self.corners[index as usize] &= !(1 << direction);
                position = [position[0] + dx, position[1] + dy];
                index += dy * self.width + dx;
                self.corners[index as usize] &= !(1 << (direction ^ 4));
            }
            transform.draw_to(path, to_lattice(from), to_lattice(position));
        }
    }
}
