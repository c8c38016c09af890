use std::collections::BTreeSet;

use quadrille_core::settings::split_id;
use quadrille_core::{Language, Settings};
use quadrille_maze::{Level, Maze, Plan, SCHEMA};
use quadrille_studio::{
    BOOKLET_SCHEMA, Booklet, BookletEntry, Fonts, PaperSize, PrintOptions, SiteUrl,
};

use crate::run_tool;

fn create_booklet(query: &str) -> Booklet {
    Booklet::new(&Settings::from_query(&BOOKLET_SCHEMA, query).unwrap()).unwrap()
}

fn assert_distinct_mazes(entries: &[BookletEntry]) {
    let notations: BTreeSet<_> = entries.iter().map(|entry| entry.maze.to_string()).collect();
    assert_eq!(notations.len(), entries.len());
}

#[test]
fn difficulty_increases_from_easiest_to_hardest() {
    for (seed, shape) in ["square", "hex", "triangle", "circle", "mixed"].iter().enumerate() {
        let booklet = create_booklet(&format!("shape={shape}&seed={seed}"));
        let entries = booklet.entries();
        assert_distinct_mazes(entries);
        assert!(entries.is_sorted_by_key(|entry| entry.grade.difficulty));
        let level = |index: usize| Level::from_difficulty(entries[index].grade.difficulty).number();
        assert_eq!([level(0), level(15), level(29)], [3, 5, 7], "{shape}");
        let thirds =
            entries.chunks(10).map(|ten| ten.iter().map(|entry| entry.grade.steps).sum::<u64>());
        assert!(thirds.is_sorted(), "{shape}");
    }
}

#[test]
fn smallest_mazes_are_distinct() {
    for shape in ["square", "triangle", "circle"] {
        assert_distinct_mazes(
            create_booklet(&format!("count=120&easiest=1&hardest=1&shape={shape}")).entries(),
        );
    }
}

#[test]
fn pupils_get_distinct_mazes_of_equal_difficulty() {
    let names: Vec<_> = (1..=28).map(|number| format!("Pupil {number}")).collect();
    let booklet = create_booklet(&format!("names={}&seed=5", names.join("%0A")));
    assert_distinct_mazes(booklet.entries());
    assert_eq!(booklet.entries().len(), 28);
    let target = Level::new(5).unwrap().difficulty();
    for (entry, name) in booklet.entries().iter().zip(&names) {
        assert_eq!(entry.pupil.as_ref(), Some(name));
        assert!(entry.grade.difficulty.abs_diff(target) * 20 <= target, "{:?}", entry.grade);
    }
}

#[test]
fn qr_codes_link_to_their_mazes() {
    let site = SiteUrl::parse("https://example.org/quadrille/").unwrap();
    let options = PrintOptions { site, paper: PaperSize::Letter, ..PrintOptions::default() };
    for per_page in [2, 6] {
        let booklet = create_booklet(&format!(
            "count=6&per-page={per_page}&shape=mixed&easiest=6&answers=off"
        ));
        let directory = tempfile::tempdir().unwrap();
        let pdf = booklet.to_pdf(&options, &Fonts::new(), Language::English).unwrap();
        std::fs::write(directory.path().join("book.pdf"), pdf).unwrap();
        let Some(_) =
            run_tool(directory.path(), "pdftoppm -gray -r 200 -l 1 -singlefile book.pdf page")
        else {
            return;
        };
        let Some(links) = run_tool(
            directory.path(),
            "zbarimg -q --raw --nodbus -Sdisable -Sqrcode.enable page.pgm",
        ) else {
            return;
        };

        let scanned = links.lines().map(|link| {
            assert!(link.starts_with("https://example.org/quadrille/#maze?"), "{link}");
            let mut settings = Settings::from_query(&SCHEMA, split_id(link).1).unwrap();
            Maze::new(&Plan::resolve(&mut settings, None).unwrap()).unwrap().to_string()
        });
        let printed = booklet.entries()[..per_page].iter().map(|entry| entry.maze.to_string());
        assert_eq!(scanned.collect::<BTreeSet<_>>(), printed.collect());
    }
}

#[test]
fn pages_contain_expected_text() {
    let booklet = create_booklet("theme=plain&title=Наш (класс) \\ <b>&names=Аня%0AБорис%0AВера");
    let directory = tempfile::tempdir().unwrap();
    let pdf = booklet.to_pdf(&PrintOptions::default(), &Fonts::new(), Language::Russian).unwrap();
    std::fs::write(directory.path().join("book.pdf"), pdf).unwrap();
    let Some(text) = run_tool(directory.path(), "pdftotext -raw book.pdf -") else { return };
    let pages: Vec<_> = text.split_terminator('\x0c').collect();
    let expected: [&[_]; 3] = [
        &["Наш (класс) \\ <b>", "Аня", "Борис", "Уровень 5", "Старт", "1 / 3"],
        &["Вера", "2 / 3"],
        &["Ответы", "Вера", "maze?size=", "3 / 3"],
    ];
    assert_eq!(pages.len(), 3);
    for (page, texts) in pages.iter().zip(expected) {
        assert!(texts.iter().all(|text| page.contains(text)), "{page}");
    }
}

#[test]
fn site_url_omits_loopback_addresses_and_credentials() {
    for address in [
        "localhost",
        "http://LOCALHOST.:8080/x",
        "http://games.localhost/",
        "http://127.0.0.1:8080",
        "http://example.org@127.8.9.1/",
        "http://0.0.0.0/",
        "http://[::1]:80/",
        "http://[::ffff:127.0.0.1]/",
    ] {
        assert_eq!(SiteUrl::parse(address), Ok(None), "{address}");
    }
    for address in ["", "file:///a.html", "javascript:alert(1)", "http://127.1/", "http://a b/"] {
        assert!(SiteUrl::parse(address).is_err(), "{address}");
    }
    let lan_site = SiteUrl::parse("http://me:secret@192.168.1.5:8080?x=1").unwrap().unwrap();
    assert_eq!(lan_site.build_link("maze"), "http://192.168.1.5:8080/#maze");
}

#[test]
fn paper_size_follows_locale_region() {
    let papers =
        ["en-US", "es_MX.UTF-8", "zh-Hans-CA", "en-GB", "ca", "C"].map(PaperSize::from_locale);
    assert_eq!(papers, [[PaperSize::Letter; 3], [PaperSize::A4; 3]].concat()[..]);
}
