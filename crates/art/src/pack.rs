//! Sprite packs: the `common` pack is always embedded, and each theme has one of its own.

use std::sync::OnceLock;

use crate::pack_format::{PackedFill, PackedSprite};

macro_rules! include_pack {
    ($name:literal, $is_common:literal) => {
        match $is_common || cfg!(feature = "embedded") {
            true => Some(include_bytes!(concat!(env!("OUT_DIR"), "/", $name))),
            false => None,
        }
    };
}

/// Each pack's name, and its bytes if they are embedded. The site serves them as `art/NAME`.
pub const PACKS: &[(&str, Option<&[u8]>)] = &include!(concat!(env!("OUT_DIR"), "/index.rs"));

static DECODED: [OnceLock<Vec<PackedSprite>>; PACKS.len()] = [const { OnceLock::new() }; _];

/// Makes the downloaded `bytes` of the pack `name` available. Returns whether they are valid.
pub fn install_pack(name: &str, bytes: &[u8]) -> bool {
    let index = PACKS.iter().position(|pack| pack.0 == name);
    let pack = index.zip(postcard::from_bytes(bytes).ok());
    pack.map(|(index, sprites)| DECODED[index].get_or_init(|| sprites)).is_some()
}

/// Whether the pack `name` is embedded or installed.
pub fn is_pack_loaded(name: &str) -> bool {
    PACKS.iter().position(|pack| pack.0 == name).and_then(get_pack).is_some()
}

fn get_pack(index: usize) -> Option<&'static Vec<PackedSprite>> {
    let decode =
        |bytes| DECODED[index].get_or_init(|| postcard::from_bytes(bytes).unwrap_or_default());
    PACKS[index].1.map(decode).or_else(|| DECODED[index].get())
}

pub fn find_fills(emoji: &str) -> Option<&'static [PackedFill]> {
    let mut sprites = (0..PACKS.len()).filter_map(get_pack).flatten();
    Some(&sprites.find(|sprite| sprite.0 == emoji)?.1)
}
