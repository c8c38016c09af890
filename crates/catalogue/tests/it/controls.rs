//! Bindings, pauses, tutorials, assisted games and worker failures.

use quadrille_play::{Event, WorkerKind};

use crate::driver::Driver;

const SLIDE: &str = "slide?size=3x3&seed=42";

fn open_bindings() -> Driver {
    let mut driver = Driver::open("blocks");
    driver.click("settings");
    driver
}

fn bind_key(driver: &mut Driver, control: &str, code: &str) {
    driver.click(&format!("bind:{control}"));
    driver.press_key(code);
}

fn get_keys(driver: &Driver, control: &str) -> String {
    driver.find_widget(&format!("bind:{control}")).unwrap().value.clone()
}

#[test]
fn a_reserved_key_is_rejected_by_name() {
    let mut driver = open_bindings();
    let keys = get_keys(&driver, "hold");
    for (code, name) in [("Tab", "Tab"), ("AltLeft", "Alt"), ("MetaRight", "Meta")] {
        bind_key(&mut driver, "hold", code);
        assert!(driver.screen.notice[0].label.starts_with(&format!("{name} is used by")));
        assert_eq!(get_keys(&driver, "hold"), keys);
    }
}

#[test]
fn binding_a_used_key_is_reported_and_leaves_the_other_control_a_key() {
    let mut driver = open_bindings();
    bind_key(&mut driver, "hold", "KeyP");
    assert_eq!([get_keys(&driver, "hold"), get_keys(&driver, "pause")], ["P", "C"]);
    assert_eq!(driver.screen.notice[0].label, "P was used by “Pause”, which now has: C.");
    bind_key(&mut driver, "hold", "KeyR");
    assert_eq!([get_keys(&driver, "new"), get_keys(&driver, "pause")], ["N", "C"]);
}

#[test]
fn any_other_command_or_a_lost_focus_cancels_a_pending_rebind() {
    let commands =
        ["cancel-rebind", "set:blocks:ghost:off"].map(|id| Event::Command(id.parse().unwrap()));
    for event in commands.into_iter().chain([Event::Focus(false)]) {
        let mut driver = open_bindings();
        let keys = get_keys(&driver, "hold");
        driver.click("bind:hold");
        driver.send_event(event);
        assert!(!driver.screen.captures_input);
        driver.press_key("Digit9");
        assert_eq!(get_keys(&driver, "hold"), keys);
    }
}

#[test]
fn the_board_is_hidden_whenever_the_clock_of_a_game_in_progress_stops() {
    let start_game = || {
        let mut driver = Driver::open(SLIDE);
        driver.press_key("ArrowUp");
        driver.advance_time(1500);
        driver
    };
    let commands = ["pause", "help"].map(|id| Event::Command(id.parse().unwrap()));
    for event in commands.into_iter().chain([Event::Focus(false)]) {
        let mut driver = start_game();
        driver.send_event(event);
        driver.advance_time(2000);
        assert_eq!((driver.get_stat("Time"), driver.scene.layers.len()), ("0:01", 1));
        driver.send_command("continue", "");
        assert!(driver.scene.layers.len() > 8);
    }
    let mut driver = start_game();
    driver.click("settings");
    driver.advance_time(2000);
    assert!(driver.get_stat("Time") == "0:03" && driver.scene.layers.len() > 8);
}

#[test]
fn a_solution_marks_every_later_attempt_at_that_puzzle() {
    for (route, id) in [(SLIDE, "press:solve"), ("maze?size=5x5&seed=1", "press:solution")] {
        let mut driver = Driver::open(route);
        driver.send_command(id, "");
        assert!(driver.restart(route).download_replay().assisted, "{route} after a reload");
        driver.send_command("again", "");
        assert!(driver.download_replay().assisted, "{route} after Same again");
        driver.click("new");
        assert!(!driver.download_replay().assisted, "a new puzzle after {route}");
    }
}

#[test]
fn the_tutorial_teaches_only_the_controls_of_the_mode() {
    let get_card_text = |driver: &Driver| format!("{:?}", driver.screen.card);
    let mut driver = Driver::open("");
    driver.send_event(Event::Navigate("blocks?mode=classic"));
    assert!(!get_card_text(&driver).contains("Hold"));
    driver.click("got-it");
    driver.set_setting("mode", "sprint");
    assert!(get_card_text(&driver).contains("Hold"));
    driver.click("got-it");
    assert_eq!(driver.restart("blocks?mode=ultra").screen.card, []);
}

#[test]
fn a_duel_continues_after_its_worker_fails() {
    let mut driver = Driver::open("duel?walls=0&seed=1");
    // The request for the second turn is lost with the worker.
    for pressed in [true, false] {
        driver.app.handle_event(0, Event::Key { code: "ArrowUp", pressed });
    }
    driver.app.take_effects();
    driver.send_event(Event::WorkerFailed(WorkerKind::Solver));
    driver.press_key("ArrowUp");
    assert!(driver.get_stat("Turn") == "1" && !driver.screen.notice.is_empty());
    driver.advance_time(1500);
    assert!(driver.get_stat("Turn") == "2" && driver.screen.notice.is_empty());
}
