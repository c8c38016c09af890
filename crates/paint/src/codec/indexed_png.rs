//! Indexed-colour PNG encoding by rows or by bands, so that no whole image is held in memory.

use std::io::{self, ErrorKind, Write};

use miniz_oxide::DataFormat;
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
};
use png::{BitDepth, ColorType};
use quadrille_core::Size;
use quadrille_core::scene::{Bitmap, Color};

use super::encode::to_pixel_dimensions;

/// Buffered rows are compressed once they reach this many bytes.
const BUFFER_SIZE: usize = 1 << 16;
const FILTER_NONE: u8 = 0;
const FILTER_UP: u8 = 2;

/// Encodes `bitmap` as a PNG in which each of its pixels is a square of `scale` pixels.
///
/// # Errors
/// Returns an error if `bitmap` is empty or its pixel count does not match its size.
pub fn encode_bitmap_png(bitmap: &Bitmap, scale: u32) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut writer = IndexedPngWriter::new(&mut bytes, bitmap.size, scale, &bitmap.palette, None)?;
    bitmap.pixels.chunks(bitmap.size.width as usize).try_for_each(|row| writer.write_row(row))?;
    writer.finish()?;
    Ok(bytes)
}

/// A streaming encoder of a PNG with up to 256 colours, which upscales its input by an integer.
pub struct IndexedPngWriter<W: Write> {
    writer: png::Writer<W>,
    compressor: Box<CompressorOxide>,
    depth: BitDepth,
    scale: usize,
    remaining_rows: u32,
    scaled_row: Vec<u8>,
    buffer: Vec<u8>,
}

impl<W: Write> IndexedPngWriter<W> {
    /// Writes the header of an image of `size` times `scale` pixels, with a resolution of `dpi`.
    ///
    /// # Errors
    /// Returns an error if the image is empty or writing to `out` fails.
    pub fn new(
        out: W,
        size: Size,
        scale: u32,
        palette: &[Color],
        dpi: Option<f32>,
    ) -> io::Result<Self> {
        // An unscaled maze has too few repeats to be worth searching for.
        let strategy = if scale == 1 {
            CompressionStrategy::HuffmanOnly
        } else {
            CompressionStrategy::Default
        };
        let scaled_size = Size::new(size.width * scale, size.height * scale);
        Ok(Self {
            writer: write_header(out, scaled_size, palette, dpi)?,
            compressor: Box::new(CompressorOxide::with_params(DataFormat::Zlib, 1, strategy, 15)),
            depth: select_bit_depth(palette.len()),
            scale: scale as usize,
            remaining_rows: size.height,
            scaled_row: vec![0; scaled_size.width as usize],
            buffer: Vec::new(),
        })
    }

    /// Writes the next unscaled `row` of palette indices.
    ///
    /// # Errors
    /// Returns an error if `row` has the wrong length, all rows are written, or writing fails.
    pub fn write_row(&mut self, row: &[u8]) -> io::Result<()> {
        let is_valid = row.len() * self.scale == self.scaled_row.len() && self.remaining_rows > 0;
        is_valid.ok_or(ErrorKind::InvalidInput)?;
        self.remaining_rows -= 1;
        if self.scale > 1 {
            for (pixels, &index) in self.scaled_row.chunks_exact_mut(self.scale).zip(row) {
                pixels.fill(index);
            }
        }
        let row = if self.scale > 1 { &self.scaled_row } else { row };
        let packed_length = (row.len() * self.depth as usize).div_ceil(8);
        append_row(row, self.depth, &mut self.buffer);
        for copy in 0..self.scale {
            if copy > 0 {
                self.buffer.push(FILTER_UP);
                self.buffer.resize(self.buffer.len() + packed_length, 0);
            }
            if self.buffer.len() >= BUFFER_SIZE {
                self.compress_buffer(TDEFLFlush::None)?;
            }
        }
        Ok(())
    }

    /// Completes the file.
    ///
    /// # Errors
    /// Returns an error if rows are missing or writing fails.
    pub fn finish(mut self) -> io::Result<()> {
        (self.remaining_rows == 0).ok_or(ErrorKind::InvalidInput)?;
        self.compress_buffer(TDEFLFlush::Finish)?;
        self.writer.finish().map_err(to_io_error)
    }

    fn compress_buffer(&mut self, flush: TDEFLFlush) -> io::Result<()> {
        let mut result = Ok(());
        compress_to_output(&mut self.compressor, &self.buffer, flush, |bytes| {
            result = self.writer.write_chunk(png::chunk::IDAT, bytes);
            result.is_ok()
        });
        self.buffer.clear();
        result.map_err(to_io_error)
    }
}

/// Consecutive rows that are compressed independently of the others, and so on any thread.
pub struct Band {
    deflated: Vec<u8>,
    /// The Adler-32 checksum and the length of the uncompressed bytes.
    checksum: u32,
    length: usize,
}

impl Band {
    /// Compresses `rows` of indices into a palette of `color_count` colours.
    pub fn new<'a>(rows: impl ExactSizeIterator<Item = &'a [u8]>, color_count: usize) -> Self {
        let (row_count, mut bytes, mut deflated) = (rows.len(), Vec::new(), Vec::new());
        for row in rows {
            bytes.reserve_exact(if bytes.is_empty() { row_count * (row.len() + 1) } else { 0 });
            append_row(row, select_bit_depth(color_count), &mut bytes);
        }
        let mut compressor =
            CompressorOxide::with_params(DataFormat::Raw, 1, CompressionStrategy::Default, 15);
        compress_to_output(&mut compressor, &bytes, TDEFLFlush::Sync, |chunk| {
            deflated.extend_from_slice(chunk);
            true
        });
        Self { deflated, checksum: miniz_oxide::mz_adler32_oxide(1, &bytes), length: bytes.len() }
    }
}

/// Writes `bands`, from top to bottom, as one zlib stream, and completes the file.
pub fn write_bands(mut writer: png::Writer<impl Write>, bands: &[Band]) -> io::Result<()> {
    const ZLIB_HEADER: &[u8] = &[0x78, 0x01];
    const FINAL_BLOCK: &[u8] = &[0x03, 0x00];
    let trailer = [FINAL_BLOCK, &bands.iter().fold(1, combine_checksums).to_be_bytes()].concat();
    let blocks = bands.iter().map(|band| &band.deflated[..]);
    for chunk in [ZLIB_HEADER].into_iter().chain(blocks).chain([&trailer[..]]) {
        writer.write_chunk(png::chunk::IDAT, chunk).map_err(to_io_error)?;
    }
    writer.finish().map_err(to_io_error)
}

/// Returns the Adler-32 checksum of the bytes that gave `checksum`, followed by those of `band`.
fn combine_checksums(checksum: u32, band: &Band) -> u32 {
    const MODULUS: u64 = 65_521;
    let [[low, high], [next_low, next_high]] =
        [checksum, band.checksum].map(|sum| [sum & 0xffff, sum >> 16].map(u64::from));
    // Each low half starts at 1, which must be counted only once.
    let carry = low + MODULUS - 1;
    let high = high + next_high + carry * band.length as u64;
    (((high % MODULUS) << 16) | ((carry + next_low) % MODULUS)) as u32
}

fn select_bit_depth(color_count: usize) -> BitDepth {
    match color_count {
        0..=2 => BitDepth::One,
        3..=4 => BitDepth::Two,
        5..=16 => BitDepth::Four,
        _ => BitDepth::Eight,
    }
}

pub fn write_header<W: Write>(
    out: W,
    size: Size,
    palette: &[Color],
    dpi: Option<f32>,
) -> io::Result<png::Writer<W>> {
    let mut encoder = png::Encoder::new(out, size.width, size.height);
    encoder.set_color(ColorType::Indexed);
    encoder.set_depth(select_bit_depth(palette.len()));
    let (colors, alphas): (Vec<_>, Vec<_>) =
        palette.iter().take(256).map(|&Color([rgb @ .., alpha])| (rgb, alpha)).unzip();
    encoder.set_palette(colors.into_flattened());
    if alphas.iter().any(|&alpha| alpha < u8::MAX) {
        encoder.set_trns(alphas);
    }
    encoder.set_pixel_dims(dpi.map(to_pixel_dimensions));
    encoder.write_header().map_err(to_io_error)
}

/// Unlike `From`, this preserves the kind of an I/O error.
fn to_io_error(error: png::EncodingError) -> io::Error {
    match error {
        png::EncodingError::IoError(error) => error,
        other => other.into(),
    }
}

/// Appends an unfiltered scanline of `pixels`, packed with the leftmost in the highest bits.
fn append_row(pixels: &[u8], depth: BitDepth, out: &mut Vec<u8>) {
    out.push(FILTER_NONE);
    // One multiplication shifts every byte of a word to its bit position in the top byte.
    match depth {
        BitDepth::One => pack_pixels(pixels, out, |group| {
            let word = u64::from_le_bytes(group) & 0x0101_0101_0101_0101;
            (word.wrapping_mul(0x8040_2010_0804_0201) >> 56) as u8
        }),
        BitDepth::Two => pack_pixels(pixels, out, |group| {
            ((u32::from_le_bytes(group) & 0x0303_0303).wrapping_mul(0x4010_0401) >> 24) as u8
        }),
        BitDepth::Four => pack_pixels(pixels, out, |[left, right]| left << 4 | right & 15),
        _ => out.extend_from_slice(pixels),
    }
}

fn pack_pixels<const N: usize>(pixels: &[u8], out: &mut Vec<u8>, pack: impl Fn([u8; N]) -> u8) {
    let (groups, rest) = pixels.as_chunks::<N>();
    out.extend(groups.iter().map(|&group| pack(group)));
    if !rest.is_empty() {
        out.push(pack(std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0))));
    }
}
