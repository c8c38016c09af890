//! Stored and typed formats: action codes, ids, boards, queues and `save.txt`.

use quadrille_blocks::{
    Action, BlocksGame, Board, Error, Handling, Key, Mode, Piece, Rotation, Round, SCHEMA,
    parse_legacy_records, parse_queue,
};
use quadrille_core::game::Rules;
use quadrille_core::{Game, Settings};

use crate::scripted_round::{ScriptedRound, repeat_row};

#[test]
fn action_codes_are_stable() {
    let key_actions =
        [Action::Press, Action::Release, Action::Step].map(|action| Key::ALL.map(action));
    let rotations =
        [Rotation::Clockwise, Rotation::Half, Rotation::Anticlockwise].map(Action::Rotate);
    let actions =
        [key_actions.as_flattened(), &rotations, &[Action::HardDrop, Action::Hold]].concat();
    let set_handling = Action::SetHandling(Handling { das: 100, arr: 1, soft_drop: 1000 });
    for (action, code) in actions.into_iter().zip(0..).chain([(set_handling, 0x4640_07e8)]) {
        assert_eq!((u32::from(action), Action::try_from(code)), (code, Ok(action)));
    }
    for code in [14, 0x4000_03e9, u32::MAX] {
        assert_eq!(Action::try_from(code), Err(Error::InvalidActionCode { code }));
    }
}

#[test]
fn ids_and_fingerprints_are_stable() {
    for (query, id, fingerprint) in [
        ("seed=42&das=100", "blocks?mode=marathon&seed=42", "160-0-15-d72404012efb5061"),
        ("mode=classic&seed=42", "blocks?mode=classic&seed=42", "12-0-12-bdeae0b73f999506"),
        ("mode=relaxed&seed=7", "blocks?mode=relaxed&seed=7", "113-0-14-f9e0d6ce4ec1ef28"),
    ] {
        let mut settings = Settings::from_query(&SCHEMA, query).unwrap();
        let puzzle = BlocksGame::generate_puzzle(&mut settings, None).unwrap().unwrap();
        let round = Round::from_puzzle(&settings, &puzzle).unwrap();
        let mut round = ScriptedRound::new(round);
        round.run("+left 300 -left drop cw +down 900 hold +right 2000 drop 600000");
        assert_eq!((&*settings.to_id(), &*round.compute_fingerprint()), (id, fingerprint));
    }
    let first: String = Round::new(Mode::Sprint, 42).previews().map(Piece::letter).collect();
    assert_eq!(first, "LSTZO");
    assert!(Round::from_puzzle(&Settings::new(&SCHEMA), "?").is_err());
}

#[test]
fn board_parser_accepts_notation_variants() {
    let expected = "#........./##.......#";
    for text in [expected, "\u{feff}#.........\r\n##.......#\r\n\r\n", "x_________ JJ.......i/"] {
        assert_eq!(text.parse::<Board>().unwrap().to_string(), expected);
    }
    assert_eq!("-".parse(), Ok(Board::default()));
    assert_eq!(parse_queue("i, o T"), Ok(vec![Piece::I, Piece::O, Piece::T]));
}

#[test]
fn invalid_boards_and_queues_report_the_cause() {
    let get_error = |text: &str| text.parse::<Board>().unwrap_err().to_string();
    assert!(get_error("........../###").starts_with("Row 2 of the board has 3 squares."));
    assert!(get_error("...\u{1b}......").starts_with("Row 1 of the board has “\u{fffd}”."));
    assert!(get_error(&repeat_row("#.........", 41)).ends_with("The limit is 40."));
    assert!(parse_queue("IQ").unwrap_err().to_string().starts_with("“Q” is not a piece."));
}

/// Returns the scores and the line counts in a `save.txt`.
fn parse_lists(text: &str) -> Result<[Vec<u64>; 2], Error> {
    let scores = parse_legacy_records(text)?;
    Ok(["blocks-records-classic", "blocks-records-classic-lines"].map(|key| {
        let entries = scores.iter().filter(|score| score.leaderboard_key == key);
        entries.map(|score| score.value.value()).collect()
    }))
}

#[test]
fn legacy_save_keeps_the_last_number_of_each_line() {
    for text in [
        "10 20\n500 600",
        "10 20\r500 600\r",
        "10 20 \n500 600 \n",
        "\u{feff}10\t20\r\n\r\n500;600\r\n",
        "My scores\n# since 2020\n10 20\n500 600",
        "\n10, 20\n500, 600\n\n",
    ] {
        assert_eq!(parse_lists(text), Ok([vec![10, 20], vec![500, 600]]), "{text:?}");
    }
    assert_eq!(parse_lists("3 1 2\n7"), Ok([vec![3, 1, 2], vec![7]]));
    assert_eq!(parse_lists("1200 45 0 0\n9 0"), Ok([vec![1200, 45], vec![9]]));
    assert_eq!(parse_lists("3 1\n"), Ok([vec![3, 1], vec![]]));
    assert_eq!(parse_lists("\n7\n"), Ok([vec![], vec![7]]));
}

#[test]
fn ambiguous_legacy_save_is_rejected() {
    let invalid_number = |word: &str| Error::InvalidNumber { line: 1, word: word.into() };
    for (text, expected) in [
        ("", Error::InvalidListCount),
        ("1\n2\n3", Error::InvalidListCount),
        ("Lines\n1 2", invalid_number("Lines")),
        ("1,200\n2", invalid_number("1,200")),
        ("-1\n2", invalid_number("-1")),
        (&"1 ".repeat(10_001), Error::TooManyRecords { max: 10_000 }),
    ] {
        assert_eq!(parse_lists(text), Err(expected));
    }
}
