use std::ops::Range;

use quadrille_core::scene::{Color, Drawing, Path, Rect, Shape as Mark, Vec2};
use quadrille_core::{Point, Random};
use quadrille_maze::{Maze, Plan, RenderOptions, Shape, Style};
use quadrille_maze_reader::{
    Endpoint, ImageError, MazeSolution, ReadError, SolveOptions, solve_maze,
};
use quadrille_paint::{Fonts, encode_jpeg, encode_png, rasterize_drawing};

use crate::generator::{Picture, list_points};

/// Solves the pictures `indices` without and with their ends. Returns the fraction of each that was
/// right, and panics if any answer is wrong.
fn measure_accuracy(indices: Range<usize>) -> [f32; 2] {
    let (mut right_counts, mut wrong) = ([0; 2], Vec::new());
    for picture in indices.clone().map(Picture::new) {
        let [from, to] = picture.ends.map(|end| Some(Endpoint::Pixel(end)));
        let options =
            [SolveOptions::default(), SolveOptions { from, to, ..SolveOptions::default() }];
        for (options, right_count) in options.into_iter().zip(&mut right_counts) {
            let name = format!("{} from {:?}", picture.name, options.from);
            match solve_maze(&picture.bytes, options).map(|it| picture.find_fault(it.path())) {
                Ok(None) => *right_count += 1,
                Ok(Some(fault)) => wrong.push(format!("{name}: {fault}")),
                Err(error) => println!("{name}: {error:?}"),
            }
        }
    }
    let accuracy = right_counts.map(|count| count as f32 / indices.len() as f32);
    println!("right without and with the ends: {accuracy:?}");
    assert!(wrong.is_empty(), "{wrong:#?}");
    accuracy
}

#[test]
fn solve_traces_every_lattice_and_capture() {
    assert_eq!(measure_accuracy(0..42), [1.0; 2]);
}

#[test]
#[ignore = "takes two minutes in a release build"]
fn slow_solve_traces_420_pictures() {
    let [detected, given] = measure_accuracy(1000..1420);
    assert!(detected >= 0.95 && given >= 0.99);
}

/// Returns a white page with a 12x10 square maze of thin lines, whose cells are 20 pixels apart.
fn draw_square_maze(
    seed: u64,
    from: Option<Point>,
    to: Option<Point>,
    is_closed: bool,
) -> (Maze, Drawing) {
    let maze = Maze::new(&Plan { from, to, ..Plan::new(12, 10, seed) }).unwrap();
    let mut page = Drawing::new(Vec2::new(300.0, 260.0));
    page.fill_rect(page.bounds(), 0.0, Color::WHITE);
    for cell in maze.cells() {
        for (dx, dy) in [(1_i32, 0_i32), (0, 1), (-1, 0), (0, -1)] {
            let other = Point::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy));
            let is_gap = !is_closed && [(3, 0, -1), (8, 9, 1)].contains(&(cell.x, cell.y, dy));
            if !is_gap && !maze.neighbours(cell).any(|it| it == other) {
                // Butt ends leave a notch in each outer corner.
                let (middle, half) = (
                    to_centre(cell) + Vec2::new(dx as f32, dy as f32) * 10.0,
                    Vec2::new(if dx == 0 { 10.0 } else { 2.0 }, if dy == 0 { 10.0 } else { 2.0 }),
                );
                page.fill_rect(Rect::from_origin(middle - half, half * 2.0), 0.0, Color::BLACK);
            }
        }
    }
    (maze, page)
}

fn to_centre(cell: Point) -> Vec2 {
    Vec2::from(cell) * 20.0 + Vec2::splat(40.0)
}

/// Solves `page` as a PNG and as a JPEG.
fn solve_page(page: &Drawing) -> [Result<MazeSolution, ReadError>; 2] {
    let image = rasterize_drawing(page, 1.0, &Fonts::new()).unwrap();
    [encode_png(&image, None), encode_jpeg(&image)]
        .map(|bytes| solve_maze(bytes, SolveOptions::default()))
}

#[test]
fn square_lattice_keeps_its_steps_with_any_end_marks() {
    let colors = [Color::from_hex(0x00a000), Color::from_hex(0xe00000)];
    for (seed, style) in
        (0..3).flat_map(|seed| ["none", "long", "dots", "filled"].map(|it| (seed, it)))
    {
        let has_inner_ends = matches!(style, "dots" | "filled");
        let ends = if has_inner_ends {
            [Point::new(5, 3), Point::new(2, 7)]
        } else {
            [Point::new(3, 0), Point::new(8, 9)]
        };
        let (maze, mut page) =
            draw_square_maze(seed, Some(ends[0]), Some(ends[1]), style == "filled");
        for ((centre, color), sign) in ends.map(to_centre).into_iter().zip(colors).zip([-1.0, 1.0])
        {
            match style {
                "long" => page.stroke_path(
                    Path::polyline([centre, centre + Vec2::new(0.0, sign * 38.0)]),
                    2.0,
                    color,
                ),
                "dots" => page.fill_path(Path::circle(centre, 5.0), color),
                "filled" => {
                    page.fill_rect(Rect::from_origin(centre, Vec2::ZERO).shrink(-8.0), 0.0, color)
                }
                _ => {}
            }
        }
        let expected = 2 * (maze.solution().len() - 1) + if has_inner_ends { 0 } else { 2 };
        for solution in solve_page(&page) {
            assert_eq!(solution.map(|it| it.steps()), Ok(Some(expected)), "{style} {seed}");
        }
    }
}

#[test]
fn solve_reads_maze_whose_side_is_cropped_off() {
    let (maze, mut page) =
        draw_square_maze(4, Some(Point::new(3, 0)), Some(Point::new(8, 9)), false);
    page.size.x = 266.0;
    let expected = 20.0 * maze.solution().len() as f32;
    for solution in solve_page(&page) {
        assert!((0.8..1.05).contains(&(solution.unwrap().pixel_length() / expected)));
    }
}

#[test]
fn solve_reports_doubtful_ends() {
    let (_, mut page) = draw_square_maze(1, None, None, false);
    page.fill_path(Path::circle(to_centre(Point::new(5, 5)), 5.0), Color::from_hex(0xe00000));
    for solution in solve_page(&page) {
        assert_eq!(solution.err(), Some(ImageError::UnclearEnds { openings: 2 }.into()));
    }
}

#[test]
fn solve_traces_own_drawings_of_every_shape() {
    for (shape, style) in
        Shape::ALL.iter().flat_map(|&shape| [(shape, Style::Lines), (shape, Style::Tiles)])
    {
        let maze = Maze::new(&Plan { shape, ..Plan::new(14, 14, 3) }).unwrap();
        let drawing =
            maze.draw(&RenderOptions { style, scale: 10.0, ..RenderOptions::default() }).unwrap();
        let mut page = Drawing::new(drawing.size);
        page.fill_rect(page.bounds(), 0.0, Color::WHITE);
        page.shapes.extend(drawing.shapes);
        let [solution, _] = solve_page(&page);
        let options = RenderOptions { solution: true, scale: 10.0, ..RenderOptions::default() };
        let route = maze.draw(&options).unwrap().shapes.iter().find_map(|mark| match mark {
            Mark::Stroke(stroke) if stroke.color == options.route => {
                Some(list_points(&stroke.path))
            }
            _ => None,
        });
        let expected: f32 = route.unwrap().array_windows().map(|&[a, b]| (b - a).length()).sum();
        // Bold walls can narrow the shortest sides of organic cells to the width of a flaw.
        if (shape, style) == (Shape::Organic, Style::Tiles) {
            assert_eq!(solution.err(), Some(ImageError::UnclearWalls.into()));
            continue;
        }
        let ratio = solution.unwrap().pixel_length() / expected;
        assert!((0.75..1.15).contains(&ratio), "{shape:?} {style:?}: {ratio}");
    }
}

#[test]
fn solve_does_not_panic_on_random_drawings() {
    let mut random = Random::new(6);
    for _ in 0..150 {
        let size =
            Vec2::new((1 + random.next_below(120)) as f32, (1 + random.next_below(120)) as f32);
        let (mut page, step) = (Drawing::new(size), 1 + random.next_below(12));
        let colors = [0xffffff, 0x000000, 0x000000, 0x000000, 0xd02020].map(Color::from_hex);
        page.fill_rect(page.bounds(), 0.0, colors[random.next_below(2) as usize]);
        for _ in 0..random.next_below(200) {
            let [x, y, len] =
                [120 / step, 120 / step, 5].map(|count| (random.next_below(count) * step) as f32);
            let rect = if random.next_below(2) == 0 {
                Rect::new(x, y, len, 2.0)
            } else {
                Rect::new(x, y, 2.0, len)
            };
            page.fill_rect(rect, 0.0, colors[random.next_below(5) as usize]);
        }
        for solution in solve_page(&page).into_iter().flatten() {
            assert!(
                solution
                    .path()
                    .unwrap_or_default()
                    .iter()
                    .all(|it| page.bounds().contains((*it).into()))
            );
        }
    }
}

#[test]
fn solve_finds_no_maze_in_text_or_scribbles() {
    let mut random = Random::new(5);
    for line_count in [0, 40, 400] {
        let mut page = Drawing::new(Vec2::splat(400.0));
        page.fill_rect(page.bounds(), 0.0, Color::WHITE);
        for y in (0..14).filter(|_| line_count == 0) {
            page.draw_label(
                "The quick brown fox jumps over the lazy dog",
                Rect::new(10.0, 20.0 + 26.0 * y as f32, 380.0, 20.0),
                17.0,
                Color::BLACK,
            );
        }
        for _ in 0..line_count {
            let points = [(); 2]
                .map(|()| Vec2::new(random.next_below(400) as f32, random.next_below(400) as f32));
            page.stroke_path(Path::polyline(points), 2.0, Color::BLACK);
        }
        for solution in solve_page(&page) {
            assert_eq!(solution.err(), Some(ImageError::NoMaze.into()), "{line_count} lines");
        }
    }
}
