//! The installed system fonts.

use std::sync::LazyLock;

use fontdb::{Database, FaceInfo, Style};

/// Sans-serif families with Simplified Chinese glyph forms, on Linux, macOS and Windows.
const PREFERRED_FAMILIES: [&str; 7] = [
    "Noto Sans CJK SC",
    "Noto Sans SC",
    "Source Han Sans SC",
    "PingFang SC",
    "Hiragino Sans GB",
    "Microsoft YaHei",
    "WenQuanYi Micro Hei",
];

pub static DATABASE: LazyLock<Database> = LazyLock::new(|| {
    let mut database = Database::new();
    database.load_system_fonts();
    database
});

/// Returns the installed fonts, the best match for `bold` first.
pub fn rank_fonts(bold: bool) -> impl Iterator<Item = fontdb::ID> {
    // LastResort, on macOS, has a placeholder glyph for every character.
    let is_usable = |face: &&FaceInfo| !face.post_script_name.contains("LastResort");
    let mut faces: Vec<_> = DATABASE.faces().filter(is_usable).collect();
    faces.sort_by_cached_key(|face| {
        let has_family = |name: &&str| face.families.iter().any(|family| family.0 == *name);
        (
            PREFERRED_FAMILIES.iter().position(has_family).unwrap_or(usize::MAX),
            face.style != Style::Normal,
            face.monospaced,
            face.weight.0.abs_diff(if bold { 700 } else { 400 }),
            &face.post_script_name,
        )
    });
    faces.into_iter().map(|face| face.id)
}
