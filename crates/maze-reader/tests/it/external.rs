//! The files in the directory that `QUADRILLE_CASES` names.

use std::fs;
use std::path::PathBuf;

use quadrille_core::Point;
use quadrille_core::scene::Vec2;
use quadrille_maze_reader::{Endpoint, SolveOptions, solve_maze};

use crate::generator::sample_path;

/// Returns the directory `name`, and the fields of each row of its table.
fn read_table(name: &str) -> (PathBuf, Vec<Vec<String>>) {
    let directory =
        PathBuf::from(std::env::var_os("QUADRILLE_CASES").expect("QUADRILLE_CASES must be set"))
            .join(name);
    let table = fs::read_to_string(directory.join("expected.tsv")).unwrap();
    let rows = Vec::from_iter(
        table.lines().skip(1).map(|row| row.split('\t').map(String::from).collect()),
    );
    assert!(!rows.is_empty(), "{name} has no rows");
    (directory, rows)
}

#[test]
#[ignore = "requires QUADRILLE_CASES"]
fn solve_returns_expected_steps_for_once_misread_files() {
    let (directory, rows) = read_table("maze-misread");
    let failures = rows.iter().filter_map(|row| {
        let steps = solve_maze(fs::read(directory.join(&row[0])).unwrap(), SolveOptions::default())
            .map(|it| it.steps());
        (steps != Ok(row[1].parse().ok()))
            .then(|| format!("{}: {steps:?}, expected {}", row[0], row[1]))
    });
    assert_eq!(Vec::from_iter(failures), [""; 0]);
}

#[test]
#[ignore = "requires QUADRILLE_CASES"]
fn solve_traces_example_pictures() {
    let (directory, rows) = read_table("maze-pictures");
    let mut failures = Vec::new();
    for row in rows {
        let (file, ends) =
            (directory.join(&row[0]), [2, 3].map(|it| row[it].parse::<Point>().unwrap()));
        let walls = image::open(file.with_extension("walls.png")).unwrap().into_luma8();
        let [from, to] = ends.map(|end| Some(Endpoint::Pixel(end)));
        for options in
            [SolveOptions::default(), SolveOptions { from, to, ..SolveOptions::default() }]
        {
            let result = solve_maze(fs::read(&file).unwrap(), options).map(|solution| {
                let (image, length) = (solution.image.as_ref().unwrap(), solution.pixel_length());
                let is_found = |&end: &Point| {
                    image.ends.iter().any(|&it| {
                        (Vec2::from(it) - end.into()).length() < 1.5 * image.corridor_width
                    })
                };
                let is_wall = |it: Vec2| walls.get_pixel(it.x as u32, it.y as u32).0 == [0];
                let has_length = row[4].parse().map_or(!solution.has_path(), |expected: f32| {
                    (0.7..1.2).contains(&(length / expected))
                });
                [
                    ends.iter().all(is_found),
                    has_length,
                    !sample_path(solution.path().unwrap_or_default()).any(is_wall),
                ]
            });
            failures.extend(
                (result != Ok([true; 3]))
                    .then(|| format!("{} from {:?}: {result:?}", row[0], options.from)),
            );
        }
    }
    assert!(failures.is_empty(), "{failures:#?}");
}
