//! The standings, and their text and CSV formats.

use std::io::{self, Write};

use quadrille_core::Message;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

use crate::league::League;
use crate::ratings::compute_ratings;

/// The displayed columns, as suffixes of their message keys.
const COLUMNS: [&str; 8] =
    ["rank", "player", "rating", "score", "wins", "draws", "losses", "forfeits"];

/// Returns the text of a message in the reader's language.
pub type Translate<'a> = &'a dyn Fn(&Message) -> String;

/// One player's row. The serialised field names are the CSV columns and the JSON keys.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Standing {
    /// 1 plus the number of players with more points.
    pub rank: usize,
    /// The player's name.
    pub name: String,
    /// The Elo rating; the mean of the league is 1500.
    pub rating: i32,
    /// The half-width of the rating's 95% interval.
    pub error: i32,
    /// The number of finished games.
    pub games: u32,
    /// The number of games won.
    pub wins: u32,
    /// The number of games drawn.
    pub draws: u32,
    /// The number of games lost.
    pub losses: u32,
    /// The number of games in which the player made no move.
    pub forfeits: u32,
    /// 2 per win and 1 per draw.
    pub points: u32,
    /// The index in [`League::player_names`].
    #[serde(skip)]
    pub player_index: usize,
}

impl Standing {
    pub(crate) fn format_cells(&self) -> [String; 8] {
        let [wins, draws, losses, forfeits] =
            [self.wins, self.draws, self.losses, self.forfeits].map(|count| count.to_string());
        let rating = format!("{} ± {}", self.rating, self.error);
        let score = format!("{:.1}%", 50.0 * f64::from(self.points) / f64::from(self.games.max(1)));
        [self.rank.to_string(), self.name.clone(), rating, score, wins, draws, losses, forfeits]
    }
}

/// The players in descending order of points.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Standings(pub Vec<Standing>);

impl Standings {
    /// Tallies and rates the finished games of `league`.
    pub fn from_league<R>(league: &League<R>) -> Self {
        let mut rows: Vec<_> = (league.player_names().iter().cloned().enumerate())
            .map(|(player_index, name)| Standing { player_index, name, ..Standing::default() })
            .collect();
        let mut wins = vec![vec![0.0; rows.len()]; rows.len()];
        for (game, result) in league.iter_results() {
            for (side, points) in result.score.into_iter().enumerate() {
                wins[game.players[side]][game.players[1 - side]] += f64::from(points) / 2.0;
                let row = &mut rows[game.players[side]];
                *[&mut row.losses, &mut row.draws, &mut row.wins][usize::from(points)] += 1;
                row.games += 1;
                row.points += u32::from(points);
                row.forfeits += u32::from(result.forfeits[side].is_some());
            }
        }
        let all_points: Vec<_> = rows.iter().map(|row| row.points).collect();
        for (row, (rating, error)) in rows.iter_mut().zip(compute_ratings(&wins)) {
            (row.rating, row.error) = (rating.round() as i32, error.round() as i32);
            row.rank = 1 + all_points.iter().filter(|&&points| points > row.points).count();
        }
        rows.sort_by_key(|row| row.rank);
        Self(rows)
    }

    /// Formats a table with aligned columns for a terminal.
    pub fn format_text(&self, translate: Translate) -> String {
        let mut rows = vec![translate_headings(translate)];
        rows.extend(self.0.iter().map(Standing::format_cells));
        let pad_cell = |(column, cell): (usize, &String)| {
            let width = rows.iter().map(|cells| cells[column].width()).max().unwrap_or(0);
            let padding = " ".repeat(width - cell.width());
            if COLUMNS[column] == "player" { format!("{cell}{padding}") } else { padding + cell }
        };
        let format_row = |cells: &[String; 8]| {
            cells.iter().enumerate().map(pad_cell).collect::<Vec<_>>().join("  ") + "\n"
        };
        rows.iter().map(format_row).collect()
    }

    /// Writes CSV in which no name can be evaluated as a spreadsheet formula.
    ///
    /// # Errors
    /// Returns the error of `output`.
    pub fn write_csv(&self, output: &mut dyn Write) -> io::Result<()> {
        let mut writer = csv::Writer::from_writer(output);
        for row in &self.0 {
            // In many locales a spreadsheet also splits cells at semicolons.
            let name = row.name.split_inclusive(';').map(escape_formula).collect();
            writer.serialize(Standing { name, ..row.clone() })?;
        }
        writer.flush()
    }
}

pub fn translate_headings(translate: Translate) -> [String; 8] {
    COLUMNS.map(|column| translate(&Message::new(format!("league-column-{column}"))))
}

fn escape_formula(cell: &str) -> String {
    let is_formula = cell.trim_start().trim_start_matches('"').starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{cell}") } else { cell.into() }
}
