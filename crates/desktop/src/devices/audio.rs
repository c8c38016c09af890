//! Audio output, which is silent while there is no device.

use std::collections::VecDeque;

use quadrille_play::SAMPLE_RATE;
use sdl2::AudioSubsystem;
use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};

/// About 12 ms, the maximum latency of a sound.
const BUFFER_SAMPLES: u16 = 256;

#[derive(Default)]
pub struct AudioOutput {
    device: Option<AudioDevice<Mixer>>,
    /// SDL reports new devices only while the subsystem is alive.
    subsystem: Option<AudioSubsystem>,
    /// Set when a device is added or removed. The next sound reopens the output, so that a device
    /// that keeps failing does not keep the event loop busy.
    pub have_devices_changed: bool,
}

/// The sum of the samples that are still to be played.
#[derive(Default)]
struct Mixer(VecDeque<f32>);

impl AudioOutput {
    pub fn new(sdl: &sdl2::Sdl) -> Self {
        let subsystem = sdl.audio().ok();
        let device = subsystem.as_ref().and_then(open_device);
        Self { device, subsystem, have_devices_changed: false }
    }

    pub fn play_samples(&mut self, samples: &[f32]) {
        if std::mem::take(&mut self.have_devices_changed) {
            // SDL stops a lost device permanently.
            self.device.take_if(|device| device.status() == AudioStatus::Stopped);
            self.device = self.device.take().or_else(|| open_device(self.subsystem.as_ref()?));
        }
        let Some(device) = &mut self.device else { return };
        let queue = &mut device.lock().0;
        queue.resize(queue.len().max(samples.len()), 0.0);
        queue.iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample);
    }
}

fn open_device(subsystem: &AudioSubsystem) -> Option<AudioDevice<Mixer>> {
    let (freq, samples) = (Some(SAMPLE_RATE as i32), Some(BUFFER_SAMPLES));
    let spec = AudioSpecDesired { freq, channels: Some(1), samples };
    subsystem.open_playback(None, &spec, |_| Mixer::default()).ok().inspect(AudioDevice::resume)
}

impl AudioCallback for Mixer {
    type Channel = f32;

    fn callback(&mut self, output: &mut [f32]) {
        output.fill_with(|| self.0.pop_front().unwrap_or(0.0).clamp(-1.0, 1.0));
    }
}
