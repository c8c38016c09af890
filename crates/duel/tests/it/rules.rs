use quadrille_duel::Death::{HeadOn, Itself, NoMove, Opponent, Wall};
use quadrille_duel::{Death, Duel, Growth, Side};

use crate::support::{create_empty_arena, play_moves};

fn get_deaths(duel: &Duel) -> [Option<Death>; 2] {
    Side::BOTH.map(|side| duel.death(side))
}

#[test]
fn snakes_grow_in_the_opening_and_then_every_third_turn() {
    let list_growth_turns = |opening| {
        let growth = Growth::new(opening).unwrap();
        let vacated = |turn| growth.count_vacated_cells(turn);
        Vec::from_iter((1..=32).filter(|&turn| vacated(turn) == vacated(turn - 1)))
    };
    assert_eq!(list_growth_turns(10), [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 16, 19, 22, 25, 28, 31]);
    assert_eq!(list_growth_turns(25)[23..], [24, 25, 28, 31]);
    let duel = play_moves(create_empty_arena(30, 6), 10, &"R".repeat(14), &"L".repeat(14));
    assert_eq!(duel.body(Side::Red).len(), 12);
}

#[test]
fn collisions_determine_deaths_and_scores() {
    for (width, blue, red, expected, score) in [
        (7, "L", "L", [Some(Wall), None], [0, 2]),
        (7, "RL", "LL", [Some(Itself), None], [0, 2]),
        (7, "RR", "LU", [None, Some(Wall)], [2, 0]),
        (7, "D", "U", [Some(Wall); 2], [1, 1]),
        (7, "URR", "DLL", [Some(HeadOn); 2], [1, 1]),
        (6, "URR", "DLL", [Some(HeadOn); 2], [1, 1]),
        (6, "URR", "DLU", [Some(Opponent), None], [0, 2]),
        (7, "R-", "LL", [Some(NoMove), None], [0, 2]),
        (7, "R-", "LU", [Some(NoMove), Some(Wall)], [1, 1]),
    ] {
        let duel = play_moves(create_empty_arena(width, 5), 10, blue, red);
        assert_eq!((get_deaths(&duel), duel.score()), (expected, Some(score)), "{blue} {red}");
    }
}

#[test]
fn tails_move_before_collisions_are_checked() {
    assert_eq!(get_deaths(&play_moves(create_empty_arena(9, 9), 3, "URDL", "LLLL")), [None; 2]);
    assert_eq!(
        get_deaths(&play_moves(create_empty_arena(9, 9), 4, "URDL", "LLLL")),
        [Some(Itself), None]
    );
    // Each head enters the cell that the other snake's tail vacates.
    assert_eq!(get_deaths(&play_moves(create_empty_arena(4, 4), 1, "UR", "DL")), [None; 2]);
    assert_eq!(
        get_deaths(&play_moves(create_empty_arena(4, 4), 2, "UR", "DL")),
        [Some(Opponent); 2]
    );
}

#[test]
fn moves_after_the_end_are_ignored() {
    assert_eq!(play_moves(create_empty_arena(9, 9), 10, "LUUU", "LLLL").turns(), 1);
}
