use quadrille_core::scene::{Color, Segment, Shape, Theme};
use quadrille_core::{Point, Random, Settings};
use quadrille_maze::{ACCENT, Error, Maze, Plan, RenderOptions, SCHEMA, Style, Tile, Tiles};

use crate::{generate_maze, render_text, resolve_plan, sample_plans};

#[test]
fn write_text_emits_two_characters_per_tile() {
    let maze = generate_maze("size=2x1");
    assert_eq!(render_text(&maze, false), "██████████\nS       E \n██████████\n");
    assert_eq!(render_text(&maze, true), "██████████\nS ......E \n██████████\n");
}

#[test]
fn pbm_has_black_walls_and_open_ends() {
    let pbm = |closed| {
        let mut bytes = Vec::new();
        generate_maze("size=4x1").tiles().unwrap().closed(closed).write_pbm(&mut bytes).unwrap();
        bytes
    };
    assert_eq!(pbm(false), b"P4\n9 3\n\xff\x80\x00\x00\xff\x80");
    assert_eq!(pbm(true), b"P4\n9 3\n\xff\x80\x80\x80\xff\x80");
}

#[test]
fn tiles_match_passages_and_solution() {
    for plan in sample_plans(300, 4) {
        let maze = Maze::new(&Plan { braid: plan.seed as u32 % 3 * 40, ..plan }).unwrap();
        let Ok(tiles) = maze.tiles() else { continue };
        let (size, tiles) = (tiles.size(), tiles.closed(true).solved(true).unwrap().into_vec());
        let between = |a: Point, b: Point| size.index_of(Point::new(a.x + b.x + 1, a.y + b.y + 1));
        let mut expected = vec![Tile::Outside as u8; tiles.len()];
        for cell in maze.cells() {
            for y in 2 * cell.y..2 * cell.y + 3 {
                expected[size.index_of(Point::new(2 * cell.x, y))..][..3].fill(Tile::Wall as u8);
            }
        }
        for cell in maze.cells() {
            for next in maze.neighbours(cell).chain([cell]) {
                expected[between(cell, next)] = Tile::Path as u8;
            }
        }
        let solution = maze.solution();
        for (&cell, &next) in
            solution.iter().chain(&solution).zip(solution.iter().chain(&solution[1..]))
        {
            expected[between(cell, next)] = Tile::Solution as u8;
        }
        assert!(tiles == expected, "{maze}");
    }
}

#[test]
fn streamed_tiles_match_the_generated_maze() {
    let streams = sample_plans(300, 5).filter_map(|plan| Some((Tiles::stream(&plan)?, plan)));
    let compared = streams.map(|(stream, plan)| {
        assert!(stream.into_vec() == Maze::new(&plan).unwrap().tiles().unwrap().into_vec());
    });
    assert!(compared.count() > 30);
    let mut largest = Tiles::stream(&resolve_plan("size=100000x100000&algorithm=eller")).unwrap();
    assert_eq!(largest.next_row().map(<[u8]>::len), Some(200_001));
}

#[test]
fn notation_round_trips_and_rejects_corruption() {
    let mut random = Random::new(6);
    for plan in sample_plans(300, 6) {
        let maze = Maze::new(&plan).unwrap();
        let mut text = maze.to_string().into_bytes();
        assert_eq!(str::from_utf8(&text).unwrap().parse(), Ok(maze));
        let index = random.next_below(text.len() as u32) as usize;
        text[index] = b"A_- 19,x"[random.next_below(8) as usize];
        match str::from_utf8(&text).unwrap().parse::<Maze>() {
            Ok(other) => {
                assert_eq!(other.grade().steps as usize + 1, other.solution().len());
                assert!(other.draw(&RenderOptions::default()).is_ok());
            }
            Err(error) => assert_eq!(error, Error::DamagedMaze),
        }
    }
}

#[test]
fn walls_are_drawn_once_in_long_strokes() {
    let maze = generate_maze("size=30x20&seed=1");
    let options = RenderOptions {
        style: Style::Lines,
        scale: 0.5,
        path: Color::TRANSPARENT,
        ..RenderOptions::default()
    };
    let drawing = maze.draw(&options).unwrap();
    let Shape::Stroke(walls) = &drawing.shapes[0] else {
        panic!("the first shape is not the wall stroke")
    };
    let (mut current, mut length, mut strokes) = (Default::default(), 0.0, 0);
    for segment in &walls.path.0 {
        match *segment {
            Segment::Move(to) => (current, strokes) = (to, strokes + 1),
            Segment::Line(to) => (length, current) = (length + (to - current).length(), to),
            _ => panic!("a square maze has the non-linear segment {segment:?}"),
        }
    }
    // All sides, minus the passages and the two openings.
    assert_eq!(length, (31 * 20 + 30 * 21 - 599 - 2) as f32);
    assert!(strokes < 200, "{strokes}");
}

#[test]
fn wall_width_is_a_fraction_of_a_cell() {
    let parse =
        |width: &str| Settings::from_query(&SCHEMA, &format!("wall-width={width}")).unwrap();
    for (text, expected) in [("0.3", 6.0), (".05", 1.0), ("0,60", 12.0)] {
        let options = RenderOptions::from_settings(&parse(text), &Theme::light(ACCENT));
        let drawing = generate_maze("size=3x3").draw(&options).unwrap();
        let Shape::Stroke(walls) = &drawing.shapes[1] else {
            panic!("the second shape is not the wall stroke")
        };
        assert!((walls.width - expected).abs() < 1e-4, "{text}: {}", walls.width);
    }
    for text in ["0.04", "0.7", "3", "30", "0.", "0.+3", "-0.3", "NaN"] {
        assert!(
            parse(text).validate().unwrap_err().to_string().starts_with("wall-width must be"),
            "{text}"
        );
    }
}

#[test]
fn every_maze_renders_as_a_drawing_and_as_braille() {
    for plan in sample_plans(120, 7) {
        let maze = Maze::new(&plan).unwrap();
        let options =
            RenderOptions { style: Style::ALL[plan.seed as usize % 2], ..RenderOptions::default() };
        let solved = RenderOptions { solution: true, ..options };
        let count_shapes = |options| maze.draw(options).unwrap().shapes.len();
        assert_eq!(count_shapes(&solved), count_shapes(&options) + 1);
        assert!(maze.to_braille(&solved).unwrap().contains('E'));
    }
}
