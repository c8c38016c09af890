//! A saved maze, and the packed outline of an id.
#![no_main]

use quadrille_maze::{Mask, Maze, Plan, RenderOptions, Shape};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(maze) = text.parse::<Maze>() {
        assert_eq!(maze.grade().steps as usize + 1, maze.solution().len());
        assert!(
            maze.to_braille(&RenderOptions { solution: true, ..RenderOptions::default() }).is_ok()
        );
        _ = maze.tiles().map(|tiles| tiles.solved(true).unwrap().into_vec());
        assert_eq!(maze.to_string().parse(), Ok(maze));
    }
    if let Ok(stencil) = text.parse() {
        let (shape, mask) = (Shape::ALL[text.len() % 3], Some(Mask::Stencil(stencil)));
        if let Ok(maze) = Maze::new(&Plan { shape, mask, ..Plan::new(13, 9, 0) }) {
            assert!(
                maze.cells().all(|cell| !maze.find_path(maze.start(), cell).unwrap().is_empty())
            );
        }
    }
});
