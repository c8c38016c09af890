//! A complete game: `cargo run -p quadrille-lights`. Undo, saves, replays, records, settings and
//! key bindings come from `quadrille_desktop::run`.

use quadrille_core::game::*;
use quadrille_core::scene::{Cached, Color, Drawing, Image, Path, Rect, Scene, Theme, Vec2};
use quadrille_core::settings::{Kind, Role, Schema, Setting, Settings, Visibility};
use quadrille_core::{Direction, Message, Messages, Millis, Point, Random, Size};
use quadrille_play::{Catalogue, GameEntry};

fn main() -> std::process::ExitCode {
    quadrille_desktop::run(Catalogue::new(vec![GameEntry::for_game::<Lights>()]))
}

const SIZES: Kind = Kind::Size { min: Size::square(2), max: Size::square(8) };
const SLIDER: Visibility = Visibility::Slider { min: 2, max: 8, step: 1 };
const SIZE: Setting = Setting::new("size", Role::Puzzle, SIZES, "4x4").with_visibility(SLIDER);

/// The state. `lit` has one bit for each cell, in row-major order.
#[derive(Clone)]
struct Lights {
    size: Size,
    lit: u64,
    move_count: u64,
}

impl Game for Lights {
    const SCHEMA: &'static Schema = &Schema::new("lights", &[SIZE, Setting::SEED]);
    const MESSAGES: Messages = quadrille_core::messages!();
    type Rules = Self;
    type Solver = NoSolver;

    /// Random toggles from the solved state are always reversible.
    fn generate_puzzle(settings: &mut Settings, _: Option<&Image>) -> GenerationResult {
        let (size, mut random) = (settings.get_size("size"), Random::new(settings.seed()));
        let (count, mut lit) = (size.area() as u32, 0);
        while lit == 0 {
            lit = (0..count).fold(0, |lit, _| lit ^ compute_mask(size, random.next_below(count)));
        }
        Ok(Some(lit.to_string()))
    }
}

/// Returns the bits of the cell at `index` and its neighbours.
fn compute_mask(size: Size, index: u32) -> u64 {
    let neighbours = Direction::ALL.map(|to| size.neighbour(size.point_at(index as usize), to));
    neighbours.into_iter().flatten().fold(1 << index, |mask, cell| mask | 1 << size.index_of(cell))
}

impl Rules for Lights {
    type Action = u32;
    type Event = ();
    type Error = quadrille_session::Error;

    fn from_puzzle(settings: &Settings, puzzle: &str) -> Result<Self, Self::Error> {
        let lit = puzzle.parse().or(Err(Self::Error::Diverged))?;
        Ok(Self { size: settings.get_size("size"), lit, move_count: 0 })
    }

    fn apply_action(&mut self, index: u32, events: &mut Vec<()>) -> ActionStatus {
        if self.lit == 0 || u64::from(index) >= self.size.area() {
            return ActionStatus::Rejected;
        }
        self.lit ^= compute_mask(self.size, index);
        self.move_count += 1;
        events.push(());
        ActionStatus::StartedUndoStep
    }

    fn compute_outcome(&self, _: Millis) -> Option<Outcome> {
        let score = || Score::lowest("lights-best", self.size, MetricValue::Count(self.move_count));
        (self.lit == 0).then(|| Outcome { winner: Some(PlayerId::FIRST), scores: vec![score()] })
    }

    fn compute_stats(&self, _: Millis) -> Vec<Stat> {
        vec![Stat { label: "lights-moves", value: MetricValue::Count(self.move_count) }]
    }

    fn compute_fingerprint(&self) -> String {
        format!("{:x}", self.lit)
    }
}

impl GameUi for Lights {
    const ACCENT: Color = Color::from_hex(0x8a5a00);
    const CONTROLS: &'static [Control] = &[
        Control::new("up", &["ArrowUp"], &["up"]),
        Control::new("right", &["ArrowRight"], &["right"]),
        Control::new("down", &["ArrowDown"], &["down"]),
        Control::new("left", &["ArrowLeft"], &["left"]),
        Control::new("switch", &["Space"], &["a"]),
    ];
    type View = LightsView;

    fn draw_illustration(_: &str, theme: &Theme) -> Drawing {
        draw_board(Size::new(4, 3), 0b0010_0111_1010, 100.0, theme)
    }

    fn describe_outcome(_: &Self) -> Message {
        Message::new("lights-won")
    }
}

#[derive(Default)]
struct LightsView {
    cursor: Point,
    drawing: Cached<(u64, Point, Viewport)>,
}

impl View<Lights> for LightsView {
    fn new(_: &mut dyn ViewContext<Lights>) -> Self {
        Self::default()
    }

    fn handle_input(&mut self, context: &mut dyn ViewContext<Lights>, input: Input) {
        let size = context.rules().size;
        let (bounds, side) = context.viewport().bounds().fit_cells(size.into());
        match input {
            Input::Press("switch") => _ = context.submit_action(size.index_of(self.cursor) as u32),
            Input::Press(name) if let Some(direction) = Direction::from_name(name) => {
                self.cursor = size.neighbour(self.cursor, direction).unwrap_or(self.cursor);
            }
            Input::Pointer(tap)
                if tap.phase == PointerPhase::Down && bounds.contains(tap.position) =>
            {
                let cell = (tap.position - bounds.origin()) * (1.0 / side);
                self.cursor = Point::new(cell.x as u32, cell.y as u32);
                context.submit_action(size.index_of(self.cursor) as u32);
            }
            _ => {}
        }
    }

    fn handle_event(&mut self, context: &mut dyn ViewContext<Lights>, (): ()) {
        context.play_sound(&[Note(76, 60)]);
    }

    fn draw(&mut self, context: &dyn ViewContext<Lights>, scene: &mut Scene) {
        let (&Lights { size, lit, .. }, viewport) = (context.rules(), context.viewport());
        let (bounds, side) = viewport.bounds().fit_cells(size.into());
        let drawing = self.drawing.get_or_draw((lit, self.cursor, *viewport), || {
            let mut drawing = draw_board(size, lit, side, &viewport.theme);
            let cell = Rect::from_origin(Vec2::from(self.cursor) * side, Vec2::splat(side));
            let outline = Path::rounded_rect(cell.shrink(4.0), side / 6.0);
            drawing.stroke_path(outline, 4.0, viewport.theme.accent);
            drawing
        });
        scene.add_layer(drawing, bounds.origin());
    }
}

/// A lit cell is larger as well as yellow, so that colour is not the only cue.
fn draw_board(size: Size, lit: u64, side: f32, theme: &Theme) -> Drawing {
    let mut drawing = Drawing::new(Vec2::from(size) * side);
    drawing.fill_rect(drawing.bounds(), side / 6.0, theme.surface);
    let styles = [(0.2, theme.border), (0.4, theme.category_colors[2])];
    for index in 0..size.area() as usize {
        let centre = (Vec2::from(size.point_at(index)) + Vec2::splat(0.5)) * side;
        let (radius, color) = styles[(lit >> index & 1) as usize];
        drawing.fill_path(Path::circle(centre, radius * side), color);
    }
    drawing
}
