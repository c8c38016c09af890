//! Removes absolute paths from text that is stored in results, which users publish.

use std::env;
use std::path::{MAIN_SEPARATOR, Path};

/// Makes the paths below `bot_directory` relative, and reduces other absolute paths to file names.
pub fn redact_paths(text: &str, bot_directory: Option<&Path>) -> String {
    // These directories are replaced first because their names may contain spaces.
    let (current, home) = (env::current_dir().ok(), env::home_dir());
    let mut text = text.to_owned();
    for (directory, replacement) in
        [(bot_directory, ""), (current.as_deref(), "/./"), (home.as_deref(), "/./")]
    {
        if let Some(directory) = directory.filter(|path| path.parent().is_some()) {
            text = text.replace(&format!("{}{MAIN_SEPARATOR}", directory.display()), replacement);
        }
    }
    let is_delimiter = |c: char| c.is_whitespace() || "\"'`“”()[]<>,=:;".contains(c);
    text.split_inclusive(is_delimiter).map(redact_word).collect()
}

fn redact_word(word: &str) -> &str {
    // Two slashes begin a comment or a host name, and three the path of a `file:` URL.
    let is_path =
        Path::new(word).has_root() && (!word.starts_with("//") || word.starts_with("///"));
    match word.rsplit_once(std::path::is_separator) {
        Some((directory, name)) if is_path && !directory.is_empty() => name,
        _ => word,
    }
}

#[test]
#[cfg(unix)]
fn redact_paths_keeps_file_names_and_other_text() {
    for (text, expected) in [
        (r#"File "/srv/my class/lib/a.py", line 3"#, r#"File "lib/a.py", line 3"#),
        ("at f (file:///opt/x/b.mjs:1:2) /usr/lib/c.py", "at f (file:b.mjs:1:2) c.py"),
        ("1/2 / 3 // note http://a.b/c/d", "1/2 / 3 // note http://a.b/c/d"),
    ] {
        assert_eq!(redact_paths(text, Some(Path::new("/srv/my class"))), expected);
    }
}
