//! The pages of mazes and answers: a header, a grid of cards and a footer.

use std::ops::Range;

use quadrille_core::Message;
use quadrille_core::scene::Align::{Left, Right};
use quadrille_core::scene::{Drawing, Path, Rect, Segment, Vec2};

use super::contents::Page;
use super::writer::PageWriter;
use crate::PaperSize;
use crate::error::Result;
use crate::layout::{HAIRLINE, MARGIN, MUTED, RectCut, TextStyle};

const HEADER_HEIGHT: f32 = 26.0;
const FOOTER_HEIGHT: f32 = 12.0;
/// The space between cards.
const GAP: f32 = 22.0;
const NAME_FIELD_WIDTH: f32 = 200.0;
const FOOTER_STYLE: TextStyle = TextStyle::regular(9.0, Left);

/// The columns and rows of cards on a page.
#[derive(Clone, Copy)]
struct CardGrid(usize, usize);

impl CardGrid {
    fn compute_card_rect(self, area: Rect, index: usize) -> Rect {
        let Self(columns, rows) = self;
        let (width, height) =
            ((area.width + GAP) / columns as f32, (area.height + GAP) / rows as f32);
        let offset = Vec2::new((index % columns) as f32 * width, (index / columns) as f32 * height);
        Rect::new(area.x + offset.x, area.y + offset.y, width - GAP, height - GAP)
    }

    /// Draws dashed lines between the first `card_count` cards.
    fn draw_cut_lines(self, page: &mut Drawing, area: Rect, card_count: usize) {
        let mut dashes = Path::default();
        let mut add_line = |from: Vec2, to: Vec2| {
            let dash_count = ((to - from).length() / 6.0).round();
            for dash in 0..dash_count as u32 {
                let [start, end] =
                    [0.25, 0.75].map(|t| from.lerp(to, (dash as f32 + t) / dash_count));
                dashes.0.extend([Segment::Move(start), Segment::Line(end)]);
            }
        };
        for row in 1..card_count.div_ceil(self.0) {
            let y = self.compute_card_rect(area, row * self.0).y - GAP / 2.0;
            add_line(Vec2::new(area.x, y), Vec2::new(area.x + area.width, y));
        }
        let last = self.compute_card_rect(area, card_count - 1);
        for column in 1..self.0.min(card_count) {
            let x = self.compute_card_rect(area, column).x - GAP / 2.0;
            add_line(Vec2::new(x, area.y), Vec2::new(x, last.y + last.height));
        }
        page.stroke_path(dashes, 0.75, HAIRLINE);
    }
}

impl PageWriter {
    /// Draws the page at the 0-based `index`.
    pub fn draw_page(&self, index: usize) -> Result<Drawing> {
        let booklet = &self.booklet;
        let paper =
            PaperSize::from_name(booklet.settings.get_text("paper")).unwrap_or(self.options.paper);
        let mut page = booklet
            .trim
            .map_or_else(|| paper.create_page(Vec2::ZERO), |trim| Drawing::new(trim.page_size()));
        let area = booklet.trim.map_or(page.bounds().shrink(MARGIN), |trim| {
            trim.compute_content_area(index, booklet.page_count())
        });
        match booklet.pages[index].clone() {
            Page::Title => self.draw_title_page(&mut page, area)?,
            Page::Copyright => self.draw_copyright_page(&mut page, area)?,
            Page::Chapter { number, entries } => {
                self.draw_chapter_page(&mut page, area, number, entries)?
            }
            Page::Mazes(entries) => self.draw_cards(&mut page, area, index, entries, false)?,
            Page::Answers(entries) => self.draw_cards(&mut page, area, index, entries, true)?,
            Page::Certificate => self.draw_certificate(&mut page, area)?,
            Page::Blank => {}
        }
        Ok(page)
    }

    fn draw_cards(
        &self,
        page: &mut Drawing,
        mut area: Rect,
        index: usize,
        entries: Range<usize>,
        is_answer_key: bool,
    ) -> Result {
        let (is_book, footer) = (self.booklet.is_book(), area.cut_bottom(FOOTER_HEIGHT));
        area.cut_bottom(GAP * 0.5);
        if is_book {
            let style =
                TextStyle::regular(10.0, if index.is_multiple_of(2) { Right } else { Left });
            style.draw_text(page, (index + 1).to_string(), footer);
        } else {
            self.draw_footer(page, footer, index, is_answer_key)?;
        }
        if !is_book || is_answer_key {
            self.draw_header(page, area.cut_top(HEADER_HEIGHT), is_answer_key)?;
            area.cut_top(GAP * 0.75);
        }
        let [columns, rows] = self.booklet.select_grid(is_answer_key);
        let grid = CardGrid(columns, rows);
        if !is_book {
            grid.draw_cut_lines(page, area, entries.len());
        }
        entries.enumerate().try_for_each(|(offset, index)| match is_answer_key {
            true => self.draw_answer_card(page, index, grid.compute_card_rect(area, offset)),
            false => self.draw_puzzle_card(page, index, grid.compute_card_rect(area, offset)),
        })
    }

    fn draw_header(&self, page: &mut Drawing, mut header: Rect, is_answer_key: bool) -> Result {
        if self.booklet.is_book() {
            return self.draw_text(
                page,
                TextStyle::bold(22.0, Left),
                &self.translate_key("book-page-answers"),
                header,
            );
        } else if is_answer_key {
            let style = TextStyle { color: MUTED, ..TextStyle::bold(14.0, Right) };
            style.draw_text(page, self.translate_key("book-page-answers"), header.cut_right(100.0));
        } else if !self.booklet.settings.is_set("names") {
            let mut line = header.cut_right(NAME_FIELD_WIDTH);
            line.cut_top(8.0);
            self.draw_label(page, &mut line, "book-page-name", 11.0)?;
            let ends = [line.x, line.x + line.width].map(|x| Vec2::new(x, line.centre().y + 5.0));
            page.stroke_path(Path::polyline(ends), 0.75, MUTED);
        }
        header.cut_right(GAP);
        self.draw_text(page, TextStyle::bold(22.0, Left), &self.get_title(), header)
    }

    fn draw_footer(
        &self,
        page: &mut Drawing,
        mut line: Rect,
        index: usize,
        is_answer_key: bool,
    ) -> Result {
        let number = format!("{} / {}", index + 1, self.booklet.page_count());
        TextStyle::regular(9.0, Right).draw_text(page, number, line.cut_right(50.0));
        if is_answer_key {
            let seed = Message::new("book-page-seed")
                .with("seed", self.booklet.settings.seed().to_string());
            return self.draw_text(page, FOOTER_STYLE, &self.translate(seed), line);
        } else if self.select_theme(0).is_some() {
            return self.draw_text(
                page,
                TextStyle::regular(7.0, Left),
                &self.translate_key("art-credit"),
                Rect { height: 18.0, y: line.y - 3.0, ..line },
            );
        }
        let [start_color, end_color, _] = self.select_marker_colors();
        let centre = line.cut_left(12.0).centre() - Vec2::new(2.0, 0.0);
        page.fill_path(Path::circle(centre, 3.6), start_color);
        self.draw_label(page, &mut line, "book-page-start", FOOTER_STYLE.size)?;
        let centre = line.cut_left(20.0).centre() + Vec2::new(1.5, 0.3);
        let tips =
            (0..5_u8).map(|tip| centre + Vec2::from_turns(f32::from(tip) * 0.4 - 0.25) * 5.2);
        page.fill_path(Path::polygon(tips), end_color);
        self.draw_label(page, &mut line, "book-page-finish", FOOTER_STYLE.size)?;
        if self.options.site.is_some() {
            line.cut_left(12.0);
            FOOTER_STYLE.draw_text(page, self.translate_key("book-page-scan"), line);
        }
        Ok(())
    }

    /// Draws the message `key` at the left of `line`, and removes its width from `line`.
    fn draw_label(
        &self,
        page: &mut Drawing,
        line: &mut Rect,
        key: &'static str,
        size: f32,
    ) -> Result {
        let text = self.translate_key(key);
        let width = self.fonts.measure_text(&text, false)? * size;
        TextStyle::regular(size, Left).draw_text(page, text, line.cut_left(width + 6.0));
        Ok(())
    }
}
