//! Arenas, recorded games and both ends of the Botzone protocol, and the bot on whatever is read.
#![no_main]

use quadrille_core::run_to_completion;
use quadrille_duel::botzone::{self, BotEndpoint, Record, Response};
use quadrille_duel::{Arena, Growth, Level};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(arena) = text.parse::<Arena>() {
        assert_eq!(arena.to_string().parse(), Ok(arena));
    }
    _ = Response::parse(text);
    let games: Vec<_> = botzone::split_games(text).collect();
    assert!(games.is_sorted_by_key(|game| game.0) && games.iter().all(|game| !game.1.is_empty()));
    if let Ok(duel) = Record::parse(text).and_then(|record| record.judge(Growth::USUAL)) {
        assert_eq!(Record::from_duel(&duel).judge(Growth::USUAL), Ok(duel));
    }
    let mut endpoint = BotEndpoint::new(Growth::USUAL);
    for line in text.lines() {
        let Ok((duel, side)) = endpoint.parse_request(line) else { continue };
        let direction = run_to_completion(&mut Level::Medium.think(duel, side, 1, 0), || 0);
        let safe: Vec<_> = duel.safe_moves(side).collect();
        assert!(safe.is_empty() || safe.contains(&direction));
        endpoint.format_response(direction);
    }
});
