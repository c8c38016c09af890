//! Finished games: their stored records and replays, and the leaderboards that they form.

mod leaderboard;
mod list;

pub use leaderboard::{Leaderboard, Record};
pub use list::{RecordList, import_scores, merge_records, read_replay, store_game};
