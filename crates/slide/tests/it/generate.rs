use std::collections::HashMap;

use quadrille_core::{Game, Settings, Size, run_to_completion};
use quadrille_slide::{Error, SCHEMA, Scramble, SlideGame, deal};

use crate::{compute_distances, list_sizes, solve_and_verify};

#[test]
fn uniform_scramble_is_uniform_over_unsolved_boards() {
    let size = Size::new(3, 2);
    let mut counts = HashMap::new();
    for seed in 0..35_900 {
        *counts.entry(deal(size, Scramble::Uniform, seed).unwrap()).or_insert(0i32) += 1;
    }
    let reachable = compute_distances(size, usize::MAX);
    assert_eq!(counts.len(), 359);
    assert!(counts.keys().all(|board| reachable[board] > 0));
    // Chi-squared with 358 degrees of freedom exceeds 450 with probability 0.001.
    let chi_squared = counts.values().map(|count| (count - 100).pow(2)).sum::<i32>() / 100;
    assert!(chi_squared < 450, "{chi_squared}");
}

#[test]
fn deal_supports_every_distance_of_smallest_boards() {
    for size in [Size::square(2), Size::new(2, 3), Size::new(4, 2), Size::square(3)] {
        let distances = compute_distances(size, usize::MAX);
        let diameter = *distances.values().max().unwrap() as u32;
        for distance in 1..=diameter {
            let board = deal(size, Scramble::Distance(distance), distance.into()).unwrap();
            assert_eq!(distances[&board], distance as usize);
        }
        assert!(deal(size, Scramble::Distance(diameter + 1), 0).is_err());
    }
}

#[test]
fn deal_returns_exact_distance_up_to_16_squares() {
    for size in list_sizes().filter(|size| size.area() > 9) {
        for distance in [1, 6, 7, 40] {
            match deal(size, Scramble::Distance(distance), 5) {
                Ok(board) => {
                    assert_eq!(solve_and_verify(&board, 0).moves.0.len(), distance as usize)
                }
                Err(error) => assert!(size.area() > 16 && error == Error::NoDistances { size }),
            }
        }
    }
}

#[test]
fn reversed_boards_are_square_and_solvable() {
    for size in list_sizes() {
        let board = deal(size, Scramble::Reversed, 0);
        assert_eq!(board.is_ok_and(|board| board.is_solvable()), size.width == size.height);
    }
    assert_eq!(
        solve_and_verify(&deal(Size::square(3), Scramble::Reversed, 0).unwrap(), 0).moves.0.len(),
        28
    );
}

#[test]
#[ignore = "takes several seconds in a release build"]
fn reversed_4x4_takes_78_moves() {
    assert_eq!(
        solve_and_verify(&deal(Size::square(4), Scramble::Reversed, 0).unwrap(), 0).moves.0.len(),
        78
    );
}

#[test]
fn ids_generate_stable_boards() {
    let generate = |query: &str| {
        let settings = Settings::from_query(&SCHEMA, query).unwrap();
        let generated =
            run_to_completion(&mut *SlideGame::create_generation_job(settings), || 0).unwrap();
        format!("{} {}", generated.settings.to_id(), generated.puzzle)
    };
    let queries =
        ["seed=42", "preset=easy&seed=42", "preset=medium&seed=42", "preset=daily&seed=42"];
    let more = ["size=4&distance=55&seed=1", "size=5x2&seed=7", "preset=reversed&seed=1"];
    let boards: Vec<_> = queries.into_iter().chain(more).map(generate).collect();
    assert_eq!(
        boards,
        [
            "slide?size=3x3&seed=42 7 6 0/4 8 3/5 1 2",
            "slide?size=3x3&distance=6&seed=42 1 6 2/4 0 3/7 5 8",
            "slide?size=3x3&distance=14&seed=42 1 3 6/2 8 5/0 4 7",
            "slide?size=4x4&seed=42 8 9 1 3/15 4 11 12/6 2 7 13/10 0 5 14",
            "slide?size=4x4&distance=55&seed=1 14 7 12 6/8 11 2 13/5 1 9 3/0 4 10 15",
            "slide?size=5x2&seed=7 4 9 0 5 7/8 3 6 2 1",
            "slide?size=3x3&order=reversed&seed=1 0 8 7/6 5 4/3 2 1"
        ]
    );
}

#[test]
fn size_change_resets_incompatible_scramble() {
    for (preset, name, value, expected) in [
        ("easy", "size", "4", "slide?size=4x4&distance=6"),
        ("easy", "size", "5", "slide?size=5x5"),
        ("reversed", "size", "3x4", "slide?size=3x4"),
        ("easy", "preset", "reversed", "slide?size=3x3&order=reversed"),
    ] {
        let mut settings = Settings::from_query(&SCHEMA, &format!("preset={preset}")).unwrap();
        settings.set_with_dependents(name, value).unwrap();
        assert_eq!(settings.to_id(), expected);
    }
}

#[test]
fn query_is_independent_of_parameter_order() {
    let parse = |first, second| {
        let settings = Settings::from_query(&SCHEMA, &format!("{first}&{second}")).ok();
        settings.filter(|settings| settings.validate().is_ok())
    };
    for (first, second, is_valid) in [
        ("size=5", "distance=6", false),
        ("order=reversed", "distance=6", false),
        ("order=reversed", "size=3x4", false),
        ("size=4", "distance=55", true),
        ("size=4", "preset=easy", true),
    ] {
        assert_eq!(parse(first, second), parse(second, first));
        assert_eq!(parse(first, second).is_some(), is_valid, "{first}&{second}");
    }
}
