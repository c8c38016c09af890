//! One-channel images, and the morphology on them.

use std::iter::zip;
use std::ops::{Index, IndexMut};

use quadrille_core::scene::Vec2;

/// The distance between adjacent pixels in the result of [`Plane::compute_distances`].
const STRAIGHT: u16 = 5;
const DIAGONAL: u16 = 7;

/// A pixel is addressed by its row-major index.
#[derive(Clone)]
pub struct Plane<T> {
    pub width: usize,
    pub height: usize,
    pub values: Vec<T>,
}

pub type Mask = Plane<bool>;

impl<T: Copy> Plane<T> {
    pub fn new(width: usize, height: usize, value: T) -> Self {
        Self { width, height, values: vec![value; width * height] }
    }

    pub fn map<U>(&self, convert: impl Fn(T) -> U) -> Plane<U> {
        let values = self.values.iter().map(|&value| convert(value)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn combine<U: Copy, V>(&self, other: &Plane<U>, convert: impl Fn(T, U) -> V) -> Plane<V> {
        let values = zip(&self.values, &other.values).map(|(&a, &b)| convert(a, b)).collect();
        Plane { width: self.width, height: self.height, values }
    }

    pub fn fill_pixels(&mut self, pixels: &[usize], value: T) {
        pixels.iter().for_each(|&pixel| self.values[pixel] = value);
    }

    pub fn to_position(&self, pixel: usize) -> Vec2 {
        let (pixel, width) = (pixel as u32, self.width as u32);
        Vec2::new((pixel % width) as f32, (pixel / width) as f32)
    }

    /// Returns the pixel that is nearest to `position`, excluding the outermost ones.
    pub fn to_pixel(&self, position: Vec2) -> usize {
        let Vec2 { x, y } = position.round();
        (y as usize).clamp(1, self.height - 2) * self.width + (x as usize).clamp(1, self.width - 2)
    }

    /// The four orthogonal neighbours of an inner `pixel`, then the four diagonal ones.
    #[inline]
    pub fn neighbours(&self, pixel: usize) -> [usize; 8] {
        let (above, below) = (pixel - self.width, pixel + self.width);
        [above, pixel + 1, below, pixel - 1, above + 1, below + 1, below - 1, above - 1]
    }

    /// Sets the outermost pixels to `value`.
    pub fn fill_border(&mut self, value: T) {
        let (width, len) = (self.width, self.values.len());
        self.values[..width].fill(value);
        self.values[len - width..].fill(value);
        for row in self.values.chunks_mut(width) {
            (row[0], row[width - 1]) = (value, value);
        }
    }

    /// Returns a window of `size` whose top left pixel is at `origin`. Pixels beyond the edge repeat
    /// the nearest one.
    pub fn crop(&self, origin: [isize; 2], [width, height]: [usize; 2]) -> Self {
        let clamp = |value: isize, len: usize| value.clamp(0, len as isize - 1) as usize;
        let mut values = Vec::with_capacity(width * height);
        for y in 0..height as isize {
            let row = &self.values[clamp(origin[1] + y, self.height) * self.width..][..self.width];
            let [start, end] =
                [0, width as isize].map(|x| (origin[0] + x).clamp(0, self.width as isize) as usize);
            let len = values.len();
            values.resize(len + (-origin[0]).clamp(0, width as isize) as usize, row[0]);
            values.extend_from_slice(&row[start..end]);
            values.resize(len + width, row[self.width - 1]);
        }
        Self { width, height, values }
    }
}

impl<T> Index<usize> for Plane<T> {
    type Output = T;

    #[inline]
    fn index(&self, pixel: usize) -> &T {
        &self.values[pixel]
    }
}

impl<T> IndexMut<usize> for Plane<T> {
    #[inline]
    fn index_mut(&mut self, pixel: usize) -> &mut T {
        &mut self.values[pixel]
    }
}

impl Plane<u8> {
    /// The morphological closing by a square: removes dark features narrower than `2 * radius + 1`,
    /// and preserves the edges of wider ones.
    pub fn close(&self, radius: usize) -> Self {
        self.filter(radius, u8::max).filter(radius, u8::min)
    }

    /// Reduces the square of `radius` around each pixel, ignoring what is beyond the edge.
    fn filter(&self, radius: usize, reduce: impl Fn(u8, u8) -> u8) -> Self {
        let mut padded =
            self.crop([-(radius as isize); 2], [self.width + 2 * radius, self.height + 2 * radius]);
        padded.reduce_windows(2 * radius + 1, reduce);
        padded.crop([0; 2], [self.width, self.height])
    }

    /// Replaces each pixel with the reduction of the square of `side` that starts at it. Each pass
    /// doubles the window, and is vectorised.
    fn reduce_windows(&mut self, side: usize, reduce: impl Fn(u8, u8) -> u8) {
        let mut next = self.values.clone();
        for stride in [1, self.width] {
            let mut covered = 1;
            while covered < side {
                let shift = covered.min(side - covered);
                let pairs = zip(&self.values, &self.values[shift * stride..]);
                zip(&mut next, pairs).for_each(|(result, (&a, &b))| *result = reduce(a, b));
                std::mem::swap(&mut next, &mut self.values);
                covered += shift;
            }
        }
    }
}

impl Mask {
    /// Returns the chamfer distance from each pixel to the nearest set one, in pixels.
    pub fn compute_distances(&self) -> Plane<f32> {
        let (mut distances, width) =
            (self.map(|is_set| if is_set { 0 } else { u16::MAX / 2 }), self.width);
        let downwards = (1..self.height).map(|y| (y - 1, y));
        for (previous_y, y) in downwards.clone().chain(downwards.rev().map(|(above, y)| (y, above)))
        {
            let ranges = [previous_y, y].map(|y| y * width..(y + 1) * width);
            let Ok([previous, row]) = distances.values.get_disjoint_mut(ranges) else { continue };
            for (offset, previous_offset, step) in
                [(0, 0, STRAIGHT), (1, 0, DIAGONAL), (0, 1, DIAGONAL)]
            {
                for (value, &other) in zip(&mut row[offset..], &previous[previous_offset..]) {
                    *value = (*value).min(other + step);
                }
            }
            let relax = |last: u16, value: &mut u16| {
                *value = (*value).min(last + STRAIGHT);
                *value
            };
            match previous_y < y {
                true => row.iter_mut().fold(u16::MAX / 2, relax),
                false => row.iter_mut().rev().fold(u16::MAX / 2, relax),
            };
        }
        distances.map(|distance| f32::from(distance) * (1.0 / f32::from(STRAIGHT)))
    }

    pub fn dilate(&self, radius: f32) -> Self {
        self.compute_distances().map(|distance| distance <= radius)
    }

    pub fn erode(&self, radius: f32) -> Self {
        self.map(|is_set| !is_set).compute_distances().map(|distance| distance > radius)
    }

    /// Returns the pixels of each component, with 4 or 8 as the `connectivity`. The outermost pixels
    /// are ignored.
    pub fn find_components(&self, connectivity: usize) -> Vec<Vec<usize>> {
        let mut unvisited = self.clone();
        unvisited.fill_border(false);
        let (mut components, mut start) = (Vec::new(), 0);
        while let Some(offset) = unvisited.values[start..].iter().position(|&is_set| is_set) {
            start += offset;
            components.push(unvisited.take_component(start, connectivity));
        }
        components
    }

    /// Clears the component of `seed`, and returns its pixels in breadth-first order. The outermost
    /// pixels must be clear.
    pub fn take_component(&mut self, seed: usize, connectivity: usize) -> Vec<usize> {
        let (mut pixels, mut next) = (vec![seed], 0);
        self[seed] = false;
        while let Some(&pixel) = pixels.get(next) {
            for &neighbour in &self.neighbours(pixel)[..connectivity] {
                if std::mem::take(&mut self[neighbour]) {
                    pixels.push(neighbour);
                }
            }
            next += 1;
        }
        pixels
    }
}

/// The extent and the moments of a set of pixels.
#[derive(Clone, Copy)]
pub struct Blob {
    pub min: Vec2,
    pub max: Vec2,
    pub centre: Vec2,
    /// The ratio of the minor axis to the major axis, from 0 for a line to 1 for a disc.
    pub roundness: f32,
}

impl Blob {
    pub fn new<T: Copy>(plane: &Plane<T>, pixels: &[usize]) -> Self {
        let (mut min, mut max, mut sums) = (Vec2::splat(f32::MAX), Vec2::ZERO, [0.0; 5]);
        for Vec2 { x, y } in pixels.iter().map(|&pixel| plane.to_position(pixel)) {
            (min, max) =
                (Vec2::new(min.x.min(x), min.y.min(y)), Vec2::new(max.x.max(x), max.y.max(y)));
            let (x, y) = (f64::from(x), f64::from(y));
            zip(&mut sums, [x, y, x * x, y * y, x * y]).for_each(|(sum, term)| *sum += term);
        }
        let [x, y, xx, yy, xy] = sums.map(|sum| sum / pixels.len() as f64);
        let (xx, yy, xy) = (xx - x * x, yy - y * y, xy - x * y);
        let spread = ((xx - yy).powi(2) + 4.0 * xy * xy).sqrt();
        let roundness = ((xx + yy - spread).max(0.0) / (xx + yy + spread).max(0.01)).sqrt() as f32;
        Self { min, max, centre: Vec2::new(x as f32, y as f32), roundness }
    }

    /// The longer side of the bounding box.
    pub fn extent(&self) -> f32 {
        (self.max.x - self.min.x).max(self.max.y - self.min.y) + 1.0
    }
}

/// Returns the value at `fraction` of the sorted `values`, or 0 if there are none.
pub fn find_quantile(values: impl IntoIterator<Item = f32>, fraction: f32) -> f32 {
    let mut values = Vec::from_iter(values);
    let index = (values.len().saturating_sub(1) as f32 * fraction) as usize;
    if values.is_empty() { 0.0 } else { *values.select_nth_unstable_by(index, f32::total_cmp).1 }
}
