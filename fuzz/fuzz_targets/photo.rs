//! Image files, as photos and as mazes.
#![no_main]

libfuzzer_sys::fuzz_target!(|file: &[u8]| {
    if let Ok(photo) = quadrille_studio::open_photo(file, 32) {
        assert_eq!(photo.pixels.len() as u64, photo.size.area() * 4);
    }
    _ = quadrille_studio::solve_maze(file, Default::default());
});
