//! Times Quadrille through each of its interfaces. `cargo xtask bench` builds what this needs.
//!
//! Arguments name the groups to run; with none, all run. Each row is printed as it is measured, and
//! each group's rows are saved in `target/bench` for the report.

mod blocks;
mod desktop;
mod duel;
mod harness;
mod maze;
mod report;
mod shared;
mod slide;
mod solving;
mod studio;

use harness::Bench;

type Group = (&'static str, fn(&mut Bench));

const GROUPS: &[Group] = &[
    ("maze", maze::run),
    ("slide", slide::run),
    ("blocks", blocks::run),
    ("duel", duel::run),
    ("studio", studio::run),
    ("solving", solving::run),
    ("desktop", desktop::run),
    ("shared", shared::run),
];

fn main() {
    let (flags, requested): (Vec<_>, Vec<_>) =
        std::env::args().skip(1).partition(|word| word == "--write");
    for (name, run) in GROUPS {
        if requested.is_empty() || requested.iter().any(|group| group == name) {
            let mut bench = Bench::default();
            run(&mut bench);
            bench.save_rows(name);
        }
    }
    if !flags.is_empty() {
        report::write_report(&GROUPS.iter().map(|group| group.0).collect::<Vec<_>>());
    }
}
