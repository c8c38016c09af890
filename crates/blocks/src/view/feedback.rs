//! The sounds and messages for events.

use quadrille_core::Message;
use quadrille_core::game::Note;

use crate::{Ending, Event, LockResult, Spin};

pub fn compose_sound(event: &Event) -> Vec<Note> {
    let is_plain = |result: LockResult| result.line_count == 0 && result.spin == Spin::None;
    match *event {
        Event::Rotated => vec![Note(76, 18)],
        Event::Held(_) => vec![Note(67, 30), Note(62, 40)],
        Event::Locked { result, drop_distance, .. } if is_plain(result) => {
            vec![Note(if drop_distance > 0 { 48 } else { 52 }, 45)]
        }
        Event::Locked { new_level: Some(_), .. } => vec![Note(79, 70), Note(84, 70), Note(91, 120)],
        // An arpeggio with a note for each line, whose pitch rises with the combo.
        Event::Locked { result, .. } => {
            let LockResult { line_count, spin, combo, is_perfect_clear, .. } = result;
            let root = 64 + 2 * combo.min(6) as u8 + if spin == Spin::None { 0 } else { 5 };
            let length = if is_perfect_clear { 6 } else { line_count as usize + 1 };
            [0, 4, 7, 12, 16, 19][..length].iter().map(|step| Note(root + step, 55)).collect()
        }
        Event::Ended(Ending::ToppedOut) => vec![Note(60, 120), Note(55, 120), Note(48, 260)],
        // The front end plays the sound for a win.
        Event::Ended(_) => Vec::new(),
    }
}

/// Returns a message for each bonus of a lock, and `clear_key` for its line count.
pub fn describe_lock(
    result: LockResult,
    new_level: Option<u32>,
    clear_key: &'static str,
) -> Vec<Message> {
    let LockResult { line_count, spin, combo, .. } = result;
    let cleared = Message::new(clear_key).with("lines", line_count);
    let messages = [
        (spin == Spin::Mini).then(|| Message::new("blocks-mini-spin")),
        (spin == Spin::Full).then(|| Message::new("blocks-spin")),
        (line_count > 0).then_some(cleared),
        result.is_back_to_back.then(|| Message::new("blocks-back-to-back")),
        (combo > 0).then(|| Message::new("blocks-combo").with("count", combo)),
        result.is_perfect_clear.then(|| Message::new("blocks-perfect")),
        new_level.map(|level| Message::new("blocks-new-level").with("level", level)),
    ];
    messages.into_iter().flatten().collect()
}
