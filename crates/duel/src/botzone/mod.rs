//! The protocol of Botzone's Snake, for both a match runner and a bot, and its game records.
//!
//! Botzone's coordinates start at 1 and exclude the border, with `x` along the height and `y` along
//! the width. Player 0 is blue and starts at (1,1), the bottom left, so `x` increases upwards.
//!
//! ```
//! use quadrille_duel::botzone::{self, BotEndpoint, Response};
//! use quadrille_duel::{Duel, Growth, Plan, Side};
//!
//! let duel = Duel::new(Plan::STANDARD.generate(1), Growth::USUAL);
//! let request = botzone::format_full_request(&duel, Side::Red, &Default::default());
//!
//! let mut endpoint = BotEndpoint::new(Growth::USUAL);
//! let (received, side) = endpoint.parse_request(&request)?;
//! let direction = received.safe_moves(side).next().unwrap();
//!
//! assert_eq!(Response::parse(&endpoint.format_response(direction))?.direction, direction);
//! # Ok::<(), quadrille_duel::Error>(())
//! ```

mod encoding;
mod endpoint;
mod record;
mod runner;

pub use endpoint::BotEndpoint;
pub use record::{Record, split_games};
pub use runner::{
    BotMemory, KEEP_RUNNING, Response, format_full_request, format_incremental_request,
};
