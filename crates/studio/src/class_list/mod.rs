//! Parses class lists as teachers type them or save them from a spreadsheet.

mod header;
mod row;
mod vocabulary;

use quadrille_core::Message;
use quadrille_maze::Level;

use crate::Error;
use header::{LevelColumn, NameColumns, is_header};
use row::{Row, is_chinese, join_name, parse_rows, strip_list_marker};
use vocabulary::{is_title, is_total};

/// The maximum number of pupils, and of mazes in a booklet.
pub const MAX_NAMES: usize = 500;
const MAX_NAME_LENGTH: usize = 60;

/// The names in a class list, and how they were found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ClassList {
    /// The pupils, in order.
    pub names: Vec<String>,
    /// Each pupil's level, if a Level or Age column gives one.
    pub levels: Vec<Option<Level>>,
    /// The headings of the columns that names and levels come from, or their 1-based numbers if there is
    /// no header. It is empty unless the list is a table.
    pub columns: Vec<String>,
    /// The 1-based number and the text of each line that has a letter or digit but gave no name.
    pub skipped_lines: Vec<(usize, String)>,
}

impl ClassList {
    /// Returns the messages that report `columns` and `skipped_lines`.
    pub fn describe_parsing(&self) -> impl Iterator<Item = Message> {
        let columns = (!self.columns.is_empty())
            .then(|| Message::new("book-names-columns").with("columns", self.columns.join(", ")));
        columns.into_iter().chain(self.skipped_lines.iter().map(|(line, text)| {
            Message::new("book-names-skipped").with("line", *line).with("value", text.as_str())
        }))
    }

    /// Adds the name `text` from `row`, without its number or bullet.
    fn add_name(&mut self, row: &Row, text: &str) -> Result<(), Error> {
        let name = strip_list_marker(text).split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().count() > MAX_NAME_LENGTH {
            return Err(Error::NameTooLong { line: row.line, max: MAX_NAME_LENGTH });
        }
        if name.is_empty() {
            self.skip_row(row);
        } else {
            self.names.push(name);
            self.levels.push(None);
        }
        Ok(())
    }

    fn skip_row(&mut self, row: &Row) {
        self.skipped_lines.push((row.line, row.to_excerpt()));
    }

    fn read_table(&mut self, header: &Row, rows: &[Row]) -> Result<(), Error> {
        let columns = NameColumns::select(header, rows)?;
        self.columns = columns.list_headings();
        let level_column = LevelColumn::select(header);
        self.columns.extend(level_column.map(|column| header.cells[column.index].clone()));
        self.skip_row(header);
        for row in rows {
            let index = self.names.len();
            match &row.cells[..] {
                cells if cells == header.cells => self.skip_row(row),
                // A line that was typed under a table has none of its columns.
                [cell] => self.add_name(row, cell)?,
                _ => self.add_name(row, &columns.read_name(row))?,
            }
            if let Some((level, column)) = self.levels.get_mut(index).zip(level_column) {
                *level = column.read_level(row)?;
            }
        }
        Ok(())
    }

    fn read_headerless(&mut self, rows: &[Row]) -> Result<(), Error> {
        if is_running_list(rows) {
            let cells = rows.iter().flat_map(|row| row.iter_text().map(move |cell| (row, cell.1)));
            let mut names = cells.flat_map(|(row, cell)| cell.lines().map(move |name| (row, name)));
            return names.try_for_each(|(row, name)| self.add_name(row, name));
        }
        // Two columns are the parts of one name, unless they could as well be two pupils.
        let may_be_two_pupils = rows.iter().any(|row| row.cells.len() == 1)
            || rows.iter().all(|row| row.separator == ',' && row.has_trailing_separator())
            || rows.iter().all(|row| row.find_name_cells().iter().all(|cell| is_full_name(cell.1)));
        let mut used_columns = std::collections::BTreeSet::new();
        for row in rows {
            let (columns, parts): (Vec<_>, Vec<_>) = row.find_name_cells().into_iter().unzip();
            if !(parts.len() == 1 || parts.len() == 2 && !may_be_two_pupils) {
                return Err(Error::AmbiguousName { line: row.line, value: row.to_excerpt() });
            }
            used_columns.extend(columns);
            self.add_name(row, &join_name(&parts))?;
        }
        if rows.iter().any(|row| row.iter_text().count() > 1) {
            self.columns = used_columns.iter().map(|index| (index + 1).to_string()).collect();
        }
        Ok(())
    }
}

/// Parses `text`: one name per line, names separated by commas, or a table.
///
/// Titles and a header are recognised only before the first pupil. A line is skipped only if it
/// cannot be a pupil, and is then listed in [`ClassList::skipped_lines`].
///
/// ```
/// use quadrille_studio::parse_class_list;
///
/// assert_eq!(parse_class_list("1. Ana\n2. Борис\n\n")?.names, ["Ana", "Борис"]);
/// let list = parse_class_list("No;Surname;First name;Class\n1;Silva;Ana;3B")?;
/// assert_eq!(list.names, ["Ana Silva"]);
/// assert_eq!(list.columns, ["First name", "Surname"]);
/// # Ok::<(), quadrille_studio::Error>(())
/// ```
///
/// # Errors
/// Returns an error if `text` has no names or over 500, if a name has over 60 characters, or if a
/// line has two readings. The error gives the line number.
pub fn parse_class_list(text: &str) -> Result<ClassList, Error> {
    let mut list = ClassList::default();
    let mut rows = parse_rows(text, 2 * MAX_NAMES).ok_or(Error::TooManyNames { max: MAX_NAMES })?;
    if let Some(row) = rows.iter().find(|row| row.has_invalid_encoding()) {
        return Err(Error::InvalidEncoding { line: row.line });
    }
    let mut skipped: Vec<_> =
        rows.extract_if(.., |row| row.is_comment() || row.iter_text().next().is_none()).collect();
    skipped.extend(rows.pop_if(|row| is_total(row)));
    skipped.extend(rows.drain(..count_title_rows(&rows)));
    skipped.iter().for_each(|row| list.skip_row(row));

    let Some((first, rest)) = rows.split_first() else { return Err(Error::NoNames) };
    match is_header(first) {
        Some(true) => list.read_table(first, rest)?,
        None => return Err(Error::AmbiguousHeader { line: first.line, value: first.to_excerpt() }),
        Some(false) => match rest.iter().find(|row| header::is_certain_header(row)) {
            Some(row) => return Err(Error::LateHeader { line: row.line, value: row.to_excerpt() }),
            None => list.read_headerless(&rows)?,
        },
    }
    list.skipped_lines.sort();
    match list.names.len() {
        0 => Err(Error::NoNames),
        1..=MAX_NAMES => Ok(list),
        _ => Err(Error::TooManyNames { max: MAX_NAMES }),
    }
}

/// Counts the rows before the header or the first pupil.
fn count_title_rows(rows: &[Row]) -> usize {
    // Above the header of a table, a row with a single text cell cannot be one of its records.
    let is_caption = |row: &&Row| row.iter_text().count() == 1 || is_title(row);
    let captions =
        rows.iter().take_while(is_caption).take_while(|row| is_header(row) != Some(true));
    let caption_count = captions.count();
    if rows
        .get(caption_count)
        .is_some_and(|row| row.cells.len() > 1 && is_header(row) == Some(true))
    {
        return caption_count;
    }
    // If every row looks like a title, the resemblance means nothing.
    rows.iter().position(|row| is_header(row) == Some(true) || !is_title(row)).unwrap_or(0)
}

/// Returns whether every cell is a pupil: there is one row or column, or the lines wrap after commas.
fn is_running_list(rows: &[Row]) -> bool {
    let [wrapped @ .., last] = rows else { return false };
    // A spreadsheet's empty last column also ends lines with a comma, but its rows are uniform.
    let is_typed = |row: &Row| row.has_space_after_separator || row.cells.len() != last.cells.len();
    let wraps = wrapped.iter().all(Row::has_trailing_separator) && wrapped.iter().any(is_typed);
    wrapped.is_empty() || wraps || rows.iter().all(|row| row.cells.len() == 1)
}

fn is_full_name(text: &str) -> bool {
    strip_list_marker(text).contains(' ') || is_chinese(text) && text.chars().count() > 1
}
