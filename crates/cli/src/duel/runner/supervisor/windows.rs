//! Job objects. A process cannot leave its job, which terminates when its last handle closes.

use process_wrap::std::{ChildWrapper, CommandWrap, JobObject, KillOnDrop};

pub fn spawn_leader(mut command: CommandWrap) -> std::io::Result<Box<dyn ChildWrapper>> {
    command.wrap(JobObject).wrap(KillOnDrop).spawn()
}

pub fn start_supervisor(_temp_root: Option<&std::path::Path>) -> std::io::Result<()> {
    Ok(())
}

pub fn notify_watchdog(_group_ids: &std::collections::BTreeSet<u32>) {}
pub fn block_hangup_signal() {}
pub fn kill_group(_group_id: u32) {}
pub fn set_group_running(_group_id: u32, _is_running: bool) {}
pub fn kill_orphans() {}
