//! Spreads sites evenly over a figure.

use quadrille_core::{Direction, Point, Random, Size};

use super::regions::{NO_SITE, label_regions};
use super::silhouette::{Silhouette, to_fixed};

/// No two sites start closer than this, in lattice steps. It gives about one per 6x6 points.
const MIN_SPACING: u32 = 5;
/// More iterations would approach a honeycomb.
const RELAXATION_COUNT: usize = 4;

/// Places sites at random (Poisson disk sampling), and moves each to the centroid of its region
/// (Lloyd's algorithm).
pub(super) fn place_sites(silhouette: &Silhouette, lattice: Size) -> Vec<Point> {
    let points = (0..lattice.area() as usize).map(|index| lattice.point_at(index));
    let is_inside: Vec<_> =
        points.clone().map(|point| silhouette.contains(to_fixed(point))).collect();
    let candidates: Vec<_> =
        points.clone().filter(|&point| silhouette.can_hold_site(point)).collect();

    let (mut shuffled, mut sites) = (candidates.clone(), Vec::new());
    Random::new(0).shuffle(&mut shuffled);
    // The number of the last site that is too close to each point, or 0. Gaps in the figure stop
    // the search, so that a small component still gets a site.
    let mut covering_site = vec![0; is_inside.len()];
    for site in shuffled {
        if covering_site[lattice.index_of(site)] != 0 {
            continue;
        }
        sites.push(site);
        let mut stack = vec![site];
        while let Some(point) = stack.pop() {
            let index = lattice.index_of(point);
            let is_near = point.x.abs_diff(site.x).pow(2) + point.y.abs_diff(site.y).pow(2)
                < MIN_SPACING.pow(2);
            if is_near
                && is_inside[index]
                && std::mem::replace(&mut covering_site[index], sites.len()) != sites.len()
            {
                stack.extend(
                    Direction::ALL
                        .into_iter()
                        .filter_map(|direction| lattice.neighbour(point, direction)),
                );
            }
        }
    }

    for _ in 0..RELAXATION_COUNT {
        let labels = label_regions(lattice, &sites, |index| is_inside[index]);
        let mut sums = vec![[0_u64; 3]; sites.len()];
        for (point, &label) in points.clone().zip(&labels).filter(|&(_, &label)| label != NO_SITE) {
            let [x, y, count] = sums[label as usize];
            sums[label as usize] = [x + u64::from(point.x), y + u64::from(point.y), count + 1];
        }
        // A centroid may be too near the edge, so each site takes its nearest candidate.
        let mut best_errors = vec![u64::MAX; sites.len()];
        for &point in &candidates {
            let label = labels[lattice.index_of(point)] as usize;
            let Some(&[x, y, count]) = sums.get(label) else { continue };
            let error = x.abs_diff(u64::from(point.x) * count).pow(2)
                + y.abs_diff(u64::from(point.y) * count).pow(2);
            if error < best_errors[label] {
                (best_errors[label], sites[label]) = (error, point);
            }
        }
    }
    sites
}
