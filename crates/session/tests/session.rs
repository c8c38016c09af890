//! The match loop, on a two-player game in which the higher sum of three simultaneous bids wins.

use std::assert_matches;

use quadrille_core::game::*;
use quadrille_core::scene::Image;
use quadrille_core::settings::{Kind, Role, Schema, Setting};
use quadrille_core::{Job, Messages, Millis, Settings, create_single_step_job, run_to_completion};
use quadrille_session::{BotAction, Controller, Error, Recording, Session, create_bot_job};

const FIRST: PlayerId = PlayerId(0);
const SECOND: PlayerId = PlayerId(1);
const BOT_COUNT: Setting = Setting::new("bots", Role::Puzzle, Kind::Number { min: 0, max: 2 }, "0");

/// An action's code is `10 * player + bid`. An event is the number of a completed turn.
#[derive(Clone, Default)]
struct Auction {
    bot_count: u32,
    bids: [Vec<u32>; 2],
}

impl Auction {
    fn turn(&self) -> usize {
        self.bids[0].len().min(self.bids[1].len())
    }
}

impl Rules for Auction {
    const PLAYER_COUNT: u8 = 2;
    type Action = u32;
    type Event = usize;
    type Error = Error;

    fn from_puzzle(settings: &Settings, _: &str) -> Result<Self, Error> {
        Ok(Self { bot_count: settings.get_number("bots"), ..Self::default() })
    }

    fn apply_action(&mut self, code: u32, events: &mut Vec<usize>) -> ActionStatus {
        let player = Self::get_action_owner(code);
        let Some(turn) = self.get_pending_turn(player) else { return ActionStatus::Rejected };
        self.bids[player.index()].push(code % 10);
        if self.turn() == turn as usize {
            return ActionStatus::StartedUndoStep;
        }
        events.push(self.turn());
        ActionStatus::ContinuedUndoStep
    }

    fn get_action_owner(code: u32) -> PlayerId {
        PlayerId((code / 10) as u8)
    }

    fn get_bot_level(&self, player: PlayerId) -> Option<BotLevel> {
        (u32::from(player.0) + self.bot_count >= 2).then_some(BotLevel(4 + player.0))
    }

    fn get_pending_turn(&self, player: PlayerId) -> Option<u32> {
        let bid_count = self.bids.get(player.index())?.len();
        (bid_count == self.turn() && bid_count < 3).then_some(bid_count as u32)
    }

    fn compute_outcome(&self, _: Millis) -> Option<Outcome> {
        let [first, second] = self.bids.each_ref().map(|bids| bids.iter().sum::<u32>());
        let winner = (first != second).then_some(PlayerId((second > first).into()));
        (self.turn() == 3).then_some(Outcome { winner, scores: Vec::new() })
    }

    fn compute_stats(&self, _: Millis) -> Vec<Stat> {
        Vec::new()
    }

    fn compute_fingerprint(&self) -> String {
        format!("{:?}", self.bids)
    }
}

impl Game for Auction {
    const SCHEMA: &'static Schema = &Schema::new("auction", &[BOT_COUNT, Setting::SEED]);
    const MESSAGES: Messages = Messages([""; 3]);
    type Rules = Self;
    type Solver = Self;

    fn generate_puzzle(_: &mut Settings, _: Option<&Image>) -> GenerationResult {
        Ok(Some(String::new()))
    }
}

/// A bot bids its level.
impl GameSolver<Self> for Auction {
    type Request = ();
    type Response = ();

    fn create_bot_job(_: &Self, id: PlayerId, bid: BotLevel, _: u64) -> Option<Box<dyn Job<u32>>> {
        Some(create_single_step_job(move || u32::from(10 * id.0 + bid.0)))
    }
}

fn create_session(bot_count: u32) -> Session<Auction> {
    let settings = Settings::from_query(Auction::SCHEMA, &format!("bots={bot_count}")).unwrap();
    Session::new(&GeneratedPuzzle { settings, puzzle: String::new() }).unwrap()
}

fn search_bot_actions(session: &mut Session<Auction>) -> Vec<BotAction> {
    let requests = session.take_bot_requests();
    let mut job = create_bot_job::<Auction>(&session.to_recording(), &requests).unwrap();
    run_to_completion(&mut *job, || 0)
}

fn run_bots(session: &mut Session<Auction>, is_animating: bool) {
    search_bot_actions(session).into_iter().for_each(|action| session.queue_bot_action(action));
    session.apply_bot_actions(is_animating);
}

fn play_game(mut session: Session<Auction>, bids: [u32; 2]) -> Session<Auction> {
    for time in [100, 200, 300] {
        session.submit_action(FIRST, time, bids[0]).unwrap();
        session.submit_action(SECOND, time, 10 + bids[1]).unwrap();
    }
    session
}

#[test]
fn submit_action_checks_owner_and_rules() {
    let mut session = create_session(0);
    let expected = Error::WrongPlayer { expected: 1, actual: 0 };
    assert_eq!(session.submit_action(FIRST, 50, 13), Err(expected));
    assert_eq!((session.has_actions(), session.time()), (false, 0));
    assert_eq!(session.submit_action(FIRST, 50, 3), Ok(()));
    assert_eq!(session.submit_action(FIRST, 60, 4), Err(Error::ActionRejected));
    assert_eq!(session.to_recording().actions, [50, 3]);
}

#[test]
fn local_input_cannot_act_for_bot_or_remote_player() {
    assert_eq!(create_session(1).submit_local_action(13), Err(Error::NotLocal { player: 1 }));
    let controllers = [Controller::Remote, Controller::Local];
    let mut session = create_session(0).with_controllers(&controllers).unwrap();
    assert_eq!(session.submit_local_action(3), Err(Error::NotLocal { player: 0 }));
    assert_eq!(session.submit_local_action(13), Ok(()));
    let error = session.with_controllers(&controllers[..1]).err();
    assert_eq!(error, Some(Error::ControllerCount { expected: 2, actual: 1 }));
}

#[test]
fn bot_is_asked_once_and_acts_after_person() {
    let mut session = create_session(1);
    run_bots(&mut session, false);
    assert!(!session.has_actions() && session.take_bot_requests().is_empty());
    session.submit_local_action(2).unwrap();
    session.apply_bot_actions(true);
    assert_eq!((session.take_events(), &session.state().bids), (vec![1], &[vec![2], vec![5]]));
}

#[test]
fn bots_alone_wait_for_animation() {
    let mut session = create_session(2);
    run_bots(&mut session, true);
    assert!(!session.has_actions());
    (0..3).for_each(|_| run_bots(&mut session, false));
    assert_eq!(session.compute_outcome().unwrap().winner, Some(SECOND));
    assert_eq!(session.take_bot_requests(), []);
}

#[test]
fn undo_reverts_whole_turn_and_discards_outdated_bot_action() {
    let mut session = create_session(1);
    session.submit_local_action(2).unwrap();
    run_bots(&mut session, false);
    let outdated = search_bot_actions(&mut session)[0];
    assert!(session.undo() && !session.can_undo() && session.can_redo());
    assert_matches!(session.take_bot_requests()[..], [request] if request.turn == 0);
    session.queue_bot_action(outdated);
    session.submit_local_action(7).unwrap();
    session.apply_bot_actions(false);
    assert_eq!(session.state().bids, [vec![7], vec![]]);
}

#[test]
fn series_counts_wins_between_same_controllers() {
    let mut series = Default::default();
    for (bids, expected) in [([2, 1], [1, 0]), ([1, 1], [1, 0]), ([1, 2], [1, 1]), ([3, 2], [2, 1])]
    {
        let mut session = create_session(0);
        session.continue_series(&series);
        series = play_game(session, bids).compute_series();
        assert_eq!(series.wins, expected);
    }
    let mut against_bot = create_session(1);
    against_bot.continue_series(&series);
    assert_eq!(against_bot.compute_series().wins, [0, 0]);
}

#[test]
fn recording_round_trips_seeks_and_rejects_tampering() {
    let recording = play_game(create_session(0), [2, 1]).to_recording();
    assert_eq!(Recording::from_json(&recording.to_json()).as_ref(), Ok(&recording));
    let settings = recording.parse_settings(Auction::SCHEMA).unwrap();
    let mut session = Session::<Auction>::from_recording(&settings, &recording).unwrap();
    session.seek(100);
    session.replay_until(250);
    assert_eq!((session.take_events(), session.state().turn()), (vec![2], 2));

    for (code, expected) in [(9, Error::Diverged), (11, Error::IllegalAction { number: 2 })] {
        let mut tampered = recording.clone();
        tampered.actions[1] = code;
        let error = Session::<Auction>::from_recording(&settings, &tampered).err().unwrap();
        assert_eq!(error.downcast_ref(), Some(&expected));
    }
}
