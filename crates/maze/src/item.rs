//! The things that lie in a maze's cells.

/// A key, a door or a collectable. A key opens the door with the same number, which counts from 0
/// in the order of the solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// The player takes it by entering its cell.
    Key(u8),
    /// The player can enter its cell only with the key. No path to the end avoids it.
    Door(u8),
    /// It is optional, but the solution visits it.
    Collectable,
}

impl Item {
    /// The maximum number of keys, each of which has its own shape and colour.
    pub const MAX_KEYS: u32 = 6;
    /// The maximum number of collectables.
    pub const MAX_COLLECTABLES: u32 = 20;

    /// Returns `key`, `door` or `collectable`.
    pub fn kind(self) -> &'static str {
        match self {
            Self::Key(_) => "key",
            Self::Door(_) => "door",
            Self::Collectable => "collectable",
        }
    }

    /// Returns its character in text: `a` for key 0, `A` for its door, and `*` for a collectable.
    pub fn symbol(self) -> char {
        match self {
            // `E` and `S` mark the endpoints.
            Self::Key(number) => char::from(b"abcdfg"[usize::from(number) % 6]),
            Self::Door(number) => Self::Key(number).symbol().to_ascii_uppercase(),
            Self::Collectable => '*',
        }
    }
}
