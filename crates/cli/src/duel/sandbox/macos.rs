//! Confinement by `sandbox-exec`, the command-line interface of the macOS sandbox.

use std::ffi::OsString;
use std::io;
use std::path::Path;
use std::process::Command;

use super::rules::Rules;
use crate::duel::roster::system::SYSTEM_PATHS;

/// Denies the network, Mach services, other processes and leaving the process group.
const BASE_PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork file-read-metadata sysctl-read)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal process-info* (target same-sandbox))
(allow file-read-data (literal "/"))
(allow file-read-data file-write-data (subpath "/dev/fd"))
(deny syscall-unix (syscall-number SYS_setsid SYS_setpgid))
"#;

pub struct Confinement {
    arguments: Vec<OsString>,
}

impl Confinement {
    #[cfg_attr(not(target_os = "macos"), expect(dead_code))]
    pub fn check_support() -> io::Result<()> {
        let rules = Rules { readable: SYSTEM_PATHS.clone(), ..Rules::default() };
        let output = Self::new(&rules)?.create_command(Path::new("/usr/bin/true"))?.output()?;
        output
            .status
            .success()
            .ok_or(io::Error::other(String::from_utf8_lossy(&output.stderr).trim()))
    }

    pub fn new(rules: &Rules) -> io::Result<Self> {
        let (mut profile, mut arguments) = (String::from(BASE_PROFILE), Vec::new());
        for (paths, operations, filter) in [
            (&rules.readable, "file-read* file-map-executable process-exec", ""),
            (&rules.listable, "file-read-data", " (vnode-type DIRECTORY)"),
            (&rules.writable, "file-read* file-write*", ""),
        ] {
            // Paths are passed as parameters, so that no file name is parsed as part of the profile.
            for path in paths {
                let name = format!("PATH_{}", arguments.len() / 2);
                profile += &format!(
                    "(allow {operations} (require-all (subpath (param \"{name}\")){filter}))\n"
                );
                arguments.extend([
                    "-D".into(),
                    OsString::from_iter([name.as_ref(), "=".as_ref(), path.as_os_str()]),
                ]);
            }
        }
        arguments.extend(["-p".into(), profile.into()]);
        Ok(Self { arguments })
    }

    pub fn create_command(&self, executable: &Path) -> io::Result<Command> {
        let mut command = Command::new("/usr/bin/sandbox-exec");
        command.args(&self.arguments).arg(executable);
        Ok(command)
    }
}

#[test]
fn paths_are_parameters_of_the_profile() {
    let path = r#"/bots/a")) (allow default) ;"#;
    let rules = Rules { readable: vec![path.into()], ..Rules::default() };
    let command = Confinement::new(&rules).unwrap().create_command(Path::new("/bot")).unwrap();
    let arguments: Vec<_> = command.get_args().map(|argument| argument.to_str().unwrap()).collect();
    assert_eq!([arguments[1], arguments[4]], [&format!("PATH_0={path}"), "/bot"]);
    assert!(
        arguments[3].contains(r#"(subpath (param "PATH_0"))"#) && !arguments[3].contains("/bots")
    );
}
