//! Resolves the `theme` setting.

use quadrille_art::ArtTheme;
use quadrille_core::Settings;
use quadrille_core::scene::Palette;

/// Returns the theme in which the maze of `settings` is played, or `None` for the plain one.
///
/// With `theme=auto`, the seed selects it, unless a colour or the wall style was changed, or
/// `palette` is the high-contrast one.
pub fn choose_theme(settings: &Settings, palette: Palette) -> Option<&'static ArtTheme> {
    let is_customised = palette == Palette::Contrast
        || settings.get_text("style") != "tiles"
        || ["wall", "path", "start", "end"].into_iter().any(|name| settings.is_set(name));
    match settings.get_text("theme") {
        "auto" if !is_customised => {
            ArtTheme::ALL.get((settings.seed() % ArtTheme::ALL.len() as u64) as usize)
        }
        name => ArtTheme::from_name(name),
    }
}
