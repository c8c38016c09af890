//! A booklet's mazes, and their assignment to pages.

use std::ops::Range;

use quadrille_core::Settings;
use quadrille_maze::{Maze, Plan};
use quadrille_paint::Fonts;

use super::activity::Activity;
use super::selector::{BookletEntry, MazeSelector};
use super::settings::BOOKLET_SCHEMA;
use super::trim::{PAGE_COUNTS, Trim};
use crate::ClassList;
use crate::error::{Error, Result};

/// Mazes of increasing difficulty: a booklet, a set of sheets for each pupil, or a book.
#[derive(Clone, Debug)]
pub struct Booklet {
    pub(super) settings: Settings,
    pub(super) entries: Vec<BookletEntry>,
    pub(super) class_list: ClassList,
    /// Set in book mode.
    pub(super) trim: Option<Trim>,
    pub(super) pages: Vec<Page>,
}

/// A range is of indices into the entries.
#[derive(Clone, Debug)]
pub enum Page {
    Title,
    Copyright,
    Chapter { number: usize, entries: Range<usize> },
    Mazes(Range<usize>),
    Answers(Range<usize>),
    Certificate,
    Blank,
}

impl Booklet {
    /// Selects the mazes for `settings` of [`BOOKLET_SCHEMA`]. Equal settings give equal mazes.
    ///
    /// # Errors
    /// Returns an error if the levels, the class list, a word or the trim size is invalid, or if a
    /// book would have under 24 or over 828 pages.
    pub fn new(settings: &Settings) -> Result<Self> {
        Self::with_fonts(settings, &Fonts::new())
    }

    /// Like [`Booklet::new`], with the `fonts` in which mazes take the shapes of names.
    ///
    /// # Errors
    /// Returns the errors of [`Booklet::new`], or one if `fonts` lacks a letter of such a name.
    pub fn with_fonts(settings: &Settings, fonts: &Fonts) -> Result<Self> {
        let mut selector = MazeSelector::new(settings.clone(), fonts)?;
        while selector.select_batch()?.is_some() {}
        Self::from_parts(selector.settings, selector.entries, selector.class_list)
    }

    /// Creates one sheet on which the solution of `plan` spells `word`. `theme` is a value of the
    /// setting `theme`, and `has_answer` adds the key.
    ///
    /// # Errors
    /// Returns an error if `plan` or `word` is invalid, or the maze has keys or treasures.
    pub fn from_word(plan: Plan, word: &str, theme: &str, has_answer: bool) -> Result<Self> {
        if plan.keys + plan.collectables > 0 {
            let other = if plan.keys > 0 { "keys" } else { "collectables" };
            return Err(quadrille_core::Error::Conflict {
                name: "word".into(),
                other: other.into(),
            }
            .into());
        }
        let query = format!("per-page=1&theme={theme}&answers={has_answer}&seed={}", plan.seed);
        let settings = Settings::from_query(&BOOKLET_SCHEMA, &query)?;
        let (activity, maze) = (Some(Activity::from_word(word)?), Maze::new(&plan)?);
        let entry = BookletEntry { activity, ..BookletEntry::new(plan, maze) };
        Self::from_parts(settings, vec![entry], ClassList::default())
    }

    pub(crate) fn from_parts(
        settings: Settings,
        entries: Vec<BookletEntry>,
        class_list: ClassList,
    ) -> Result<Self> {
        let trim = Trim::from_settings(&settings)?;
        let mut booklet = Self { settings, entries, class_list, trim, pages: Vec::new() };
        booklet.pages = booklet.paginate();
        for (page, number) in booklet.pages.iter().zip(1..) {
            if let Page::Mazes(range) = page {
                booklet.entries[range.clone()].iter_mut().for_each(|entry| entry.page = number);
            }
        }
        let (count, (min, max)) = (booklet.pages.len(), PAGE_COUNTS.into_inner());
        (trim.is_none() || PAGE_COUNTS.contains(&count)).ok_or(Error::InvalidPageCount {
            count,
            min,
            max,
        })?;
        Ok(booklet)
    }

    /// The mazes, in printed order.
    pub fn entries(&self) -> &[BookletEntry] {
        &self.entries
    }

    /// The parsed setting `names`, which is empty if that is not set.
    pub fn class_list(&self) -> &ClassList {
        &self.class_list
    }

    /// The number of pages, without the cover.
    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// Whether the setting `trim` makes it a book, which has a cover.
    pub fn is_book(&self) -> bool {
        self.trim.is_some()
    }

    /// Returns the columns and rows of cards on a page.
    pub(super) fn select_grid(&self, is_answer_key: bool) -> [usize; 2] {
        // Mazes above the children's levels are too fine for the smallest cards.
        let is_small = || {
            self.entries.iter().all(|entry| entry.level().number() <= 9)
                && self.trim.is_none_or(|trim| trim.size.x >= 500.0)
        };
        match (is_answer_key, self.settings.get_number("per-page")) {
            (true, _) if is_small() => [3, 4],
            (false, 1) => [1, 1],
            (false, 2) => [1, 2],
            (false, 4) => [2, 2],
            _ => [2, 3],
        }
    }

    fn paginate(&self) -> Vec<Page> {
        let split = |range: Range<usize>, is_answer_key| {
            let length = self.select_grid(is_answer_key).into_iter().product();
            range.clone().step_by(length).map(move |first| first..range.end.min(first + length))
        };
        let answer_count = if self.settings.is_on("answers") { self.entries.len() } else { 0 };
        let answers = split(0..answer_count, true).map(Page::Answers);
        if !self.is_book() {
            return split(0..self.entries.len(), false).map(Page::Mazes).chain(answers).collect();
        }
        let (mut pages, mut first) = (vec![Page::Title, Page::Copyright], 0);
        for (chapter, number) in self.entries.chunk_by(|a, b| a.level() == b.level()).zip(1..) {
            let entries = first..first + chapter.len();
            first = entries.end;
            let mazes = split(entries.clone(), false).map(Page::Mazes);
            for page in [Page::Chapter { number, entries }].into_iter().chain(mazes) {
                pages.push(page);
                pages.extend(self.settings.is_on("blank-backs").then_some(Page::Blank));
            }
        }
        pages.extend(answers.chain([Page::Certificate]));
        pages.resize(pages.len().next_multiple_of(2), Page::Blank);
        pages
    }
}
