//! Challenge links and races against a ghost.

use quadrille_blocks::bot::suggest_actions;
use quadrille_blocks::{Action, Round};
use quadrille_core::game::{GeneratedPuzzle, PlayerId};
use quadrille_core::{Random, Settings};
use quadrille_play::{Effect, Event};
use quadrille_session::{Challenge, Session};

use crate::driver::Driver;

const SLIDE: &str = "slide?size=3x3&distance=4&seed=1";

/// Solves [`SLIDE`] without a hint, with `interval` milliseconds between its four moves.
fn solve_slide(driver: &mut Driver, interval: u64) {
    for key in ["ArrowDown", "ArrowLeft", "ArrowUp", "ArrowUp"] {
        driver.advance_time(interval);
        driver.press_key(key);
    }
    driver.advance_time(1500);
    assert!(driver.is_over());
}

/// Presses Share, and returns the route of the link.
fn share_route(driver: &mut Driver) -> String {
    driver.click("share");
    let Some(Effect::CopyText(link)) = driver.effects.pop() else { panic!("no link was copied") };
    link.rsplit('#').next().unwrap().into()
}

fn create_slide_challenge(interval: u64) -> String {
    let mut sender = Driver::open(SLIDE);
    solve_slide(&mut sender, interval);
    share_route(&mut sender)
}

#[track_caller]
fn assert_text(driver: &Driver, expected: &str) {
    let text = driver.get_screen_text();
    assert!(text.contains(expected), "{text}");
}

#[test]
fn receiver_races_the_ghost_and_sends_a_challenge_back() {
    let mut sender = Driver::open(SLIDE);
    solve_slide(&mut sender, 1000);
    let route = share_route(&mut sender);

    let mut receiver = Driver::open(&route);
    assert_eq!(receiver.route, route, "a reload must keep the race");
    assert_text(&receiver, "Beat the ghost: 0:03.00");
    solve_slide(&mut receiver, 500);
    assert_text(&receiver, "You beat the ghost! You: 0:01.50. Ghost: 0:03.00.");

    sender.send_event(Event::Navigate(&share_route(&mut receiver)));
    assert!(!sender.is_over());
    solve_slide(&mut sender, 600);
    assert_text(&sender, "The ghost was faster. You: 0:01.80. Ghost: 0:01.50.");
    sender.click("again");
    assert_text(&sender, "Beat the ghost: 0:01.50");
    sender.send_command("new", "");
    assert!(!sender.route.contains("run="));
}

#[test]
fn ghost_waits_for_the_first_move_and_then_moves_by_itself() {
    let mut driver = Driver::open(&create_slide_challenge(1000));
    let mut list_scenes = |keys: &[&str]| {
        keys.iter().for_each(|key| driver.press_key(key));
        [500, 1000].map(|time| {
            driver.advance_time(time);
            driver.scene.clone()
        })
    };
    let [first, second] = list_scenes(&[]);
    assert!(first == second);
    let [first, second] = list_scenes(&["ArrowUp", "ArrowDown"]);
    assert!(first != second);
}

#[test]
fn racing_yourself_keeps_the_fastest_run() {
    let mut driver = Driver::open(SLIDE);
    for (interval, expected) in [(700, "0:02.10"), (400, "0:01.20"), (900, "0:01.20")] {
        solve_slide(&mut driver, interval);
        driver.click("race");
        assert_text(&driver, &format!("Beat the ghost: {expected}"));
    }
}

#[test]
fn best_record_can_be_raced_after_a_restart() {
    let mut driver = Driver::open(SLIDE);
    solve_slide(&mut driver, 700);
    let mut driver = driver.restart("slide?size=4x4&seed=2");
    driver.send_command("records", "");
    let widgets = driver.screen.collect_widgets();
    let id = widgets.iter().find(|widget| widget.id.starts_with("race:")).unwrap().id.clone();
    driver.click(&id);
    assert_text(&driver, "Beat the ghost: 0:02.10");
    solve_slide(&mut driver, 600);
    assert_text(&driver, "You beat the ghost!");
}

#[test]
fn damaged_or_losing_run_is_reported_and_the_game_still_opens() {
    let route = create_slide_challenge(1000);
    let id = route.split("&run=").next().unwrap();
    let unfinished = Challenge::from_recording(&Driver::open(SLIDE).download_replay()).to_route();
    for (route, expected) in
        [(&route[..route.len() - 3], "cut short or damaged"), (&unfinished, "does not win")]
    {
        let driver = Driver::open(route);
        assert_text(&driver, expected);
        assert_eq!(driver.route, id);
    }
}

#[test]
fn racing_an_assisted_run_is_assisted() {
    let mut sender = Driver::open(SLIDE);
    sender.press_key("KeyG");
    sender.advance_time(5000);
    let mut receiver = Driver::open(&share_route(&mut sender));
    assert_text(&receiver, "(with help)");
    assert!(receiver.download_replay().assisted);
}

#[test]
fn game_without_a_race_shares_its_id() {
    let mut driver = Driver::open("blocks?mode=relaxed&goal=1&seed=1");
    driver.press_key("KeyW");
    driver.advance_time(15_000);
    assert!(driver.is_over() && driver.find_widget("race").is_none());
    assert_eq!(share_route(&mut driver), "blocks?mode=relaxed&goal=1&seed=1");
}

#[test]
fn sprint_with_keyboard_timing_fits_a_link_of_2000_characters() {
    let settings = Settings::from_query(&quadrille_blocks::SCHEMA, "mode=sprint&seed=1").unwrap();
    let puzzle = GeneratedPuzzle { settings, puzzle: "1".into() };
    let (mut session, mut random) = (Session::<Round>::new(&puzzle).unwrap(), Random::new(1));
    while let Some(route) = suggest_actions(session.state()) {
        let (mut time, mut actions) = (session.time(), vec![route[0]]);
        if let Action::Step(key) = route[0] {
            actions = vec![Action::Press(key), Action::Release(key)];
        }
        for action in actions {
            // A key is released before it repeats.
            let range = if matches!(action, Action::Release(_)) { 150 } else { 400 };
            time += 5 + u64::from(random.next_below(range));
            _ = session.submit_action(PlayerId::FIRST, time, action);
        }
    }
    let route = Challenge::from_recording(&session.to_recording()).to_route();
    assert!(session.to_recording().actions.len() > 1200 && route.len() < 1800, "{}", route.len());

    let mut driver = Driver::open(&route);
    assert_text(&driver, "Beat the ghost");
    while !driver.is_over() {
        driver.press_key("Space");
        driver.advance_time(100);
    }
    assert_text(&driver, "The ghost wins in");
}
