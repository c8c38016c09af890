//! Recognises the header of a table, and selects the columns that hold the pupils' names.

use quadrille_maze::Level;

use super::row::{Row, is_chinese, is_name_like, join_name, split_remark};
use super::vocabulary::{Heading, classify_heading, is_possible_surname};
use crate::Error;

/// Returns whether `row` has a heading of names that no pupil could be called.
pub fn is_certain_header(row: &Row) -> bool {
    row.iter_text().any(|(_, cell)| is_name_heading(cell) && !is_possible_surname(cell))
}

/// Returns whether a list's first `row` is a header, or `None` if it could be a pupil as well.
pub fn is_header(row: &Row) -> Option<bool> {
    let cells: Vec<_> = row.iter_text().map(|cell| cell.1).collect();
    let is_all_headings = cells.iter().all(|cell| classify_heading(cell).is_some());
    match cells.iter().position(|cell| is_name_heading(cell)) {
        Some(_) if is_all_headings || is_certain_header(row) => Some(true),
        // “Child, Tom” can be a pupil, and “Child, Colour” a header.
        Some(0) => None,
        _ => Some(is_all_headings && cells.len() > 1),
    }
}

fn is_name_heading(cell: &str) -> bool {
    classify_heading(cell).is_some_and(|heading| heading != Heading::Other)
}

/// The index and heading of each column that holds a part of the name, in the order of the parts.
pub struct NameColumns<'a>(Vec<(usize, &'a str)>);

impl<'a> NameColumns<'a> {
    pub fn select(header: &'a Row, rows: &[Row]) -> Result<Self, Error> {
        // “Student” can head a column of ids, which is used only if no column has names.
        let has_names = |index| {
            rows.iter()
                .filter_map(|row| row.cells.get(index))
                .any(|cell: &String| is_name_like(cell))
        };
        let mut columns: Vec<_> =
            header.iter_text().filter(|cell| is_name_heading(cell.1)).collect();
        if columns.iter().any(|column| has_names(column.0)) {
            columns.retain(|column| has_names(column.0));
        }
        let find_column = |heading| {
            let mut found =
                columns.iter().filter(|column| classify_heading(column.1) == Some(heading));
            match (found.next(), found.next()) {
                (column, None) => Ok(column.copied()),
                _ => Err(Error::AmbiguousColumns { line: header.line, value: header.to_excerpt() }),
            }
        };
        let (given, family) = (find_column(Heading::GivenName)?, find_column(Heading::FamilyName)?);
        let first = match (given, find_column(Heading::PupilName)?) {
            (Some(_), _) if family.is_some() => given,
            (_, None) => find_column(Heading::Name)?.or(given),
            (_, pupil) => pupil,
        };
        Ok(Self(first.into_iter().chain(family).collect()))
    }

    pub fn list_headings(&self) -> Vec<String> {
        self.0.iter().map(|column| column.1.into()).collect()
    }

    pub fn read_name(&self, row: &Row) -> String {
        let get_cell = |index: usize| row.cells.get(index).map_or("", String::as_str);
        match self.0[..] {
            [(given_index, _), (family_index, heading)] => {
                let (given, family) = (get_cell(given_index), get_cell(family_index));
                // Russian and Chinese lists put the family name first, so their order is kept.
                let keeps_order = !heading.is_ascii() || is_chinese(family);
                match given {
                    _ if given.contains(' ') && given.ends_with(family) => given.into(),
                    _ if keeps_order && family_index < given_index => join_name(&[family, given]),
                    _ => join_name(&[given, family]),
                }
            }
            _ => self.0.iter().map(|column| get_cell(column.0)).collect(),
        }
    }
}

/// The column that gives each pupil's level, directly or by age.
#[derive(Clone, Copy)]
pub struct LevelColumn {
    pub index: usize,
    is_age: bool,
}

impl LevelColumn {
    pub fn select(header: &Row) -> Option<Self> {
        let find = |headings: &[&str], is_age| {
            let is_match =
                |cell: &str| headings.contains(&split_remark(&cell.to_lowercase()).0.trim());
            header.cells.iter().position(|cell| is_match(cell)).map(|index| Self { index, is_age })
        };
        find(&["level", "maze level", "уровень", "级别", "等级", "难度"], false)
            .or_else(|| find(&["age", "возраст", "年龄"], true))
    }

    /// Returns `None` for an empty cell. An age outside 4 to 12 gets the nearest level.
    pub fn read_level(self, row: &Row) -> Result<Option<Level>, Error> {
        let cell = row.cells.get(self.index).map_or("", String::as_str);
        if !cell.contains(char::is_alphanumeric) || ["n/a", "na"].contains(&&*cell.to_lowercase()) {
            return Ok(None);
        }
        let digits = cell.split(|c: char| !c.is_ascii_digit()).find(|digits| !digits.is_empty());
        let level = digits.and_then(|digits| digits.parse::<u32>().ok()).and_then(|number| {
            match self.is_age {
                true => Level::new(number.clamp(4, 12) - 3).filter(|_| number < 120),
                false => Level::new(number),
            }
        });
        level
            .map(Some)
            .ok_or(Error::InvalidLevel { line: row.line, value: cell.chars().take(40).collect() })
    }
}
