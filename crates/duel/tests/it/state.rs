use quadrille_core::Direction::{Down, Left, Right, Up};
use quadrille_core::Settings;
use quadrille_core::game::ActionStatus::{ContinuedUndoStep, StartedUndoStep};
use quadrille_core::game::Rules;
use quadrille_duel::Side::{Blue, Red};
use quadrille_duel::{Action, DuelState, Error, Event, SCHEMA};

use crate::support::create_empty_arena;

fn create_state(query: &str) -> DuelState {
    let settings = Settings::from_query(&SCHEMA, query).unwrap();
    DuelState::from_puzzle(&settings, &create_empty_arena(12, 12).to_string()).unwrap()
}

#[test]
fn action_codes_and_fingerprints_are_stable() {
    let actions =
        [Action(Blue, Some(Up)), Action(Red, Some(Up)), Action(Red, Some(Left)), Action(Red, None)];
    assert_eq!(actions.map(u32::from), [0, 1, 7, 9]);
    assert!((0..10).all(|code| Action::try_from(code).map(u32::from) == Ok(code)));
    assert_eq!(Action::try_from(10), Err(Error::InvalidActionCode { code: 10 }));

    let mut state = create_state("red=person");
    for action in [Action(Blue, Some(Right)), Action(Red, Some(Up))] {
        state.apply_action(action, &mut Vec::new());
    }
    assert_eq!(state.compute_fingerprint(), "1 2:0 63");
}

#[test]
fn turn_based_game_waits_for_both_moves() {
    let (mut state, mut events) = (create_state("red=person"), Vec::new());
    assert_eq!(state.apply_action(Action(Blue, Some(Up)), &mut events), StartedUndoStep);
    assert_eq!(state.apply_action(Action(Blue, Some(Right)), &mut events), ContinuedUndoStep);
    state.advance_to(60_000, &mut events);
    assert!(events.is_empty());
    state.apply_action(Action(Red, Some(Down)), &mut events);
    assert_eq!(events, [Event::Moved]);
    assert_eq!(state.duel().moves(), [[Some(Right), Some(Down)]]);
}

#[test]
fn real_time_snakes_keep_their_headings_at_any_frame_rate() {
    let duels = [1, 16, 7000].map(|frame_time| {
        let (mut state, mut events) = (create_state("red=person&pace=clock"), Vec::new());
        state.advance_to(2999, &mut events);
        assert!(events.is_empty());
        state.apply_action(Action(Blue, Some(Right)), &mut events);
        (3000..12_000).step_by(frame_time).for_each(|time| state.advance_to(time, &mut events));
        assert_eq!(events.last(), Some(&Event::Ended));
        state.duel().clone()
    });
    assert!(duels.iter().all(|duel| *duel == duels[0]
        && duel.moves().iter().all(|moves| *moves == [Some(Right), Some(Down)])));
}

#[test]
fn real_time_game_waits_for_a_bot_without_catching_up() {
    let (mut state, mut events) = (create_state("pace=clock"), Vec::new());
    for (time, turns) in [(9000, 1), (9100, 1)] {
        state.advance_to(time, &mut events);
        state.apply_action(Action(Red, Some(Down)), &mut events);
        assert_eq!(state.duel().turns(), turns);
    }
    state.advance_to(9200, &mut events);
    assert_eq!(state.duel().turns(), 2);
}
