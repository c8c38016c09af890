use std::collections::BTreeSet;

use proptest::prelude::*;
use quadrille_core::game::{MetricValue, Score};
use quadrille_session::Recording;

use super::export::split_entries;
use super::*;
use crate::services::records::{Record, RecordList, read_replay, store_game};
use crate::services::saves::{SaveList, StoredGame};
use crate::services::storage::Storage;
use crate::storage_key::{Collection, StorageKey};

/// A game's name, its actions, and whether it is finished.
type Game = (u8, Vec<u32>, bool);

fn create_storage(games: &[Game], seed: u64) -> Storage {
    let mut storage = Storage::new(Default::default(), seed);
    for (index, (name, actions, is_finished)) in (1..).zip(games) {
        let (name, timestamp) = (name.to_string(), 100 * seed + index);
        let recording = Recording { actions: actions.clone(), ..Recording::default() };
        if *is_finished {
            let scores = vec![Score::lowest("moves", "", MetricValue::Count(actions.len() as u64))];
            store_game(
                "test",
                Record { name, timestamp, scores, ..Record::default() },
                recording,
                &mut storage,
            );
        } else {
            storage.write(
                Collection::Save.to_key("test", &name),
                &StoredGame { timestamp, recording },
            );
        }
    }
    storage
}

fn copy_backup(source: &mut Storage, target: &mut Storage) {
    create_backups(source, None, &[]).iter().for_each(|text| import_backup(target, text).unwrap());
}

/// Returns every game, sorted, with the first character of its name.
fn list_games(storage: &mut Storage) -> Vec<Game> {
    let (saves, mut games) = (SaveList::load("test", storage), Vec::new());
    for save in &saves.summaries {
        games.push((
            save.name.as_bytes()[0] - b'0',
            saves.read_save(&save.name, storage).unwrap().actions,
            false,
        ));
    }
    for Record { name, .. } in RecordList::load("test", storage).records {
        games.push((
            name.as_bytes()[0] - b'0',
            read_replay("test", &name, storage).unwrap().actions,
            true,
        ));
    }
    games.sort();
    games
}

#[test]
fn one_save_finished_on_two_devices_keeps_both_records() {
    let games = [(1, vec![0; 22], true), (1, vec![0; 30], true)];
    let (mut source, mut target) = (create_storage(&games[..1], 1), create_storage(&games[1..], 2));
    copy_backup(&mut source, &mut target);
    assert_eq!(list_games(&mut target), games);
}

#[test]
fn a_finished_game_is_not_revived_and_a_diverged_save_is_kept() {
    let mut target = create_storage(&[(1, vec![1, 2, 3], true)], 1);
    copy_backup(&mut create_storage(&[(1, vec![1, 2], false)], 2), &mut target);
    assert_eq!(list_games(&mut target), [(1, vec![1, 2, 3], true)]);
    copy_backup(&mut create_storage(&[(1, vec![1, 9], false)], 3), &mut target);
    assert_eq!(list_games(&mut target), [(1, vec![1, 2, 3], true), (1, vec![1, 9], false)]);
}

#[test]
fn a_backup_does_not_replace_a_photo_or_a_setting() {
    let keys: [StorageKey; 2] =
        ["photo.slide.photo", "setting.blocks.das"].map(|key| key.parse().unwrap());
    let [mut source, mut target] = ["source", "target"].map(|value| {
        let mut storage = Storage::default();
        keys.iter().for_each(|key| storage.write(key.clone(), &value));
        storage
    });
    (0..2).for_each(|_| copy_backup(&mut source, &mut target));
    assert!(keys.iter().all(|key| target.read::<String>(key).unwrap() == "target"));
    let aside = target.raw_entries().keys().filter(|key| key.is_lazy());
    assert_eq!(aside.map(StorageKey::to_original).collect::<Vec<_>>(), keys[..1]);
}

#[test]
fn a_large_backup_is_split_into_files_that_each_import() {
    let games: Vec<_> = (0..9).map(|name| (name, vec![7; 50], true)).collect();
    let (source, mut target) = (create_storage(&games, 1), Storage::default());
    let entries = source.raw_entries().iter().map(|(key, value)| (key.clone(), value));
    let parts = split_entries(entries.collect(), 1500);
    assert!(parts.len() > 2 && parts.iter().all(|text| text.len() < 3000));
    parts.iter().rev().for_each(|text| import_backup(&mut target, text).unwrap());
    assert_eq!(list_games(&mut target), games);
}

fn generate_games() -> impl Strategy<Value = Vec<Game>> {
    let game = (prop::collection::vec(0..2u32, 1..4), any::<bool>());
    prop::collection::btree_map(0..4u8, game, 0..4).prop_map(|games| {
        games
            .into_iter()
            .map(|(name, (actions, is_finished))| (name, actions, is_finished))
            .collect()
    })
}

proptest! {
    #[test]
    fn import_is_an_idempotent_union_in_either_order(first in generate_games(), second in generate_games()) {
        let (mut forward, mut backward) = (create_storage(&first, 1), create_storage(&second, 2));
        copy_backup(&mut create_storage(&second, 2), &mut forward);
        copy_backup(&mut create_storage(&first, 1), &mut backward);
        let merged = list_games(&mut forward);
        prop_assert_eq!(&merged, &list_games(&mut backward));

        let originals = [first.clone(), second.clone()].concat();
        let count_finished = |games: &[Game]| games.iter().filter(|game| game.2).count();
        prop_assert_eq!(count_finished(&merged), count_finished(&originals));
        for (name, actions, _) in &originals {
            prop_assert!(merged.iter().any(|game| game.0 == *name && game.1.starts_with(actions)));
        }
        let saves: Vec<_> = merged.iter().filter(|game| !game.2).collect();
        prop_assert_eq!(saves.iter().collect::<BTreeSet<_>>().len(), saves.len());

        let before = forward.raw_entries().clone();
        copy_backup(&mut create_storage(&second, 2), &mut forward);
        copy_backup(&mut backward, &mut forward);
        prop_assert_eq!(&before, forward.raw_entries());
    }
}
