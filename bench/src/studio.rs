//! Exports, booklets and photos.

use std::fs;
use std::process::Command;

use quadrille_core::scene::{Color, Image};
use quadrille_core::{Random, Size};
use quadrille_studio::{encode_jpeg, open_photo};

use crate::harness::{
    Bench, Row, create_output_directory, create_seed, measure_best, measure_command,
};

pub fn run(bench: &mut Bench) {
    measure_images(bench);
    measure_exports(bench);
    measure_booklets(bench);
    measure_photos(bench);
    bench.run_script("studio");
}

/// Times `quadrille ARGUMENTS` with a fresh seed.
fn measure_seeded_command(work: impl Into<String>, runs: usize, arguments: &str) -> Row {
    let result = measure_command(runs, &format!("{arguments} --seed {}", create_seed()));
    Row::new(work, "command", result.seconds * 1e3, "ms").with_peak_mib(result.peak_mib)
}

fn measure_images(bench: &mut Bench) {
    bench.add_row(measure_seeded_command("a 41x41 PNG", 9, "maze -o maze.png").at_most(5.0));
    let png =
        measure_seeded_command("a 2001x2001 PNG", 9, "maze --size 1000x1000 --scale 1 -o maze.png");
    bench.add_row(png.at_most(25.0).with_quoted_peer("Daedalus and Pillow", 114.0));
    let bytes = fs::metadata(create_output_directory().join("maze.png")).expect("a picture").len();
    let size = Row::new("a 2001x2001 PNG, its size", "command", bytes as f64 / 1e3, "KB");
    bench.add_row(size.at_most(460.0).with_quoted_peer("Daedalus and Pillow", 460.0));
    bench.add_row(measure_seeded_command(
        "a PNG of 1000x1000 cells at 10 pixels a tile",
        3,
        "maze --size 1000 --scale 10 -o maze.png",
    ));
    bench.add_row(measure_seeded_command(
        "a PNG of 20000x20000 cells",
        1,
        "maze --size 20000 -o maze.png",
    ));

    let billion = measure_seeded_command(
        "a PNG of a billion cells, streamed",
        1,
        "maze --size 31623 --algorithm eller -o maze.png",
    );
    let peak = billion.peak_mib.unwrap_or_default();
    bench.add_row(billion);
    bench.add_row(
        Row::new("a PNG of a billion cells, memory", "command", peak, "MiB").at_most(64.0),
    );
    fs::remove_file(create_output_directory().join("maze.png")).expect("the picture is removed");
}

fn measure_exports(bench: &mut Bench) {
    for side in [20, 200] {
        let small = |row: Row| if side == 20 { row.at_most(5.0) } else { row };
        for format in ["txt", "pbm", "csv", "json", "tmx", "svg", "pdf"] {
            let work = format!("{side}x{side} cells as {format}");
            bench.add_row(small(measure_seeded_command(
                work,
                9,
                &format!("maze --size {side} -o maze.{format}"),
            )));
        }
        for options in
            ["--style lines", "--shape hex", "--shape circle", "--weave 50", "--text Ada"]
        {
            let work = format!("{side} rows as png, {options}");
            bench.add_row(small(measure_seeded_command(
                work,
                9,
                &format!("maze --size {side} {options} -o maze.png"),
            )));
        }
    }
}

fn measure_booklets(bench: &mut Bench) {
    let measure_booklet = |work, flags| {
        measure_seeded_command(
            work,
            3,
            &format!("maze book --site example.org {flags} -o book.pdf"),
        )
    };
    let default_row =
        measure_booklet("a PDF of 30 graded mazes and their answers", "--theme plain")
            .at_most(200.0);
    bench.add_row(match measure_ctrlgrid().filter(|&timed| timed < 1100.0) {
        Some(timed) => default_row.with_measured_peer("ctrlgrid", timed),
        None => default_row.with_quoted_peer("ctrlgrid", 1100.0),
    });
    bench.add_row(measure_booklet("the same in mixed shapes", "--theme plain --shape mixed"));
    bench.add_row(measure_booklet("the same for experts", "--theme plain --levels 10..12"));
    bench.add_row(measure_booklet(
        "a PDF of 300 graded mazes and their answers",
        "--theme plain --count 300",
    ));
    let flags = "--count 100 --trim 8.5x11in --bleed --cover cover.pdf";
    bench.add_row(
        measure_booklet("an illustrated book of 100, with key and cover", flags).at_most(300.0),
    );
}

/// Returns the peer's milliseconds for 30 mazes and their answers, if it is installed.
fn measure_ctrlgrid() -> Option<f64> {
    let arguments = "maze-medium --pages 30 --force -o peer.pdf".split(' ');
    let mut peer = Command::new("ctrlgrid");
    peer.args(arguments).current_dir(create_output_directory());
    assert!(peer.output().ok()?.status.success(), "ctrlgrid failed");
    Some(measure_best(3, || peer.output()) * 1e3)
}

fn measure_photos(bench: &mut Bench) {
    for (name, size) in [("12", Size::new(4000, 3000)), ("50", Size::new(8160, 6120))] {
        let file = encode_jpeg(&create_noisy_gradient(size));
        let seconds = measure_best(2, || open_photo(&file, 1600).expect("it opens"));
        bench.add_row(Row::new(
            format!("opening a {name}-megapixel JPEG"),
            "Rust",
            seconds * 1e3,
            "ms",
        ));
        fs::write(create_output_directory().join(format!("{name}.jpg")), file)
            .expect("the photo is written");
        let work = format!("a {name}-megapixel photo as a puzzle to cut out");
        bench.add_row(measure_seeded_command(
            work,
            2,
            &format!("slide print {name}.jpg -o puzzle.pdf"),
        ));
    }
}

/// Returns an image that compresses about as well as a phone's photo.
fn create_noisy_gradient(size: Size) -> Image {
    let mut random = Random::new(create_seed());
    let pixels = (0..size.area() as usize).flat_map(|index| {
        let (at, noise) = (size.point_at(index), random.next_below(16));
        Color([(at.x / 40 + noise) as u8, (at.y / 30 + noise) as u8, 128, u8::MAX]).0
    });
    Image { size, pixels: pixels.collect() }
}
