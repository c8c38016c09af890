//! The maze reader through its public interface.

mod external;
mod files;
mod generator;
mod images;
mod pictures;
