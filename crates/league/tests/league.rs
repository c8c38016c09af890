//! The league, with a game whose record is a single number.

use std::assert_matches;

use quadrille_core::{Language, Message};
use quadrille_league::{
    Error, GameResult, GameView, League, Report, Standings, Viewer, read_result_log,
};
use serde_json::{Value, json};

const LOG_LINE: &str = r#"{"game":2,"bots":["b","a"],"score":[0,2],"forfeits":[{"kind":"time","reason":"Late","stderr":""},null],"arena":"nim?seed=1","heap":7}"#;

fn create_league(names: &[&str], map_count: u16) -> Result<League<Value>, Error> {
    League::new(names.iter().map(ToString::to_string).collect(), map_count)
}

/// Plays a league in which the later name wins, but the first two names draw.
fn play_league(names: &[&str]) -> League<Value> {
    let mut league = create_league(names, 2).unwrap();
    for game in league.list_unplayed_games() {
        let mut result: GameResult<Value> = serde_json::from_str(LOG_LINE).unwrap();
        result.number = game.number;
        result.player_names = game.players.map(|index| names[index].into());
        result.score = match game.players {
            [0 | 1, 0 | 1] => [1, 1],
            [first, second] => [2 * u8::from(first > second), 2 * u8::from(first < second)],
        };
        league.add_result(result).unwrap();
    }
    league
}

fn get_key_suffix(message: &Message) -> String {
    message.key.rsplit('-').next().unwrap().into()
}

#[test]
fn schedule_plays_each_pair_from_both_sides_map_by_map() {
    let league = create_league(&["a", "b", "c"], 2).unwrap();
    let pairs = [[0, 1], [1, 0], [0, 2], [2, 0], [1, 2], [2, 1]];
    let expected = (0..12).map(|index| (index + 1, index as u16 / 6, pairs[index % 6]));
    let actual = league.schedule().iter().map(|game| (game.number, game.map_index, game.players));
    assert_eq!(actual.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
    assert_matches!(create_league(&["a"], 1), Err(Error::TooFewPlayers { count: 1 }));
    assert_matches!(create_league(&["a", "b"], 25_001), Err(Error::TooManyGames { .. }));
}

#[test]
fn result_log_skips_unterminated_line_and_rejects_damaged_line() {
    let mut league = create_league(&["a", "b"], 1).unwrap();
    let mut load = |log: &str| read_result_log(log.as_bytes(), |game| league.add_result(game).ok());
    let log = format!("\u{feff}\r\n{LOG_LINE}\r\n");
    assert_eq!(load(&format!("{log}{}", &LOG_LINE[..20])), Ok(log.len() as u64));
    for line in ["{".into(), LOG_LINE.replace(":2,", ":3,"), LOG_LINE.replace("[0,2]", "[9,2]")] {
        assert_eq!(load(&format!("{log}{line}\n")), Err(Error::DamagedLogLine { line: 3 }));
    }
    assert_eq!(league.list_unplayed_games(), league.schedule()[..1]);
    let (_, result) = league.iter_results().next().unwrap();
    assert_eq!(serde_json::to_string(result).unwrap(), LOG_LINE);
}

#[test]
fn standings_share_ranks_align_columns_and_escape_formulas() {
    let standings = Standings::from_league(&play_league(&["=a;@b", "蛇", "c"]));
    let expected = "\
rank  player      rating   score  wins  draws  losses  forfeits
   1  c       1828 ± 330  100.0%     8      0       0         4
   2  =a;@b   1336 ± 195   25.0%     0      4       4         4
   2  蛇      1336 ± 195   25.0%     0      4       4         4
";
    assert_eq!(standings.format_text(&get_key_suffix), expected);
    let mut csv = Vec::new();
    standings.write_csv(&mut csv).unwrap();
    assert!(String::from_utf8(csv).unwrap().contains("\n2,'=a;'@b,1336,195,8,0,4,4,4,4\n"));
}

#[test]
fn report_links_every_game_from_both_players_and_escapes_text() {
    let league = play_league(&["<img>", "b", "c"]);
    let (title, shared_data) = (Message::new("nim"), json!("</script><img>"));
    let report = Report {
        league: &league,
        standings: &Standings::from_league(&league),
        seed: 1,
        viewer: Viewer {
            side_labels: [title.clone(), title.clone()],
            title,
            markup: "",
            style: "",
            script: "",
            shared_data,
        },
        language: Language::English,
        translate: &get_key_suffix,
    };
    let create_view = |_, result: &GameResult<Value>| GameView {
        turn_count: 1,
        verdict: result.player_names.concat(),
        details: "<img>".into(),
        replay: Some("</script><img>".into()),
        frames: result.record.clone(),
    };
    let mut html = Vec::new();
    report.write_html(create_view, &mut html).unwrap();
    let html = String::from_utf8(html).unwrap();
    assert!(html.contains("<td>&lt;img&gt;</td>") && !html.contains("<img"));
    assert_eq!(html.matches(r#"<button class="p"#).count(), 24);
    assert_eq!(html.matches(r#"{"heap":7}"#).count(), 12);
}
