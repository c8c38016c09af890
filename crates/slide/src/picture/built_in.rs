//! Draws the built-in pictures from `built_in.txt`.
//!
//! That file lists named parts. A picture is a part that covers a square of 200 units, and each line
//! of a part has one of these forms:
//!
//! ```text
//! COLOUR [~WIDTH] [=] PATH               fill or stroke a path; = adds its mirror image
//! PART X Y PERCENT DEGREES [TINT], ...   draw another part, once for each transform
//! glow OUTER INNER X Y RADIUS            a radial gradient
//! ```
//!
//! A colour is `#rrggbb`, `#rrggbbaa` or `tint`. A path has SVG's `M`, `L`, `Q` and `C`, plus
//! `O x y radius`, `E x y radius radius` and `R x y width height radius`.

use quadrille_core::scene::{Color, Drawing, Path, Rect, Segment, Vec2};

const SOURCE: &str = include_str!("built_in.txt");
const SIDE: f32 = 200.0;
const GRADIENT_STEPS: u8 = 14;

/// Draws the picture `name` in the square `bounds`.
pub fn draw_picture(drawing: &mut Drawing, name: &str, bounds: Rect) {
    let x_axis = Vec2::new(bounds.width / SIDE, 0.0);
    draw_part(drawing, name, Instance { origin: bounds.origin(), x_axis, tint: Color::BLACK });
}

/// The similarity transform and the tint with which a part is drawn.
#[derive(Clone, Copy)]
struct Instance {
    origin: Vec2,
    x_axis: Vec2,
    tint: Color,
}

impl Instance {
    fn transform_vector(self, Vec2 { x, y }: Vec2) -> Vec2 {
        self.x_axis * x + Vec2::new(-self.x_axis.y, self.x_axis.x) * y
    }

    /// `x_scale` is -1 for the mirror image, and otherwise 1.
    fn transform_path(self, path: &Path, x_scale: f32) -> Path {
        let map = |Vec2 { x, y }| self.origin + self.transform_vector(Vec2::new(x * x_scale, y));
        let segments = path.0.iter().map(|segment| match *segment {
            Segment::Move(to) => Segment::Move(map(to)),
            Segment::Line(to) => Segment::Line(map(to)),
            Segment::Curve(first, second, to) => Segment::Curve(map(first), map(second), map(to)),
            Segment::Close => Segment::Close,
        });
        Path(segments.collect())
    }

    fn parse_color(self, token: &str) -> Color {
        match token.strip_prefix('#').map(|hex| (hex.len(), u32::from_str_radix(hex, 16))) {
            Some((6, Ok(rgb))) => Color::from_hex(rgb),
            Some((_, Ok(rgba))) => Color(rgba.to_be_bytes()),
            _ => self.tint,
        }
    }
}

fn draw_part(drawing: &mut Drawing, name: &str, instance: Instance) {
    let lines = SOURCE.lines().skip_while(|line| line.strip_suffix(':') != Some(name)).skip(1);
    for (head, rest) in lines.map_while(|line| line.trim_ascii().split_once(' ')) {
        if head == "glow" {
            draw_gradient(drawing, rest, instance);
        } else if head == "tint" || head.starts_with('#') {
            draw_shape(drawing, instance.parse_color(head), rest, instance);
        } else {
            for arguments in rest.split(',') {
                let [x, y, percent, degrees, ..] = parse_numbers(arguments)[..] else { continue };
                let x_axis = Vec2::from_turns(degrees / 360.0) * (percent / 100.0);
                let child = Instance {
                    origin: instance.origin + instance.transform_vector(Vec2::new(x, y)),
                    x_axis: instance.transform_vector(x_axis),
                    tint: instance
                        .parse_color(arguments.split(' ').next_back().unwrap_or_default()),
                };
                draw_part(drawing, head, child);
            }
        }
    }
}

fn draw_gradient(drawing: &mut Drawing, text: &str, instance: Instance) {
    let mut tokens = text.split(' ');
    let [outer, inner] = [(); 2].map(|()| instance.parse_color(tokens.next().unwrap_or_default()));
    let [x, y, radius] = parse_numbers(text)[..] else { return };
    draw_shape(drawing, outer, "R 0 0 200 200 0", instance);
    for step in 1..GRADIENT_STEPS {
        let fraction = f32::from(step) / f32::from(GRADIENT_STEPS);
        let circle = Path::circle(Vec2::new(x, y), radius * (1.0 - fraction));
        drawing.fill_path(instance.transform_path(&circle, 1.0), outer.mix(inner, fraction));
    }
}

fn draw_shape(drawing: &mut Drawing, color: Color, text: &str, instance: Instance) {
    let stroke_width = text.strip_prefix('~').and_then(|rest| parse_numbers(rest).first().copied());
    let path = parse_path(text);
    for &x_scale in if text.contains('=') { &[1.0, -1.0][..] } else { &[1.0] } {
        let path = instance.transform_path(&path, x_scale);
        match stroke_width {
            Some(width) => drawing.stroke_path(path, width * instance.x_axis.length(), color),
            None => drawing.fill_path(path, color),
        }
    }
}

fn parse_path(text: &str) -> Path {
    let is_command = |c: char| c.is_ascii_uppercase();
    let (mut segments, mut current) = (Vec::new(), Vec2::ZERO);
    for (command, arguments) in text.matches(is_command).zip(text.split(is_command).skip(1)) {
        let arity = match command {
            "O" => 3,
            "Q" | "E" => 4,
            "R" => 5,
            "C" => 6,
            _ => 2,
        };
        for numbers in parse_numbers(arguments).chunks_exact(arity) {
            let point = |index: usize| Vec2::new(numbers[index], numbers[index + 1]);
            let (first, last) = (point(0), point(arity - 2));
            let to_control = |end: Vec2| end.lerp(first, 2.0 / 3.0);
            match command {
                "M" => segments.push(Segment::Move(last)),
                "L" => segments.push(Segment::Line(last)),
                "Q" => segments.push(Segment::Curve(to_control(current), to_control(last), last)),
                "C" => segments.push(Segment::Curve(first, point(2), last)),
                "O" => segments.extend(Path::circle(first, numbers[2]).0),
                "E" => segments.extend(Path::ellipse(first, last).0),
                _ => segments
                    .extend(Path::rounded_rect(Rect::from_origin(first, point(2)), numbers[4]).0),
            }
            current = last;
        }
    }
    Path(segments)
}

fn parse_numbers(text: &str) -> Vec<f32> {
    text.split(' ')
        .filter_map(|token| token.parse().ok())
        .map(|number: i32| number as f32)
        .collect()
}
