//! `maze`, `maze book` and `slide print`.

use std::fs;

use crate::support::{run_command, run_command_in};

#[test]
fn printed_id_reproduces_maze() {
    let first = run_command("maze --tiles 12x8 --algorithm wilson --from 2,1", "").assert_success();
    assert_eq!(first.stdout.lines().map(|line| line.chars().count()).collect::<Vec<_>>(), [26; 9]);
    assert!(
        first.stdout.contains('S') && first.stdout.contains('E') && !first.stdout.contains('\x1b')
    );
    assert_eq!(
        run_command(&format!("maze {}", first.stderr), "").assert_success().stdout,
        first.stdout
    );
}

#[test]
fn printed_id_contains_text_or_image_mask() {
    let directory = tempfile::tempdir().unwrap();
    run_command_in(directory.path(), "maze --mask heart -o heart.png", "").assert_success();
    for flags in ["--text Аня", "--picture heart.png --shape hex"] {
        let first = run_command_in(directory.path(), &format!("maze {flags}"), "").assert_success();
        assert!(first.stderr.contains("bits="));
        assert_eq!(
            run_command(&format!("maze {}", first.stderr), "").assert_success().stdout,
            first.stdout
        );
    }
}

#[test]
fn every_format_is_written_in_one_run() {
    let directory = tempfile::tempdir().unwrap();
    let signatures: [(&str, &[u8]); 9] = [
        ("txt", "██".as_bytes()),
        ("PNG", b"\x89PNG"),
        ("pbm", b"P4\n7 5\n"),
        ("svg", b"<svg"),
        ("pdf", b"%PDF"),
        ("json", b"{\"id\":\"maze?size=3x2"),
        ("csv", b"0,0,0,0,0,0,0\n2,1,"),
        ("tmx", b"<?xml"),
        ("tiles.png", b"\x89PNG"),
    ];
    let outputs: String =
        signatures[..8].iter().map(|(extension, _)| format!(" -o m.{extension}")).collect();
    let json =
        run_command_in(directory.path(), &format!("maze --size 3x2 --seed 1 --json{outputs}"), "")
            .assert_success()
            .parse_json_lines();
    assert!(["steps", "dead_ends", "difficulty"].iter().all(|key| json[0][key].as_u64() > Some(0)));
    for (extension, signature) in signatures {
        assert!(
            fs::read(directory.path().join(format!("m.{extension}")))
                .unwrap()
                .starts_with(signature),
            "{extension}"
        );
    }
}

#[test]
fn error_names_cause_and_preserves_existing_file() {
    let directory = tempfile::tempdir().unwrap();
    fs::write(directory.path().join("old.csv"), "original").unwrap();
    for (arguments, expected) in [
        ("--size 0", "from 1x1 to 100000x100000"),
        ("--size -3", "from 1x1"),
        ("--size 1000000000", "from 1x1"),
        ("--size 30000x30000", "20000x20000"),
        ("--size 20000 -o big.svg", "2000x2000"),
        ("--size 500 --style lines --scale 50 -o big.png", "64 million"),
        ("--size 5 --tiles 9", "size=5x5 cannot be combined with tiles=9x9"),
        ("--colour red", "--colour"),
        ("--shape hex", "tiles"),
        ("-o new.doc", "txt, png"),
        ("--picture old.csv", "not a picture"),
        ("--text \u{10fffd}", "U+10FFFD"),
        ("--text A --font old.csv", "not a TrueType"),
        ("slide?size=3x3", "not an id"),
    ] {
        run_command_in(directory.path(), &format!("maze {arguments} -o old.csv"), "")
            .assert_invalid_input(expected);
    }
    run_command_in(directory.path(), "maze -o no/such.png", "")
        .assert_invalid_input("Cannot write no/such.png");
    assert_eq!(fs::read_to_string(directory.path().join("old.csv")).unwrap(), "original");
    assert_eq!(directory.path().read_dir().unwrap().count(), 1);
}

#[test]
fn booklet_json_matches_maze_command() {
    let directory = tempfile::tempdir().unwrap();
    let book = "maze book --count 5 --levels 2..10 --shape mixed --json -o b.pdf";
    let mazes = run_command_in(directory.path(), book, "").assert_success().parse_json_lines();
    assert_eq!(
        mazes.iter().map(|maze| maze["level"].as_u64().unwrap()).collect::<Vec<_>>(),
        [2, 4, 6, 8, 10]
    );
    for (mut maze, page) in mazes.into_iter().zip([1, 1, 2, 2, 3]) {
        assert_eq!(maze.as_object_mut().unwrap().remove("page"), Some(page.into()));
        assert_eq!(
            run_command(&format!("maze {} --json", maze["id"].as_str().unwrap()), "")
                .assert_success()
                .parse_json_lines(),
            [maze]
        );
    }
}

#[test]
fn booklet_reports_count_and_seed() {
    let directory = tempfile::tempdir().unwrap();
    let output = run_command_in(directory.path(), "maze book --count 2 --seed 7 -o b.pdf", "");
    assert_eq!(output.assert_success().stderr, "Wrote 2 mazes to b.pdf, from seed 7.\n");
}

#[test]
fn booklet_is_independent_of_thread_count_and_loopback_site() {
    let directory = tempfile::tempdir().unwrap();
    let pdf = |threads: &str, flags: &[&str]| {
        let mut command = crate::support::create_command();
        command.args(["maze", "book", "--seed", "7", "--count", "40", "-o", "b.pdf"]).args(flags);
        let output =
            command.env("RAYON_NUM_THREADS", threads).current_dir(&directory).output().unwrap();
        assert!(output.status.success());
        fs::read(directory.path().join("b.pdf")).unwrap()
    };
    let plain = pdf("1", &[]);
    assert!(plain == pdf("3", &["--site", "http://127.0.0.1:8080/"]));
    assert!(plain != pdf("1", &["--site", "https://example.org/"]));
}

#[test]
fn booklet_reads_utf16_class_list() {
    let directory = tempfile::tempdir().unwrap();
    let book = |flags: &str, list: &[u8]| {
        run_command_in(
            directory.path(),
            &format!("maze book --names - --json -o b.pdf {flags}"),
            list,
        )
    };
    let utf16: Vec<u8> =
        "\u{feff}Имя\r\nАня\r\nBo\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    let mazes = book("", &utf16).assert_success().parse_json_lines();
    assert_eq!(mazes.iter().map(|maze| &maze["name"]).collect::<Vec<_>>(), ["Аня", "Bo"]);
    book("", b"Bo\n\xc0\xed\xff").assert_invalid_input("line 2. Save it as UTF-8");
    book("", b"\n").assert_invalid_input("no names");
    book("--count 9", b"Ana\nBo").assert_invalid_input("--count");
    book("--levels 7..3", b"Ana").assert_invalid_input("from 1 to 12");
    book("--site ftp://example.org", b"Ana").assert_invalid_input("not a web address");
}

#[test]
fn slide_print_writes_scrambled_or_solved_photo() {
    let directory = tempfile::tempdir().unwrap();
    let print = |flags: &str| {
        run_command_in(directory.path(), &format!("slide print photo.png {flags}"), "")
    };
    run_command_in(directory.path(), "maze --seed 1 -o photo.png", "").assert_success();
    let generated =
        run_command("slide new --size 4x3 --seed 5 --json", "").assert_success().parse_json_lines();
    let printed =
        print("--size 4x3 --seed 5 --json -o a.png -o a.pdf").assert_success().parse_json_lines();
    assert_eq!(printed[0]["board"], generated[0]["board"]);
    assert_eq!(
        print("--size 2 --solved --json -o b.png").assert_success().parse_json_lines()[0]["board"],
        "1 2/3 0"
    );
    assert!(fs::read(directory.path().join("a.pdf")).unwrap().starts_with(b"%PDF"));
    print("--size 11 -o c.png").assert_invalid_input("10x10");
    print("-o c.svg").assert_invalid_input("png, pdf");
}

#[test]
fn large_and_small_files_replace_each_other_completely() {
    let directory = tempfile::tempdir().unwrap();
    for (cells, bytes) in [(2, 50), (800, 2 * 1601 * 1601), (3, 98)] {
        run_command_in(directory.path(), &format!("maze --size {cells} -o m.csv"), "")
            .assert_success();
        assert_eq!(fs::metadata(directory.path().join("m.csv")).unwrap().len(), bytes);
    }
    assert_eq!(directory.path().read_dir().unwrap().count(), 1);
}

#[test]
fn edited_tile_set_is_kept_and_unedited_one_is_updated() {
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("level.tiles.png");
    let export = |flags: &str| {
        let output = run_command_in(directory.path(), &format!("maze {flags} -o level.tmx"), "");
        (output.assert_success().stderr.contains("level.tiles.png"), fs::read(&path).unwrap())
    };
    let (plain, recolored) = (export(""), export("--wall 008000"));
    assert!(!plain.0 && !recolored.0 && plain.1 != recolored.1);

    let mut image = quadrille_studio::open_photo(&recolored.1, 80).unwrap();
    image.pixels[4] ^= 0xff;
    let painted = quadrille_paint::encode_png(&image, None);
    fs::write(&path, &painted).unwrap();
    assert_eq!(export(""), (true, painted));
}

#[test]
fn booklet_reports_columns_and_skipped_lines_under_json() {
    let directory = tempfile::tempdir().unwrap();
    let list = "\nClass 3B\nPupil,Name (parent)\nAna 🌟,Rosa\n";
    let output = run_command_in(directory.path(), "maze book --names - --json -o b.pdf", list);
    assert_eq!(output.parse_json_lines()[0]["name"], "Ana 🌟");
    let expected = "Columns used: Pupil\n\
        Line 2 is not read as a pupil: “Class 3B”\n\
        Line 3 is not read as a pupil: “Pupil, Name (parent)”\n";
    assert_eq!(output.assert_success().stderr, expected);
}

#[test]
fn count_numbers_files_and_seeds() {
    let directory = tempfile::tempdir().unwrap();
    let run = |flags: &str| run_command_in(directory.path(), &format!("maze --size 4 {flags}"), "");
    run("--count 3 --seed 7 -o m{n}.csv").assert_success();
    run("--seed 9 -o single.csv").assert_success();
    let read = |name| fs::read(directory.path().join(name)).unwrap();
    assert!(read("m3.csv") == read("single.csv") && read("m1.csv") != read("m3.csv"));
    run("--count 2 -o m.csv").assert_invalid_input("must contain {n}");
    run("--word cat -o w.pdf -o w.png").assert_success();
    run("--word abcdefghijklmnopq -o w.pdf").assert_invalid_input("too short");
}
