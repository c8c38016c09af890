//! Writes a line of JSON for each frame to the file `QUADRILLE_TRACE`, for benchmarks and tests.

use std::fs::File;
use std::io::Write;
use std::time::Instant;

use quadrille_core::scene::Rect;
use serde_json::json;

use super::state::Shell;

pub struct Trace {
    file: Option<File>,
    launch_time: Instant,
}

impl Trace {
    pub fn new() -> Self {
        let file = std::env::var_os("QUADRILLE_TRACE").and_then(|path| File::create(path).ok());
        Self { file, launch_time: Instant::now() }
    }

    /// Records the frame that began at `start_time` and was presented from `present_time` until
    /// now. Times are in microseconds, and positions in pixels.
    pub fn record_frame(&mut self, shell: &Shell, start_time: Instant, present_time: Instant) {
        let Some(file) = &mut self.file else { return };
        let times = [self.launch_time.elapsed(), present_time - start_time, present_time.elapsed()];
        let [timestamp, work, present] = times.map(|time| time.as_micros() as u64);
        let (Rect { x, y, width, height }, pixel_ratio) = shell.viewport;
        let widgets = shell.screen.iter().flat_map(|screen| screen.collect_widgets());
        let texts = widgets.map(|widget| (&widget.label, &widget.value));
        let texts = texts.chain(shell.stats.iter().map(|(name, value)| (name, value)));
        let mut line = json!({
            "at": timestamp,
            "work": work,
            "present": present,
            "dark": shell.screen.as_ref().map(|screen| screen.theme.dark),
            "board": [x, y, width, height],
            "words": texts.map(|(label, value)| format!("{label} {value}")).collect::<Vec<_>>(),
        });
        for control in &shell.menus.focus().controls {
            let center = (control.response.rect.center() * pixel_ratio).round();
            line["controls"][&control.name] = json!([center.x, center.y]);
        }
        if let Some(control) = shell.menus.focus().find_focused() {
            line["focus"] = json!(control.name);
        }
        _ = file.write_all(format!("{line}\n").as_bytes());
    }
}
