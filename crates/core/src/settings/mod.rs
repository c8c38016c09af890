//! Settings. A [`Schema`] describes them, and [`Settings`] holds a valid value for each.
//!
//! ```
//! use quadrille_core::settings::{Kind, Role, Schema, Setting, Settings};
//!
//! const PEGS: Setting = Setting::new("pegs", Role::Puzzle, Kind::Number { min: 1, max: 9 }, "3");
//! static SCHEMA: Schema = Schema::new("tower", &[PEGS, Setting::SEED]);
//!
//! let settings = Settings::from_query(&SCHEMA, "seed=42&pegs=5")?;
//! assert_eq!(settings.get_number("pegs"), 5);
//! assert_eq!(settings.to_id(), "tower?pegs=5&seed=42");
//! assert!(Settings::from_query(&SCHEMA, "pegs=10").is_err());
//! # Ok::<(), quadrille_core::Error>(())
//! ```

mod explicit;
mod kind;
mod labels;
mod query;
mod schema;
mod update;

pub use kind::Kind;
pub use query::split_id;
pub use schema::{Role, Schema, Setting, Settings, Visibility};
