//! `cargo xtask dist`: the site, the npm tarball, and an archive of both programs.

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::path::Path;

use anyhow::Result;
use xshell::{Shell, cmd};

use crate::paths::{get_build_directory, get_output_path};
use crate::site;

pub fn run(shell: &Shell) -> Result<()> {
    site::build_site(shell)?;
    package_distribution(shell, "release", &get_build_directory().join("release"))
}

/// Packs the built site, and the programs that `profile` puts into `build_directory`.
pub fn package_distribution(shell: &Shell, profile: &str, build_directory: &Path) -> Result<()> {
    let (dist, version) = (get_output_path("dist"), env!("CARGO_PKG_VERSION"));
    shell.remove_path(&dist)?;
    for (path, contents) in site::read_files(&get_output_path("site"))? {
        shell.write_file(dist.join("site").join(path), contents)?;
    }
    let npm = get_output_path("npm");
    let program = if cfg!(windows) { "npm.cmd" } else { "npm" };
    cmd!(shell, "{program} pack --silent {npm} --pack-destination {dist}").run()?;

    cmd!(shell, "cargo build --profile {profile} -p quadrille -p quadrille-desktop --features quadrille/dist")
        .env("QUADRILLE_SITE", get_output_path("site"))
        .run()?;

    let name = format!("quadrille-{version}-{OS}-{ARCH}");
    let archive_directory = dist.join(&name);
    for program in ["quadrille", "quadrille-desktop"] {
        let source = build_directory.join(format!("{program}{EXE_SUFFIX}"));
        shell.copy_file(source, shell.create_dir(archive_directory.join("bin"))?)?;
    }
    let (command, share) =
        (archive_directory.join("bin/quadrille"), archive_directory.join("share"));
    cmd!(shell, "{command} manual {share}").run()?;
    for (from, to) in [
        ("packaging/quadrille.desktop", "applications/quadrille.desktop"),
        ("web/root/icon.svg", "icons/hicolor/scalable/apps/quadrille.svg"),
        ("README.md", "doc/quadrille/README.md"),
        ("LICENSE-MIT", "doc/quadrille/LICENSE-MIT"),
        ("LICENSE-APACHE", "doc/quadrille/LICENSE-APACHE"),
    ] {
        shell.write_file(share.join(to), shell.read_binary_file(from)?)?;
    }
    let _directory = shell.push_dir(&dist);
    cmd!(shell, "tar -czf {name}.tar.gz {name}").run()?;
    Ok(shell.remove_path(archive_directory)?)
}
