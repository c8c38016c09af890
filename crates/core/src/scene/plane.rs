//! Floating-point geometry for scenes. Rules use integer cells instead.

use std::ops::{Add, Mul, Sub};

use crate::{Point, Size};

/// A position or an extent; y grows down.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Vec2 {
    pub x: f32,
    pub y: f32,
}

impl Vec2 {
    /// The top left corner.
    pub const ZERO: Self = Self::splat(0.0);

    /// Returns the vector (`x`, `y`).
    pub const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    /// Returns a vector with `value` in both components.
    pub const fn splat(value: f32) -> Self {
        Self::new(value, value)
    }

    /// Returns the unit vector at an angle of `turns`, clockwise from the x axis.
    ///
    /// Unlike `sin` and `cos`, which also weigh 4 KB in the page, it is the same on every platform.
    pub fn from_turns(turns: f32) -> Self {
        let sine = |turns: f32| {
            let from_peak = turns - 0.25 - (turns - 0.25).round();
            let angle = (0.25 - from_peak.abs()) * std::f32::consts::TAU;
            let series = [110.0, 72.0, 42.0, 20.0, 6.0].iter();
            angle * series.fold(1.0, |rest, divisor| 1.0 - rest * angle * angle / divisor)
        };
        Self::new(sine(turns + 0.25), sine(turns))
    }

    /// The distance from zero.
    pub fn length(self) -> f32 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// Interpolates linearly by `fraction` towards `other`.
    pub fn lerp(self, other: Self, fraction: f32) -> Self {
        self + (other - self) * fraction
    }

    /// The nearest whole pixel.
    pub fn round(self) -> Self {
        Self::new(self.x.round(), self.y.round())
    }
}

impl Add for Vec2 {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Vec2 {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Vec2 {
    type Output = Self;
    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

impl From<Size> for Vec2 {
    fn from(size: Size) -> Self {
        Self::new(size.width as f32, size.height as f32)
    }
}

impl From<Point> for Vec2 {
    fn from(point: Point) -> Self {
        Self::new(point.x as f32, point.y as f32)
    }
}

/// An axis-aligned rectangle, from its top left corner.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[allow(missing_docs)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    /// Returns the rectangle with its top left corner at (`x`, `y`).
    pub const fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width, height }
    }

    /// A rectangle from its top left corner and its size.
    pub const fn from_origin(origin: Vec2, size: Vec2) -> Self {
        Self::new(origin.x, origin.y, size.x, size.y)
    }

    /// The top left corner.
    pub const fn origin(self) -> Vec2 {
        Vec2::new(self.x, self.y)
    }

    /// The width and height.
    pub const fn size(self) -> Vec2 {
        Vec2::new(self.width, self.height)
    }

    /// The centre point.
    pub fn centre(self) -> Vec2 {
        self.origin() + self.size() * 0.5
    }

    /// Whether `point` lies inside.
    pub fn contains(self, point: Vec2) -> bool {
        (self.x..self.x + self.width).contains(&point.x)
            && (self.y..self.y + self.height).contains(&point.y)
    }

    /// Returns the rectangle inset by `margin` on every side.
    pub fn shrink(self, margin: f32) -> Self {
        Self::from_origin(
            self.origin() + Vec2::splat(margin),
            self.size() - Vec2::splat(2.0 * margin),
        )
    }

    /// Returns the largest centred rectangle with the aspect ratio of `shape` that fits inside.
    pub fn fit(self, shape: Vec2) -> Self {
        let size = shape * (self.width / shape.x).min(self.height / shape.y);
        Self::from_origin(self.centre() - size * 0.5, size)
    }

    /// Centres a grid of `cell_counts` on whole pixels. Returns its bounds and the side of one
    /// cell.
    pub fn fit_cells(self, cell_counts: Vec2) -> (Self, f32) {
        let side = (self.width / cell_counts.x).min(self.height / cell_counts.y).floor().max(1.0);
        let size = cell_counts * side;
        (Self::from_origin((self.centre() - size * 0.5).round(), size), side)
    }
}

/// Cubic ease-out: maps a `fraction` of the duration to a fraction of the distance, both 0 to 1.
pub fn ease_out(fraction: f32) -> f32 {
    let remaining = 1.0 - fraction.clamp(0.0, 1.0);
    1.0 - remaining * remaining * remaining
}
