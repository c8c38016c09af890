//! Dispatches on a widget's kind, and lays out text, labels and groups.

use egui::{Align, Align2, Atom, AtomLayout, Layout, RichText, TextStyle, Ui, Vec2, vec2};
use quadrille_core::game::Icon;
use quadrille_core::scene::Shape;
use quadrille_play::screen::{Widget, WidgetKind, WidgetStyle};

use super::buttons::{self, TOOL_FONT_SIZE, measure_button, show_button};
use super::fonts::measure_bold_text;
use super::state::MenuState;
use super::theme::{self, GAP, ICON_SIZE, TARGET_SIZE, to_color32};
use super::{focus, inputs};

const CHEVRON_RIGHT: Icon = Icon("M10 7l5 5-5 5");
const CARD_GAP: f32 = 20.0;
const MIN_BANNER_WIDTH: f32 = 600.0;

pub fn show_widgets(ui: &mut Ui, state: &mut MenuState, widgets: &[Widget]) {
    widgets.iter().for_each(|widget| show_widget(ui, state, widget));
}

pub fn show_widget(ui: &mut Ui, state: &mut MenuState, widget: &Widget) {
    use WidgetKind::*;
    let (width, children) = (ui.available_width(), &widget.children);
    let input_width = (width * 0.56).min(230.0).round();
    match widget.kind {
        Heading | Text => show_text(ui, state, widget, vec2(width, 0.0)),
        Illustration => _ = ui.vertical_centered(|ui| show_illustration(ui, state, widget)),
        Progress => show_progress(ui, state, widget),
        Button | TouchButton | File { .. } => {
            let is_icon = widget.style == WidgetStyle::Icon;
            let size = if is_icon { measure_button(ui, widget) } else { vec2(width, TARGET_SIZE) };
            show_button(ui, state, widget, size);
        }
        Toggle => show_input(ui, state, widget, 52.0),
        Select { .. } | TextField { multiline: false, .. }
            if widget.style != WidgetStyle::Primary =>
        {
            show_input(ui, state, widget, input_width);
        }
        Select { .. } | TextField { .. } | Slider { .. } => show_input(ui, state, widget, width),
        Color => show_toolbar(ui, state, std::slice::from_ref(widget)),
        Toolbar => show_toolbar(ui, state, children),
        Row => show_row(ui, state, widget),
        ListItem => show_list_item(ui, state, children),
        Grid => _ = ui.vertical_centered(|ui| show_cards(ui, state, children)),
        Card { .. }
            if let [cover @ Widget { illustration: Some(_), .. }, others @ ..] = &children[..]
                && width > MIN_BANNER_WIDTH =>
        {
            show_banner(ui, state, cover, others);
        }
        Card { .. } => _ = ui.vertical(|ui| show_cards(ui, state, std::slice::from_ref(widget))),
        Disclosure => _ = ui.scope(|ui| show_disclosure(ui, state, widget)),
    }
}

/// Returns the column count that fits columns of `min_width` in `ui` and balances the rows.
pub fn count_columns(ui: &Ui, item_count: usize, min_width: f32) -> usize {
    let (gap, item_count) = (ui.spacing().item_spacing.x, item_count.max(1));
    let max_columns = (((ui.available_width() + gap) / (min_width + gap)) as usize).max(1);
    item_count.div_ceil(item_count.div_ceil(max_columns))
}

/// Shows the label of `widget`, centred vertically in `size`. Its value follows, unless a control
/// shows that.
fn show_text(ui: &mut Ui, state: &MenuState, widget: &Widget, size: Vec2) {
    use WidgetKind::{Heading, Slider, Text};
    let (text_style, color) = match (&widget.kind, widget.style) {
        (Heading, WidgetStyle::Quiet) | (Text, WidgetStyle::Primary) => {
            (TextStyle::Button, state.theme.accent)
        }
        (Heading, _) => (TextStyle::Heading, state.theme.foreground),
        (Text, WidgetStyle::Quiet) => (TextStyle::Small, state.theme.muted),
        _ => (TextStyle::Body, state.theme.foreground),
    };
    let style_text =
        |text: &str, style| RichText::new(text).text_style(style).color(to_color32(color));
    let Widget { label, value, .. } = widget;
    if *ui.layout() == Layout::top_down(Align::Center) {
        ui.label(style_text(format!("{label}  {value}").trim(), text_style));
        return;
    }
    let mut layout = AtomLayout::new(style_text(label, text_style)).align2(Align2::LEFT_CENTER);
    if matches!(widget.kind, Text | Slider { .. }) && !value.is_empty() {
        layout.push_right(Atom::grow());
        layout.push_right(style_text(value, TextStyle::Button));
    }
    ui.add(layout.min_size(size).max_width(size.x).wrap_mode(egui::TextWrapMode::Wrap));
}

/// Shows a control of `width` beside its label, or below it if it fills `ui`, and then its help.
fn show_input(ui: &mut Ui, state: &mut MenuState, widget: &Widget, width: f32) {
    let (size, label_width) = (vec2(width, TARGET_SIZE), ui.available_width() - width - GAP);
    let label_size =
        if label_width > 0.0 { vec2(label_width, TARGET_SIZE) } else { vec2(width, 0.0) };
    let add_contents = |ui: &mut Ui| {
        show_text(ui, state, widget, label_size);
        state.add_control(ui, widget, size, inputs::add_input);
    };
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = 4.0;
        _ = if label_width > 0.0 { ui.horizontal(add_contents) } else { ui.scope(add_contents) };
        if !widget.help.is_empty() {
            ui.label(RichText::new(&widget.help).small().weak());
        }
    });
}

fn show_progress(ui: &mut Ui, state: &MenuState, widget: &Widget) {
    ui.label(&widget.label);
    let percent = widget.value.parse::<f32>().ok();
    let bar = egui::ProgressBar::new(percent.unwrap_or(50.0) / 100.0).desired_height(GAP);
    let bar = bar.corner_radius(4).fill(to_color32(state.theme.accent));
    ui.add(bar.animate(percent.is_none() && !state.reduced_motion));
}

/// Shows an illustration that is no taller than the window, above its caption.
fn show_illustration(ui: &mut Ui, state: &mut MenuState, widget: &Widget) {
    let max_size = vec2(ui.available_width(), (ui.content_rect().height() - 190.0).max(200.0));
    if let Some(illustration) = &widget.illustration {
        let rect = ui.add(state.textures.load_illustration(ui, illustration, max_size, 4.0)).rect;
        // A white page needs an outline on the card.
        if let [Shape::Image { .. }] = illustration.0.shapes[..] {
            let border = theme::create_border(state.theme.border);
            ui.painter().rect_stroke(rect.expand(1.0), 4.0, border, egui::StrokeKind::Inside);
        }
    } else {
        ui.add_space(max_size.y.min(1.3 * max_size.x));
    }
    ui.label(RichText::new(&widget.label).small().weak());
}

fn show_row(ui: &mut Ui, state: &mut MenuState, row: &Widget) {
    if !row.label.is_empty() {
        ui.label(&row.label);
    }
    let max_size = vec2(ui.available_width(), f32::INFINITY);
    let sizes: Vec<_> =
        row.children.iter().map(|it| measure_button(ui, it).min(max_size)).collect();
    let width = sizes.iter().map(|size| size.x + GAP).sum::<f32>().min(max_size.x);
    let layout = Layout::left_to_right(Align::Center).with_main_wrap(true);
    ui.allocate_ui_with_layout(vec2(width, TARGET_SIZE), layout, |ui| {
        row.children.iter().zip(sizes).for_each(|(it, size)| show_button(ui, state, it, size));
    });
}

fn show_toolbar(ui: &mut Ui, state: &mut MenuState, tools: &[Widget]) {
    // A column fits the longest word. A longer run without spaces is Chinese, which wraps anywhere.
    let words = tools.iter().flat_map(|tool| tool.label.split(' ')).filter(|word| word.len() < 30);
    let widths = words.map(|word| measure_bold_text(ui, word, TOOL_FONT_SIZE, f32::INFINITY).x);
    let has_illustrations = tools.iter().any(|tool| tool.kind == WidgetKind::Illustration);
    let min_width = widths.fold(if has_illustrations { 78.0 } else { 62.0 }, f32::max) + 10.0;
    for row in tools.chunks(count_columns(ui, tools.len(), min_width)) {
        let width = ((ui.available_width() + GAP) / row.len() as f32 - GAP).floor();
        let heights = row.iter().map(|tool| buttons::measure_tool_height(ui, tool, width));
        let size = vec2(width, heights.fold(TARGET_SIZE, f32::max));
        ui.horizontal_top(|ui| {
            for tool in row {
                let response = state.add_control(ui, tool, size, buttons::add_tool);
                match tool.kind {
                    WidgetKind::Color => inputs::show_color_popup(state, tool, &response),
                    _ => buttons::handle_response(state, tool, &response),
                }
            }
        });
    }
}

/// Shows `widgets` on one line. The first that is not a button, or else the first, takes the
/// width that the others leave.
pub fn show_list_item(ui: &mut Ui, state: &mut MenuState, widgets: &[Widget]) {
    use WidgetKind::{Button, File, Heading, Text};
    let index = widgets.iter().position(|widget| !matches!(widget.kind, Button | File { .. }));
    let mut sizes: Vec<_> = widgets.iter().map(|widget| measure_button(ui, widget)).collect();
    let used_width = sizes.iter().map(|size| size.x + GAP).sum::<f32>() - GAP;
    if let Some(size) = sizes.get_mut(index.unwrap_or(0)) {
        size.x = (size.x + ui.available_width() - used_width).max(TARGET_SIZE);
    }
    let height = sizes.iter().fold(TARGET_SIZE, |height, size| size.y.max(height));
    let layout = Layout::left_to_right(Align::Center);
    ui.allocate_ui_with_layout(vec2(ui.available_width(), height), layout, |ui| {
        for (widget, size) in widgets.iter().zip(sizes) {
            match widget.kind {
                Heading | Text => show_text(ui, state, widget, size),
                Button | File { .. } => show_button(ui, state, widget, size),
                _ => {
                    _ = ui.allocate_ui(size, |ui| ui.vertical(|ui| show_widget(ui, state, widget)))
                }
            }
        }
    });
}

/// Shows a wide card, with the illustration of `cover` beside its text and the `others`.
fn show_banner(ui: &mut Ui, state: &mut MenuState, cover: &Widget, others: &[Widget]) {
    theme::create_card_frame(&state.theme).show(ui, |ui| {
        ui.spacing_mut().item_spacing = vec2(2.0 * GAP, GAP);
        ui.columns_const(|[left, right]| {
            show_widget(left, state, &Widget { label: String::new(), ..cover.clone() });
            right.vertical_centered(|ui| {
                ui.spacing_mut().item_spacing.x = GAP;
                ui.add_space((left.min_rect().height() - 150.0).max(0.0) / 2.0);
                ui.label(
                    RichText::new(&cover.label)
                        .heading()
                        .size(30.0)
                        .color(to_color32(state.theme.accent)),
                );
                ui.label(RichText::new(&cover.help).weak());
                show_widgets(ui, state, others);
            });
        });
    });
}

/// Shows `cards` in equal columns.
fn show_cards(ui: &mut Ui, state: &mut MenuState, cards: &[Widget]) {
    ui.spacing_mut().item_spacing = Vec2::splat(CARD_GAP);
    // A card that starts with an illustrated button is sized by the illustration's height.
    let cover = cards.first().and_then(|card| card.children.first());
    let cover =
        cover.filter(|it| it.kind == WidgetKind::Button).and_then(|it| it.illustration.as_ref());
    let [min_width, max_width] = match cover.map(|cover| cover.0.size) {
        Some(size) => [180.0, 240.0].map(|height| height * size.x / size.y),
        None => [350.0, 520.0],
    };
    let count = count_columns(ui, cards.len(), min_width);
    let width = ui.available_width().min(count as f32 * (max_width + CARD_GAP) - CARD_GAP);
    for row in cards.chunks(count) {
        ui.allocate_ui(vec2(width, 0.0), |ui| {
            ui.columns(count, |uis| show_card_row(uis, state, row))
        });
    }
}

/// Shows each of `cards` in one of `columns`, with the height of the tallest.
fn show_card_row(columns: &mut [Ui], state: &mut MenuState, cards: &[Widget]) {
    let (screen_theme, mut frames, mut bottom) = (state.theme, Vec::new(), f32::MIN);
    for (card, column) in cards.iter().zip(&mut *columns) {
        if let WidgetKind::Card { accent } = card.kind {
            state.theme.accent = accent;
        }
        let mut frame = theme::create_card_frame(&state.theme).begin(column);
        theme::apply_theme(frame.content_ui.style_mut(), &state.theme);
        let content = frame.content_ui.vertical(|ui| show_widgets(ui, state, &card.children));
        bottom = bottom.max(content.response.rect.bottom());
        frames.push(frame);
    }
    for (mut frame, column) in frames.into_iter().zip(columns) {
        frame.content_ui.expand_to_include_rect(frame.content_ui.max_rect().with_max_y(bottom));
        frame.end(column);
    }
    state.theme = screen_theme;
}

fn show_disclosure(ui: &mut Ui, state: &mut MenuState, widget: &Widget) {
    let (style, accent) = (ui.style().clone(), state.theme.accent);
    let chevrons = [CHEVRON_RIGHT, inputs::CHEVRON_DOWN]
        .map(|icon| state.textures.load_icon(ui, icon, accent));
    let header = egui::CollapsingHeader::new(&widget.label).id_salt(focus::get_widget_name(widget));
    let header = header.icon(move |ui, openness, response| {
        let rect = egui::Rect::from_center_size(response.rect.center(), Vec2::splat(ICON_SIZE));
        chevrons[usize::from(openness > 0.5)].paint_at(ui, rect);
    });
    let fill = state.theme.surface.mix(accent, 0.08);
    ui.visuals_mut().widgets = theme::create_visuals(&state.theme, fill, fill, accent);
    let response = header.show_unindented(ui, |ui| {
        ui.set_style(style);
        show_widgets(ui, state, &widget.children);
    });
    state.focus.register(ui, widget, &response.header_response);
}
