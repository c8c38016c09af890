//! Splits a class list into rows of cells.

/// The longest excerpt of a row that a message quotes.
const MAX_EXCERPT_LENGTH: usize = 60;

pub struct Row {
    /// The 1-based number of its first line.
    pub line: usize,
    /// Trimmed. A quoted cell can contain line breaks.
    pub cells: Vec<String>,
    pub separator: char,
    pub has_space_after_separator: bool,
}

/// Returns the rows that have text or digits, or `None` if there are more than `max_count`.
pub fn parse_rows(text: &str, max_count: usize) -> Option<Vec<Row>> {
    let text = text
        .trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace(['\r', '\u{b}', '\u{2028}'], "\n")
        .replace(['，', '、'], ", ")
        .replace('；', "; ");
    // The separator is the one that most lines have, since a title or a name may contain another.
    let count_lines =
        |separator: &char| text.lines().filter(|line| line.contains(*separator)).count();
    let separator = [',', '|', ';', '\t'].into_iter().max_by_key(count_lines)?;
    let mut reader = csv::ReaderBuilder::new();
    reader.has_headers(false).flexible(true).delimiter(separator as u8);
    // An unpaired quotation mark would merge all the following pupils into one cell.
    reader.quoting(text.matches('"').count().is_multiple_of(2));

    let records = reader.from_reader(text.as_bytes()).into_records().flatten();
    let rows = records.filter(|record| record.as_slice().contains(is_content)).map(|record| {
        let line = record.position().map_or(0, |start| {
            let blank_lines = text.bytes().skip(start.byte() as usize).take_while(|&c| c == b'\n');
            start.line() as usize + blank_lines.count()
        });
        let has_space_after_separator = record.iter().skip(1).any(|cell| cell.starts_with(' '));
        let cells = record.iter().map(|cell| cell.trim().into()).collect();
        Row { line, cells, separator, has_space_after_separator }
    });
    Some(rows.take(max_count + 1).collect::<Vec<_>>()).filter(|rows| rows.len() <= max_count)
}

impl Row {
    /// Iterates over the column index and the content of each cell that has text.
    pub fn iter_text(&self) -> impl Iterator<Item = (usize, &str)> {
        self.cells.iter().map(String::as_str).enumerate().filter(|cell| cell.1.contains(is_text))
    }

    /// Returns the only text cell, or else those that are not ids, classes, dates or addresses.
    pub fn find_name_cells(&self) -> Vec<(usize, &str)> {
        let is_only_cell = self.iter_text().count() == 1;
        self.iter_text().filter(|cell| is_only_cell || is_name_like(cell.1)).collect()
    }

    pub fn has_trailing_separator(&self) -> bool {
        self.separator != '|'
            && self.separator != '\t'
            && self.cells.last().is_some_and(String::is_empty)
    }

    pub fn has_invalid_encoding(&self) -> bool {
        self.cells.iter().any(|cell| cell.contains([char::REPLACEMENT_CHARACTER, '\0']))
    }

    /// `#` alone heads a column of numbers, and `#1` numbers a pupil.
    pub fn is_comment(&self) -> bool {
        let cell = strip_list_marker(&self.cells[0]);
        let markers = ["#", "//", "```", "sep="];
        cell.contains(is_text) && markers.iter().any(|marker| cell.starts_with(marker))
    }

    pub fn to_excerpt(&self) -> String {
        let cells = self.cells.iter().filter(|cell| !cell.is_empty());
        let text = cells.map(String::as_str).collect::<Vec<_>>().join(", ").replace('\n', " ");
        text.chars().take(MAX_EXCERPT_LENGTH).collect()
    }
}

/// Letters and emoji, since a child who cannot read may be known by a symbol.
fn is_text(character: char) -> bool {
    character.is_alphabetic()
        || matches!(character, '\u{2600}'..='\u{27bf}' | '⭐' | '\u{1f000}'..='\u{1faff}')
}

fn is_content(character: char) -> bool {
    is_text(character) || character.is_numeric() || character == char::REPLACEMENT_CHARACTER
}

/// Returns whether `cell` has text and, outside its list marker and remark, no digit or `@`.
pub fn is_name_like(cell: &str) -> bool {
    let name = split_remark(strip_list_marker(cell)).0;
    name.contains(char::is_alphabetic) && !name.contains(|c: char| c == '@' || c.is_ascii_digit())
}

/// Splits `cell` at its first opening bracket.
pub fn split_remark(cell: &str) -> (&str, &str) {
    cell.split_once(['(', '（', '[']).unwrap_or((cell, ""))
}

/// Joins the `parts` of a name with spaces, or with nothing if they are Chinese.
pub fn join_name(parts: &[&str]) -> String {
    parts.join(if is_chinese(&parts.concat()) { "" } else { " " })
}

pub fn is_chinese(text: &str) -> bool {
    text.chars().all(|character| matches!(character, '\u{3400}'..='\u{9fff}'))
}

/// Removes a leading `12.`, `3)`, `#4` or bullet.
pub fn strip_list_marker(text: &str) -> &str {
    let number = text.trim_start_matches(['(', '#', '№']);
    let rest = number.trim_start_matches(|character: char| character.is_ascii_digit());
    let (rest, markers): (_, &[_]) = if rest.len() < number.len() {
        (rest, &[".", ")", ":", " - ", " – ", " ", "\t", "．"])
    } else {
        (text, &["- ", "* ", "•", "– "])
    };
    markers.iter().find_map(|marker| rest.strip_prefix(marker)).map_or(text, str::trim_start)
}
