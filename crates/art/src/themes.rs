//! The built-in themes.

use quadrille_core::game::Note;
use quadrille_core::scene::Color;

use crate::motif::Motif::*;
use crate::texture::Pass;
use crate::texture::Role::{Detail, Silhouette};
use crate::{ArtTheme, Sounds, Sprite};

impl ArtTheme {
    /// Every theme, in the order of the journey.
    pub const ALL: &[Self] = &[GARDEN, PANTRY, HIVE, REEF, JUNGLE, ICE, CASTLE, SPACE];

    /// The names of [`ArtTheme::ALL`].
    pub const NAMES: &[&str] =
        &["garden", "pantry", "hive", "reef", "jungle", "ice", "castle", "space"];

    /// Returns the theme called `name`.
    pub fn from_name(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|theme| theme.name == name)
    }
}

macro_rules! sprites {
    ($($emoji:literal)*) => { [$(Sprite($emoji)),*] };
}

/// Each effect is a list of `pitch: milliseconds`.
macro_rules! sounds {
    ($($effect:ident [$($pitch:literal: $duration:literal),*]),*) => {
        Sounds { $($effect: &[$(Note($pitch, $duration)),*]),* }
    };
}

/// A rabbit among hedges.
const GARDEN: ArtTheme = ArtTheme {
    name: "garden",
    hero: Sprite("🐇"),
    hero_direction: 0.5,
    hero_rotates: false,
    goal: Sprite("🥕"),
    collectables: sprites!["🍓" "🍎" "🍄"],
    scenery: sprites!["🌳" "🏡" "🦋" "🌷" "🌞" "🐦"],
    ground_color: Color::from_hex(0xcfe8a0),
    backdrop_color: Color::from_hex(0xa8def5),
    wall_color: Color::from_hex(0x3f9142),
    trail_color: Color::from_hex(0xf0812c),
    sounds: sounds!(step [67: 25, 72: 25], bump [48: 70], collect [76: 60, 79: 60, 84: 110],
        goal [72: 110, 76: 110, 79: 110, 76: 110, 84: 340]),
    wall_passes: &[
        Pass::stroke(1.0, 0x256b33).with_role(Silhouette),
        Pass::stamp(Circle, 0.6, 0.75, 0x256b33).scattered(1, 0.1, 1.0).with_role(Silhouette),
        Pass::stroke(0.7, 0x3f9c45).with_offset(-0.02, -0.1),
        Pass::stamp(Circle, 0.48, 0.75, 0x3f9c45).scattered(1, 0.1, 1.0).with_offset(-0.02, -0.1),
        Pass::stamp(Leaf, 0.42, 0.4, 0x74c55a).scattered(2, 0.2, 0.85).with_offset(-0.04, -0.14),
        Pass::stamp(Flower, 0.24, 1.5, 0xffd9e6).scattered(3, 0.2, 0.22).with_role(Detail),
        Pass::stamp(Circle, 0.08, 1.5, 0xf2b632).scattered(3, 0.2, 0.22),
    ],
    ground_passes: &[
        Pass::stamp(Tuft, 0.13, 0.62, 0xb0d67f).scattered(1, 0.2, 0.45),
        Pass::stamp(Flower, 0.045, 0.8, 0xf4fbe2).scattered(2, 0.25, 0.3),
    ],
};

/// A mouse among pretzel sticks, on a tablecloth.
const PANTRY: ArtTheme = ArtTheme {
    name: "pantry",
    hero: Sprite("🐁"),
    goal: Sprite("🧀"),
    collectables: sprites!["🍪" "🍒" "🥨"],
    scenery: sprites!["🫖" "🍰" "🧁" "🍞" "🍯" "🥛"],
    ground_color: Color::from_hex(0x9fd8cb),
    backdrop_color: Color::from_hex(0xfbdcb0),
    wall_color: Color::from_hex(0xb9692b),
    trail_color: Color::from_hex(0xe0475b),
    sounds: sounds!(step [88: 18], bump [52: 60], collect [91: 40, 95: 40, 91: 40, 96: 80],
        goal [79: 80, 84: 80, 88: 80, 91: 160, 88: 80, 91: 320]),
    wall_passes: &[
        Pass::stroke(1.05, 0x6f3814).with_role(Silhouette),
        Pass::stroke(0.82, 0xb9692b).with_offset(-0.02, -0.04),
        Pass::stroke(0.3, 0xdb9550).with_offset(-0.12, -0.16),
        Pass::stamp(Rock, 0.1, 0.7, 0xfffaf0).scattered(1, 0.22, 0.7).with_role(Detail),
    ],
    ground_passes: &[Pass::stamp(Circle, 0.085, 0.5, 0xb9e5db)],
    ..GARDEN
};

/// A bee in a honeycomb.
const HIVE: ArtTheme = ArtTheme {
    name: "hive",
    hero: Sprite("🐝"),
    hero_direction: -0.25,
    hero_rotates: true,
    goal: Sprite("🌻"),
    collectables: sprites!["🌸" "🌼" "🌺"],
    scenery: sprites!["🌳" "🍯" "🦋" "🌿" "🌈" "🌞"],
    ground_color: Color::from_hex(0xfff3c9),
    backdrop_color: Color::from_hex(0xffd978),
    wall_color: Color::from_hex(0xe0951a),
    trail_color: Color::from_hex(0x7a4fc9),
    sounds: sounds!(step [50: 22, 51: 22], bump [43: 40, 42: 60], collect [74: 50, 78: 50, 81: 100],
        goal [74: 60, 75: 60, 74: 60, 75: 60, 78: 120, 81: 120, 86: 320]),
    wall_passes: &[
        Pass::stroke(0.8, 0x9c5a0c).with_role(Silhouette),
        Pass::stamp(Hexagon, 0.68, 1.0, 0x9c5a0c).with_role(Silhouette),
        Pass::stroke(0.3, 0xc97d12),
        Pass::stamp(Hexagon, 0.5, 1.0, 0xf4ab1f).with_role(Detail),
        Pass::stamp(Hexagon, 0.34, 1.0, 0xffd45c).with_offset(0.0, 0.03),
        Pass::stamp(Circle, 0.09, 1.0, 0xfff8dc).with_offset(-0.12, -0.1),
    ],
    ground_passes: &[Pass::stamp(Hexagon, 0.19, 0.4, 0xfdebb0).scattered(1, 0.0, 0.55)],
};

/// A fish among corals.
const REEF: ArtTheme = ArtTheme {
    name: "reef",
    hero: Sprite("🐠"),
    goal: Sprite("🐚"),
    collectables: sprites!["🦐" "💎" "🦀"],
    scenery: sprites!["🪸" "🐙" "🐢" "⚓" "🐳" "🪼"],
    ground_color: Color::from_hex(0x9fe3ea),
    backdrop_color: Color::from_hex(0x3aa7d9),
    wall_color: Color::from_hex(0xee6a72),
    trail_color: Color::from_hex(0x1c5fb8),
    sounds: sounds!(step [60: 20, 69: 30], bump [45: 50, 41: 70], collect [69: 40, 76: 40, 81: 40, 88: 80],
        goal [65: 120, 69: 120, 72: 120, 76: 120, 77: 120, 81: 360]),
    wall_passes: &[
        Pass::stroke(0.86, 0xb23a56).with_role(Silhouette),
        Pass::stamp(Branch, 0.86, 0.6, 0xb23a56).scattered(1, 0.06, 0.9).with_role(Silhouette),
        Pass::stamp(Branch, 0.72, 0.6, 0xf4777c).scattered(1, 0.06, 0.9).with_offset(0.0, -0.03),
        Pass::stroke(0.66, 0xf4777c).with_offset(0.0, -0.03),
        Pass::stamp(Circle, 0.1, 0.45, 0xffc2ae).scattered(2, 0.17, 0.8).with_role(Detail),
    ],
    ground_passes: &[
        Pass::stamp(Ring, 0.07, 0.7, 0xd4f6f8).scattered(1, 0.25, 0.45),
        Pass::stamp(Circle, 0.025, 0.45, 0xc5f1f4).scattered(2, 0.2, 0.4),
    ],
    ..GARDEN
};

/// A monkey among bamboo.
const JUNGLE: ArtTheme = ArtTheme {
    name: "jungle",
    hero: Sprite("🐒"),
    goal: Sprite("🍌"),
    collectables: sprites!["🥥" "🍍" "🥭"],
    scenery: sprites!["🌴" "🐘" "🦜" "🐅" "🌞" "🦋"],
    ground_color: Color::from_hex(0x235c4b),
    backdrop_color: Color::from_hex(0x9fdfc0),
    wall_color: Color::from_hex(0x93bd3c),
    trail_color: Color::from_hex(0xffc94a),
    sounds: sounds!(step [55: 30], bump [40: 80], collect [72: 50, 72: 50, 79: 110],
        goal [67: 90, 67: 90, 70: 90, 72: 180, 70: 90, 79: 340]),
    wall_passes: &[
        Pass::stamp(Leaf, 1.15, 1.5, 0x4fae57).scattered(1, 0.05, 0.5).with_role(Silhouette),
        Pass::stroke(0.95, 0x557f20).with_role(Silhouette),
        Pass::stroke(0.74, 0x93bd3c).with_offset(-0.01, -0.02),
        Pass::stroke(0.2, 0xcbe377).with_offset(-0.14, -0.16),
        Pass::stamp(Bar(0.13, 0.54), 1.0, 1.6, 0x557f20).staggered().with_role(Detail),
        Pass::stamp(Bar(0.05, 0.46), 1.0, 1.6, 0xdcd67e).staggered(),
    ],
    ground_passes: &[
        Pass::stamp(Leaf, 0.17, 0.75, 0x2c6d57).scattered(1, 0.25, 0.4),
        Pass::stamp(Rock, 0.035, 0.55, 0x37795f).scattered(2, 0.25, 0.45),
    ],
    ..GARDEN
};

/// A penguin among blocks of ice.
const ICE: ArtTheme = ArtTheme {
    name: "ice",
    hero: Sprite("🐧"),
    goal: Sprite("🐟"),
    collectables: sprites!["❄️" "🧤" "🧣"],
    scenery: sprites!["🏔️" "⛄" "🌨️" "🦭" "🌞" "🕊️"],
    ground_color: Color::from_hex(0xf3f9ff),
    backdrop_color: Color::from_hex(0xa9c9f0),
    wall_color: Color::from_hex(0x5aa9dd),
    trail_color: Color::from_hex(0xe8642c),
    sounds: sounds!(step [84: 16], bump [57: 40, 50: 60], collect [88: 60, 93: 60, 100: 120],
        goal [88: 100, 88: 100, 88: 200, 91: 100, 84: 100, 86: 100, 88: 340]),
    wall_passes: &[
        Pass::stroke(1.1, 0x2f73ad).with_role(Silhouette),
        Pass::stroke(0.88, 0x6fbcea).with_offset(0.0, -0.02),
        Pass::stroke(0.5, 0xb5e3fb).with_offset(-0.08, -0.15),
        Pass::stamp(Bar(0.04, 0.5), 1.0, 1.5, 0x2f73ad).staggered().with_role(Detail),
        Pass::stamp(Sparkle, 0.3, 1.5, 0xffffff).scattered(1, 0.1, 0.55).with_offset(-0.06, -0.12),
    ],
    ground_passes: &[
        Pass::stamp(Sparkle, 0.075, 0.7, 0xd0e4f7).scattered(1, 0.25, 0.45),
        Pass::stamp(Circle, 0.022, 0.45, 0xdceaf8).scattered(2, 0.2, 0.5),
    ],
    ..GARDEN
};

/// A dragon among stone walls.
const CASTLE: ArtTheme = ArtTheme {
    name: "castle",
    hero: Sprite("🐉"),
    goal: Sprite("🏰"),
    collectables: sprites!["👑" "💎" "🪙"],
    scenery: sprites!["🌲" "🦄" "🧚" "🧙" "🌈" "🌞"],
    ground_color: Color::from_hex(0xf1e6d2),
    backdrop_color: Color::from_hex(0xc9b6ee),
    wall_color: Color::from_hex(0x80819c),
    trail_color: Color::from_hex(0xc8304f),
    sounds: sounds!(step [48: 30], bump [36: 90], collect [83: 60, 88: 160],
        goal [67: 120, 67: 60, 67: 60, 72: 240, 76: 120, 72: 120, 79: 380]),
    wall_passes: &[
        Pass::stroke(1.12, 0x4a4a66).with_role(Silhouette),
        Pass::stroke(0.88, 0x8c8da8),
        Pass::stamp(Bar(0.44, 0.52), 1.0, 1.4, 0x4a4a66).with_role(Detail),
        Pass::stamp(Bar(0.35, 0.42), 1.0, 1.4, 0xa9aac2).with_offset(0.0, -0.02),
        Pass::stamp(Bar(0.25, 0.3), 1.0, 1.4, 0xc6c7d9).with_offset(-0.04, -0.09),
        Pass::stamp(Tuft, 0.45, 1.4, 0x5da84e)
            .scattered(1, 0.1, 0.14)
            .with_offset(0.0, 0.6)
            .staggered(),
    ],
    ground_passes: &[Pass::stamp(Rock, 0.15, 0.38, 0xe8dac1).scattered(1, 0.03, 0.6)],
    ..GARDEN
};

/// A rocket among asteroids.
const SPACE: ArtTheme = ArtTheme {
    name: "space",
    hero: Sprite("🚀"),
    hero_direction: -0.125,
    hero_rotates: true,
    goal: Sprite("🪐"),
    collectables: sprites!["🌟" "💎" "🛰️"],
    scenery: sprites!["🌍" "👽" "☄️" "🔭" "🌙" "🛸"],
    ground_color: Color::from_hex(0x232552),
    backdrop_color: Color::from_hex(0x12132f),
    wall_color: Color::from_hex(0x9c93c4),
    trail_color: Color::from_hex(0xffc94a),
    sounds: sounds!(step [57: 15, 64: 15], bump [38: 50, 33: 70], collect [81: 35, 88: 35, 93: 35, 100: 70],
        goal [60: 200, 67: 200, 72: 300, 76: 80, 79: 80, 84: 380]),
    wall_passes: &[
        Pass::stroke(0.75, 0x6b639a).with_role(Silhouette),
        Pass::stamp(Rock, 0.66, 0.95, 0x6b639a).scattered(1, 0.1, 1.0).with_role(Silhouette),
        Pass::stroke(0.3, 0x9c93c4).with_offset(-0.05, -0.08),
        Pass::stamp(Rock, 0.52, 0.95, 0xaea6d2).scattered(1, 0.1, 1.0).with_offset(-0.06, -0.09),
        Pass::stamp(Circle, 0.13, 0.95, 0x8178b0).scattered(2, 0.2, 0.85).with_role(Detail),
    ],
    ground_passes: &[
        Pass::stamp(Circle, 0.016, 0.4, 0x7f84c4).scattered(1, 0.2, 0.5),
        Pass::stamp(Sparkle, 0.06, 0.9, 0xc9ccf5).scattered(2, 0.3, 0.3),
    ],
};
