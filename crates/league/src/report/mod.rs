//! The report: one self-contained HTML file with the standings and a player for every game.

use std::collections::BTreeMap;
use std::io::{self, Write};

use html_escape::encode_safe as escape_html;
use quadrille_core::{Language, Message};
use serde::Serialize;
use serde_json::Value;

use crate::league::{League, ScheduledGame};
use crate::result_log::GameResult;
use crate::standings::{Standings, Translate, translate_headings};

const CONTENT_SECURITY_POLICY: &str =
    "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

/// The game-specific part of a report.
pub struct Viewer {
    /// The title of the report.
    pub title: Message,
    /// What the first and the second player play as, such as their colours.
    pub side_labels: [Message; 2],
    /// The contents of `<svg id="board">`.
    pub markup: &'static str,
    /// CSS for `markup`, and for the names in `#first-player` and `#second-player`.
    pub style: &'static str,
    /// JavaScript that defines `drawFrame(sharedData, frames, turn)`.
    pub script: &'static str,
    /// The data that all games share.
    pub shared_data: Value,
}

/// What the report shows of one game.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameView<F> {
    /// The last value of `turn` that `drawFrame` receives; the first is 0.
    pub turn_count: u32,
    /// The translated result.
    pub verdict: String,
    /// Preformatted text below the verdict, such as the reasons for forfeits.
    pub details: String,
    /// The contents of the replay file, which the report offers as a download.
    pub replay: Option<String>,
    /// The `frames` that `drawFrame` receives.
    pub frames: F,
}

/// The inputs of a report.
pub struct Report<'a, R> {
    /// The league with its results.
    pub league: &'a League<R>,
    /// The standings of `league`.
    pub standings: &'a Standings,
    /// The seed of the first map.
    pub seed: u64,
    /// Draws the games.
    pub viewer: Viewer,
    /// The language of `translate`.
    pub language: Language,
    /// Translates the messages of this crate and the viewer's title.
    pub translate: Translate<'a>,
}

impl<R> Report<'_, R> {
    /// Writes the HTML, calling `create_view` once for each finished game.
    ///
    /// # Errors
    /// Returns the error of `output`.
    pub fn write_html<F: Serialize>(
        &self,
        create_view: impl Fn(ScheduledGame, &GameResult<R>) -> GameView<F>,
        output: &mut dyn Write,
    ) -> io::Result<()> {
        let Viewer { title, side_labels, markup, style, script, shared_data } = &self.viewer;
        let to_html = |message: &Message| escape_html(&(self.translate)(message)).into_owned();
        let summary = Message::new("league-report-summary")
            .with("players", self.standings.0.len())
            .with("games", self.league.iter_results().len())
            .with("seed", self.seed.to_string());
        let [title, summary] = [title, &summary].map(to_html);
        let [first_side, second_side] = side_labels.each_ref().map(to_html);
        let label = |key: &str| to_html(&Message::new(format!("league-report-{key}")));
        let [ratings_note, games, games_note] = ["ratings-note", "games", "games-note"].map(label);
        let [previous, play, next, turn, replay, replay_note] =
            ["previous", "play", "next", "turn", "replay", "replay-note"].map(label);
        let (language, base_style) = (self.language.code(), include_str!("report.css"));
        writeln!(
            output,
            r#"<!doctype html>
<html lang="{language}"><head><meta charset="utf-8"><title>{title}</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="{CONTENT_SECURITY_POLICY}">
<style>{base_style}{style}</style></head><body><main><div><h1>{title}</h1><p>{summary}</p>"#
        )?;
        self.write_standings(output)?;
        writeln!(output, "<p>{ratings_note}</p><h2>{games}</h2><p>{games_note}</p>")?;
        self.write_game_buttons(output)?;
        write!(
            output,
            r#"</div><section aria-labelledby="players"><h2 id="players"><span id="first-player"><small>{first_side}</small> <bdi></bdi></span> <span id="second-player"><small>{second_side}</small> <bdi></bdi></span></h2>
<svg id="board" role="img" aria-labelledby="verdict">{markup}</svg>
<div id="controls"><button id="back" aria-label="{previous}">‹</button><button id="play" aria-pressed="false">{play}</button>
<button id="on" aria-label="{next}">›</button><input id="turn" type="range" min="0" aria-label="{turn}"><output id="count"></output></div>
<p id="verdict"></p><pre id="details"></pre><p id="download"><a id="replay">{replay}</a> {replay_note}</p></section></main>
<script id="data" type="application/json">[{}"#,
            to_inline_json(shared_data)?
        )?;
        for (game, result) in self.league.iter_results() {
            let entry = (game.number, &result.player_names, create_view(game, result));
            write!(output, ",{}", to_inline_json(&entry)?)?;
        }
        writeln!(
            output,
            "]</script><script>{script}{}</script></body></html>",
            include_str!("report.js")
        )
    }

    fn write_standings(&self, output: &mut dyn Write) -> io::Result<()> {
        let rows = &self.standings.0;
        let min = rows.iter().map(|row| row.rating - row.error).min().unwrap_or(0);
        let max = rows.iter().map(|row| row.rating + row.error).max().unwrap_or(0);
        let to_percent = |rating: i32| 4 + (rating - min) * 92 / (max - min).max(1);
        // The error bar follows the third column, which is the rating.
        let format_row = |tag: &str, cells: [String; 8], error_bar: &str| {
            let cells = cells.map(|cell| format!("<{tag}>{}</{tag}>", escape_html(&cell)));
            format!("<tr>{}<td>{error_bar}</td>{}</tr>", cells[..3].concat(), cells[3..].concat())
        };
        let headings = format_row("th", translate_headings(self.translate), "");
        writeln!(
            output,
            r#"<div class="scrollable" tabindex="0"><table id="standings">{headings}"#
        )?;
        for row in rows {
            let [low, center, high] =
                [-row.error, 0, row.error].map(|offset| to_percent(row.rating + offset));
            let error_bar = format!(
                r#"<svg aria-hidden="true"><line x1="{low}%" x2="{high}%" y1="8" y2="8"/><circle cx="{center}%" cy="8" r="5"/></svg>"#
            );
            writeln!(output, "{}", format_row("td", row.format_cells(), &error_bar))?;
        }
        writeln!(output, "</table></div>")
    }

    /// Writes a table for each player, with a row for each opponent and a button for each game.
    fn write_game_buttons(&self, output: &mut dyn Write) -> io::Result<()> {
        let mut games_by_pair = BTreeMap::<_, Vec<_>>::new();
        for (index, (game, result)) in self.league.iter_results().enumerate() {
            for (side, points) in result.score.map(usize::from).into_iter().enumerate() {
                let pair = (game.players[side], game.players[1 - side]);
                games_by_pair.entry(pair).or_default().push((index, points));
            }
        }
        for (position, row) in self.standings.0.iter().enumerate() {
            let (open, name) = (if position == 0 { " open" } else { "" }, escape_html(&row.name));
            write!(output, "<details{open}><summary>{}. {name}</summary><table>", row.rank)?;
            for opponent in &self.standings.0 {
                let pair = (row.player_index, opponent.player_index);
                let Some(games) = games_by_pair.get(&pair) else { continue };
                let total: usize = games.iter().map(|(_, points)| points).sum();
                let (name, opponent_total) = (escape_html(&opponent.name), 2 * games.len() - total);
                write!(output, "<tr><th>{name}</th><td>{total}:{opponent_total}</td><td>")?;
                for (index, points) in games {
                    write!(
                        output,
                        r#"<button class="p{points}" value="{index}">{points}</button>"#
                    )?;
                }
                writeln!(output, "</td></tr>")?;
            }
            writeln!(output, "</table></details>")?;
        }
        Ok(())
    }
}

/// Serialises `value` as JSON that cannot close its `<script>` element.
fn to_inline_json(value: &impl Serialize) -> io::Result<String> {
    Ok(serde_json::to_string(value)?.replace('<', "\\u003c"))
}
