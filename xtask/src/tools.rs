//! Installing what the tests and benchmarks need.

use anyhow::{Context, Result, bail};
use xshell::{Shell, cmd};

/// Debian's packages, each with a shell command that succeeds if it is installed.
const PACKAGES: &[(&str, &str)] = &[
    ("chromium", r#"test -n "$CHROMIUM" || command -v chromium || command -v google-chrome"#),
    ("firefox-esr", r#"test -n "$FIREFOX" || command -v firefox-esr || command -v firefox"#),
    ("pkg-config", "command -v pkg-config"),
    ("libsdl2-dev", "pkg-config --exists sdl2"),
    ("xvfb", "command -v Xvfb"),
    ("dbus-daemon", "command -v dbus-daemon"),
    ("qpdf", "command -v qpdf"),
    ("xdotool", "command -v xdotool"),
    ("poppler-utils", "command -v pdftoppm"),
    ("qpdf", "command -v qpdf"),
    ("zbar-tools", "command -v zbarimg"),
    ("librsvg2-bin", "command -v rsvg-convert"),
    ("fontconfig", "command -v fc-list"),
    ("fonts-noto-cjk", "fc-list :lang=zh | grep ."),
    ("python3", "command -v python3"),
    ("time", "env time true"),
];

/// Installs the missing system packages where that needs no password, and otherwise prints the command.
pub fn install_system_packages(shell: &Shell) -> Result<()> {
    let is_satisfied = |test: &str| {
        cmd!(shell, "sh -c {test}").quiet().ignore_stdout().ignore_stderr().run().is_ok()
    };
    let missing: Vec<_> =
        PACKAGES.iter().filter(|(_, test)| !is_satisfied(test)).map(|(name, _)| *name).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let install = format!(
        "apt-get update && apt-get install -y --no-install-recommends {}",
        missing.join(" ")
    );
    let script = format!("export DEBIAN_FRONTEND=noninteractive; {install}");
    match (is_satisfied("command -v apt-get"), is_satisfied("test $(id -u) = 0")) {
        (true, true) => cmd!(shell, "sh -c {script}").run()?,
        (true, false) if is_satisfied("sudo -n true") => {
            cmd!(shell, "sudo sh -c {script}").run()?
        }
        _ => bail!(
            "some system packages are missing. On Debian or Ubuntu, run:\n\n    sudo sh -c '{install}'"
        ),
    }
    Ok(())
}

/// Installs the dependencies of the `package.json` in the shell's directory, if they are outdated.
pub fn install_npm_packages(shell: &Shell) -> Result<()> {
    let directory = shell.current_dir();
    let get_modified_time =
        |path| directory.join(path).metadata().and_then(|file| file.modified()).ok();
    if get_modified_time("node_modules/.package-lock.json") < get_modified_time("package-lock.json")
    {
        cmd!(shell, "npm ci").run().context("this needs Node.js 26 or newer")?;
    }
    Ok(())
}
