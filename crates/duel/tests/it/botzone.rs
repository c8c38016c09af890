use std::assert_matches;

use quadrille_core::Direction;
use quadrille_duel::botzone::{BotEndpoint, BotMemory, Record, Response};
use quadrille_duel::botzone::{format_full_request, format_incremental_request};
use quadrille_duel::{Error, Growth, Side};
use serde_json::{Value, json};

use crate::support::{create_empty_arena, play_moves};

const BOARD: &str = r#"{"width":10,"height":11,"x":1,"y":1,"obstacle":[{"x":11,"y":8},{"x":10,"y":10},{"x":2,"y":1},{"x":1,"y":3}]}"#;

#[test]
fn endpoint_parses_full_and_incremental_requests() {
    let first = format!(r#"{{"requests":[{BOARD}],"responses":[]}}"#);
    let second =
        format!(r#"{{"requests":[{BOARD},{{"direction":3}}],"responses":[{{"direction":1}}]}}"#);
    let mut endpoint = BotEndpoint::new(Growth::USUAL);
    let (duel, side) = endpoint.parse_request(&first).unwrap();
    assert_eq!(format_full_request(duel, side, &BotMemory::default()), first);
    assert_eq!(duel.safe_moves(Side::Blue).collect::<Vec<_>>(), [Direction::Right]);
    assert_eq!(endpoint.format_response(Direction::Right), r#"{"response":{"direction":1}}"#);

    let updated = endpoint.parse_request(r#"{"direction":3}"#).unwrap().0.clone();
    assert_eq!(format_full_request(&updated, Side::Blue, &BotMemory::default()), second);
    assert_eq!(format_incremental_request(&updated, Side::Red), r#"{"direction":1}"#);
    assert_eq!(endpoint.parse_request(&second), Ok((&updated, Side::Blue)));
    let red_request = format_full_request(&updated, Side::Red, &BotMemory::default());
    assert!(red_request.contains(r#""x":11,"y":10,"obstacle""#));
}

#[test]
fn data_lasts_one_turn_and_globaldata_until_replaced() {
    let (mut memory, duel) =
        (BotMemory::default(), play_moves(create_empty_arena(5, 5), 10, "", ""));
    for (output, expected_suffix) in [
        (r#""data":"one","globaldata":[1]"#, r#"[],"data":"one","globaldata":[1]}"#),
        (r#""data":"two","debug":{}"#, r#"[],"data":"two","globaldata":[1]}"#),
        (r#""globaldata":null"#, r#"[],"globaldata":[1]}"#),
    ] {
        let output = format!(r#"{{"response":{{"direction":2.0}},{output}}}"#);
        memory.update(Response::parse(&output).unwrap());
        let input = format_full_request(&duel, Side::Blue, &memory);
        assert!(input.ends_with(expected_suffix), "{input}");
    }
}

#[test]
fn bare_response_is_echoed_with_its_custom_keys() {
    let (mut memory, response) = (BotMemory::default(), r#"{"direction":2,"plan":7}"#);
    memory.update(Response::parse(response).unwrap());
    let input = format_full_request(
        &play_moves(create_empty_arena(9, 7), 10, "U", "L"),
        Side::Blue,
        &memory,
    );
    assert!(input.ends_with(&format!(r#""responses":[{response}]}}"#)), "{input}");
}

#[test]
fn record_accepts_move_variants_and_rejects_strings() {
    let score = |moves: &str| {
        let board = r#"{"width":10.0,"height":10,"obstacle":null}"#;
        let record = Record::parse(&format!(r#"{{"initdata":{board},"moves":[{moves}]}}"#))?;
        Ok(record.judge(Growth::USUAL)?.score())
    };
    assert_eq!(score(r#"[{"direction":1},null]"#), Ok(Some([2, 0])));
    assert_eq!(score("[-1,0]"), Ok(Some([0, 2])));
    assert_matches!(score(r#"["1",0]"#), Err(Error::InvalidDirection { .. }));
}

#[test]
fn invalid_responses_are_rejected() {
    for text in [
        "",
        "1",
        "{}",
        r#"{"response":1}"#,
        r#"{"response":{"direction":4}}"#,
        r#"{"response":{"direction":"1"}}"#,
    ] {
        assert!(Response::parse(text).is_err(), "{text}");
    }
    let long = json!({ "response": { "direction": 1 }, "data": "x".repeat(200_000) });
    assert_matches!(
        Response::parse(&long.to_string()),
        Err(Error::FieldTooLong { name: "data", .. })
    );
}

#[test]
fn invalid_requests_report_the_cause() {
    let get_error = |key: &str, value: Value| {
        let mut board: Value = serde_json::from_str(BOARD).unwrap();
        board[key] = value;
        let input = json!({ "requests": [board], "responses": [] }).to_string();
        BotEndpoint::new(Growth::USUAL).parse_request(&input).unwrap_err()
    };
    assert_eq!(
        get_error("width", json!(u32::MAX)),
        Error::InvalidBoardSize { width: u32::MAX, height: 11 }
    );
    assert_eq!(get_error("x", json!(2)), Error::InvalidStart { x: 2, y: 1 });
    let error = get_error("obstacle", json!([{ "x": 1, "y": 11 }]));
    assert_eq!(error, Error::ObstacleOutOfBounds { x: 1, y: 11 });
    assert_eq!(get_error("obstacle", json!([{ "x": 1, "y": 1 }])), Error::BlockedStart);
    let mut endpoint = BotEndpoint::new(Growth::USUAL);
    assert_eq!(endpoint.parse_request(r#"{"direction":1}"#), Err(Error::MissingBoard));
}

#[test]
fn record_round_trips() {
    for duel in [
        play_moves(create_empty_arena(9, 7), 3, "URDLD", "LLLLL"),
        play_moves(create_empty_arena(9, 7), 10, "UU", "L-"),
    ] {
        let line = serde_json::to_string(&Record::from_duel(&duel)).unwrap();
        assert_eq!(Record::parse(&line).unwrap().judge(Growth::USUAL), Ok(duel));
    }
    let unfinished = Record::from_duel(&play_moves(create_empty_arena(9, 7), 10, "UU", "LL"));
    assert_eq!(unfinished.judge(Growth::USUAL), Err(Error::Unfinished { turns: 2 }));
}
