//! Traces a maze of any shape in a drawing, a scan or a photo. `figure` runs the stages in order:
//! `strokes` measures the scale, `locate` finds the maze, `ink` removes the lighting, `walls` sorts
//! the ink, `corridors` finds the openings and ends, and `route` or `square_grid` gives the path.

mod corridors;
mod figure;
mod ink;
mod locate;
mod plane;
mod route;
mod square_grid;
mod strokes;
mod walls;

pub use figure::Figure;
