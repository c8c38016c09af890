//! Confinement by Landlock, for files and signals, and by seccomp, for everything else.

use std::error::Error;
use std::io;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, PathBeneath, PathFd, PathFdError, Ruleset,
    RulesetAttr, RulesetCreated, RulesetCreatedAttr, Scope,
};
use nix::libc;
use rustix::process::{Resource, Rlimit, Signal, set_parent_process_death_signal, setrlimit};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities};
use seccompiler::BpfProgram;

use super::rules::Rules;
use super::seccomp::compile_filter;

/// The newest rights that are requested. The filter covers those that an older kernel lacks.
const NEWEST_ABI: ABI = ABI::V9;

pub struct Confinement {
    ruleset: RulesetCreated,
    filter: BpfProgram,
}

impl Confinement {
    pub fn check_support() -> io::Result<()> {
        Self::new(&Rules::default()).map(drop)
    }

    pub fn new(rules: &Rules) -> io::Result<Self> {
        let strict_ruleset = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
        let has_signal_scope = strict_ruleset.scope(Scope::Signal).is_ok();
        Self::with_abi(rules, if has_signal_scope { NEWEST_ABI } else { ABI::V5 })
    }

    fn with_abi(rules: &Rules, abi: ABI) -> io::Result<Self> {
        let ruleset = create_ruleset(rules, abi)
            .map_err(|error| io::Error::other(format!("Landlock: {error}")))?;
        let filter = compile_filter(Scope::from_all(abi).is_empty()).map_err(io::Error::other)?;
        Ok(Self { ruleset, filter })
    }

    #[expect(unsafe_code)]
    pub fn create_command(&self, executable: &Path) -> io::Result<Command> {
        let (mut ruleset, filter) = (Some(self.ruleset.try_clone()?), self.filter.clone());
        let confine = move || {
            let result = ruleset.take().and_then(|ruleset| confine_process(ruleset, &filter));
            // A failure must not have an error code that could be blamed on the bot's file.
            result.ok_or(io::Error::from_raw_os_error(libc::ENOTSUP))
        };
        let mut command = Command::new(executable);
        // SAFETY: between `fork` and `exec`, `confine` only makes system calls on data that was
        // prepared here. It takes no lock, and neither allocates nor frees memory.
        unsafe { command.pre_exec(confine) };
        Ok(command)
    }
}

fn create_ruleset(rules: &Rules, abi: ABI) -> Result<RulesetCreated, Box<dyn Error>> {
    let mut ruleset = Ruleset::default()
        .set_compatibility(CompatLevel::HardRequirement)
        .handle_access(AccessFs::from_all(ABI::V1))?
        .set_compatibility(CompatLevel::BestEffort)
        .handle_access(AccessFs::from_all(abi))?;
    if !Scope::from_all(abi).is_empty() {
        ruleset = ruleset.scope(Scope::from_all(abi))?;
    }
    let mut ruleset = ruleset.create()?;
    for (paths, access) in [
        (&rules.readable, AccessFs::from_read(abi)),
        (&rules.listable, AccessFs::ReadDir.into()),
        (&rules.writable, AccessFs::from_all(abi)),
    ] {
        for path in paths {
            match PathFd::new(path) {
                Err(PathFdError::OpenCall { source, .. })
                    if source.kind() == io::ErrorKind::NotFound => {}
                // Any other missing rule would make the bot forfeit for the runner's failure.
                file => ruleset = ruleset.add_rule(PathBeneath::new(file?, access))?,
            }
        }
    }
    Ok(ruleset)
}

/// Confines the calling process, and returns `None` if any step fails.
#[expect(unsafe_code)]
fn confine_process(ruleset: RulesetCreated, filter: &BpfProgram) -> Option<()> {
    // This covers the moment before the watchdog learns of the process.
    set_parent_process_death_signal(Some(Signal::KILL)).ok()?;
    setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) }).ok()?;
    // Root keeps only the capability to open files of other owners, which Landlock overrides.
    let permitted = capabilities(None).ok()?.permitted & CapabilitySet::DAC_OVERRIDE;
    let sets =
        CapabilitySets { effective: permitted, permitted, inheritable: CapabilitySet::empty() };
    set_capabilities(None, sets).ok()?;
    // SAFETY: the call takes no pointer. It marks the descriptors that the command inherited from
    // its own parent, and closes none before `exec`.
    let status =
        unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
    (status == 0).then_some(())?;
    ruleset.restrict_self().ok()?;
    seccompiler::apply_filter(filter).ok()
}

#[test]
fn filter_covers_what_the_first_landlock_abi_lacks() {
    let directory = tempfile::tempdir().unwrap();
    let file = directory.path().join("module");
    std::fs::write(&file, "code").unwrap();
    let mut victim = Command::new("sleep").arg("60").spawn().unwrap();
    let readable = [crate::duel::roster::system::SYSTEM_PATHS.clone(), vec![file.clone()]].concat();
    let rules = Rules { readable, writable: vec!["/dev/null".into()], ..Rules::default() };
    let confinement = Confinement::with_abi(&rules, ABI::V1).unwrap();
    let script = "use Fcntl; ($file, $id) = @ARGV; print 0 + !!$_ for open(F, $file), kill(9, $id), \
        truncate($file, 0), sysopen(F, $file, O_RDONLY | O_TRUNC), sysopen(F, $file, 3 | O_TRUNC)";
    let mut perl = confinement.create_command(Path::new("/usr/bin/perl")).unwrap();
    let output =
        perl.args(["-e", script]).arg(&file).arg(victim.id().to_string()).output().unwrap();
    victim.kill().and_then(|()| victim.wait()).unwrap();
    assert_eq!(String::from_utf8_lossy(&output.stdout), "10000", "{output:?}");
    assert_eq!(std::fs::read(file).unwrap(), b"code");
}
