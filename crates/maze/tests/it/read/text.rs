use quadrille_core::{Point, Size};
use quadrille_maze::read::{Error, Layout, Unit};

const GRID: &str = "\
#######
S #   #
# # # #
#   # E
#######
";

const MICROMOUSE: &str = "\
o---o---o---o
| G |       |
o   o   o   o
|       | S |
o---o---o---o
";

fn count_steps(layout: &Layout) -> Result<Option<usize>, Error> {
    Ok(layout.shortest_path(&layout.ends(None, None)?).map(|route| route.steps()))
}

/// Checks `text` with different line endings, titles, notes and indentation.
#[track_caller]
fn check_variants(text: &str, size: Size, expected: usize) {
    let variants = [
        text.to_owned(),
        text.replace('\n', "\r\n"),
        text.replace('\n', "\r"),
        text.replace('\n', "  \n\n"),
        text.trim_end().to_lowercase(),
        format!("\u{feff}{text}"),
        format!("My maze, number 1\n=====\n\n{text}\nMade on Monday\n"),
        format!("7 5\n{text}"),
        format!("{text}\nSource: me | you\n\x1a"),
        text.replace(' ', "\u{a0}"),
        text.lines().flat_map(|line| ["    ", line, "\n"]).collect(),
    ];
    for variant in variants {
        let layout: Layout = variant.parse().unwrap_or_else(|error| panic!("{error}\n{variant}"));
        assert_eq!(
            (layout.size(), count_steps(&layout)),
            (size, Ok(Some(expected))),
            "\n{variant}"
        );
    }
}

/// Returns [`GRID`] with other symbols for wall, path, start and end.
fn format_grid(symbols: [&str; 4], separator: &str) -> String {
    let symbol = |tile| symbols["# SE".find(tile).unwrap()];
    let row = |line: &str| line.chars().map(symbol).collect::<Vec<_>>().join(separator) + "\n";
    GRID.lines().map(row).collect()
}

#[test]
fn parse_accepts_alternative_symbols_and_separators() {
    for (symbols, separator) in [
        (["#", " ", "S", "E"], ""),
        (["#", " ", " ", " "], ""),
        (["#", ".", "A", "B"], ""),
        (["#", ".", "S", "G"], " "),
        (["X", " ", "S", "F"], ""),
        (["##", "  ", "S ", " E"], ""),
        (["██", "··", "SS", "EE"], ""),
        (["###", "   ", " S ", " E "], ""),
        (["⬛", "⬜", "⬜", "⬜"], ""),
        (["1", "0", "0", "0"], ""),
        (["1", "0", "0", "0"], ", "),
        (["0", "1", "2", "3"], ","),
        (["\"#\"", "", "S", "E"], ";"),
        (["1", "0", "S", "E"], "\t"),
        (["1", "0", "0", "0"], "  "),
        (["1.0", "0.0", "0.0", "0.0"], " "),
        (["1.000e+00", "0.000e+00", "0.000e+00", "0.000e+00"], " "),
        (["1,00", "0,00", "0,00", "0,00"], ";"),
        (["TRUE", "FALSE", "FALSE", "FALSE"], ","),
    ] {
        check_variants(&format_grid(symbols, separator), Size::new(7, 5), 12);
    }
}

#[test]
fn parse_ignores_table_labels_and_brackets() {
    let table = format_grid(["1", "0", "0", "0"], ",");
    let prefix_rows = |prefix: &dyn Fn(usize) -> String| -> String {
        table.lines().enumerate().map(|(y, row)| format!("{}{row}\n", prefix(y))).collect()
    };
    for text in [
        format!("A,B,C,D,E,F,G\n{table}"),
        format!(",0,1,2,3,4,5,6\n{}", prefix_rows(&|y| format!("{y},"))),
        prefix_rows(&|_| ",,".into()),
        format!("[[{}]]", table.trim_end().replace('\n', "], [")),
        format!("[[{}]]", table.trim_end().replace(',', " ").replace('\n', "]\n [")),
    ] {
        check_variants(&(text + "\n"), Size::new(7, 5), 12);
    }
}

#[test]
fn parse_skips_titles_made_of_tile_symbols() {
    for title in ["1", "#1", "2026-01-02", "*******"] {
        check_variants(
            &format!("{title}\n{}{title}\n", GRID.replace(['S', 'E'], " ")),
            Size::new(7, 5),
            12,
        );
    }
}

#[test]
fn parse_skips_count_lines() {
    for symbols in [["1", "0", "0", "0"], ["X", " ", " ", " "]] {
        for header in ["1\n5 7\n", "5\n7\n", "11\n"] {
            check_variants(&(header.to_owned() + &format_grid(symbols, "")), Size::new(7, 5), 12);
        }
    }
}

#[test]
fn parse_detects_wall_digit_with_margin_or_many_gaps() {
    let walled = ["1111111", "1200011", "1011101", "1000001", "1110101", "1300101", "1111111"];
    let margin = "000000000\n";
    let text = margin.to_owned() + &walled.map(|row| format!("0{row}0\n")).concat() + margin;
    check_variants(&text, Size::new(7, 7), 8);
    check_variants("0100010\n1S11111\n0100000\n0111E11\n0001000\n", Size::new(7, 5), 5);
}

#[test]
fn parse_applies_wall_digit_override() {
    let text = "S01\n101\n11E";
    let get_steps = |ones_are_walls| count_steps(&Layout::parse(text, ones_are_walls).unwrap());
    assert_eq!([get_steps(Some(true)), get_steps(Some(false))], [Ok(None), Ok(Some(4))]);
}

#[test]
fn row_of_spaces_is_open_in_field_without_border() {
    let layout: Layout = "A# #\n    \n## B\n".parse().unwrap();
    assert_eq!((layout.size(), count_steps(&layout)), (Size::new(4, 3), Ok(Some(5))));
    let error = "A# #\n # #\n\n## B\n".parse::<Layout>().err();
    assert_eq!(error, Some(Error::AmbiguousBlankLine { line: 3 }));
}

#[test]
fn pacman_runs_to_its_only_food() {
    let layout: Layout = "%%%%%\n%P%.%\n% G %\n%%%%%\n".parse().unwrap();
    assert_eq!(count_steps(&layout), Ok(Some(4)));
    assert_eq!(count_steps(&"%%%%%\n%P..%\n%%%%%".parse().unwrap()), Err(Error::NoEnd));
}

#[test]
fn parse_ignores_gaps_of_cropped_side() {
    check_variants("#.####\n#...#.\n#.###.\n#.....\n#.####\n#.....\n###.##\n", Size::new(6, 7), 8);
}

#[test]
fn room_format_counts_steps_in_rooms() {
    check_variants(MICROMOUSE, Size::new(3, 2), 5);
    check_variants(&MICROMOUSE.replace('o', "+"), Size::new(3, 2), 5);
    check_variants("+  +--+\n|     |\n+--+  +\n|     |\n+  +--+\n", Size::new(2, 2), 3);
    let layout: Layout = MICROMOUSE.parse().unwrap();
    let route = layout.shortest_path(&layout.ends(Some(Point::new(1, 0)), None).unwrap()).unwrap();
    let rooms: Vec<String> = route.points().map(|room| room.to_string()).collect();
    assert_eq!((layout.unit(), rooms.join(" ").as_str()), (Unit::Rooms, "1,0 1,1 0,1 0,0"));
}

#[test]
fn unmarked_micromouse_runs_from_bottom_left_to_centre() {
    let layout: Layout = MICROMOUSE.replace(['S', 'G'], " ").parse().unwrap();
    let route = layout.shortest_path(&layout.ends(None, None).unwrap()).unwrap();
    assert_eq!(route.points().collect::<Vec<_>>(), [Point::new(0, 1), Point::new(1, 1)]);
}

#[test]
fn route_ends_at_nearest_goal() {
    check_variants("#########\n#G...S.G#\n#########", Size::new(9, 3), 2);
}

#[test]
fn closed_maze_uses_corners_as_ends() {
    check_variants(&GRID.replace(['S', 'E'], "#"), Size::new(7, 5), 10);
}

#[test]
fn moving_ai_map_has_no_default_ends() {
    let layout: Layout =
        "Type octile\r\nwidth 3\r\nheight\t2\r\nMAP\r\n.T.\r\nGS.\r\n# a note".parse().unwrap();
    assert_eq!(count_steps(&layout), Err(Error::NoStart));
    let ends = layout.ends(Some(Point::new(0, 0)), Some(Point::new(2, 0))).unwrap();
    assert_eq!(layout.shortest_path(&ends).unwrap().steps(), 4);
}

#[test]
fn rendered_text_parses_back() {
    let layout: Layout = "#####\n#S#E#\n#...#\n#####".parse().unwrap();
    let route = layout.shortest_path(&layout.ends(None, None).unwrap()).unwrap();
    let text = layout.render_text(&route).unwrap();
    assert_eq!(text, "##########\n##S ##E ##\n##......##\n##########\n");
    assert_eq!(count_steps(&text.parse().unwrap()), Ok(Some(4)));
}

#[test]
fn parse_errors_name_their_cause() {
    let long_row = "#".repeat(100_001);
    for (text, expected) in [
        ("", "There is no maze"),
        ("Dear diary", "There is no maze"),
        ("###\n#?#\n###", "Line 2: “?” is not a tile"),
        ("###\n#\u{1b}#\n###", "“\\u{1b}” is not a tile"),
        ("####\n#..\n####", "Line 2 has 3 tiles, but should have 4"),
        ("NaN,1,1,1\n1,0,0,1\n1,1,1,1", "Line 1: “NaN” is not a tile"),
        ("S#S\n..E", "two starts, at 0,0 and 2,0"),
        ("o---o---o\n|  |    |\no---o---o", "Line 2 does not fit"),
        ("o---o---o\n|       |\no---o   o\n|   |", "Line 4 does not fit"),
        ("type octile\nheight 3\nwidth 2\nmap\n..\n..", "has 2 rows, but its header says 3"),
        ("type octile\nheight x\nwidth 2\nmap\n..", "as whole numbers"),
        (&long_row, "100001x1 is too large"),
    ] {
        let error = text.parse::<Layout>().unwrap_err().to_string();
        assert!(error.contains(expected), "{error}");
    }
}
