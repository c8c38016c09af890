//! The characters and spreadsheet cells that denote tiles.

/// The meaning of a character. A tile of several characters has the greatest of their symbols.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Symbol {
    Space,
    Open,
    /// A wall if the grid has no [`Symbol::Wall`], and otherwise a drawn solution.
    Cross,
    Zero,
    One,
    /// The cells `4` and `5`, which are valid only in a table of [`Tile`](crate::Tile) values.
    Solution,
    Outside,
    Wall,
    Start,
    Goal,
}

impl Symbol {
    /// Uses a lookup table for ASCII, which avoids the branches of [`Symbol::classify_char`].
    #[inline]
    pub fn from_char(character: char) -> Option<Self> {
        static ASCII: [Option<Symbol>; 128] = {
            let (mut table, mut code) = ([None; 128], 0);
            while code < table.len() {
                table[code] = Symbol::classify_char(code as u8 as char);
                code += 1;
            }
            table
        };
        ASCII.get(character as usize).copied().unwrap_or_else(|| Self::classify_char(character))
    }

    /// Parses a table cell: one character, a boolean, or a digit such as `1.00e+00`.
    pub fn from_cell(cell: &str) -> Option<Self> {
        let from_character = |character| match character {
            '4' => Some(Self::Solution),
            '5' => Some(Self::Outside),
            _ => Self::from_char(character),
        };
        let mut characters = cell.chars();
        match (characters.next().unwrap_or(' '), characters.as_str()) {
            (character, "") => from_character(character),
            (digit @ '0'..='9', rest) if rest.starts_with(['.', ',', 'e', 'E']) => {
                from_character(digit).filter(|_| rest.chars().all(|it| ".,eE+0".contains(it)))
            }
            _ if cell.eq_ignore_ascii_case("false") => Some(Self::Zero),
            _ => cell.eq_ignore_ascii_case("true").then_some(Self::One),
        }
    }

    const fn classify_char(character: char) -> Option<Self> {
        Some(match character {
            '#' | '█' | '▓' | '▒' | '■' | '⬛' | '@' | '%' | 'W' | 'w' => Self::Wall,
            ' ' | '\u{3000}' => Self::Space,
            '.' | '·' | '•' | '░' | '□' | '⬜' | '_' | '-' | 'o' | 'O' | 'c' => Self::Open,
            'X' | 'x' | '*' | '+' => Self::Cross,
            '0' => Self::Zero,
            '1' => Self::One,
            // The digits are the values of `Tile`.
            'S' | 's' | 'A' | 'a' | '2' => Self::Start,
            'E' | 'e' | 'G' | 'g' | 'F' | 'f' | 'B' | 'b' | '3' => Self::Goal,
            _ => return None,
        })
    }
}
