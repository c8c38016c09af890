//! The commands that widgets carry, grouped by the component that executes them.
//!
//! A command displays as the stable id of its widget, such as `set:maze:wall`, and parses from it.
#![allow(missing_docs)]

use std::str::FromStr;

use quadrille_core::Millis;
use strum::{Display, EnumString};

use crate::error::Error;
use crate::services::deletion::Deletion;
use crate::storage_key::StorageKey;

/// What a widget does.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum Command {
    /// Sets the setting `name` of `schema` to the `value` that [`Command::with_value`] supplies.
    #[strum(to_string = "set:{schema}:{name}")]
    SetSetting { schema: String, name: String, value: String },
    /// Sets the setting `name` of `schema` to a fixed `value`: a gallery item or a preset.
    #[strum(to_string = "set:{schema}:{name}:{value}")]
    SelectChoice { schema: String, name: String, value: String },
    #[strum(to_string = "remove-photo:{0}")]
    RemovePhoto(StorageKey),
    #[strum(transparent)]
    App(AppCommand),
    #[strum(transparent)]
    Navigation(NavigationCommand),
    #[strum(transparent)]
    Form(FormCommand),
    #[strum(transparent)]
    Game(GameCommand),
    #[strum(transparent)]
    Board(BoardCommand),
    #[strum(transparent)]
    Replay(ReplayCommand),
    #[strum(transparent)]
    Bindings(BindingsCommand),
    #[strum(transparent)]
    Journey(JourneyCommand),
    #[strum(transparent)]
    Data(DataCommand),
    #[strum(transparent)]
    Profile(ProfileCommand),
}

/// A command that every screen accepts.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum AppCommand {
    /// Dismisses the notice.
    Dismiss,
    /// Cancels the job whose progress is shown.
    Cancel,
    Mute,
    Unmute,
    Backup,
    FullScreen,
}

/// A command that changes the navigation stack.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum NavigationCommand {
    Home,
    /// Opens the named form, or the named game at a level for a child unless its settings are changed.
    #[strum(to_string = "open:{0}")]
    Open(String),
    /// Resumes the named game, or starts it with its stored settings.
    #[strum(to_string = "play:{0}")]
    Play(String),
    #[strum(to_string = "easy:{0}")]
    Easy(String),
    #[strum(to_string = "daily:{0}")]
    Daily(String),
    /// Opens the maker of the named game.
    #[strum(to_string = "make:{0}")]
    Make(String),
    Settings,
    Records,
    /// Closes the dialog.
    Close,
    /// The same as `Close`, with a widget id of its own.
    KeepData,
    Profiles,
    /// Opens the replay of the game on the board.
    Watch,
    /// Opens the replay of the named record.
    #[strum(to_string = "watch:{0}")]
    WatchRecord(String),
    /// Starts the puzzle of the named record, against its ghost.
    #[strum(to_string = "race:{0}")]
    RaceRecord(String),
    StopWatching,
}

/// A command of a printable form.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum FormCommand {
    DownloadPdf,
    Shuffle,
}

/// A command of the game screen.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum GameCommand {
    New,
    /// Restarts the current puzzle.
    Again,
    /// Restarts the current puzzle against the player's fastest run.
    Race,
    /// Resets the game's settings and starts a new game.
    Defaults,
    /// Resumes the named save.
    #[strum(to_string = "resume:{0}")]
    Resume(String),
    /// Shows the tutorial.
    Help,
    /// Closes the tutorial.
    GotIt,
    /// Leaves the maker, and plays its puzzle.
    CloseMaker,
}

/// A command for the board of a game or a replay.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum BoardCommand {
    /// Pauses, or resumes if already paused.
    Pause,
    Continue,
    Undo,
    Redo,
    /// Presses and releases the named control.
    #[strum(to_string = "press:{0}")]
    Press(String),
    /// Downloads the puzzle in the format with this extension.
    #[strum(to_string = "export:{0}")]
    Export(String),
    CopyLink,
    /// Shares a challenge to a won race, or else the game.
    Share,
    SaveReplay,
}

/// A command of the replay screen.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum ReplayCommand {
    /// Seeks to the game time that [`Command::with_value`] supplies.
    Seek(Option<Millis>),
    Earlier,
    Later,
}

/// A command that edits key and gamepad bindings.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum BindingsCommand {
    /// Binds the next key or button to the named control.
    #[strum(to_string = "bind:{0}")]
    Bind(String),
    CancelRebind,
    DefaultKeys,
}

/// A command that lists or deletes stored data.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
#[strum(serialize_all = "kebab-case")]
pub enum DataCommand {
    /// Opens the dialog that lists what can be deleted.
    StoredData,
    MoreRecords,
    /// Asks for confirmation.
    #[strum(to_string = "delete:{0}")]
    Delete(Deletion),
    /// Answers the confirmation's question with the text that [`Command::with_value`] supplies.
    DeleteAnswer(String),
    ConfirmDelete,
}

/// A command that selects a profile by its id, or changes the profile in the open dialog.
#[derive(Clone, Debug, PartialEq, Eq, Display)]
pub enum ProfileCommand {
    #[strum(to_string = "profile:{0}")]
    Select(String),
    /// The same as `Select`, with a widget id of its own.
    #[strum(to_string = "profile-play:{0}")]
    Play(String),
    #[strum(to_string = "profile-edit:{0}")]
    Edit(String),
    #[strum(to_string = "profile-backup:{0}")]
    Backup(String),
    #[strum(to_string = "profile-add")]
    Add,
    #[strum(to_string = "profile-picture:{0}")]
    Picture(usize),
    #[strum(to_string = "profile-age:{0}")]
    Age(u8),
    /// Sets the name that [`Command::with_value`] supplies.
    #[strum(to_string = "profile-name")]
    Name(String),
}

/// A command of the journey.
#[derive(Clone, Debug, PartialEq, Eq, Display, EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum JourneyCommand {
    /// Opens the map.
    Journey,
    Album,
    PreviousWorld,
    NextWorld,
    /// Plays the stage after the open one, or else the first that is not finished.
    NextStage,
    RetryStage,
    EasierStage,
}

impl Command {
    /// Returns this command with the `text` of its input widget. Buttons ignore `text`.
    #[must_use]
    pub fn with_value(mut self, text: &str) -> Self {
        if let Self::SetSetting { value, .. }
        | Self::Data(DataCommand::DeleteAnswer(value))
        | Self::Profile(ProfileCommand::Name(value)) = &mut self
        {
            text.clone_into(value);
        } else if let Self::Replay(ReplayCommand::Seek(time)) = &mut self {
            *time = text.parse().ok();
        }
        self
    }

    /// Returns whether this command produces a file or a link, which a double click must not repeat.
    pub fn is_export(&self) -> bool {
        use BoardCommand::{CopyLink, Export, SaveReplay, Share};
        matches!(
            self,
            Self::App(AppCommand::Backup)
                | Self::Profile(ProfileCommand::Backup(_))
                | Self::Form(FormCommand::DownloadPdf)
                | Self::Board(Export(_) | CopyLink | SaveReplay | Share)
        )
    }
}

impl FromStr for Command {
    type Err = Error;

    fn from_str(id: &str) -> Result<Self, Error> {
        let error = || Error::UnknownCommand { id: id.chars().take(40).collect() };
        Ok(match *id.splitn(4, ':').collect::<Vec<_>>() {
            ["set", schema, name] => {
                Self::SetSetting { schema: schema.into(), name: name.into(), value: String::new() }
            }
            ["set", schema, name, value] => {
                Self::SelectChoice { schema: schema.into(), name: name.into(), value: value.into() }
            }
            ["remove-photo", key] => Self::RemovePhoto(key.parse()?),
            ["open", name] => NavigationCommand::Open(name.into()).into(),
            ["play", name] => NavigationCommand::Play(name.into()).into(),
            ["easy", name] => NavigationCommand::Easy(name.into()).into(),
            ["daily", name] => NavigationCommand::Daily(name.into()).into(),
            ["make", name] => NavigationCommand::Make(name.into()).into(),
            ["watch", name] => NavigationCommand::WatchRecord(name.into()).into(),
            ["race", name] => NavigationCommand::RaceRecord(name.into()).into(),
            ["resume", name] => GameCommand::Resume(name.into()).into(),
            ["press", control] => BoardCommand::Press(control.into()).into(),
            ["export", format] => BoardCommand::Export(format.into()).into(),
            ["bind", control] => BindingsCommand::Bind(control.into()).into(),
            ["stored-data"] => DataCommand::StoredData.into(),
            ["more-records"] => DataCommand::MoreRecords.into(),
            ["delete", ref rest @ ..] => {
                DataCommand::Delete(rest.join(":").parse().map_err(|_| error())?).into()
            }
            ["delete-answer"] => DataCommand::DeleteAnswer(String::new()).into(),
            ["confirm-delete"] => DataCommand::ConfirmDelete.into(),
            ["profile", id] => ProfileCommand::Select(id.into()).into(),
            ["profile-play", id] => ProfileCommand::Play(id.into()).into(),
            ["profile-edit", id] => ProfileCommand::Edit(id.into()).into(),
            ["profile-backup", id] => ProfileCommand::Backup(id.into()).into(),
            ["profile-add"] => ProfileCommand::Add.into(),
            ["profile-picture", index] if let Ok(index) = index.parse() => {
                ProfileCommand::Picture(index).into()
            }
            ["profile-age", age] if let Ok(age) = age.parse() => ProfileCommand::Age(age).into(),
            ["profile-name"] => ProfileCommand::Name(String::new()).into(),
            [id] => (id.parse().map(Self::App))
                .or_else(|_| id.parse().map(Self::Navigation))
                .or_else(|_| id.parse().map(Self::Form))
                .or_else(|_| id.parse().map(Self::Game))
                .or_else(|_| id.parse().map(Self::Board))
                .or_else(|_| id.parse().map(Self::Replay))
                .or_else(|_| id.parse().map(Self::Bindings))
                .or_else(|_| id.parse().map(Self::Journey))
                .map_err(|_| error())?,
            _ => return Err(error()),
        })
    }
}

macro_rules! impl_from_group {
    ($($variant:ident($group:ty)),*) => {$(
        impl From<$group> for Command {
            fn from(command: $group) -> Self {
                Self::$variant(command)
            }
        }
    )*};
}
impl_from_group!(App(AppCommand), Navigation(NavigationCommand), Form(FormCommand));
impl_from_group!(Game(GameCommand), Board(BoardCommand), Replay(ReplayCommand));
impl_from_group!(
    Journey(JourneyCommand),
    Bindings(BindingsCommand),
    Data(DataCommand),
    Profile(ProfileCommand)
);

#[cfg(test)]
mod tests {
    use std::assert_matches;

    use super::*;

    #[test]
    fn released_widget_ids_round_trip() {
        let ids = "home open:book play:maze easy:slide daily:maze settings records close dismiss \
            cancel mute unmute backup full-screen set:maze:wall set:maze:shape:hex download-pdf \
            remove-photo:photo.slide.photo shuffle new again defaults resume:0f help got-it pause \
            continue undo redo press:hint export:png copy-link save-replay watch watch:0f seek \
            stop-watching earlier later bind:hold default-keys";
        for id in ids.split(' ') {
            assert_eq!(id.parse::<Command>().unwrap().to_string(), id);
        }
    }

    #[test]
    fn parse_rejects_unknown_ids() {
        for id in ["", "nwe", "new:maze", "set:maze", "press"] {
            assert_matches!(id.parse::<Command>(), Err(Error::UnknownCommand { .. }), "{id}");
        }
    }

    #[test]
    fn with_value_changes_only_input_commands() {
        let parse = |id: &str| id.parse::<Command>().unwrap().with_value("7");
        assert_eq!(parse("seek"), ReplayCommand::Seek(Some(7)).into());
        assert_matches!(parse("set:maze:size"), Command::SetSetting { value, .. } if value == "7");
        assert_eq!(parse("set:maze:shape:hex").to_string(), "set:maze:shape:hex");
    }
}
