//! One bot in one game.

use std::io::{self, ErrorKind};
use std::process::Command;
use std::time::{Duration, Instant};

use quadrille_core::Direction;
use quadrille_duel::botzone::{self, BotEndpoint, BotMemory, Response};
use quadrille_duel::{Duel, Side};

use super::bot_error::BotError;
use super::participant::Participant;
use super::process::BotProcess;
use super::response_reader::{Limits, ResponseReader};
use crate::duel::bot::search_move;
use crate::duel::error::Error;
use crate::duel::roster::{BotCommand, Program};
use crate::duel::sandbox::{Policy, SandboxInstance};

const BUILTIN_TIME_LIMIT: Duration = Duration::from_millis(25);
/// How long after its first response a bot may print the keep-running marker.
const MARKER_TIMEOUT: Duration = Duration::from_millis(250);

/// The input and output of one move.
#[derive(Default)]
pub struct Exchange {
    pub input: String,
    /// The start of standard output.
    pub output: String,
    /// The end of standard error.
    pub stderr: String,
    pub elapsed: Duration,
}

/// Whether a bot's standard input stays open. Most bots read to the end of input, so it is closed
/// until the bot prints the keep-running marker, and that move is then repeated with it open.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    /// Closed, while watching for the marker.
    Undetected,
    /// Open, but the bot has not yet answered an incremental request. It may still be one that
    /// reads to the end of input, or exits, in spite of its marker.
    Trial,
    Open,
    Closed,
}

/// The outcome of sending one request.
struct Attempt {
    response: Result<Response, BotError>,
    has_marker: bool,
    exchange: Exchange,
}

pub struct Player<'a> {
    participant: &'a Participant,
    side: Side,
    memory_mebibytes: u32,
    seed: u64,
    memory: BotMemory,
    mode: Mode,
    /// The suspended process of a bot that keeps running. It is dropped before `sandbox`.
    process: Option<BotProcess>,
    sandbox: Option<SandboxInstance<'a>>,
}

impl<'a> Player<'a> {
    pub fn new(
        participant: &'a Participant,
        side: Side,
        memory_mebibytes: u32,
        seed: u64,
    ) -> Result<Self, Error> {
        let sandbox = participant.policy.as_ref().map(Policy::create_instance).transpose();
        let sandbox = sandbox.map_err(|error| create_runner_error(participant, &error))?;
        let mode = match participant.bot.command().and_then(|command| command.keep_running) {
            None => Mode::Undetected,
            Some(true) => Mode::Open,
            Some(false) => Mode::Closed,
        };
        let memory = BotMemory::default();
        Ok(Self { participant, side, memory_mebibytes, seed, memory, mode, process: None, sandbox })
    }

    /// Returns the bot's move or its error. The outer error is the runner's, and is no forfeit.
    pub fn request_move(
        &mut self,
        duel: &Duel,
    ) -> Result<(Result<Direction, BotError>, Exchange), Error> {
        let time_limit = self.participant.bot.get_time_limit();
        let command = match &self.participant.bot.program {
            Program::External(command) => command,
            Program::Builtin(level) => {
                let (start_time, budget) = (Instant::now(), time_limit.min(BUILTIN_TIME_LIMIT));
                let direction = search_move(*level, duel, self.side, budget, self.seed);
                let output = BotEndpoint::new(duel.growth()).format_response(direction);
                let (input, elapsed) = (self.format_request(duel), start_time.elapsed());
                return Ok((
                    Ok(direction),
                    Exchange { input, output, stderr: String::new(), elapsed },
                ));
            }
        };
        let time_limit = time_limit * if duel.turns() == 0 { 2 } else { 1 };
        let is_incremental = self.process.is_some();
        let mut attempt = self.send_request(command, duel, time_limit)?;
        if self.mode == Mode::Undetected && attempt.has_marker {
            self.mode = Mode::Trial;
            // A bot that waits for the end of input must not cost every game its whole limit.
            let trial_limit = time_limit.min(Duration::from_secs(1) + 4 * attempt.exchange.elapsed);
            let trial = self.send_request(command, duel, trial_limit)?;
            match trial.response {
                Ok(_) => attempt = trial,
                Err(_) => self.mode = Mode::Closed,
            }
        } else if self.mode == Mode::Trial && attempt.response.is_err() {
            self.mode = Mode::Closed;
            attempt = self.send_request(command, duel, time_limit)?;
        } else if is_incremental {
            self.mode = Mode::Open;
        }
        let result = attempt.response.map(|response| {
            let direction = response.direction;
            self.memory.update(response);
            direction
        });
        Ok((result, attempt.exchange))
    }

    fn format_request(&self, duel: &Duel) -> String {
        match self.process {
            Some(_) => botzone::format_incremental_request(duel, self.side),
            None => botzone::format_full_request(duel, self.side, &self.memory),
        }
    }

    fn send_request(
        &mut self,
        command: &BotCommand,
        duel: &Duel,
        time: Duration,
    ) -> Result<Attempt, Error> {
        let (input, start_time) = (self.format_request(duel), Instant::now());
        let is_open = matches!(self.mode, Mode::Trial | Mode::Open);
        let process = match self.process.take() {
            Some(process) => Ok(process.resume(&input)),
            None => self
                .create_command(command)
                .and_then(|command| BotProcess::spawn(command, &input, !is_open)),
        };
        let mut process = match process {
            Ok(process) => process,
            Err(error) if is_invalid_program(&error) && command.executable.exists() => {
                let response = Err(BotError::Spawn { cause: error.to_string() });
                return Ok(Attempt {
                    response,
                    has_marker: false,
                    exchange: Exchange { input, ..Exchange::default() },
                });
            }
            Err(error) => return Err(create_runner_error(self.participant, &error)),
        };
        let mut reader = ResponseReader::new(
            &mut process,
            Limits { time, memory_mebibytes: self.memory_mebibytes },
        );
        let response = reader.read_response();
        let is_detecting = self.mode == Mode::Undetected && duel.turns() == 0;
        if response.is_ok() && (is_open || is_detecting) {
            reader.wait_for_marker(if is_open { time } else { MARKER_TIMEOUT });
        }
        let response = reader.finish_reading(response);
        let (has_marker, output) =
            (response.is_ok() && reader.has_marker(), reader.format_output());
        let stderr = match is_open && has_marker {
            true => self.process.insert(process).suspend(),
            false => process.terminate(response.is_err()),
        };
        Ok(Attempt {
            response,
            has_marker,
            exchange: Exchange { input, output, stderr, elapsed: start_time.elapsed() },
        })
    }

    fn create_command(&self, bot_command: &BotCommand) -> io::Result<Command> {
        let mut command = match &self.sandbox {
            Some(sandbox) => sandbox.create_command()?,
            None => Command::new(&bot_command.executable),
        };
        command.args(&bot_command.words[1..]).current_dir(&bot_command.working_directory);
        Ok(command)
    }
}

/// Whether `error` is caused by the bot's file, such as a missing `#!` interpreter or a program
/// for another system, rather than by a lack of processes, memory or descriptors.
fn is_invalid_program(error: &io::Error) -> bool {
    // `ENOEXEC` and `ERROR_BAD_EXE_FORMAT` have no `ErrorKind`.
    let invalid_format_code = if cfg!(windows) { 193 } else { 8 };
    matches!(
        error.kind(),
        ErrorKind::NotFound | ErrorKind::PermissionDenied | ErrorKind::NotADirectory
    ) || error.raw_os_error() == Some(invalid_format_code)
}

fn create_runner_error(participant: &Participant, error: &io::Error) -> Error {
    match error.kind() {
        ErrorKind::Unsupported => Error::NoSandbox { cause: error.to_string() },
        _ => Error::CannotStart { name: participant.bot.name.clone(), cause: error.to_string() },
    }
}
