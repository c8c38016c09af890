use quadrille_core::game::{ActionStatus, MetricValue, Rules};
use quadrille_core::{Direction, Point, Settings};
use quadrille_slide::{Action, SCHEMA, SlideState};

fn create_state(query: &str, puzzle: &str) -> Option<SlideState> {
    SlideState::from_puzzle(&Settings::from_query(&SCHEMA, query).unwrap(), puzzle).ok()
}

#[test]
fn multi_tile_action_is_one_undo_step_and_solved_board_rejects_actions() {
    let mut state = create_state("distance=2", "1 2 3/4 5 6/0 7 8").unwrap();
    let mut events = Vec::new();
    let blocked = Action { direction: Direction::Left, tile_count: 3 };
    assert_eq!(state.apply_action(blocked, &mut events), ActionStatus::Rejected);
    assert_eq!(Action::from_square(state.board(), Point::new(1, 1)), None);

    let action = Action::from_square(state.board(), Point::new(2, 2)).unwrap();
    assert_eq!(state.apply_action(action, &mut events), ActionStatus::StartedUndoStep);
    assert_eq!(events[0].tiles, [7, 8]);
    assert_eq!(state.compute_fingerprint(), "1 2 3/4 5 6/7 8 0 in 2");
    assert_eq!(state.apply_action(Direction::Down.into(), &mut events), ActionStatus::Rejected);

    let scores = state.compute_outcome(1500).unwrap().scores;
    let scores: Vec<_> =
        scores.iter().map(|s| (&*s.leaderboard_key, &*s.variant, s.value)).collect();
    assert_eq!(scores[0], ("slide-records-time", "3x3 (2)", MetricValue::Time(1500)));
    assert_eq!(scores[1], ("slide-records-moves", "3x3 (2)", MetricValue::Count(2)));
}

#[test]
fn action_codes_are_stable() {
    assert_eq!(u32::from(Action::from(Direction::Up)), 4);
    assert_eq!(u32::from(Action { direction: Direction::Left, tile_count: 9 }), 39);
    for code in 0..50 {
        let decoded = Action::try_from(code).map(u32::from).ok();
        assert_eq!(decoded, (4..40).contains(&code).then_some(code));
    }
}

#[test]
fn from_puzzle_rejects_invalid_boards() {
    for puzzle in ["", "1 2/0 3", "1 2 3/4 5 6/8 7 0"] {
        assert!(create_state("", puzzle).is_none());
    }
}
