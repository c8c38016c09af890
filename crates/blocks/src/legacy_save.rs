//! The `save.txt` file of the older SDL2 game.

use quadrille_core::game::{MetricValue, Score};

use crate::error::{Error, to_printable};
use crate::round::{CLASSIC_LINES_KEY, CLASSIC_SCORES_KEY, create_score};

const MAX_RECORDS: usize = 10_000;

/// Parses a line of Classic scores followed by a line of Classic line counts, ignoring zeros.
///
/// # Errors
/// Fails unless `text` has one or two lines of at most 10,000 non-negative integers in total.
pub fn parse_legacy_records(text: &str) -> Result<Vec<Score>, Error> {
    let lines = text.trim_start_matches('\u{feff}').lines().flat_map(|line| line.split('\r'));
    let lines = lines.zip(1..).filter(|(text, _)| split_tokens(text).next().is_some());
    let is_title = |(text, _): &(&str, _)| {
        text.starts_with(['#', '/']) || !text.bytes().any(|byte| byte.is_ascii_digit())
    };
    let title_count = lines.clone().take_while(is_title).count();
    let is_single_list = lines.clone().nth(title_count + 1).is_none();
    let (mut scores, mut list_count) = (Vec::new(), 0);
    // A title above a single list may name that list, so it is rejected rather than skipped.
    for (text, line) in lines.skip(if is_single_list { 0 } else { title_count }) {
        // If one list is empty, only the line number identifies the other.
        let list_index = if is_single_list { line - 1 } else { list_count };
        for token in split_tokens(text) {
            let word = token.chars().take(20).map(to_printable).collect();
            let value = token.parse().or(Err(Error::InvalidNumber { line, word }))?;
            let keys = [CLASSIC_SCORES_KEY, CLASSIC_LINES_KEY];
            let key = keys.get(list_index).ok_or(Error::InvalidListCount)?;
            (scores.len() < MAX_RECORDS).ok_or(Error::TooManyRecords { max: MAX_RECORDS })?;
            scores.push(create_score(key, MetricValue::Count(value)));
        }
        list_count += 1;
    }
    // The older game pads its lists with zeros.
    scores.retain(|score| score.value.value() > 0);
    if list_count == 0 { Err(Error::InvalidListCount) } else { Ok(scores) }
}

/// Does not split at a comma between digits: `1,200` is ambiguous, and must be rejected.
fn split_tokens(line: &str) -> impl Iterator<Item = &str> {
    let tokens = line.split([' ', '\t', ';']).map(|token| token.trim().trim_end_matches(','));
    tokens.filter(|token| !token.is_empty())
}
