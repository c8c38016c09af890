//! Rankings and averages of records.

use quadrille_core::game::{MetricValue, Score};
use quadrille_core::{Message, Millis};
use serde::{Deserialize, Serialize};

const RANK_COUNT: usize = 10;
/// Far above any real result, and low enough that a damaged value cannot overflow a sum.
const MAX_AVERAGED_VALUE: u64 = 1 << 48;

/// One finished game. Each has its own key, so that two tabs never write the same one.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Record {
    /// The last part of its key, and of its replay's.
    pub name: String,
    /// Unix time; 0 for an imported record.
    #[serde(rename = "at")]
    pub timestamp: Millis,
    pub date: String,
    pub assisted: bool,
    pub scores: Vec<Score>,
    /// The game id. Empty in imported records and in those of version 1.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub id: String,
}

/// The comparable results of one kind, such as the times at 4x4.
pub struct Leaderboard<'a> {
    /// The newest score, which supplies the key, the variant and the ordering.
    newest: &'a Score,
    /// Newest first.
    results: Vec<(&'a Record, MetricValue)>,
}

impl<'a> Leaderboard<'a> {
    /// Groups `records`, which are newest first. The most recently played leaderboard is first.
    pub fn group_records(records: &'a [Record]) -> Vec<Self> {
        let mut leaderboards: Vec<Self> = Vec::new();
        for record in records {
            for score in &record.scores {
                let result = (record, score.value);
                match leaderboards.iter_mut().find(|leaderboard| leaderboard.accepts_score(score)) {
                    Some(leaderboard) => leaderboard.results.push(result),
                    None => leaderboards.push(Self { newest: score, results: vec![result] }),
                }
            }
        }
        leaderboards
    }

    fn accepts_score(&self, score: &Score) -> bool {
        self.newest.leaderboard_key == score.leaderboard_key && self.newest.variant == score.variant
    }

    pub fn format_title(&self) -> Message {
        Message::new(self.newest.leaderboard_key.clone()).with("variant", &*self.newest.variant)
    }

    /// Returns the best ten `assisted` or unassisted results; of equal ones, the earlier is first.
    /// The two kinds rank separately, so that a solver never displaces a player's own record.
    pub fn rank_results(&self, assisted: bool) -> Vec<(&'a Record, MetricValue)> {
        let to_sort_key = |metric: MetricValue| {
            if self.newest.lower_is_better { metric.value() } else { !metric.value() }
        };
        let mut ranked: Vec<(&Record, MetricValue)> = Vec::new();
        for &result in self.results.iter().filter(|(record, _)| record.assisted == assisted) {
            let index = ranked.partition_point(|it| to_sort_key(it.1) < to_sort_key(result.1));
            ranked.insert(index, result);
            ranked.truncate(RANK_COUNT);
        }
        ranked
    }

    /// Returns the unassisted results, newest first.
    pub fn iter_unassisted(&self) -> impl Iterator<Item = (&'a Record, MetricValue)> {
        self.results.iter().copied().filter(|(record, _)| !record.assisted)
    }

    /// Returns the mean of the last `count` unassisted results, without their best and worst.
    pub fn compute_average(&self, count: usize) -> Option<MetricValue> {
        let latest = self.iter_unassisted().take(count);
        let values: Vec<_> = latest.map(|it| it.1.value().min(MAX_AVERAGED_VALUE)).collect();
        if !self.newest.lower_is_better || values.len() < count {
            return None;
        }
        let sum = values.iter().sum::<u64>() - values.iter().min()? - values.iter().max()?;
        let compute_mean = |scale: u64| sum * scale / (count as u64 - 2);
        Some(match self.newest.value {
            MetricValue::Count(_) => MetricValue::Hundredths(compute_mean(100)),
            MetricValue::Hundredths(_) => MetricValue::Hundredths(compute_mean(1)),
            MetricValue::Clock(_) | MetricValue::Time(_) => MetricValue::Time(compute_mean(1)),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Returns records named by their index. A game of one move is assisted.
    fn create_records(move_counts: &[u64]) -> Vec<Record> {
        let records = move_counts.iter().enumerate().map(|(index, &move_count)| Record {
            name: index.to_string(),
            assisted: move_count == 1,
            scores: vec![Score::lowest("moves", "3x3", MetricValue::Count(move_count))],
            ..Record::default()
        });
        records.collect()
    }

    #[test]
    fn compute_average_omits_the_best_the_worst_and_assisted_results() {
        let records = create_records(&[20, 1, 90, 31, 30, 10, 500]);
        let leaderboard = &Leaderboard::group_records(&records)[0];
        assert_eq!(leaderboard.compute_average(5), Some(MetricValue::Hundredths(2700)));
        assert_eq!(leaderboard.compute_average(12), None);
    }

    #[test]
    fn rank_results_puts_the_earlier_of_equal_results_first() {
        let records = create_records(&[7, 9, 7]);
        let ranked = Leaderboard::group_records(&records)[0].rank_results(false);
        assert_eq!(ranked.iter().map(|it| &it.0.name).collect::<Vec<_>>(), ["2", "0", "1"]);
    }
}
