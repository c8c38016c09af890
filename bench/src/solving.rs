//! Reading and solving maze files.

use std::fs;

use quadrille_core::{Point, Random};
use quadrille_maze::read::Layout;
use quadrille_studio::{ImageHints, encode_jpeg, open_photo, read_maze};

use crate::harness::{
    Bench, Row, create_output_directory, create_seed, measure_best, measure_command,
};

pub fn run(bench: &mut Bench) {
    for (flags, file) in [
        ("--size 20x20", "small.png"),
        ("--size 1000x1000 --scale 1", "usual.png"),
        ("--size 1000x1000 --scale 10", "enlarged.png"),
        ("--size 1000x1000", "usual.pbm"),
        ("--size 1000x1000", "usual.txt"),
        ("--size 3200x3200 --scale 1", "large.png"),
        ("--size 100x100 --scale 10", "photo.png"),
    ] {
        measure_command(1, &format!("maze {flags} --seed {} -o {file}", create_seed()));
        let mut file = file.to_owned();
        if file == "photo.png" {
            let downscaled =
                open_photo(&fs::read(create_output_directory().join(&file)).unwrap(), 1500)
                    .unwrap();
            file = "photo.jpg".into();
            fs::write(create_output_directory().join(&file), encode_jpeg(&downscaled)).unwrap();
        }
        let result = measure_command(3, &format!("maze solve {file} --json"));
        let kind = file.rsplit('.').next().unwrap_or_default();
        let solved = Row::new(
            format!("maze solve, {kind} of {flags}"),
            "command",
            result.seconds * 1e3,
            "ms",
        );
        let solved = solved.with_peak_mib(result.peak_mib);
        bench.add_row(if file == "small.png" { solved.at_most(5.0) } else { solved });
    }

    let file = fs::read(create_output_directory().join("usual.png")).unwrap();
    let read = || read_maze(&file, ImageHints::default()).unwrap();
    bench.add_row(Row::new(
        "read a 2001x2001 maze picture",
        "Rust",
        measure_best(5, read) * 1e3,
        "ms",
    ));
    bench.add_row(Row::new(
        "shortest path, 2001x2001 tiles of corridors",
        "Rust",
        measure_search(&read(), None),
        "ns a tile",
    ));

    let mut random = Random::new(create_seed());
    let mut tile = |x: u32, y: u32| {
        if x.min(y) > 0 && x.max(y) < 2000 && random.next_below(5) == 0 { '#' } else { '.' }
    };
    let field: String = (0..2001)
        .map(|y| (0..2001).map(|x| tile(x, y)).chain(['\n']).collect::<String>())
        .collect();
    let time =
        measure_search(&field.parse().unwrap(), Some([Point::new(0, 0), Point::new(2000, 2000)]));
    bench.add_row(Row::new(
        "shortest path, 2001x2001 tiles of open field",
        "Rust",
        time,
        "ns a tile",
    ));
    bench.run_script("solving");
}

fn measure_search(layout: &Layout, ends: Option<[Point; 2]>) -> f64 {
    let ends = layout.ends(ends.map(|ends| ends[0]), ends.map(|ends| ends[1])).unwrap();
    measure_best(5, || layout.shortest_path(&ends).unwrap()) * 1e9 / layout.size().area() as f64
}
