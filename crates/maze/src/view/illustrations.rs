//! Illustrations for the home screen and the setting galleries.

use std::sync::Arc;

use quadrille_art::{ArtTheme, TextureScale};
use quadrille_core::Settings;
use quadrille_core::scene::{self, Drawing, Path, Rect, Theme, Vec2};

use super::marker::{TRAIL_WIDTH, get_trail_color};
use crate::draw::{GridTransform, Ink, Renderer, build_star};
use crate::mask::Primitive::{Ellipse, Polygon};
use crate::{Maze, Outline, Plan, RenderOptions, SCHEMA, Shape, Style};

pub(super) fn draw_illustration(name: &str, theme: &Theme) -> Drawing {
    let options = RenderOptions::from_settings(&Settings::new(&SCHEMA), theme);
    let size = if name == "card" { Vec2::new(400.0, 300.0) } else { Vec2::splat(100.0) };
    if let Some(theme) = ArtTheme::from_name(name) {
        return draw_theme(theme);
    }
    let (plan, margin, omitted_part) = match (name, Shape::from_name(name)) {
        ("card", _) => return draw_scene(&Plan::new(5, 4, 7), &ArtTheme::ALL[0], size),
        ("easy", _) => return draw_scene(&Plan::new(2, 2, 2), &ArtTheme::ALL[0], size),
        ("auto", _) => return draw_heroes(),
        ("plain", _) => (Plan::new(3, 3, 2), 10.0, Some(4)),
        (_, Some(shape)) => {
            let (width, height) = [(4, 4), (3, 3), (5, 3), (6, 6), (4, 4)][shape as usize];
            (Plan { shape, ..Plan::new(width, height, 3) }, 9.0, None)
        }
        _ => return draw_mask(name, &options),
    };
    let drawing = Drawing::new(size);
    let Ok(maze) = Maze::new(&plan) else { return drawing };
    let style = if plan.shape == Shape::Square { Style::Lines } else { Style::Tiles };
    let (options, extent) =
        (RenderOptions { style, ..options }, GridTransform::unit(*maze.grid).extent());
    let rect = drawing.bounds().shrink(margin).fit(extent);
    let (origin, pitch) = (rect.origin(), rect.width / extent.x);
    let transform = GridTransform { grid: *maze.grid, origin, pitch };
    let mut renderer = Renderer { maze: &maze, options: &options, transform, drawing };
    renderer.draw_walls();
    // The trail covers all but the last `1 / divisor` of the solution.
    if let Some(divisor) = omitted_part
        && let Ok(route) = maze.find_solution_route()
    {
        let trail = &route[..route.len() - route.len() / divisor];
        renderer.draw_route(trail, TRAIL_WIDTH, get_trail_color(&options));
        let [player, end] =
            [trail[trail.len() - 1], maze.end].map(|cell| transform.cell_centre(cell));
        renderer.drawing.fill_path(Path::circle(player, 0.3 * pitch), options.start);
        renderer.drawing.fill_path(build_star(end, 0.4 * pitch), options.end);
    }
    renderer.drawing
}

fn draw_mask(name: &str, options: &RenderOptions) -> Drawing {
    let (mut drawing, color) = (Drawing::new(Vec2::splat(100.0)), options.wall);
    let point = |&[x, y]: &[u8; 2]| Vec2::new(x.into(), y.into());
    let inset = |corner: &[u8; 2]| point(corner) * 0.84 + Vec2::splat(8.0);
    let line = |corners: &[[u8; 2]]| Path::polyline(corners.iter().map(point));
    let area = drawing.bounds().shrink(12.0);
    match (name, Outline::from_name(name)) {
        ("text", _) => {
            drawing.stroke_path(line(&[[20, 84], [50, 16], [80, 84]]), 16.0, color);
            drawing.stroke_path(line(&[[32, 64], [68, 64]]), 14.0, color);
        }
        ("picture", _) => {
            drawing.stroke_path(Path::rounded_rect(area, 10.0), 6.0, color);
            drawing.fill_path(line(&[[20, 78], [42, 44], [56, 64], [66, 54], [80, 78]]), color);
            drawing.fill_path(Path::circle(Vec2::new(67.0, 33.0), 8.0), color);
        }
        (_, Some(outline)) => {
            // A single path avoids seams between the primitives.
            let segments = outline.primitives().iter().flat_map(|primitive| match primitive {
                Ellipse(centre, radii) => Path::ellipse(inset(centre), point(radii) * 0.84).0,
                Polygon(corners) => Path::polygon(corners.iter().map(inset)).0,
            });
            drawing.fill_path(Path(segments.collect()), color);
        }
        _ => drawing.fill_rect(area, 6.0, color),
    }
    drawing
}

/// Draws a themed maze that fills `size`.
fn draw_scene(plan: &Plan, theme: &ArtTheme, size: Vec2) -> Drawing {
    let mut drawing = Drawing::new(size);
    let Ok(maze) = Maze::new(plan) else { return drawing };
    let options =
        RenderOptions { scale: 50.0, closed: true, ..RenderOptions::default() }.with_theme(theme);
    if let Ok(mut board) =
        maze.draw_themed(&options, theme, Ink::Color, options.themed_wall_width())
    {
        maze.draw_themed_figures(&mut board, &options, theme);
        let (source, rect) = (board.bounds().shrink(50.0), drawing.bounds());
        let rect = rect.fit(source.size());
        drawing.shapes.push(scene::Shape::Inset {
            drawing: Arc::new(board),
            source,
            rect,
            radius: 0.0,
        });
    }
    drawing
}

fn draw_theme(theme: &ArtTheme) -> Drawing {
    let mut drawing = Drawing::new(Vec2::splat(100.0));
    drawing.fill_rect(drawing.bounds().shrink(2.0), 20.0, theme.ground_color);
    let wall = Path::polyline([Vec2::new(16.0, 84.0), Vec2::new(84.0, 84.0)]);
    theme.draw_walls(
        &mut drawing,
        &wall,
        TextureScale { origin: Vec2::ZERO, edge_length: 34.0, wall_width: 12.0 },
    );
    theme.hero.draw(&mut drawing, Rect::new(19.0, 10.0, 62.0, 62.0));
    drawing
}

fn draw_heroes() -> Drawing {
    let mut drawing = Drawing::new(Vec2::splat(100.0));
    for (theme, [x, y]) in ArtTheme::ALL.iter().skip(1).step_by(2).zip([
        [5.0, 5.0],
        [53.0, 5.0],
        [5.0, 53.0],
        [53.0, 53.0],
    ]) {
        theme.hero.draw(&mut drawing, Rect::new(x, y, 42.0, 42.0));
    }
    drawing
}
