//! Netpbm's 1-bit images, binary (`P4`) and plain (`P1`).

use quadrille_core::Size;
use quadrille_core::scene::Color;

use crate::error::{ImageError, ReadError};
use crate::raster::{PixelFormat, Raster};

/// Returns `None` if `bytes` do not start with a PBM signature.
pub fn decode_pbm(bytes: &[u8]) -> Option<Result<Raster, ReadError>> {
    let bytes = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
    let is_pbm = matches!(bytes, [b'P', b'1' | b'4', b' ' | b'\t' | b'\r' | b'\n' | b'#', ..]);
    is_pbm.then(|| decode_body(&bytes[2..], bytes[1] == b'4'))
}

fn decode_body(mut rest: &[u8], is_binary: bool) -> Result<Raster, ReadError> {
    let size = Size::new(parse_number(&mut rest)?, parse_number(&mut rest)?);
    let (palette, width) = (vec![Color::WHITE, Color::BLACK], size.width as usize);
    let mut raster = Raster::new(size, PixelFormat::Indexed { depth: 1, palette })?;
    let mut row = vec![0; width.div_ceil(8)];
    if is_binary {
        // One whitespace character ends the header, but a Windows line ending has two.
        let body_len = row.len() as u64 * u64::from(size.height);
        let is_crlf = rest.starts_with(b"\r\n") && rest.len() as u64 >= body_len + 2;
        let body = rest.get(1 + usize::from(is_crlf)..).unwrap_or_default();
        body.chunks(row.len())
            .take(size.height as usize)
            .try_for_each(|row| raster.push_row(row))?;
        return Ok(raster);
    }
    for _ in 0..size.height {
        row.fill(0);
        for x in 0..width {
            skip_whitespace_and_comments(&mut rest);
            match rest.split_off_first().ok_or(ImageError::Truncated)? {
                digit @ (b'0' | b'1') => row[x / 8] |= (digit - b'0') << (7 - x % 8),
                _ => return Err(ImageError::InvalidPbm.into()),
            }
        }
        raster.push_row(&row)?;
    }
    Ok(raster)
}

fn parse_number(rest: &mut &[u8]) -> Result<u32, ImageError> {
    skip_whitespace_and_comments(rest);
    let digits;
    (digits, *rest) = rest.split_at(rest.iter().take_while(|byte| byte.is_ascii_digit()).count());
    str::from_utf8(digits).ok().and_then(|digits| digits.parse().ok()).ok_or(ImageError::InvalidPbm)
}

fn skip_whitespace_and_comments(rest: &mut &[u8]) {
    *rest = rest.trim_ascii_start();
    while rest.starts_with(b"#") {
        let comment_len = rest.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
        *rest = rest[comment_len..].trim_ascii_start();
    }
}
