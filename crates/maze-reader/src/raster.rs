//! The pixels of an image, stored in the packing of its file.

use quadrille_core::Size;
use quadrille_core::scene::{Color, Image};
use quadrille_maze::read::{self, MAX_SIDE, ensure_memory, reserve_items};

use crate::error::{ImageError, ReadError};

const MAX_MEBIBYTES: usize = 256;
/// Transparent pixels are composited on this grey, which differs from black and from white walls.
const BACKGROUND: Color = Color::from_hex(0xc0c0c0);

/// The encoding of the pixels in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PixelFormat {
    /// Palette indices, packed from the most significant bit of each byte.
    Indexed {
        /// Bits per pixel: 1, 2, 4 or 8.
        depth: u8,
        /// An index past its end is black.
        palette: Vec<Color>,
    },
    /// Three bytes per pixel.
    Rgb,
    /// Four bytes per pixel, as in [`Color`].
    Rgba,
}

impl PixelFormat {
    /// Returns the format of greyscale pixels of `depth` bits.
    pub(crate) fn from_grey_depth(depth: u8) -> Self {
        let white = u32::from(u8::MAX >> (8 - depth));
        let palette = (0..=white).map(|grey| Color::from_hex(grey * (255 / white) * 0x010101));
        Self::Indexed { depth, palette: palette.collect() }
    }
}

/// The input of [`analyze_raster`](crate::analyze_raster).
///
/// A decoder can append one row at a time. A row that repeats the previous one is not stored, so an
/// enlarged maze takes far less memory than its pixels.
#[derive(Clone, Debug)]
pub struct Raster {
    pub(crate) size: Size,
    pub(crate) format: PixelFormat,
    bytes_per_row: usize,
    bytes: Vec<u8>,
    /// The offset in `bytes` of each row appended so far.
    row_offsets: Vec<usize>,
}

impl Raster {
    /// Creates a raster with no rows yet.
    ///
    /// # Errors
    /// Returns [`ReadError::Layout`] if `size` is empty or too large, or the depth is invalid.
    pub fn new(size: Size, format: PixelFormat) -> Result<Self, ReadError> {
        (size.width.max(size.height) <= MAX_SIDE).ok_or(read::Error::from_excessive_size(size))?;
        let bits_per_pixel = match format {
            PixelFormat::Indexed { depth: depth @ (1 | 2 | 4 | 8), .. } => usize::from(depth),
            PixelFormat::Indexed { .. } => 0,
            PixelFormat::Rgb => 24,
            PixelFormat::Rgba => 32,
        };
        let bytes_per_row = (size.width as usize * bits_per_pixel).div_ceil(8);
        (bytes_per_row > 0 && size.height > 0).ok_or(read::Error::Empty)?;
        Ok(Self { size, format, bytes_per_row, bytes: Vec::new(), row_offsets: Vec::new() })
    }

    /// Creates a raster from the `bytes` of all its rows.
    ///
    /// # Errors
    /// Returns the errors of [`Raster::new`], or [`ImageError::Truncated`] if `bytes` is too short.
    pub fn from_bytes(size: Size, format: PixelFormat, bytes: Vec<u8>) -> Result<Self, ReadError> {
        let empty = Self::new(size, format)?;
        let row_offsets = (0..bytes.len() / empty.bytes_per_row).map(|y| y * empty.bytes_per_row);
        let raster = Self { row_offsets: row_offsets.collect(), bytes, ..empty };
        raster.validate_height()?;
        Ok(raster)
    }

    /// Appends a row.
    ///
    /// # Errors
    /// Returns [`ImageError::Truncated`] if `row` is too short, and [`ImageError::TooDetailed`] if
    /// the stored rows would exceed 256 MiB. Returns [`ReadError::Layout`] if memory runs out.
    pub fn push_row(&mut self, row: &[u8]) -> Result<(), ReadError> {
        let row = row.get(..self.bytes_per_row).ok_or(ImageError::Truncated)?;
        if !self.bytes.ends_with(row) {
            (self.bytes.len() + row.len() <= MAX_MEBIBYTES << 20)
                .ok_or(ImageError::TooDetailed { mebibytes: MAX_MEBIBYTES })?;
            reserve_items(&mut self.bytes, row.len())?;
            self.bytes.extend_from_slice(row);
        }
        self.row_offsets.push(self.bytes.len() - row.len());
        Ok(())
    }

    pub(crate) fn validate_height(&self) -> Result<(), ImageError> {
        (self.row_offsets.len() >= self.size.height as usize).ok_or(ImageError::Truncated)
    }

    pub(crate) fn row(&self, y: u32) -> &[u8] {
        &self.bytes[self.row_offsets[y as usize]..][..self.bytes_per_row]
    }

    /// Returns row `y` at three bytes per pixel, converted into `buffer` if necessary.
    pub(crate) fn get_rgb_row<'a>(&'a self, y: u32, buffer: &'a mut Vec<u8>) -> &'a [u8] {
        let row = self.row(y);
        if self.format == PixelFormat::Rgb {
            return row;
        }
        buffer.resize(3 * self.size.width as usize, 0);
        for (rgb, x) in buffer.as_chunks_mut().0.iter_mut().zip(0..) {
            let Color([red, green, blue, _]) = self.get_color(row, x);
            *rgb = [red, green, blue];
        }
        buffer
    }

    pub(crate) fn to_image(&self) -> Result<Image, ReadError> {
        let len = 4 * self.size.area() as usize;
        ensure_memory(len)?;
        let mut pixels = Vec::with_capacity(len);
        for row in (0..self.size.height).map(|y| self.row(y)) {
            pixels.extend((0..self.size.width).flat_map(|x| self.get_color(row, x).0));
        }
        Ok(Image { size: self.size, pixels })
    }

    /// Iterates over the indices of the rows that are not known to repeat the previous row.
    pub(crate) fn distinct_rows(&self) -> impl Iterator<Item = u32> {
        let offset = |y: u32| self.row_offsets[y as usize];
        (0..self.size.height).filter(move |&y| y == 0 || offset(y) != offset(y - 1))
    }

    /// Returns the opaque colour of pixel `x` in `row`.
    #[inline]
    pub(crate) fn get_color(&self, row: &[u8], x: u32) -> Color {
        let x = x as usize;
        let color = match &self.format {
            PixelFormat::Indexed { depth, palette } => {
                let bit = x * usize::from(*depth);
                let index = row[bit / 8] << (bit % 8) >> (8 - depth);
                palette.get(usize::from(index)).copied().unwrap_or(Color::BLACK)
            }
            PixelFormat::Rgb => Color([row[3 * x], row[3 * x + 1], row[3 * x + 2], 255]),
            PixelFormat::Rgba => Color(row.as_chunks().0[x]),
        };
        match color.0[3] {
            255 => color,
            alpha => BACKGROUND.mix(color.with_opacity(1.0), f32::from(alpha) / 255.0),
        }
    }
}
