use quadrille_core::{Random, Size};
use quadrille_slide::{Board, Moves, Scramble, deal, parse_boards};

use crate::{list_sizes, parse_board};

#[test]
fn parse_boards_accepts_common_formats() {
    for text in [
        "1 2 3 4 5 6 7 0 8",
        "1,2,3,4,5,6,7,0,8,,",
        "1\t2\t3\t4\t5\t6\t7\t0\t8\r\n",
        "\u{feff}Boards for 2027\r\r\"1\";\"2\";\"3\";\"4\";\"5\";\"6\";\"7\";\"0\";\"8\"\r;;;",
        "# easy\n [[1, 2, 3], [4, 5, 6], [7, 0, 8]] # one move",
        "```csv\n1.0,2.0,3.0,4.0,5.0,6.0,7.0,0E+00,8.00e+00\n#\n```",
        "Boards, 2/1/2027\n======\n1. 1 2 3/4 5 6/7 0 8\n#done\n// really\n\x1a",
        "1 2 3\r\n4 5 6\r\n\r\n7 0 8\r\n",
        "01 02 03 / 04 05 06 / 07 _ 08 /",
        "1 2 3 4 5 6 7 9 8",
        "123456708",
        "123 456 7_8",
        "123\n456\n7x8",
        "1,2,3\n4,5,6\n7,,8",
        "1;2;3;4;5;6;7;;8;;",
        "1,,2,3\n4,,5,6\n7,,,8",
        "１，２，３／４，５，６／７，０，８",
        "\t1\t2\t3\n\t4\t5\t6\n\t7\t\t8",
        "1 2 3\n4 5 6\n7   8",
        "+---+\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |\n| 7 |   | 8 |\n+---+",
        "[[1, 2, 3], [4, 5, 6], [7, None, 8]]",
        "3\n 1 2 3\n 4 5 6\n 7 0 8",
        "3 3\n1 2 3 4 5 6 7 0 8",
        "1\nn = 3\n1 2 3\n4 5 6\n7 0 8",
    ] {
        let boards: Vec<_> = parse_boards(text, None).unwrap().into_iter().map(|b| b.1).collect();
        assert_eq!(boards, [parse_board("1 2 3/4 5 6/7 0 8")], "{text}");
        assert_eq!(text.parse().as_ref(), Ok(&boards[0]), "{text}");
    }
    assert_eq!(Board::parse("1 2 3 4 5 0", Some(Size::new(2, 3))), Ok(parse_board("1 2/3 4/5 0")));
}

#[test]
fn parse_boards_accepts_every_gap_symbol_and_layout_at_every_size() {
    for (size, seed) in list_sizes().zip(0..) {
        let expected =
            [0, 1, 2].map(|index| deal(size, Scramble::Uniform, 3 * seed + index).unwrap());
        let last = size.area().to_string();
        for gap in ["0", "", "-", "_", "x", "*", ".", "□", "blank", &last] {
            for (padding, separator) in [(0, ","), (0, "\t"), (3, " "), (2, " | ")] {
                let format_tile = |&tile: &u8| match tile {
                    0 => format!("{gap:>padding$}"),
                    _ => format!("{tile:>padding$}"),
                };
                let format_row =
                    |row: &[u8]| Vec::from_iter(row.iter().map(format_tile)).join(separator) + "\n";
                let format_board = |board: &Board| -> String {
                    board.tiles().chunks(size.width as usize).map(format_row).collect()
                };
                for header in [String::new(), format!("{size}\n")] {
                    let text: String =
                        expected.iter().map(|it| header.clone() + &format_board(it)).collect();
                    let boards =
                        parse_boards(&text, None).unwrap_or_else(|it| panic!("{it}\n{text}"));
                    assert!(boards.iter().map(|(_, board)| board).eq(&expected), "{text}");
                }
            }
        }
    }
}

#[test]
fn parse_prefers_rows_to_flat_lists() {
    for (text, expected) in [
        ("1 2 3 0\n5 6 7 4", "1 2 3 0/5 6 7 4"),
        ("1 2 3 4\n5 6 8 7", "1 2 3 4/5 6 0 7"),
        ("[[1,2],[3,4],[5,0]]", "1 2/3 4/5 0"),
        ("[1 2 3; 4 0 5]", "1 2 3/4 0 5"),
        ("1234 5678 9abc DE0F", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15"),
        ("1 2 3 4\n5 6 7 0 8", "1 2 3/4 5 6/7 0 8"),
    ] {
        assert_eq!(parse_board(text).to_string(), expected);
    }
}

#[test]
fn parse_boards_error_names_line_and_cause() {
    for (text, expected) in [
        ("1 2/3 0\n\n1 2 3/4 5 5/7 8 0", "Line 3: Tile 5 is repeated and 6 is missing."),
        ("1 2/3 5", "Line 1: Tile 5 is too high and 0 is missing."),
        ("1 2 3\n4 5 6\n7 7 0", "Line 1: Tile 7 is repeated and 8 is missing."),
        ("3\n1 2 3\n4 5 5\n7 8 0", "Line 2: Tile 5 is repeated and 6 is missing."),
        ("123\n456\n770\n123456708", "Line 1: Tile 7 is repeated and 8 is missing."),
        ("123456778", "Line 1: Tile 7 is repeated and 0 is missing."),
        ("1 2 3 4 5 6 8 7", "Line 1: This board has no gap."),
        ("12345687", "Line 1: This board has no gap."),
        ("1 2 3/4 6/7 5 8", "Line 1: This board has no gap."),
        ("1 2 3/4 - 6/7 - 8", "Line 1: “-” is not a tile."),
        ("1 2/3 0\n7\n1 2/0 3", "Line 2: A board must be"),
        ("1 2 3/4 x 6/7 8 0", "Line 1: “x” is not a tile."),
        ("1 2/3 0\nthe end", "Line 2: “the” is not a tile."),
        ("1 2 3/4 0", "Line 1: Row 2 is 2 long, but the first row is 3."),
        ("1 2 3 4 5 0", "Line 1: A list of 6 does not make a square."),
        ("1/0", "Line 1: A board must be from 2x2 to 10x10, not 1x2."),
        (&"1 ".repeat(101), "Line 1: A board has at most 100 squares."),
        ("1 2 3 \u{1b}c", "Line 1: “\u{fffd}c” is not a tile."),
        ("#REF!,2,3,0\n1,2,3,0", "Line 1: “#REF!” is not a tile."),
        ("1 2 3 0.5", "Line 1: “0.5” is not a tile."),
        ("hello", "There is no board here."),
    ] {
        let error = parse_boards(text, None).unwrap_err().to_string();
        assert!(error.starts_with(expected), "{error}");
    }
}

#[test]
fn board_notation_round_trips() {
    for size in list_sizes() {
        let board = deal(size, Scramble::Uniform, 9).unwrap();
        assert_eq!(parse_board(&board.to_string()), board);
    }
}

#[test]
fn moves_name_direction_of_tile() {
    let moves: Moves = "r r D1 l".parse().unwrap();
    assert_eq!(moves.to_string(), "R2DL");
    assert_eq!(
        parse_board("1 2 3/4 5 6/7 8 0").after(&moves),
        Ok(parse_board("1 2 3/5 0 6/4 7 8"))
    );
    assert!(parse_board("1 2/3 0").after(&moves).is_err());
    assert!("R99999999999999999999".parse::<Moves>().is_err() && "RX".parse::<Moves>().is_err());
}

#[test]
fn parsers_do_not_panic_on_random_text() {
    let mut random = Random::new(1);
    let alphabet: Vec<_> = "0011223345   //,\nRUdé#_".chars().collect();
    for _ in 0..20_000 {
        let length = random.next_below(14);
        let text: String = (0..length)
            .map(|_| alphabet[random.next_below(alphabet.len() as u32) as usize])
            .collect();
        for (_, board) in parse_boards(&text, None).unwrap_or_default() {
            assert_eq!(parse_board(&board.to_string()), board);
        }
        if let Ok(moves) = text.parse::<Moves>() {
            assert_eq!(moves.to_string().parse(), Ok(moves));
        }
    }
}
