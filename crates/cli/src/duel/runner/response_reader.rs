//! Reads one response from a bot process, and enforces the limits meanwhile.

use std::borrow::Cow;
use std::process::ExitStatus;
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use quadrille_duel::botzone::{KEEP_RUNNING, Response};
use serde::de::IgnoredAny;

use super::bot_error::BotError;
use super::process::{BotProcess, EXIT_GRACE_PERIOD, PIPE_DRAIN_TIMEOUT};

/// Enough for three fields of 100 KB with any escaping.
const MAX_OUTPUT_MEBIBYTES: usize = 2;
const MAX_DISPLAYED_OUTPUT_LENGTH: usize = 4096;
const POLL_INTERVAL: Duration = Duration::from_millis(10);
/// Even on an overloaded machine, a move ends after a multiple of its time limit plus a margin.
const MAX_WALL_TIME_FACTOR: u32 = 10;
const MAX_WALL_TIME_MARGIN: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub memory_mebibytes: u32,
}

pub struct ResponseReader<'a> {
    process: &'a mut BotProcess,
    limits: Limits,
    output: Vec<u8>,
    start_time: Instant,
    last_check_time: Instant,
}

impl<'a> ResponseReader<'a> {
    pub fn new(process: &'a mut BotProcess, limits: Limits) -> Self {
        let now = Instant::now();
        Self { process, limits, output: Vec::new(), start_time: now, last_check_time: now }
    }

    /// Waits for one complete JSON value. A bot may omit the newline, and its children may keep
    /// the pipe open, so neither can delimit the response.
    pub fn read_response(&mut self) -> Result<Response, BotError> {
        loop {
            let exit_status = self.wait_for_output()?;
            let text = self.decode_output();
            let mut values = serde_json::Deserializer::from_str(&text).into_iter::<IgnoredAny>();
            let json = match (values.next(), exit_status) {
                (Some(Ok(_)), _) => &text[..values.byte_offset()],
                (Some(Err(error)), _) if !error.is_eof() || exit_status.is_some() => &text,
                (_, Some(status)) => return Err(BotError::Crash { status: status.to_string() }),
                _ => {
                    self.check_limits()?;
                    continue;
                }
            };
            return Response::parse(json).map_err(|error| BotError::InvalidResponse {
                cause: error.into(),
                output: json.trim().lines().next().unwrap_or_default().chars().take(80).collect(),
            });
        }
    }

    /// Waits up to `timeout` for [`KEEP_RUNNING`], unless the bot exits or exceeds a limit first.
    pub fn wait_for_marker(&mut self, timeout: Duration) {
        self.limits.time = self.limits.time.min(self.start_time.elapsed() + timeout);
        while !self.has_marker()
            && self.check_limits().is_ok()
            && self.wait_for_output() == Ok(None)
        {}
    }

    pub fn has_marker(&self) -> bool {
        self.decode_output().contains(KEEP_RUNNING)
    }

    /// Reads the output that follows `response`, which may turn an error into the output limit.
    pub fn finish_reading(
        &mut self,
        response: Result<Response, BotError>,
    ) -> Result<Response, BotError> {
        if matches!(response, Ok(_) | Err(BotError::InvalidResponse { .. })) {
            self.drain_output(EXIT_GRACE_PERIOD);
        }
        response.or_else(|error| self.check_output_size().and(Err(error)))
    }

    pub fn format_output(&self) -> String {
        self.decode_output().chars().take(MAX_DISPLAYED_OUTPUT_LENGTH).collect()
    }

    fn drain_output(&mut self, timeout: Duration) {
        let deadline = Instant::now() + timeout;
        while self.check_output_size().is_ok()
            && !self.has_marker()
            && let Some(remaining) = deadline.checked_duration_since(Instant::now())
            && let Ok(bytes) = self.process.stdout.recv_timeout(remaining)
        {
            self.output.extend(bytes);
        }
    }

    /// Waits until the bot prints, exits (`Some`) or exceeds a limit.
    fn wait_for_output(&mut self) -> Result<Option<ExitStatus>, BotError> {
        loop {
            self.check_output_size()?;
            let remaining = self.limits.time.saturating_sub(self.start_time.elapsed());
            match self
                .process
                .stdout
                .recv_timeout(remaining.clamp(POLL_INTERVAL / 10, POLL_INTERVAL))
            {
                Ok(bytes) => {
                    self.output.extend(bytes);
                    return Ok(None);
                }
                // A bot that has closed its output either exits soon or times out.
                Err(RecvTimeoutError::Disconnected) => std::thread::sleep(POLL_INTERVAL / 10),
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Some(status) = self.process.group.kill_if_leader_exited() {
                // The response may still be in the pipe, which closes now that the group is dead.
                self.drain_output(PIPE_DRAIN_TIMEOUT);
                return Ok(Some(status));
            }
            self.check_limits()?;
        }
    }

    fn check_output_size(&self) -> Result<(), BotError> {
        let mebibytes = MAX_OUTPUT_MEBIBYTES;
        (self.output.len() <= mebibytes << 20).ok_or(BotError::OutputLimit { mebibytes })
    }

    fn check_limits(&mut self) -> Result<(), BotError> {
        let Limits { time, memory_mebibytes: mebibytes } = self.limits;
        let elapsed = self.start_time.elapsed();
        if self.last_check_time.elapsed() < POLL_INTERVAL && elapsed < time {
            return Ok(());
        }
        let usage = self.process.meter.measure_usage();
        self.last_check_time = Instant::now();
        (usage.resident_bytes <= u64::from(mebibytes) << 20)
            .ok_or(BotError::MemoryLimit { mebibytes })?;
        // Time spent waiting for a core is not charged, so the number of parallel games does not
        // decide a timeout. The kernel reports a wait only when it ends.
        let running_time = if usage.is_queued {
            Duration::ZERO
        } else {
            elapsed.saturating_sub(usage.run_queue_time)
        };
        let charged = running_time.max(usage.cpu_time.min(elapsed));
        let is_in_time =
            charged <= time && elapsed <= time * MAX_WALL_TIME_FACTOR + MAX_WALL_TIME_MARGIN;
        is_in_time.ok_or(BotError::Timeout { milliseconds: time.as_millis() as u64 })
    }

    fn decode_output(&self) -> Cow<'_, str> {
        encoding_rs::UTF_8.decode(&self.output).0
    }
}
