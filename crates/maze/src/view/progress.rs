//! What the player has to do next, for hints and descriptions.

use crate::grid::Cell;
use crate::{Item, MazeState};

impl MazeState {
    /// Returns the next key or collectable, or else the end. Collectables before the latest item
    /// that was taken count as skipped.
    pub(super) fn find_target(&self) -> (Cell, Option<Item>) {
        let items = &self.maze().items;
        let latest = (0..items.len()).rfind(|&index| self.is_taken(index));
        let is_next = |&index: &usize| match items[index].1 {
            Item::Key(_) => !self.is_taken(index),
            Item::Collectable => Some(index) > latest,
            Item::Door(_) => false,
        };
        (0..items.len())
            .find(is_next)
            .map_or((self.maze().end, None), |index| (items[index].0, Some(items[index].1)))
    }

    /// Returns the key that was taken but not yet used.
    pub(super) fn find_held_key(&self) -> Option<(Cell, Item)> {
        self.maze().items.iter().copied().find(|&(_, item)| {
            matches!(item, Item::Key(number) if self.count_remaining(item) < self.count_remaining(Item::Door(number)))
        })
    }
}
