//! Names keys by their W3C `code`, as the page does, so that bindings transfer in a backup.

use sdl2::keyboard::{Keycode, Scancode};

/// Returns the code of `key`. Like a scancode, it identifies a physical position in any layout.
pub fn get_key_code(key: Scancode) -> String {
    let code = match key {
        Scancode::Up | Scancode::Right | Scancode::Down | Scancode::Left => {
            return format!("Arrow{key:?}");
        }
        Scancode::Return => "Enter",
        Scancode::Equals => "Equal",
        Scancode::LeftBracket => "BracketLeft",
        Scancode::RightBracket => "BracketRight",
        Scancode::Apostrophe => "Quote",
        Scancode::Grave => "Backquote",
        Scancode::NonUsBackslash => "IntlBackslash",
        Scancode::Application => "ContextMenu",
        Scancode::NumLockClear => "NumLock",
        Scancode::KpPlus => "NumpadAdd",
        Scancode::KpMinus => "NumpadSubtract",
        Scancode::KpPeriod => "NumpadDecimal",
        Scancode::LShift => "ShiftLeft",
        Scancode::RShift => "ShiftRight",
        Scancode::LCtrl => "ControlLeft",
        Scancode::RCtrl => "ControlRight",
        Scancode::LAlt => "AltLeft",
        Scancode::RAlt => "AltRight",
        Scancode::LGui => "MetaLeft",
        Scancode::RGui => "MetaRight",
        _ => {
            let name = format!("{key:?}");
            let prefix = if name.len() == 1 { "Key" } else { "" };
            return format!("{prefix}{}", name.replace("Num", "Digit").replace("Kp", "Numpad"));
        }
    };
    code.into()
}

/// Returns a key's upper-case letter for shortcuts: that of `keycode`, or in a non-Latin layout the
/// QWERTY letter at `scancode`.
pub fn get_shortcut_letter(scancode: Scancode, keycode: Option<Keycode>) -> Option<char> {
    let ascii = keycode.and_then(|key| u8::try_from(key.into_i32()).ok()).filter(u8::is_ascii);
    let index = u8::try_from(scancode as i32 - Scancode::A as i32).ok().filter(|&index| index < 26);
    let letter = ascii.or(index.map(|index| b'A' + index)).filter(u8::is_ascii_alphabetic)?;
    Some(letter.to_ascii_uppercase().into())
}

#[cfg(test)]
mod tests {
    use super::Scancode::*;

    #[test]
    fn key_codes_match_w3c_names() {
        let keys = [A, Num0, Kp4, KpEnter, Left, Space, Escape, F5, Minus, LShift];
        let expected = "KeyA Digit0 Numpad4 NumpadEnter ArrowLeft Space Escape F5 Minus ShiftLeft";
        assert_eq!(keys.map(super::get_key_code).join(" "), expected);
    }
}
