//! Maps a [`Theme`] to egui's style. `TextStyle::Button` is the bold variant of `Body`.

use egui::style::{HandleShape, ScrollAnimation, WidgetVisuals, Widgets};
use egui::{Color32, FontId, Frame, Shadow, Stroke, Style, TextStyle, Visuals, vec2};
use quadrille_core::scene::{Color, Theme};

use super::fonts::get_bold_font;

/// The minimum width and height of a control.
pub const TARGET_SIZE: f32 = 44.0;
pub const ICON_SIZE: f32 = 24.0;
pub const GAP: f32 = 8.0;
pub const RADIUS: f32 = 12.0;

pub fn to_color32(Color([red, green, blue, alpha]): Color) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, alpha)
}

pub fn create_border(color: Color) -> Stroke {
    Stroke::new(2.0, to_color32(color))
}

pub fn apply_theme(style: &mut Style, theme: &Theme) {
    style.visuals = Visuals {
        widgets: create_visuals(theme, theme.surface, theme.border, theme.accent),
        override_text_color: Some(to_color32(theme.foreground)),
        weak_text_color: Some(to_color32(theme.muted)),
        window_fill: to_color32(theme.surface),
        window_stroke: create_border(theme.border),
        menu_corner_radius: RADIUS.into(),
        popup_shadow: create_card_frame(theme).shadow,
        extreme_bg_color: to_color32(theme.border),
        text_edit_bg_color: Some(to_color32(theme.background.mix(theme.surface, 0.5))),
        collapsing_header_frame: true,
        slider_trailing_fill: true,
        handle_shape: HandleShape::Circle,
        interact_cursor: Some(egui::CursorIcon::PointingHand),
        ..if theme.dark { Visuals::dark() } else { Visuals::light() }
    };
    style.visuals.selection.bg_fill = to_color32(theme.surface.mix(theme.accent, 0.3));
    style.visuals.selection.stroke = create_border(theme.foreground);
    // A blinking caret or an animation would draw frames while the window is idle.
    style.visuals.text_cursor.blink = false;
    (style.animation_time, style.scroll_animation) = (0.0, ScrollAnimation::none());
    style.interaction.selectable_labels = false;
    style.text_styles.extend([
        (TextStyle::Small, FontId::proportional(13.0)),
        (TextStyle::Body, FontId::proportional(16.0)),
        (TextStyle::Button, get_bold_font(16.0)),
        (TextStyle::Heading, get_bold_font(21.0)),
    ]);
    let spacing = &mut style.spacing;
    (spacing.item_spacing, spacing.button_padding) = (vec2(GAP, 10.0), vec2(14.0, 10.0));
    (spacing.interact_size, spacing.indent) = (vec2(TARGET_SIZE, TARGET_SIZE), TARGET_SIZE);
    (spacing.icon_width, spacing.icon_spacing) = (ICON_SIZE, GAP);
    (spacing.scroll.floating_width, spacing.scroll.dormant_handle_opacity) = (5.0, 0.35);
    spacing.scroll.fade.strength = 0.0;
}

/// Returns the visuals of a control with `fill` and `border`, which hovering tints with `tint`.
pub fn create_visuals(theme: &Theme, fill: Color, border: Color, tint: Color) -> Widgets {
    let create_state = |fill, border| WidgetVisuals {
        bg_fill: to_color32(theme.border),
        weak_bg_fill: to_color32(fill),
        bg_stroke: create_border(border),
        corner_radius: RADIUS.into(),
        fg_stroke: create_border(theme.foreground),
        expansion: 0.0,
    };
    let inactive = create_state(fill, border);
    let fill = if fill == Color::TRANSPARENT { theme.surface } else { fill };
    let [hovered, active] = [0.1, 0.2].map(|mix| create_state(fill.mix(tint, mix), theme.accent));
    Widgets { noninteractive: inactive, inactive, hovered, active, open: active }
}

/// Returns the frame of cards, dialogs and notices.
pub fn create_card_frame(theme: &Theme) -> Frame {
    let color = Color32::from_black_alpha(if theme.dark { 76 } else { 15 });
    let frame = Frame::new().fill(to_color32(theme.surface)).stroke(create_border(theme.border));
    frame.corner_radius(18).inner_margin(14).shadow(Shadow {
        offset: [0, 3],
        color,
        ..Shadow::NONE
    })
}
