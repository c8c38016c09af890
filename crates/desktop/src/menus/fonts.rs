//! The embedded fonts, and system fonts for the characters that they lack.

use egui::epaint::text::{FontInsert, FontPriority, InsertFontFamily};
use egui::{Context, FontData, FontDefinitions, FontFamily, FontId, Ui, Vec2};
use quadrille_paint::Fonts;

fn get_family(is_bold: bool) -> FontFamily {
    if is_bold { FontFamily::Name("bold".into()) } else { FontFamily::Proportional }
}

pub fn get_bold_font(size: f32) -> FontId {
    FontId::new(size, get_family(true))
}

/// Returns the size of `text` in the bold font of `size`, wrapped at `max_width`.
pub fn measure_bold_text(ui: &Ui, text: &str, size: f32, max_width: f32) -> Vec2 {
    let color = egui::Color32::PLACEHOLDER;
    ui.painter().layout(text.into(), get_bold_font(size), color, max_width).size().ceil()
}

pub fn install_fonts(context: &Context) {
    let mut fonts = FontDefinitions::default();
    // egui's monospace family has emoji. Its first font has the arrows that label keys, but small.
    let fallbacks = fonts.families[&FontFamily::Monospace].clone();
    fonts.font_data.entry(fallbacks[0].clone()).and_modify(|font| {
        std::sync::Arc::make_mut(font).tweak.scale = 1.4;
    });
    for (name, file) in [("regular", Fonts::REGULAR), ("bold", Fonts::BOLD)] {
        fonts.font_data.insert(name.into(), FontData::from_static(file).into());
        fonts
            .families
            .insert(get_family(name == "bold"), [&[name.into()], &fallbacks[..]].concat());
    }
    context.set_fonts(fonts);
}

/// Loads a system font for `character` if no loaded font has it. Returns whether it loaded one.
pub fn load_fallback_font(context: &Context, character: char) -> bool {
    let load_font = |is_bold| {
        let (file, index) = Fonts::find_system_font(character, is_bold)?;
        let data = FontData { index, ..FontData::from_owned(file) };
        let family =
            InsertFontFamily { family: get_family(is_bold), priority: FontPriority::Lowest };
        context.add_font(FontInsert::new(&format!("{character} {is_bold}"), data, vec![family]));
        Some(())
    };
    !context.fonts_mut(|fonts| fonts.has_glyph(&FontId::default(), character))
        && load_font(false).and_then(|()| load_font(true)).is_some()
}
