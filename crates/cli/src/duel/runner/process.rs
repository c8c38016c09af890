//! A bot's process, with one thread per pipe so that no pipe can block the game.

use std::collections::VecDeque;
use std::io::{self, Read, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

use super::supervisor::{ProcessGroup, lock_mutex};
use super::usage::UsageMeter;

/// How long a bot may keep writing after its response.
pub const EXIT_GRACE_PERIOD: Duration = Duration::from_millis(30);
/// How long to wait for the pipes of a killed process group to close. Only a process that has left
/// the group can keep them open that long.
pub const PIPE_DRAIN_TIMEOUT: Duration = Duration::from_secs(2);
/// The number of trailing bytes of standard error that are kept per move.
const MAX_STDERR_BYTES: usize = 16 << 10;
const MIN_PIPE_CAPACITY: usize = 4096;
const PIPE_THREAD_STACK_SIZE: usize = 128 << 10;

/// Dropping it kills the process and its descendants.
pub struct BotProcess {
    pub group: ProcessGroup,
    pub meter: UsageMeter,
    pub stdout: Receiver<Vec<u8>>,
    stdin: Option<Sender<String>>,
    stderr: Arc<Mutex<VecDeque<u8>>>,
    /// Carries no value: it disconnects when standard error closes.
    stderr_closed: Receiver<()>,
}

impl BotProcess {
    /// Starts `command` and sends it `line`. A write error surfaces as a missing response.
    pub fn spawn(mut command: Command, line: &str, close_stdin: bool) -> io::Result<Self> {
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = ProcessGroup::spawn(command)?;
        let leader = &mut group.leader;
        let (Some(mut stdin_pipe), Some(stdout_pipe), Some(stderr_pipe)) =
            (leader.stdin().take(), leader.stdout().take(), leader.stderr().take())
        else {
            return Err(io::ErrorKind::BrokenPipe.into());
        };

        let (stdin, lines) = mpsc::channel();
        if close_stdin && line.len() < MIN_PIPE_CAPACITY {
            // This write cannot block, so most moves need no thread for it.
            _ = stdin_pipe.write_all(format!("{line}\n").as_bytes());
            drop(stdin_pipe);
        } else {
            _ = stdin.send(format!("{line}\n"));
            thread::Builder::new().stack_size(PIPE_THREAD_STACK_SIZE).spawn(move || {
                lines.iter().try_for_each(|line: String| stdin_pipe.write_all(line.as_bytes()))
            })?;
        }
        // The bound applies backpressure to a bot that writes without end.
        let (chunks, stdout) = mpsc::sync_channel(4);
        spawn_reader(stdout_pipe, move |bytes| chunks.send(bytes.to_vec()).is_ok())?;
        let (close_guard, stderr_closed) = mpsc::channel();
        let stderr = Arc::<Mutex<VecDeque<u8>>>::default();
        let weak_stderr = Arc::downgrade(&stderr);
        spawn_reader(stderr_pipe, move |bytes| {
            let (_guard, Some(buffer)) = (&close_guard, weak_stderr.upgrade()) else {
                return false;
            };
            let mut buffer = lock_mutex(&buffer);
            buffer.extend(bytes);
            let excess = buffer.len().saturating_sub(MAX_STDERR_BYTES);
            buffer.drain(..excess);
            true
        })?;
        let (meter, stdin) = (UsageMeter::new(leader.id()), (!close_stdin).then_some(stdin));
        Ok(Self { group, meter, stdout, stdin, stderr, stderr_closed })
    }

    /// Resumes the suspended process and sends it `line`.
    pub fn resume(mut self, line: &str) -> Self {
        self.meter.reset_times();
        self.group.set_running(true);
        self.stdin.iter().for_each(|stdin| _ = stdin.send(format!("{line}\n")));
        self
    }

    /// Stops the process until [`Self::resume`], and returns its standard error so far.
    pub fn suspend(&mut self) -> String {
        self.group.set_running(false);
        take_text(&self.stderr)
    }

    /// Kills the process and returns its standard error, waiting longer for it if `has_failed`.
    pub fn terminate(self, has_failed: bool) -> String {
        drop(self.group);
        let timeout = if has_failed { PIPE_DRAIN_TIMEOUT } else { EXIT_GRACE_PERIOD };
        _ = self.stderr_closed.recv_timeout(timeout);
        take_text(&self.stderr)
    }
}

/// Starts a thread that passes the chunks of `pipe` to `consume` until that returns `false`.
fn spawn_reader(
    mut pipe: impl Read + Send + 'static,
    mut consume: impl FnMut(&[u8]) -> bool + Send + 'static,
) -> io::Result<()> {
    let read_chunks = move || {
        let mut buffer = vec![0; 1 << 16];
        while pipe.read(&mut buffer).is_ok_and(|count| count > 0 && consume(&buffer[..count])) {}
    };
    thread::Builder::new().stack_size(PIPE_THREAD_STACK_SIZE).spawn(read_chunks).map(drop)
}

fn take_text(buffer: &Mutex<VecDeque<u8>>) -> String {
    String::from_utf8_lossy_owned(std::mem::take(&mut *lock_mutex(buffer)).into())
}
