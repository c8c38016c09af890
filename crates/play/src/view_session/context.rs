//! The [`ViewContext`] that a view receives.

use std::rc::Rc;
use std::sync::Arc;

use quadrille_core::game::{GameSolver, Note, PlayerId, Rules, ViewContext, Viewport};
use quadrille_core::scene::Image;
use quadrille_core::{Game, Message, Millis, Settings};
use quadrille_session::{Ghost, Series, Session};

use crate::protocol::{Search, encode_message};
use crate::words::Words;

/// The part of a view's context that has the same type in every game.
pub struct ViewEnvironment {
    pub settings: Settings,
    pub viewport: Viewport,
    pub photo: Option<Arc<Image>>,
    pub words: Rc<Words>,
    pub now: Millis,
    /// Whether game time may advance.
    pub is_running: bool,
    /// The length of the replay, or `None` for a live game.
    pub replay_length: Option<Millis>,
    pub has_unsaved_changes: bool,
    /// The running score before this game.
    pub series: Series,
    /// The requests that the app has not processed yet.
    pub requests: Vec<ViewRequest>,
}

pub enum ViewRequest {
    StartSearch(Vec<u8>),
    CancelSearch,
    MarkAssisted,
    SetSetting { name: String, value: String },
    PlaySound(Vec<Note>),
    Announce(Message),
}

pub struct SessionViewContext<G: Game> {
    pub environment: ViewEnvironment,
    pub session: Session<G::Rules>,
    /// The opposing run of a race.
    pub ghost: Option<Ghost<G::Rules>>,
    /// Whether the one search that a game may have in progress is the view's, and not the bots'.
    pub is_view_searching: bool,
    pub resume_delay: Millis,
    /// After the end is undone the clock waits for an action, or the game would soon end again.
    pub is_clock_held: bool,
}

impl<G: Game> ViewContext<G> for SessionViewContext<G> {
    fn rules(&self) -> &G::Rules {
        self.session.state()
    }

    fn ghost(&self) -> Option<&G::Rules> {
        self.ghost.as_ref().map(Ghost::state)
    }

    fn settings(&self) -> &Settings {
        &self.environment.settings
    }

    fn viewport(&self) -> &Viewport {
        &self.environment.viewport
    }

    fn photo(&self) -> Option<&Arc<Image>> {
        self.environment.photo.as_ref()
    }

    fn now(&self) -> Millis {
        self.environment.now
    }

    fn game_time(&self) -> Millis {
        self.session.time()
    }

    fn resume_delay(&self) -> Millis {
        if self.is_live() { self.resume_delay } else { 0 }
    }

    fn is_live(&self) -> bool {
        let ViewEnvironment { is_running, replay_length, .. } = self.environment;
        is_running && replay_length.is_none() && self.session.compute_outcome().is_none()
    }

    fn count_series_wins(&self, player: PlayerId) -> Option<u32> {
        let wins = self.session.compute_series().wins.get(player.index()).copied();
        wins.filter(|_| self.environment.replay_length.is_none())
    }

    fn translate(&self, message: &Message) -> String {
        self.environment.words.say(message)
    }

    fn submit_action(&mut self, action: <G::Rules as Rules>::Action) -> bool {
        let is_accepted = self.is_live() && self.session.submit_local_action(action).is_ok();
        self.environment.has_unsaved_changes |= is_accepted;
        self.is_clock_held &= !is_accepted;
        is_accepted
    }

    fn request_search(&mut self, request: <G::Solver as GameSolver<G::Rules>>::Request) {
        self.is_view_searching = true;
        self.session.reset_bot_requests();
        let payload = encode_message(&Search::View(request));
        self.environment.requests.push(ViewRequest::StartSearch(payload));
    }

    fn mark_assisted(&mut self) {
        self.environment.has_unsaved_changes |= self.is_live() && self.session.mark_assisted();
        self.environment.requests.push(ViewRequest::MarkAssisted);
    }

    fn set_setting(&mut self, name: &str, value: &str) {
        if self.environment.settings.set_value(name, value).is_ok() {
            let request = ViewRequest::SetSetting { name: name.into(), value: value.into() };
            self.environment.requests.push(request);
        }
    }

    fn play_sound(&mut self, notes: &[Note]) {
        self.environment.requests.push(ViewRequest::PlaySound(notes.into()));
    }

    fn announce(&mut self, message: Message) {
        self.environment.requests.push(ViewRequest::Announce(message));
    }
}
