//! Replaces a file only when its new content is complete.
//!
//! The content is written to a file with no name, which vanishes if the process is killed. Linux
//! then links it directly to a new target. Only to replace a file does it get a temporary name,
//! between two consecutive system calls.

use std::fs::{self, File, Permissions};
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::sync::RwLock;

/// A smaller file is not synced to disk, which would take longer than most commands run.
const MIN_SYNCED_LENGTH: u64 = 4 << 20;

/// Read-locked while a file has a temporary name.
static COMMIT_LOCK: RwLock<()> = RwLock::new(());

/// Exits with the code of Ctrl-C, after waiting until no file has a temporary name.
pub fn exit_on_interrupt() {
    let _guard = COMMIT_LOCK.write();
    std::process::exit(130);
}

/// Creates or replaces `target` with the output of `write`. `permissions` are the old file's.
pub fn write_atomically(
    target: &Path,
    permissions: Option<Permissions>,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let directory = target.parent().filter(|parent| !parent.is_empty()).unwrap_or(Path::new("."));
    directory.metadata()?;
    let mut out = BufWriter::with_capacity(1 << 16, tempfile::tempfile_in(directory)?);
    write(&mut out)?;
    let mut file = out.into_inner()?;
    if permissions.is_none() && link_file(&file, target).is_ok() {
        return Ok(());
    }
    prepare_replacement(&file, permissions.clone())?;

    // This fails if the signal is already handled or ignored.
    _ = ctrlc::try_set_handler(exit_on_interrupt);
    let _guard = COMMIT_LOCK.read();
    // The name depends only on `target`, so the next write removes one that SIGKILL left.
    let checksum = crc32fast::hash(target.file_name().unwrap_or_default().as_encoded_bytes());
    let temp_path = directory.join(format!(".quadrille-{checksum:08x}.tmp"));
    _ = fs::remove_file(&temp_path);
    let result = link_file(&file, &temp_path).or_else(|_| {
        let mut copy = File::create_new(&temp_path)?;
        file.rewind()?;
        io::copy(&mut file, &mut copy)?;
        prepare_replacement(&copy, permissions)
    });
    result
        .and_then(|()| fs::rename(&temp_path, target))
        .inspect_err(|_| _ = fs::remove_file(&temp_path))
}

fn prepare_replacement(file: &File, permissions: Option<Permissions>) -> io::Result<()> {
    permissions.map_or(Ok(()), |permissions| file.set_permissions(permissions))?;
    if file.metadata()?.len() < MIN_SYNCED_LENGTH { Ok(()) } else { file.sync_data() }
}

/// Gives the unnamed `file` the name `path`, which must not exist. It needs `O_TMPFILE`.
#[cfg(target_os = "linux")]
fn link_file(file: &File, path: &Path) -> io::Result<()> {
    use nix::fcntl::{AT_FDCWD, AtFlags};
    use std::os::fd::AsRawFd;

    let source = format!("/proc/self/fd/{}", file.as_raw_fd());
    Ok(nix::unistd::linkat(AT_FDCWD, &*source, AT_FDCWD, path, AtFlags::AT_SYMLINK_FOLLOW)?)
}

#[cfg(not(target_os = "linux"))]
fn link_file(_: &File, _: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
