//! Creates the window and its renderer.

use std::path::Path;

use quadrille_core::game::Icon;
use quadrille_core::scene::{Color, Drawing, Vec2};
use quadrille_paint::Fonts;
use sdl2::VideoSubsystem;
use sdl2::pixels::PixelFormatEnum;
use sdl2::render::WindowCanvas;
use sdl2::surface::Surface;
use sdl2::video::{FullscreenType, Window};

use crate::error::Error;

const DEFAULT_SIZE: (u32, u32) = (1200, 800);
const MIN_SIZE: (u32, u32) = (480, 400);
const GRAPHICS_DEVICES: [&str; 3] = ["/dev/dri", "/dev/nvidiactl", "/dev/dxg"];
const APP_ICON: Icon = Icon("M5 9v10h14V5H9v10h6V9.5");

const HINTS: [(&str, &str); 10] = [
    ("SDL_APP_NAME", "Quadrille"),
    // The input method shows its own composition and candidates, and commits text of any length.
    ("SDL_IME_INTERNAL_EDITING", "1"),
    ("SDL_IME_SHOW_UI", "1"),
    ("SDL_IME_SUPPORT_EXTENDED_TEXT", "1"),
    ("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1"),
    ("SDL_RENDER_BATCHING", "1"),
    ("SDL_RENDER_SCALE_QUALITY", "linear"),
    ("SDL_VIDEO_ALLOW_SCREENSAVER", "1"),
    ("SDL_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR", "0"),
    ("SDL_WINDOWS_DPI_SCALING", "1"),
];

pub fn open_window(
    sdl: &sdl2::Sdl,
    full_screen: bool,
) -> Result<(VideoSubsystem, WindowCanvas), Error> {
    for (name, value) in HINTS {
        sdl2::hint::set(name, value);
    }
    let video = sdl.video().map_err(Error::from_sdl)?;
    // With no display, SDL silently selects a headless driver.
    let is_headless = ["offscreen", "dummy", "evdev"].contains(&video.current_video_driver());
    if is_headless && std::env::var_os("SDL_VIDEODRIVER").is_none() {
        return Err(Error::from_sdl("DISPLAY, WAYLAND_DISPLAY"));
    }
    // With no GPU, SDL's software renderer is several times faster than emulated OpenGL.
    let has_gpu = GRAPHICS_DEVICES.iter().any(|device| Path::new(device).exists());
    if cfg!(target_os = "linux") && video.current_video_driver() == "x11" && !has_gpu {
        sdl2::hint::set("SDL_RENDER_DRIVER", "software");
        sdl2::hint::set("SDL_FRAMEBUFFER_ACCELERATION", "0");
    }
    let (max_width, max_height) =
        video.display_usable_bounds(0).map_or(DEFAULT_SIZE, |bounds| bounds.size());
    let (width, height) = (DEFAULT_SIZE.0.min(max_width), DEFAULT_SIZE.1.min(max_height * 19 / 20));
    let mut builder = video.window("Quadrille", width, height);
    builder.resizable().allow_highdpi().position_centered().hidden();
    if full_screen {
        builder.fullscreen_desktop();
    }
    let window = builder.build().map_err(Error::from_sdl)?;
    let mut canvas = window.into_canvas().present_vsync().build().map_err(Error::from_sdl)?;
    let window = canvas.window_mut();
    _ = window.set_minimum_size(MIN_SIZE.0, MIN_SIZE.1);
    set_icon(window);
    window.show();
    Ok((video, canvas))
}

pub fn toggle_full_screen(window: &mut Window) {
    let is_off = window.fullscreen_state() == FullscreenType::Off;
    _ = window.set_fullscreen(if is_off { FullscreenType::Desktop } else { FullscreenType::Off });
}

fn set_icon(window: &mut Window) {
    let mut icon = Drawing::new(Vec2::splat(24.0));
    icon.fill_rect(icon.bounds(), 5.0, Color::from_hex(0x3b55b5));
    icon.stroke_path(quadrille_paint::parse_icon_path(APP_ICON), 2.0, Color::WHITE);
    let image = quadrille_paint::rasterize_drawing(&icon, 4.0, &Fonts::new());
    let Ok(mut image) = image else { return };
    let side = image.size.width;
    let format = PixelFormatEnum::RGBA32;
    if let Ok(surface) = Surface::from_data(&mut image.pixels, side, side, 4 * side, format) {
        window.set_icon(surface);
    }
}
