//! Text and PBM output.

use std::io::{self, Write};

use quadrille_core::scene::{Color, Segment, Shape, Vec2};

use crate::bits::{LOW_BITS, gather_bits};
use crate::draw::Renderer;
use crate::{Error, Maze, RenderOptions, Style, Tile, Tiles};

/// Indexed by [`Tile`] value.
const CHARACTERS: [&str; 6] = ["██", "  ", "S ", "E ", "..", "  "];
/// The bit of each dot of a Braille character, by row and column.
const DOT_BITS: [[u8; 2]; 4] = [[1, 8], [2, 16], [4, 32], [64, 128]];

impl Tiles<'_> {
    /// Writes two characters per tile: `██` for a wall, `S`, `E`, and `..` for the solution.
    ///
    /// # Errors
    /// Returns the first error from `out`.
    pub fn write_text(mut self, out: &mut dyn Write) -> io::Result<()> {
        // A fixed eight-byte copy is faster than a copy of two or six bytes.
        let padded = CHARACTERS.map(|text| {
            let mut bytes = [0; 8];
            bytes[..text.len()].copy_from_slice(text.as_bytes());
            (bytes, text.len())
        });
        let mut line = vec![0; 6 * self.size().width as usize + 8];
        while let Some(row) = self.next_row() {
            let mut len = 0;
            for &tile in row {
                let (bytes, kept) = &padded[usize::from(tile)];
                line[len..len + 8].copy_from_slice(bytes);
                len += kept;
            }
            line[len] = b'\n';
            out.write_all(&line[..=len])?;
        }
        Ok(())
    }

    /// Writes the same text with the colours of `options`, as 24-bit terminal escapes.
    ///
    /// # Errors
    /// Returns the first error from `out`.
    pub fn write_colored(mut self, options: &RenderOptions, out: &mut dyn Write) -> io::Result<()> {
        let palette = options.palette();
        let escapes = Tile::ALL.map(|tile| {
            let background = palette[tile as usize];
            let foreground = match tile {
                Tile::Outside => return "\x1b[0m".into(),
                Tile::Wall => background,
                _ if background.lightness() > 140 => Color::BLACK,
                _ => Color::WHITE,
            };
            let rgb = |Color([red, green, blue, _])| format!("2;{red};{green};{blue}");
            format!("\x1b[38;{};48;{}m", rgb(foreground), rgb(background))
        });
        let mut line = String::new();
        while let Some(row) = self.next_row() {
            line.clear();
            for run in row.chunk_by(|left, right| left == right) {
                line += &escapes[usize::from(run[0])];
                line.extend(run.iter().map(|&tile| CHARACTERS[usize::from(tile)]));
            }
            line += "\x1b[0m\n";
            out.write_all(line.as_bytes())?;
        }
        Ok(())
    }

    /// Writes a binary PBM with one pixel per tile: black for a wall, otherwise white.
    ///
    /// # Errors
    /// Returns the first error from `out`.
    pub fn write_pbm(mut self, out: &mut dyn Write) -> io::Result<()> {
        let size = self.size();
        write!(out, "P4\n{} {}\n", size.width, size.height)?;
        let mut line = vec![0; size.width.div_ceil(8) as usize];
        let walls =
            |chunk: [u8; 8]| !gather_bits((u64::from_be_bytes(chunk) + 0x7f * LOW_BITS) >> 7);
        while let Some(row) = self.next_row() {
            // The width is odd, so the last byte is never full.
            let ((chunks, rest), mut last) = (row.as_chunks(), [Tile::Path as u8; 8]);
            last[..rest.len()].copy_from_slice(rest);
            line.iter_mut().zip(chunks).for_each(|(byte, &chunk)| *byte = walls(chunk));
            line[chunks.len()] = walls(last);
            out.write_all(&line)?;
        }
        Ok(())
    }
}

impl Maze {
    /// Renders the maze in Braille dots, for mazes without [`Tiles`]. Only `options.solution` and
    /// `options.closed` apply.
    ///
    /// # Errors
    /// The same as [`Maze::draw`].
    pub fn to_braille(&self, options: &RenderOptions) -> Result<String, Error> {
        let scale = if self.crossings.is_some() || !self.items.is_empty() { 6.0 } else { 4.0 };
        // Only the walls and the solution are stroked, and they differ in colour.
        let (path, wall, route) = (Color::TRANSPARENT, Color::BLACK, Color::WHITE);
        let options = RenderOptions { style: Style::Lines, scale, path, wall, route, ..*options };
        let mut renderer = Renderer::for_maze(self, &options)?;
        renderer.draw_walls();
        renderer.draw_solution()?;
        let Renderer { drawing, transform, .. } = renderer;
        let (columns, rows) = (drawing.size.x as usize / 2 + 1, drawing.size.y as usize / 4 + 1);
        let mut canvas = BrailleCanvas { columns, cells: vec![0; columns * rows] };
        for shape in &drawing.shapes {
            if let Shape::Stroke(stroke) = shape {
                let gap = if stroke.color == wall { 0.5 } else { 3.0 };
                canvas.plot_path(&stroke.path.0, gap);
            }
        }
        let mut characters: Vec<_> = canvas.cells.iter().copied().map(to_braille_char).collect();
        let endpoints =
            [(self.start, 'S'), (self.end, 'E')].into_iter().filter(|_| !options.closed);
        for (cell, letter) in
            self.items.iter().map(|&(cell, item)| (cell, item.symbol())).chain(endpoints)
        {
            characters[canvas.index(transform.cell_centre(cell))] = letter;
        }
        let lines = characters.chunks(columns).map(String::from_iter);
        let text: String = lines.map(|line| line.trim_end().to_owned() + "\n").collect();
        Ok(text.trim_matches('\n').to_owned() + "\n")
    }
}

/// A canvas of Braille characters, each two dots wide and four high.
struct BrailleCanvas {
    columns: usize,
    cells: Vec<u8>,
}

impl BrailleCanvas {
    fn index(&self, position: Vec2) -> usize {
        position.y as usize / 4 * self.columns + position.x as usize / 2
    }

    /// Plots dots about `gap` apart along `segments`.
    fn plot_path(&mut self, segments: &[Segment], gap: f32) {
        let mut current = Vec2::ZERO;
        for segment in segments {
            let [a, b, c, d] = match *segment {
                Segment::Move(to) => [to; 4],
                Segment::Line(to) => {
                    [0.0, 1.0, 2.0, 3.0].map(|third| current.lerp(to, third / 3.0))
                }
                Segment::Curve(first, second, to) => [current, first, second, to],
                Segment::Close => continue,
            };
            let dots = ((d - a).length() / gap).ceil().max(1.0);
            for fraction in (1..=dots as u32).map(|dot| dot as f32 / dots) {
                let [e, f, g] = [(a, b), (b, c), (c, d)].map(|(from, to)| from.lerp(to, fraction));
                let position =
                    e.lerp(f, fraction).lerp(f.lerp(g, fraction), fraction) + Vec2::splat(0.25);
                let index = self.index(position);
                self.cells[index] |= DOT_BITS[position.y as usize % 4][position.x as usize % 2];
            }
            current = d;
        }
    }
}

fn to_braille_char(dots: u8) -> char {
    char::from_u32(0x2800 + u32::from(dots)).filter(|_| dots != 0).unwrap_or(' ')
}
