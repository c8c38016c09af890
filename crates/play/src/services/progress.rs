//! The player's progress on the journey.
//!
//! Each fact is a marker under its own key, so backups and other tabs merge as a union.

use std::collections::BTreeSet;

use strum::{Display, EnumString};

use super::storage::Storage;
use crate::journey::STAGES_PER_WORLD;
use crate::storage_key::{Collection, StorageKey};

const OWNER: &str = "journey";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Display, EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Star {
    Finished,
    Collected,
    Unassisted,
}

impl Star {
    pub const ALL: [Self; 3] = [Self::Finished, Self::Collected, Self::Unassisted];
}

#[derive(Clone, Debug, PartialEq)]
pub struct Progress {
    stars: BTreeSet<(u32, Star)>,
    /// The furthest stage that can be played.
    pub next_stage: u32,
}

impl Progress {
    /// Loads the progress of a player who starts in `first_world`.
    pub fn load(first_world: u32, storage: &Storage) -> Self {
        let parse = |name: &String| {
            let (stage, star) = name.split_once('-')?;
            Some((stage.parse::<u16>().ok()?.into(), star.parse().ok()?))
        };
        let stars: BTreeSet<_> =
            storage.list_names(Collection::Star, OWNER).iter().filter_map(parse).collect();
        let next_stage = stars.last().map_or(0, |&(stage, _)| stage + 1);
        Self { stars, next_stage: next_stage.max(first_world * STAGES_PER_WORLD) }
    }

    pub fn has_star(&self, stage: u32, star: Star) -> bool {
        self.stars.contains(&(stage, star))
    }

    pub fn count_stars(&self) -> usize {
        self.stars.len()
    }

    pub fn get_current_world(&self) -> u32 {
        self.next_stage / STAGES_PER_WORLD
    }

    /// Returns whether every stage of `world` is finished, which earns its sticker.
    pub fn has_sticker(&self, world: u32) -> bool {
        let first_stage = world * STAGES_PER_WORLD;
        (0..STAGES_PER_WORLD).all(|index| self.has_star(first_stage + index, Star::Finished))
    }
}

/// Returns how many games of `stage` were played to their end.
pub fn count_attempts(stage: u32, storage: &Storage) -> u32 {
    (0..).take_while(|&attempt| storage.contains(&get_attempt_key(stage, attempt))).count() as u32
}

/// Stores that the game numbered `attempt` of `stage` has ended, and earned `stars`.
pub fn record_attempt(stage: u32, attempt: u32, stars: &[Star], storage: &mut Storage) {
    storage.write(get_attempt_key(stage, attempt), &"");
    for star in stars {
        storage.write(Collection::Star.to_key(OWNER, &format!("{stage}-{star}")), &"");
    }
}

fn get_attempt_key(stage: u32, attempt: u32) -> StorageKey {
    Collection::Attempt.to_key(OWNER, &format!("{stage}-{attempt}"))
}

/// Returns the marker that a daily puzzle was won. Its `seed` is its date, as `20270131`.
pub fn get_daily_key(seed: &str) -> StorageKey {
    Collection::Daily.to_key(OWNER, seed)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn next_stage_follows_the_furthest_finished_stage_or_the_first_world() {
        let mut storage = Storage::default();
        record_attempt(20, 0, &[], &mut storage);
        assert_eq!((Progress::load(0, &storage).next_stage, count_attempts(20, &storage)), (0, 1));
        record_attempt(20, 1, &[Star::Finished], &mut storage);
        assert_eq!([0, 2].map(|world| Progress::load(world, &storage).next_stage), [21, 30]);
    }

    #[test]
    fn a_sticker_requires_every_stage_of_its_world() {
        let mut storage = Storage::default();
        (1..15).for_each(|stage| record_attempt(stage, 0, &[Star::Finished], &mut storage));
        assert!(!Progress::load(0, &storage).has_sticker(0));
        record_attempt(0, 0, &[Star::Finished], &mut storage);
        assert!(Progress::load(0, &storage).has_sticker(0));
    }
}
