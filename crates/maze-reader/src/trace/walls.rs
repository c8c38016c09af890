//! Sorts the ink of a maze into walls, markers and noise.

use quadrille_core::scene::Vec2;

use super::ink::{InkImage, MIN_DARKNESS};
use super::plane::{Blob, Mask, Plane, find_quantile};

/// The distance in chroma from the walls' colour at which ink is an accent.
const ACCENT_DISTANCE: f32 = 0.24;
/// In corridor widths: smaller isolated ink is noise, and larger ink is not a marker.
const MIN_MARK_EXTENT: f32 = 0.27;
const MAX_MARK_EXTENT: f32 = 3.2;

/// Ink that may indicate an end: a dot, a letter, a figure or an arrow.
pub struct Mark {
    pub centre: Vec2,
    pub pixels: Vec<usize>,
}

pub struct Walls {
    pub mask: Mask,
    /// The distance from each pixel to the nearest wall.
    pub clearance: Plane<f32>,
    /// The pixels that a disc which is too wide for the corridors can cover from outside.
    pub exterior: Mask,
    /// The typical distance between the faces of two walls.
    pub corridor_width: f32,
    /// The fraction of the corridors that have about that width.
    pub uniformity: f32,
    pub marks: Vec<Mark>,
}

impl Walls {
    /// Ink is darker than `threshold`, as a fraction of the walls' darkness. `width` is an estimate
    /// of the corridor width.
    pub fn extract(image: &InkImage, threshold: f32, width: f32) -> Self {
        let threshold = (threshold * image.wall_darkness).max(0.7 * MIN_DARKNESS);
        let mut ink = image.darkness.map(|darkness| darkness > threshold);
        let mut marks = take_accents(image, &mut ink, width);

        let (mut mask, mut fragments) = (ink.map(|_| false), Vec::new());
        for pixels in group_pixels(&ink, 0.08 * width) {
            let blob = Blob::new(&ink, &pixels);
            let core_count = pixels.iter().filter(|&&pixel| image.core[pixel]).count();
            if blob.extent() < MIN_MARK_EXTENT * width {
            } else if blob.extent() < MAX_MARK_EXTENT * width {
                fragments.push((blob, pixels));
            } else if 4 * core_count > pixels.len() {
                mask.fill_pixels(&pixels, true);
            }
        }
        let mut clearance = mask.compute_distances();
        let widths = list_ridge_widths(&clearance, |pixel| image.core[pixel]);
        // Small islands of wall are still missing, so the lower part of the distribution is safer.
        let corridor_width = find_quantile(widths, 0.5).clamp(0.7 * width, 1.5 * width);
        let mut exterior = find_exterior(&clearance, 1.25 * corridor_width);
        let hull = Hull::new(&mask);

        let (mut has_islands, mut has_outer_pieces) = (false, false);
        for (blob, pixels) in fragments {
            let is_in_hull =
                |&&pixel: &&usize| hull.contains(mask.to_position(pixel), 0.25 * corridor_width);
            // An arrow is mostly beyond the hull. A piece of the outer wall is not.
            let is_outside = 8 * pixels.iter().filter(|&&pixel| exterior[pixel]).count()
                > pixels.len()
                && (blob.extent() < corridor_width
                    || 3 * pixels.iter().step_by(5).filter(is_in_hull).count()
                        < 2 * pixels.len().div_ceil(5));
            if is_outside || blob.roundness > 0.4 && blob.extent() < corridor_width {
                marks.push(Mark { centre: blob.centre, pixels });
            } else if blob.extent() > 0.5 * corridor_width {
                mask.fill_pixels(&pixels, true);
                has_islands = true;
                has_outer_pieces |= pixels.iter().any(|&pixel| exterior[pixel]);
            }
        }
        if has_islands {
            clearance = mask.compute_distances();
        }
        if has_outer_pieces {
            exterior = find_exterior(&clearance, 1.25 * corridor_width);
        }
        let widths = list_ridge_widths(&clearance, |pixel| !exterior[pixel]);
        let corridor_width = find_quantile(widths.iter().copied(), 0.6);
        let is_typical = |width: &&f32| (0.48..1.4).contains(&(**width / corridor_width));
        let uniformity =
            widths.iter().filter(is_typical).count() as f32 / widths.len().max(1) as f32;
        Self { mask, clearance, exterior, corridor_width, uniformity, marks }
    }
}

impl Walls {
    /// Adds a wall along the edge of the image that cuts through the most walls, if one cuts through
    /// at least three. `corners` are those of the image. Returns whether it did.
    pub fn seal_cropped_side(&mut self, corners: [Vec2; 2]) -> bool {
        let [first, last] =
            [corners[0], corners[1] - Vec2::splat(1.0)].map(|it| self.mask.to_pixel(it));
        let width = self.mask.width;
        let (top_right, bottom_left) =
            (first - first % width + last % width, last - last % width + first % width);
        let edges = [
            (first, top_right, 1),
            (bottom_left, last, 1),
            (first, bottom_left, width),
            (top_right, last, width),
        ];
        let edges = edges.map(|(start, end, step)| Vec::from_iter((start..=end).step_by(step)));
        let count_walls = |edge: &&Vec<usize>| {
            edge.array_windows().filter(|[a, b]| !self.mask[*a] && self.mask[*b]).count()
        };
        let Some(edge) = edges.iter().max_by_key(count_walls).filter(|edge| count_walls(edge) >= 3)
        else {
            return false;
        };
        let [start, end] =
            [edge.iter().position(|&it| self.mask[it]), edge.iter().rposition(|&it| self.mask[it])];
        self.mask.fill_pixels(&edge[start.unwrap_or(0)..end.unwrap_or(0)], true);
        self.clearance = self.mask.compute_distances();
        self.exterior = find_exterior(&self.clearance, 1.25 * self.corridor_width);
        true
    }
}

/// An approximate convex hull: a unit vector for each of its sides, and its extent along that.
struct Hull([(Vec2, f32); 24]);

impl Hull {
    fn new(mask: &Mask) -> Self {
        let row_ends = mask.values.chunks(mask.width).enumerate().flat_map(|(y, row)| {
            let xs = [row.iter().position(|&it| it), row.iter().rposition(|&it| it)];
            xs.into_iter().flatten().map(move |x| Vec2::new(x as f32, y as f32))
        });
        let points = Vec::from_iter(row_ends);
        Self(std::array::from_fn(|side| {
            let normal = Vec2::from_turns(side as f32 / 24.0);
            (
                normal,
                points.iter().map(|it| it.x * normal.x + it.y * normal.y).fold(f32::MIN, f32::max),
            )
        }))
    }

    fn contains(&self, point: Vec2, tolerance: f32) -> bool {
        self.0
            .iter()
            .all(|(normal, extent)| point.x * normal.x + point.y * normal.y < extent + tolerance)
    }
}

/// Returns the width of the free space at each local maximum of `distances` that is `is_included`.
pub fn list_ridge_widths(distances: &Plane<f32>, is_included: impl Fn(usize) -> bool) -> Vec<f32> {
    let is_ridge = |&pixel: &usize| {
        let distance = distances[pixel];
        distance > 0.0
            && distance >= distances[pixel - 1].max(distances[pixel + 1])
            && is_included(pixel)
            && distances.neighbours(pixel).iter().all(|&other| distances[other] <= distance)
    };
    let pixels = distances.width + 1..distances.values.len() - distances.width - 1;
    pixels.filter(is_ridge).map(|pixel| 2.0 * distances[pixel] - 0.5).collect()
}

/// Returns the components of `mask`, joining those that are within `2 * radius` of each other.
fn group_pixels(mask: &Mask, radius: f32) -> Vec<Vec<usize>> {
    if radius < 1.0 {
        return mask.find_components(8);
    }
    let mut groups = mask.dilate(radius).find_components(8);
    groups.iter_mut().for_each(|pixels| pixels.retain(|&pixel| mask[pixel]));
    groups.retain(|pixels| !pixels.is_empty());
    groups
}

fn find_exterior(clearance: &Plane<f32>, radius: f32) -> Mask {
    let mut unvisited = clearance.map(|distance| distance > radius);
    unvisited.fill_border(false);
    let mut centres = clearance.map(|_| false);
    let (width, len) = (clearance.width, clearance.values.len());
    for corner in [width + 1, 2 * width - 2, len - 2 * width + 1, len - width - 2] {
        if unvisited[corner] {
            centres.fill_pixels(&unvisited.take_component(corner, 4), true);
        }
    }
    let mut exterior = centres.dilate(radius);
    exterior.fill_border(true);
    exterior
}

/// Removes the markers and any drawn solution from `ink`, by their colour. Returns the markers.
fn take_accents(image: &InkImage, ink: &mut Mask, width: f32) -> Vec<Mark> {
    let is_solid =
        |&pixel: &usize| image.core[pixel] && image.darkness[pixel] > 0.6 * image.wall_darkness;
    let samples: Vec<usize> = (0..ink.values.len()).step_by(3).filter(is_solid).collect();
    let [x, y] =
        [0, 1].map(|axis| find_quantile(samples.iter().map(|&it| image.chroma[it][axis]), 0.5));
    let (wall, inverse_norm) = (Vec2::new(x, y), 1.0 / (x * x + y * y).max(1e-6));
    let accents = image.chroma.combine(ink, |[a, b], is_ink| {
        let coverage = ((a * x + b * y) * inverse_norm).clamp(0.0, 1.5);
        is_ink && (Vec2::new(a, b) - wall * coverage).length() > ACCENT_DISTANCE
    });
    let mut groups = if accents.values.contains(&true) {
        group_pixels(&accents, 0.12 * width)
    } else {
        Vec::new()
    };
    groups.retain(|pixels| {
        pixels.len() as f32 > (0.03 * width * width).max(4.0)
            && Blob::new(ink, pixels).extent() > MIN_MARK_EXTENT * width
    });
    if groups.is_empty() {
        return Vec::new();
    }
    // The fringe of an accent has little chroma. Walls beside it survive, being darker than it.
    let mut neutral = ink.clone();
    for &pixel in groups.iter().flatten() {
        neutral[pixel] = false;
        for other in ink.neighbours(pixel) {
            neutral[other] &= image.darkness[other]
                > 0.8 * image.darkness[pixel].min(image.wall_darkness)
                && !accents[other];
        }
    }
    let mut neutral_walls = neutral.map(|_| false);
    for pixels in neutral.find_components(8) {
        neutral_walls.fill_pixels(&pixels, pixels.len() as f32 > 0.7 * width);
    }
    let distances = neutral_walls.compute_distances();
    let get_distance = |pixels: &[usize], fraction| {
        find_quantile(pixels.iter().map(|&it| distances[it]), fraction)
    };
    let is_long = |pixels: &[usize]| Blob::new(ink, pixels).extent() > MAX_MARK_EXTENT * width;
    let is_in_core =
        |pixels: &[usize]| 2 * pixels.iter().filter(|&&it| image.core[it]).count() > pixels.len();
    // A solution runs between walls. A coloured wall touches one, or is a corridor away from it.
    let is_solution = |pixels: &[usize]| {
        get_distance(pixels, 0.03) > 1.5 && get_distance(pixels, 0.9) < 0.8 * width
    };
    let is_wall_like = |pixels: &&Vec<usize>| is_in_core(pixels) && !is_solution(pixels);
    let wall_like: Vec<_> = groups.iter().filter(is_wall_like).collect();
    let has_colored_walls = wall_like.len() > 8 || wall_like.iter().any(|pixels| is_long(pixels));
    if has_colored_walls {
        return Vec::new();
    }
    groups.retain(|pixels| !is_long(pixels) || !is_in_core(pixels));
    *ink = neutral;
    groups
        .into_iter()
        .map(|pixels| Mark { centre: Blob::new(ink, &pixels).centre, pixels })
        .collect()
}
