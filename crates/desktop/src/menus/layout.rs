//! Positions the regions of a screen.

use egui::{Align2, Area, Id, Label, Margin, Modal, Order, Rect, RichText, Ui, UiBuilder, vec2};
use quadrille_play::screen::{Screen, ScreenKind, Widget};

use super::buttons::measure_button;
use super::focus::get_widget_name;
use super::fonts::{get_bold_font, measure_bold_text};
use super::state::MenuState;
use super::theme::{GAP, RADIUS, create_border, create_card_frame};
use super::widgets::{count_columns, show_list_item, show_widget, show_widgets};

const MARGIN: egui::Vec2 = vec2(20.0, 12.0);
/// The space around scrolling content, which holds the focus ring and the scroll bar.
const SCROLL_MARGIN: Margin = Margin { left: 6, right: 12, top: 6, bottom: 6 };
const MAX_PAGE_WIDTH: f32 = 1400.0;
const SIDEBAR_WIDTH: f32 = 330.0;
const DIALOG_WIDTH: f32 = 480.0;
const MAX_NOTICE_WIDTH: f32 = 620.0;

/// Shows `screen`, and returns the bounds of its board if it has one.
pub fn show_screen(
    ui: &mut Ui,
    state: &mut MenuState,
    screen: &Screen,
    stats: &[(String, String)],
) -> Option<Rect> {
    let (mut bounds, has_board) = (ui.content_rect().shrink2(MARGIN), screen.board_label.is_some());
    if !has_board {
        bounds = bounds.shrink2(vec2((bounds.width() - MAX_PAGE_WIDTH).max(0.0) / 2.0, 0.0));
    }
    let header = &mut ui.new_child(UiBuilder::new().id_salt("header").max_rect(bounds));
    header.style_mut().text_styles.insert(egui::TextStyle::Heading, get_bold_font(26.0));
    show_list_item(header, state, &screen.header);
    bounds.min.y = header.min_rect().bottom() + 10.0;
    if !has_board {
        show_scrolling(ui, &screen.title, bounds, |ui| show_page(ui, state, &screen.body));
    } else if screen.kind != ScreenKind::Journey {
        let sidebar;
        (bounds, sidebar) = split_bounds(bounds);
        show_scrolling(ui, "sidebar", sidebar, |ui| show_sidebar(ui, state, screen, stats));
    }
    if let Some((header, contents)) = screen.dialog.split_first() {
        show_dialog(ui, state, header, contents);
    }
    if !screen.notice.is_empty() {
        show_notice(ui, state, &screen.notice);
    }
    has_board.then_some(bounds)
}

/// Returns the bounds of the board, and of the sidebar beside or below it.
fn split_bounds(bounds: Rect) -> (Rect, Rect) {
    if bounds.width() > bounds.height() {
        let left = bounds.right() - SIDEBAR_WIDTH.min(bounds.width() * 0.45);
        (bounds.with_max_x(left - MARGIN.x), bounds.with_min_x(left))
    } else {
        let bottom = bounds.top() + bounds.height() * 0.66;
        (bounds.with_max_y(bottom), bounds.with_min_y(bottom + GAP))
    }
}

/// Fills `bounds` with a vertical scroll area, whose offset is stored under `name`.
fn show_scrolling(ui: &mut Ui, name: &str, bounds: Rect, add_contents: impl FnOnce(&mut Ui)) {
    let area = egui::ScrollArea::vertical().id_salt(name).content_margin(SCROLL_MARGIN);
    let child = &mut ui.new_child(UiBuilder::new().max_rect(bounds + SCROLL_MARGIN));
    area.auto_shrink(false).min_scrolled_height(0.0).show(child, add_contents);
}

/// Shows the body of a screen without a board, slightly above the centre of `ui`.
fn show_page(ui: &mut Ui, state: &mut MenuState, widgets: &[Widget]) {
    let key = Id::new("page height");
    let last_height = ui.data(|data| data.get_temp(key)).unwrap_or(f32::MAX);
    ui.add_space(((ui.available_height() - last_height) * 0.4).max(0.0).floor());
    ui.spacing_mut().item_spacing.y = 2.0 * GAP;
    let height = ui.vertical_centered(|ui| show_widgets(ui, state, widgets)).response.rect.height();
    if (height - last_height).abs() > 1.0 {
        ui.data_mut(|data| data.insert_temp(key, height));
        ui.request_discard("the page height changed");
    }
}

fn show_sidebar(ui: &mut Ui, state: &mut MenuState, screen: &Screen, stats: &[(String, String)]) {
    let frame = create_card_frame(&state.theme);
    let stat_frame = frame.corner_radius(RADIUS).inner_margin(3).shadow(egui::Shadow::NONE);
    let stats = if screen.are_stats_drawn { &[] } else { stats };
    for row in stats.chunks(count_columns(ui, stats.len(), 94.0)) {
        ui.columns(row.len(), |columns| {
            for ((name, value), column) in row.iter().zip(columns) {
                stat_frame.show(column, |ui| show_stat(ui, name, value));
            }
        });
    }
    // An empty status keeps its line, so that the controls below do not move.
    ui.label(RichText::new(&screen.status).size(15.0));
    if !screen.card.is_empty() {
        let frame = frame.stroke(create_border(state.theme.accent)).outer_margin(vec2(0.0, 4.0));
        frame.show(ui, |ui| ui.vertical_centered(|ui| show_widgets(ui, state, &screen.card)));
    }
    show_widgets(ui, state, &screen.touch_buttons);
    show_widgets(ui, state, &screen.body);
}

/// Shows `name` above `value`, each on one line and in a smaller font if it does not fit.
fn show_stat(ui: &mut Ui, name: &str, value: &str) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let (width, bold_value) = (ui.available_width(), RichText::new(value).heading());
    for (text, size) in [(RichText::new(name).weak(), 13.0), (bold_value, 22.0)] {
        let full_size = measure_bold_text(ui, text.text(), size, f32::INFINITY);
        let size = size.min((size * width / full_size.x).floor());
        ui.add_sized([width, full_size.y], Label::new(text.size(size)).extend());
    }
}

/// Shows a modal dialog at the right edge, so that the board stays visible while settings change.
fn show_dialog(ui: &Ui, state: &mut MenuState, header: &Widget, contents: &[Widget]) {
    let frame = create_card_frame(&state.theme).inner_margin(vec2(22.0, 14.0));
    let bounds = ui.content_rect().shrink(MARGIN.y);
    let size = vec2(bounds.width().min(DIALOG_WIDTH), bounds.height()) - frame.total_margin().sum();
    let area = Modal::default_area(Id::new("dialog")).order(Order::Middle).fade_in(false);
    let area = area.anchor(Align2::RIGHT_TOP, [-MARGIN.y, MARGIN.y]);
    let backdrop_color = egui::Color32::from_black_alpha(64);
    let response = Modal { area, backdrop_color, frame: Some(frame) }.show(ui, |ui| {
        ui.set_width(size.x);
        ui.set_height(size.y);
        show_widget(ui, state, header);
        let bounds = ui.max_rect().with_min_y(ui.cursor().top() + GAP);
        let name = contents.last().map(get_widget_name).unwrap_or_default();
        show_scrolling(ui, &name, bounds, |ui| show_widgets(ui, state, contents));
    });
    let is_dismissed = response.backdrop_response.clicked() && !response.any_popup_open;
    if let Some(close_button) = header.children.last().filter(|_| is_dismissed) {
        state.submit(close_button, "");
    }
}

fn show_notice(ui: &Ui, state: &mut MenuState, widgets: &[Widget]) {
    let full_width: f32 = widgets.iter().map(|widget| measure_button(ui, widget).x).sum();
    let width = full_width.min(MAX_NOTICE_WIDTH).min(ui.content_rect().width() - 3.0 * MARGIN.x);
    let frame = create_card_frame(&state.theme).stroke(create_border(state.theme.accent));
    let area = Area::new(Id::new("notice")).order(Order::Foreground).fade_in(false);
    area.anchor(Align2::CENTER_BOTTOM, [0.0, -2.0 * MARGIN.y]).show(ui, |ui| {
        frame.inner_margin(vec2(2.0 * GAP, GAP)).show(ui, |ui| {
            ui.set_width(width);
            show_list_item(ui, state, widgets);
        });
    });
}

#[cfg(test)]
mod tests {
    use egui::{Context, RawInput, Shape};
    use quadrille_play::{App, Event, SystemInfo};

    use super::*;
    use crate::menus::{fonts, theme};

    /// Asserts that every control of `screen` is large enough, and that no text is cut off.
    fn check_layout(
        context: &Context,
        screen: &Screen,
        stats: &[(String, String)],
        size: egui::Vec2,
    ) {
        let mut state = MenuState::new(context.clone());
        state.theme = screen.theme;
        context.all_styles_mut(|style| theme::apply_theme(style, &screen.theme));
        let screen_rect = Some(Rect::from_min_size(egui::Pos2::ZERO, size));
        let outputs = [(); 3].map(|()| {
            let mut output = context.run_ui(RawInput { screen_rect, ..Default::default() }, |ui| {
                state.used_ids.clear();
                state.focus.controls.clear();
                show_screen(ui, &mut state, screen, stats);
            });
            output.textures_delta.clear();
            output.shapes
        });
        for control in &state.focus.controls {
            let (name, rect) = (&control.name, control.response.rect);
            assert!(rect.size().min_elem() > 43.9, "{name} is too small: {rect:?}");
            assert!(rect.right() <= size.x, "{name} is outside the window: {rect:?}");
        }
        for clipped in &outputs[2] {
            let Shape::Text(text) = &clipped.shape else { continue };
            let (rect, clip) = (text.visual_bounding_rect(), clipped.clip_rect);
            let fits =
                !rect.is_positive() || clip.left() <= rect.left() && rect.right() <= clip.right();
            assert!(fits && !text.galley.elided, "{:?} is clipped at {size:?}", text.galley.text());
        }
    }

    #[test]
    fn every_screen_fits_in_every_language() {
        for locale in ["en", "zh", "ru"] {
            let context = Context::default();
            fonts::install_fonts(&context);
            let system =
                SystemInfo { is_desktop: true, locale: locale.into(), ..Default::default() };
            let mut app = App::new(quadrille_catalogue::create_catalogue(), system, 1, []);
            let mut stats = Vec::new();
            for route in [
                "",
                "journey",
                "journey?stage=1",
                "album",
                "profiles",
                "book",
                "maze",
                "slide",
                "blocks",
                "duel",
            ] {
                app.handle_event(0, Event::Navigate(route));
                for command in ["close", "settings", "records", "stored-data", "make:maze"] {
                    app.handle_event(0, Event::Command(command.parse().unwrap()));
                    let frame = app.build_frame(0);
                    stats = frame.stats.unwrap_or(stats);
                    for (screen, width) in
                        frame.screen.iter().flat_map(|screen| [(screen, 480.0), (screen, 1200.0)])
                    {
                        check_layout(&context, screen, &stats, vec2(width, 4000.0));
                    }
                }
            }
        }
    }
}
