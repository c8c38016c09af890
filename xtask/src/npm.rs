//! Builds the npm package from the library module and the files in `npm/`.

use anyhow::Result;
use xshell::Shell;

use crate::paths::get_output_path;
use crate::wasm::Module;

pub fn build_package(shell: &Shell) -> Result<()> {
    Module::Library.build(shell)?;
    let output_directory = get_output_path("npm");
    shell.remove_path(&output_directory)?;
    shell.create_dir(&output_directory)?;
    let bindings =
        [".js", ".d.ts", "_bg.wasm"].map(|suffix| Module::Library.get_output_path(suffix));
    let licences = ["LICENSE-MIT", "LICENSE-APACHE"].map(Into::into);
    for file in shell.read_dir("npm")?.into_iter().chain(bindings).chain(licences) {
        shell.copy_file(file, &output_directory)?;
    }
    let manifest = shell.read_file("npm/package.json")?.replace("0.0.0", env!("CARGO_PKG_VERSION"));
    Ok(shell.write_file(output_directory.join("package.json"), manifest)?)
}
