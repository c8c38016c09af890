//! The stored records and replays of one game.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use quadrille_core::game::Score;
use quadrille_session::{Recording, document};

use super::leaderboard::Record;
use crate::services::saves::{StoredGame, get_lineage};
use crate::services::storage::Storage;
use crate::storage_key::{Collection, hash_text};

pub struct RecordList {
    /// Newest first.
    pub records: Vec<Record>,
}

impl RecordList {
    /// Returns the key prefix that must be loaded before [`RecordList::load`].
    pub fn get_prefix(game: &str) -> String {
        Collection::Record.to_key(game, "").to_string()
    }

    pub fn load(game: &str, storage: &mut Storage) -> Self {
        let names = storage.list_names(Collection::Record, game).into_iter().rev();
        let read_record = |name: String| {
            let record: Record = storage.read(&Collection::Record.to_key(game, &name))?;
            Some(Record { name, ..record })
        };
        let mut records: Vec<_> = names.filter_map(read_record).collect();
        records.sort_by_key(|record| Reverse(record.timestamp));
        Self { records }
    }
}

/// Stores `record`, with `recording` as its replay.
pub fn store_game(game: &str, record: Record, recording: Recording, storage: &mut Storage) {
    let replay = StoredGame { timestamp: record.timestamp, recording };
    storage.write(Collection::Replay.to_key(game, &record.name), &replay);
    storage.write(Collection::Record.to_key(game, &record.name), &record);
}

/// Adds those of another program's `scores` that are not stored yet.
pub fn import_scores(game: &str, scores: Vec<Score>, storage: &mut Storage) {
    let to_record =
        |score| Record { name: "imported".into(), scores: vec![score], ..Record::default() };
    merge_records(
        game,
        scores.into_iter().map(|score| (to_record(score), None)).collect(),
        storage,
    );
}

/// Stores the multiset union of the stored records and the `incoming` ones, which come with the text
/// of their replays. Records are compared by content, since two results can share a name.
pub fn merge_records(game: &str, incoming: Vec<(Record, Option<String>)>, storage: &mut Storage) {
    let to_content =
        |record: &Record| document::to_json("", &Record { name: String::new(), ..record.clone() });
    let mut unmatched: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for record in RecordList::load(game, storage).records {
        unmatched.entry(to_content(&record)).or_default().push(record.name);
    }
    for (mut record, replay) in incoming {
        let content = to_content(&record);
        if let Some(name) = unmatched.get_mut(&content).and_then(Vec::pop) {
            record.name = name;
        } else {
            while storage.contains(&Collection::Record.to_key(game, &record.name)) {
                let suffix = hash_text(&format!("{} {content}", record.name));
                record.name = format!("{}-{suffix}", get_lineage(&record.name));
            }
            storage.write(Collection::Record.to_key(game, &record.name), &record);
        }
        let replay_key = Collection::Replay.to_key(game, &record.name);
        if replay.is_some() && !storage.contains(&replay_key) {
            storage.write_text(replay_key, replay);
        }
    }
}

/// Returns the replay of the record `name` of `game`.
pub fn read_replay(game: &str, name: &str, storage: &mut Storage) -> Option<Recording> {
    Some(storage.read::<StoredGame>(&Collection::Replay.to_key(game, name))?.recording)
}

#[cfg(test)]
mod tests {
    use quadrille_core::game::MetricValue;

    use super::*;

    #[test]
    fn import_scores_adds_only_the_new_ones_and_keeps_ties() {
        let mut storage = Storage::default();
        for values in [&[1200, 800, 45][..], &[2000, 1200, 800, 45], &[800, 800], &[800]] {
            let scores =
                values.iter().map(|&value| Score::lowest("score", "", MetricValue::Count(value)));
            import_scores("test", scores.collect(), &mut storage);
        }
        let records = RecordList::load("test", &mut storage).records;
        let mut values: Vec<_> =
            records.iter().map(|record| record.scores[0].value.value()).collect();
        values.sort();
        assert_eq!(values, [45, 800, 800, 1200, 2000]);
    }
}
