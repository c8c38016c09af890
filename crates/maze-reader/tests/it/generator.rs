//! Generates pictures of mazes with their ground truth: drawn, tilted, scanned and photographed.

use image::codecs::jpeg::JpegEncoder;
use image::{ExtendedColorType, ImageEncoder};
use quadrille_core::scene::{Cap, Color, Drawing, Image, Path, Rect, Segment, Shape as Mark, Vec2};
use quadrille_core::{Point, Random, Size};
use quadrille_maze::{Algorithm, Maze, Plan, RenderOptions, Shape, Style};
use quadrille_paint::{Fonts, encode_png, rasterize_drawing};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Lattice {
    Square,
    Tiles,
    Hex,
    Triangle,
    Circle,
    HandDrawn,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Capture {
    Clean,
    Inverted,
    Caption,
    Tilt,
    GraphPaper,
    Scan,
    Photo,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum EndMarks {
    None,
    Arrows,
    ColoredArrows,
    Dots,
}

pub struct Picture {
    pub name: String,
    pub bytes: Vec<u8>,
    /// In pixels of the picture.
    pub ends: [Point; 2],
    pub is_solvable: bool,
    /// The rest is in the coordinates of the flat page.
    warp: Warp,
    walls: Image,
    route: Vec<Vec2>,
    pitch: f32,
}

/// Maps the picture to the page.
#[derive(Clone, Copy)]
struct Warp {
    centres: [Vec2; 2],
    x_axis: Vec2,
    perspective: Vec2,
    /// The amplitude and the wavelength of a drawing hand's unsteadiness.
    wobble: (f32, f32),
}

impl Warp {
    fn to_page(self, pixel: Vec2) -> Vec2 {
        let Vec2 { x, y } = pixel - self.centres[0];
        let rotated = self.x_axis * x + Vec2::new(-self.x_axis.y, self.x_axis.x) * y;
        let flat = rotated * (1.0 / (1.0 + x * self.perspective.x + y * self.perspective.y));
        let (amplitude, wavelength) = self.wobble;
        let wave = |a: f32, b: f32| {
            ((a + 0.4 * b) / wavelength).sin() + 0.5 * ((2.3 * a - b) / wavelength).sin()
        };
        let wobble = if amplitude > 0.0 {
            Vec2::new(wave(flat.y, flat.x), wave(flat.x, flat.y))
        } else {
            Vec2::ZERO
        };
        self.centres[1] + flat + wobble * amplitude
    }
}

impl Picture {
    /// Generates picture `index`. Consecutive indices cycle through all lattices and captures.
    pub fn new(index: usize) -> Self {
        use {Capture::*, Lattice::*};
        let lattice = [Square, Tiles, Hex, Triangle, Circle, HandDrawn][index % 6];
        let capture = [Clean, Inverted, Caption, Tilt, GraphPaper, Scan, Photo][index % 7];
        let mut random = Random::new(index as u64);
        let seed = random.next_u64();
        let mut uniform =
            |min: f32, max: f32| min + (max - min) * random.next_below(1000) as f32 / 1000.0;
        let marks = [EndMarks::None, EndMarks::Arrows, EndMarks::ColoredArrows, EndMarks::Dots]
            [uniform(0.0, 4.0) as usize];

        let (side, pitch) = (uniform(6.0, 17.0) as u32, uniform(20.0, 34.0));
        let (shape, width) = match lattice {
            Hex => (Shape::Hex, side),
            Triangle => (Shape::Triangle, 3 * side / 2),
            Circle => (Shape::Circle, side),
            _ => (Shape::Square, side + 2),
        };
        let algorithm = [Algorithm::Backtracker, Algorithm::Kruskal, Algorithm::Wilson]
            [uniform(0.0, 3.0) as usize];
        let maze = Maze::new(&Plan { shape, algorithm, ..Plan::new(width, side, seed) }).unwrap();
        let (wall, path) = (Color::BLACK, Color::TRANSPARENT);
        let options = RenderOptions {
            style: Style::Lines,
            scale: pitch / 2.0,
            solution: true,
            wall,
            path,
            ..RenderOptions::default()
        };
        let drawing = maze.draw(&options).unwrap();
        let origin =
            Vec2::new(4.0, if matches!(capture, Caption | Scan | Photo) { 7.0 } else { 4.0 })
                * pitch;
        let find_stroke = |color| {
            let mut strokes = drawing
                .shapes
                .iter()
                .filter_map(|it| if let Mark::Stroke(it) = it { Some(it) } else { None });
            translate_path(&strokes.find(|stroke| stroke.color == color).unwrap().path, origin)
        };
        let (mut walls, route) = (find_stroke(wall), list_points(&find_stroke(options.route)));
        let is_solvable = lattice != Square || uniform(0.0, 1.0) > 0.2;
        if !is_solvable {
            let (from, to) = (route[route.len() / 2], route[route.len() / 2 + 1]);
            let step = (to - from) * (pitch / 2.0 / (to - from).length());
            let across = Vec2::new(-step.y, step.x);
            walls.0.extend(Path::polyline([from + step - across, from + step + across]).0);
        }
        let thickness = if lattice == Tiles { pitch / 2.0 } else { uniform(1.5, 0.16 * pitch) };
        let draw_walls = |page: &mut Drawing, color| {
            let cap = if lattice == Tiles { Cap::Square } else { Cap::Round };
            page.shapes.push(Mark::Stroke(quadrille_core::scene::Stroke {
                path: walls.clone(),
                width: thickness,
                color,
                cap,
            }));
        };

        let mut page = Drawing::new((drawing.size + origin * 2.0).round());
        let mut truth = Drawing::new(page.size);
        draw_walls(&mut truth, Color::BLACK);
        let truth = rasterize_drawing(&truth, 1.0, &Fonts::new()).unwrap();
        let inks = [0x000000, 0x1a2a6c, 0x4a2c17, 0x606060, 0x1d5c35].map(Color::from_hex);
        let (paper, ink) = match capture {
            Inverted => (Color::from_hex(0x151923), Color::from_hex(0xeeeeee)),
            GraphPaper => (Color::WHITE, inks[uniform(0.0, 3.0) as usize]),
            _ => (Color::WHITE, inks[uniform(0.0, 5.0) as usize]),
        };
        page.fill_rect(page.bounds(), 0.0, paper);
        for line in (0..200).map(|line| line as f32 * pitch * 0.6).filter(|_| capture == GraphPaper)
        {
            page.fill_rect(Rect::new(line, 0.0, 1.0, page.size.y), 0.0, Color::from_hex(0xc4d6ea));
            page.fill_rect(Rect::new(0.0, line, page.size.x, 1.0), 0.0, Color::from_hex(0xc4d6ea));
        }
        draw_walls(&mut page, ink);
        if origin.y > 5.0 * pitch {
            for (text, y, size) in [
                ("Daily Maze # 17", 1.0, 1.3),
                ("Find the way through without crossing a line.", 3.0, 0.6),
                ("- 44 -", page.size.y / pitch - 2.0, 0.6),
            ] {
                page.draw_label(
                    text,
                    Rect::new(0.0, y * pitch, page.size.x, size * pitch),
                    size * pitch,
                    ink,
                );
            }
        }
        let last = route.len() - 1;
        for (end, color) in [(route[0], 0x18a040), (route[last], 0xd82020)] {
            let is_clear = |ray: &Vec2| {
                (0..150).all(|step| !is_wall(&truth, end + *ray * (step as f32 / 60.0)))
            };
            let rays =
                (0..72).map(|step| Vec2::from_turns(step as f32 / 72.0) * pitch).filter(is_clear);
            let sum = rays.fold(Vec2::ZERO, |sum, ray| sum + ray);
            let outwards = sum * (pitch / sum.length());
            let color = if marks == EndMarks::Arrows { ink } else { Color::from_hex(color) };
            let is_in_centre = lattice == Circle && end == route[last];
            if marks == EndMarks::Dots || is_in_centre && marks == EndMarks::ColoredArrows {
                page.fill_path(Path::circle(end, 0.15 * pitch), color);
            } else if marks != EndMarks::None && !is_in_centre {
                let (tip, side) = (end + outwards * 0.9, Vec2::new(-outwards.y, outwards.x) * 0.25);
                page.stroke_path(
                    Path::polyline([tip + outwards * 0.3, tip + outwards * 1.4]),
                    0.1 * pitch,
                    color,
                );
                page.fill_path(
                    Path::polygon([tip, tip + outwards * 0.5 + side, tip + outwards * 0.5 - side]),
                    color,
                );
            }
        }
        for _ in (0..150).filter(|_| capture == Scan) {
            let centre = Vec2::new(uniform(0.0, page.size.x), uniform(0.0, page.size.y));
            page.fill_path(Path::circle(centre, uniform(0.4, 1.3)), Color::from_hex(0x505050));
        }

        let (max_turns, max_perspective, margin) = match capture {
            Photo => (0.03, 0.22, 1.25),
            Tilt => (0.04, 0.0, 1.0),
            Scan => (0.006, 0.0, 1.0),
            _ => (0.0, 0.0, 1.0),
        };
        let size = Size::new((page.size.x * margin) as u32, (page.size.y * margin) as u32);
        let warp = Warp {
            centres: [Vec2::from(size) * 0.5, page.size * 0.5],
            x_axis: Vec2::from_turns(uniform(-max_turns, max_turns)),
            perspective: Vec2::new(
                uniform(-1.0, 1.0) / page.size.x,
                uniform(-1.0, 1.0) / page.size.y,
            ) * max_perspective,
            wobble: (
                if lattice == HandDrawn { 0.07 * pitch } else { 0.0 },
                pitch * uniform(0.6, 1.2),
            ),
        };
        let (page, walls) = (rasterize_drawing(&page, 1.0, &Fonts::new()).unwrap(), truth);
        let shadow = (
            Vec2::new(
                uniform(0.2, 0.6) * size.width as f32,
                uniform(0.3, 0.7) * size.height as f32,
            ),
            uniform(2.0, 5.0) * pitch,
        );
        let bytes = capture_page(&page, size, warp, capture, shadow);
        let ends = [route[0], route[last]].map(|end| {
            let pixel =
                (0..30).fold(warp.centres[0], |pixel, _| pixel + (end - warp.to_page(pixel)) * 0.5);
            Point::new(pixel.x as u32, pixel.y as u32)
        });
        let name = format!("{index}-{lattice:?}-{capture:?}-{marks:?}");
        Self { name, bytes, ends, is_solvable, warp, walls, route, pitch }
    }

    /// Returns the first fault of `path`, if it has one.
    pub fn find_fault(&self, path: Option<&[Point]>) -> Option<&'static str> {
        let Some(path) = path.filter(|_| self.is_solvable) else {
            return (path.is_some() != self.is_solvable)
                .then_some("wrong about whether there is a path");
        };
        let samples = sample_path(path).map(|pixel| self.warp.to_page(pixel));
        let is_near = |a: Vec2, b: Vec2| (a - b).length() < 1.5 * self.pitch;
        let ends = [path[0], path[path.len() - 1]].map(|pixel| self.warp.to_page(pixel.into()));
        let joins_ends = [self.route[0], self.route[self.route.len() - 1]]
            .iter()
            .all(|&a| ends.iter().any(|&b| is_near(a, b)));
        if !joins_ends {
            Some("wrong ends")
        } else if samples.clone().any(|it| is_wall(&self.walls, it)) {
            Some("crosses a wall")
        } else {
            let is_visited =
                |&corner: &Vec2| samples.clone().step_by(8).any(|it| is_near(it, corner));
            (!self.route.iter().all(is_visited)).then_some("leaves the route")
        }
    }
}

fn is_wall(walls: &Image, Vec2 { x, y }: Vec2) -> bool {
    let pixel = Point::new(x as u32, y as u32);
    walls.size.contains(pixel) && walls.pixels[4 * walls.size.index_of(pixel) + 3] > 150
}

/// Iterates over points of `path` that are half a pixel apart.
pub fn sample_path(path: &[Point]) -> impl Iterator<Item = Vec2> + Clone {
    path.array_windows().flat_map(|&[from, to]| {
        let [from, to] = [from, to].map(|pixel| Vec2::from(pixel) + Vec2::splat(0.5));
        let count = (2.0 * (to - from).length()) as u32 + 1;
        (0..count).map(move |step| from.lerp(to, step as f32 / count as f32))
    })
}

fn translate_path(path: &Path, offset: Vec2) -> Path {
    let segments = path.0.iter().map(|segment| match *segment {
        Segment::Move(to) => Segment::Move(to + offset),
        Segment::Line(to) => Segment::Line(to + offset),
        Segment::Curve(a, b, to) => Segment::Curve(a + offset, b + offset, to + offset),
        Segment::Close => Segment::Close,
    });
    Path(segments.collect())
}

pub fn list_points(path: &Path) -> Vec<Vec2> {
    let mut points = Vec::from_iter(path.0.iter().filter_map(|segment| match *segment {
        Segment::Move(to) | Segment::Line(to) | Segment::Curve(_, _, to) => Some(to),
        Segment::Close => None,
    }));
    points.dedup();
    points
}

/// Resamples `page` through `warp`, adds lighting and noise, and encodes it. `shadow` is the end and
/// the half width of a hand's shadow.
fn capture_page(
    page: &Image,
    size: Size,
    warp: Warp,
    capture: Capture,
    shadow: (Vec2, f32),
) -> Vec<u8> {
    let (mut pixels, mut random) = (Vec::new(), Random::new(size.area()));
    let (is_photo, is_noisy) =
        (capture == Capture::Photo, matches!(capture, Capture::Photo | Capture::Scan));
    for index in 0..size.area() as usize {
        let pixel = Vec2::from(size.point_at(index)) + Vec2::splat(0.5);
        let Vec2 { x, y } = warp.to_page(pixel) - Vec2::splat(0.5);
        let grain = if is_photo {
            0.75 + 0.2 * (pixel.y / 3.0 + (pixel.x / 90.0).sin()).sin()
        } else {
            1.0
        };
        let sample = |dx: f32, dy: f32| {
            let point = Point::new((x.floor() + dx) as i32 as u32, (y.floor() + dy) as i32 as u32);
            let outside = if is_photo {
                [150.0 * grain, 105.0 * grain, 60.0 * grain]
            } else {
                [0, 1, 2].map(|it| f32::from(page.pixels[4 * page.size.width as usize + 8 + it]))
            };
            let offset = page.size.contains(point).then(|| 4 * page.size.index_of(point));
            let weight = (1.0 - (x - x.floor() - dx).abs()) * (1.0 - (y - y.floor() - dy).abs());
            offset
                .map_or(outside, |offset| [0, 1, 2].map(|it| f32::from(page.pixels[offset + it])))
                .map(|it| it * weight)
        };
        let corners = [sample(0.0, 0.0), sample(1.0, 0.0), sample(0.0, 1.0), sample(1.0, 1.0)];
        let shadow_distance =
            (pixel - Vec2::new(pixel.x.min(shadow.0.x), shadow.0.y)).length() - shadow.1;
        let light = (0.95 - 0.35 * pixel.y / size.height as f32)
            * (0.75 + shadow_distance / 40.0).clamp(0.5, 1.0);
        let noise = if is_noisy { random.next_below(13) as f32 - 6.0 } else { 0.0 };
        for (channel, tint) in [1.0, 0.95, 0.8].into_iter().enumerate() {
            let value: f32 = corners.iter().map(|corner| corner[channel]).sum();
            pixels.push((value * if is_photo { light * tint } else { 1.0 } + noise + 0.5) as u8);
        }
        pixels.extend((!is_noisy).then_some(255));
    }
    if !is_noisy {
        return encode_png(&Image { size, pixels }, None);
    }
    let mut bytes = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut bytes, 65);
    encoder.write_image(&pixels, size.width, size.height, ExtendedColorType::Rgb8).unwrap();
    bytes
}
