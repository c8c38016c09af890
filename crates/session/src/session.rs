//! The match loop.

use quadrille_core::game::{GeneratedPuzzle, Outcome, PlayerId, Rules};
use quadrille_core::{AnyError, Millis, Settings};

use crate::action_log::ActionLog;
use crate::{BotAction, BotRequest, Controller, Error, Recording, Series};

/// One game between [`Rules::PLAYER_COUNT`] players.
pub struct Session<R: Rules> {
    id: String,
    puzzle: String,
    assisted: bool,
    log: ActionLog<R>,
    players: Vec<Player<R::Action>>,
}

struct Player<A> {
    id: PlayerId,
    controller: Controller,
    /// The wins in the earlier games of the series.
    previous_wins: u32,
    /// The turn of the latest bot request, and the response until it is applied.
    requested_turn: Option<u32>,
    bot_action: Option<A>,
}

impl<R: Rules> Session<R> {
    /// Starts `puzzle`. Each player is local, unless the settings assign a bot.
    ///
    /// # Errors
    /// Fails with [`Rules::Error`] if the puzzle is invalid.
    pub fn new(puzzle: &GeneratedPuzzle) -> Result<Self, AnyError> {
        Self::from_recording(&puzzle.settings, &Recording::from_puzzle(puzzle.clone()))
    }

    /// Applies the actions of `recording`, whose id has the given `settings`.
    ///
    /// # Errors
    /// Fails if the puzzle is invalid, an action is illegal, or the final state differs from the
    /// recorded fingerprint.
    pub fn from_recording(settings: &Settings, recording: &Recording) -> Result<Self, AnyError> {
        let log =
            ActionLog::from_recording(R::from_puzzle(settings, &recording.puzzle)?, recording)?;
        let players = (0..R::PLAYER_COUNT).map(PlayerId).map(|id| {
            let controller = log.state.get_bot_level(id).map_or(Controller::Local, Controller::Bot);
            Player { id, controller, previous_wins: 0, requested_turn: None, bot_action: None }
        });
        let Recording { id, puzzle, assisted, .. } = recording;
        let players = players.collect();
        Ok(Self { id: id.clone(), puzzle: puzzle.clone(), assisted: *assisted, log, players })
    }

    /// Replaces the controllers, in player order.
    ///
    /// # Errors
    /// Returns [`Error::ControllerCount`] unless there is one for each player.
    pub fn with_controllers(mut self, controllers: &[Controller]) -> Result<Self, Error> {
        let (expected, actual) = (R::PLAYER_COUNT, controllers.len());
        (actual == self.players.len()).ok_or(Error::ControllerCount { expected, actual })?;
        for (player, &controller) in self.players.iter_mut().zip(controllers) {
            player.controller = controller;
        }
        Ok(self)
    }

    /// Returns the puzzle with the applied actions.
    pub fn to_recording(&self) -> Recording {
        Recording {
            id: self.id.clone(),
            puzzle: self.puzzle.clone(),
            actions: self.log.encode_actions(),
            time: self.log.time,
            state: self.log.state.compute_fingerprint(),
            assisted: self.assisted,
        }
    }

    /// The current state.
    pub fn state(&self) -> &R {
        &self.log.state
    }

    /// The current game time.
    pub fn time(&self) -> Millis {
        self.log.time
    }

    /// Whether any action was applied, including an undone one.
    pub fn has_actions(&self) -> bool {
        !self.log.is_empty()
    }

    /// Returns the controller of `player`, or `None` if there is no such player.
    pub fn get_controller(&self, player: PlayerId) -> Option<Controller> {
        Some(self.players.get(player.index())?.controller)
    }

    /// Returns the result once the game has ended.
    pub fn compute_outcome(&self) -> Option<Outcome> {
        self.log.state.compute_outcome(self.log.time)
    }

    /// Marks the game as assisted by a hint or a solver. Returns whether it was unmarked.
    pub fn mark_assisted(&mut self) -> bool {
        !std::mem::replace(&mut self.assisted, true)
    }

    /// Advances game time to `time`, unless it is already later.
    pub fn advance_to(&mut self, time: Millis) {
        self.log.advance_to(time);
    }

    /// Advances to `time`, then applies and logs the `action` of `player`.
    ///
    /// # Errors
    /// Returns [`Error::WrongPlayer`] if `action` belongs to another player, and
    /// [`Error::ActionRejected`] if the rules reject it.
    pub fn submit_action(
        &mut self,
        player: PlayerId,
        time: Millis,
        action: R::Action,
    ) -> Result<(), Error> {
        let owner = R::get_action_owner(action);
        (owner == player).ok_or(Error::WrongPlayer { expected: owner.0, actual: player.0 })?;
        self.log.advance_to(time);
        self.log.push_action(action).ok_or(Error::ActionRejected)
    }

    /// Applies and logs an `action` from this device's input, at the current time.
    ///
    /// # Errors
    /// Returns [`Error::NotLocal`] if `action` belongs to a bot or a remote player, and
    /// [`Error::ActionRejected`] if the rules reject it.
    pub fn submit_local_action(&mut self, action: R::Action) -> Result<(), Error> {
        let owner = R::get_action_owner(action);
        let is_local = self.get_controller(owner) == Some(Controller::Local);
        is_local.ok_or(Error::NotLocal { player: owner.0 })?;
        self.log.push_action(action).ok_or(Error::ActionRejected)
    }

    /// Removes and returns the events that the rules have emitted.
    pub fn take_events(&mut self) -> Vec<R::Event> {
        std::mem::take(&mut self.log.events)
    }
}

/// Bots. A bot searches while the other players choose, but in a turn-based game it acts last, so
/// that undo returns to a person's choice.
impl<R: Rules> Session<R> {
    /// Returns the requests to pass to [`create_bot_job`](crate::create_bot_job), each only once.
    pub fn take_bot_requests(&mut self) -> Vec<BotRequest> {
        let requests = self.players.iter_mut().filter_map(|player| {
            let Controller::Bot(level) = player.controller else { return None };
            let turn = self.log.state.get_pending_turn(player.id)?;
            (player.requested_turn.replace(turn) != Some(turn)).then(|| {
                player.bot_action = None;
                BotRequest { player: player.id, level, turn }
            })
        });
        requests.collect()
    }

    /// Discards the pending requests and responses, so that the requests are issued again.
    pub fn reset_bot_requests(&mut self) {
        for player in &mut self.players {
            (player.requested_turn, player.bot_action) = (None, None);
        }
    }

    /// Stores a response for [`Session::apply_bot_actions`], unless its request is outdated.
    pub fn queue_bot_action(&mut self, BotAction { request, code }: BotAction) {
        if let Some(player) = self.players.get_mut(request.player.index())
            && player.requested_turn == Some(request.turn)
        {
            player.bot_action = code.try_into().ok();
        }
    }

    /// Applies the queued actions that are due. While `is_animating`, a turn-based game between
    /// bots alone waits, so that a spectator can follow it.
    pub fn apply_bot_actions(&mut self, is_animating: bool) {
        let is_bot = |player: &&Player<_>| matches!(player.controller, Controller::Bot(_));
        let mut others = self.players.iter().filter(|player| !is_bot(player)).peekable();
        let is_waiting = match others.peek() {
            Some(_) => others.any(|player| self.state().get_pending_turn(player.id).is_some()),
            None => is_animating,
        };
        if is_waiting && !self.state().is_real_time() {
            return;
        }
        for player in &mut self.players {
            let is_current = player.requested_turn == self.log.state.get_pending_turn(player.id);
            if let Some(action) = player.bot_action.take().filter(|_| is_current) {
                self.log.push_action(action);
            }
        }
    }
}

/// The running score.
impl<R: Rules> Session<R> {
    /// Makes this game the next in `series`, if the controllers are the same.
    pub fn continue_series(&mut self, series: &Series) {
        if self.players.iter().map(|player| &player.controller).eq(&series.controllers) {
            for (player, &wins) in self.players.iter_mut().zip(&series.wins) {
                player.previous_wins = wins;
            }
        }
    }

    /// Returns the running score, including this game once it has ended.
    pub fn compute_series(&self) -> Series {
        let winner = self.compute_outcome().and_then(|outcome| outcome.winner);
        let scores = self.players.iter().map(|player| {
            (
                player.controller,
                player.previous_wins.saturating_add((winner == Some(player.id)).into()),
            )
        });
        let (controllers, wins) = scores.unzip();
        Series { controllers, wins }
    }
}

/// Moving through the action log. Only [`Session::replay_until`] emits events.
impl<R: Rules> Session<R> {
    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> bool {
        self.log.find_undo_point().is_some()
    }

    /// Whether there is an undone step to reapply.
    pub fn can_redo(&self) -> bool {
        self.log.can_redo()
    }

    /// Reverts the latest step, and returns whether there was one.
    pub fn undo(&mut self) -> bool {
        self.log.undo().then(|| self.reset_bot_requests()).is_some()
    }

    /// Reapplies the latest undone step, and returns whether there was one.
    pub fn redo(&mut self) -> bool {
        self.log.redo().then(|| self.reset_bot_requests()).is_some()
    }

    /// Moves to any `time` of the log. Time 0 is before the first action.
    pub fn seek(&mut self, time: Millis) {
        self.log.seek(time);
    }

    /// After [`Session::seek`], applies the logged actions up to `time`.
    pub fn replay_until(&mut self, time: Millis) {
        self.log.replay_until(time);
    }

    /// Returns the times before `end_time` at which the state changes, for stepping a replay.
    pub fn find_event_times(&self, end_time: Millis) -> Vec<Millis> {
        self.log.find_event_times(end_time)
    }
}
