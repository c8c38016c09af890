//! Inhibits the screen saver during gamepad input, which the system does not count as activity.

use quadrille_core::Millis;
use sdl2::VideoSubsystem;

const INHIBIT_DURATION: Millis = 5 * 60_000;

#[derive(Default)]
pub struct ScreenSaverInhibitor {
    deadline: Option<Millis>,
}

impl ScreenSaverInhibitor {
    pub fn inhibit(&mut self, video: &VideoSubsystem, now: Millis) {
        if self.deadline.replace(now + INHIBIT_DURATION).is_none() {
            video.disable_screen_saver();
        }
    }

    pub fn release_if_expired(&mut self, video: &VideoSubsystem, now: Millis) {
        if self.deadline.take_if(|deadline| *deadline <= now).is_some() {
            video.enable_screen_saver();
        }
    }
}
