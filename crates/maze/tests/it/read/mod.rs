//! Layouts: their text formats and their search.

mod round_trip;
mod search;
mod text;
