//! Measures the memory and time used by a process and its descendants.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use sysinfo::{Pid, ProcessRefreshKind, ProcessesToUpdate, System};

/// Finding descendants requires listing every process, so it is done rarely.
const FIRST_SCAN_DELAY: Duration = Duration::from_millis(40);
const SCAN_INTERVAL: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, Default)]
pub struct Usage {
    /// Excludes address space that a runtime has only reserved.
    pub resident_bytes: u64,
    pub cpu_time: Duration,
    /// Time spent waiting for a core, which only Linux reports.
    pub run_queue_time: Duration,
    /// Whether a thread has been waiting for a core since the previous reading.
    pub is_queued: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct ThreadTimes {
    running: Duration,
    queued: Duration,
}

pub struct UsageMeter {
    /// The last CPU time of each process, including those that have exited.
    processes: BTreeMap<Pid, Duration>,
    /// The last reading of each thread, by its directory in `/proc`.
    threads: BTreeMap<PathBuf, ThreadTimes>,
    /// The reading at the start of the current move.
    baseline: Usage,
    next_scan_time: Instant,
}

impl UsageMeter {
    pub fn new(process_id: u32) -> Self {
        let processes = [(Pid::from_u32(process_id), Duration::ZERO)].into();
        let next_scan_time = Instant::now() + FIRST_SCAN_DELAY;
        Self { processes, threads: BTreeMap::new(), baseline: Usage::default(), next_scan_time }
    }

    pub fn reset_times(&mut self) {
        self.baseline = Usage::default();
        self.baseline = self.measure_usage();
    }

    /// Returns the current memory, and the times since [`Self::reset_times`].
    pub fn measure_usage(&mut self) -> Usage {
        if Instant::now() >= self.next_scan_time {
            let parent_ids = list_parent_ids();
            while let Some((child, _)) = parent_ids.iter().find(|(child, parent)| {
                self.processes.contains_key(parent) && !self.processes.contains_key(child)
            }) {
                self.processes.insert(*child, Duration::ZERO);
            }
            self.next_scan_time = Instant::now() + SCAN_INTERVAL;
        }
        let ids: Vec<_> = self.processes.keys().copied().collect();
        let fields = ProcessRefreshKind::nothing().with_memory().with_cpu();
        let system = query_processes(ProcessesToUpdate::Some(&ids), fields);

        let mut total = Usage::default();
        for (&id, cpu_time) in &mut self.processes {
            if let Some(process) = system.as_ref().and_then(|system| system.process(id)) {
                total.resident_bytes += process.memory();
                *cpu_time = Duration::from_millis(process.accumulated_cpu_time());
            }
            total.cpu_time += *cpu_time;
            // A runtime such as the JVM does its work outside the main thread.
            for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
                let Some(times) = read_thread_times(&thread.path()) else { continue };
                let has_run = self
                    .threads
                    .insert(thread.path(), times)
                    .is_some_and(|previous| previous != times);
                total.is_queued |= !has_run && is_runnable(&thread.path());
            }
        }
        total.run_queue_time = self.threads.values().map(|times| times.queued).sum();
        total.cpu_time = total.cpu_time.saturating_sub(self.baseline.cpu_time);
        total.run_queue_time = total.run_queue_time.saturating_sub(self.baseline.run_queue_time);
        total
    }
}

/// Returns `(id, parent id)` for every process.
pub fn list_parent_ids() -> Vec<(Pid, Pid)> {
    let system = query_processes(ProcessesToUpdate::All, ProcessRefreshKind::nothing());
    let processes = system.iter().flat_map(System::processes);
    processes.filter_map(|(&id, process)| Some((id, process.parent()?))).collect()
}

fn query_processes(selection: ProcessesToUpdate, fields: ProcessRefreshKind) -> Option<System> {
    let mut system = System::new().ok()?;
    system.refresh_processes_specifics(selection, true, fields.without_tasks());
    Some(system)
}

fn read_thread_times(thread: &Path) -> Option<ThreadTimes> {
    let text = fs::read_to_string(thread.join("schedstat")).ok()?;
    let mut times = text.split(' ').map_while(|field| field.parse().ok()).map(Duration::from_nanos);
    Some(ThreadTimes { running: times.next()?, queued: times.next()? })
}

fn is_runnable(thread: &Path) -> bool {
    // The state follows the thread's name, which is in parentheses and may contain any character.
    let text = fs::read_to_string(thread.join("stat")).unwrap_or_default();
    text.rsplit_once(") ").is_some_and(|(_, fields)| fields.starts_with('R'))
}
