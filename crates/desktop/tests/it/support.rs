//! A virtual display with a temporary home directory, and the windows that run on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use quadrille_core::{Point, Settings};
use quadrille_maze::{Maze, Plan};
use serde_json::Value;
use tempfile::{NamedTempFile, TempDir};

/// Long enough for a heavily loaded machine.
const WAIT_TIMEOUT: Duration = Duration::from_secs(60);

pub fn create_command() -> Command {
    // A shell starts background jobs with SIGINT ignored, which the window would inherit.
    let mut command = Command::new("/usr/bin/env");
    command.args(["--default-signal=INT", env!("CARGO_BIN_EXE_quadrille-desktop")]);
    command.env_clear().env("LC_ALL", "en_GB.UTF-8");
    // Keeps the window away from the desktop session of whoever runs the tests.
    command.envs(["SESSION", "SYSTEM"].map(|bus| (format!("DBUS_{bus}_BUS_ADDRESS"), "disabled:")));
    command
}

#[track_caller]
pub fn wait_for<T>(description: &str, mut poll: impl FnMut() -> Option<T>) -> T {
    let start_time = Instant::now();
    loop {
        if let Some(result) = poll() {
            return result;
        }
        assert!(start_time.elapsed() < WAIT_TIMEOUT, "timed out waiting for {description}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// Returns the cells of the solution of `maze?QUERY`.
pub fn solve_maze(query: &str) -> Vec<Point> {
    let mut settings = Settings::from_query(&quadrille_maze::SCHEMA, query).unwrap();
    Maze::new(&Plan::resolve(&mut settings, None).unwrap()).unwrap().solution()
}

/// Returns the arrow keys that solve `maze?QUERY`.
pub fn get_solution_keys(query: &str) -> Vec<&'static str> {
    let get_key = |&[from, to]: &[Point; 2]| match () {
        () if to.y < from.y => "Up",
        () if to.y > from.y => "Down",
        () if to.x < from.x => "Left",
        () => "Right",
    };
    solve_maze(query).array_windows().map(get_key).collect()
}

pub struct VirtualDisplay {
    _server: ChildGuard,
    name: String,
    pub home: TempDir,
    /// Tests run one at a time, because a game's clock keeps running while its test is starved.
    _lock: MutexGuard<'static, ()>,
}

impl VirtualDisplay {
    pub fn new() -> Self {
        static LOCK: Mutex<()> = Mutex::new(());
        let _lock = LOCK.lock().unwrap_or_else(PoisonError::into_inner);
        let mut server = Command::new("Xvfb")
            .args("-displayfd 1 -screen 0 1280x900x24 -nolisten tcp -noreset".split(' '))
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .expect("Xvfb must be installed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self {
            _server: ChildGuard(server),
            name: format!(":{number}"),
            home: tempfile::tempdir().unwrap(),
            _lock,
        }
    }

    pub fn run_xdotool(&self, arguments: &str) -> String {
        let mut command = Command::new("xdotool");
        let output = command.args(arguments.split(' ')).env("DISPLAY", &self.name).output();
        String::from_utf8(output.expect("xdotool must be installed").stdout).unwrap().trim().into()
    }

    pub fn set_keyboard_layout(&self, layout: &str) {
        // xdotool's first key press resets the layout.
        self.run_xdotool("key Shift_L");
        let status = Command::new("setxkbmap").args(["-display", &self.name, layout]).status();
        assert!(status.expect("setxkbmap must be installed").success());
    }

    /// Opens and focuses a window that has no audio device and no system file dialog.
    pub fn open_window(&self, argument: &str) -> Window<'_> {
        self.open_window_with_env(argument, &[])
    }

    pub fn open_window_with_env(&self, argument: &str, variables: &[(&str, &str)]) -> Window<'_> {
        let trace = NamedTempFile::new().unwrap();
        let child = create_command()
            .args(argument.split_whitespace())
            .envs([("DISPLAY", &*self.name), ("SDL_AUDIODRIVER", "none"), ("PATH", "")])
            .envs([("HOME", self.home.path()), ("QUADRILLE_TRACE", trace.path())])
            .envs(variables.iter().copied())
            .current_dir("/")
            .spawn()
            .unwrap();
        let mut window = Window { display: self, child, id: String::new(), trace };
        window.wait_until("a frame", |frame| !frame.is_null());
        let search = format!("search --onlyvisible --pid {}", window.child.id());
        window.id =
            wait_for("a window", || Some(self.run_xdotool(&search)).filter(|id| !id.is_empty()));
        window.focus();
        window
    }

    pub fn data_directory(&self) -> PathBuf {
        self.home.path().join(".local/share/quadrille")
    }

    /// Returns the stored values whose keys start with `prefix`.
    pub fn read_stored(&self, prefix: &str) -> Vec<Value> {
        let files = fs::read_dir(self.data_directory()).into_iter().flatten().flatten();
        let files = files.filter(|file| file.file_name().to_string_lossy().starts_with(prefix));
        let parse = |text: String| serde_json::from_str::<Value>(&text).unwrap()["data"].take();
        files.filter_map(|file| fs::read_to_string(file.path()).ok()).map(parse).collect()
    }
}

/// Terminates the process when dropped.
pub struct ChildGuard(pub Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        send_signal(&self.0, "TERM");
        _ = self.0.wait();
    }
}

fn send_signal(child: &Child, signal: &str) {
    _ = Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]).status();
}

pub struct Window<'a> {
    display: &'a VirtualDisplay,
    child: Child,
    id: String,
    trace: NamedTempFile,
}

impl Window<'_> {
    pub fn focus(&self) {
        self.display.run_xdotool(&format!("windowraise {0} windowfocus --sync {0}", self.id));
    }

    /// Returns the last complete line of the trace.
    pub fn read_frame(&self) -> Value {
        let trace = fs::read_to_string(&self.trace).unwrap_or_default();
        trace.lines().rev().find_map(|line| serde_json::from_str(line).ok()).unwrap_or_default()
    }

    #[track_caller]
    pub fn wait_until(&self, description: &str, predicate: impl Fn(&Value) -> bool) -> Value {
        wait_for(description, || Some(self.read_frame()).filter(&predicate))
    }

    /// Waits for `text`, which may be a label followed by a space and its value.
    #[track_caller]
    pub fn wait_for_text(&self, text: &str) {
        self.wait_until(text, |frame| frame["words"].to_string().contains(text));
    }

    #[track_caller]
    pub fn wait_for_focus(&self, id: &str) {
        self.wait_until(id, |frame| frame["focus"] == id);
    }

    /// Waits for the control `id`, and returns its centre.
    #[track_caller]
    pub fn wait_for_control(&self, id: &str) -> [f64; 2] {
        let frame = self.wait_until(id, |frame| frame["controls"][id].is_array());
        serde_json::from_value(frame["controls"][id].clone()).unwrap()
    }

    /// Presses `keys`, which are X key names or codes separated by spaces.
    pub fn press_keys(&self, keys: &str) {
        self.display.run_xdotool(&format!("key {keys}"));
    }

    pub fn replace_text(&self, text: &str) {
        self.display.run_xdotool(&format!("key ctrl+a type {text}"));
    }

    /// Moves the mouse to `[x, y]`, and then runs the xdotool `commands`.
    pub fn move_mouse(&self, [x, y]: [f64; 2], commands: &str) {
        let (id, x, y) = (&self.id, x.round(), y.round());
        self.display.run_xdotool(format!("mousemove --window {id} {x} {y} {commands}").trim());
    }

    /// Scrolls the control `id` towards the middle of the window, and waits until it stops moving.
    #[track_caller]
    pub fn scroll_to(&self, id: &str) {
        let [x, y] = self.wait_for_control(id);
        let (notch_count, button) =
            (((y - 400.0) / 40.0).abs().ceil(), if y > 400.0 { 5 } else { 4 });
        self.move_mouse([x, 400.0], &format!("click --delay 1 --repeat {notch_count} {button}"));
        wait_for("scrolling to end", || {
            let position = self.wait_for_control(id);
            std::thread::sleep(Duration::from_millis(300));
            (position == self.wait_for_control(id) && (100.0..760.0).contains(&position[1]))
                .then_some(())
        });
    }

    #[track_caller]
    pub fn click(&self, id: &str) {
        if self.wait_for_control(id)[1] > 760.0 {
            self.scroll_to(id);
        }
        self.move_mouse(self.wait_for_control(id), "click 1");
    }

    pub fn dismiss_tutorial(&self) {
        self.click("got-it");
        self.wait_until("the tutorial to close", |frame| frame["controls"]["got-it"].is_null());
    }

    /// Returns the centre of cell `[x, y]` on a square board of `side` cells.
    pub fn locate_cell(&self, side: u32, [x, y]: [u32; 2]) -> [f64; 2] {
        let bounds = serde_json::from_value(self.read_frame()["board"].take());
        let [left, top, width, height]: [f64; 4] = bounds.unwrap();
        let board_size = 0.96 * width.min(height);
        let get_offset = |index| ((f64::from(index) + 0.5) / f64::from(side) - 0.5) * board_size;
        [left + width / 2.0 + get_offset(x), top + height / 2.0 + get_offset(y)]
    }

    /// Sends `signal`, and asserts that the window exits with 0.
    #[track_caller]
    pub fn terminate(self, signal: &str) {
        send_signal(&self.child, signal);
        assert!(self.wait_for_exit().success(), "exit status after SIG{signal}");
    }

    pub fn wait_for_exit(mut self) -> ExitStatus {
        wait_for("the process to exit", || self.child.try_wait().unwrap())
    }
}

/// Sends SIGKILL, so the window cannot save.
impl Drop for Window<'_> {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
        if std::thread::panicking() {
            eprintln!("last frame: {}", self.read_frame());
        }
    }
}
