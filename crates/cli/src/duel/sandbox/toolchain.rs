//! Finds the interpreters that bots use, and the files that those need.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{fs, io};

use crate::duel::roster::Runtime;

/// An interpreter on the user's `PATH`.
#[derive(Clone)]
pub struct Interpreter {
    /// The real program, which is not the one on `PATH` if that is a version manager's shim.
    pub executable: PathBuf,
    /// Python's directory for `pip install --user`.
    pub user_packages: Option<PathBuf>,
}

/// Runs `command`, which starts an interpreter of `runtime`, and makes it print its location.
pub fn query_interpreter(runtime: Runtime, mut command: Command) -> io::Result<Interpreter> {
    let python_code =
        "import site, sys; print(sys.executable); site.ENABLE_USER_SITE and print(site.USER_SITE)";
    command.args(match runtime {
        Runtime::Python => ["-c", python_code],
        Runtime::Node => ["-p", "process.execPath"],
        Runtime::Java => ["-XshowSettings:properties", "-version"],
    });
    let output = command.stdin(Stdio::null()).output()?;
    let [stdout, stderr] = [output.stdout, output.stderr].map(String::from_utf8_lossy_owned);
    let mut paths = stdout.lines().map(PathBuf::from);
    let java_home = stderr.lines().find_map(|line| line.trim().strip_prefix("java.home = "));
    let executable =
        java_home.map(|home| Path::new(home).join("bin/java")).or_else(|| paths.next());
    let Some(executable) = executable.filter(|path| output.status.success() && path.is_file())
    else {
        let first_line =
            stderr.lines().chain(stdout.lines()).find(|line| line.contains(char::is_alphabetic));
        return Err(io::Error::other(first_line.map_or(output.status.to_string(), String::from)));
    };
    Ok(Interpreter {
        executable,
        user_packages: paths.next().and_then(|path| path.canonicalize().ok()),
    })
}

/// Returns `executable` and the libraries that are installed with it. The rest of its prefix, which
/// may be `~/.cargo` or `~/.local`, is not included.
pub fn list_installation_paths(executable: &Path) -> Vec<PathBuf> {
    let Ok(target) = executable.canonicalize() else { return Vec::new() };
    let mut prefixes: Vec<_> = [executable, &target].into_iter().filter_map(find_prefix).collect();
    // A virtual environment made with `--copies` has no link to its base installation.
    if let Some(Ok(config)) =
        prefixes.first().map(|prefix| fs::read_to_string(prefix.join("pyvenv.cfg")))
        && let Some(home) = config.lines().find_map(|line| line.strip_prefix("home = "))
    {
        prefixes.extend(find_prefix(&Path::new(home).join("python3")));
    }
    let mut paths = vec![target];
    for prefix in prefixes {
        let java_configuration = prefix.join("lib/jvm.cfg").exists().then_some("conf");
        let names = ["lib", "lib64", "pyvenv.cfg"].into_iter().chain(java_configuration);
        let resolved = names.filter_map(|name| prefix.join(name).canonicalize().ok());
        paths.extend(resolved.filter(|path| path.parent() == Some(&prefix)));
    }
    paths
}

/// Returns `PREFIX` for an existing `PREFIX/bin/program`.
fn find_prefix(program: &Path) -> Option<PathBuf> {
    let directory = program.parent().filter(|_| program.is_file())?.canonicalize().ok()?;
    directory.parent().filter(|_| directory.ends_with("bin")).map(PathBuf::from)
}

/// Returns the `node_modules` and `package.json` that Node looks up for a script in `directory`.
pub fn list_node_paths(directory: &Path) -> impl Iterator<Item = PathBuf> {
    let paths = directory
        .ancestors()
        .flat_map(|path| ["node_modules", "package.json"].map(|name| path.join(name)));
    paths.filter(|path| path.exists() && !path.is_symlink())
}
