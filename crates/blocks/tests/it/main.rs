//! Integration tests of the public API.

mod bots;
mod classic;
mod external;
mod formats;
mod handling;
mod modern;
mod placements;
mod relaxed;
mod scripted_round;
