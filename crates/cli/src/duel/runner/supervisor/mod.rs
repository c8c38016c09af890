//! Ensures that no bot process outlives the command.
//!
//! Each bot leads a process group (a job object on Windows), which is killed after its move or on
//! Ctrl-C. If the command itself is killed, Windows terminates the jobs; on Unix a watchdog process
//! sees its pipe close, kills the groups and deletes the bots' temporary files. A sandboxed process
//! cannot leave its group. For `--no-sandbox`, the command is a subreaper on Linux: it adopts the
//! processes that left their group, and kills them before it exits.

#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod platform;

use std::collections::BTreeSet;
use std::io::{self, Write};
use std::process::{Command, ExitStatus};
use std::sync::{Mutex, MutexGuard, PoisonError};

use process_wrap::std::{ChildWrapper, CommandWrap};

pub use platform::*;

/// The ids of the live process groups.
static GROUP_IDS: Mutex<BTreeSet<u32>> = Mutex::new(BTreeSet::new());

pub fn lock_mutex<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A process and its descendants. Dropping it kills them.
pub struct ProcessGroup {
    pub leader: Box<dyn ChildWrapper>,
}

impl ProcessGroup {
    pub fn spawn(command: Command) -> io::Result<Self> {
        let mut group_ids = lock_mutex(&GROUP_IDS);
        let leader = spawn_leader(CommandWrap::from(command))?;
        group_ids.insert(leader.id());
        notify_watchdog(&group_ids);
        Ok(Self { leader })
    }

    /// Suspends or resumes the group. It has no effect on Windows.
    pub fn set_running(&self, is_running: bool) {
        set_group_running(self.leader.id(), is_running);
    }

    /// Returns the leader's exit status, if it has one, and then kills the rest of the group.
    pub fn kill_if_leader_exited(&mut self) -> Option<ExitStatus> {
        // The outer wrapper would wait for the whole group.
        let status = self.leader.inner_mut().try_wait().ok()??;
        _ = self.leader.start_kill();
        Some(status)
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        // Both calls fail only if the group no longer exists.
        _ = self.leader.start_kill();
        _ = self.leader.wait();
        let mut group_ids = lock_mutex(&GROUP_IDS);
        group_ids.remove(&self.leader.id());
        notify_watchdog(&group_ids);
    }
}

/// Makes Ctrl-C and `SIGTERM` kill every bot, print `message` and exit. It must be called before
/// any thread is started.
pub fn install_interrupt_handler(message: String) {
    let handler = move || {
        // The lock is never released, so no game can record its killed bot as a crash.
        let group_ids = lock_mutex(&GROUP_IDS);
        group_ids.iter().copied().for_each(kill_group);
        kill_orphans();
        _ = writeln!(io::stderr(), "\n{message}");
        crate::atomic_file::exit_on_interrupt();
    };
    // This fails if a signal is ignored, as `SIGHUP` is under `nohup`.
    if ctrlc::try_set_handler(handler.clone()).is_err() {
        block_hangup_signal();
        // Without a handler, the watchdog or the job objects still kill the bots.
        _ = ctrlc::set_handler(handler);
    }
}
