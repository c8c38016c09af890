use quadrille_core::scene::{Palette, Theme};
use quadrille_core::{ExportRequest, File, Language, LocalizedError, run_to_completion};
use quadrille_maze::{ACCENT, Maze, Plan};
use quadrille_studio::{BookletJob, ExportError, Fonts, MESSAGES, export_cutout, export_maze};

fn create_request(settings: &str, puzzle: &str, format: &str) -> ExportRequest {
    let [settings, puzzle, format] = [settings, puzzle, format].map(String::from);
    ExportRequest { settings, puzzle, format, locale: "en-US".into(), ..ExportRequest::default() }
}

fn export_booklet(settings: &str, format: &str) -> Result<File, ExportError> {
    let request = create_request(settings, "", format);
    run_to_completion(&mut BookletJob::new(request, Fonts::new(), Language::English), || 0)
}

fn read_dimensions(file: &File) -> (u32, u32) {
    image::load_from_memory(&file.bytes).unwrap().into_rgba8().dimensions()
}

#[test]
fn exported_games_are_named_by_size() {
    let maze = Maze::new(&Plan::new(20, 20, 1)).unwrap().to_string();
    let file = export_maze(create_request("seed=1&theme=plain", &maze, "png")).unwrap();
    assert_eq!((&*file.name, read_dimensions(&file)), ("maze-41x41.png", (410, 410)));
    let file = export_cutout(create_request("size=3x2", "1 2 3/4 0 5", "png")).unwrap();
    assert_eq!((&*file.name, read_dimensions(&file)), ("slide-3x2.png", (1800, 1200)));
}

#[test]
fn booklet_job_exports_preview_and_pdf() {
    let preview = export_booklet("count=3", ExportRequest::PREVIEW).unwrap();
    assert_eq!(read_dimensions(&preview), (696, 900));
    let file = export_booklet("count=3", "pdf").unwrap();
    assert!(file.name == "mazes.pdf" && file.bytes.starts_with(b"%PDF"));
}

#[test]
fn booklet_notes_list_names_columns_and_skipped_lines() {
    let preview = export_booklet("names=%09Name%0A1%09Ana%0A2%09Bo", ExportRequest::PREVIEW);
    let translate = quadrille_studio::create_translator(Language::English);
    let expected =
        ["Pupils (2): Ana · Bo", "Columns used: Name", "Line 1 is not read as a pupil: “Name”"];
    assert_eq!(preview.unwrap().notes.iter().map(translate).collect::<Vec<_>>(), expected);
}

#[test]
fn unset_colors_come_from_the_requested_theme() {
    let floor = Theme::new(true, Palette::Pencil, ACCENT).surface;
    let export = |format| {
        let request = create_request("wall=%23ffffff&style=lines&seed=1", "", format);
        export_maze(ExportRequest { is_dark: true, ..request }).unwrap().bytes
    };
    let png = image::load_from_memory(&export("png")).unwrap().into_rgba8();
    assert_eq!(png.get_pixel(0, 0).0, floor.0);
    assert!(png.pixels().any(|pixel| pixel.0 == [255; 4]));
    assert!(String::from_utf8(export("svg")).unwrap().contains(&format!("fill=\"{floor}\"")));
}

#[test]
fn invalid_requests_are_rejected() {
    for (result, expected_key) in [
        (export_maze(create_request("", "", "doc")), "studio-unknown-format"),
        (export_maze(create_request("", "nonsense", "png")), "maze-damaged"),
        (export_booklet("easiest=9&hardest=2", "pdf"), "studio-levels-fall"),
        (export_booklet("title=%F4%8F%BF%BD", "pdf"), "paint-no-glyph"),
    ] {
        assert_eq!(result.unwrap_err().to_message().key, expected_key);
    }
}

#[test]
fn every_language_has_every_message() {
    for messages in [MESSAGES, quadrille_paint::MESSAGES] {
        let keys = messages
            .0
            .map(|source| source.lines().map(|line| line.split(' ').next()).collect::<Vec<_>>());
        assert!(keys[0] == keys[1] && keys[0] == keys[2]);
    }
}
