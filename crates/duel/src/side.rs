//! The identity of a snake.

use std::ops::{Index, IndexMut};

use quadrille_core::game::PlayerId;

/// One of the two snakes. It can index any array of two elements.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Starts at the bottom left; Botzone's player 0.
    Blue,
    /// Starts at the top right; Botzone's player 1.
    Red,
}

impl Side {
    /// Blue, then red.
    pub const BOTH: [Self; 2] = [Self::Blue, Self::Red];

    /// The other side.
    pub const fn opponent(self) -> Self {
        Self::BOTH[self as usize ^ 1]
    }

    /// `blue` or `red`.
    pub const fn name(self) -> &'static str {
        ["blue", "red"][self as usize]
    }
}

impl From<Side> for PlayerId {
    fn from(side: Side) -> Self {
        Self(side as u8)
    }
}

impl<T> Index<Side> for [T; 2] {
    type Output = T;
    fn index(&self, side: Side) -> &T {
        &self[side as usize]
    }
}

impl<T> IndexMut<Side> for [T; 2] {
    fn index_mut(&mut self, side: Side) -> &mut T {
        &mut self[side as usize]
    }
}
