//! Every maze that is written as text reads back with the length of its solution.

use quadrille_core::scene::Image;
use quadrille_core::{Point, Random, Size};
use quadrille_maze::read::{Error, Layout};
use quadrille_maze::{Algorithm, Mask, Maze, Outline, Plan, RenderOptions, Shape, Stencil, Tiles};

/// Returns a mask of random cells, which has notches and holes of every width.
fn create_random_mask(size: Size, random: &mut Random) -> Option<Mask> {
    let image_size = Size::new(size.width + 2, size.height + 2);
    let hole_percent = 5 + random.next_below(35);
    let pixels = (0..image_size.area() as usize).flat_map(|index| {
        let Point { x, y } = image_size.point_at(index);
        let is_inside = size.contains(Point::new(x.wrapping_sub(1), y.wrapping_sub(1)));
        [0, 0, 0, if is_inside && random.next_below(100) >= hole_percent { 255 } else { 0 }]
    });
    let image = Image { size: image_size, pixels: pixels.collect() };
    Stencil::from_image(&image, size.height).ok().map(Mask::Stencil)
}

/// Returns a maze and whether its ends are the default ones, or `None` for an invalid plan.
fn generate_random_maze(random: &mut Random) -> Option<(Maze, bool)> {
    let [width, height] = [(); 2].map(|()| 1 + random.next_below(22));
    let mut plan = Plan::new(width, height, random.next_u64());
    plan.algorithm = Algorithm::ALL[random.next_below(Algorithm::ALL.len() as u32) as usize];
    plan.braid = [0, 0, 40, 100][random.next_below(4) as usize];
    plan.mask = match random.next_below(2 * Outline::ALL.len() as u32 + 2) as usize {
        0 | 1 => None,
        index if index % 2 == 0 => Some(Mask::Outline(Outline::ALL[index / 2 - 1])),
        _ => create_random_mask(plan.size, random),
    };
    let maze = Maze::new(&plan).ok()?;
    let cells: Vec<Point> = maze.cells().collect();
    let from = cells[random.next_below(cells.len() as u32) as usize];
    // Nearby ends are the most likely to open onto the same hole.
    let radius = [2, 4, 100, 0][random.next_below(4) as usize];
    let is_near =
        |cell: &&Point| (1..=radius).contains(&(cell.x.abs_diff(from.x) + cell.y.abs_diff(from.y)));
    let nearby: Vec<&Point> = cells.iter().filter(is_near).collect();
    if nearby.is_empty() {
        return Some((maze, true));
    }
    (plan.from, plan.to) =
        (Some(from), Some(*nearby[random.next_below(nearby.len() as u32) as usize]));
    Some((Maze::new(&plan).unwrap(), false))
}

fn format_text(tiles: Tiles) -> String {
    let mut bytes = Vec::new();
    tiles.write_text(&mut bytes).unwrap();
    String::from_utf8(bytes).unwrap()
}

fn format_csv(tiles: Tiles) -> String {
    let width = tiles.size().width as usize;
    let format_row = |row: &[u8]| Vec::from_iter(row.iter().map(u8::to_string)).join(",") + "\n";
    tiles.into_vec().chunks(width).map(format_row).collect()
}

#[track_caller]
fn count_steps(text: &str, from: Option<Point>, to: Option<Point>) -> Option<usize> {
    let layout: Layout = text.parse().unwrap_or_else(|error| panic!("{error}\n{text}"));
    let ends = layout.ends(from, to).unwrap_or_else(|error| panic!("{error}\n{text}"));
    layout.shortest_path(&ends).map(|route| route.steps())
}

#[test]
fn text_and_csv_read_back_with_solution_length() {
    let mut random = Random::new(1);
    let mazes: Vec<_> = (0..6000).filter_map(|_| generate_random_maze(&mut random)).collect();
    assert!(mazes.len() > 3000, "only {} plans were valid", mazes.len());
    for (maze, has_default_ends) in mazes {
        let shows_solution = random.next_below(2) == 0;
        let create_tiles =
            |is_closed| maze.tiles().unwrap().solved(shows_solution).unwrap().closed(is_closed);
        let cell_steps = 2 * (maze.solution().len() - 1);
        let markers = [create_tiles(false).start(), create_tiles(false).end()];
        let opening_count =
            markers.iter().filter(|tile| tile.x % 2 == 0 || tile.y % 2 == 0).count();
        // Text has no margin, so its coordinates start at the first column and row of cells.
        let cell_origin =
            maze.cells().reduce(|a, b| Point::new(a.x.min(b.x), a.y.min(b.y))).unwrap();
        for (format, origin) in
            [(format_text as fn(Tiles) -> String, cell_origin), (format_csv, Point::new(0, 0))]
        {
            let (open, closed) = (format(create_tiles(false)), format(create_tiles(true)));
            assert_eq!(
                count_steps(&open, None, None),
                Some(cell_steps + opening_count),
                "\n{open}"
            );
            let to_tile =
                |cell: Point| Point::new(2 * (cell.x - origin.x) + 1, 2 * (cell.y - origin.y) + 1);
            let [from, to] = [maze.start(), maze.end()].map(|cell| Some(to_tile(cell)));
            assert_eq!(count_steps(&open, from, to), Some(cell_steps), "\n{open}");
            assert_eq!(count_steps(&closed, from, to), Some(cell_steps), "\n{closed}");
            if has_default_ends {
                assert_eq!(count_steps(&closed, None, None), Some(cell_steps), "\n{closed}");
            }
        }
    }
}

#[test]
fn braille_is_rejected() {
    for (shape, weave) in
        [(Shape::Hex, 0), (Shape::Triangle, 0), (Shape::Circle, 0), (Shape::Square, 60)]
    {
        for (seed, closed) in (0..20).zip([false, true].into_iter().cycle()) {
            let maze =
                Maze::new(&Plan { shape, weave, ..Plan::new(4 + seed as u32, 8, seed) }).unwrap();
            let text =
                maze.to_braille(&RenderOptions { closed, ..RenderOptions::default() }).unwrap();
            assert_eq!(text.parse::<Layout>().err(), Some(Error::Braille), "\n{text}");
        }
    }
}

#[test]
fn exterior_is_closed_only_for_shaped_mazes() {
    let ring = "  #####\n  S   #\n  ### #\n  E   #\n#######\n";
    assert_eq!(count_steps(ring, None, None), Some(8));
    let loop_in_rectangle = "#######\n# S   #\n# ### #\n# E   #\n#######\n";
    assert_eq!(count_steps(loop_in_rectangle, None, None), Some(4));
    let dotted_exterior = ring.replace("\n  ", "\n..").replacen("  ", "..", 1);
    assert_eq!(count_steps(&dotted_exterior, None, None), Some(4));
}
