//! A card: one maze on a page, with its number, task and QR code. Lengths are in points.

use quadrille_art::ArtTheme;
use quadrille_core::scene::Align::{Centre, Left};
use quadrille_core::scene::{Color, Drawing, Path, Rect, Shape, Vec2};
use quadrille_core::{Message, Point};
use quadrille_maze::{Level, RenderOptions, Style};
use quadrille_paint::map_points;

use super::activity::{Activity, split_letters};
use super::selector::BookletEntry;
use super::writer::{MIN_FONT_SIZE, PageWriter};
use crate::error::{Error, Result};
use crate::illustration::{Composition, LINE_WIDTH, draw_walls, to_square};
use crate::layout::{FOREGROUND, HAIRLINE, RectCut, TextStyle};

/// The start, the end and the solution. The first two are distinct to colour-blind readers.
const MARKER_COLORS: [u32; 3] = [0x2f66d0, 0xd9382f, 0xf08a24];
const LINE_ART_MARKER_COLORS: [u32; 3] = [0x000001, 0x000002, 0x8c8c8c];
/// The side of a QR code on a full-width card and on a half-width one: 27 and 22 millimetres.
const QR_SIDES: [f32; 2] = [76.0, 62.0];
const QR_QUIET_ZONE: f32 = 7.0;
const BADGE_SIDE: f32 = 30.0;
/// Half the width of the widest corridor. A wider one would look empty.
const MAX_SCALE: f32 = 40.0;
/// Below this scale the endpoint markers are hard to find, so they get a halo.
const HALO_SCALE: f32 = 6.0;
const HALO_RADIUS: f32 = 10.0;
/// The thinnest line that a print-on-demand press accepts.
const MIN_LINE_WIDTH: f32 = 0.75;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum MazeStyle {
    Puzzle,
    Answer,
    /// A picture on a title or chapter page.
    Ornament,
}

/// The options with which a maze was drawn, and the page position of its drawing.
type Placement = (RenderOptions, Vec2);

impl PageWriter {
    pub(super) fn select_marker_colors(&self) -> [Color; 3] {
        let colors = if self.artwork.is_line_art { LINE_ART_MARKER_COLORS } else { MARKER_COLORS };
        colors.map(Color::from_hex)
    }

    pub(super) fn describe_level(&self, entry: &BookletEntry) -> String {
        let message = match entry.level().age() {
            Some(age) => Message::new("book-page-level-age").with("age", age),
            None => Message::new("book-page-level"),
        };
        self.translate(message.with("level", entry.level().number()))
    }

    fn describe_day(&self, entry: &BookletEntry) -> Option<String> {
        entry.day.map(|day| self.translate(Message::new("book-page-day").with("day", day)))
    }

    /// Draws the unsolved maze of the entry at `index`, under its labels.
    pub(super) fn draw_puzzle_card(
        &self,
        page: &mut Drawing,
        index: usize,
        mut area: Rect,
    ) -> Result {
        let (entry, theme) = (&self.booklet.entries[index], self.select_theme(index));
        let (is_narrow, is_wide) =
            (area.width <= page.size.x / 2.0, area.width > 1.3 * area.height);
        let mut header_height = BADGE_SIDE + if entry.pupil.is_some() { 20.0 } else { 0.0 };
        let mut header_width = area.width;
        if let Some(site) = &self.options.site {
            let side = QR_SIDES[usize::from(is_narrow)];
            site.draw_qr_code(page, &entry.plan.to_id(), { area }.cut_top(side).cut_right(side));
            header_width -= side + QR_QUIET_ZONE;
            match is_wide {
                true => area.width = header_width,
                false => header_height = side,
            }
        }
        let mut header = area.cut_top(header_height).cut_left(header_width);
        area.cut_top(QR_QUIET_ZONE);
        if let Some(pupil) = &entry.pupil {
            let text = [Some(pupil.clone()), self.describe_day(entry)].into_iter().flatten();
            let text = text.collect::<Vec<_>>().join(" · ");
            self.draw_text(page, TextStyle::bold(15.0, Left), &text, header.cut_top(20.0))?;
        }
        let mut line = header.cut_top(BADGE_SIDE);
        let badge = line.cut_left(BADGE_SIDE);
        page.stroke_path(Path::circle(badge.centre(), BADGE_SIDE / 2.0 - 0.6), 1.2, FOREGROUND);
        TextStyle::bold(15.0, Centre).draw_text(page, (index + 1).to_string(), badge.shrink(4.0));
        line.cut_left(10.0);
        let task = (entry.activity.as_ref().map(Activity::describe_task))
            .or_else(|| theme.map(|theme| Message::new(format!("theme-{}-task", theme.name))));
        // A level that was set for one pupil is not shown to the class.
        if self.booklet.class_list.levels.iter().all(Option::is_none) {
            match task {
                None => self.draw_level(page, entry.level(), line),
                Some(_) if line.width > 280.0 => {
                    self.draw_level(page, entry.level(), line.cut_right(54.0))
                }
                Some(_) => {}
            }
        }
        if let Some(task) = task {
            line.cut_right(6.0);
            let mut text = self.translate(task);
            if entry.plan.keys > 0 {
                text = self.translate(Message::new("book-page-task-keys").with("task", text));
            }
            self.draw_text(page, TextStyle::bold(16.0, Left), &text, line)?;
        }
        if let Some(word) = entry.word() {
            draw_letter_boxes(page, &mut area, split_letters(word).len());
        }
        self.draw_puzzle_maze(page, index, area)
    }

    /// Draws the maze of the entry at `index` in its theme, with its activity's labels.
    pub(super) fn draw_puzzle_maze(&self, page: &mut Drawing, index: usize, area: Rect) -> Result {
        let entry = &self.booklet.entries[index];
        let (options, origin) = match self.select_theme(index) {
            Some(theme) => self.draw_themed_maze(page, entry, theme, area)?,
            None => self.draw_plain_maze(page, entry, area, MazeStyle::Puzzle)?,
        };
        let Some(activity) = &entry.activity else { return Ok(()) };
        let labels = activity.label_cells(&entry.maze, entry.plan.seed, self.language);
        let is_triangular = entry.maze.shape() == quadrille_maze::Shape::Triangle;
        let side = options.scale * if is_triangular || entry.plan.weave > 0 { 1.2 } else { 1.6 };
        for ([x, y], text) in labels.ok_or(Error::SolutionTooShort)? {
            let max_size = side / self.fonts.measure_text(&text, true)?.max(1.0);
            (max_size >= MIN_FONT_SIZE).ok_or(Error::CellsTooSmall { number: index + 1 })?;
            let centre = origin + entry.maze.locate_cell(&options, Point::new(x, y));
            let size = (0.7 * side).clamp(MIN_FONT_SIZE, max_size);
            TextStyle::bold(size, Centre).draw_text(page, text, to_square(centre, 1.01 * side));
        }
        Ok(())
    }

    /// Draws the solved maze of the entry at `index`, with its page, level, pupil and word.
    pub(super) fn draw_answer_card(
        &self,
        page: &mut Drawing,
        index: usize,
        mut area: Rect,
    ) -> Result {
        let entry = &self.booklet.entries[index];
        let names: Vec<_> = [entry.pupil.as_deref(), entry.word()].into_iter().flatten().collect();
        let title = format!("{}  {}", index + 1, names.join(" · "));
        self.draw_text(
            page,
            TextStyle::bold(10.0, Left),
            &title,
            area.cut_top(if title.len() > 30 { 18.0 } else { 12.0 }),
        )?;
        let page_number = self.translate(Message::new("book-page-number").with("page", entry.page));
        let details =
            [Some(page_number), self.describe_day(entry), Some(self.describe_level(entry))];
        let details = details.into_iter().flatten().collect::<Vec<_>>().join(" · ");
        self.draw_text(page, TextStyle::regular(7.5, Left), &details, area.cut_top(10.0))?;
        if self.select_theme(index).is_none() && !self.booklet.is_book() {
            self.draw_text(
                page,
                TextStyle::regular(7.0, Left),
                &entry.plan.to_id(),
                area.cut_bottom(17.0),
            )?;
        }
        self.draw_plain_maze(page, entry, area, MazeStyle::Answer).map(drop)
    }

    /// Draws rising bars, dark up to `level`, above the level as text.
    fn draw_level(&self, page: &mut Drawing, level: Level, mut area: Rect) {
        let (mut bars, pitch) = (area.cut_top(15.0), 54.0 / Level::MAX.number() as f32);
        for number in 1..=Level::MAX.number() {
            let bar = bars.cut_left(pitch).cut_left(pitch * 0.62).cut_bottom(2.0 + number as f32);
            let is_reached = number <= level.number();
            page.fill_rect(
                bar,
                0.0,
                if is_reached { FOREGROUND } else { HAIRLINE.mix(Color::WHITE, 0.35) },
            );
        }
        let label = self.translate(Message::new("book-page-level").with("level", level.number()));
        TextStyle::regular(9.0, Left).draw_text(page, label, area);
    }

    fn create_render_options(&self) -> RenderOptions {
        let [start, end, route] = self.select_marker_colors();
        let (style, wall, path) = (Style::Lines, FOREGROUND, Color::TRANSPARENT);
        RenderOptions {
            style,
            scale: 1.0,
            wall,
            path,
            start,
            end,
            route,
            ..RenderOptions::default()
        }
    }

    pub(super) fn draw_plain_maze(
        &self,
        page: &mut Drawing,
        entry: &BookletEntry,
        area: Rect,
        style: MazeStyle,
    ) -> Result<Placement> {
        let (maze, mut options) = (&entry.maze, self.create_render_options());
        let unscaled_size = maze.drawing_size(&options);
        options.scale = (area.fit(unscaled_size).width / unscaled_size.x).min(MAX_SCALE);
        options.solution = style == MazeStyle::Answer;
        options.wall = self.booklet.settings.get_text("wall").parse().unwrap_or(FOREGROUND);
        let mut drawing = maze.draw(&options)?;
        let rect = Rect::from_origin(area.centre() - drawing.size * 0.5, drawing.size);
        // Walls are bolder for younger children.
        let max_width = match style {
            MazeStyle::Answer => 1.0,
            MazeStyle::Puzzle if entry.level().number() > 2 => 2.0,
            _ => 3.5,
        };
        for shape in &mut drawing.shapes {
            if let Shape::Stroke(stroke) = shape {
                let factor = if stroke.color == options.wall { 1.0 } else { 2.0 };
                stroke.width = stroke.width.clamp(MIN_LINE_WIDTH, factor * max_width);
            }
        }
        for (cell, color) in [(maze.start(), options.start), (maze.end(), options.end)] {
            if options.scale < HALO_SCALE && style == MazeStyle::Puzzle {
                let halo =
                    Path::circle(rect.origin() + maze.locate_cell(&options, cell), HALO_RADIUS);
                page.fill_path(halo, color.mix(Color::WHITE, 0.72));
            }
        }
        page.draw_inset(drawing.into(), rect);
        Ok((options, rect.origin()))
    }

    /// Draws the plain maze's floor and items, the theme's walls along its walls, and the figures.
    fn draw_themed_maze(
        &self,
        page: &mut Drawing,
        entry: &BookletEntry,
        theme: &ArtTheme,
        area: Rect,
    ) -> Result<Placement> {
        let (maze, mut options) = (&entry.maze, self.create_render_options());
        let composition = Composition::new(maze, &options, area)?;
        let (origin, is_line_art) = (composition.origin, self.artwork.is_line_art);
        options.scale = composition.scale;
        if !is_line_art {
            // A pencil line must show on the ground, which takes little ink.
            let darkness = f32::from(u8::MAX - theme.ground_color.lightness());
            options.path = theme.ground_color.mix(Color::WHITE, (1.0 - 22.0 / darkness).max(0.0));
        }
        let cell_fraction = match entry.level().number() {
            _ if entry.plan.weave > 0 => 0.11,
            1..=2 => 0.22,
            _ => 0.2,
        };
        let translate = |path: &Path| Path(map_points(path, |point| point + origin).collect());
        for shape in maze.draw(&options)?.shapes {
            match shape {
                Shape::Stroke(stroke) if stroke.color == options.wall => {
                    let width = 2.0 * options.scale * cell_fraction;
                    draw_walls(page, &self.artwork, theme, &translate(&stroke.path), width);
                }
                Shape::Stroke(mut stroke) => {
                    stroke.path = translate(&stroke.path);
                    stroke.width = stroke.width.max(LINE_WIDTH);
                    page.shapes.push(Shape::Stroke(stroke));
                }
                // The hero and the goal replace the markers.
                Shape::Fill { path, color } if color != options.start && color != options.end => {
                    page.fill_path(
                        translate(&path),
                        if is_line_art { Color::WHITE } else { color },
                    );
                }
                _ => {}
            }
        }
        composition.draw_figures(page, &self.artwork, theme);
        Ok((options, origin))
    }
}

/// Draws `count` boxes to write in at the bottom of `area`, and removes their height from it.
fn draw_letter_boxes(page: &mut Drawing, area: &mut Rect, count: usize) {
    let pitch = (area.width / count as f32).min(0.09 * area.height + 6.0).min(44.0);
    let mut row = area.cut_bottom(pitch);
    area.cut_bottom(6.0);
    row.cut_left((row.width - pitch * count as f32) / 2.0);
    for _ in 0..count {
        page.stroke_path(Path::rounded_rect(row.cut_left(pitch).shrink(1.5), 3.0), 1.0, FOREGROUND);
    }
}
