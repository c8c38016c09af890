//! Builds the WebAssembly modules and their JavaScript bindings.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use wasm_bindgen_cli_support::Bindgen;
use xshell::{Shell, cmd};

use crate::paths::{get_build_directory, get_output_path};

const TARGET: &str = "wasm32-unknown-unknown";

/// One build of `quadrille-wasm`.
#[derive(Clone, Copy, PartialEq)]
pub enum Module {
    /// The page's first load, optimised for size.
    Page,
    /// The worker for solvers, bots and slow generation.
    Solvers,
    /// The worker for exports and booklets.
    Exporters,
    /// The npm package.
    Library,
}

impl Module {
    /// The modules that the site holds.
    pub const SITE: [Self; 3] = [Self::Page, Self::Solvers, Self::Exporters];

    fn feature(self) -> &'static str {
        match self {
            Self::Page => "page",
            Self::Solvers => "solvers",
            Self::Exporters => "exporters",
            Self::Library => "library",
        }
    }

    /// The stem of its file names.
    pub fn name(self) -> &'static str {
        if self == Self::Library { "quadrille" } else { self.feature() }
    }

    /// Returns the path of the generated file whose name ends in `suffix`.
    pub fn get_output_path(self, suffix: &str) -> PathBuf {
        get_bindings_directory().join(format!("{}{suffix}", self.name()))
    }

    pub fn build(self, shell: &Shell) -> Result<()> {
        install_target(shell)?;
        let feature = self.feature();
        let (profile, rustflags) = match self {
            Self::Page => ("page", ""),
            _ => ("release", "-Ctarget-feature=+simd128"),
        };
        cmd!(shell, "cargo build -p quadrille-wasm --target {TARGET} --profile {profile} --no-default-features --features {feature}")
            .env("CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS", rustflags)
            .run()?;
        Bindgen::new()
            .input_path(
                get_build_directory().join(TARGET).join(profile).join("quadrille_wasm.wasm"),
            )
            .out_name(self.name())
            .web(true)?
            .typescript(true)
            .omit_default_module_path(false)
            .remove_name_section(true)
            .remove_producers_section(true)
            .generate(get_bindings_directory())
    }
}

/// `web/tsconfig.json` also refers to this directory.
fn get_bindings_directory() -> PathBuf {
    get_output_path("bindings/wasm")
}

fn install_target(shell: &Shell) -> Result<()> {
    let directory = cmd!(shell, "rustc --print target-libdir --target {TARGET}").quiet().read()?;
    if !Path::new(&directory).exists() {
        cmd!(shell, "rustup target add {TARGET}")
            .run()
            .with_context(|| format!("cannot install the Rust target {TARGET}"))?;
    }
    Ok(())
}
