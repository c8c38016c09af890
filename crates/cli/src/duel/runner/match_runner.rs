//! Drives a [`Session`] whose two remote players are bots.

use std::fs;
use std::path::{Path, PathBuf};

use quadrille_core::game::GeneratedPuzzle;
use quadrille_core::{Message, Millis, Settings};
use quadrille_duel::{Action, Duel, DuelState, Growth, Plan, Side, generate_arena};
use quadrille_league::Forfeit;
use quadrille_session::{Controller, Recording, Session};

use super::bot_error::BotError;
use super::participant::Participant;
use super::player::{Exchange, Player};
use super::supervisor::{kill_orphans, start_supervisor};
use crate::console::Console;
use crate::duel::arguments::MatchOptions;
use crate::duel::error::Error;
use crate::duel::roster::paths::get_file_name;
use crate::duel::roster::{Bot, BotCode, assign_names, discover_bots};
use crate::duel::sandbox::Sandbox;
use crate::error::Result;
use crate::files::{FileError, write_file};

/// The game time between turns, which sets the speed of the replay.
const TURN_INTERVAL: Millis = 200;

pub struct FinishedGame {
    /// The game id of the arena alone.
    pub arena_id: String,
    pub duel: Duel,
    pub forfeits: [Option<Forfeit>; 2],
    recording: Recording,
}

impl FinishedGame {
    /// Writes the replay to `path`, creating its directory.
    pub fn save_replay(&self, path: &Path) -> Result {
        let directory = path.parent().unwrap_or(path);
        fs::create_dir_all(directory).map_err(|error| FileError::write(directory, &error))?;
        write_file(path, |output| output.write_all(self.recording.to_json().as_bytes()))
    }
}

pub struct MatchRunner<'a> {
    growth: Growth,
    memory_mebibytes: u32,
    console: &'a Console,
    sandbox: Option<Sandbox>,
}

impl<'a> MatchRunner<'a> {
    /// Returns the runner, and the bots that `arguments` specify. None can read `output_paths`.
    pub fn start(
        arguments: &[String],
        options: &MatchOptions,
        output_paths: &[PathBuf],
        console: &'a Console,
    ) -> Result<(Self, Vec<Participant>)> {
        let (growth, memory_mebibytes) = (options.growth.to_growth()?, options.memory);
        let mut runner = Self { growth, memory_mebibytes, console, sandbox: None };
        let mut bots = discover_bots(arguments, options.time, console)?;
        if let Some(bot) = bots.iter().find(|bot| bot.command().is_some()) {
            runner.sandbox = (!options.no_sandbox).then(Sandbox::new).transpose()?;
            start_supervisor(runner.sandbox.as_ref().map(Sandbox::temp_root)).map_err(|error| {
                Error::CannotStart { name: bot.name.clone(), cause: error.to_string() }
            })?;
        }
        runner.remove_modules(&mut bots)?;
        assign_names(&mut bots);

        let mut participants = Vec::new();
        for (code, bot) in BotCode::collect_all(&bots, output_paths).into_iter().zip(bots) {
            for file in code.withheld.iter().filter(|_| runner.sandbox.is_some()) {
                let message =
                    Message::new("cli-duel-withheld-file").with("name", bot.name.as_str());
                console.print_message(&message.with("file", get_file_name(file)));
            }
            participants.push(runner.create_participant(bot, code)?);
        }
        Ok((runner, participants))
    }

    fn create_participant(&mut self, bot: Bot, code: BotCode) -> Result<Participant> {
        let policy = self
            .sandbox
            .as_mut()
            .zip(bot.command())
            .map(|(sandbox, command)| sandbox.create_policy(command, &code));
        Ok(Participant { policy: policy.transpose()?, bot, code })
    }

    /// Removes each listed file that another bot names and that, given a request, exits normally
    /// without a move. Naming alone cannot decide this, since a bot could name its opponents.
    fn remove_modules(&mut self, bots: &mut Vec<Bot>) -> Result {
        let collect_code = |bot: &Bot| {
            bot.command().map(|command| BotCode::collect(command, Vec::new())).unwrap_or_default()
        };
        let codes: Vec<_> = bots.iter().map(collect_code).collect();
        for index in (0..bots.len()).rev() {
            let Some(command) = bots[index].command().filter(|command| command.is_listed) else {
                continue;
            };
            let Some(file) = command.list_entry_files().pop() else { continue };
            if codes.iter().filter(|code| code.paths.contains(&file)).count() < 2 {
                continue;
            }
            let participant =
                self.create_participant(bots[index].clone(), collect_code(&bots[index]))?;
            let duel = Duel::new(Plan::STANDARD.generate(0), self.growth);
            let (result, _) = Player::new(&participant, Side::Blue, self.memory_mebibytes, 0)?
                .request_move(&duel)?;
            if result.as_ref().is_err_and(BotError::is_normal_exit) {
                self.console.print_message(
                    &Message::new("cli-duel-skipped-module").with("file", get_file_name(file)),
                );
                bots.remove(index);
            }
        }
        Ok(())
    }

    /// Plays one game on the arena of `settings`, passing the turn, side and exchange of each move
    /// to `on_exchange`. The bots move one after the other, so a game needs one core.
    pub fn play_game(
        &self,
        participants: [&Participant; 2],
        mut settings: Settings,
        on_exchange: &mut dyn FnMut(u32, Side, &Exchange) -> Result,
    ) -> Result<FinishedGame> {
        let bots = participants.map(|participant| &participant.bot);
        let arena = generate_arena(&mut settings)?;
        let (arena_id, seed) = (settings.to_id(), settings.seed());
        settings.set_value("opening", &self.growth.opening().to_string())?;
        let puzzle = DuelState::format_named_puzzle(&arena, &bots.map(|bot| bot.name.clone()));
        let mut session = Session::<DuelState>::new(&GeneratedPuzzle { settings, puzzle })?
            .with_controllers(&[Controller::Remote; 2])?;

        let [blue, red] = Side::BOTH
            .map(|side| Player::new(participants[side], side, self.memory_mebibytes, seed));
        let mut players = [blue?, red?];
        let mut forfeits = [None, None];
        while !session.state().duel().is_over() {
            let turn = session.state().duel().turns() + 1;
            for side in Side::BOTH {
                let (result, exchange) = players[side].request_move(session.state().duel())?;
                on_exchange(turn, side, &exchange)?;
                let action = Action(side, result.as_ref().ok().copied());
                session.submit_action(side.into(), Millis::from(turn) * TURN_INTERVAL, action)?;
                let directory = bots[side].command().map(|command| &*command.working_directory);
                forfeits[side] = result.err().map(|error| {
                    error.into_forfeit(turn, &exchange.stderr, directory, self.console)
                });
            }
        }
        let (duel, recording) = (session.state().duel().clone(), session.to_recording());
        Ok(FinishedGame { arena_id, duel, forfeits, recording })
    }
}

impl Drop for MatchRunner<'_> {
    fn drop(&mut self) {
        kill_orphans();
    }
}
