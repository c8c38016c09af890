//! Voronoi regions on a raster.

use quadrille_core::{Direction, Point, Size};

/// The label of a point that belongs to no site.
pub(super) const NO_SITE: u32 = u32::MAX;

/// Labels each point for which `is_inside` holds with the index of its nearest site. Regions grow
/// from their sites, so each is connected and none crosses a gap in the figure.
pub(super) fn label_regions(
    size: Size,
    sites: &[Point],
    is_inside: impl Fn(usize) -> bool,
) -> Vec<u32> {
    let (mut labels, mut distances) =
        (vec![NO_SITE; size.area() as usize], vec![u32::MAX; size.area() as usize]);
    // A bucket queue, by distance in quarters of a point. The distance of a final point is 0.
    let mut buckets = vec![sites.to_vec()];
    for (&site, label) in sites.iter().zip(0..) {
        (labels[size.index_of(site)], distances[size.index_of(site)]) = (label, 1);
    }
    let mut current = 0;
    while current < buckets.len() {
        let Some(point) = buckets[current].pop() else {
            buckets[current].shrink_to_fit();
            current += 1;
            continue;
        };
        if std::mem::take(&mut distances[size.index_of(point)]) == 0 {
            continue;
        }
        let label = labels[size.index_of(point)];
        let site = sites[label as usize];
        for next in
            Direction::ALL.into_iter().filter_map(|direction| size.neighbour(point, direction))
        {
            let (index, distance) = (
                size.index_of(next),
                next.x.abs_diff(site.x).pow(2) + next.y.abs_diff(site.y).pow(2),
            );
            if distance < distances[index] && is_inside(index) {
                (labels[index], distances[index]) = (label, distance);
                let bucket = ((16 * u64::from(distance)).isqrt() as usize).max(current);
                buckets.resize(buckets.len().max(bucket + 1), Vec::new());
                buckets[bucket].push(next);
            }
        }
    }
    labels
}
