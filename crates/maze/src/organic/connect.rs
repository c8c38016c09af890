//! Chooses the pairs of sites that a passage can join, and bridges the parts of the figure.

use quadrille_core::{Point, Size};

use super::regions::label_regions;
use super::silhouette::{STEP, Silhouette, locate_on_line, squared_distance, to_fixed};
use crate::Error;
use crate::disjoint_sets::DisjointSets;
use crate::grid::Adjacency;

/// Half the width of a doorway. A narrow one is used only to keep the maze connected.
const HALF_DOORWAY: i64 = 20;
const HALF_NARROW_DOORWAY: i64 = 13;
/// The length limit of a passage, which route drawing relies on.
const MAX_PASSAGE_LENGTH: i64 = 10 * STEP;
/// A new bridge can crowd a doorway, which the next round repairs.
const MAX_ROUND_COUNT: usize = 8;

/// Two sites whose regions would share a doorway if the figure covered both.
struct Edge {
    sites: [usize; 2],
    ends: [Point; 2],
    is_narrow: bool,
}

/// Returns the sites, in row-major order, and the passable pairs of a connected graph. It adds
/// bridges to `silhouette` and sites on them, and drops any site that remains unreachable.
pub(super) fn connect_sites(
    silhouette: &mut Silhouette,
    lattice: Size,
    mut sites: Vec<Point>,
) -> Result<(Vec<Point>, Vec<[Point; 2]>), Error> {
    for round in 1.. {
        sites.sort_by_key(|site| (site.y, site.x));
        sites.dedup();
        let is_passable = |edge: &Edge| {
            compute_squared_length(edge.ends) <= MAX_PASSAGE_LENGTH.pow(2)
                && silhouette.can_hold_passage(edge.ends)
        };
        let (mut passable, mut blocked): (Vec<_>, Vec<_>) =
            find_edges(lattice, &sites).into_iter().partition(is_passable);
        passable.sort_by_key(|edge| edge.is_narrow);

        // A spanning forest comes first, because each site has a limited number of sides.
        let (mut components, mut side_counts) =
            (DisjointSets::new(sites.len())?, vec![[0; 2]; sites.len()]);
        let (mut chosen, mut component_count) = (Vec::new(), sites.len());
        for is_forest in [true, false] {
            passable.retain(|&Edge { sites: [first, second], is_narrow, .. }| {
                let has_room =
                    side_counts[first][0].max(side_counts[second][1]) < Adjacency::OWNED_SIDE_COUNT;
                let is_chosen = has_room
                    && if is_forest {
                        components.union(first as u32, second as u32)
                    } else {
                        !is_narrow
                    };
                if is_chosen {
                    side_counts[first][0] += 1;
                    side_counts[second][1] += 1;
                    component_count -= usize::from(is_forest);
                    chosen.push([first, second]);
                }
                !is_chosen
            });
        }
        if component_count <= 1 || round == MAX_ROUND_COUNT {
            return Ok(keep_largest_component(&sites, &chosen));
        }

        blocked.sort_by_key(|edge| (edge.is_narrow, compute_bridge_cost(edge.ends, lattice)));
        for Edge { sites: [first, second], ends, .. } in blocked {
            if components.union(first as u32, second as u32) {
                build_bridge(silhouette, ends, &mut sites);
            }
        }
    }
    unreachable!("the last round returns")
}

fn compute_squared_length(ends: [Point; 2]) -> i64 {
    squared_distance(to_fixed(ends[0]), to_fixed(ends[1]))
}

/// Prefers short bridges, and horizontal ones near the bottom: letters that are joined along their
/// baseline stay legible.
fn compute_bridge_cost(ends: [Point; 2], lattice: Size) -> i64 {
    let width = i64::from(ends[0].x.abs_diff(ends[1].x)) * STEP;
    let height = i64::from(2 * lattice.height - ends[0].y - ends[1].y);
    compute_squared_length(ends) + 12 * width.pow(2) * height / i64::from(lattice.height)
}

/// Adds a bridge between `ends`, with evenly spaced sites if it is longer than a passage.
fn build_bridge(silhouette: &mut Silhouette, ends: [Point; 2], sites: &mut Vec<Point>) {
    let span_count = compute_squared_length(ends).isqrt() / (MAX_PASSAGE_LENGTH - STEP) + 1;
    let mut previous = ends[0];
    for index in 1..=span_count {
        let [x, y] = locate_on_line(ends.map(to_fixed), (index, span_count), 0)
            .map(|value| (value / STEP) as u32);
        silhouette.add_bridge([previous, Point::new(x, y)]);
        previous = Point::new(x, y);
        sites.push(previous);
    }
}

/// Finds the adjacent sites whose midpoint is far enough from every other site's region.
fn find_edges(lattice: Size, sites: &[Point]) -> Vec<Edge> {
    let (labels, width) = (label_regions(lattice, sites, |_| true), lattice.width as usize);
    let horizontal = labels.chunks(width).flat_map(|row| row.iter().zip(&row[1..]));
    let mut neighbours = vec![Vec::new(); sites.len()];
    for (&left, &right) in horizontal.chain(labels.iter().zip(&labels[width..])) {
        let [left, right] = [left, right].map(|label| label as usize);
        if left != right && !neighbours[left].contains(&right) {
            neighbours[left].push(right);
            neighbours[right].push(left);
        }
    }
    let create_edge = |pair @ [first, second]: [usize; 2]| {
        let ends = pair.map(|index| sites[index]);
        let others = neighbours[first]
            .iter()
            .chain(&neighbours[second])
            .filter(|other| !pair.contains(other));
        let has_doorway = |half_width: i64| {
            [-half_width, half_width].into_iter().all(|offset| {
                let post = locate_on_line(ends.map(to_fixed), (1, 2), offset);
                let distance = |index: usize| squared_distance(post, to_fixed(sites[index]));
                others.clone().all(|&other| distance(other) >= distance(first))
            })
        };
        has_doorway(HALF_NARROW_DOORWAY).then(|| Edge {
            sites: pair,
            ends,
            is_narrow: !has_doorway(HALF_DOORWAY),
        })
    };
    let pairs = neighbours
        .iter()
        .enumerate()
        .flat_map(|(first, list)| list.iter().map(move |&second| [first, second]));
    pairs.filter(|[first, second]| first < second).filter_map(create_edge).collect()
}

fn keep_largest_component(sites: &[Point], edges: &[[usize; 2]]) -> (Vec<Point>, Vec<[Point; 2]>) {
    let mut neighbours = vec![Vec::new(); sites.len()];
    for &[first, second] in edges {
        neighbours[first].push(second);
        neighbours[second].push(first);
    }
    let (mut is_seen, mut largest) = (vec![false; sites.len()], Vec::new());
    for root in 0..sites.len() {
        let (mut stack, mut members) = (vec![root], Vec::new());
        while let Some(site) = stack.pop() {
            if !std::mem::replace(&mut is_seen[site], true) {
                members.push(site);
                stack.extend(&neighbours[site]);
            }
        }
        largest = std::cmp::max_by_key(members, largest, Vec::len);
    }
    largest.sort_unstable();
    let edges = edges.iter().filter(|edge| largest.binary_search(&edge[0]).is_ok());
    (
        largest.iter().map(|&index| sites[index]).collect(),
        edges.map(|edge| edge.map(|index| sites[index])).collect(),
    )
}
