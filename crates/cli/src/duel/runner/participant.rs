//! A bot that is ready to play.

use crate::duel::roster::{Bot, BotCode};
use crate::duel::sandbox::Policy;

pub struct Participant {
    pub bot: Bot,
    pub code: BotCode,
    /// `None` for a built-in bot, and with `--no-sandbox`.
    pub policy: Option<Policy>,
}
