//! The seccomp filter, which denies what Landlock does not restrict.

use std::collections::BTreeMap;

use nix::libc::*;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition,
    SeccompFilter, SeccompRule, sock_filter,
};

/// The number of `fchmodat2`, from Linux 6.6. Calls from here on fail as they do on older kernels,
/// so that neither a new call nor the x32 numbering can bypass the filter.
const FIRST_UNKNOWN_CALL: c_long = 452;
/// `fcntl` and `ioctl` requests that make a file send signals.
const F_SETOWN_EX: u64 = 15;
const FIOSETOWN: u64 = 0x8901;
const SIOCSPGRP: u64 = 0x8902;

#[rustfmt::skip]
const DENIED_CALLS: &[c_long] = &[
    // The network, and a way to make system calls that the filter does not see.
    SYS_socket, SYS_connect, SYS_bind, SYS_io_uring_setup,
    // Changes to files that need no Landlock right, and notifications of file names.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_truncate, SYS_openat2,
    SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    SYS_getxattr, SYS_lgetxattr, SYS_inotify_add_watch, SYS_fanotify_init,
    // Other processes, and state that is shared with them.
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_setpriority, SYS_ioprio_set,
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl,
    SYS_semget, SYS_semop, SYS_semtimedop, SYS_semctl, SYS_mq_open, SYS_mq_unlink,
    // The user's keys, and kernel interfaces that no bot needs.
    SYS_keyctl, SYS_add_key, SYS_request_key, SYS_bpf, SYS_perf_event_open, SYS_userfaultfd,
    SYS_syslog, SYS_unshare, SYS_setns,
];
#[cfg(target_arch = "x86_64")]
const DENIED_LEGACY_CALLS: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const DENIED_LEGACY_CALLS: &[c_long] = &[];
/// Calls whose first argument is a process id, with 0 for the caller.
const SELF_ONLY_CALLS: [c_long; 5] = [
    SYS_prlimit64,
    SYS_sched_setaffinity,
    SYS_sched_setscheduler,
    SYS_sched_setparam,
    SYS_sched_setattr,
];
const SIGNAL_CALLS: [c_long; 6] = [
    SYS_kill,
    SYS_tkill,
    SYS_tgkill,
    SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo,
    SYS_pidfd_send_signal,
];

/// Compiles the filter. `denies_signals` is for a kernel whose Landlock cannot scope them.
pub fn compile_filter(denies_signals: bool) -> Result<BpfProgram, BackendError> {
    // Each `(call, argument index, operator, value)` is denied if the comparison holds.
    let mut conditions: Vec<(c_long, u8, SeccompCmpOp, u64)> = vec![
        // A datagram socket could send to any named socket.
        (SYS_socketpair, 0, Ne, AF_UNIX as u64),
        (SYS_socketpair, 1, MaskedEq(SOCK_DGRAM as u64), SOCK_DGRAM as u64),
        (SYS_utimensat, 1, Ne, 0),
    ];
    conditions.extend(SELF_ONLY_CALLS.map(|call| (call, 0, Ne, 0)));
    // Before ABI 3, Landlock allows `O_TRUNC` without the right to write.
    for flags in [O_RDONLY | O_TRUNC, O_ACCMODE | O_TRUNC] {
        let operator = MaskedEq((O_ACCMODE | O_TRUNC) as u64);
        #[cfg(target_arch = "x86_64")]
        conditions.push((SYS_open, 1, operator.clone(), flags as u64));
        conditions.push((SYS_openat, 2, operator, flags as u64));
    }
    let mut denied_calls = [DENIED_CALLS, DENIED_LEGACY_CALLS].concat();
    if denies_signals {
        denied_calls.extend(SIGNAL_CALLS);
        conditions
            .extend([F_SETOWN as u64, F_SETOWN_EX].map(|request| (SYS_fcntl, 1, Eq, request)));
        conditions.extend([FIOSETOWN, SIOCSPGRP].map(|request| (SYS_ioctl, 1, Eq, request)));
    }

    let mut rules = BTreeMap::<_, Vec<_>>::new();
    for (call, index, operator, value) in conditions {
        // The kernel ignores the upper half of an `int` argument, but not of a pointer.
        let width =
            if call == SYS_utimensat { SeccompCmpArgLen::Qword } else { SeccompCmpArgLen::Dword };
        let rule = SeccompRule::new(vec![SeccompCondition::new(index, width, operator, value)?])?;
        rules.entry(call).or_default().push(rule);
    }
    let (denial, architecture) =
        (SeccompAction::Errno(EPERM as u32), std::env::consts::ARCH.try_into()?);
    let filter = SeccompFilter::new(rules, SeccompAction::Allow, denial, architecture)?;
    Ok([create_prologue(&denied_calls), filter.try_into()?].concat())
}

/// Returns the tests that need only the call number. `seccompiler` can express neither a range nor
/// a second action, and its five instructions per call would be compiled again for every move.
fn create_prologue(denied_calls: &[c_long]) -> BpfProgram {
    let instruction =
        |code: u32, k: u32, jt: usize| sock_filter { code: code as u16, jt: jt as u8, jf: 0, k };
    // The call number is at offset 0.
    let mut program = vec![instruction(BPF_LD | BPF_W | BPF_ABS, 0, 0)];
    for (comparison, calls, errno) in [
        (BPF_JGE, &[FIRST_UNKNOWN_CALL][..], ENOSYS),
        // These succeed without effect: every descendant stays in the bot's process group and dies
        // with it, and a library that detaches its children still works.
        (BPF_JEQ, &[SYS_setsid, SYS_setpgid], 0),
        (BPF_JEQ, denied_calls, EPERM),
    ] {
        // A match jumps to the return; the instruction before it skips the return.
        for (index, &call) in calls.iter().enumerate() {
            program.push(instruction(
                BPF_JMP | comparison | BPF_K,
                call as u32,
                calls.len() - index,
            ));
        }
        program.push(instruction(BPF_JMP | BPF_JA, 1, 0));
        program.push(instruction(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | errno as u32, 0));
    }
    program
}
