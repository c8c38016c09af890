//! Confines bot processes to their own code, the system's libraries and a temporary directory.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", test))]
mod macos;
mod policy;
mod rules;
#[cfg(target_os = "linux")]
mod seccomp;
mod toolchain;
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod unsupported;

pub use policy::{Policy, Sandbox, SandboxInstance, TEMP_ROOT_PREFIX};
