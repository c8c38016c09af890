//! Writes a maze as CSV, JSON or a Tiled map.

use std::io::{self, Write};

use base64::prelude::{BASE64_STANDARD, Engine};
use html_escape::encode_double_quoted_attribute as escape_attribute;
use quadrille_core::scene::{Bitmap, Color};
use quadrille_core::{Point, Size};
use quadrille_maze::{Item, Tile, Tiles};
use quadrille_paint::{decode_image, encode_bitmap_png};
use serde::Serializer;

use super::source::Export;
use crate::error::{Error, Result};

/// The side of a tile in a Tiled map, in pixels.
const TILE_SIDE: u32 = 16;
/// Indexed by [`Tile`]. [`Tile::Outside`] has no tile in the set.
const TILE_CLASSES: [&str; 5] = ["wall", "path", "start", "end", "solution"];

impl Export {
    pub(super) fn write_csv(&self, out: &mut dyn Write) -> Result {
        self.write_digits(self.get_tiles(self.render_options.solution)?, |tile| tile, b"\n", out)?;
        Ok(writeln!(out)?)
    }

    pub(super) fn write_json(&self, out: &mut dyn Write) -> Result {
        let (maze, id) = (self.get_maze()?, serde_json::Value::from(self.to_id()));
        write!(out, r#"{{"id":{id},"shape":"{}","#, maze.shape().name())?;
        if self.has_tiles() {
            let tiles = self.get_tiles(false)?;
            let endpoints = [tiles.start(), tiles.end()];
            write_json_header(out, "tiles", tiles.size(), endpoints)?;
            write_points(out, iter_solution_tiles(&maze.try_solution()?, endpoints))?;
            out.write_all(b",\n\"tiles\":[\n[")?;
            self.write_digits(tiles, |tile| tile, b"],\n[", out)?;
            out.write_all(b"]")?;
        } else {
            write_json_header(out, "cells", maze.size(), [maze.start(), maze.end()])?;
            write_points(out, maze.try_solution()?)?;
            if maze.items().next().is_some() {
                let items = maze.items().map(|(cell, item)| {
                    let mut json =
                        serde_json::json!({ "kind": item.kind(), "at": [cell.x, cell.y] });
                    if let Item::Key(number) | Item::Door(number) = item {
                        json["number"] = number.into();
                    }
                    json
                });
                write!(out, ",\n\"items\":{}", serde_json::Value::from_iter(items))?;
            }
            out.write_all(b",\n\"cells\":[")?;
            for (index, cell) in maze.cells().enumerate() {
                let comma = if index == 0 { "" } else { "," };
                let crossing = if maze.is_crossing(cell) { "\"crossing\":true," } else { "" };
                write!(out, "{comma}\n{{\"at\":[{cell}],{crossing}\"to\":")?;
                write_points(out, maze.neighbours(cell))?;
                out.write_all(b"}")?;
            }
        }
        Ok(out.write_all(b"\n]}\n")?)
    }

    pub(super) fn write_tmx(&self, out: &mut dyn Write) -> Result {
        if self.tile_set_name.as_ref().is_some_and(|name| name.contains(char::is_control)) {
            return Err(Error::InvalidTileSetName.into());
        }
        let tiles = self.get_tiles(self.render_options.solution)?;
        let (Size { width, height }, endpoints) = (tiles.size(), [tiles.start(), tiles.end()]);
        let size = format!(r#"width="{width}" height="{height}""#);
        let tile_size = format!(r#"tilewidth="{TILE_SIDE}" tileheight="{TILE_SIDE}""#);
        writeln!(
            out,
            r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" renderorder="right-down" {size} {tile_size} infinite="0" nextlayerid="3" nextobjectid="3">
 <properties><property name="id" value="{id}"/></properties>"#,
            id = escape_attribute(&self.to_id()),
        )?;
        self.write_tile_set(out, &tile_size)?;
        writeln!(out, r#" <layer id="1" name="maze" {size}><data encoding="csv">"#)?;
        let to_global_id = |tile| if tile == Tile::Outside as u8 { 0 } else { tile + 1 };
        self.write_digits(tiles, to_global_id, b",\n", out)?;
        writeln!(out, "\n</data></layer>\n <objectgroup id=\"2\" name=\"ends\">")?;
        for ((id, name), tile) in [(1, "start"), (2, "end")].into_iter().zip(endpoints) {
            let [x, y] = [tile.x, tile.y].map(|index| index * TILE_SIDE + TILE_SIDE / 2);
            write!(out, r#"  <object id="{id}" name="{name}" x="{x}" y="{y}">"#)?;
            writeln!(out, "<point/></object>")?;
        }
        Ok(writeln!(out, " </objectgroup>\n</map>")?)
    }

    /// Tiled reads embedded images only if each tile has its own.
    fn write_tile_set(&self, out: &mut dyn Write, tile_size: &str) -> io::Result<()> {
        let count = TILE_CLASSES.len() as u32;
        let columns = if self.tile_set_name.is_some() { count } else { 0 };
        write!(out, r#" <tileset firstgid="1" name="maze" {tile_size}"#)?;
        writeln!(out, r#" tilecount="{count}" columns="{columns}">"#)?;
        if let Some(name) = &self.tile_set_name {
            // Tiled would parse the text before a colon as a URL scheme.
            let prefix = if name.contains(':') { "./" } else { "" };
            let (source, width) =
                (format!("{prefix}{}", escape_attribute(name)), TILE_SIDE * count);
            writeln!(out, r#"  <image source="{source}" width="{width}" height="{TILE_SIDE}"/>"#)?;
        }
        for ((id, class), color) in
            TILE_CLASSES.iter().enumerate().zip(self.render_options.palette())
        {
            write!(out, r#"  <tile id="{id}" type="{class}">"#)?;
            if self.tile_set_name.is_none() {
                let data = BASE64_STANDARD.encode(encode_tiles(&[color])?);
                write!(out, r#"<image format="png" width="{TILE_SIDE}" height="{TILE_SIDE}">"#)?;
                write!(out, r#"<data encoding="base64">{data}</data></image>"#)?;
            }
            writeln!(out, "</tile>")?;
        }
        writeln!(out, " </tileset>")
    }

    /// Returns the tile set of the Tiled map: a PNG with one solid square for each tile class.
    ///
    /// # Errors
    /// Returns an error if the PNG encoder fails.
    pub fn encode_tile_set(&self) -> Result<Vec<u8>> {
        Ok(encode_tiles(&self.render_options.palette()[..TILE_CLASSES.len()])?)
    }

    /// Returns whether `png` is an unedited result of [`Export::encode_tile_set`], in any colours.
    pub fn is_unedited_tile_set(png: &[u8]) -> bool {
        let Ok((image, _)) = decode_image(png) else { return false };
        let pixels = image.into_rgba8();
        let corners = pixels.pixels().step_by(TILE_SIDE as usize).take(TILE_CLASSES.len());
        let colors: Vec<_> = corners.map(|pixel| Color(pixel.0)).collect();
        encode_tiles(&colors).is_ok_and(|expected| expected == png)
    }

    /// Writes one digit per tile, with commas within a row and `row_separator` between rows.
    fn write_digits(
        &self,
        tiles: Tiles,
        to_digit: impl Fn(u8) -> u8,
        row_separator: &[u8],
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (mut line, mut separator) = (vec![[0; 2]; tiles.size().width as usize], &[][..]);
        self.for_each_row(tiles, |row| {
            line.iter_mut()
                .zip(row)
                .for_each(|(pair, &tile)| *pair = [b',', b'0' + to_digit(tile)]);
            out.write_all(std::mem::replace(&mut separator, row_separator))?;
            out.write_all(&line.as_flattened()[1..])
        })
    }
}

/// Returns a PNG of one row of solid tiles in `colors`.
fn encode_tiles(colors: &[Color]) -> io::Result<Vec<u8>> {
    let (size, pixels) = (Size::new(colors.len() as u32, 1), (0..colors.len() as u8).collect());
    encode_bitmap_png(&Bitmap { size, palette: colors.into(), pixels }, TILE_SIDE)
}

fn write_json_header(out: &mut dyn Write, unit: &str, size: Size, ends: [Point; 2]) -> Result {
    let (Size { width, height }, [start, end]) = (size, ends);
    write!(out, r#""unit":"{unit}","size":[{width},{height}],"start":[{start}],"end":[{end}],"#)?;
    Ok(out.write_all(b"\n\"solution\":")?)
}

fn write_points(out: &mut dyn Write, points: impl IntoIterator<Item = Point>) -> io::Result<()> {
    let pairs = points.into_iter().map(|point| [point.x, point.y]);
    Ok(serde_json::Serializer::new(out).collect_seq(pairs)?)
}

/// Iterates over every tile from `start` to `end`, including the passages between `cells`.
fn iter_solution_tiles(cells: &[Point], [start, end]: [Point; 2]) -> impl Iterator<Item = Point> {
    let midpoint = |a: Point, b: Point| Point::new(a.x + b.x + 1, a.y + b.y + 1);
    let inner = cells.iter().enumerate().flat_map(move |(index, &cell)| {
        [midpoint(cells[index.saturating_sub(1)], cell), midpoint(cell, cell)]
    });
    let mut previous = None;
    [start]
        .into_iter()
        .chain(inner)
        .chain([end])
        .filter(move |&tile| previous.replace(tile) != Some(tile))
}
