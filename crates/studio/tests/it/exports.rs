use quadrille_art::ArtTheme;
use quadrille_core::Settings;
use quadrille_core::scene::Palette;
use quadrille_maze::{RenderOptions, SCHEMA};
use quadrille_studio::{Export, Format};
use serde_json::Value;

fn create_export(query: &str) -> Export {
    Export::new(Settings::from_query(&SCHEMA, query).unwrap(), None).unwrap()
}

fn export_image(export: &Export, format: Format) -> image::RgbaImage {
    image::load_from_memory(&export.to_bytes(format).unwrap()).unwrap().into_rgba8()
}

fn export_csv(export: &Export) -> Vec<Vec<usize>> {
    let file = export.to_bytes(Format::Csv).unwrap();
    let mut reader = csv::ReaderBuilder::new().has_headers(false).from_reader(&file[..]);
    reader.deserialize().map(Result::unwrap).collect()
}

fn export_json(export: &Export) -> Value {
    serde_json::from_slice(&export.to_bytes(Format::Json).unwrap()).unwrap()
}

#[test]
fn png_equals_tiles_times_scale() {
    for query in ["scale=1", "scale=3&solution=on", "scale=2&closed=on", "scale=7&mask=heart"] {
        let export = create_export(&format!("size=13x9&seed=1&{query}"));
        let (tiles, png) = (export_csv(&export), export_image(&export, Format::Png));
        let scale = png.width() / 27;
        assert!(query.starts_with(&format!("scale={scale}")));
        assert_eq!(png.dimensions(), (27 * scale, 19 * scale));
        let palette = RenderOptions::default().palette();
        for (x, y, pixel) in png.enumerate_pixels() {
            assert_eq!(pixel.0, palette[tiles[(y / scale) as usize][(x / scale) as usize]].0);
        }
    }
}

#[test]
fn pictures_use_a_named_theme_and_downloads_resolve_auto() {
    let has_garden = |export: &Export| {
        let ground = ArtTheme::from_name("garden").unwrap().ground_color;
        let svg = String::from_utf8(export.to_bytes(Format::Svg).unwrap()).unwrap();
        let is_in_png = export_image(export, Format::Png).pixels().any(|pixel| pixel.0 == ground.0);
        assert_eq!(svg.contains(&ground.to_string()), is_in_png);
        is_in_png
    };
    assert!(has_garden(&create_export("size=3x3&theme=garden&seed=1")));
    let mut export = create_export("size=3x3&seed=0");
    assert!(!has_garden(&export));
    export.set_theme(false, Palette::Pencil);
    assert!(has_garden(&export));
    let error = create_export("size=151x150&theme=garden").to_bytes(Format::Svg).unwrap_err();
    assert!(error.to_string().contains("150x150"), "{error}");
}

#[test]
fn plain_png_shows_the_items() {
    let has_red_door = |query| {
        export_image(&create_export(query), Format::Png)
            .pixels()
            .any(|pixel| pixel.0 == [0xe5, 0x48, 0x4d, 255])
    };
    assert!(has_red_door("size=9x9&keys=6&collectables=3&seed=1&scale=20"));
    assert!(!has_red_door("size=9x9&collectables=3&seed=1&scale=20"));
}

#[test]
fn json_lists_the_items() {
    let json = export_json(&create_export("size=9x1&from=3,0&keys=1&seed=1"));
    let expected = serde_json::json!([{ "kind": "key", "at": [0, 0], "number": 0 }, { "kind": "door", "at": [5, 0], "number": 0 }]);
    assert_eq!(json["items"], expected);
    assert_eq!(json["solution"].as_array().unwrap().len(), 12);
}

#[test]
fn only_default_scale_is_reduced_for_large_maze() {
    let width = |query| export_image(&create_export(query), Format::Png).width();
    assert_eq!(["size=20x2", "size=1000x2", "size=1000x2&scale=3"].map(width), [410, 2001, 6003]);
    let error = create_export("size=3000x3000&scale=100").to_bytes(Format::Png).unwrap_err();
    assert!(error.to_string().contains("from 1 to 7"), "{error}");
}

#[test]
fn streamed_maze_equals_in_memory_maze() {
    let export = create_export("size=70x9&algorithm=eller&seed=3");
    let streamed = export.to_bytes(Format::Png).unwrap();
    export.get_maze().unwrap();
    assert!(streamed == export.to_bytes(Format::Png).unwrap());
}

#[test]
fn json_solution_joins_endpoints_through_open_tiles() {
    for query in ["size=9x6&seed=2", "size=9x6&seed=2&from=4,3&braid=50", "size=1x1"] {
        let (export, point) = (create_export(query), |value: &Value| {
            [0, 1].map(|axis| value[axis].as_u64().unwrap() as usize)
        });
        let (json, tiles) = (export_json(&export), export_csv(&export));
        assert_eq!(json["tiles"], serde_json::json!(tiles));
        assert_eq!(point(&json["size"]), [tiles[0].len(), tiles.len()]);
        let solution: Vec<_> = json["solution"].as_array().unwrap().iter().map(point).collect();
        assert_eq!(
            [solution[0], solution[solution.len() - 1]],
            [point(&json["start"]), point(&json["end"])]
        );
        assert!(solution.iter().all(|&[x, y]| tiles[y][x] != 0));
        assert!(
            solution
                .windows(2)
                .all(|pair| pair[0][0].abs_diff(pair[1][0]) + pair[0][1].abs_diff(pair[1][1]) == 1)
        );
    }
}

#[test]
fn json_lists_cells_for_maze_without_tiles() {
    let export = create_export("size=5x4&shape=hex&seed=2");
    let json = export_json(&export);
    let cells = json["cells"].as_array().unwrap();
    let passages: usize = cells.iter().map(|cell| cell["to"].as_array().unwrap().len()).sum();
    assert_eq!((cells.len(), passages, &json["unit"]), (20, 2 * 19, &"cells".into()));
    assert!(export.to_bytes(Format::Csv).is_err());
}

#[test]
fn tiled_crate_reads_tmx() {
    let mut export = create_export("size=9x8&mask=heart&solution=on&seed=4");
    export.tile_set_name = Some("cats & \"dogs\".png".into());
    let directory = tempfile::tempdir().unwrap();
    let path = directory.path().join("maze.tmx");
    std::fs::write(&path, export.to_bytes(Format::Tmx).unwrap()).unwrap();

    let map = tiled::Loader::new().load_tmx_map(path).unwrap();
    assert_eq!(map.properties["id"], tiled::PropertyValue::StringValue(export.to_id()));
    let layer = map.get_layer(0).unwrap().as_tile_layer().unwrap();
    let get_tile = |x, y| layer.get_tile(x, y).map_or(5, |tile| tile.id() as usize);
    let rows =
        (0..map.height as i32).map(|y| (0..map.width as i32).map(|x| get_tile(x, y)).collect());
    assert_eq!(rows.collect::<Vec<Vec<_>>>(), export_csv(&export));

    let declared = map.tilesets()[0].image.as_ref().unwrap();
    let strip = image::load_from_memory(&export.encode_tile_set().unwrap()).unwrap();
    assert!(declared.source.ends_with("cats & \"dogs\".png"));
    assert_eq!((declared.width as u32, declared.height as u32), (strip.width(), strip.height()));
}

#[test]
fn line_style_svg_is_one_stroke_without_floor() {
    let svg = create_export("style=lines&closed=on").to_bytes(Format::Svg).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    assert!(svg.contains("width=\"180mm\"") && svg.contains("fill=\"none\""));
    assert_eq!(svg.matches("<path").count(), 1);
}

#[test]
fn tmxrasterizer_renders_embedded_tile_set() {
    let (export, directory) =
        (create_export("size=5x4&scale=16&solution=on"), tempfile::tempdir().unwrap());
    std::fs::write(directory.path().join("maze.tmx"), export.to_bytes(Format::Tmx).unwrap())
        .unwrap();
    let command = "tmxrasterizer -platform offscreen --hide-layer ends maze.tmx maze.png";
    if crate::run_tool(directory.path(), command).is_some() {
        let drawn = image::open(directory.path().join("maze.png")).unwrap().into_rgba8();
        assert!(drawn == export_image(&export, Format::Png));
    }
}

#[test]
fn tile_set_name_is_written_as_relative_path() {
    let mut export = create_export("size=2x2");
    export.tile_set_name = Some("level:1.png".into());
    let map = String::from_utf8(export.to_bytes(Format::Tmx).unwrap()).unwrap();
    assert!(map.contains("source=\"./level:1.png\""));
    export.tile_set_name = Some("level\t1.png".into());
    assert!(export.to_bytes(Format::Tmx).unwrap_err().to_string().contains("a tab"));
}

#[test]
fn every_shape_uses_custom_colors() {
    let colors = "wall=000&path=fff&start=00f&end=f00&solution=on&size=9x9&braid=50&seed=1";
    for query in
        ["shape=hex", "shape=triangle", "shape=circle", "weave=80", "style=lines&mask=heart"]
    {
        let png = export_image(&create_export(&format!("{query}&{colors}")), Format::Png);
        for color in [[255, 255, 255, 255], [0, 0, 0, 255], [0, 0, 255, 255], [255, 0, 0, 255]] {
            assert!(png.pixels().any(|pixel| pixel.0 == color), "{query} has no {color:?}");
        }
    }
}

#[test]
fn dense_drawings_are_limited_to_a_million_cells() {
    for query in ["size=1001x1000&shape=hex", "size=1001x1000&weave=10"] {
        let error = create_export(query).to_bytes(Format::Svg).unwrap_err();
        assert!(error.to_string().contains("as 1000x1000"), "{error}");
    }
}

#[test]
fn closed_border_puts_endpoints_and_solution_on_open_tiles() {
    for query in ["size=5x4", "size=5x4&algorithm=eller", "size=1x1", "size=12x11&mask=heart"] {
        let export = create_export(&format!("{query}&closed=on&seed=1"));
        // The map is written first, while the maze can still be streamed.
        let map = String::from_utf8(export.to_bytes(Format::Tmx).unwrap()).unwrap();
        let (json, maze) = (export_json(&export), export.get_maze().unwrap());
        for (name, cell) in [("start", maze.start()), ("end", maze.end())] {
            let [x, y] = [2 * cell.x + 1, 2 * cell.y + 1];
            assert_eq!(json[name], serde_json::json!([x, y]), "{query}");
            let object = format!(r#"name="{name}" x="{}" y="{}""#, 16 * x + 8, 16 * y + 8);
            assert!(map.contains(&object), "{query}: {object}");
        }
        let solution: Vec<[usize; 2]> = serde_json::from_value(json["solution"].clone()).unwrap();
        assert_eq!(solution.len(), 2 * maze.solution().len() - 1, "{query}");
        assert!(solution.iter().all(|&[x, y]| json["tiles"][y][x] == 1), "{query}");
    }
}

#[test]
fn default_scale_is_accepted_beyond_the_limit_of_larger_scales() {
    let png = create_export("size=9000x2&style=lines").to_bytes(Format::Png).unwrap();
    assert_eq!(image::load_from_memory(&png).unwrap().width(), 36_006);
    assert!(create_export("size=9000x2&style=lines&scale=3").to_bytes(Format::Png).is_err());
}
