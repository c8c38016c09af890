//! The status line of a race.

use std::cmp::Ordering;

use quadrille_core::Message;
use quadrille_core::game::{MetricValue, Rules};
use quadrille_session::{Ghost, Session, find_finish_time};

/// Describes the time to beat, or who won once `session` has ended.
pub fn describe_race<R: Rules>(session: &Session<R>, ghost: &Ghost<R>) -> Message {
    // Times are compared as they are displayed, in hundredths.
    let (own_time, ghost_time) = (find_finish_time(session), ghost.finish_time());
    let key = match own_time.map(|time| (time / 10).cmp(&(ghost_time / 10))) {
        Some(Ordering::Less) => "race-won",
        Some(Ordering::Equal) => "race-tied",
        Some(Ordering::Greater) => "race-lost",
        None if session.compute_outcome().is_some() => "race-unfinished",
        None => "race-target",
    };
    let format_time = |time| MetricValue::Time(time).to_string();
    let ghost_key = if ghost.is_assisted() { "race-assisted-time" } else { "race-time" };
    let ghost_time = Message::new(ghost_key).with("time", format_time(ghost_time));
    Message::new(key).with("own", own_time.map_or_default(format_time)).with("ghost", ghost_time)
}
