use quadrille_core::{Direction, Size};
use quadrille_duel::{Arena, Duel, Growth};

pub fn create_empty_arena(width: u32, height: u32) -> Arena {
    Arena::new(Size::new(width, height), |_| false).unwrap()
}

/// Plays two strings of `U`, `R`, `D` and `L`. Any other character is no move.
pub fn play_moves(arena: Arena, opening: u32, blue: &str, red: &str) -> Duel {
    let parse_move = |letter| "URDL".find(letter).map(|index| Direction::ALL[index]);
    let mut duel = Duel::new(arena, Growth::new(opening).unwrap());
    blue.chars().zip(red.chars()).for_each(|(blue, red)| duel.play([blue, red].map(parse_move)));
    duel
}
