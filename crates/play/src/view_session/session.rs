//! Drives a view and its session: input, time, events and bots.

use std::any::Any;

use quadrille_core::game::{GameUi, Input, Outcome, Panel, Rules, Score, Stat, View, ViewContext};
use quadrille_core::{AnyError, Message, Millis, Scene};
use quadrille_session::{Challenge, Controller, Ghost, Recording, Series, Session};

use super::context::{SessionViewContext, ViewEnvironment, ViewRequest};
use super::race_status::describe_race;
use crate::protocol::{Search, decode_message, encode_message};

/// A move through the action log.
#[derive(Clone, Copy)]
pub enum Jump {
    Undo,
    Redo,
    Seek(Millis),
}

/// The state of a game that the surrounding screen displays.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SessionStatus {
    /// The view's panel, with the rules' statistics before its own.
    pub panel: Panel,
    pub result: Option<GameResult>,
    /// `None` if the rules do not allow undo.
    pub can_undo: Option<bool>,
    pub can_redo: bool,
    pub is_real_time: bool,
    pub has_actions: bool,
}

/// The result of a finished game, for display.
#[derive(Clone, Debug, PartialEq)]
pub struct GameResult {
    /// Who won and why.
    pub headline: Message,
    /// Whether a local player won.
    pub won: bool,
    /// The entries for the leaderboards.
    pub scores: Vec<Score>,
}

impl GameResult {
    fn from_session<G: GameUi>(session: &Session<G::Rules>) -> Option<Self> {
        let Outcome { winner, scores } = session.compute_outcome()?;
        let won = winner.and_then(|id| session.get_controller(id)) == Some(Controller::Local);
        Some(Self { headline: G::describe_outcome(session.state()), won, scores })
    }
}

/// The final state of a verified replay.
#[derive(Clone, Debug, PartialEq)]
pub struct ReplaySummary {
    /// `None` if the game is unfinished.
    pub outcome: Option<GameResult>,
    /// The final statistics.
    pub stats: Vec<Stat>,
}

pub fn verify_replay<G: GameUi>(recording: &Recording) -> Result<ReplaySummary, AnyError> {
    let session = Session::from_recording(&recording.parse_settings(G::SCHEMA)?, recording)?;
    let outcome = GameResult::from_session::<G>(&session);
    Ok(ReplaySummary { outcome, stats: session.state().compute_stats(session.time()) })
}

/// A game that is being played or replayed.
pub trait ViewSession: Any {
    fn environment(&self) -> &ViewEnvironment;
    fn environment_mut(&mut self) -> &mut ViewEnvironment;
    fn game_time(&self) -> Millis;
    fn is_clock_running(&self) -> bool;
    fn has_actions(&self) -> bool;
    fn compute_result(&self) -> Option<GameResult>;
    fn compute_series(&self) -> Series;
    fn compute_status(&self) -> SessionStatus;
    fn describe_state(&self) -> Option<Message>;
    fn to_recording(&self) -> Recording;
    fn find_event_times(&self, end_time: Millis) -> Vec<Millis>;
    /// Returns the run, if it has won a game that can be raced.
    fn to_challenge(&self) -> Option<Challenge>;
    /// Verifies `challenge` on this puzzle, and shows it as the ghost.
    fn start_race(&mut self, challenge: &Challenge) -> Result<(), AnyError>;

    /// Advances the monotonic clock to `now`, and game time with it if that is running.
    fn advance_clock(&mut self, now: Millis);
    fn handle_input(&mut self, input: Input);
    fn handle_search_response(&mut self, response: &[u8]);
    fn apply_jump(&mut self, jump: Jump);
    fn invalidate_drawings(&mut self);
    /// Returns whether another frame is needed.
    fn update_animations(&mut self) -> bool;
    fn draw(&mut self, scene: &mut Scene);
}

/// Opens `recording` at its end, or at its start for a replay.
pub fn open_session<G: GameUi>(
    environment: ViewEnvironment,
    recording: &Recording,
    previous: Option<&dyn ViewSession>,
) -> Result<Box<dyn ViewSession>, AnyError> {
    let previous = previous.and_then(|any| (any as &dyn Any).downcast_ref::<TypedSession<G>>());
    let mut session = Session::from_recording(&environment.settings, recording)?;
    if environment.replay_length.is_some() {
        session.seek(0);
    } else {
        session.continue_series(&environment.series);
    }
    let mut context = SessionViewContext::<G> {
        environment,
        session,
        is_view_searching: false,
        resume_delay: 0,
        ghost: None,
        is_clock_held: false,
    };
    let mut view = G::View::new(&mut context);
    if let Some(previous) = previous {
        view.inherit_state(&previous.view);
    }
    let mut session = TypedSession { context, view };
    session.deliver_events();
    Ok(Box::new(session))
}

struct TypedSession<G: GameUi> {
    context: SessionViewContext<G>,
    view: G::View,
}

impl<G: GameUi> TypedSession<G> {
    /// After the end, only rules that report an undo point can be undone.
    fn can_undo(&self) -> bool {
        let SessionViewContext { environment, session, .. } = &self.context;
        let is_reversible =
            session.compute_outcome().is_none() || session.state().get_undo_point().is_some();
        session.can_undo() && is_reversible && environment.replay_length.is_none()
    }

    /// Passes events to the view until there are none, and returns whether there were any.
    fn deliver_events(&mut self) -> bool {
        let mut has_events = false;
        // The view may respond to an event with an action, which has events of its own.
        while let events = self.context.session.take_events()
            && !events.is_empty()
        {
            (self.context.environment.has_unsaved_changes, has_events) = (true, true);
            events.into_iter().for_each(|event| self.view.handle_event(&mut self.context, event));
        }
        has_events
    }

    /// Applies the bot actions that are due, delivers all events and requests the next bot actions.
    /// Returns whether there were any events.
    fn run_bots(&mut self, is_animating: bool) -> bool {
        if self.context.is_live() && self.context.resume_delay == 0 {
            self.context.session.apply_bot_actions(is_animating);
        }
        let has_events = self.deliver_events();
        if self.context.is_live()
            && !self.context.is_view_searching
            && let requests = self.context.session.take_bot_requests()
            && !requests.is_empty()
        {
            let payload = encode_message(&Search::<()>::Bots(self.to_recording(), requests));
            self.context.environment.requests.push(ViewRequest::StartSearch(payload));
        }
        has_events
    }
}

impl<G: GameUi> ViewSession for TypedSession<G> {
    fn environment(&self) -> &ViewEnvironment {
        &self.context.environment
    }

    fn environment_mut(&mut self) -> &mut ViewEnvironment {
        &mut self.context.environment
    }

    fn game_time(&self) -> Millis {
        self.context.session.time()
    }

    fn is_clock_running(&self) -> bool {
        let SessionViewContext { environment, session, .. } = &self.context;
        let has_started = session.state().is_real_time() || session.has_actions();
        match environment.replay_length {
            Some(length) => environment.is_running && session.time() < length,
            None => has_started && self.context.is_live() && !self.context.is_clock_held,
        }
    }

    fn has_actions(&self) -> bool {
        self.context.session.has_actions()
    }

    fn compute_result(&self) -> Option<GameResult> {
        GameResult::from_session::<G>(&self.context.session)
    }

    fn compute_series(&self) -> Series {
        self.context.session.compute_series()
    }

    fn compute_status(&self) -> SessionStatus {
        let (session, state) = (&self.context.session, self.context.session.state());
        let mut panel = self.view.build_panel(&self.context);
        panel.stats = [state.compute_stats(session.time()), panel.stats].concat();
        if let Some(ghost) = &self.context.ghost
            && (panel.status.is_none() || session.compute_outcome().is_some())
        {
            panel.status = Some(describe_race(session, ghost));
        }
        SessionStatus {
            panel,
            result: self.compute_result(),
            can_undo: state.allows_undo().then(|| self.can_undo()),
            can_redo: session.can_redo(),
            is_real_time: state.is_real_time(),
            has_actions: session.has_actions(),
        }
    }

    fn describe_state(&self) -> Option<Message> {
        self.view.describe_state(&self.context)
    }

    fn to_recording(&self) -> Recording {
        self.context.session.to_recording()
    }

    fn find_event_times(&self, end_time: Millis) -> Vec<Millis> {
        self.context.session.find_event_times(end_time)
    }

    fn to_challenge(&self) -> Option<Challenge> {
        let is_won = self.compute_result().is_some_and(|result| result.won);
        let allows_race = G::allows_race(&self.context.environment.settings);
        (is_won && allows_race).then(|| Challenge::from_recording(&self.to_recording()))
    }

    fn start_race(&mut self, challenge: &Challenge) -> Result<(), AnyError> {
        let settings = &self.context.environment.settings;
        G::allows_race(settings).ok_or(quadrille_session::Error::InvalidChallenge)?;
        let mut ghost = Ghost::new(settings, &challenge.to_recording(self.to_recording().puzzle))?;
        // Following a solver's run is as much help as the solver.
        if ghost.is_assisted() {
            self.context.session.mark_assisted();
        }
        ghost.seek(self.game_time());
        self.context.ghost = Some(ghost);
        self.invalidate_drawings();
        Ok(())
    }

    fn advance_clock(&mut self, now: Millis) {
        let elapsed = now - std::mem::replace(&mut self.context.environment.now, now);
        let (time, environment) = (self.game_time() + elapsed, &self.context.environment);
        if let Some(length) = environment.replay_length.filter(|_| environment.is_running) {
            self.context.session.replay_until(time.min(length));
        } else if self.is_clock_running() {
            let delay = self.context.resume_delay.min(elapsed);
            self.context.resume_delay -= delay;
            self.context.session.advance_to(time - delay);
        } else if environment.replay_length.is_none() && self.context.rules().is_real_time() {
            self.context.resume_delay = G::RESUME_DELAY.min(self.game_time());
        }
        if let Some(ghost) = &mut self.context.ghost {
            ghost.seek(self.context.session.time());
        }
        self.deliver_events();
    }

    fn handle_input(&mut self, input: Input) {
        self.view.handle_input(&mut self.context, input);
        self.run_bots(true);
    }

    fn handle_search_response(&mut self, response: &[u8]) {
        if !std::mem::take(&mut self.context.is_view_searching) {
            let actions: Vec<_> = decode_message(response).unwrap_or_default();
            actions.into_iter().for_each(|action| self.context.session.queue_bot_action(action));
        } else if let Some(response) = decode_message(response) {
            self.view.handle_search_result(&mut self.context, response);
        }
        self.run_bots(true);
    }

    fn apply_jump(&mut self, jump: Jump) {
        let can_undo = self.can_undo() && self.context.environment.is_running;
        let context = &mut self.context;
        match jump {
            Jump::Undo if can_undo => {
                context.is_clock_held |= context.session.compute_outcome().is_some();
                context.session.undo();
            }
            Jump::Redo if context.is_live() && context.session.redo() => {}
            Jump::Undo | Jump::Redo => return,
            Jump::Seek(time) => context.session.seek(time),
        }
        (context.environment.has_unsaved_changes, context.is_view_searching) = (true, false);
        context.environment.requests.push(ViewRequest::CancelSearch);
        self.view.resync_state(context);
        self.deliver_events();
    }

    fn invalidate_drawings(&mut self) {
        self.view.invalidate_drawings(&mut self.context);
        self.deliver_events();
    }

    fn update_animations(&mut self) -> bool {
        let is_animating = self.view.update_animations(&mut self.context);
        let finish_time = self.context.ghost.as_ref().map_or(0, Ghost::finish_time);
        let is_ghost_running = self.is_clock_running() && self.game_time() < finish_time;
        self.run_bots(is_animating) || is_animating || is_ghost_running
    }

    fn draw(&mut self, scene: &mut Scene) {
        self.view.draw(&self.context, scene);
    }
}
