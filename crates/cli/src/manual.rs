//! The manual pages and shell completions that `cargo xtask dist` packages.

use std::fs;
use std::io;
use std::path::Path;

use clap::CommandFactory;
use clap_complete::Shell;

/// Writes them under `share`, a directory such as `/usr/local/share`.
pub fn write_manual(share: &Path) -> io::Result<()> {
    for (shell, directory, name) in [
        (Shell::Bash, "bash-completion/completions", "quadrille"),
        (Shell::Zsh, "zsh/site-functions", "_quadrille"),
        (Shell::Fish, "fish/vendor_completions.d", "quadrille.fish"),
        (Shell::PowerShell, "powershell", "quadrille.ps1"),
    ] {
        let mut script = Vec::new();
        clap_complete::generate(shell, &mut crate::Arguments::command(), "quadrille", &mut script);
        fs::create_dir_all(share.join(directory))?;
        fs::write(share.join(directory).join(name), script)?;
    }
    fs::create_dir_all(share.join("man/man1"))?;
    clap_mangen::generate_to(crate::Arguments::command(), share.join("man/man1"))
}
