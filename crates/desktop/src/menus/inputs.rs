//! The controls that edit a value.

use egui::{Align, Button, ComboBox, Key, Popup, Response, Slider, TextEdit, Ui, Vec2, vec2};
use quadrille_core::game::Icon;
use quadrille_core::scene::{Color, Theme};
use quadrille_play::screen::{Widget, WidgetKind, WidgetStyle};

use super::state::{MenuEvent, MenuState};
use super::theme::{GAP, TARGET_SIZE, create_border, create_visuals, to_color32};

pub const CHEVRON_DOWN: Icon = Icon("M7 10l5 5 5-5");
/// The arrow presses that cross the longest slider.
const MAX_SLIDER_PRESSES: u32 = 50;
/// More than any setting accepts, so truncated text is always rejected. egui lays out all of it.
const MAX_FIELD_CHARS: usize = 100_000;

/// Adds the control of a slider, text field, select or toggle, without its label.
pub fn add_input(ui: &mut Ui, state: &mut MenuState, widget: &Widget) -> Response {
    match widget.kind {
        WidgetKind::Slider { min, max, step, position } => {
            let mut value = position;
            let response = add_slider(ui, state, &mut value, [min, max.max(min), step.max(1)]);
            if value != position {
                state.submit(widget, value);
            }
            response
        }
        WidgetKind::TextField { multiline, .. } => add_text_field(ui, state, widget, multiline),
        WidgetKind::Select { ref options } => add_select(ui, state, widget, options),
        _ => add_toggle(ui, state, widget),
    }
}

/// egui has no switch, so this paints one on a frameless button.
fn add_toggle(ui: &mut Ui, state: &mut MenuState, widget: &Widget) -> Response {
    let Theme { background, surface, muted, accent, .. } = state.theme;
    let (fill, border, handle, offset, next_value) = match widget.checked {
        Some(true) => (accent, accent, surface, 11.0, "off"),
        _ => (background, muted, muted, -11.0, "on"),
    };
    let response = ui.add_sized(ui.available_size(), Button::new(()).frame(false));
    let (track, painter) = (response.rect.shrink2(vec2(0.0, 7.0)), ui.painter());
    painter.rect(track, u8::MAX, to_color32(fill), create_border(border), egui::StrokeKind::Inside);
    painter.circle_filled(track.center() + vec2(offset, 0.0), 11.0, to_color32(handle));
    if response.clicked() {
        state.submit(widget, next_value);
    }
    response
}

fn add_slider(
    ui: &mut Ui,
    state: &mut MenuState,
    value: &mut u32,
    [min, max, step]: [u32; 3],
) -> Response {
    ui.spacing_mut().slider_width = ui.available_width();
    let (accent, visuals) = (to_color32(state.theme.accent), ui.visuals_mut());
    visuals.selection.bg_fill = accent;
    let egui::style::Widgets { inactive, hovered, active, .. } = &mut visuals.widgets;
    for handle in [inactive, hovered, active] {
        (handle.expansion, handle.fg_stroke) = (-13.0, (7.0, accent).into());
    }
    let slider = Slider::new(value, min..=max).step_by(step.into()).show_value(false);
    let response = ui.add(slider.clamping(egui::SliderClamping::Edits));
    let stride = step * ((max - min) / step / MAX_SLIDER_PRESSES).max(1);
    let change = state.focus.take_steps(&response) * stride as i32;
    *value = value.saturating_add_signed(change).clamp(min, max);
    response
}

fn add_select(
    ui: &mut Ui,
    state: &mut MenuState,
    widget: &Widget,
    options: &[(String, String)],
) -> Response {
    let (theme, selected) = (state.theme, options.iter().find(|option| option.0 == widget.value));
    let chevron = state.textures.load_icon(ui, CHEVRON_DOWN, theme.accent);
    ui.style_mut().override_text_style = Some(egui::TextStyle::Body);
    let combo_box = ComboBox::from_id_salt(())
        .selected_text(selected.map_or("", |(_, label)| label))
        .wrap()
        .width(ui.available_width())
        .height(f32::INFINITY)
        .popup_style(Default::default())
        .icon(move |ui, rect, _, _| chevron.paint_at(ui, rect));
    let combo_box = combo_box.show_ui(ui, |ui| {
        state.focus.enter_popup(ui);
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.visuals_mut().widgets =
            create_visuals(&theme, Color::TRANSPARENT, Color::TRANSPARENT, theme.accent);
        for (value, label) in options {
            add_option(ui, state, widget, value, Button::selectable(*value == widget.value, label));
        }
    });
    combo_box.response
}

/// Adds `button`, which sets `widget` to `value` and closes the popup `ui`.
fn add_option(ui: &mut Ui, state: &mut MenuState, widget: &Widget, value: &str, button: Button) {
    let (response, is_selected) = (ui.add(button), value == widget.value);
    let style = if is_selected { WidgetStyle::Primary } else { WidgetStyle::Plain };
    let option = Widget::new(WidgetKind::Button, String::new());
    state.focus.register(ui, &Widget { id: format!("={value}"), style, ..option }, &response);
    if response.clicked() {
        ui.close();
        if !is_selected {
            state.submit(widget, value);
        }
    }
}

/// Shows the popup of the colour button `response`: a palette, and a slider for each channel.
/// egui's colour picker has English labels and small targets, and ignores arrow keys.
pub fn show_color_popup(state: &mut MenuState, widget: &Widget, response: &Response) {
    let popup = Popup::from_toggle_button_response(response);
    popup.close_behavior(egui::PopupCloseBehavior::CloseOnClickOutside).show(|ui| {
        state.focus.enter_popup(ui);
        let (theme, hues) = (state.theme, state.theme.category_colors);
        let [tints, shades] =
            [Color::WHITE, Color::BLACK].map(|to| hues.map(|hue| hue.mix(to, 0.5)));
        let grays = std::array::from_fn(|index| Color::BLACK.mix(Color::WHITE, index as f32 / 6.0));
        ui.spacing_mut().item_spacing = Vec2::splat(4.0);
        ui.set_width(hues.len() as f32 * (TARGET_SIZE + 4.0) - 4.0);
        ui.horizontal_wrapped(|ui| {
            for color in [tints, hues, shades, grays].concat() {
                let swatch = Button::new(()).min_size(Vec2::splat(TARGET_SIZE));
                add_option(ui, state, widget, &color.to_string(), swatch.fill(to_color32(color)));
            }
        });
        let old_color = widget.value.parse().unwrap_or(Color::BLACK);
        let mut channels = old_color.0.map(u32::from);
        for (channel, accent) in channels.iter_mut().zip([hues[0], hues[3], hues[5]]) {
            state.theme.accent = accent;
            let response = add_slider(ui, state, channel, [0, 255, 1]);
            let kind = WidgetKind::Slider { min: 0, max: 255, step: 1, position: *channel };
            state.focus.register(ui, &Widget::new(kind, String::new()), &response);
        }
        state.theme = theme;
        let color = Color(channels.map(|channel| channel as u8));
        if color != old_color {
            state.submit(widget, color);
        }
    });
}

/// Adds a field, which submits its text on Enter or on losing the focus. In a primary field, Enter
/// also activates the next primary button.
fn add_text_field(
    ui: &mut Ui,
    state: &mut MenuState,
    widget: &Widget,
    multiline: bool,
) -> Response {
    let (id, size) = (ui.id().with("editor"), ui.available_size());
    let draft = state.draft.take_if(|draft| draft.0 == id);
    let mut text = draft.as_ref().map_or(&widget.value, |(_, event)| &event.value).clone();
    let editor = match multiline {
        true => TextEdit::multiline(&mut text),
        false => TextEdit::singleline(&mut text).return_key(None).vertical_align(Align::Center),
    };
    let editor = editor.id(id).margin(vec2(12.0, GAP)).min_size(size).char_limit(MAX_FIELD_CHARS);
    if widget.is_invalid {
        let (theme, red) = (state.theme, state.theme.category_colors[0]);
        ui.visuals_mut().widgets = create_visuals(&Theme { accent: red, ..theme }, red, red, red);
    }
    let scroll_area = egui::ScrollArea::new([false, multiline]).min_scrolled_height(120.0);
    let response = scroll_area.show(ui, |ui| ui.add(editor.desired_width(size.x))).inner;
    let steps = state.focus.take_steps(&response);
    if draft.is_some() || response.changed() || steps != 0 {
        state.commit_draft();
        // Cells pasted from a spreadsheet end in a line break.
        let text = if multiline { text } else { text.replace(['\r', '\n'], "") };
        let value = add_steps(&text, steps).unwrap_or(text);
        state.draft = Some((id, MenuEvent { widget: widget.clone(), value, pressed: true }));
    }
    let is_entered =
        !multiline && response.has_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    if is_entered || steps != 0 {
        state.commit_draft();
    }
    state.is_confirming |= is_entered && widget.style == WidgetStyle::Primary;
    if is_entered && !state.keeps_focus {
        response.surrender_focus();
    }
    response
}

/// Adds `steps` to a number or to both sides of a size, because a gamepad cannot type.
fn add_steps(text: &str, steps: i32) -> Option<String> {
    let numbers = text.split('x').map(|part| part.parse::<u64>().ok().filter(|_| steps != 0));
    let parts = numbers.map(|number| Some(number?.saturating_add_signed(steps.into()).to_string()));
    Some(parts.collect::<Option<Vec<_>>>()?.join("x"))
}
