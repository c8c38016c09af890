//! The icons and queries that the journey's screens share.

use quadrille_core::game::Icon;

use crate::journey::get_world_theme;
use crate::services::Services;
use crate::services::progress::Progress;
use crate::words::Words;

pub const MAP_ICON: Icon = Icon("M3 6l6-2 6 2 6-2v14l-6 2-6-2-6 2zM9 4v14M15 6v14");
pub const ALBUM_ICON: Icon =
    Icon("M12 3.5l2.6 5.4 5.9.8-4.3 4.1 1.1 5.9-5.3-2.9-5.3 2.9 1.1-5.9-4.3-4.1 5.9-.8z");

pub fn load_progress(services: &Services) -> Progress {
    let journey = services.catalogue.journey.zip(find_age(services));
    let first_world = journey.map_or(0, |(journey, age)| (journey.find_first_world)(age));
    Progress::load(first_world, &services.storage)
}

pub fn find_age(services: &Services) -> Option<u8> {
    services.profiles.active_age()
}

/// Returns the title of the theme of `world`, numbered once the themes repeat.
pub fn format_world_name(world: u32, words: &Words) -> String {
    let name = words.translate_key(&format!("theme-{}", get_world_theme(world).name));
    match world as usize / quadrille_art::ArtTheme::ALL.len() {
        0 => name,
        cycle => format!("{name} {}", cycle + 1),
    }
}
