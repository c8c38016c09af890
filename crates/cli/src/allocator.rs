//! Keeps the command's threads within a limit on address space.

use nix::libc;
use nix::sys::resource::{RLIM_INFINITY, Resource, getrlimit};

/// Under `ulimit -v`, makes all threads share one `malloc` arena. Otherwise glibc reserves 64 MiB
/// for each, until no thread or process can be started.
#[expect(unsafe_code)]
pub fn limit_arena_count() {
    if getrlimit(Resource::RLIMIT_AS).is_ok_and(|(limit, _)| limit != RLIM_INFINITY) {
        // SAFETY: `mallopt` takes no pointer, and is thread-safe.
        unsafe { libc::mallopt(libc::M_ARENA_MAX, 1) };
    }
}
