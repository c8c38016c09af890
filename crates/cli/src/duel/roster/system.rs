//! The files that belong to the system, and so to no bot.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use super::paths::{get_file_name, list_entries};

/// Programs, libraries and the harmless files that runtimes read at start-up.
const COMMON_PATHS: &str = "/bin /sbin /lib /lib32 /lib64 /nix/store /gnu/store /home/linuxbrew/.linuxbrew \
    /usr/bin /usr/sbin /usr/lib /usr/lib32 /usr/lib64 /usr/libexec /usr/share \
    /usr/local/bin /usr/local/lib /usr/local/lib64 /usr/local/libexec /usr/local/share \
    /etc/ssl/openssl.cnf /etc/pki/tls/openssl.cnf /etc/crypto-policies /etc/localtime \
    /dev/zero /dev/random /dev/urandom /proc/cpuinfo /proc/meminfo /proc/stat /sys/devices/system/cpu";
const MACOS_PATHS: &str = "/System/Library /System/Cryptexes /System/Volumes/Preboot/Cryptexes \
    /Library/Frameworks /Library/Java /Library/Developer/CommandLineTools /Applications/Xcode.app \
    /opt/homebrew/Cellar /opt/homebrew/lib /opt/homebrew/etc/openssl@3/openssl.cnf \
    /usr/local/Cellar /usr/local/etc/openssl@3/openssl.cnf /var/db/timezone /var/select";
/// The prefixes of the readable names in `/etc`, which vary with versions.
const CONFIGURATION_PREFIXES: [&str; 4] = ["ld.so.", "ld-musl", "java", "python"];

/// The system paths that exist, with symbolic links resolved.
pub static SYSTEM_PATHS: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    let platform_paths = if cfg!(target_os = "macos") { MACOS_PATHS } else { "" };
    let mut paths = list_entries(Path::new("/etc"));
    paths.retain(|path| {
        CONFIGURATION_PREFIXES.iter().any(|prefix| get_file_name(path).starts_with(prefix))
    });
    paths.extend(
        COMMON_PATHS.split_whitespace().chain(platform_paths.split_whitespace()).map(PathBuf::from),
    );
    paths.iter().filter_map(|path| path.canonicalize().ok()).collect()
});

pub fn is_system_path(path: &Path) -> bool {
    SYSTEM_PATHS.iter().any(|root| path.starts_with(root))
}
