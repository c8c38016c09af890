//! Synthesis of notes as a soft, plucked tone.

use quadrille_core::game::Note;

/// Samples per second.
pub const SAMPLE_RATE: u32 = 22_050;

const AMPLITUDE: f32 = 0.22;
/// The length of the fade-in, without which a tone starts with a click.
const ATTACK_SAMPLE_COUNT: f32 = 60.0;
const SEMITONE_RATIO: f32 = 1.059_463_1;

pub fn synthesize_notes(notes: &[Note]) -> Vec<f32> {
    let synthesize_note = |&Note(pitch, duration): &Note| {
        let sample_count = u32::from(duration) * SAMPLE_RATE / 1000;
        let frequency = 440.0 * SEMITONE_RATIO.powi(i32::from(pitch) - 69) / SAMPLE_RATE as f32;
        (0..sample_count).map(move |index| {
            let index = index as f32;
            // Two parabolas approximate a sine, and add weak odd harmonics.
            let phase = (index * frequency).fract() * 2.0 - 1.0;
            let wave = 4.0 * phase * (1.0 - phase.abs());
            let decay = 1.0 - index / sample_count as f32;
            wave * AMPLITUDE * (index / ATTACK_SAMPLE_COUNT).min(1.0) * decay * decay
        })
    };
    notes.iter().flat_map(synthesize_note).collect()
}
