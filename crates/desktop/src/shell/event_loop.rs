//! Waits for SDL's events, dispatches them, and schedules frames.

use quadrille_core::Millis;
use quadrille_play::{Catalogue, Event, Redraw};
use sdl2::EventPump;
use sdl2::event::{Event as SdlEvent, WindowEvent};

use super::frame::FrameCause;
use super::state::Shell;
use super::trace::Trace;
use crate::arguments::StartOptions;
use crate::background::{FileOperation, StorageRequest};
use crate::board::BoardPainter;
use crate::devices::{AudioOutput, Gamepads, ScreenSaverInhibitor};
use crate::error::Error;

/// SDL notices a signal that arrives just before a wait only when the wait ends.
const MAX_WAIT: Millis = 1000;

struct EventLoop {
    gamepads: Gamepads,
    screen_saver: ScreenSaverInhibitor,
    pump: EventPump,
    shell: Shell,
}

/// Runs until the window is closed. Returns [`Error::NoDisplay`] if it cannot be opened.
pub fn run_event_loop(catalogue: Catalogue, options: StartOptions) -> Result<(), Error> {
    let mut trace = Trace::new();
    let sdl = sdl2::init().map_err(Error::from_sdl)?;
    let mut shell = Shell::new(&sdl, catalogue, options.full_screen)?;
    let pump = sdl.event_pump().map_err(Error::from_sdl)?;
    shell.handle_background_events();
    shell.send_event(Event::Navigate(&options.route));
    if let Some(path) = options.file {
        shell.files.run_operation(FileOperation::Open, path);
    }
    shell.draw_frame(&mut trace, FrameCause::Event);
    // Device discovery can take 100 ms, so it follows the first frame.
    shell.audio = AudioOutput::new(&sdl);
    let (gamepads, screen_saver) = (Gamepads::new(&sdl), ScreenSaverInhibitor::default());
    let mut event_loop = EventLoop { gamepads, screen_saver, pump, shell };
    let mut cause = FrameCause::Event;
    while !event_loop.shell.is_closing {
        let earliest_time = event_loop.shell.now() + event_loop.get_frame_interval();
        let redraw = event_loop.shell.draw_frame(&mut trace, cause);
        cause = event_loop.wait_for_frame(earliest_time, redraw);
    }
    event_loop.shell.send_event(Event::Focus(false));
    event_loop.shell.storage.close();
    Ok(())
}

impl EventLoop {
    /// Returns slightly less than the refresh interval, so that vsync paces frames where it works.
    fn get_frame_interval(&self) -> Millis {
        let display = self.shell.canvas.window().display_index();
        let mode = display.and_then(|display| self.shell.video.current_display_mode(display));
        let rate = mode.ok().and_then(|mode| Millis::try_from(mode.refresh_rate).ok());
        999 / rate.filter(|&rate| rate > 0).unwrap_or(60)
    }

    /// Handles events until the next frame is due, which is not before `earliest_time`. Returns
    /// at once after an input to the menus, whose result decides where the next input goes.
    fn wait_for_frame(&mut self, earliest_time: Millis, redraw: Redraw) -> FrameCause {
        let mut cause = FrameCause::Timer;
        let mut deadline = match redraw {
            Redraw::NextFrame => earliest_time,
            Redraw::At(time) => time.max(earliest_time),
            Redraw::OnEvent => Millis::MAX,
        };
        while !self.shell.is_closing {
            self.screen_saver.release_if_expired(&self.shell.video, self.shell.now());
            let timeout = deadline.saturating_sub(self.shell.now()).min(MAX_WAIT);
            let event = self.pump.wait_event_timeout(timeout as u32);
            if self.shell.update_date() {
                (deadline, cause) = (earliest_time, FrameCause::Event);
            }
            let event = match event {
                Some(event) => event,
                None if timeout == 0 => break,
                None => continue,
            };
            let now = self.shell.now();
            // SDL's timestamps are the low 32 bits of its clock.
            let time = now.saturating_sub((now as u32).wrapping_sub(event.get_timestamp()).into());
            let mut has_menu_input = false;
            // Gamepad events that change no button, such as stick noise, cause no frame.
            for button in self.gamepads.handle_event(&event) {
                self.screen_saver.inhibit(&self.shell.video, now);
                has_menu_input |= self.shell.handle_gamepad_button(time, button);
                (deadline, cause) = (earliest_time, FrameCause::Event);
            }
            if !event.is_joy() && !event.is_controller() {
                has_menu_input = dispatch_event(&mut self.shell, time, event);
                (deadline, cause) = (earliest_time, FrameCause::Event);
            }
            if has_menu_input {
                return FrameCause::MenuInput;
            }
        }
        cause
    }
}

/// Handles `event`, which occurred at `time`. Returns whether it may have been a menu input.
fn dispatch_event(shell: &mut Shell, time: Millis, event: SdlEvent) -> bool {
    match event {
        SdlEvent::KeyDown { .. } | SdlEvent::KeyUp { .. } => return shell.handle_key(time, event),
        _ if event.is_mouse() || event.is_finger() => return shell.handle_pointer(time, event),
        SdlEvent::Quit { .. } | SdlEvent::AppTerminating { .. } => shell.is_closing = true,
        SdlEvent::User { .. } => shell.handle_background_events(),
        SdlEvent::DropFile { filename, .. } => {
            shell.files.run_operation(FileOperation::Open, filename.into())
        }
        SdlEvent::Window { win_event, .. } => {
            shell.menus.handle_event(&shell.canvas, event);
            if win_event == WindowEvent::FocusGained {
                shell.storage.send(StorageRequest::Refresh);
                shell.send_event(Event::Focus(true));
            } else if matches!(win_event, WindowEvent::FocusLost | WindowEvent::Minimized) {
                shell.cancel_drags();
                shell.send_event(Event::Focus(false));
            }
        }
        SdlEvent::AudioDeviceAdded { iscapture: false, .. }
        | SdlEvent::AudioDeviceRemoved { iscapture: false, .. } => {
            shell.audio.have_devices_changed = true
        }
        SdlEvent::RenderDeviceReset { .. } => {
            shell.board = BoardPainter::default();
            shell.menus.reset(&shell.canvas);
        }
        _ => shell.menus.handle_event(&shell.canvas, event),
    }
    false
}
