use std::collections::VecDeque;

use quadrille_core::{Direction, Point, Random, Size};
use quadrille_maze::read::{Layout, Markers, TileSet};

/// The reference implementation: a plain breadth-first search.
fn find_distance(mut unvisited: TileSet, from: Point, to: Point) -> Option<usize> {
    let (size, mut queue) = (unvisited.size(), VecDeque::from([(from, 0)]));
    while let Some((tile, distance)) = queue.pop_front() {
        if tile == to {
            return Some(distance);
        } else if unvisited.contains(tile) {
            unvisited.set(tile, false);
            let neighbours = Direction::ALL.iter().filter_map(|&side| size.neighbour(tile, side));
            queue.extend(neighbours.map(|next| (next, distance + 1)));
        }
    }
    None
}

#[test]
fn shortest_path_matches_reference_search_on_random_grids() {
    let (mut random, mut route_count) = (Random::new(1), 0);
    for _ in 0..400 {
        let size = Size::new(1 + random.next_below(140), 1 + random.next_below(30));
        let (mut open, wall_percent) = (TileSet::new(size).unwrap(), random.next_below(45));
        for index in 0..size.area() as usize {
            open.set(size.point_at(index), random.next_below(100) >= wall_percent);
        }
        let [from, to] =
            [(); 2].map(|()| size.point_at(random.next_below(size.area() as u32) as usize));
        [from, to].into_iter().for_each(|end| open.set(end, true));
        let layout = Layout::new(open.clone(), Markers::default());
        let route = layout.shortest_path(&layout.ends(Some(from), Some(to)).unwrap());
        assert_eq!(route.as_ref().map(|route| route.steps()), find_distance(open, from, to));
        let Some(route) = route else { continue };
        let points: Vec<Point> = route.points().collect();
        assert_eq!((points[0], points[route.steps()], route.end()), (from, to, to));
        for [a, b] in points.array_windows() {
            assert!(a.x.abs_diff(b.x) + a.y.abs_diff(b.y) == 1 && layout.is_open(*b));
        }
        route_count += 1;
    }
    assert!((200..400).contains(&route_count), "expected both outcomes; {route_count} had a path");
}

#[test]
fn ends_error_names_invalid_position() {
    let layout: Layout = "S.#\n#.E".parse().unwrap();
    let get_error = |x, y| layout.ends(None, Some(Point::new(x, y))).unwrap_err().to_string();
    assert_eq!(get_error(2, 0), "2,0 is inside a wall.");
    assert_eq!(get_error(3, 0), "3,0 is outside the maze, which runs from 0,0 to 2,1.");
}
