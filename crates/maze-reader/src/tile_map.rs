//! A layout, with the position of its tiles in an image.

use quadrille_core::Point;
use quadrille_maze::read::{Error, Layout, Route, reserve_items};

pub struct TileMap {
    pub layout: Layout,
    /// The centre pixel of each column and row of tiles.
    pub columns: Vec<u32>,
    pub rows: Vec<u32>,
}

impl TileMap {
    pub fn to_pixel(&self, tile: Point) -> Point {
        Point::new(self.columns[tile.x as usize], self.rows[tile.y as usize])
    }

    /// The mean distance between adjacent tiles, in pixels.
    pub fn pitch(&self) -> f32 {
        let span = self.columns[self.columns.len() - 1] - self.columns[0];
        (span as f32 / (self.columns.len() - 1).max(1) as f32).max(1.0)
    }

    /// Returns the open tile that is nearest to `pixel`, if there is one within a few tiles.
    pub fn find_open_tile(&self, pixel: Point) -> Option<Point> {
        let list_nearby = |centres: &[u32], value: u32| {
            let index = centres.partition_point(|&centre| centre < value) as u32;
            index.saturating_sub(4)..index + 4
        };
        let (xs, ys) = (list_nearby(&self.columns, pixel.x), list_nearby(&self.rows, pixel.y));
        let get_distance = |tile: &Point| {
            let Point { x, y } = self.to_pixel(*tile);
            u64::from(x.abs_diff(pixel.x)).pow(2) + u64::from(y.abs_diff(pixel.y)).pow(2)
        };
        let tiles = ys.flat_map(|y| xs.clone().map(move |x| Point::new(x, y)));
        let tile = tiles.filter(|&tile| self.layout.is_open(tile)).min_by_key(get_distance)?;
        (get_distance(&tile) as f32 <= (6.0 * self.pitch()).powi(2)).then_some(tile)
    }

    /// Returns the pixels of the ends and the corners of `route`.
    pub fn to_path(&self, route: &Route) -> Result<Vec<Point>, Error> {
        let mut path: Vec<Point> = Vec::new();
        for pixel in route.points().map(|tile| self.to_pixel(tile)) {
            if let [.., before, _] = path[..]
                && (before.x == pixel.x || before.y == pixel.y)
            {
                path.pop();
            }
            reserve_items(&mut path, 1)?;
            path.push(pixel);
        }
        Ok(path)
    }
}
