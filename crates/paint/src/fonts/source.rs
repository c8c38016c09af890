//! Identifies the font file that a glyph came from.

use std::sync::Arc;

use skrifa::{FontRef, MetadataProvider};

#[derive(Clone)]
pub enum FontSource {
    BuiltIn(&'static [u8]),
    User(Arc<Vec<u8>>),
    #[cfg(not(target_family = "wasm"))]
    System(fontdb::ID),
}

impl FontSource {
    /// Calls `read` with the font's file and its index in that file.
    pub fn with_data<T>(&self, read: impl FnOnce(&[u8], u32) -> Option<T>) -> Option<T> {
        match self {
            Self::BuiltIn(file) => read(file, 0),
            Self::User(file) => read(file, 0),
            #[cfg(not(target_family = "wasm"))]
            Self::System(id) => super::system::DATABASE.with_face_data(*id, read)?,
        }
    }

    /// Returns whether a subset of the font draws the same outlines. A variable font's would not.
    pub fn can_subset(&self) -> bool {
        let try_subset = |file: &[u8], index| {
            FontRef::from_index(file, index).ok().filter(|font| font.axes().is_empty())?;
            subsetter::subset(file, index, &subsetter::GlyphRemapper::new()).ok()
        };
        matches!(self, Self::BuiltIn(_)) || self.with_data(try_subset).is_some()
    }
}

impl PartialEq for FontSource {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            // A constant has no stable address, and the built-in fonts differ in length.
            (Self::BuiltIn(left), Self::BuiltIn(right)) => left.len() == right.len(),
            (Self::User(left), Self::User(right)) => Arc::ptr_eq(left, right),
            #[cfg(not(target_family = "wasm"))]
            (Self::System(left), Self::System(right)) => left == right,
            _ => false,
        }
    }
}
