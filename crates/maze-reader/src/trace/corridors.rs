//! The free space of a maze: its connected parts, its openings and its ends.

use quadrille_core::scene::Vec2;

use super::plane::{Blob, Mask, Plane};
use super::walls::{Mark, Walls};

/// A gap that is narrower than this fraction of a corridor is a flaw in a wall.
const MIN_PASSAGE: f32 = 0.33;

/// A pixel at which a path starts or ends.
#[derive(Clone, Copy, PartialEq)]
pub struct End {
    pub pixel: usize,
    /// Whether it is in the outer wall, as opposed to in a cell.
    pub is_opening: bool,
}

/// A place where a corridor meets the exterior.
pub struct Opening {
    pub pixel: usize,
    part: u32,
    width: f32,
    /// Whether a mark points to it.
    is_marked: bool,
}

pub struct Corridors {
    /// The pixels that a path may use.
    pub passable: Mask,
    /// The connected part of each passable pixel. Parts are numbered from 1, by decreasing area.
    pub parts: Plane<u32>,
    /// The area of each part that is larger than half a cell, in squared corridor widths.
    pub areas: Vec<f32>,
    pub openings: Vec<Opening>,
    /// The marks that are inside the maze.
    pub markers: Vec<usize>,
    /// The middle of a maze that is round or has a room there.
    centre_room: Option<usize>,
    width: f32,
}

impl Corridors {
    pub fn new(walls: &Walls) -> Self {
        let width = walls.corridor_width;
        let min_clearance = MIN_PASSAGE * width / 2.0 + 0.4;
        let passable =
            walls.clearance.combine(&walls.exterior, |it, is_out| it > min_clearance && !is_out);
        let mut components = passable.find_components(4);
        components.retain(|pixels| pixels.len() as f32 > 0.35 * width * width);
        components.sort_by_key(|pixels| std::cmp::Reverse(pixels.len()));
        let mut parts = passable.map(|_| 0);
        let mut contacts = passable.map(|_| false);
        for (pixels, part) in components.iter().zip(1..) {
            parts.fill_pixels(pixels, part);
            for &pixel in pixels {
                contacts[pixel] =
                    passable.neighbours(pixel)[..4].iter().any(|&it| walls.exterior[it]);
            }
        }
        let mut corridors = Self {
            passable: parts.map(|part| part > 0),
            areas: components.iter().map(|pixels| pixels.len() as f32 / (width * width)).collect(),
            parts,
            openings: Vec::new(),
            markers: Vec::new(),
            centre_room: None,
            width,
        };
        for pixels in contacts.find_components(8) {
            let widest = pixels
                .iter()
                .copied()
                .max_by(|&a, &b| walls.clearance[a].total_cmp(&walls.clearance[b]));
            corridors.add_opening(widest.unwrap_or(pixels[0]), walls);
        }
        walls.marks.iter().for_each(|mark| corridors.add_mark(mark, walls));
        corridors.centre_room = corridors.find_centre_room(walls);
        corridors
    }

    fn get_distance(&self, first: usize, second: usize) -> f32 {
        (self.parts.to_position(first) - self.parts.to_position(second)).length() / self.width
    }

    fn add_opening(&mut self, pixel: usize, walls: &Walls) {
        let (part, width) = (self.parts[pixel], 2.0 * walls.clearance[pixel]);
        // A ragged edge can split the contact of one opening.
        let is_same = |it: &Opening| {
            it.part == part
                && self.get_distance(it.pixel, pixel) * self.width < it.width.max(width) / 2.0
        };
        if !self.openings.iter().any(is_same) {
            self.openings.push(Opening { pixel, part, width, is_marked: false });
        }
    }

    fn add_mark(&mut self, mark: &Mark, walls: &Walls) {
        let outside_count = mark.pixels.iter().filter(|&&pixel| walls.exterior[pixel]).count();
        let centre = self.parts.to_pixel(mark.centre);
        let is_in_opening =
            self.openings.iter().any(|it| self.get_distance(it.pixel, centre) < 0.3);
        if 8 * outside_count <= mark.pixels.len() && !is_in_opening {
            // An arrow inside the maze points to an end, but does not lie on it.
            let is_compact = Blob::new(&self.parts, &mark.pixels).extent() < 1.7 * self.width;
            let marker = self.find_nearest_passable(centre, walls).filter(|_| is_compact);
            // The parts of one figure are one marker.
            let is_new =
                |&it: &usize| self.markers.iter().all(|&other| self.get_distance(it, other) > 0.7);
            self.markers.extend(marker.filter(is_new));
            return;
        }
        let to_distance = |opening: &Opening| {
            mark.pixels
                .iter()
                .map(|&pixel| self.get_distance(pixel, opening.pixel))
                .fold(f32::MAX, f32::min)
        };
        let distances = self.openings.iter().map(to_distance).enumerate();
        if let Some((index, _)) =
            distances.filter(|it| it.1 < 1.5).min_by(|a, b| a.1.total_cmp(&b.1))
        {
            self.openings[index].is_marked = true;
        }
    }

    fn find_centre_room(&self, walls: &Walls) -> Option<usize> {
        let inside: Vec<usize> =
            (0..self.parts.values.len()).step_by(7).filter(|&it| !walls.exterior[it]).collect();
        let blob = Blob::new(&self.parts, &inside);
        let size = blob.max - blob.min;
        let is_round =
            (7.0 * inside.len() as f32 / (size.x * size.y) - std::f32::consts::FRAC_PI_4).abs()
                < 0.02;
        let centre = self.parts.to_pixel(blob.centre);
        let nearby = inside
            .into_iter()
            .filter(|&it| self.get_distance(it, centre) < 1.0 && self.passable[it]);
        let room = nearby.max_by(|&a, &b| walls.clearance[a].total_cmp(&walls.clearance[b]))?;
        if walls.clearance[room] > 0.85 * self.width {
            return Some(room);
        }
        is_round.then(|| self.find_nearest_passable(centre, walls))?
    }

    /// Returns the nearest passable pixel that `start` reaches without entering a wall.
    pub fn find_nearest_passable(&self, start: usize, walls: &Walls) -> Option<usize> {
        let mut visited = std::collections::HashSet::from([start]);
        let mut queue = std::collections::VecDeque::from([start]);
        while let Some(pixel) = queue.pop_front() {
            if self.passable[pixel] {
                return Some(pixel);
            }
            for next in self.parts.neighbours(pixel).into_iter().take(4) {
                let is_inner = self.parts.to_pixel(self.parts.to_position(next)) == next;
                let enters_wall = walls.mask[next] && !walls.mask[pixel];
                if is_inner
                    && !enters_wall
                    && self.get_distance(start, next) < 1.5
                    && visited.insert(next)
                {
                    queue.push_back(next);
                }
            }
        }
        None
    }

    /// Returns the end for a point that the user chose: in a corridor, or near an opening.
    pub fn snap_end(&self, position: Vec2, walls: &Walls) -> Option<End> {
        let pixel = self.parts.to_pixel(position);
        let to_distance = |opening: &&Opening| self.get_distance(opening.pixel, pixel);
        let opening = self
            .list_entrances()
            .into_iter()
            .min_by(|a, b| to_distance(a).total_cmp(&to_distance(b)));
        match opening.filter(|it| to_distance(it) < if walls.exterior[pixel] { 4.0 } else { 0.3 }) {
            Some(opening) => Some(opening.to_end()),
            None => {
                Some(End { pixel: self.find_nearest_passable(pixel, walls)?, is_opening: false })
            }
        }
    }

    /// Returns the openings that lead into the maze, as opposed to a notch of its outline.
    pub fn list_entrances(&self) -> Vec<&Opening> {
        let is_large =
            |opening: &&Opening| self.areas[opening.part as usize - 1] > 0.25 * self.areas[0];
        let large: Vec<_> = self.openings.iter().filter(is_large).collect();
        let marked = self.openings.iter().filter(|it| it.is_marked || is_large(it));
        if large.len() >= 2 {
            large
        } else if marked.clone().count() == 2 {
            marked.collect()
        } else {
            self.openings.iter().collect()
        }
    }

    /// Returns the two ends, if the markers and the openings leave no doubt.
    pub fn find_ends(&self) -> Option<[End; 2]> {
        let entrances = remove_cracks(self.list_entrances());
        let find_adjacent =
            |marker: usize| entrances.iter().find(|it| self.get_distance(it.pixel, marker) < 1.6);
        let is_used = |opening: &&Opening| {
            self.markers.iter().any(|&it| self.get_distance(opening.pixel, it) < 1.6)
        };
        let to_end = |pixel: usize| match find_adjacent(pixel) {
            Some(opening) if entrances.iter().all(is_used) => opening.to_end(),
            _ => End { pixel, is_opening: false },
        };
        let marked: Vec<_> = entrances.iter().filter(|it| it.is_marked).collect();
        let ends = match (&self.markers[..], &marked[..], &entrances[..]) {
            (_, [first, second], [_, _] | [_, _, _] | [_, _, _, _]) => {
                [first.to_end(), second.to_end()]
            }
            (&[_, _], [opening], _) if !is_used(opening) => return None,
            (&[first, second], [] | [_], _) => [to_end(first), to_end(second)],
            (&[marker], [opening], _) if self.get_distance(marker, opening.pixel) > 1.6 => {
                [opening.to_end(), to_end(marker)]
            }
            (&[marker], _, [opening]) if find_adjacent(marker).is_none() => {
                [opening.to_end(), to_end(marker)]
            }
            (&[marker], _, [_, _]) if find_adjacent(marker).is_none() => return None,
            (_, _, [first, second]) => [first.to_end(), second.to_end()],
            ([] | [_], _, [opening]) => {
                [opening.to_end(), End { pixel: self.centre_room?, is_opening: false }]
            }
            _ => return None,
        };
        (ends[0] != ends[1]).then_some(ends)
    }
}

/// Removes the `entrances` that are much narrower than two others, if exactly those two then remain.
fn remove_cracks(entrances: Vec<&Opening>) -> Vec<&Opening> {
    let mut widths: Vec<f32> = entrances.iter().map(|opening| opening.width).collect();
    widths.sort_by(|a, b| b.total_cmp(a));
    match widths[..] {
        [_, second, third, ..] if third < 0.65 * second => {
            entrances.into_iter().filter(|it| it.width >= second).collect()
        }
        _ => entrances,
    }
}

impl Opening {
    fn to_end(&self) -> End {
        End { pixel: self.pixel, is_opening: true }
    }
}
