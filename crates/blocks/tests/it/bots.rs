use quadrille_blocks::Mode;
use quadrille_blocks::bot::BenchmarkPlayer::{self, Best, Dt10};
use quadrille_blocks::bot::{Benchmark, BenchmarkResult, BotMove, Situation};

use crate::scripted_round::{repeat_row, start_round};

fn play_games(player: BenchmarkPlayer, height: u32, game_count: u64) -> BenchmarkResult {
    let benchmark = Benchmark::new(player, height, Benchmark::DEFAULT_MAX_PIECES).unwrap();
    (0..game_count).map(|index| benchmark.play_game(1, index)).reduce(std::ops::Add::add).unwrap()
}

#[test]
fn benchmark_conserves_cells() {
    for (height, pieces) in [(12, 500), (13, 500), (30, 500)] {
        let result = Benchmark::new(Dt10, height, pieces).unwrap().play_game(7, 0);
        assert_eq!((result.piece_count, result.stopped_count), (pieces, 1));
        assert!((0..80).contains(&(4 * result.piece_count - 10 * result.line_count)));
    }
}

#[test]
fn lookahead_clears_more_lines_than_dt10() {
    assert!(play_games(Best, 5, 12).line_count > 2 * play_games(Dt10, 5, 12).line_count);
}

#[test]
#[ignore = "plays 25 million pieces; build with --release"]
fn dt10_matches_published_mean_of_5000_lines() {
    let result = play_games(Dt10, 10, 2000);
    let deviation = (result.mean_lines() - 5000.0).abs();
    assert!(deviation < 3.0 * result.standard_error().unwrap(), "{result:?}");
}

#[test]
fn benchmark_rejects_out_of_range_parameters() {
    let get_error = |height, pieces| Benchmark::new(Dt10, height, pieces).unwrap_err().to_string();
    assert_eq!(get_error(31, 1), "height must be from 4 to 30, not 31.");
    assert_eq!(get_error(10, 0), "pieces must be from 1 to 1000000000000, not 0.");
}

#[test]
fn bot_tucks_but_beginner_hint_drops_straight() {
    let round = start_round(Mode::Relaxed, "##......../......####/", "IOOO");
    let find_cells = |situation: Situation| match situation.find_best_move() {
        Some(BotMove::Place(position)) => position.cells(),
        other => panic!("{other:?}"),
    };
    let situation = Situation::from_round(&round).unwrap();
    assert_eq!(find_cells(situation.clone())[0], (0, 0));
    assert!(!find_cells(situation.for_beginner()).contains(&(1, 0)));
}

#[test]
fn bot_holds_when_the_other_piece_costs_less() {
    let round = start_round(Mode::Sprint, &repeat_row("#########.", 4), "SIS");
    assert_eq!(Situation::from_round(&round).unwrap().find_best_move(), Some(BotMove::Hold));
}
