//! Derives each bot's rules and environment, and creates its confined commands.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs, io};

use tempfile::TempDir;

#[cfg(target_os = "linux")]
use super::linux::Confinement;
#[cfg(target_os = "macos")]
use super::macos::Confinement;
use super::rules::Rules;
use super::toolchain::{Interpreter, list_installation_paths, list_node_paths, query_interpreter};
#[cfg(not(any(target_os = "linux", target_os = "macos")))]
use super::unsupported::Confinement;
use crate::duel::error::Error;
use crate::duel::roster::paths::{get_file_name, resolve_path};
use crate::duel::roster::system::{SYSTEM_PATHS, is_system_path};
use crate::duel::roster::{BotCode, BotCommand, Runtime};

/// The prefix of the directory that holds the bots' temporary directories.
pub const TEMP_ROOT_PREFIX: &str = "quadrille-bots-";
/// The only variables that a bot inherits.
const INHERITED_VARIABLES: [&str; 5] = ["LANG", "LC_ALL", "LC_CTYPE", "LD_LIBRARY_PATH", "TZ"];
/// The interpreters that a shell script can start by name.
const INTERPRETER_NAMES: [&str; 5] = ["python3", "python", "pypy3", "node", "java"];

/// Creates the policies of one match or league.
pub struct Sandbox {
    /// Holds the temporary directory of each instance.
    temp_root: TempDir,
    interpreters: BTreeMap<String, Interpreter>,
}

impl Sandbox {
    /// Fails if this system cannot confine a process.
    pub fn new() -> Result<Self, Error> {
        Confinement::check_support()
            .map_err(|error| Error::NoSandbox { cause: error.to_string() })?;
        let temp_root = TempDir::with_prefix_in(TEMP_ROOT_PREFIX, resolve_path(&env::temp_dir()));
        let temp_root = temp_root.map_err(|error| Error::NoSandbox { cause: error.to_string() })?;
        Ok(Self { temp_root, interpreters: BTreeMap::new() })
    }

    pub fn temp_root(&self) -> &Path {
        self.temp_root.path()
    }

    pub fn create_policy(&mut self, command: &BotCommand, code: &BotCode) -> Result<Policy, Error> {
        let main_interpreter = self.find_interpreter(&command.interpreter)?;
        let is_direct = command.interpreter == command.words[0];
        let executable = main_interpreter
            .as_ref()
            .filter(|_| is_direct)
            .map_or(&command.executable, |found| &found.executable);
        let mut programs = vec![executable.clone()];
        let mut interpreters = Vec::from_iter(main_interpreter);
        if interpreters.is_empty() {
            programs.extend(which::which_in(
                &command.interpreter,
                env::var_os("PATH"),
                &command.working_directory,
            ));
            let environments = ["venv", ".venv"].into_iter().filter(|_| code.mentions("venv"));
            programs.extend(
                environments.map(|name| command.working_directory.join(name).join("bin/python")),
            );
            // A word in a script may be no command at all, so a failure is not an error.
            for name in INTERPRETER_NAMES.into_iter().filter(|name| code.mentions(name)) {
                interpreters.extend(self.find_interpreter(name).ok().flatten());
            }
        }
        let mut policy = self.create_base_policy(&programs, &interpreters, &code.excluded);

        let directories = code.paths.iter().filter_map(|path| path.parent());
        let node_paths: BTreeSet<_> =
            directories.filter(|_| policy.uses_node).flat_map(list_node_paths).collect();
        for path in code.paths.iter().chain(&node_paths) {
            policy.rules.allow_reading(path, &code.excluded);
        }
        policy.rules.listable.extend(code.packages.iter().cloned());
        policy.imports.clone_from(&code.imports);
        Ok(policy)
    }

    /// Returns the policy that can run `programs[0]` and the others, but read no bot's code.
    fn create_base_policy(
        &self,
        programs: &[PathBuf],
        interpreters: &[Interpreter],
        excluded: &[PathBuf],
    ) -> Policy {
        let executables = interpreters.iter().map(|interpreter| &interpreter.executable);
        let user_packages: Vec<_> = interpreters
            .iter()
            .filter_map(|interpreter| interpreter.user_packages.clone())
            .collect();
        let programs: Vec<_> = programs.iter().chain(executables).collect();
        let installations = programs.iter().flat_map(|path| list_installation_paths(path));
        let mut rules = Rules { writable: vec!["/dev/null".into()], ..Rules::default() };
        let excluded = [excluded, &[self.temp_root().into()]].concat();
        for path in installations.chain(SYSTEM_PATHS.clone()).chain(user_packages.clone()) {
            rules.allow_reading(&path, &excluded);
        }

        // Other directories on `PATH` hold programs that the bot could not run, such as shims.
        let is_system = |path: &PathBuf| is_system_path(&resolve_path(path));
        let user_path = env::var_os("PATH").unwrap_or_default();
        let directories = programs.iter().rev().filter_map(|path| path.parent()).map(PathBuf::from);
        let mut search_path: Vec<_> =
            directories.filter(|path| !is_system(path) && path.ends_with("bin")).collect();
        search_path.extend(
            env::split_paths(&user_path)
                .filter(is_system)
                .chain(["/usr/bin".into(), "/bin".into()]),
        );
        let uses_node = programs
            .iter()
            .any(|path| Runtime::detect(&get_file_name(path)) == Some(Runtime::Node));
        Policy {
            executable: programs[0].clone(),
            search_path: env::join_paths(search_path).unwrap_or_default(),
            temp_root: self.temp_root().into(),
            imports: Vec::new(),
            rules,
            user_packages,
            uses_node,
        }
    }

    /// Resolves `name` if it is a [`Runtime`] to be found on `PATH`, and checks that it starts in
    /// the sandbox. A path may be a bot's own file, so it is never run unconfined.
    fn find_interpreter(&mut self, name: &str) -> Result<Option<Interpreter>, Error> {
        let Some(runtime) =
            Runtime::detect(name).filter(|_| !name.contains(std::path::is_separator))
        else {
            return Ok(None);
        };
        if !self.interpreters.contains_key(name) {
            let interpreter = query_interpreter(runtime, Command::new(name)).map_err(|error| {
                Error::BrokenInterpreter { program: name.into(), cause: error.to_string() }
            })?;
            let policy = self.create_base_policy(&[], std::slice::from_ref(&interpreter), &[]);
            let check_start = || {
                let instance = policy.create_instance()?;
                let mut command = instance.create_command()?;
                command.current_dir(instance.temp_directory());
                query_interpreter(runtime, command)
            };
            check_start()
                .map_err(|error| Error::NoSandbox { cause: format!("{name}: {error}") })?;
            self.interpreters.insert(name.into(), interpreter);
        }
        Ok(self.interpreters.get(name).cloned())
    }
}

/// What one bot may access.
pub struct Policy {
    executable: PathBuf,
    rules: Rules,
    search_path: OsString,
    user_packages: Vec<PathBuf>,
    imports: Vec<PathBuf>,
    uses_node: bool,
    temp_root: PathBuf,
}

impl Policy {
    pub fn create_instance(&self) -> io::Result<SandboxInstance<'_>> {
        let temp_directory = TempDir::new_in(&self.temp_root)?;
        // Python finds modules by listing directories, and the right to list the bot's directory
        // would reveal every name below it. A directory of links stands in for it.
        let import_directory = temp_directory.path().join(".imports");
        fs::create_dir(&import_directory)?;
        #[cfg(unix)]
        for path in &self.imports {
            // Of two imports with one name, the first is used.
            _ = std::os::unix::fs::symlink(path, import_directory.join(get_file_name(path)));
        }
        let python_path =
            env::join_paths([&import_directory].into_iter().chain(&self.user_packages));
        let mut rules = self.rules.clone();
        rules.writable.push(temp_directory.path().into());
        let (confinement, python_path) =
            (Confinement::new(&rules)?, python_path.map_err(io::Error::other)?);
        Ok(SandboxInstance { policy: self, confinement, python_path, temp_directory })
    }
}

/// The sandbox of one bot for one game. Dropping it deletes the bot's temporary directory.
pub struct SandboxInstance<'a> {
    policy: &'a Policy,
    confinement: Confinement,
    python_path: OsString,
    temp_directory: TempDir,
}

impl SandboxInstance<'_> {
    pub fn temp_directory(&self) -> &Path {
        self.temp_directory.path()
    }

    /// Returns a confined command for the bot's program, to which the caller adds its arguments.
    pub fn create_command(&self) -> io::Result<Command> {
        let Policy { executable, search_path, .. } = self.policy;
        let mut command = self.confinement.create_command(executable)?;
        let inherited =
            INHERITED_VARIABLES.into_iter().filter_map(|name| Some((name, env::var_os(name)?)));
        command
            .env_clear()
            .envs(inherited)
            .env("PATH", search_path)
            .env("PYTHONPATH", &self.python_path);
        command.env("HOME", self.temp_directory()).env("TMPDIR", self.temp_directory());
        if executable.ends_with("java") {
            // The JVM ignores `TMPDIR`.
            command
                .arg("-XX:-UsePerfData")
                .arg(format!("-Djava.io.tmpdir={}", self.temp_directory().display()));
        }
        Ok(command)
    }
}
