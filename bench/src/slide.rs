//! The sliding puzzle: solving and generating.

use std::fs;

use quadrille_core::Size;
use quadrille_slide::{Goal, Scramble, deal, solve};

use crate::harness::{
    Bench, CommandMeasurement, Row, create_output_directory, create_seed, find_fixture,
    measure_best, measure_command,
};

pub fn run(bench: &mut Bench) {
    measure_published_boards(bench);
    measure_random_boards(bench);
    measure_library(bench);
    bench.run_script("slide");
}

/// Writes the boards of a published table to the output directory, if the fixture is available.
fn copy_boards(name: &str) -> Option<()> {
    let table = fs::read_to_string(find_fixture(&format!("slide/{name}.tsv"))?).ok()?;
    let boards: Vec<_> = table.lines().filter_map(|line| line.split('\t').nth(1)).collect();
    fs::write(create_output_directory().join("boards.txt"), boards.join("\n")).ok()
}

fn generate_boards(flags: &str) {
    let boards = measure_command(1, &format!("slide new {flags} --seed {}", create_seed())).stdout;
    fs::write(create_output_directory().join("boards.txt"), boards)
        .expect("the boards are written");
}

fn solve_boards(runs: usize, flags: &str) -> CommandMeasurement {
    measure_command(runs, &format!("slide solve boards.txt --json {flags}"))
}

fn compute_mean_length(result: &CommandMeasurement) -> f64 {
    let length = |line| serde_json::from_str::<serde_json::Value>(line).ok()?["length"].as_f64();
    let lengths: Vec<_> =
        result.stdout.lines().map(|line| length(line).expect("a length")).collect();
    lengths.iter().sum::<f64>() / lengths.len() as f64
}

fn measure_published_boards(bench: &mut Bench) {
    if copy_boards("korf100").is_some() {
        for (threads, name, target) in [(1, "one thread", 1.8), (2, "two threads", 1.0)] {
            let result = solve_boards(3, &format!("--goal blank-first --threads {threads}"));
            assert_eq!((compute_mean_length(&result) * 100.0).round(), 5305.0);
            let timed = Row::new(
                format!("Korf's 100, from nothing, {name}"),
                "command",
                result.seconds,
                "s",
            );
            bench.add_row(
                timed.at_most(target).with_quoted_peer("slidy", 5.5).with_peak_mib(result.peak_mib),
            );
            if threads == 2 {
                bench.add_row(
                    Row::new("Korf's 100, memory", "command", result.peak_mib, "MiB").at_most(64.0),
                );
            }
        }
    }
    if copy_boards("korf_felner50_5x5").is_some() {
        let result = solve_boards(1, "--goal blank-first --time 100ms --threads 1");
        let mean = Row::new(
            "Korf and Felner's 5x5, 100 ms each",
            "command",
            compute_mean_length(&result),
            "moves",
        );
        bench.add_row(
            mean.at_most(108.0)
                .with_quoted_peer("cluetrainer", 122.1)
                .with_peak_mib(result.peak_mib),
        );
    }
}

fn measure_random_boards(bench: &mut Bench) {
    generate_boards("--size 10x10 --count 8");
    let result = solve_boards(1, "--time 1s --threads 1");
    let mean = Row::new("random 10x10, 1 s each", "command", compute_mean_length(&result), "moves");
    bench.add_row(
        mean.at_most(1150.0)
            .with_quoted_peer("Tatham's hints", 2251.0)
            .with_peak_mib(result.peak_mib),
    );

    for (size, count) in [("3x3", 100_000), ("4x4", 1), ("4x4", 1000), ("3x5", 100), ("2x8", 100)] {
        generate_boards(&format!("--size {size} --count {count}"));
        let result = solve_boards(1, "--threads 1");
        let work = format!("solve {count} random {size}, from nothing, one thread");
        bench
            .add_row(Row::new(work, "command", result.seconds, "s").with_peak_mib(result.peak_mib));
    }

    generate_boards("--size 3x3");
    bench.add_row(
        Row::new("solve one 3x3", "command", solve_boards(9, "").seconds * 1e3, "ms").at_most(5.0),
    );
    let result = measure_command(9, "slide new --size 4x4");
    bench.add_row(Row::new("deal one 4x4", "command", result.seconds * 1e3, "ms").at_most(5.0));
    let result = measure_command(1, "slide new --size 4x4 --count 1000000");
    bench.add_row(
        Row::new("deal a million 4x4", "command", result.seconds, "s")
            .with_peak_mib(result.peak_mib),
    );
}

fn measure_library(bench: &mut Bench) {
    let (size, seed) = (Size::square(4), create_seed());
    let generate =
        |scramble, count| (seed..seed + count).flat_map(move |seed| deal(size, scramble, seed));
    let seconds = measure_best(2, || {
        generate(Scramble::Uniform, 100).flat_map(|board| solve(&board, Goal::BlankLast, 0)).count()
    });
    bench.add_row(Row::new("solve a random 4x4, tables built", "Rust", seconds * 10.0, "ms"));
    for distance in [20, 60] {
        let seconds = measure_best(1, || generate(Scramble::Distance(distance), 20).count());
        bench.add_row(Row::new(
            format!("deal a 4x4 at distance {distance}"),
            "Rust",
            seconds * 50.0,
            "ms",
        ));
    }
}
