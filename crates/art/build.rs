//! Converts the Twemoji graphics that `sprites.txt` lists into one binary pack for each line.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

// `postcard` does not enable the `serde` feature that serialises a `Vec`.
use serde as _;
use twemoji_assets::svg::SvgTwemojiAsset;
use usvg::tiny_skia_path::{self, PathSegment};
use usvg::{Group, Node, Paint, Tree};

#[path = "src/pack_format.rs"]
mod pack_format;
use pack_format::{PackedFill, PackedSprite, UNITS_PER_SIDE};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=sprites.txt");
    let (output_directory, mut index) = (env::var("OUT_DIR")?, String::new());
    for line in fs::read_to_string("sprites.txt")?.lines() {
        let (name, emojis) = line.split_once(' ').ok_or("a line of sprites.txt has no sprites")?;
        let sprites = emojis.split(' ').map(convert_sprite).collect::<Result<Vec<_>, _>>()?;
        let bytes = postcard::to_vec(&sprites).map_err(|error| format!("{error:?}"))?;
        fs::write(Path::new(&output_directory).join(name), bytes)?;
        writeln!(index, r#"("{name}", include_pack!("{name}", {})),"#, name == "common")?;
    }
    Ok(fs::write(Path::new(&output_directory).join("index.rs"), format!("[{index}]"))?)
}

fn convert_sprite(emoji: &str) -> Result<PackedSprite, Box<dyn Error>> {
    // Twemoji's keys have no variation selector.
    let asset = SvgTwemojiAsset::from_emoji(emoji.trim_end_matches('\u{fe0f}'));
    let svg = asset.ok_or_else(|| format!("Twemoji has no {emoji}"))?;
    let (tree, mut fills) =
        (Tree::from_str(svg, &Default::default(), &Default::default())?, Vec::new());
    collect_fills(tree.root(), 1.0, UNITS_PER_SIDE / tree.size().width(), &mut fills);
    Ok((emoji.into(), fills))
}

fn collect_fills(group: &Group, opacity: f32, scale: f32, fills: &mut Vec<PackedFill>) {
    let opacity = opacity * group.opacity().get();
    for node in group.children() {
        match node {
            Node::Group(group) => collect_fills(group, opacity, scale, fills),
            Node::Path(path) => {
                let fill = path.fill().map(|it| (path.data().clone(), it.paint(), it.opacity()));
                let stroke = path.stroke().and_then(|it| {
                    Some((path.data().stroke(&it.to_tiny_skia(), 8.0)?, it.paint(), it.opacity()))
                });
                for (outline, paint, alpha) in fill.into_iter().chain(stroke) {
                    let outline = outline.transform(path.abs_transform().post_scale(scale, scale));
                    if let (Some(outline), Paint::Color(color)) = (outline, paint) {
                        let alpha = (255.0 * opacity * alpha.get()) as u8;
                        fills
                            .push(pack_fill(&outline, [color.red, color.green, color.blue, alpha]));
                    }
                }
            }
            Node::Image(_) | Node::Text(_) => {}
        }
    }
}

fn pack_fill(outline: &tiny_skia_path::Path, color: [u8; 4]) -> PackedFill {
    let point_counts = outline.segments().map(|segment| match segment {
        PathSegment::MoveTo(_) => 4,
        PathSegment::Close => 0,
        PathSegment::LineTo(_) => 1,
        PathSegment::QuadTo(..) => 2,
        PathSegment::CubicTo(..) => 3,
    });
    let mut previous = [0; 2];
    let deltas = outline.points().iter().map(|point| {
        let [x, y] = [point.x, point.y].map(|value| value.round() as i16);
        let [previous_x, previous_y] = std::mem::replace(&mut previous, [x, y]);
        [x - previous_x, y - previous_y]
    });
    (color, point_counts.collect(), deltas.collect())
}
