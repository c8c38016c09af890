use quadrille_core::scene::Color;
use quadrille_core::{Direction, Point, Random, Size};
use quadrille_maze::read::{Error, Layout, Markers, TileSet};
use quadrille_maze_reader::{
    ImageHints, PixelFormat, Raster, ReadError, WallColor, analyze_raster,
};

/// Pairs of a wall colour and a path colour.
const PALETTES: [[u32; 2]; 6] = [
    [0x000000, 0xffffff],
    [0xffffff, 0x000000],
    [0x008000, 0xffff00],
    [0x555555, 0x00ff00],
    [0xeeeadf, 0x1e243c],
    [0xc02020, 0x2060e0],
];

#[derive(Clone, Copy, Debug)]
struct Style {
    palette: [u32; 2],
    scale: f32,
    /// The width and the colour.
    margin: (f32, u32),
    is_antialiased: bool,
    noise: u32,
}

const PLAIN: Style =
    Style { palette: PALETTES[0], scale: 1.0, margin: (0.0, 0), is_antialiased: false, noise: 0 };

/// Generates a perfect maze whose ends are gaps in the border, or else the corner cells.
fn generate_maze(cells: Size, has_gaps: bool, random: &mut Random) -> (TileSet, [Point; 2]) {
    let size = Size::new(2 * cells.width + 1, 2 * cells.height + 1);
    let mut open = TileSet::new(size).unwrap();
    let mut stack = vec![(Point::new(1, 1), Point::new(1, 1))];
    while let Some((passage, cell)) = stack.pop() {
        if !open.contains(cell) {
            [passage, cell].into_iter().for_each(|tile| open.set(tile, true));
            let mut directions = Direction::ALL;
            random.shuffle(&mut directions);
            stack.extend(directions.into_iter().filter_map(|direction| {
                let passage = size.neighbour(cell, direction)?;
                Some((passage, size.neighbour(passage, direction)?))
            }));
        }
    }
    let inset = u32::from(!has_gaps);
    let ends = [Point::new(inset, 1), Point::new(size.width - 1 - inset, size.height - 2)];
    ends.iter().for_each(|&end| open.set(end, true));
    (open, ends)
}

fn parse_tiles(rows: &[&str]) -> TileSet {
    let mut open = TileSet::new(Size::new(rows[0].len() as u32, rows.len() as u32)).unwrap();
    (0..).zip(rows).for_each(|(y, row)| open.set_row(y, row.as_bytes(), |tile| tile == b'.'));
    open
}

fn render_raster(open: &TileSet, accents: &[(Point, u32)], style: Style) -> Raster {
    let (grid, (margin, margin_color)) = (open.size(), style.margin);
    let to_color = |index| style.palette[usize::from(open.contains(grid.point_at(index)))];
    let mut colors: Vec<u32> = (0..grid.area() as usize).map(to_color).collect();
    accents.iter().for_each(|&(tile, color)| colors[grid.index_of(tile)] = color);
    let to_pixels = |tiles: u32| (tiles as f32 * style.scale + 2.0 * margin).round() as u32;
    let size = Size::new(to_pixels(grid.width), to_pixels(grid.height));
    let sample = |x: f32, y: f32| {
        let [x, y] = [x, y].map(|pixel| ((pixel - margin) / style.scale).floor() as i32 as u32);
        let tile = Some(Point::new(x, y)).filter(|&tile| grid.contains(tile));
        Color::from_hex(tile.map_or(margin_color, |tile| colors[grid.index_of(tile)]))
    };
    let offsets: &[f32] = if style.is_antialiased { &[0.17, 0.5, 0.83] } else { &[0.5] };
    let (mut raster, mut random) = (Raster::new(size, PixelFormat::Rgb).unwrap(), Random::new(7));
    for y in 0..size.height {
        let mut row = Vec::new();
        for x in 0..size.width {
            let mut sums = [0; 3];
            for (dx, dy) in offsets.iter().flat_map(|dx| offsets.iter().map(move |dy| (dx, dy))) {
                let Color(rgba) = sample(x as f32 + dx, y as f32 + dy);
                (0..3).for_each(|channel| sums[channel] += u32::from(rgba[channel]));
            }
            row.extend(sums.map(|sum| {
                let noisy =
                    sum / offsets.len().pow(2) as u32 + random.next_below(2 * style.noise + 1);
                noisy.saturating_sub(style.noise).min(255) as u8
            }));
        }
        raster.push_row(&row).unwrap();
    }
    raster
}

fn count_steps(layout: &Layout) -> Result<Option<usize>, Error> {
    Ok(layout.shortest_path(&layout.ends(None, None)?).map(|route| route.steps()))
}

fn create_layout(open: &TileSet, ends: [Point; 2]) -> Layout {
    Layout::new(open.clone(), Markers::from_pair(ends))
}

/// Returns the size and the path length that are read from the rendered maze.
fn read_back(
    open: &TileSet,
    accents: &[(Point, u32)],
    style: Style,
) -> Result<(Size, Option<usize>), ReadError> {
    let layout = analyze_raster(&render_raster(open, accents, style), ImageHints::default())?;
    Ok((layout.size(), count_steps(&layout)?))
}

#[track_caller]
fn check_round_trip(open: &TileSet, ends: [Point; 2], accents: &[(Point, u32)], style: Style) {
    let expected = (open.size(), count_steps(&create_layout(open, ends)).unwrap());
    assert_eq!(read_back(open, accents, style), Ok(expected), "{style:x?}");
}

#[test]
fn analysis_is_independent_of_scale_margin_and_palette() {
    let mut random = Random::new(2);
    for palette in PALETTES.into_iter().cycle().take(300) {
        let cells = Size::new(6 + random.next_below(12), 6 + random.next_below(12));
        let (open, ends) = generate_maze(cells, true, &mut random);
        let mut choose = |count| random.next_below(count) as usize;
        let is_antialiased = choose(2) == 0;
        let scale = (2 + choose(5)) as f32 + [0.0, 0.0, 0.25, 0.37, 0.5, 0.8][choose(6)];
        let margin_color = [palette[1], palette[1], palette[0], 0xff40ff, 0xb0b0b0][choose(5)];
        let margin = ([0.0, 0.0, scale, 13.0][choose(4)], margin_color);
        let noise = [0, 12][choose(2)];
        check_round_trip(&open, ends, &[], Style { palette, scale, margin, is_antialiased, noise });
    }
}

#[test]
fn analysis_detects_scales_below_two() {
    let (open, ends) = generate_maze(Size::new(30, 20), true, &mut Random::new(6));
    for scale in [1.0, 1.1, 1.25, 1.5, 1.8] {
        check_round_trip(&open, ends, &[], Style { scale, ..PLAIN });
    }
}

#[test]
fn small_maze_at_fractional_scale_is_correct_or_rejected() {
    let (mut random, mut read_count) = (Random::new(9), 0);
    for index in 0..400 {
        let cells = Size::new(3 + random.next_below(6), 3 + random.next_below(6));
        let (open, ends) = generate_maze(cells, index % 2 == 0, &mut random);
        let style = Style { scale: 1.2 + random.next_below(180) as f32 / 100.0, ..PLAIN };
        if let Ok((_, steps)) = read_back(&open, &[], style) {
            assert_eq!(Ok(steps), count_steps(&create_layout(&open, ends)), "{style:x?}");
            read_count += 1;
        }
    }
    assert!(read_count > 360, "only {read_count} images were read");
}

#[test]
fn desaturated_markers_are_not_read_as_closed_border() {
    let (open, ends) = generate_maze(Size::square(12), true, &mut Random::new(8));
    let style = Style { scale: 3.0, noise: 12, ..PLAIN };
    assert_eq!(
        read_back(&open, &ends.map(|end| (end, 0x202020)), style),
        Err(Error::NoStart.into())
    );
}

#[test]
fn analysis_finds_walls_of_single_corridor() {
    let (open, ends) = generate_maze(Size::new(5, 1), true, &mut Random::new(1));
    let accents = [(ends[0], 0x00a070), (ends[1], 0xd03030)];
    check_round_trip(&open, ends, &accents, Style { scale: 10.0, ..PLAIN });
}

#[test]
fn analysis_reads_small_mazes_with_open_or_closed_border() {
    let mut random = Random::new(3);
    for index in 0..200 {
        let cells = Size::new(2 + random.next_below(5), 2 + random.next_below(5));
        let (open, ends) = generate_maze(cells, index % 2 == 0, &mut random);
        let (palette, scale) = (PALETTES[[0, 2, 3][index % 3]], (1 + index % 7) as f32);
        check_round_trip(&open, ends, &[], Style { palette, scale, ..PLAIN });
    }
}

#[test]
fn markers_and_drawn_solution_are_open_tiles() {
    let mut random = Random::new(4);
    for index in 0..60 {
        let (cells, has_gaps) = (Size::square(4 + random.next_below(12)), index % 2 == 0);
        let (open, [start, end]) = generate_maze(cells, has_gaps, &mut random);
        let ends = [if has_gaps { start } else { Point::new(3, 3) }, end];
        let layout = create_layout(&open, ends);
        let route = layout.shortest_path(&layout.ends(None, None).unwrap()).unwrap();
        let solution = route.points().filter(|_| index % 4 >= 2).map(|tile| (tile, 0xff8080));
        let accents: Vec<_> = solution.chain([(ends[0], 0xff0000), (ends[1], 0x0000ff)]).collect();
        let style = Style { palette: PALETTES[index % 5], scale: (1 + index % 7) as f32, ..PLAIN };
        check_round_trip(&open, ends, &accents, style);
    }
}

#[test]
fn analysis_preserves_size_of_open_areas() {
    let rows = ["###.########", "#....#.....#", "#....#.....#", "#..........#", "##########.#"];
    let ends = [Point::new(3, 0), Point::new(10, 4)];
    for scale in [1.0, 3.0, 7.5] {
        check_round_trip(&parse_tiles(&rows), ends, &[], Style { scale, ..PLAIN });
    }
}

#[test]
fn hints_override_detection() {
    let raster = render_raster(&parse_tiles(&["..##"; 2]), &[], Style { scale: 4.0, ..PLAIN });
    let hints = ImageHints { walls: Some(WallColor::Dark), scale: Some(4.0) };
    assert_eq!(analyze_raster(&raster, hints).unwrap().size().height, 2);
    let (open, _) = generate_maze(Size::square(5), true, &mut Random::new(5));
    let hints = ImageHints { walls: Some(WallColor::Light), scale: None };
    let layout = analyze_raster(&render_raster(&open, &[], PLAIN), hints).unwrap();
    assert!(layout.is_open(Point::new(0, 0)) && !layout.is_open(Point::new(1, 1)));
}
