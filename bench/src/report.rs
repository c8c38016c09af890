//! The saved rows as the manual's table and chart.

use std::fmt::Write;
use std::fs;

use quadrille_core::scene::{Align, Color, Drawing, Rect, Shape, Text, Theme, Vec2};

use crate::harness::{Row, create_output_directory, get_root_directory};

const TABLE_MARKER: &str = "<!-- cargo xtask bench --write fills in the rest -->\n";

pub fn write_report(groups: &[&str]) {
    let read = |group: &&str| -> Vec<Row> {
        let text = fs::read_to_string(create_output_directory().join(format!("{group}.rows")));
        serde_json::from_str(&text.unwrap_or_else(|_| panic!("run the group {group} first")))
            .expect("rows")
    };
    let rows: Vec<_> = groups.iter().flat_map(read).collect();
    let page = get_root_directory().join("docs/performance.md");
    let old = fs::read_to_string(&page).expect("the page is there");
    let prose = old.split(TABLE_MARKER).next().unwrap_or_default();
    fs::write(page, format!("{prose}{TABLE_MARKER}\n{}", format_table(&rows)))
        .expect("the page is written");
    let svg = quadrille_paint::render_svg(
        &draw_chart(&rows).into(),
        None,
        &quadrille_paint::Fonts::new(),
    )
    .expect("a chart");
    fs::write(get_root_directory().join("docs/pictures/speed.svg"), svg)
        .expect("the chart is written");
}

fn format_table(rows: &[Row]) -> String {
    let mut table =
        "| Work | Through | Measured | Target | Peer | Peak MiB |\n|---|---|--:|--:|---|--:|\n"
            .to_owned();
    for row in rows {
        let bound =
            |sign, bound: Option<f64>| bound.map(|bound| format!("{sign} {}", format_value(bound)));
        let target = bound("≤", row.at_most).or(bound("≥", row.at_least)).unwrap_or_default();
        let marker = if row.is_missed() { " **missed**" } else { "" };
        let quoted = if row.peer_timed { "" } else { " †" };
        let peer = row
            .peer
            .as_ref()
            .map(|(name, value)| format!("{name}: {}{quoted}", format_value(*value)));
        let (peer, peak) =
            (peer.unwrap_or_default(), row.peak_mib.map(format_value).unwrap_or_default());
        let Row { work, through, unit, .. } = row;
        _ = writeln!(
            table,
            "| {work} | {through} | {} {unit} | {target}{marker} | {peer} | {peak} |",
            format_value(row.value)
        );
    }
    table
}

/// Formats `value` with three significant digits, or as an integer.
fn format_value(value: f64) -> String {
    let decimals = if value.fract() == 0.0 {
        0.0
    } else {
        (2.0 - value.abs().log10().floor()).clamp(0.0, 6.0)
    };
    format!("{value:.*}", decimals as usize)
}

/// Draws the speedup over the peer of each row with a target, on a logarithmic scale.
fn draw_chart(rows: &[Row]) -> Drawing {
    const LINE: f32 = 22.0;
    const AXIS: f32 = 500.0;
    const DOUBLING: f32 = 44.0;
    let compute_speedup = |row: &Row| {
        let ratio = row.peer.as_ref()?.1 / row.value;
        let ratio = row.at_most.map(|_| ratio).or(row.at_least.map(|_| 1.0 / ratio))?;
        Some((format!("{} ({})", row.work, row.through), ratio))
    };
    let speedups: Vec<_> = rows.iter().filter_map(compute_speedup).collect();
    let theme = Theme::light(Color::from_hex(0x3b55b5));
    let mut chart = Drawing::new(Vec2::new(960.0, LINE * (speedups.len() + 3) as f32));
    chart.fill_rect(chart.bounds(), 12.0, theme.surface);
    chart.draw_label(
        "Times better than the peer",
        Rect::new(AXIS, 4.0, 400.0, LINE),
        14.0,
        theme.foreground,
    );
    for doublings in 0..9u8 {
        let x = AXIS + DOUBLING * f32::from(doublings);
        chart.fill_rect(
            Rect::new(x, 2.0 * LINE, 1.0, LINE * speedups.len() as f32),
            0.0,
            theme.border,
        );
        chart.draw_label(
            format!("{}×", 1 << doublings),
            Rect::new(x - 20.0, LINE + 2.0, 40.0, LINE),
            11.0,
            theme.muted,
        );
    }
    for (index, (work, ratio)) in speedups.into_iter().enumerate() {
        let (y, length) =
            (LINE * (index + 2) as f32, DOUBLING * (ratio.log2() as f32).clamp(-1.0, 9.0));
        chart.fill_rect(
            Rect::new(AXIS + length.min(0.0), y + 4.0, length.abs(), LINE - 8.0),
            3.0,
            theme.accent,
        );
        let mut write = |text, x, width, align| {
            let rect = Rect::new(x, y, width, LINE);
            chart.shapes.push(Shape::Text(Text {
                text,
                rect,
                size: 12.0,
                color: theme.foreground,
                align,
                bold: false,
            }));
        };
        write(work, 10.0, AXIS - DOUBLING - 16.0, Align::Right);
        write(format!("{}×", format_value(ratio)), AXIS + length.max(0.0) + 6.0, 56.0, Align::Left);
    }
    chart
}
