use quadrille_core::scene::Image;
use quadrille_core::{Point, Settings, Size};
use quadrille_maze::{Error, Mask, Maze, Outline, Plan, SCHEMA, Shape, Stencil};

use crate::{count_loops, resolve_plan};

const BLACK: [u8; 4] = [0, 0, 0, 255];
const WHITE: [u8; 4] = [255; 4];

/// A ring, a bar and a dot, none touching.
const FIGURE: [&str; 7] = [
    "...............",
    ".#####..##...#.",
    ".#...#..##.....",
    ".#...#..##...#.",
    ".#...#..##...#.",
    ".#####..##...#.",
    "...............",
];

fn create_image(foreground: [u8; 4], background: [u8; 4]) -> Image {
    let size = Size::new(150, 70);
    let pixels = (0..size.area() as usize).map(|index| size.point_at(index)).flat_map(|point| {
        if FIGURE[point.y as usize / 10].as_bytes()[point.x as usize / 10] == b'#' {
            foreground
        } else {
            background
        }
    });
    Image { size, pixels: pixels.collect() }
}

#[test]
fn mask_components_are_bridged_into_one_maze() {
    let mask = Mask::Stencil(Stencil::from_image(&create_image(BLACK, WHITE), 15).unwrap());
    for shape in [Shape::Square, Shape::Hex, Shape::Triangle] {
        let size = mask.size_for_rows(shape, 15);
        let maze = Maze::new(&Plan { shape, size, mask: Some(mask.clone()), ..Plan::new(0, 0, 1) })
            .unwrap();
        assert_eq!(count_loops(&maze), 0);
        assert!(maze.start().x < 2 && maze.end().x > size.width - 3);
        assert!(maze.contains(Point::new(size.width - 2, 1)), "the dot is missing");
        assert!(!maze.contains(Point::new(size.width / 5, 7)), "the ring is filled");
    }
}

#[test]
fn stencil_is_independent_of_colours() {
    let stencil =
        |foreground, background| Stencil::from_image(&create_image(foreground, background), 10);
    let expected = stencil(BLACK, WHITE);
    assert!(expected.is_ok());
    assert_eq!(stencil(WHITE, BLACK), expected);
    assert_eq!(stencil([250, 200, 60, 255], WHITE), expected);
    assert_eq!(stencil(WHITE, [0; 4]), expected);
    assert_eq!(stencil(WHITE, WHITE), Err(Error::BlankPicture));
    assert!(Stencil::from_image(&Image { size: Size::new(9, 9), pixels: Vec::new() }, 10).is_err());
}

#[test]
fn figure_on_transparency_may_cover_the_border() {
    // A white frame, with a transparent hole in the middle third.
    let size = Size::square(30);
    let is_hole = |Point { x, y }| x / 10 == 1 && y / 10 == 1;
    let pixels =
        (0..900).flat_map(|index| if is_hole(size.point_at(index)) { [0; 4] } else { WHITE });
    let stencil = Stencil::from_image(&Image { size, pixels: pixels.collect() }, 9).unwrap();
    let maze =
        Maze::new(&Plan { mask: Some(Mask::Stencil(stencil)), ..Plan::new(9, 9, 1) }).unwrap();
    assert_eq!(maze.cells().count(), 9 * 9 - 3 * 3);
    assert!(!maze.contains(Point::new(4, 4)));
}

#[test]
fn id_embeds_the_stencil() {
    let mut settings = Settings::from_query(&SCHEMA, "text=Oli&seed=5").unwrap();
    assert_eq!(Plan::resolve(&mut settings.clone(), None), Err(Error::NoText));
    let resolved = Plan::resolve(&mut settings, Some(&create_image(BLACK, WHITE))).unwrap();
    assert_eq!(resolved.size, Size::new(52, 20));
    let id = settings.to_id();
    assert!(!id.contains("Oli"));
    let query = id.strip_prefix("maze?").unwrap();
    assert_eq!(resolve_plan(query), resolved);

    // The recipient's own image does not affect the linked maze.
    let other = Image { size: Size::new(2, 1), pixels: [BLACK, WHITE].concat() };
    let mut linked = Settings::from_query(&SCHEMA, query).unwrap();
    assert_eq!(Plan::resolve(&mut linked, Some(&other)), Ok(resolved));
    linked.apply_query("size=40x40").unwrap();
    assert_eq!(Plan::resolve(&mut linked, None).unwrap().size, Size::new(104, 40));
    let truncated = Settings::from_query(&SCHEMA, &query[..query.len() - 30]).unwrap();
    assert_eq!(truncated.validate(), Err(Error::DamagedMask.into()));
}

#[test]
fn every_outline_is_selectable_and_covers_much_of_its_grid() {
    for &outline in Outline::ALL {
        let plan = resolve_plan(&format!("size=40x40&mask={}", outline.name()));
        assert_eq!(plan.mask, Some(Mask::Outline(outline)));
        assert!((600..1200).contains(&Maze::new(&plan).unwrap().cells().count()), "{outline:?}");
    }
}
