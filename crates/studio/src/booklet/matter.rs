//! A book's cover, title, copyright, chapter and certificate pages.

use std::ops::Range;

use quadrille_art::Sprite;
use quadrille_core::scene::Align::{Centre, Left};
use quadrille_core::scene::{Color, Drawing, Path, Rect, Vec2};
use quadrille_core::{Message, Scene};

use super::card::MazeStyle;
use super::trim::{BLEED, INCH, OUTER_MARGIN, Trim, compute_spine_width};
use super::writer::{MIN_FONT_SIZE, PageWriter};
use crate::error::Result;
use crate::illustration::{draw_walls, to_square};
use crate::layout::{FOREGROUND, RectCut, TextStyle};

const PLAIN_COVER_COLOR: Color = Color::from_hex(0xa8def5);
const MIN_SPINE_TEXT_PAGES: usize = 79;
const SPINE_MARGIN: f32 = 0.0625 * INCH;
/// The barcode's height and its distance from the bottom edge, with some space above it.
const BARCODE_ZONE_HEIGHT: f32 = 1.6 * INCH;

impl PageWriter {
    fn describe_book(&self) -> String {
        let entries = &self.booklet.entries;
        let levels = || entries.iter().map(|entry| entry.level());
        let message = match (
            levels().min().and_then(|level| level.age()),
            levels().max().and_then(|level| level.age()),
        ) {
            (Some(from), Some(to)) if from < to => {
                Message::new("book-page-subtitle-ages").with("from", from).with("to", to)
            }
            _ => Message::new("book-page-subtitle"),
        };
        self.translate(message.with("count", entries.len()))
    }

    /// Draws the title, the subtitle and the author.
    fn draw_title_block(&self, page: &mut Drawing, mut area: Rect) -> Result {
        let (size, height) = (0.11 * area.width, area.height);
        self.draw_text(
            page,
            TextStyle::bold(size, Centre),
            &self.get_title(),
            area.cut_top(0.6 * height),
        )?;
        let style = TextStyle { color: FOREGROUND, ..TextStyle::regular(0.4 * size, Centre) };
        self.draw_text(page, style, &self.describe_book(), area.cut_top(0.2 * height))?;
        self.draw_text(
            page,
            TextStyle::bold(0.36 * size, Centre),
            self.booklet.settings.get_text("author"),
            area,
        )
    }

    /// Fills `area` with the theme of the entry at `index`, or in a plain book with that maze.
    fn draw_picture(&self, page: &mut Drawing, index: usize, area: Rect) -> Result {
        let Some(theme) = self.select_theme(index) else {
            return self
                .draw_plain_maze(
                    page,
                    &self.booklet.entries[index],
                    area.shrink(24.0),
                    MazeStyle::Ornament,
                )
                .map(drop);
        };
        if !self.artwork.is_line_art {
            page.draw_inset(theme.draw_landscape(area.size()).into(), area);
            return Ok(());
        }
        let side = area.width.min(area.height);
        let point = |x: f32, y: f32| area.origin() + Vec2::new(x * area.width, y * area.height);
        let square = |x, y, fraction: f32| to_square(point(x, y), fraction * side);
        let positions =
            [(0.16, 0.42), (0.84, 0.42), (0.5, 0.1), (0.5, 0.42), (0.85, 0.12), (0.15, 0.12)];
        for (&sprite, (x, y)) in theme.scenery.iter().zip(positions) {
            self.artwork.draw_sprite(page, sprite, square(x, y, 0.2));
        }
        self.artwork.draw_hero(page, theme, square(0.25, 0.75, 0.34), false);
        self.artwork.draw_sprite(page, theme.goal, square(0.77, 0.76, 0.3));
        let wall = Path::polyline([point(0.04, 0.96), point(0.96, 0.96)]);
        draw_walls(page, &self.artwork, theme, &wall, 0.04 * side);
        Ok(())
    }

    /// Returns the lower part of `area`, extended to the page's edges for a landscape that bleeds.
    fn cut_picture_area(&self, page: &Drawing, area: &mut Rect) -> Rect {
        let rect = area.cut_bottom(0.62 * area.height);
        let is_landscape = self.select_theme(0).is_some() && !self.artwork.is_line_art;
        match is_landscape && self.booklet.trim.is_some_and(|trim| trim.has_bleed) {
            true => page.bounds().cut_bottom(page.size.y - rect.y),
            false => rect,
        }
    }

    pub(super) fn draw_title_page(&self, page: &mut Drawing, mut area: Rect) -> Result {
        let picture = self.cut_picture_area(page, &mut area);
        self.draw_title_block(page, area.shrink(12.0))?;
        self.draw_picture(page, 0, picture)
    }

    pub(super) fn draw_copyright_page(&self, page: &mut Drawing, mut area: Rect) -> Result {
        let (mut block, style) = (area.cut_bottom(130.0), TextStyle::regular(9.0, Left));
        self.draw_text(page, TextStyle::bold(11.0, Left), &self.get_title(), block.cut_top(30.0))?;
        let notice = match self.booklet.settings.get_text("author") {
            "" => self.translate_key("book-page-rights"),
            author => format!("© {author}. {}", self.translate_key("book-page-rights")),
        };
        self.draw_text(page, style, &notice, block.cut_top(26.0))?;
        let credit = self.select_theme(0).map(|_| self.translate_key("art-credit"));
        self.draw_text(page, style, &credit.unwrap_or_default(), block.cut_top(36.0))
    }

    pub(super) fn draw_chapter_page(
        &self,
        page: &mut Drawing,
        mut area: Rect,
        number: usize,
        entries: Range<usize>,
    ) -> Result {
        let picture = self.cut_picture_area(page, &mut area);
        let (size, height) = (0.1 * area.width, area.height);
        area.cut_top(0.2 * height);
        let heading = self.translate(Message::new("book-page-chapter").with("number", number));
        self.draw_text(page, TextStyle::bold(size, Centre), &heading, area.cut_top(0.35 * height))?;
        let level = self.describe_level(&self.booklet.entries[entries.start]);
        self.draw_text(
            page,
            TextStyle::regular(0.42 * size, Centre),
            &level,
            area.cut_top(0.2 * height),
        )?;
        // In a mixed book, consecutive chapters get different themes.
        self.draw_picture(
            page,
            if self.select_theme(0).is_some() { number } else { entries.start },
            picture,
        )
    }

    pub(super) fn draw_certificate(&self, page: &mut Drawing, area: Rect) -> Result {
        let (theme, border) = (self.select_theme(0), Path::rounded_rect(area.shrink(14.0), 24.0));
        match theme {
            Some(theme) => draw_walls(page, &self.artwork, theme, &border, 13.0),
            None => page.stroke_path(border, 3.0, FOREGROUND),
        }
        let mut area = area.shrink(44.0);
        let (size, height) = (0.12 * area.width, area.height);
        let top = area.cut_top(0.3 * height);
        self.draw_text(
            page,
            TextStyle::bold(size, Centre),
            &self.translate_key("book-page-congratulation"),
            area.cut_top(0.16 * height),
        )?;
        let line = area.cut_top(0.16 * height).cut_bottom(0.0);
        let ends = [0.1, 0.9].map(|fraction| area.x + fraction * area.width);
        page.stroke_path(Path::polyline(ends.map(|x| Vec2::new(x, line.y))), 1.0, FOREGROUND);
        let text = Message::new("book-page-certificate").with("count", self.booklet.entries.len());
        let style = TextStyle { color: FOREGROUND, ..TextStyle::regular(0.42 * size, Centre) };
        self.draw_text(page, style, &self.translate(text), area.cut_top(0.14 * height))?;
        if let Some(theme) = theme {
            self.artwork.draw_sprite(
                page,
                Sprite("🏆"),
                to_square(top.centre(), 0.85 * top.height),
            );
            let side = 0.8 * area.height;
            self.artwork.draw_hero(
                page,
                theme,
                to_square(area.cut_left(0.5 * area.width).centre(), side),
                false,
            );
            self.artwork.draw_sprite(page, theme.goal, to_square(area.centre(), side));
        }
        Ok(())
    }

    /// Draws the back, the spine and the front, with bleed on every side.
    pub(super) fn draw_cover(&self, trim: Trim) -> Result<Scene> {
        let (page_count, theme) = (self.booklet.page_count(), self.select_theme(0));
        let spine_width = compute_spine_width(&self.booklet.settings, page_count);
        let size =
            Vec2::new(2.0 * trim.size.x + spine_width, trim.size.y) + Vec2::splat(2.0 * BLEED);
        let mut page = Drawing::new(size);
        let background = theme.map_or(PLAIN_COVER_COLOR, |theme| theme.backdrop_color);
        page.fill_rect(page.bounds(), 0.0, background);
        let mut spine = page.bounds().shrink(BLEED);
        let mut back = spine.cut_left(trim.size.x).shrink(OUTER_MARGIN);
        let mut front = spine.cut_right(trim.size.x).shrink(OUTER_MARGIN);

        let panel = front.cut_top(0.3 * front.height);
        front.cut_top(18.0);
        if let Some(theme) = theme {
            let rect = page.bounds().cut_right(trim.size.x + BLEED).cut_bottom(size.y - front.y);
            page.draw_inset(theme.draw_landscape(rect.size()).into(), rect);
        } else {
            page.fill_rect(front, 20.0, Color::WHITE);
            self.draw_picture(&mut page, 0, front)?;
        }
        page.fill_rect(panel, 20.0, Color::WHITE);
        self.draw_title_block(&mut page, panel.shrink(14.0))?;

        back.cut_bottom(BARCODE_ZONE_HEIGHT - OUTER_MARGIN);
        page.fill_rect(back, 20.0, Color::WHITE);
        let mut back = back.shrink(22.0);
        let style = TextStyle::bold(0.045 * back.width, Centre);
        self.draw_text(
            &mut page,
            style,
            &self.translate_key("book-page-blurb"),
            back.cut_top(0.16 * back.height),
        )?;
        if theme.is_some() {
            self.draw_text(
                &mut page,
                TextStyle::regular(7.0, Centre),
                &self.translate_key("art-credit"),
                back.cut_bottom(18.0),
            )?;
        }
        self.draw_puzzle_maze(&mut page, 0, back.shrink(6.0))?;

        let mut scene = Scene::from(page);
        let font_size = ((spine_width - 2.0 * SPINE_MARGIN) / 1.2).min(16.0);
        if page_count >= MIN_SPINE_TEXT_PAGES && font_size >= MIN_FONT_SIZE {
            let mut label = Drawing::new(Vec2::new(spine.height - 2.0 * INCH, 1.2 * font_size));
            let color = if background.lightness() < 128 { Color::WHITE } else { FOREGROUND };
            let (style, rect) =
                (TextStyle { color, ..TextStyle::bold(font_size, Centre) }, label.bounds());
            self.draw_text(&mut label, style, &self.get_title(), rect)?;
            scene.add_layer(&label.into(), spine.centre() - rect.centre()).rotation = 0.25;
        }
        Ok(scene)
    }
}
