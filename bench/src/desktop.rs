//! The window's start-up and frames, on a virtual display of 1920x1080. Needs `Xvfb` and `xdotool`.
//!
//! A frame's own work runs from the app's update to the last draw call. Presenting it is a row of
//! its own, since with no graphics card that is where the pixels are filled in.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use serde::Deserialize;

use crate::harness::{Bench, Row, create_output_directory, create_seed, get_program_path};

/// Each game, with keys that keep it moving.
const GAMES: [(&str, &str); 6] = [
    ("maze?size=20x20", "Right Down Left Up"),
    ("maze?size=1000x1000", "equal Right Down minus"),
    ("maze?size=200x200&shape=hex", "equal Right Down minus"),
    ("slide?size=4x4", "Right Down Left Up"),
    ("blocks?mode=marathon", "Left Up Right Down"),
    ("duel?blue=easy&red=easy", "w"),
];

/// In microseconds.
#[derive(Deserialize)]
struct Frame {
    work: f64,
    present: f64,
}

pub fn run(bench: &mut Bench) {
    let server = Command::new("Xvfb")
        .args("-displayfd 1 -screen 0 1920x1080x24 -nolisten tcp -noreset".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .expect("Xvfb starts");
    let mut server = ChildGuard(server);
    let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let display = format!(":{number}");
    for (name, route) in [("the home screen", ""), ("a maze", "maze")] {
        let best =
            (0..5).map(|_| Window::open(&display, route).startup_time).min().unwrap_or_default();
        bench.add_row(
            Row::new(format!("window up, on {name}"), "window", best.as_secs_f64() * 1e3, "ms")
                .at_most(300.0),
        );
    }
    for (game, keys) in GAMES {
        let window = Window::open(&display, &format!("{game}&seed={}", create_seed()));
        let position_window =
            "search --sync --name Quadrille windowmove 0 0 windowsize --sync 1920 1080";
        run_xdotool(
            &display,
            &format!("{position_window} windowfocus --sync sleep 1 key Return sleep 1"),
        );
        let before = read_frames().len();
        let presses: Vec<&str> = keys.split(' ').cycle().take(40).collect();
        run_xdotool(&display, &format!("key --delay 120 {}", presses.join(" ")));
        let played = read_frames().split_off(before);
        let time = |part: fn(&Frame) -> f64, percentile: usize| {
            let mut times: Vec<f64> = played.iter().map(part).collect();
            times.sort_by(f64::total_cmp);
            times[(times.len() - 1) * percentile / 100] / 1e3
        };
        let work = time(|frame| frame.work, 99);
        bench.add_row(
            Row::new(format!("a frame's own work, 99th percentile, {game}"), "window", work, "ms")
                .at_most(4.0),
        );
        let present = time(|frame| frame.present, 50);
        bench.add_row(Row::new(
            format!("presenting it with no graphics card, median, {game}"),
            "window",
            present,
            "ms",
        ));
        drop(window);
    }
    bench.add_row(measure_memory_growth(&display));
    let _window = Window::open(&display, "maze");
    sleep(Duration::from_secs(1));
    let before = read_frames().len();
    sleep(Duration::from_secs(2));
    bench.add_row(
        Row::new("a board at rest", "window", (read_frames().len() - before) as f64, "frames")
            .at_most(0.0),
    );
}

/// Sends as many keys and new games as an hour of play, with no delay.
fn measure_memory_growth(display: &str) -> Row {
    let window = Window::open(display, "blocks");
    let memory_after = |games| {
        let game = format!("key --delay 1 r {}", "Left Up Right Right Up space ".repeat(50));
        run_xdotool(display, "search --sync --name Quadrille windowfocus --sync");
        (0..games).for_each(|_| run_xdotool(display, game.trim_end()));
        sleep(Duration::from_secs(1));
        let pages = fs::read_to_string(format!("/proc/{}/statm", window.program.0.id())).unwrap();
        pages.split(' ').nth(1).unwrap().parse::<f64>().unwrap() / 256.0
    };
    let (baseline, later) = (memory_after(20), memory_after(60));
    let work = "growth of memory over 18,000 more keys and 60 games of falling blocks";
    Row::new(work, "window", later - baseline, "MiB").with_peak_mib(later)
}

struct Window {
    program: ChildGuard,
    /// From starting the program to its first frame being shown.
    startup_time: Duration,
}

impl Window {
    fn open(display: &str, route: &str) -> Self {
        let data = create_output_directory().join("window");
        _ = fs::remove_dir_all(&data);
        _ = fs::remove_file(create_output_directory().join("trace"));
        let start_time = Instant::now();
        let mut child = Command::new(get_program_path("quadrille-desktop"))
            .args(route.split_whitespace())
            .envs([("DISPLAY", display), ("SDL_AUDIODRIVER", "dummy")])
            .envs([
                ("XDG_DATA_HOME", data),
                ("QUADRILLE_TRACE", create_output_directory().join("trace")),
            ])
            .spawn()
            .expect("the window starts");
        while read_frames().is_empty() {
            assert!(child.try_wait().unwrap().is_none(), "the window closed");
            sleep(Duration::from_millis(2));
        }
        Self { program: ChildGuard(child), startup_time: start_time.elapsed() }
    }
}

/// A child process that is killed on drop.
struct ChildGuard(Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

fn read_frames() -> Vec<Frame> {
    let trace = fs::read_to_string(create_output_directory().join("trace")).unwrap_or_default();
    trace.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

fn run_xdotool(display: &str, arguments: &str) {
    let status =
        Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", display).status();
    assert!(status.expect("xdotool runs").success(), "xdotool {arguments}");
}
