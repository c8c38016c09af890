//! Selects a booklet's mazes in batches.

use std::collections::BTreeSet;

use quadrille_core::{Language, Random, Settings, Size};
use quadrille_maze::{Algorithm, Grade, Level, Mask, Maze, Outline, Plan, Shape, Stencil};
use quadrille_paint::{Fonts, map_in_parallel};

use super::activity::Activity;
use super::settings::is_default;
use super::trim::Trim;
use crate::error::{Error, Result};
use crate::{ClassList, parse_class_list, rasterize_text};

const MAX_MAZES: usize = 1000;
/// The mazes per batch. It does not affect the result.
const BATCH_SIZE: usize = if cfg!(target_family = "wasm") { 2 } else { 32 };
/// A search whose difficulty is off by more than this is retried, up to [`MAX_SEARCHES`] in all.
const RETRY_ERROR_PERCENT: u64 = 2;
const MAX_SEARCHES: usize = 4;
/// In a mixed booklet, a maze whose difficulty is off by more than this becomes a square one.
const MAX_ERROR_PERCENT: u64 = 8;
/// Above this level an outline's passages are too narrow.
const MAX_OUTLINE_LEVEL: u32 = 8;

/// One maze of a booklet.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct BookletEntry {
    /// The plan that generates the maze and gives its id.
    pub plan: Plan,
    /// The maze.
    pub maze: Maze,
    /// Its difficulty.
    pub grade: Grade,
    /// The pupil's name, if the booklet has a class list.
    pub pupil: Option<String>,
    /// Which of that pupil's sheets it is, from 1, if there are several.
    pub day: Option<u32>,
    /// The number of its page, from 1.
    pub page: usize,
    pub(super) activity: Option<Activity>,
}

impl BookletEntry {
    pub(super) fn new(plan: Plan, maze: Maze) -> Self {
        Self { plan, grade: maze.grade(), maze, pupil: None, day: None, page: 0, activity: None }
    }

    /// The level of its difficulty.
    pub fn level(&self) -> Level {
        Level::from_difficulty(self.grade.difficulty)
    }

    /// The word that its solution spells, if any.
    pub fn word(&self) -> Option<&str> {
        self.activity.as_ref()?.word()
    }

    fn fits_activity(&self) -> bool {
        let label = |activity: &Activity| {
            activity.label_cells(&self.maze, self.plan.seed, Language::English)
        };
        self.activity.as_ref().is_none_or(|activity| label(activity).is_some())
    }
}

pub struct MazeSelector {
    pub settings: Settings,
    pub entries: Vec<BookletEntry>,
    pub class_list: ClassList,
    targets: Vec<Target>,
    /// The notation of each entry, to reject duplicates.
    notations: BTreeSet<String>,
}

/// The parameters of the search for one maze.
#[derive(Clone)]
struct Target {
    plan: Plan,
    difficulty: u64,
    activity: Option<Activity>,
    allows_square_fallback: bool,
}

impl MazeSelector {
    pub fn new(settings: Settings, fonts: &Fonts) -> Result<Self> {
        let [easiest, hardest] = ["easiest", "hardest"].map(|name| settings.get_number(name));
        (easiest <= hardest).ok_or(Error::ReversedLevels { easiest, hardest })?;
        if Trim::from_settings(&settings)?.is_some() && settings.is_set("names") {
            return Err(quadrille_core::Error::Conflict {
                name: "names".into(),
                other: "trim".into(),
            }
            .into());
        }
        let class_list = match settings.get_text("names") {
            "" => ClassList::default(),
            list => parse_class_list(list)?,
        };
        let activities = Activity::from_settings(&settings)?;
        // A list of words gives a maze for each, unless the count is set.
        let word_count = activities.iter().filter_map(Activity::word).count() as u32;
        let (has_pupils, levels) = (!class_list.names.is_empty(), &class_list.levels[..]);
        let count_setting = if has_pupils { "per-pupil" } else { "count" };
        let sheet_count = match !is_default(&settings, count_setting) || word_count == 0 {
            true => settings.get_number(count_setting),
            false => word_count,
        };
        let total = sheet_count as usize * levels.len().max(1);
        (total <= MAX_MAZES).ok_or(Error::TooManyMazes { count: total, max: MAX_MAZES })?;

        let (mut random, aspect) = (Random::new(settings.seed()), get_aspect_ratio(&settings));
        let fixed_shape = Shape::from_name(settings.get_text("shape"));
        let outline = Outline::from_name(settings.get_text("mask"))
            .filter(|_| fixed_shape != Some(Shape::Circle));
        let weave =
            if fixed_shape == Some(Shape::Square) { settings.get_number("weave") } else { 0 };
        let keys = if activities.is_empty() { settings.get_number("keys") } else { 0 };
        let has_name_shapes = settings.is_on("name-shapes") && fixed_shape == Some(Shape::Organic);
        let names = class_list.names.iter().filter(|_| has_name_shapes);
        let name_masks =
            names.map(|name| create_name_mask(name, fonts)).collect::<Result<Vec<_>>>()?;
        let targets = (0..total as u32).map(|index| {
            let (pupil, sheet) = ((index / sheet_count) as usize, index % sheet_count);
            let [step, step_count] =
                if sheet_count > 1 { [sheet, sheet_count - 1] } else { [1, 2] };
            let one_level = Level::new(easiest).filter(|_| has_pupils && easiest == hardest);
            let difficulty = match levels.get(pupil).copied().flatten().or(one_level) {
                // A pupil's sheets rise within that level.
                Some(level) => level.difficulty() * u64::from(86 + 28 * step / step_count) / 100,
                None => interpolate_difficulty(easiest, hardest, [step, step_count]),
            };
            let level = Level::from_difficulty(difficulty);
            let (shape, outline) = match fixed_shape {
                Some(Shape::Organic) => {
                    (Shape::Organic, outline.or(Some(select_outline(index as usize))))
                }
                Some(shape) => (shape, outline),
                None => select_mixed_shape(index, level),
            };
            let mask = name_masks.get(pupil).cloned().or(outline.map(Mask::Outline));
            let plan = Plan::new(aspect.width, aspect.height, random.generate_seed());
            let plan =
                Plan { shape, mask, weave, keys, algorithm: select_algorithm(level), ..plan };
            let activity = activities.iter().cycle().nth(sheet as usize).cloned();
            Target { plan, difficulty, activity, allows_square_fallback: fixed_shape.is_none() }
        });
        let targets = targets.collect();
        Ok(Self { settings, entries: Vec::new(), class_list, targets, notations: BTreeSet::new() })
    }

    /// Appends a batch to `entries` and returns the percentage done, or `None` if none was left.
    pub fn select_batch(&mut self) -> Result<Option<usize>> {
        let remaining = &self.targets[self.entries.len()..];
        let Some(batch) = remaining.chunks(BATCH_SIZE).next() else { return Ok(None) };
        for (target, entry) in batch.iter().zip(map_in_parallel(batch, Target::find_maze)) {
            let (mut target, mut entry) = (target.clone(), entry?);
            let (mut random, mut attempt) = (Random::new(!target.plan.seed), 0);
            while !entry.fits_activity() || !self.notations.insert(entry.maze.to_string()) {
                // The smallest sizes have few mazes and short solutions, so the target slowly rises.
                attempt += 1;
                target.difficulty += u64::from(attempt % 4 == 0 || !entry.fits_activity());
                target.plan.seed = random.generate_seed();
                entry = target.find_maze()?;
            }
            self.entries.push(entry);
        }
        if self.entries.len() == self.targets.len() {
            self.sort_entries();
        }
        Ok(Some(100 * self.entries.len() / self.targets.len()))
    }

    /// Sorts each pupil's mazes, or all of them, by difficulty, and assigns pupils and days.
    fn sort_entries(&mut self) {
        let names = &self.class_list.names;
        let sheet_count = self.entries.len() / names.len().max(1);
        for (index, sheets) in self.entries.chunks_mut(sheet_count).enumerate() {
            // Words keep the order of their list, except in a book's chapters.
            if !self.settings.is_set("word") || self.settings.is_set("trim") {
                sheets.sort_by_key(|entry| (entry.grade.difficulty, entry.grade.steps));
            }
            for (entry, day) in sheets.iter_mut().zip(1..) {
                entry.pupil = names.get(index).cloned();
                entry.day = (entry.pupil.is_some() && sheet_count > 1).then_some(day);
            }
        }
        if self.settings.get_text("sort") == "day" {
            self.entries.sort_by_key(|entry| entry.day);
        }
    }
}

impl Target {
    fn find_maze(&self) -> Result<BookletEntry> {
        let search = |seed| -> Result<BookletEntry> {
            let plan = Plan { seed, ..self.plan.clone() }.with_difficulty(self.difficulty)?;
            let maze = Maze::new(&plan)?;
            Ok(BookletEntry { activity: self.activity.clone(), ..BookletEntry::new(plan, maze) })
        };
        let error = |entry: &BookletEntry| entry.grade.difficulty.abs_diff(self.difficulty);
        let is_within = |entry: &_, percent| error(entry) * 100 <= self.difficulty * percent;
        let (mut best, mut random) = (search(self.plan.seed)?, Random::new(self.plan.seed));
        for _ in 1..MAX_SEARCHES {
            if !is_within(&best, RETRY_ERROR_PERCENT) {
                best = std::cmp::min_by_key(best, search(random.next_u64())?, error);
            }
        }
        if self.allows_square_fallback && !is_within(&best, MAX_ERROR_PERCENT) {
            let plan = Plan { shape: Shape::Square, mask: None, ..self.plan.clone() };
            return Self { plan, allows_square_fallback: false, ..self.clone() }.find_maze();
        }
        Ok(best)
    }
}

/// Returns the aspect ratio of a maze's area on the page. It ignores the paper size, so that the
/// paper never changes the mazes.
fn get_aspect_ratio(settings: &Settings) -> Size {
    match settings.get_number("per-page") {
        1 => Size::new(5, 6),
        2 => Size::new(5, 4),
        4 => Size::new(10, 11),
        _ => Size::new(3, 2),
    }
}

/// At equal difficulty, a growing tree has twice the decisions of the backtracker and makes a
/// better puzzle, but at the hardest levels it needs too many cells for a page.
fn select_algorithm(level: Level) -> Algorithm {
    if level.age().is_some() { Algorithm::GrowingTree } else { Algorithm::Backtracker }
}

fn select_outline(index: usize) -> Outline {
    Outline::ALL[index % Outline::ALL.len()]
}

/// Returns the first word of `name` as a mask.
fn create_name_mask(name: &str, fonts: &Fonts) -> Result<Mask> {
    let text = name.split([' ', '-']).next().unwrap_or(name);
    let stencil =
        Stencil::from_text_image(text, &rasterize_text(text, fonts)?, Stencil::ORGANIC_ROWS)?;
    Ok(Mask::Stencil(stencil))
}

/// Cycles through the four grids, with an outline as every third maze.
fn select_mixed_shape(index: u32, level: Level) -> (Shape, Option<Outline>) {
    const GRIDS: [Shape; 4] = [Shape::Square, Shape::Circle, Shape::Hex, Shape::Triangle];
    let (cycle, offset) = (index as usize / 3, index as usize % 3);
    if offset == 2 && level.number() <= MAX_OUTLINE_LEVEL {
        return (Shape::Organic, Some(select_outline(cycle)));
    }
    match GRIDS[(2 * cycle + offset) % GRIDS.len()] {
        // A maze of a few triangles looks like stray strokes.
        Shape::Triangle if level.number() < 3 => (Shape::Hex, None),
        shape => (shape, None),
    }
}

/// Returns the difficulty at the fraction `step / step_count` from level `easiest` to `hardest`.
fn interpolate_difficulty(easiest: u32, hardest: u32, [step, step_count]: [u32; 2]) -> u64 {
    let offset = (hardest - easiest) * step;
    let level = easiest + offset / step_count;
    let [low, high] = [level, level + 1].map(|n| Level::new(n).unwrap_or(Level::MAX).difficulty());
    low + (high - low) * u64::from(offset % step_count) / u64::from(step_count)
}
