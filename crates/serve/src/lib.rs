//! Serves a site that is held in memory, for `cargo xtask serve` and `quadrille serve`.
//!
//! ```no_run
//! let site = [("index.html".to_owned(), b"<h1>Hello</h1>".to_vec())].into();
//! let server = quadrille_serve::Server::start(site, quadrille_serve::PORT, false)?;
//! println!("{}", server.addresses[0]);
//! server.wait()?;
//! # Ok::<(), std::io::Error>(())
//! ```

use std::collections::BTreeMap;
use std::io;
use std::net::{IpAddr, Ipv4Addr};
use std::time::Duration;

use oxhttp::model::header::{CACHE_CONTROL, CONTENT_TYPE};
use oxhttp::model::{Body, HeaderValue, Response, StatusCode};

/// The default port. It is fixed because a browser stores saved games by origin.
pub const PORT: u16 = 8741;

/// Files by their paths, such as `index.html`.
pub type Site = BTreeMap<String, Vec<u8>>;

/// A running server.
pub struct Server {
    listener: oxhttp::ListeningServer,
    /// The URLs: on loopback, then on the local network if `lan` was set.
    pub addresses: Vec<String>,
}

impl Server {
    /// Listens on the loopback address, or on every address if `lan`.
    ///
    /// # Errors
    /// Fails if `port` cannot be bound.
    pub fn start(site: Site, port: u16, lan: bool) -> io::Result<Self> {
        let listener =
            oxhttp::Server::new(move |request| build_response(&site, request.uri().path()))
                .bind((if lan { Ipv4Addr::UNSPECIFIED } else { Ipv4Addr::LOCALHOST }, port))
                .with_global_timeout(Duration::from_secs(60))
                .with_max_concurrent_connections(512)
                .spawn()?;
        let hosts = [Ipv4Addr::LOCALHOST.into()]
            .into_iter()
            .chain(lan.then(find_lan_addresses).unwrap_or_default());
        Ok(Self {
            listener,
            addresses: hosts.map(|host| format!("http://{host}:{port}/")).collect(),
        })
    }

    /// Opens a browser, if there is a desktop to show one.
    pub fn open_browser(&self) {
        // With no display, the opener would start a text browser in this terminal.
        let has_display =
            ["DISPLAY", "WAYLAND_DISPLAY"].iter().any(|name| std::env::var_os(name).is_some());
        if has_display || cfg!(any(windows, target_os = "macos")) {
            _ = open::that_detached(&self.addresses[0]);
        }
    }

    /// Serves until the process is terminated.
    ///
    /// # Errors
    /// Fails if a listener thread panics.
    pub fn wait(self) -> io::Result<()> {
        self.listener.join()
    }
}

fn build_response(site: &Site, path: &str) -> Response<Body> {
    let path = match path.trim_start_matches('/') {
        "" => "index.html",
        path => path,
    };
    let mut response = Response::new(Body::from(site.get(path).cloned().unwrap_or_default()));
    if !site.contains_key(path) {
        *response.status_mut() = StatusCode::NOT_FOUND;
    }
    let media_type = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript",
        Some("css") => "text/css",
        Some("wasm") => "application/wasm",
        Some("svg") => "image/svg+xml",
        Some("png") => "image/png",
        Some("webmanifest") => "application/manifest+json",
        _ => "text/plain",
    };
    response.headers_mut().insert(CONTENT_TYPE, HeaderValue::from_static(media_type));
    response.headers_mut().insert(CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    response
}

/// Returns this host's private IPv4 addresses.
fn find_lan_addresses() -> Vec<IpAddr> {
    let addresses = if_addrs::get_if_addrs().into_iter().flatten().map(|interface| interface.ip());
    addresses
        .filter(|address| matches!(address, IpAddr::V4(address) if address.is_private()))
        .collect()
}
