//! Maze files: text grids, micromouse files, maps, PBM, and lattice detection in pixels.
#![no_main]

use quadrille_core::Size;
use quadrille_maze_reader::{ImageHints, PixelFormat, Raster, analyze_raster, read_maze};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let width = u32::from(bytes.first().map_or(0, |byte| byte % 40)) + 1;
    let size = Size::new(width, bytes.len() as u32 / 3 / width);
    let raster = Raster::from_bytes(size, PixelFormat::Rgb, bytes.into());
    let from_pixels = raster.and_then(|raster| analyze_raster(&raster, ImageHints::default()));
    for layout in [from_pixels, read_maze(bytes, ImageHints::default())].into_iter().flatten() {
        let Ok(ends) = layout.ends(None, None) else { continue };
        if let Some(route) = layout.shortest_path(&ends) {
            assert!(route.points().all(|point| layout.is_open(point)));
            assert!(ends.goals().contains(&route.end()));
        }
    }
});
