//! `quadrille maze solve`

use std::fs;
use std::path::Path;

use quadrille_studio::{encode_jpeg, open_photo};
use serde_json::Value;
use tempfile::tempdir;

use crate::support::{PROGRAM, run_command, run_command_in};

/// Runs `quadrille maze` with `arguments`, and returns its JSON output.
#[track_caller]
fn run_maze(directory: impl AsRef<Path>, arguments: &str) -> Value {
    let output = run_command_in(directory.as_ref(), &format!("maze {arguments} --json"), "");
    output.assert_success().parse_json_lines().remove(0)
}

#[test]
fn solve_matches_generator_solution_for_exported_files() {
    let directory = &tempdir().unwrap();
    // A step between cells is two tiles, and each gap in the border adds one.
    for (flags, files, gap_count) in [
        ("", "m.png m.pbm m.txt m.csv", 2),
        ("--scale 1", "m.png", 2),
        ("--solution", "m.png m.txt m.csv", 2),
        ("--preset classic", "m.png", 2),
        ("--preset classic --solution", "m.png", 2),
        ("--preset wide", "m.png", 0),
        ("--preset wide --solution", "m.png", 0),
        ("--from 3,4 --to 11,9", "m.png m.txt", 0),
        ("--style lines", "m.png", 2),
        ("--style lines --size 5x4", "m.png", 2),
        ("--style lines --solution", "m.png", 2),
        ("--mask cat", "m.png m.txt m.csv", 2),
        ("--mask star", "m.png m.txt m.csv", 2),
        ("--mask heart --closed", "m.txt m.csv", 0),
        ("--size 6x6", "m.png", 2),
        ("--size 5x1", "m.png", 2),
    ] {
        for (file, seed) in files.split(' ').flat_map(|file| [(file, 1), (file, 2)]) {
            let arguments = format!("{flags} --seed {seed} -o {file}");
            let expected =
                2 * run_maze(directory, &arguments)["steps"].as_u64().unwrap() + gap_count;
            assert_eq!(
                run_maze(directory, &format!("solve {file}"))["steps"],
                expected,
                "{arguments}"
            );
        }
    }
}

#[test]
fn solve_rejects_weaves() {
    let directory = tempdir().unwrap();
    for flags in [
        "--weave 60 --seed 1",
        "--weave 60 --size 31 --scale 2 --seed 4407",
        "--weave 60 --style lines --seed 1",
        "--weave 60 --style lines --size 6x5 --scale 6 --seed 2558",
    ] {
        run_maze(&directory, &format!("{flags} -o m.png"));
        assert_eq!(
            run_command_in(directory.path(), "maze solve m.png", "").exit_code,
            2,
            "{flags}"
        );
    }
}

#[test]
fn solve_traces_image_and_draws_on_it() {
    let directory = &tempdir().unwrap();
    run_maze(directory, "--shape hex --size 10 --seed 1 -o m.png");
    let result = run_maze(directory, "solve m.png -o s.png -o s.svg -o s.pdf");
    let path = result["path"].as_array().unwrap();
    assert_eq!((&path[0], &path[path.len() - 1]), (&result["from"], &result["to"]));
    assert_eq!((result.get("steps"), &result["unit"]), (None, &"pixels".into()));
    let [original, drawn] = ["m.png", "s.png"]
        .map(|name| open_photo(&fs::read(directory.path().join(name)).unwrap(), 8000).unwrap());
    assert!(original.size == drawn.size && original.pixels != drawn.pixels);

    let middle = &path[path.len() / 2];
    let partial = run_maze(
        directory,
        &format!(
            "solve m.png --from-pixel {},{} --to-pixel {},{}",
            path[0][0], path[0][1], middle[0], middle[1]
        ),
    );
    assert_eq!((&partial["from"], &partial["to"]), (&path[0], middle));
    let run = |arguments| run_command_in(directory.path(), arguments, "");
    run("maze solve m.png --from-pixel 9000,1").assert_invalid_input("9000,1 is not in the maze");
    run("maze solve m.png -o s.txt").assert_invalid_input("No regular grid");
    run_command("maze solve --to-pixel 1,1", "S.E").assert_invalid_input("has no pixels");
}

#[test]
fn solve_counts_tiles_in_downscaled_jpeg() {
    let directory = &tempdir().unwrap();
    run_maze(directory, "--preset classic --seed 3 -o m.png");
    let image = open_photo(&fs::read(directory.path().join("m.png")).unwrap(), 300).unwrap();
    fs::write(directory.path().join("m.jpg"), encode_jpeg(&image)).unwrap();
    let [jpeg, png] =
        ["solve m.jpg", "solve m.png"].map(|arguments| run_maze(directory, arguments));
    for key in ["steps", "from", "to", "size", "unit"] {
        assert_eq!(jpeg[key], png[key]);
    }
}

#[test]
fn solve_reads_back_its_own_output() {
    let directory = &tempdir().unwrap();
    run_maze(directory, "--seed 4 -o m.pbm");
    let expected = run_maze(directory, "solve m.pbm -o s.png -o s.txt -o s.svg -o s.pdf");
    for result in ["solve s.png", "solve s.txt"].map(|arguments| run_maze(directory, arguments)) {
        assert!(
            ["steps", "from", "to", "size", "unit"].iter().all(|&key| result[key] == expected[key]),
            "{result}"
        );
    }
    assert!(fs::read(directory.path().join("s.svg")).unwrap().starts_with(b"<svg"));
    assert!(fs::read(directory.path().join("s.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn solve_prints_sentence_for_utf16_input() {
    let input: Vec<u8> =
        "\u{feff}S.#\r\n#.E\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let output = run_command("maze solve", input).assert_success();
    assert_eq!(output.stdout, "3 steps from 0,0 to 2,1, in a maze of 3x2 tiles.\n");
}

#[test]
fn solve_exits_with_1_without_path() {
    let output = run_command("maze solve --json", "S#.\n.#E");
    assert_eq!((output.exit_code, output.stderr.trim()), (1, "There is no path from 0,0 to 2,1."));
    assert_eq!(output.parse_json_lines()[0]["steps"], Value::Null);
}

#[test]
fn solve_names_cause_of_invalid_input() {
    run_command("maze solve --to 1,0", "S#.\n..E").assert_invalid_input("1,0 is inside a wall");
    run_command("maze solve --from -1,0", "S#.\n..E").assert_invalid_input("not a position");
    run_command("maze solve -o path.bmp", "S#.\n..E").assert_invalid_input("png, svg, pdf, txt");
    run_command("maze solve", "").assert_invalid_input("no maze");
    let directory = tempdir().unwrap();
    run_maze(&directory, "-o m.png");
    let png = fs::read(directory.path().join("m.png")).unwrap();
    run_command("maze solve", &png[..png.len() / 2]).assert_invalid_input("PNG");
    run_command("maze solve --scale 0", &png).assert_invalid_input("from 1 to 100000");
}

#[test]
#[cfg(target_os = "linux")]
fn solve_does_not_abort_under_address_space_limit() {
    let directory = tempdir().unwrap();
    let repeat_row = |row: String, count| (row + "\n").repeat(count).into_bytes();
    let create_pbm = || {
        let rows = (0..40_000_u32).flat_map(|y| [0x55 << (y % 2); 5000]);
        b"P4 40000 40000\n".iter().copied().chain(rows).collect()
    };
    let cases: [(&str, &dyn Fn() -> Vec<u8>); 3] = [
        ("goals", &|| repeat_row("#G".repeat(5000), 20_000)),
        ("invalid UTF-8", &|| [&b"\xe9\n"[..], &repeat_row("#.".repeat(5000), 20_000)].concat()),
        ("PBM", &create_pbm),
    ];
    for (name, create_file) in cases {
        fs::write(directory.path().join("maze"), create_file()).unwrap();
        let script = r#"ulimit -v 524288 && exec "$0" maze solve maze --language en"#;
        let mut command = std::process::Command::new("sh");
        let output =
            command.args(["-c", script, PROGRAM]).current_dir(&directory).output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && stderr.contains("memory"), "{name}: {stderr}");
    }
}

mod external {
    use crate::support::find_fixture;

    #[test]
    #[ignore = "requires QUADRILLE_CASES"]
    fn solve_returns_expected_steps() {
        let directory = find_fixture("maze");
        let table = std::fs::read_to_string(directory.join("expected.tsv")).unwrap();
        assert!(table.lines().count() > 1, "expected.tsv has no rows");
        for row in table.lines().skip(1) {
            let [file, from, to, steps] = row.split('\t').collect::<Vec<_>>().try_into().unwrap();
            let ends = if from == "-" { String::new() } else { format!("--from {from} --to {to}") };
            let result = super::run_maze(&directory, &format!("solve {file} {ends}"));
            assert_eq!(result["steps"].to_string(), steps, "{row}");
        }
    }
}
