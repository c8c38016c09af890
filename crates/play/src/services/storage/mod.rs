//! The mirror of the front end's key-value storage.

mod mirror;

pub use mirror::{Storage, parse_value};
