//! The URL query syntax of game ids and snapshots.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use super::kind::truncate_for_error;
use super::schema::{Role, Setting, Settings};
use crate::Error;

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'-').remove(b'_').remove(b'.').remove(b',');

/// Splits a game id, or a link that ends in one, into the game's name and the query.
///
/// ```
/// use quadrille_core::settings::split_id;
///
/// assert_eq!(split_id("https://example.org/#maze?seed=42"), ("maze", "seed=42"));
/// assert_eq!(split_id("slide"), ("slide", ""));
/// ```
pub fn split_id(text: &str) -> (&str, &str) {
    let id = match text.split_once('#') {
        // A `#` directly after `=` starts a colour, not a fragment.
        Some((before, fragment)) if !before.ends_with('=') => fragment,
        _ => text,
    };
    id.trim().split_once('?').unwrap_or((id.trim(), ""))
}

pub(super) fn parse_query(query: &str) -> Result<Vec<(String, String)>, Error> {
    let parse_pair = |pair: &str| match pair.split_once('=') {
        Some((name, value)) => {
            Ok((name.to_ascii_lowercase(), percent_decode_str(value).decode_utf8_lossy().into()))
        }
        None => Err(Error::MissingValue { name: truncate_for_error(pair) }),
    };
    query.split('&').filter(|pair| !pair.is_empty()).map(parse_pair).collect()
}

impl Settings {
    /// Formats every value that differs from its default as a query.
    pub fn to_snapshot(&self) -> String {
        self.format_query(&|setting, value| value != setting.default)
    }

    /// Formats the game id: the schema's name and the applicable [`Role::Puzzle`] settings.
    pub fn to_id(&self) -> String {
        let query = self.format_query(&|setting, value| {
            setting.role == Role::Puzzle
                && self.is_applicable(setting)
                && (value != setting.default || setting.always_in_id && !value.is_empty())
        });
        format!("{}?{query}", self.schema.name)
    }

    fn format_query(&self, predicate: &dyn Fn(&Setting, &str) -> bool) -> String {
        let mut pairs = Vec::new();
        for (setting, value) in self.schema.settings.iter().zip(&self.values) {
            if predicate(setting, value) {
                pairs.push(format!("{}={}", setting.name, utf8_percent_encode(value, ESCAPED)));
            }
        }
        pairs.join("&")
    }
}
