//! Buttons: plain, icon-only, toolbar and illustrated.

use egui::text::LayoutJob;
use egui::{
    Atom, Atoms, Button, Image, Layout, Rect, Response, RichText, Sense, Ui, UiBuilder, Vec2, vec2,
};
use quadrille_core::scene::{Color, Theme};
use quadrille_play::Command;
use quadrille_play::screen::{Widget, WidgetKind, WidgetStyle};

use super::fonts::{get_bold_font, measure_bold_text};
use super::state::{MenuEvent, MenuState};
use super::theme::{
    GAP, ICON_SIZE, RADIUS, TARGET_SIZE, create_border, create_visuals, to_color32,
};

pub const TOOL_FONT_SIZE: f32 = 13.0;

/// Returns the size of `widget` as a button with its label on one line.
pub fn measure_button(ui: &Ui, widget: &Widget) -> Vec2 {
    match (&widget.kind, widget.style, &widget.illustration) {
        (WidgetKind::TouchButton, ..) | (_, WidgetStyle::Icon, Some(_)) => Vec2::splat(60.0),
        (_, WidgetStyle::Icon, None) => Vec2::splat(TARGET_SIZE),
        _ => {
            let icon_width = if widget.icon.is_some() { ICON_SIZE + GAP } else { 0.0 };
            let label_width = measure_bold_text(ui, &widget.label, 16.0, f32::INFINITY).x;
            vec2(icon_width + label_width + 4.0 * GAP, TARGET_SIZE)
        }
    }
}

/// Shows the button `widget`, and emits the event of a click or of a change in its pressed state.
pub fn show_button(ui: &mut Ui, state: &mut MenuState, widget: &Widget, size: Vec2) {
    let is_cover = widget.illustration.is_some() && widget.style != WidgetStyle::Icon;
    let response =
        state.add_control(ui, widget, size, if is_cover { add_cover } else { add_button });
    handle_response(state, widget, &response);
}

pub fn handle_response(state: &mut MenuState, widget: &Widget, response: &Response) {
    if widget.kind == WidgetKind::TouchButton {
        let pressed = response.is_pointer_button_down_on();
        if pressed != (state.pressed_touch_button == Some(response.id)) {
            state.pressed_touch_button = pressed.then_some(response.id);
            state.events.push(MenuEvent { widget: widget.clone(), value: String::new(), pressed });
        }
    } else if response.clicked() || widget.style == WidgetStyle::Primary && state.is_confirming {
        let is_repeat = response.double_clicked() || response.triple_clicked();
        if !(is_repeat && widget.command.as_ref().is_some_and(Command::is_export)) {
            state.submit(widget, "");
        }
        if !state.keeps_focus {
            response.surrender_focus();
        }
    }
}

/// Adds a button with its image alone, or with its label and value beside the image.
fn add_button(ui: &mut Ui, state: &mut MenuState, widget: &Widget) -> Response {
    let (size, color) = (ui.available_size(), apply_button_style(ui, &state.theme, widget));
    let image = load_image(ui, state, widget, size - Vec2::splat(GAP), color);
    let mut atoms = Atoms::from_iter(image);
    if widget.style == WidgetStyle::Icon || widget.kind == WidgetKind::TouchButton {
        ui.spacing_mut().button_padding = Vec2::splat(2.0);
        return ui.add(Button::new(atoms).min_size(size)).on_hover_text(&widget.label);
    }
    let emphasize = |text| RichText::new(text).font(get_bold_font(16.0)).color(to_color32(color));
    match &*widget.value {
        "" => atoms.push_right(emphasize(&*widget.label)),
        value => atoms.extend_right(Atoms::new((&widget.label, Atom::grow(), emphasize(value)))),
    }
    ui.add(Button::new(atoms).min_size(size).wrap())
}

/// Adds an illustration, a title and a description as one button.
fn add_cover(ui: &mut Ui, state: &mut MenuState, widget: &Widget) -> Response {
    let (width, accent) = (ui.available_width(), state.theme.accent);
    let builder = UiBuilder::new().sense(Sense::click()).layout(Layout::default());
    let cover = ui.scope_builder(builder, |ui| {
        ui.spacing_mut().item_spacing.y = 2.0;
        if let Some(illustration) = &widget.illustration {
            let size = vec2(1.0, illustration.0.size.y / illustration.0.size.x) * width;
            let image = state.textures.load_illustration(ui, illustration, size, RADIUS);
            let rect = ui.add_sized(size, image).rect;
            let border =
                create_border(if ui.response().hovered() { accent } else { Color::TRANSPARENT });
            ui.painter().rect_stroke(rect, RADIUS, border, egui::StrokeKind::Inside);
        }
        if widget.label.is_empty() {
            return;
        }
        ui.add_space(GAP);
        ui.label(RichText::new(&widget.label).heading().color(to_color32(accent)));
        // Reserves two lines, so that the buttons of adjacent cards align.
        ui.set_min_height(40.0);
        ui.label(RichText::new(&widget.help).size(14.0).weak());
    });
    cover.response.on_hover_cursor(egui::CursorIcon::PointingHand)
}

/// Returns the height of `widget` in a toolbar column of `width`.
pub fn measure_tool_height(ui: &Ui, widget: &Widget, width: f32) -> f32 {
    let label_height = measure_bold_text(ui, &widget.label, TOOL_FONT_SIZE, width - 6.0).y;
    get_tool_image_height(widget, width) + label_height + 2.0 * GAP
}

fn get_tool_image_height(widget: &Widget, width: f32) -> f32 {
    let is_illustration = widget.kind == WidgetKind::Illustration;
    if is_illustration { (width * 2.0 / 3.0).min(80.0).round() } else { 32.0 }
}

/// Adds an icon, illustration or colour above its label, on a button unless it is an illustration.
pub fn add_tool(ui: &mut Ui, state: &mut MenuState, widget: &Widget) -> Response {
    let (size, color) = (ui.available_size(), apply_button_style(ui, &state.theme, widget));
    let response = match widget.kind {
        WidgetKind::Illustration => ui.allocate_response(size, Sense::hover()),
        _ => ui.add(Button::new(()).min_size(size)),
    };
    let content = response.rect.shrink2(vec2(3.0, GAP));
    let (upper, lower) =
        content.split_top_bottom_at_y(content.top() + get_tool_image_height(widget, size.x));
    let Theme { foreground, muted, accent, .. } = state.theme;
    let icon_color = if color == foreground { accent } else { color };
    if let Some(image) = load_image(ui, state, widget, upper.size(), icon_color) {
        image
            .paint_at(ui, Rect::from_center_size(upper.center(), image.size().unwrap_or_default()));
    } else if let Ok(fill) = widget.value.parse() {
        ui.painter().circle(upper.center(), 11.0, to_color32(fill), create_border(muted));
    }
    let (font, color) = (get_bold_font(TOOL_FONT_SIZE), to_color32(color));
    let job = LayoutJob::simple(widget.label.clone(), font, color, lower.width());
    let galley = ui.painter().layout_job(LayoutJob { halign: egui::Align::Center, ..job });
    ui.painter().galley(lower.center_top(), galley, color);
    response
}

/// Styles `ui` for the button `widget`, and returns the colour of the button's content.
fn apply_button_style(ui: &mut Ui, theme: &Theme, widget: &Widget) -> Color {
    use WidgetStyle::{Icon, Plain, Primary, Quiet};
    let &Theme { surface, foreground, border, accent, .. } = theme;
    let (fill, border, tint, color) = match (widget.style, widget.checked) {
        (Primary, _) | (Icon, Some(true)) => (accent, accent, foreground, surface),
        (_, Some(true)) => (surface.mix(accent, 0.18), accent, accent, foreground),
        (Icon | Quiet, _) => (Color::TRANSPARENT, Color::TRANSPARENT, accent, foreground),
        (Plain, _) => (surface, border, accent, foreground),
    };
    ui.visuals_mut().widgets = create_visuals(theme, fill, border, tint);
    color
}

/// Returns the illustration of `widget`, scaled to `max_size`, or else its icon in `color`.
fn load_image(
    ui: &Ui,
    state: &mut MenuState,
    widget: &Widget,
    max_size: Vec2,
    color: Color,
) -> Option<Image<'static>> {
    let radius = if widget.kind == WidgetKind::Illustration { 0.0 } else { max_size.y / 6.0 };
    match &widget.illustration {
        Some(image) => Some(state.textures.load_illustration(ui, image, max_size, radius)),
        None => widget.icon.map(|icon| state.textures.load_icon(ui, icon, color)),
    }
}
