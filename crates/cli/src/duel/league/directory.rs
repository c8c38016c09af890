//! The output directory of a league: its manifest and its result log.

use std::fs::{self, File, TryLockError};
use std::io::{self, BufReader, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use quadrille_duel::botzone::Record;
use quadrille_duel::{Duel, Growth};
use quadrille_league::{GameResult, League, read_result_log};
use serde_json::Value;

use super::manifest::StoredManifest;
use crate::duel::error::Error;
use crate::error::Result;
use crate::files::{self, FileError};

const MANIFEST_NAME: &str = "league.json";
const LOG_NAME: &str = "games.jsonl";
pub const OUTPUT_NAMES: [&str; 6] =
    [MANIFEST_NAME, LOG_NAME, "replays", "standings.csv", "standings.json", "report.html"];

pub struct LeagueDirectory {
    log_path: PathBuf,
    /// Holds a file lock that excludes a second run of the same league.
    log: Mutex<File>,
}

impl LeagueDirectory {
    /// Starts a league in `directory`, or loads the results of the same league into `league`.
    pub fn open(directory: &Path, manifest: &Value, league: &mut League<Duel>) -> Result<Self> {
        claim_directory(directory, manifest)?;
        let log_path = directory.join(LOG_NAME);
        let to_error = |error| FileError::write(&log_path, &error);
        let log =
            File::options().read(true).write(true).create(true).truncate(false).open(&log_path);
        let mut log = log.map_err(to_error)?;
        if let Err(TryLockError::WouldBlock) = log.try_lock() {
            return Err(Error::DirectoryLocked { path: directory.display().to_string() }.into());
        }
        let length = read_result_log(BufReader::new(&log), |result: GameResult<Record>| {
            // Each record stores its own opening.
            let duel = result.record.judge(Growth::USUAL).ok()?;
            league.add_result(GameResult { score: duel.score()?, ..result.with_record(duel) }).ok()
        });
        let path = log_path.display().to_string();
        let length = length.map_err(|error| Error::InvalidLog { path, cause: error.into() })?;
        truncate_file(&mut log, length).map_err(to_error)?;
        Ok(Self { log_path, log: Mutex::new(log) })
    }

    /// Appends `result` in a format that `duel judge` also reads.
    pub fn append_result(&self, result: &GameResult<Duel>) -> Result {
        let append_line = || {
            let record = Record::from_duel(&result.record);
            let line = serde_json::to_string(&result.clone().with_record(record))? + "\n";
            let mut log = self.log.lock().unwrap_or_else(PoisonError::into_inner);
            let length = log.stream_position()?;
            // On a full disk, a partial line must not be joined to the next one.
            log.write_all(line.as_bytes()).inspect_err(|_| _ = truncate_file(&mut log, length))
        };
        Ok(append_line().map_err(|error| FileError::write(&self.log_path, &error))?)
    }
}

pub fn read_manifest(directory: &Path) -> Option<StoredManifest> {
    let path = directory.join(MANIFEST_NAME);
    let value = serde_json::from_str(&files::read_text(Some(&path), 16).ok()?).ok()?;
    Some(StoredManifest { value, modified: path.metadata().ok()?.modified().ok()? })
}

pub fn format_replay_path(game_number: usize) -> String {
    format!("replays/{game_number:05}.json")
}

/// Checks the stored manifest against `manifest`, or stores it if no file would be overwritten.
fn claim_directory(directory: &Path, manifest: &Value) -> Result {
    let path = directory.display().to_string();
    if let Some(stored) = read_manifest(directory) {
        let keys = manifest.as_object().into_iter().flat_map(|object| object.keys());
        let keys: Vec<_> = keys.filter(|key| stored.value[key] != manifest[key]).cloned().collect();
        return Ok(keys
            .is_empty()
            .ok_or(Error::DifferentLeague { path, keys: keys.join(", ") })?);
    }
    if let Some(name) =
        OUTPUT_NAMES.iter().find(|name| directory.join(name).symlink_metadata().is_ok())
    {
        return Err(Error::NotALeague { path, name }.into());
    }
    fs::create_dir_all(directory).map_err(|error| FileError::write(directory, &error))?;
    files::write_file(&directory.join(MANIFEST_NAME), |output| writeln!(output, "{manifest:#}"))
}

fn truncate_file(file: &mut File, length: u64) -> io::Result<()> {
    file.set_len(length)?;
    file.seek(SeekFrom::End(0)).map(drop)
}
