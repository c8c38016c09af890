//! The URL at which a printed maze can be played, and its QR codes.

use std::net::{Ipv4Addr, Ipv6Addr};

use qrcodegen::{QrCode, QrCodeEcc, QrSegment, Version};
use quadrille_core::Size;
use quadrille_core::scene::{Bitmap, Color, Drawing, Rect, Shape};

use crate::Error;

const MAX_LENGTH: usize = 200;
/// The smallest QR module that a phone can scan, in points.
const MIN_MODULE_SIZE: f32 = 0.9;

/// The URL of a Quadrille page that other devices can open.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SiteUrl(String);

impl SiteUrl {
    /// Parses `url` without its credentials, query and fragment. Returns `None` for a loopback
    /// address, which a phone could not open.
    ///
    /// ```
    /// use quadrille_studio::SiteUrl;
    ///
    /// let site = SiteUrl::parse("example.org/games/#slide")?.unwrap();
    /// assert_eq!(site.build_link("maze?seed=1"), "https://example.org/games/#maze?seed=1");
    /// assert_eq!(SiteUrl::parse("http://localhost:8080/")?, None);
    /// # Ok::<(), quadrille_studio::Error>(())
    /// ```
    ///
    /// # Errors
    /// Returns [`Error::InvalidSiteUrl`] unless `url` is an HTTP or HTTPS URL of up to 200 bytes.
    pub fn parse(url: &str) -> Result<Option<Self>, Error> {
        let error =
            Error::InvalidSiteUrl { value: url.chars().take(60).collect(), max: MAX_LENGTH };
        let url = url.trim().split(['#', '?']).next().unwrap_or_default();
        let (scheme, rest) = url.split_once("://").unwrap_or(("https", url));
        let (authority, path) = rest.split_once('/').unwrap_or((rest, ""));
        let server = authority.rsplit('@').next().unwrap_or_default().to_lowercase();
        let scheme = scheme.to_ascii_lowercase();
        let is_valid = matches!(&*scheme, "http" | "https")
            && url.len() <= MAX_LENGTH
            && !url.contains(|character: char| character.is_whitespace() || character.is_control());
        let is_local = is_loopback(&server).filter(|_| is_valid).ok_or(error)?;
        Ok((!is_local).then(|| Self(format!("{scheme}://{server}/{path}"))))
    }

    /// Returns the URL that opens the game `id`.
    pub fn build_link(&self, id: &str) -> String {
        format!("{}#{id}", self.0)
    }

    /// Draws the QR code of the game `id` in the square `rect`. Returns `false`, drawing nothing,
    /// if `id` is too long to scan at that size.
    pub(crate) fn draw_qr_code(&self, page: &mut Drawing, id: &str, rect: Rect) -> bool {
        let max =
            Version::new(((rect.width / MIN_MODULE_SIZE - 17.0) / 4.0).clamp(1.0, 40.0) as u8);
        let data = QrSegment::make_segments(&self.build_link(id));
        let code =
            QrCode::encode_segments_advanced(&data, QrCodeEcc::Low, Version::MIN, max, None, true);
        let Ok(code) = code else { return false };
        let side = code.size();
        let pixels =
            (0..side * side).map(|index| code.get_module(index % side, index / side).into());
        let (size, palette) = (Size::square(side as u32), vec![Color::TRANSPARENT, Color::BLACK]);
        let bitmap = Bitmap { size, palette, pixels: pixels.collect() };
        page.shapes.push(Shape::Bitmap { bitmap, rect });
        true
    }
}

/// Returns whether `server`, a host with an optional port, is this device; `None` if it is invalid.
fn is_loopback(server: &str) -> Option<bool> {
    if let Some(bracketed) = server.strip_prefix('[') {
        let address = bracketed.split_once(']')?.0.parse::<Ipv6Addr>().ok()?.to_canonical();
        return Some(address.is_loopback() || address.is_unspecified());
    }
    let (host, port) = server.split_once(':').unwrap_or((server, "80"));
    let is_name = host.chars().all(|c| c.is_alphanumeric() || matches!(c, '-' | '.' | '_'));
    let host = host.trim_end_matches('.');
    let last_label = host.rsplit('.').next().filter(|label| is_name && !label.is_empty())?;
    port.parse::<u16>().ok()?;
    if last_label.starts_with("0x") || last_label.bytes().all(|byte| byte.is_ascii_digit()) {
        // Browsers also parse `127.1` and `0x7f000001` as IPv4; only dotted decimal is accepted.
        let address: Ipv4Addr = host.parse().ok()?;
        return Some(address.is_loopback() || address.is_unspecified());
    }
    Some(last_label == "localhost" || host == "localhost.localdomain")
}
