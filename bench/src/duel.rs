//! The snake duel: arenas, the judge, the runner and the bot's strength.

use std::fs;
use std::hint::black_box;
use std::process::Command;

use quadrille_core::Size;
use quadrille_duel::{Plan, Symmetry};
use serde_json::Value;

use crate::harness::{
    Bench, Row, create_output_directory, create_seed, get_program_path, measure_best,
    measure_command,
};

pub fn run(bench: &mut Bench) {
    measure_arenas(bench);
    measure_runner(bench);
    measure_league(bench);
    measure_strength(bench);
    bench.run_script("duel");
}

fn measure_arenas(bench: &mut Bench) {
    let seed = create_seed();
    let milliseconds = |plan: Plan, count: u64| {
        let all = || (0..count).for_each(|index| _ = black_box(plan.generate(seed + index)));
        measure_best(3, all) * 1000.0 / count as f64
    };
    let labyrinth =
        Row::new("13x13 arena with 80 walls", "Rust", milliseconds(Plan::LABYRINTH, 20_000), "ms");
    bench.add_row(labyrinth.at_most(0.04).with_quoted_peer("draw and retry", 3.7));
    bench.add_row(Row::new(
        "14x13 arena with 20 walls",
        "Rust",
        milliseconds(Plan::STANDARD, 20_000),
        "ms",
    ));
    let large = Plan::new(Size::square(64), Some(2400), Symmetry::HalfTurn).expect("a valid plan");
    bench.add_row(Row::new("64x64 arena with 2400 walls", "Rust", milliseconds(large, 500), "ms"));

    let result =
        measure_command(3, &format!("duel map --preset labyrinth --count 100000 --seed {seed}"));
    let each =
        Row::new("13x13 arena with 80 walls, of 100,000", "command", result.seconds / 100.0, "ms");
    bench.add_row(each.at_most(0.04).with_peak_mib(result.peak_mib));
    bench.add_row(
        Row::new("one arena", "command", measure_command(20, "duel map").seconds * 1000.0, "ms")
            .at_most(5.0),
    );
}

/// Two bots that only start and respond cross an empty arena: 62 moves each.
fn measure_runner(bench: &mut Bench) {
    let answer = |direction| format!(r#"{{"response":{{"direction":{direction}}}}}"#);
    let entry =
        |direction| format!("bot{direction}.command = '''echo '{}' '''\n", answer(direction));
    fs::write(create_output_directory().join("bots.toml"), entry(1) + &entry(3))
        .expect("the list is written");
    let played =
        measure_command(10, "duel match bot1 bot3 --size 64x5 --walls 0 --quiet").seconds / 124.0;
    let start = || Command::new("echo").arg(answer(1)).output().expect("echo runs");
    let alone = measure_best(10, || (0..124).for_each(|_| _ = start())) / 124.0;
    let added =
        Row::new("what the runner adds to a move", "command", (played - alone) * 1000.0, "ms");
    bench.add_row(added.at_most(1.0));
}

fn run_league(arguments: &str) -> (f64, Vec<Value>) {
    _ = fs::remove_dir_all(create_output_directory().join("league"));
    let result = measure_command(1, &format!("duel league {arguments} --json --out league"));
    (
        result.seconds,
        result.stdout.lines().map(|line| serde_json::from_str(line).expect("a row")).collect(),
    )
}

fn measure_league(bench: &mut Bench) {
    let (seconds, _) = run_league("builtin:beginner builtin:easy builtin:medium --maps 500");
    bench.add_row(Row::new(
        "league of weak built-in bots, with its files",
        "command",
        3000.0 / seconds,
        "games/s",
    ));
    let judged = measure_command(3, "duel judge league/games.jsonl --json");
    bench.add_row(
        Row::new("judging its games", "command", 3000.0 / judged.seconds, "games/s")
            .with_peak_mib(judged.peak_mib),
    );
}

/// `QUADRILLE_RIVAL` may hold the absolute path of a strong external bot.
fn measure_strength(bench: &mut Bench) {
    let list = format!(
        "champion.command = \"'{}' duel bot --time 25ms\"",
        get_program_path("quadrille").display()
    );
    fs::write(create_output_directory().join("bots.toml"), list).expect("the list is written");
    let measure_points_percent = |opponent: &str, maps: u32| {
        let (_, table) =
            run_league(&format!("champion {opponent} --preset botzone --maps {maps} --time 10s"));
        let champion_row = table.iter().find(|row| row["name"] == "champion").expect("it played");
        champion_row["points"].as_f64().expect("points") * 25.0 / f64::from(maps)
    };
    bench.add_row(Row::new(
        "champion at 25 ms against hard, 50 games",
        "command",
        measure_points_percent("builtin:hard", 25),
        "% of points",
    ));
    if let Ok(opponent) = std::env::var("QUADRILLE_RIVAL") {
        let name = opponent.rsplit('/').next().unwrap_or_default();
        let work = format!("champion at 25 ms against {name}, 200 games");
        bench.add_row(
            Row::new(work, "command", measure_points_percent(&opponent, 100), "% of points")
                .at_least(85.0),
        );
    }
}
