//! A verified run that is replayed beside a live game.

use quadrille_core::game::{MetricValue, Rules};
use quadrille_core::{AnyError, Millis, Settings};

use crate::{Error, Recording, Session};

/// The opponent in a race.
pub struct Ghost<R: Rules> {
    session: Session<R>,
    finish_time: Millis,
    is_assisted: bool,
}

impl<R: Rules> Ghost<R> {
    /// Verifies `recording`, whose id has the given `settings`, and rewinds it to its start.
    ///
    /// # Errors
    /// Returns [`Error::InvalidChallenge`] unless its actions are legal and win the game.
    pub fn new(settings: &Settings, recording: &Recording) -> Result<Self, AnyError> {
        let mut session =
            Session::from_recording(settings, recording).or(Err(Error::InvalidChallenge))?;
        let finish_time = find_finish_time(&session).ok_or(Error::InvalidChallenge)?;
        session.seek(0);
        Ok(Self { session, finish_time, is_assisted: recording.assisted })
    }

    /// The state at the time last passed to [`Ghost::seek`].
    pub fn state(&self) -> &R {
        self.session.state()
    }

    /// The game time at which the run wins.
    pub fn finish_time(&self) -> Millis {
        self.finish_time
    }

    /// Whether the run used a hint or a solver.
    pub fn is_assisted(&self) -> bool {
        self.is_assisted
    }

    /// Moves to the game time `time`.
    pub fn seek(&mut self, time: Millis) {
        if time != self.session.time() {
            self.session.seek(time);
        }
    }
}

/// Returns the time at which `session` was won, or `None` if it was not.
pub fn find_finish_time<R: Rules>(session: &Session<R>) -> Option<Millis> {
    let outcome = session.compute_outcome().filter(|outcome| outcome.winner.is_some())?;
    // A real-time game can end between two frames, so its score is more exact than its clock.
    let score = outcome.scores.iter().find(|score| matches!(score.value, MetricValue::Time(_)));
    Some(score.map_or(session.time(), |score| score.value.value()))
}
