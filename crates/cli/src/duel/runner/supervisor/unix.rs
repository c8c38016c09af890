//! Process groups, the watchdog and the subreaper.

use std::collections::BTreeSet;
use std::io::{self, PipeWriter, Write};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::OnceLock;
use std::time::Duration;

use nix::sys::signal::{SigSet, Signal, kill, killpg};
use nix::sys::wait::waitpid;
use nix::unistd::Pid;
use process_wrap::std::{ChildWrapper, CommandWrap, ProcessGroup};

use crate::duel::roster::paths::get_file_name;
use crate::duel::runner::usage::list_parent_ids;
use crate::duel::sandbox::TEMP_ROOT_PREFIX;

struct Supervisor {
    watchdog_pipe: PipeWriter,
    /// The children that predate the first bot: the watchdog, and any inherited from a shell.
    unrelated_children: Vec<Pid>,
}

static SUPERVISOR: OnceLock<Supervisor> = OnceLock::new();

/// Starts the watchdog, which deletes `temp_root` when this process has ended.
pub fn start_supervisor(temp_root: Option<&Path>) -> io::Result<()> {
    #[cfg(target_os = "linux")]
    nix::sys::prctl::set_child_subreaper(true)?;
    let (reader, watchdog_pipe) = io::pipe()?;
    let mut command = Command::new(std::env::current_exe()?);
    command.args(["duel", "watchdog"]).args(temp_root).process_group(0);
    command.stdin(reader).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
    SUPERVISOR.get_or_init(|| Supervisor { watchdog_pipe, unrelated_children: list_children() });
    Ok(())
}

pub fn spawn_leader(mut command: CommandWrap) -> io::Result<Box<dyn ChildWrapper>> {
    command.wrap(ProcessGroup::leader()).spawn()
}

pub fn notify_watchdog(group_ids: &BTreeSet<u32>) {
    if let Some(Supervisor { watchdog_pipe: pipe, .. }) = SUPERVISOR.get() {
        let line: String = group_ids.iter().map(|id| format!("{id} ")).collect();
        _ = (&*pipe).write_all((line + "\n").as_bytes());
    }
}

/// Waits for standard input to close, and then kills the groups that its last line lists.
pub fn run_watchdog(temp_root: Option<PathBuf>) {
    let line = io::stdin().lines().map_while(Result::ok).last().unwrap_or_default();
    line.split_whitespace().filter_map(|id| id.parse().ok()).for_each(kill_group);
    let Some(temp_root) =
        temp_root.filter(|path| get_file_name(path).starts_with(TEMP_ROOT_PREFIX))
    else {
        return;
    };
    // A killed bot may still complete a write, which makes the deletion fail.
    for _ in 0..10 {
        if std::fs::remove_dir_all(&temp_root).is_ok() || !temp_root.exists() {
            return;
        }
        std::thread::sleep(Duration::from_millis(100));
    }
}

pub fn block_hangup_signal() {
    _ = SigSet::from(Signal::SIGHUP).thread_block();
}

pub fn kill_group(group_id: u32) {
    signal_group(group_id, Signal::SIGKILL);
}

pub fn set_group_running(group_id: u32, is_running: bool) {
    signal_group(group_id, if is_running { Signal::SIGCONT } else { Signal::SIGSTOP });
}

fn signal_group(group_id: u32, signal: Signal) {
    // 0 would signal this process's group, and 1 every process.
    if let Ok(group_id @ 2..) = i32::try_from(group_id) {
        _ = killpg(Pid::from_raw(group_id), signal);
    }
}

/// Kills the adopted descendants of bots, repeating until none is left.
pub fn kill_orphans() {
    let Some(Supervisor { unrelated_children, .. }) = SUPERVISOR.get() else { return };
    loop {
        let mut orphans = list_children();
        orphans.retain(|id| !unrelated_children.contains(id) && kill(*id, Signal::SIGKILL).is_ok());
        if orphans.is_empty() {
            return;
        }
        orphans.into_iter().for_each(|id| _ = waitpid(id, None));
    }
}

fn list_children() -> Vec<Pid> {
    let children =
        list_parent_ids().into_iter().filter(|(_, parent)| parent.as_u32() == std::process::id());
    children.map(|(child, _)| Pid::from_raw(child.as_u32() as i32)).collect()
}
