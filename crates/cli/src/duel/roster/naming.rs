//! Gives each bot a unique name that identifies its author.

use std::path::{Path, PathBuf};

use super::bot::{Bot, Program};
use super::paths::{get_file_name, is_personal};
use crate::console::is_terminal_control;

const MAX_NAME_LENGTH: usize = 40;

/// Names a `main` file that has its directory to itself after that directory, which it then owns.
/// Equal names are told apart by their directories, or else by a number.
pub fn assign_names(bots: &mut [Bot]) {
    let original: Vec<_> = bots.iter().map(|bot| (bot.name.clone(), find_directory(bot))).collect();
    let mut names: Vec<String> = Vec::new();
    for (bot, (name, directory)) in bots.iter_mut().zip(&original) {
        if let (Program::External(command), Some(directory)) = (&mut bot.program, directory) {
            let is_alone = original
                .iter()
                .all(|other| other.0 == *name || other.1.as_ref() != Some(directory));
            let namesakes = original
                .iter()
                .filter(|other| other.0 == *name)
                .filter_map(|other| other.1.as_deref());
            if name.eq_ignore_ascii_case("main")
                && is_alone
                && !is_personal(&command.working_directory)
            {
                (bot.name, command.owns_directory) =
                    (get_file_name(&command.working_directory), true);
            } else if let Some(label) = find_distinct_component(directory, namesakes.collect()) {
                bot.name =
                    if is_alone && label != *name { label } else { format!("{label}/{name}") };
            }
        }
        let name = bot.name.replace(is_terminal_control, " ");
        let name: String = name.chars().take(MAX_NAME_LENGTH).collect();
        let numbered_names = (2..).map(|number| format!("{name}#{number}"));
        let mut candidates = [name.clone()].into_iter().chain(numbered_names);
        bot.name = candidates.find(|name| !names.contains(name)).unwrap_or_default();
        names.push(bot.name.clone());
    }
}

/// Returns the directory of the bot's first file.
fn find_directory(bot: &Bot) -> Option<PathBuf> {
    let command = bot.command()?;
    let entry_directory =
        command.list_entry_files().first().and_then(|file| file.parent()).map(PathBuf::from);
    Some(entry_directory.unwrap_or_else(|| command.working_directory.clone()))
}

/// Returns the first component of `directory` below the common ancestor of `directories`.
fn find_distinct_component(directory: &Path, directories: Vec<&Path>) -> Option<String> {
    let is_distinct = |prefix: &&Path| directories.iter().any(|other| !other.starts_with(prefix));
    directory.ancestors().take_while(is_distinct).last().map(get_file_name)
}
