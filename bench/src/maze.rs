//! Generating, solving and drawing mazes.

use std::hint::black_box;

use amaze::generators::{
    BinaryTree4, Eller4, Kruskal4, MazeGenerator2D, Prim4, RecursiveBacktracker4, Sidewinder4,
};
use quadrille_maze::{Algorithm, Mask, Maze, Outline, Plan, RenderOptions, Shape, Style};

use crate::harness::{Bench, Row, create_seed, measure_best, measure_command};

const SIDE: u32 = 1000;
const UNIT: &str = "ns a cell";

/// Each target, with the fastest peer as measured earlier.
const TARGETS: [(Algorithm, f64, &str, f64); 9] = [
    (Algorithm::Backtracker, 9.0, "DeveMazeGeneratorCore", 21.5),
    (Algorithm::HuntAndKill, 12.0, "Daedalus", 148.0),
    (Algorithm::Prim, 12.0, "amaze", 28.0),
    (Algorithm::Kruskal, 36.0, "amaze", 107.0),
    (Algorithm::Wilson, 28.0, "Daedalus", 177.0),
    (Algorithm::Eller, 8.0, "Daedalus", 23.0),
    (Algorithm::Division, 4.9, "Daedalus", 9.8),
    (Algorithm::Sidewinder, 2.0, "amaze", 9.6),
    (Algorithm::BinaryTree, 1.0, "Daedalus", 7.2),
];

pub fn run(bench: &mut Bench) {
    for &algorithm in Algorithm::ALL {
        let plan = Plan { algorithm, ..Plan::new(SIDE, SIDE, create_seed()) };
        let square = measure_generation(&plan);
        bench.add_row(with_peer_target(algorithm, create_generation_row(&plan, "", square)));
        for side in [20, 3 * SIDE] {
            let plan = Plan { algorithm, ..Plan::new(side, side, plan.seed) };
            bench.add_row(create_generation_row(&plan, "", measure_generation(&plan)));
        }
        if algorithm.supports(Shape::Hex, true) {
            let shaped = |shape: Shape| (shape.name(), Plan { shape, ..plan.clone() });
            let masked = Plan { mask: Some(Mask::Outline(Outline::Cat)), ..plan.clone() };
            let others = [Shape::Hex, Shape::Triangle, Shape::Circle].map(shaped);
            for (name, plan) in others.into_iter().chain([("masked", masked)]) {
                bench.add_row(
                    create_generation_row(&plan, name, measure_generation(&plan))
                        .at_most((5.0 * square).round()),
                );
            }
        }
    }
    let plain = Plan::new(SIDE, SIDE, create_seed());
    for (name, plan) in [
        ("braided", Plan { braid: 50, ..plain.clone() }),
        ("woven", Plan { weave: 50, ..plain.clone() }),
    ] {
        bench.add_row(create_generation_row(&plan, name, measure_generation(&plan)));
    }
    measure_maze_operations(bench);
    let peak = measure_command(1, "maze --size 4000x4000 -o maze.pbm").peak_mib;
    let memory = Row::new("maze, peak memory, 4000x4000", "command", peak, "MiB");
    bench.add_row(memory.at_most(32.0).with_quoted_peer("Daedalus", 13.0));
    bench.run_script("maze");
}

/// Returns the nanoseconds for each cell, over about a million cells.
fn measure_generation(plan: &Plan) -> f64 {
    let cells = Maze::new(plan).expect("a valid plan").cells().count();
    let (count, mut plan) = (1_000_000usize.div_ceil(cells), plan.clone());
    let seconds = measure_best(3, || {
        for _ in 0..count {
            plan.seed += 1;
            black_box(Maze::new(&plan).ok());
        }
    });
    seconds * 1e9 / (count * cells) as f64
}

fn create_generation_row(plan: &Plan, kind: &str, nanoseconds: f64) -> Row {
    let work = format!("maze, {}, {} {kind}", plan.algorithm.name(), plan.size);
    Row::new(work.trim_end(), "Rust", nanoseconds, UNIT)
}

/// Adds the target, and the faster of the quoted peer and `amaze` as timed now.
fn with_peer_target(algorithm: Algorithm, row: Row) -> Row {
    fn time<G: MazeGenerator2D>() -> f64 {
        let seconds =
            measure_best(3, || G::new_from_seed(1).generate(SIDE as usize, SIDE as usize));
        seconds * 1e9 / f64::from(SIDE * SIDE)
    }
    let Some(&(_, target, peer, quoted)) = TARGETS.iter().find(|it| it.0 == algorithm) else {
        return row;
    };
    let amaze = match algorithm {
        Algorithm::Backtracker => time::<RecursiveBacktracker4>(),
        Algorithm::Prim => time::<Prim4>(),
        Algorithm::Kruskal => time::<Kruskal4>(),
        Algorithm::Eller => time::<Eller4>(),
        Algorithm::Sidewinder => time::<Sidewinder4>(),
        Algorithm::BinaryTree => time::<BinaryTree4>(),
        _ => f64::INFINITY,
    };
    let row = row.at_most(target);
    if amaze < quoted {
        row.with_measured_peer("amaze", amaze)
    } else {
        row.with_quoted_peer(peer, quoted)
    }
}

/// The fraction of a maze that a search visits varies, so each row is a mean of several mazes.
fn measure_maze_operations(bench: &mut Bench) {
    let seed = create_seed();
    let generate_maze =
        |index| Maze::new(&Plan::new(SIDE, SIDE, seed + index)).expect("a valid plan");
    let mazes: Vec<Maze> = (0..16).map(generate_maze).collect();
    let mean = |work: &str, mazes: &[Maze], each: &dyn Fn(&Maze) -> usize| {
        let seconds: f64 = mazes.iter().map(|maze| measure_best(3, || each(maze))).sum();
        let nanoseconds = seconds * 1e9 / f64::from(SIDE * SIDE) / mazes.len() as f64;
        Row::new(format!("maze, {work}, {SIDE}x{SIDE}"), "Rust", nanoseconds, UNIT)
    };
    let solving = mean("solving", &mazes, &|maze| maze.solution().len());
    bench.add_row(solving.at_most(3.0).with_quoted_peer("DeveMazeGeneratorCore", 6.0));
    bench.add_row(mean("grading", &mazes[..4], &|maze| maze.grade().difficulty as usize));
    bench.add_row(mean("as tiles", &mazes[..1], &|maze| {
        maze.tiles().map_or(0, |it| it.into_vec().len())
    }));
    let options = RenderOptions { style: Style::Lines, ..RenderOptions::default() };
    bench.add_row(mean("as lines", &mazes[..1], &|maze| {
        maze.draw(&options).map_or(0, |it| it.shapes.len())
    }));
}
