//! The repository's directories.

use std::path::{Path, PathBuf};

pub fn get_root_directory() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is in the repository")
}

/// Returns `path` under `target`, where the tasks write their output.
pub fn get_output_path(path: &str) -> PathBuf {
    get_root_directory().join("target").join(path)
}

/// Returns cargo's build directory, which `CARGO_TARGET_DIR` may override.
pub fn get_build_directory() -> PathBuf {
    get_root_directory().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}
