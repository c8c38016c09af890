//! Races against a recorded run, and the links that share one.

use quadrille_core::Message;
use quadrille_session::Challenge;

use crate::host::Effect;
use crate::services::Services;
use crate::services::input::Device;

/// The run that a game is played against.
#[derive(Clone)]
pub struct Race {
    pub challenge: Challenge,
    /// The route that opens this race again.
    pub route: String,
    /// Whether the run is the player's own, rather than from a link.
    is_own: bool,
}

impl Race {
    pub fn new(challenge: Challenge, is_own: bool) -> Self {
        Self { route: challenge.to_route(), challenge, is_own }
    }

    /// Returns a race against the faster of `run` and the player's own run in `previous`.
    pub fn against_best(run: Challenge, previous: Option<&Self>) -> Self {
        let faster = previous.filter(|race| race.is_own && race.challenge.time() <= run.time());
        faster.cloned().unwrap_or_else(|| Self::new(run, true))
    }
}

/// Returns the address of `route`, or only the route if there is no site.
pub fn format_link(route: &str, services: &Services) -> String {
    let site_url = &services.preferences.system.site_url;
    if site_url.is_empty() { route.into() } else { format!("{site_url}#{route}") }
}

/// Offers a link to `challenge`, or else to the game `id`: in the share sheet of a touch device,
/// and otherwise on the clipboard.
pub fn share_game(id: &str, challenge: Option<Challenge>, services: &mut Services) {
    let url = format_link(&challenge.as_ref().map_or(id.into(), Challenge::to_route), services);
    let (invitation, notice) = match challenge {
        Some(_) => ("share-challenge", "challenge-copied"),
        None => ("share-game", "link-copied"),
    };
    if services.input.device == Device::Touch && !services.preferences.system.is_desktop {
        services
            .effects
            .push(Effect::Share { text: services.words.translate_key(invitation), url });
    } else {
        services.effects.push(Effect::CopyText(url));
        services.notices.show_notice(Message::new(notice), None, services.now);
    }
}
