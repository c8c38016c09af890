//! Falling blocks: the placement generator, the bots and replays.

use std::fs;

use quadrille_blocks::bot::Situation;
use quadrille_blocks::{Board, Piece, Round, SCHEMA, placements};
use quadrille_core::game::{GeneratedPuzzle, Rules};
use quadrille_core::{Random, Settings};
use quadrille_session::{PlayerId, Session};

use crate::harness::{
    Bench, Row, create_output_directory, create_seed, measure_best, measure_command,
};

pub fn run(bench: &mut Bench) {
    measure_perft(bench);
    measure_bots(bench);
    measure_long_game(bench);
    bench.run_script("blocks");
}

fn measure_perft(bench: &mut Bench) {
    let result = measure_command(5, "blocks perft IOLJSZ --threads 1");
    assert_eq!(result.stdout.trim(), "67002200");
    let timed = Row::new("perft IOLJSZ, one thread", "command", result.seconds, "s");
    bench.add_row(
        timed
            .at_most(0.18)
            .with_quoted_peer("fast-reachability", 0.18)
            .with_peak_mib(result.peak_mib),
    );

    let mut queue = Piece::ALL;
    Random::new(create_seed()).shuffle(&mut queue);
    let queue: String = queue.map(Piece::letter).into_iter().collect();
    let tall = "##...#..##/#..#....#./".repeat(8);
    for (work, arguments) in [
        ("perft IOLJSZT, every core", "IOLJSZT".into()),
        ("perft of six fresh pieces, one thread", format!("{} --threads 1", &queue[..6])),
        (
            "perft of five fresh pieces on 16 rows, one thread",
            format!("{} --threads 1 --board {tall}", &queue[..5]),
        ),
    ] {
        let result = measure_command(1, &format!("blocks perft {arguments}"));
        let nodes: f64 = result.stdout.trim().parse().expect("a count");
        bench.add_row(
            Row::new(work, "command", nodes / result.seconds / 1e6, "million nodes/s")
                .with_peak_mib(result.peak_mib),
        );
    }

    let board: Board = "####....../###...####/####.#####".parse().expect("a board");
    let all = || (0..1000).flat_map(|_| Piece::ALL).map(|piece| placements(&board, piece).len());
    let seconds = measure_best(5, || all().sum::<usize>()) / 7000.0;
    bench.add_row(Row::new("placements of one piece on one board", "Rust", seconds * 1e9, "ns"));
}

/// Returns the mean line count, and the pieces for each second.
fn run_bot(flags: &str) -> (f64, f64) {
    let result = measure_command(
        1,
        &format!("blocks bot --json --threads 1 --seed {} {flags}", create_seed()),
    );
    let json: serde_json::Value = serde_json::from_str(&result.stdout).expect("a result");
    let number = |key: &str| json[key].as_f64().expect("a number");
    (number("mean_lines"), number("pieces") / result.seconds)
}

fn measure_bots(bench: &mut Bench) {
    let (lines, pieces_per_second) = run_bot("--player dt10 --games 2000");
    let timed = Row::new("DT-10 on 10x10", "command", pieces_per_second, "pieces/s");
    bench.add_row(timed.at_least(1_400_000.0).with_quoted_peer("mdptetris", 199_000.0));
    bench.add_row(
        Row::new("DT-10 on 10x10, 2000 games", "command", lines, "lines")
            .with_quoted_peer("its paper", 5000.0),
    );
    let (_, pieces_per_second) = run_bot("--player dt10 --games 1 --height 20 --pieces 2000000");
    bench.add_row(Row::new("DT-10 on 10x20", "command", pieces_per_second, "pieces/s"));

    let (lines, pieces_per_second) = run_bot("--player best --games 100");
    bench.add_row(
        Row::new("best on 10x10", "command", pieces_per_second, "pieces/s").at_least(50_000.0),
    );
    let strength = Row::new("best on 10x10, 100 games", "command", lines, "lines");
    bench.add_row(strength.at_least(20_000.0).with_quoted_peer("DT-10", 5000.0));
}

/// An hour of Relaxed, with the bot playing twice a second.
fn measure_long_game(bench: &mut Bench) {
    let query = format!("mode=relaxed&seed={}", create_seed());
    let settings = Settings::from_query(&SCHEMA, &query).expect("settings");
    let puzzle = GeneratedPuzzle { puzzle: settings.seed().to_string(), settings };
    let mut round = Round::from_puzzle(&puzzle.settings, &puzzle.puzzle).expect("a round");
    let (mut log, mut slowest) = (Vec::new(), 0.0f64);
    for time in (0..3_600_000).step_by(500) {
        round.advance_to(time, &mut Vec::new());
        let situation = Situation::from_round(&round).expect("the bot lasts an hour");
        slowest = slowest.max(measure_best(2, || situation.find_best_move()));
        for action in
            situation.find_best_move().and_then(|plan| plan.to_actions(&round)).expect("a route")
        {
            round.apply_action(action, &mut Vec::new());
            log.push((time, action));
        }
    }
    bench.add_row(Row::new("the slowest hint of an hour's blocks", "Rust", slowest * 1e3, "ms"));
    let mut session = Session::<Round>::new(&puzzle).expect("a valid puzzle");
    for (time, action) in log {
        session.submit_action(PlayerId::FIRST, time, action).expect("a legal action");
    }
    session.advance_to(3_600_000);
    let replay = session.to_recording();
    fs::write(create_output_directory().join("blocks.json"), replay.to_json())
        .expect("the replay is written");
    let result = measure_command(5, "replay blocks.json");
    bench.add_row(
        Row::new("checking an hour's replay of blocks", "command", result.seconds * 1e3, "ms")
            .with_peak_mib(result.peak_mib),
    );
}
