//! The worker's half of bot scheduling.

use quadrille_core::game::GameSolver;
use quadrille_core::{AnyError, Game, Job, JobStatus};

use crate::{BotAction, BotRequest, Recording, Session};

/// Starts a job that computes an action for each of `requests` in the final state of `recording`.
/// The searches are stepped in turn, and share the elapsed time.
///
/// # Errors
/// Fails if `recording` does not verify.
pub fn create_bot_job<G: Game>(
    recording: &Recording,
    requests: &[BotRequest],
) -> Result<Box<dyn Job<Vec<BotAction>>>, AnyError> {
    let settings = recording.parse_settings(G::SCHEMA)?;
    let session = Session::<G::Rules>::from_recording(&settings, recording)?;
    let searches = requests.iter().filter_map(|&request| {
        let BotRequest { player, level, .. } = request;
        Some((request, G::Solver::create_bot_job(session.state(), player, level, settings.seed())?))
    });
    let (mut searches, mut actions): (Vec<_>, _) = (searches.collect(), Vec::new());
    Ok(Box::new(move |elapsed| {
        searches.retain_mut(|(request, search)| {
            let JobStatus::Done(action) = search.step(elapsed) else { return true };
            actions.push(BotAction { request: *request, code: action.into() });
            false
        });
        if searches.is_empty() {
            JobStatus::Done(std::mem::take(&mut actions))
        } else {
            JobStatus::InProgress(None)
        }
    }))
}
