//! The errors of the duel commands.

use quadrille_core::Message;

quadrille_core::errors! {
    pub enum Error in crate::MESSAGES {
        SeveralArenasInImage = "cli-duel-one-image",
        InvalidGame { line: usize, cause: Message } = "cli-duel-invalid-game",
        NoGames = "cli-duel-no-games",
        NotTwoBots { count: usize } = "cli-duel-two-bots",
        TooManyBots { max: usize } = "cli-duel-too-many-bots",
        InvalidTime { name: String } = "cli-duel-invalid-time",
        InvalidCommand { command: String } = "cli-duel-invalid-command",
        NoFileForEntry { name: String, path: String } = "cli-duel-no-such-file",
        ProgramNotFound { program: String } = "cli-duel-not-found",
        UncompiledSource { path: String } = "cli-duel-source",
        NotExecutable { path: String } = "cli-duel-not-executable",
        NoMainFile { path: String } = "cli-duel-no-main-file",
        InvalidDataPath { name: String, path: String } = "cli-duel-invalid-data-path",
        NoSandbox { cause: String } = "cli-duel-no-sandbox",
        BrokenInterpreter { program: String, cause: String } = "cli-duel-broken-interpreter",
        CannotStart { name: String, cause: String } = "cli-duel-cannot-start",
        DifferentLeague { path: String, keys: String } = "cli-duel-other-league",
        NotALeague { path: String, name: &'static str } = "cli-duel-not-a-league",
        InvalidLog { path: String, cause: Message } = "cli-duel-invalid-log",
        DirectoryLocked { path: String } = "cli-duel-directory-locked",
    }
}
