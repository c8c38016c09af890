use quadrille_core::scene::{self, Color, Image, Segment, Vec2};
use quadrille_core::{Point, Settings, Size};
use quadrille_maze::{
    Algorithm, Error, Level, Mask, Maze, Outline, Plan, RenderOptions, SCHEMA, Shape, Stencil,
    Style,
};

use crate::{count_loops, generate_maze, resolve_plan};

/// Two letters with a hole and a dot, and a distant speck.
const LETTERS: [&str; 9] = [
    "######..##..........",
    "######..##..........",
    "##..##..............",
    "##..##..##..........",
    "######..##..........",
    "######..##..........",
    "##..##..##..........",
    "##..##..##........##",
    "##..##..##........##",
];

fn create_image(rows: &[&str], scale: u32) -> Image {
    let size = Size::new(rows[0].len() as u32 * scale + 2, rows.len() as u32 * scale + 2);
    let pixels = (0..size.area() as usize).map(|index| size.point_at(index)).flat_map(|point| {
        let [x, y] = [point.x, point.y].map(|index| (index.wrapping_sub(1) / scale) as usize);
        let is_set = rows.get(y).is_some_and(|row| row.as_bytes().get(x) == Some(&b'#'));
        if is_set { [0, 0, 0, 255] } else { [255; 4] }
    });
    Image { size, pixels: pixels.collect() }
}

fn list_plans() -> impl Iterator<Item = Plan> {
    let letters = Stencil::from_image(&create_image(&LETTERS, 10), Stencil::ORGANIC_ROWS).unwrap();
    let masks = Outline::ALL
        .iter()
        .map(|&outline| Some(Mask::Outline(outline)))
        .chain([None, Some(Mask::Stencil(letters))]);
    let algorithms =
        Algorithm::ALL.iter().filter(|algorithm| algorithm.supports(Shape::Organic, true));
    masks
        .flat_map(|mask| [5, 6, 8, 11, 19].map(|rows| (mask.clone(), rows)))
        .zip(algorithms.cycle())
        .map(|((mask, rows), &algorithm)| {
            let size = mask
                .as_ref()
                .map_or(Size::square(rows), |mask| mask.size_for_rows(Shape::Organic, rows));
            Plan { shape: Shape::Organic, size, mask, algorithm, ..Plan::new(0, 0, rows.into()) }
        })
}

/// Returns the line segments of the walls, in the coordinates of cells.
fn list_walls(maze: &Maze, closed: bool) -> Vec<[Vec2; 2]> {
    // At this scale a cell coordinate is one unit, and the margin is three.
    let options = RenderOptions {
        style: Style::Lines,
        scale: 2.0,
        path: Color::TRANSPARENT,
        closed,
        ..RenderOptions::default()
    };
    let scene::Shape::Stroke(stroke) = &maze.draw(&options).unwrap().shapes[0] else {
        panic!("no walls")
    };
    let (mut start, mut previous, mut walls) = (Vec2::ZERO, Vec2::ZERO, Vec::new());
    for segment in &stroke.path.0 {
        match *segment {
            Segment::Move(point) => (start, previous) = (point, point),
            Segment::Line(point) | Segment::Curve(.., point) => {
                walls.push([std::mem::replace(&mut previous, point), point])
            }
            Segment::Close => walls.push([previous, start]),
        }
    }
    walls.into_iter().map(|ends| ends.map(|point| point - Vec2::splat(3.5))).collect()
}

fn measure_distance(point: Vec2, [from, to]: [Vec2; 2]) -> f32 {
    let (line, offset) = (to - from, point - from);
    let fraction = (line.x * offset.x + line.y * offset.y) / line.length().powi(2).max(1e-9);
    (point - from.lerp(to, fraction.clamp(0.0, 1.0))).length()
}

/// Counts the cells that a disc can reach from outside the maze, or from `start`, and returns
/// whether it reaches the outside.
fn flood_drawing(maze: &Maze, walls: &[[Vec2; 2]], start: Point) -> (usize, bool) {
    let size = Size::new(3 * maze.size().width + 12, 3 * maze.size().height + 12);
    let to_pixel = |position: Vec2| {
        Point::new((3.0 * position.x + 6.5) as u32, (3.0 * position.y + 6.5) as u32)
    };
    let mut states = vec![0_u8; size.area() as usize];
    for &[from, to] in walls {
        let count = ((to - from).length() * 6.0) as u32 + 1;
        for index in 0..=count {
            states[size.index_of(to_pixel(from.lerp(to, index as f32 / count as f32)))] = 1;
        }
    }
    let mut stack = vec![to_pixel(start.into())];
    while let Some(point) = stack.pop() {
        if states[size.index_of(point)] == 0 {
            states[size.index_of(point)] = 2;
            stack.extend(
                quadrille_core::Direction::ALL
                    .into_iter()
                    .filter_map(|direction| size.neighbour(point, direction)),
            );
        }
    }
    (
        maze.cells().filter(|&cell| states[size.index_of(to_pixel(cell.into()))] == 2).count(),
        states[0] == 2,
    )
}

#[test]
fn organic_maze_is_a_tree_that_survives_its_id_and_text() {
    for plan in list_plans() {
        let maze = Maze::new(&plan).unwrap();
        assert_eq!(count_loops(&maze), 0, "{}", plan.to_id());
        assert_eq!(resolve_plan(plan.to_id().strip_prefix("maze?").unwrap()), plan);
        assert_eq!(maze.to_string().parse().as_ref(), Ok(&maze));
        assert!(
            count_loops(&Maze::new(&Plan { braid: 100, ..plan.clone() }).unwrap()) > 0
                || plan.size.height < 11
        );
    }
    let with_items = generate_maze("shape=organic&mask=cat&size=12&keys=2&collectables=3&seed=1");
    assert_eq!(
        (with_items.items().count(), with_items.to_string().parse().as_ref()),
        (7, Ok(&with_items))
    );
    let text = generate_maze("shape=organic&mask=cat&size=8&seed=1").to_string();
    assert_eq!(text.replace("cat", "fish").parse::<Maze>(), Err(Error::DamagedMaze));
}

#[test]
fn drawn_walls_enclose_the_maze_and_leave_every_passage_clear() {
    for plan in list_plans() {
        let (maze, id) = (Maze::new(&plan).unwrap(), plan.to_id());
        let (walls, cell_count) = (list_walls(&maze, true), maze.cells().count());
        assert_eq!(flood_drawing(&maze, &walls, maze.start()), (cell_count, false), "{id}");
        assert_eq!(
            flood_drawing(&maze, &list_walls(&maze, false), maze.start()),
            (cell_count, true),
            "{id}"
        );
        for (cell, next) in
            maze.cells().flat_map(|cell| maze.neighbours(cell).map(move |next| (cell, next)))
        {
            let [from, to] = [cell, next].map(Vec2::from);
            let samples = (0..=5).map(|index| from.lerp(to, index as f32 / 10.0));
            let distances = samples
                .flat_map(|point| walls.iter().map(move |&wall| measure_distance(point, wall)));
            assert!(distances.fold(f32::MAX, f32::min) > 0.5, "{id}: {cell} to {next}");
        }

        // The drawing has no shortcut: blocking the middle of the solution separates its ends.
        let solution = maze.solution();
        let [from, to] = [0, 1].map(|offset| Vec2::from(solution[solution.len() / 2 - 1 + offset]));
        let across = Vec2::new(from.y - to.y, to.x - from.x) * (0.1 / (to - from).length());
        let posts = [1.0, -1.0].map(|sign| {
            let mut points = (0..).map(|index| from.lerp(to, 0.5) + across * (sign * index as f32));
            let post = points
                .find(|&point| walls.iter().any(|&wall| measure_distance(point, wall) < 0.4))
                .unwrap();
            post + across * (sign * 6.0)
        });
        let blocked = [&walls[..], &[posts]].concat();
        assert!(flood_drawing(&maze, &blocked, maze.start()).0 < cell_count, "{id}");
    }
}

#[test]
fn separate_letters_all_get_cells_and_keep_their_holes() {
    let mut settings =
        Settings::from_query(&SCHEMA, "shape=organic&text=Ai.&level=1&seed=1").unwrap();
    let maze = Maze::new(&Plan::resolve(&mut settings, Some(&create_image(&LETTERS, 10))).unwrap())
        .unwrap();
    let locate = |x: f32, y: f32| {
        Vec2::new(x / 20.0 * maze.size().width as f32, y / 9.0 * maze.size().height as f32)
    };
    for (x, y) in [(9.0, 1.0), (19.0, 8.0), (1.0, 8.0)] {
        assert!(
            maze.cells().any(|cell| (Vec2::from(cell) - locate(x, y)).length() < 4.0),
            "{x},{y}"
        );
    }
    let hole = locate(3.0, 3.0).round();
    assert_eq!(
        flood_drawing(&maze, &list_walls(&maze, false), Point::new(hole.x as u32, hole.y as u32)),
        (0, false)
    );
}

#[test]
fn every_figure_reaches_the_lowest_level() {
    for outline in Outline::ALL {
        let maze = generate_maze(&format!("shape=organic&mask={}&level=1&seed=1", outline.name()));
        assert_eq!(Level::from_difficulty(maze.grade().difficulty).number(), 1, "{outline:?}");
    }
}

#[test]
fn emoji_mask_fills_an_outline_that_has_a_small_gap() {
    let mut ring = vec![format!("#{}#", ".".repeat(38)); 40];
    (ring[0], ring[39]) = ("#".repeat(40), format!("{0}.{0}#", "#".repeat(19)));
    let image = create_image(&ring.iter().map(String::as_str).collect::<Vec<_>>(), 4);
    let mut settings = Settings::from_query(&SCHEMA, "mask=🐘&size=12&seed=1").unwrap();
    assert_eq!(settings.get_text("text"), "🐘");
    let plan = Plan::resolve(&mut settings, Some(&image)).unwrap();
    assert_eq!(Maze::new(&plan).unwrap().cells().count(), 12 * 12);
}

#[test]
fn endpoints_select_the_nearest_cells() {
    let maze = generate_maze("shape=organic&size=10&from=59,0&to=0,59&seed=1");
    assert!(maze.start().x > 45 && maze.start().y < 15 && maze.end().x < 15 && maze.end().y > 45);
    let plan = resolve_plan("shape=organic&size=10&from=0,0&to=1,1&seed=1");
    std::assert_matches!(Maze::new(&plan), Err(Error::SameEnds { .. }));
}

#[test]
fn id_keeps_its_cells_and_passages() {
    assert_eq!(
        generate_maze("shape=organic&mask=cat&size=8&seed=1").to_string(),
        "organic 8x8 9,4 39,43 cat p7tvfwE DqQQMAA AAAAAAA"
    );
}
