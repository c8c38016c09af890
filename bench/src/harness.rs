//! Result rows and timing functions.

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Instant, SystemTime};

use serde::{Deserialize, Serialize};

/// One measurement. Scripts in `web/` print the same fields as JSON, a row a line.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Row {
    pub work: String,
    /// `Rust`, `command`, `npm`, `page` or `window`.
    pub through: String,
    pub value: f64,
    pub unit: String,
    pub at_most: Option<f64>,
    pub at_least: Option<f64>,
    /// A peer's name and value.
    pub peer: Option<(String, f64)>,
    /// Whether the peer was timed in this run, and not quoted.
    pub peer_timed: bool,
    pub peak_mib: Option<f64>,
}

impl Row {
    pub fn new(work: impl Into<String>, through: &str, value: f64, unit: &str) -> Self {
        Self {
            work: work.into(),
            through: through.into(),
            value,
            unit: unit.into(),
            ..Self::default()
        }
    }

    pub fn at_most(self, target: f64) -> Self {
        Self { at_most: Some(target), ..self }
    }

    pub fn at_least(self, target: f64) -> Self {
        Self { at_least: Some(target), ..self }
    }

    /// Adds a peer that was timed in this run.
    pub fn with_measured_peer(self, peer: &str, value: f64) -> Self {
        Self { peer_timed: true, ..self.with_quoted_peer(peer, value) }
    }

    /// Adds a peer's value from an earlier measurement on similar hardware.
    pub fn with_quoted_peer(self, peer: &str, value: f64) -> Self {
        Self { peer: Some((peer.into(), value)), ..self }
    }

    pub fn with_peak_mib(self, mib: f64) -> Self {
        Self { peak_mib: Some(mib), ..self }
    }

    pub fn is_missed(&self) -> bool {
        self.at_most.is_some_and(|most| self.value > most)
            || self.at_least.is_some_and(|least| self.value < least)
    }
}

#[derive(Default)]
pub struct Bench {
    rows: Vec<Row>,
}

impl Bench {
    pub fn add_row(&mut self, row: Row) {
        let target = row.at_most.or(row.at_least).map(|target| format!(" (target {target})"));
        let marker = if row.is_missed() { " MISSED" } else { "" };
        println!(
            "{:<60} {:<8} {:>12.3} {}{}{marker}",
            row.work,
            row.through,
            row.value,
            row.unit,
            target.unwrap_or_default()
        );
        self.rows.push(row);
    }

    /// Adds the rows that the Node script `web/NAME.js` prints.
    pub fn run_script(&mut self, name: &str) {
        let script = get_root_directory().join(format!("bench/web/{name}.js"));
        let output =
            Command::new("node").arg(script).stderr(Stdio::inherit()).output().expect("node runs");
        assert!(output.status.success(), "{name}.js failed");
        for line in String::from_utf8_lossy(&output.stdout).lines() {
            self.add_row(self.with_native_target(serde_json::from_str(line).expect("a row")));
        }
    }

    /// Sets an npm row's target to twice the native time of the same work.
    fn with_native_target(&self, row: Row) -> Row {
        let is_counterpart = |native: &&Row| (&native.work, &native.unit) == (&row.work, &row.unit);
        match self.rows.iter().find(is_counterpart).filter(|_| row.through == "npm") {
            Some(native) if row.unit.ends_with("/s") => row.at_least(native.value / 2.0),
            Some(native) if row.unit != "moves" => {
                let most = row.at_most.unwrap_or(f64::MAX).min(2.0 * native.value);
                row.at_most(most)
            }
            _ => row,
        }
    }

    pub fn save_rows(&self, group: &str) {
        let rows = serde_json::to_string(&self.rows).expect("rows are JSON");
        std::fs::write(create_output_directory().join(format!("{group}.rows")), rows)
            .expect("the rows are written");
    }
}

/// Returns the minimum duration of `runs` calls of `work`, in seconds.
pub fn measure_best<T>(runs: usize, mut work: impl FnMut() -> T) -> f64 {
    let time = |_| {
        let start_time = Instant::now();
        black_box(work());
        start_time.elapsed().as_secs_f64()
    };
    (0..runs).map(time).fold(f64::INFINITY, f64::min)
}

pub struct CommandMeasurement {
    pub seconds: f64,
    pub peak_mib: f64,
    pub stdout: String,
}

/// Runs `quadrille ARGUMENTS` in the output directory `runs` times. GNU time reports the peak
/// memory.
pub fn measure_command(runs: usize, arguments: &str) -> CommandMeasurement {
    let run = |mut command: Command| {
        let output = command
            .args(arguments.split_whitespace())
            .current_dir(create_output_directory())
            .output()
            .expect("the command starts");
        assert!(
            output.status.success(),
            "{arguments}: {}",
            String::from_utf8_lossy(&output.stderr)
        );
        output
    };
    let mut measured = Command::new("time");
    measured.args(["-f", "%M"]).arg(get_program_path("quadrille"));
    let start_time = Instant::now();
    let output = run(measured);
    let seconds = start_time
        .elapsed()
        .as_secs_f64()
        .min(measure_best(runs - 1, || run(Command::new(get_program_path("quadrille")))));
    let kib = String::from_utf8_lossy(&output.stderr)
        .lines()
        .last()
        .and_then(|line| line.parse::<f64>().ok());
    CommandMeasurement {
        seconds,
        peak_mib: kib.expect("a peak") / 1024.0,
        stdout: String::from_utf8_lossy(&output.stdout).into(),
    }
}

/// Returns a seed from the clock, so that no code is tuned to it.
pub fn create_seed() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.subsec_nanos().into())
}

/// Returns the path of an external fixture, if `QUADRILLE_CASES` names their directory.
pub fn find_fixture(name: &str) -> Option<PathBuf> {
    let directory = std::env::var_os("QUADRILLE_CASES");
    if directory.is_none() {
        eprintln!("skipped {name}: QUADRILLE_CASES is not set");
    }
    std::path::absolute(Path::new(&directory?).join(name)).ok()
}

pub fn get_root_directory() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("bench is in the repository")
}

pub fn get_program_path(name: &str) -> PathBuf {
    get_root_directory().join("target/release").join(name)
}

pub fn create_output_directory() -> PathBuf {
    let directory = get_root_directory().join("target/bench");
    std::fs::create_dir_all(&directory).expect("the directory is created");
    directory
}
