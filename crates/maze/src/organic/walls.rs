//! Traces the outline and the borders between cells, in pitches from the grid's top left corner.

use std::collections::BTreeMap;

use quadrille_core::Point;
use quadrille_core::scene::Vec2;

use super::regions::{NO_SITE, label_regions};
use super::silhouette::Silhouette;
use crate::grid::{Cell, Grid, Lattice, ORGANIC_STEP, SideIndex};

/// Half the width of the entrance, and the least that a small cell may give it.
const HALF_OPENINGS: [f32; 2] = [0.5, 0.3];
/// How far a simplified border may stray from the raster's.
const BORDER_TOLERANCE: f32 = 0.2;

/// A closed curve around the figure or one of its holes.
pub(crate) struct Contour {
    pub points: Vec<Vec2>,
    /// The cell inside each point.
    cells: Vec<Cell>,
    is_hole: bool,
}

/// The line between two cells.
pub(crate) struct Border {
    pub points: Vec<Vec2>,
    /// The cell and side that can open it.
    pub doorway: Option<(Cell, SideIndex)>,
}

/// A gap in the outline, which removes the points of `contour` between the two `posts`.
#[derive(Clone, Copy)]
pub(crate) struct Opening {
    pub contour: usize,
    pub posts: [usize; 2],
    pub centre: Vec2,
}

pub(crate) struct Walls {
    pub contours: Vec<Contour>,
    pub borders: Vec<Border>,
}

/// One side of a pixel, directed so that the pixel is on its right.
#[derive(Clone, Copy)]
struct Crack {
    from: [i32; 2],
    inside: u32,
    outside: u32,
}

impl Walls {
    /// `stair_size` is the number of pixels that each pixel of the figure's source covers.
    pub(super) fn trace(
        grid: &Grid,
        sites: &[Point],
        silhouette: &Silhouette,
        stair_size: u32,
    ) -> Self {
        let Silhouette { size, scale, ref pixels } = *silhouette;
        let pixel_sites: Vec<_> = sites
            .iter()
            .map(|site| Point::new(site.x * scale + scale / 2, site.y * scale + scale / 2))
            .collect();
        let labels = label_regions(size, &pixel_sites, |index| pixels[index] == 1);
        let to_position =
            |[x, y]: [i32; 2]| Vec2::new(x as f32, y as f32) * (ORGANIC_STEP / scale as f32);
        let to_cell = |label: u32| grid.cell_at(sites[label as usize]);

        // The smoothed position of each corner on the outline, where borders must end.
        let (mut contours, mut smoothed_corners) = (Vec::new(), BTreeMap::new());
        for cracks in trace_loops(&labels, size.width as i32, |_, other| other != NO_SITE) {
            let radius = (2 + 3 * stair_size as usize / 2).min(cracks.len() / 12);
            let points: Vec<_> = cracks.iter().map(|crack| to_position(crack.from)).collect();
            let points = smooth_loop(&smooth_loop(&points, radius), radius);
            let junctions = (0..cracks.len()).filter(|&index| {
                cracks[index].inside != cracks[(index + cracks.len() - 1) % cracks.len()].inside
            });
            smoothed_corners.extend(junctions.map(|index| (cracks[index].from, points[index])));
            let stride = (scale as usize / 2).clamp(1, 3);
            contours.push(Contour {
                cells: cracks.iter().step_by(stride).map(|crack| to_cell(crack.inside)).collect(),
                points: points.into_iter().step_by(stride).collect(),
                // A loop starts on its top row, unless it surrounds a hole.
                is_hole: cracks.iter().any(|crack| crack.from[1] < cracks[0].from[1]),
            });
        }

        let mut borders = Vec::new();
        for mut cracks in trace_loops(&labels, size.width as i32, |own, other| own == other) {
            let first_junction = cracks.iter().position(|crack| crack.outside != cracks[0].outside);
            cracks.rotate_left(first_junction.unwrap_or(0));
            let mut end = 0;
            for run in cracks.chunk_by(|left, right| left.outside == right.outside) {
                end += run.len();
                let Crack { inside, outside, .. } = run[0];
                if outside == NO_SITE || outside < inside {
                    continue;
                }
                let corners =
                    run.iter().chain([&cracks[end % cracks.len()]]).map(|crack| crack.from);
                let line: Vec<_> = corners
                    .map(|corner| {
                        smoothed_corners.get(&corner).copied().unwrap_or(to_position(corner))
                    })
                    .collect();
                // Two cells can also meet on the far side of a hole, away from their doorway.
                let midpoint = locate_site(sites[inside as usize])
                    .lerp(locate_site(sites[outside as usize]), 0.5);
                let has_doorway =
                    line.iter().any(|&point| (point - midpoint).length() < 1.5 * ORGANIC_STEP);
                let (cell, neighbour) = (to_cell(inside), to_cell(outside));
                let side = (0..grid.owned_side_count())
                    .find(|&side| has_doorway && grid.step(cell, side) == neighbour);
                let mut points = vec![line[0]];
                simplify_line(&line, &mut points);
                borders.push(Border { points, doorway: side.map(|side| (cell, side)) });
            }
        }
        Self { contours, borders }
    }

    /// Finds a gap in the outer edge of `cell`, near its site and facing away from the middle.
    pub fn find_opening(&self, grid: &Grid, cell: Cell) -> Option<Opening> {
        let site = locate_site(grid.point_at(cell));
        let outward = site - Vec2::from(grid.size) * (ORGANIC_STEP / 2.0);
        let target = site + outward * (0.5 / outward.length().max(0.1));
        HALF_OPENINGS.into_iter().find_map(|half_width| {
            let outer_contours =
                self.contours.iter().enumerate().filter(|(_, contour)| !contour.is_hole);
            let openings = outer_contours.flat_map(|(contour, Contour { points, cells, .. })| {
                let len = points.len();
                (0..len).filter(move |&index| cells[index] == cell).filter_map(move |index| {
                    let find_post = |step: usize| {
                        let indices = (1..len).map(|count| (index + count * (step % len)) % len);
                        indices
                            .take_while(|&other| cells[other] == cell)
                            .find(|&other| (points[other] - points[index]).length() >= half_width)
                    };
                    let posts = [find_post(len - 1)?, find_post(1)?];
                    // A gap around a sharp corner would remove the corner and still be narrow.
                    let is_wide = (points[posts[0]] - points[posts[1]]).length() > 1.8 * half_width;
                    is_wide.then_some(Opening { contour, posts, centre: points[index] })
                })
            });
            openings.min_by_key(|opening| ((opening.centre - target).length() * 100.0) as u32)
        })
    }
}

fn locate_site(site: Point) -> Vec2 {
    (Vec2::from(site) + Vec2::splat(0.5)) * ORGANIC_STEP
}

/// Traces the boundary of each area whose labels are equal according to `is_same`.
fn trace_loops(labels: &[u32], width: i32, is_same: fn(u32, u32) -> bool) -> Vec<Vec<Crack>> {
    /// For each heading, clockwise from east: its step, and the pixel on its right.
    const HEADINGS: [([i32; 2], [i32; 2]); 4] =
        [([1, 0], [0, 0]), ([0, 1], [-1, 0]), ([-1, 0], [-1, -1]), ([0, -1], [0, -1])];
    let get_right_label = |[x, y]: [i32; 2], heading: usize| {
        let [dx, dy] = HEADINGS[heading % 4].1;
        let index =
            (0..width).contains(&(x + dx)).then(|| usize::try_from((y + dy) * width + x + dx).ok());
        index.flatten().and_then(|index| labels.get(index)).copied().unwrap_or(NO_SITE)
    };
    let (mut loops, mut is_top_traced) = (Vec::new(), vec![false; labels.len()]);
    for (index, &own) in labels.iter().enumerate().filter(|&(_, &label)| label != NO_SITE) {
        let start = [index as i32 % width, index as i32 / width];
        if is_top_traced[index] || is_same(own, get_right_label(start, 3)) {
            continue;
        }
        let (mut from, mut heading, mut cracks) = (start, 0, Vec::new());
        while cracks.is_empty() || (from, heading) != (start, 0) {
            if heading == 0 {
                is_top_traced[(from[1] * width + from[0]) as usize] = true;
            }
            // The pixel on the left is on the right of the heading that turns left.
            cracks.push(Crack {
                from,
                inside: get_right_label(from, heading),
                outside: get_right_label(from, heading + 3),
            });
            from = [0, 1].map(|axis| from[axis] + HEADINGS[heading].0[axis]);
            let [is_right_inside, is_left_inside] =
                [0, 3].map(|turn| is_same(own, get_right_label(from, heading + turn)));
            heading = (heading
                + if !is_right_inside {
                    1
                } else if is_left_inside {
                    3
                } else {
                    0
                })
                % 4;
        }
        loops.push(cracks);
    }
    loops
}

/// Replaces each point of a closed curve by the mean of those within `radius` of its index.
fn smooth_loop(points: &[Vec2], radius: usize) -> Vec<Vec2> {
    let compute_mean = |index: usize| {
        let window = (0..=2 * radius)
            .map(|offset| points[(index + points.len() - radius + offset) % points.len()]);
        window.fold(Vec2::ZERO, |sum, point| sum + point) * ((2 * radius + 1) as f32).recip()
    };
    (0..points.len()).map(compute_mean).collect()
}

/// Appends the points of `line` after its first that the Douglas-Peucker algorithm keeps.
fn simplify_line(line: &[Vec2], points: &mut Vec<Vec2>) {
    let (first, last) = (line[0], line[line.len() - 1]);
    let compute_deviation = |index: usize| {
        let (offset, chord) = (line[index] - first, last - first);
        match chord.length() {
            0.0 => offset.length(),
            length => (offset.x * chord.y - offset.y * chord.x).abs() / length,
        }
    };
    match (1..line.len() - 1).max_by_key(|&index| (compute_deviation(index) * 1000.0) as u32) {
        Some(index) if compute_deviation(index) > BORDER_TOLERANCE => {
            simplify_line(&line[..=index], points);
            simplify_line(&line[index..], points);
        }
        _ => points.push(last),
    }
}
