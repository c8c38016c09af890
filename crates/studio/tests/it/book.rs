//! Book mode, and sheets for each pupil.

use quadrille_core::{Language, LocalizedError, Settings};
use quadrille_studio::{BOOKLET_SCHEMA, Booklet, ExportError, Fonts, PrintOptions};

use crate::run_tool;

fn create_booklet(query: &str) -> Result<Booklet, ExportError> {
    Booklet::new(&Settings::from_query(&BOOKLET_SCHEMA, query).unwrap())
}

/// Returns the operand before each `operator` in the uncompressed `pdf`.
fn list_operands(pdf: &str, operator: &str) -> Vec<f32> {
    let words: Vec<_> = pdf.split_ascii_whitespace().collect();
    words
        .array_windows()
        .filter(|[_, word]| *word == operator)
        .filter_map(|[operand, _]| operand.parse().ok())
        .collect()
}

#[test]
fn book_follows_print_on_demand_rules() {
    let query = "trim=6x9in&bleed=on&blank-backs=on&count=9&easiest=2&hardest=4&ink=line-art&author=A. Ruiz&seed=1";
    let (book, fonts) = (create_booklet(query).unwrap(), Fonts::new());
    assert_eq!(book.page_count(), 30);
    assert!(
        book.entries().iter().all(|entry| entry.page % 2 == 1),
        "mazes are on right-hand pages"
    );
    let cover = book.to_cover_pdf(&fonts, Language::English).unwrap();
    let cover = String::from_utf8_lossy(&cover);
    let sides = cover.split_once("/MediaBox [0 0 ").unwrap().1.split([' ', ']']).take(2);
    for (side, inches) in sides.zip([12.25 + 30.0 * 0.002252, 9.25]) {
        assert!((side.parse::<f32>().unwrap() - 72.0 * inches).abs() < 0.01, "{side}");
    }

    let directory = tempfile::tempdir().unwrap();
    let pdf = book.to_pdf(&PrintOptions::default(), &fonts, Language::English).unwrap();
    assert_eq!(String::from_utf8_lossy(&pdf).matches("/MediaBox [0 0 441 666]").count(), 30);
    std::fs::write(directory.path().join("book.pdf"), pdf).unwrap();
    let Some(text) = run_tool(directory.path(), "pdftotext -raw book.pdf -") else { return };
    for expected in ["© A. Ruiz", "Twemoji", "Chapter 3", "Page 5 · Level 2", "Well done!"] {
        assert!(text.contains(expected), "{expected}");
    }
    assert!(["Name", "maze?", "Quadrille"].iter().all(|word| !text.contains(word)), "{text}");

    let Some(report) = run_tool(directory.path(), "qpdf --check book.pdf") else { return };
    assert!(report.contains("No syntax or stream encoding errors"), "{report}");
    run_tool(directory.path(), "qpdf --qdf book.pdf plain.pdf");
    let plain =
        String::from_utf8_lossy_owned(std::fs::read(directory.path().join("plain.pdf")).unwrap());
    for (operator, min) in [("Tf", 7.0), ("w", 0.75)] {
        let smallest = list_operands(&plain, operator).into_iter().reduce(f32::min);
        assert!(smallest >= Some(min), "{operator}: {smallest:?}");
    }
}

#[test]
fn invalid_books_are_rejected() {
    for (query, expected_key) in [
        ("trim=8.5x11in&count=3", "studio-page-count"),
        ("trim=3x20", "studio-invalid-trim"),
        ("trim=6x9&names=Ana", "setting-conflict"),
        ("names=Name,Level%0AAna,13", "studio-invalid-level"),
    ] {
        assert_eq!(create_booklet(query).unwrap_err().to_message().key, expected_key, "{query}");
    }
}

#[test]
fn each_pupil_gets_rising_sheets_at_their_own_level() {
    let list = "names=Name,Age%0AAna,5%0ABo,9&per-pupil=3&seed=1";
    let by_pupil = create_booklet(&format!("{list}&sort=pupil")).unwrap();
    for (sheets, (name, level)) in by_pupil.entries().chunks(3).zip([("Ana", 2), ("Bo", 6)]) {
        assert!(sheets.is_sorted_by(|a, b| a.grade.difficulty < b.grade.difficulty));
        assert!(
            sheets.iter().all(
                |sheet| sheet.pupil.as_deref() == Some(name) && sheet.level().number() == level
            )
        );
    }
    let by_day = create_booklet(&format!("{list}&answers=off")).unwrap();
    let days: Vec<_> = by_day.entries().iter().map(|entry| entry.day.unwrap()).collect();
    assert_eq!(days, [1, 1, 2, 2, 3, 3]);

    let directory = tempfile::tempdir().unwrap();
    let pdf = by_day.to_pdf(&PrintOptions::default(), &Fonts::new(), Language::English).unwrap();
    std::fs::write(directory.path().join("week.pdf"), pdf).unwrap();
    let Some(text) = run_tool(directory.path(), "pdftotext -raw week.pdf -") else { return };
    assert!(text.contains("Bo · Day 3") && !text.contains("Level"), "{text}");
}

#[test]
fn each_word_gets_a_maze_that_is_long_enough() {
    let booklet = create_booklet("word=cat,hippopotamuses&easiest=1&hardest=1&seed=1").unwrap();
    let [cat, hippo] = booklet.entries() else { panic!("{} mazes", booklet.entries().len()) };
    assert_eq!([cat.word(), hippo.word()], [Some("cat"), Some("hippopotamuses")]);
    assert!(hippo.maze.solution().len() >= 16);
}
