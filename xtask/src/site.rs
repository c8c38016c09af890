//! Builds the static site: `web/root` at the top level, and every other file in a directory named
//! after their hash.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;

use anyhow::Result;
use quadrille_serve::Site;
use walkdir::WalkDir;
use xshell::Shell;

use crate::npm;
use crate::paths::{get_output_path, get_root_directory};
use crate::wasm::Module;

/// The scripts that only workers load.
const WORKER_SCRIPTS: [&str; 3] = ["worker.js", "wasm/solvers.js", "wasm/exporters.js"];

/// The crates whose messages the page never shows.
const NATIVE_CRATES: [&str; 3] = ["cli", "desktop", "league"];

/// In a Fluent file, the messages after this heading are only for commands and libraries.
const NATIVE_MESSAGES_HEADING: &str = "## Not in the page";

/// Builds the site and the npm package.
pub fn build_site(shell: &Shell) -> Result<()> {
    Module::SITE.iter().try_for_each(|module| module.build(shell))?;
    npm::build_package(shell)?;
    assemble_site(shell)
}

/// Writes `target/site` from `web/`, the messages and the modules that were last built.
pub fn assemble_site(shell: &Shell) -> Result<()> {
    let files = collect_files(shell)?;
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&files);
    let app_directory = format!("app-{:08x}", hash as u32);
    let get_url = |path: &str| {
        path.strip_prefix("root/").map_or(format!("{app_directory}/{path}"), String::from)
    };
    // Preloading fetches the modules in parallel instead of one level of imports at a time.
    let preloads: Vec<_> = files
        .keys()
        .filter(|path| path.ends_with(".js") && !path.starts_with("root/"))
        .filter(|path| !WORKER_SCRIPTS.contains(&path.as_str()))
        .map(|path| format!(r#"<link rel="modulepreload" href="{}" />"#, get_url(path)))
        .collect();
    let urls = files.keys().map(|path| get_url(path)).filter(|url| url != "service-worker.js");
    let cached_urls = urls.collect::<Vec<_>>().join(" ").replace("index.html", "./");

    shell.remove_path(get_output_path("site"))?;
    for (path, mut contents) in files {
        if ["root/index.html", "root/service-worker.js"].contains(&path.as_str()) {
            contents = String::from_utf8(contents)?
                .replace("@APP@", &app_directory)
                .replace("@FILES@", &cached_urls)
                .replace("<!-- @PRELOADS@ -->", &preloads.join("\n    "))
                .into();
        }
        shell.write_file(get_output_path("site").join(get_url(&path)), contents)?;
    }
    Ok(())
}

fn collect_files(shell: &Shell) -> Result<Site> {
    let mut files = read_files(&get_root_directory().join("web"))?;
    files.retain(|path, _| !path.ends_with(".ts") && !path.ends_with(".json"));
    for module in Module::SITE {
        for suffix in [".js", "_bg.wasm"] {
            let contents = shell.read_binary_file(module.get_output_path(suffix))?;
            files.insert(format!("wasm/{}{suffix}", module.name()), contents);
        }
    }
    // The page's module embeds the first pack.
    for (name, bytes) in &quadrille_art::PACKS[1..] {
        files.insert(format!("art/{name}"), bytes.unwrap_or_default().into());
    }
    for (path, contents) in &mut files {
        if path.ends_with(".js") || path.ends_with(".css") {
            *contents = strip_comments(str::from_utf8(contents)?).into();
        }
    }
    let mut crates = shell.read_dir("crates")?;
    crates.retain(|directory| !NATIVE_CRATES.iter().any(|name| directory.ends_with(name)));
    for directory in crates {
        for file in shell.read_dir(directory.join("locales")).unwrap_or_default() {
            let path = format!("locales/{}", file.file_name().unwrap_or_default().display());
            let source = shell.read_file(file)?;
            let page_messages = source.split(NATIVE_MESSAGES_HEADING).next().unwrap_or_default();
            files.entry(path).or_default().extend(page_messages.bytes());
        }
    }
    Ok(files)
}

/// Removes indentation and whole-line comments, which are a third of the scripts' gzipped size.
fn strip_comments(source: &str) -> String {
    let mut is_in_block = false;
    let lines = source.lines().map(str::trim).filter(|line| {
        let opens_block =
            line.starts_with("/*") && line.find("*/").is_none_or(|end| end + 2 == line.len());
        let is_comment = is_in_block || opens_block;
        is_in_block = is_comment && !line.ends_with("*/");
        !is_comment && !line.starts_with("//")
    });
    lines.collect::<Vec<_>>().join("\n")
}

/// Reads every file under `directory`, keyed by its relative path.
pub fn read_files(directory: &Path) -> Result<Site> {
    let mut files = Site::new();
    for entry in WalkDir::new(directory) {
        let path = entry?.into_path();
        if path.is_file() {
            let key = path.strip_prefix(directory)?.to_string_lossy().replace('\\', "/");
            files.insert(key, std::fs::read(&path)?);
        }
    }
    Ok(files)
}
