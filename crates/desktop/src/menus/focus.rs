//! Focus navigation by arrow keys and gamepads. Tab and Shift+Tab are left to egui.
//!
//! egui's own directional search skips controls outside a 90° cone, and finds those behind a modal.

use egui::{Context, Id, LayerId, Popup, Rect, Response, StrokeKind, Ui};
use quadrille_core::Direction;
use quadrille_play::screen::{Widget, WidgetKind, WidgetStyle};

use super::theme::RADIUS;

pub struct Control {
    pub name: String,
    pub response: Response,
    pub is_multiline: bool,
    is_primary: bool,
    /// Whether the left and right arrows change its value.
    is_adjustable: bool,
}

pub struct Focus {
    context: Context,
    /// The enabled controls. After a pass, only those that no modal covers.
    pub controls: Vec<Control>,
    /// The steps that the focused control adds to its value in the next pass.
    pending_steps: i32,
    /// The focused control that was last scrolled into view.
    scrolled_id: Option<Id>,
    /// The focused control that opened a popup, and the popup's layer.
    popup_owner: Option<(Id, LayerId)>,
}

/// Returns the id of `widget`. A group is named after its first descendant that has an id.
pub fn get_widget_name(widget: &Widget) -> String {
    let mut names = widget.children.iter().map(get_widget_name);
    match names.find(|name| !name.is_empty()).filter(|_| widget.id.is_empty()) {
        Some(name) => format!("around {}", name.trim_start_matches("around ")),
        None => widget.id.clone(),
    }
}

impl Focus {
    pub fn new(context: Context) -> Self {
        Self { context, controls: vec![], pending_steps: 0, scrolled_id: None, popup_owner: None }
    }

    /// Records the control of `widget`, and draws the focus ring if it has the focus.
    pub fn register(&mut self, ui: &Ui, widget: &Widget, response: &Response) {
        if self.get_focused_id() == Some(response.id) {
            if self.scrolled_id.replace(response.id) != Some(response.id) {
                ui.scroll_to_rect(response.rect.expand(16.0), None);
            }
            let (rect, stroke) = (response.rect.expand(1.0), (3.0, ui.visuals().text_color()));
            ui.painter().rect_stroke(rect, RADIUS + 1.0, stroke, StrokeKind::Outside);
        }
        use WidgetKind::{Slider, TextField};
        let is_control = response.enabled() && response.sense.interactive();
        self.controls.extend(is_control.then(|| Control {
            name: get_widget_name(widget),
            response: response.clone(),
            is_multiline: matches!(widget.kind, TextField { multiline: true, .. }),
            is_primary: widget.style == WidgetStyle::Primary,
            is_adjustable: matches!(widget.kind, Slider { .. } | TextField { .. }),
        }));
    }

    /// Confines the focus to the popup `ui`.
    pub fn enter_popup(&mut self, ui: &Ui) {
        ui.memory_mut(|memory| memory.set_modal_layer(ui.layer_id()));
        self.popup_owner = self.popup_owner.or(self.get_focused_id().map(|id| (id, ui.layer_id())));
    }

    /// Moves the focus into an open popup and, if `restores_focus`, back once it has closed.
    pub fn finish_pass(&mut self, restores_focus: bool) {
        let modal_layer = self.context.memory(|memory| {
            self.controls.retain(|control| memory.is_above_modal_layer(control.response.layer_id));
            memory.top_modal_layer()
        });
        match self.popup_owner.take_if(|(_, layer)| modal_layer != Some(*layer)) {
            Some((id, _)) if restores_focus => {
                self.context.memory_mut(|memory| memory.request_focus(id))
            }
            None if self.popup_owner.is_some() => self.select_default(),
            _ => {}
        }
        self.scrolled_id = self.scrolled_id.filter(|&id| self.get_focused_id() == Some(id));
        self.pending_steps = 0;
    }

    /// Returns whether a control has yet to be scrolled into view, or to get the focus back.
    pub fn needs_pass(&self) -> bool {
        self.find_focused().map(|control| control.response.id) != self.scrolled_id
            || self.popup_owner.is_some() && !self.has_popup()
    }

    pub fn get_focused_id(&self) -> Option<Id> {
        self.context.memory(|memory| memory.focused())
    }

    pub fn find_focused(&self) -> Option<&Control> {
        let id = self.get_focused_id()?;
        self.controls.iter().find(|control| control.response.id == id)
    }

    pub fn clear(&self) {
        self.context.memory_mut(|memory| memory.stop_text_input());
    }

    /// Focuses the first primary control, or else the first control, if none has the focus.
    pub fn select_default(&self) {
        let default = self.controls.iter().min_by_key(|control| !control.is_primary);
        if let (None, Some(control)) = (self.find_focused(), default) {
            control.response.request_focus();
        }
    }

    /// Adjusts the focused control's value, or focuses the nearest control in `direction`.
    pub fn navigate(&mut self, direction: Direction) {
        let Some(from) = self.find_focused() else { return self.select_default() };
        let candidates = self.controls.iter().filter_map(|to| {
            Some((measure_distance(from.response.rect, to.response.rect, direction)?, to))
        });
        if from.is_adjustable && direction.offset().0 != 0 {
            self.pending_steps = direction.offset().0;
        } else if let Some((_, nearest)) = candidates.min_by(|a, b| a.0.total_cmp(&b.0)) {
            nearest.response.request_focus();
        }
    }

    /// Returns the steps that [`Focus::navigate`] gave the control of `response`.
    pub fn take_steps(&mut self, response: &Response) -> i32 {
        let has_focus = self.get_focused_id() == Some(response.id);
        if has_focus { std::mem::take(&mut self.pending_steps) } else { 0 }
    }

    pub fn has_popup(&self) -> bool {
        Popup::is_any_open(&self.context)
    }

    pub fn close_popup(&self) {
        Popup::close_all(&self.context);
    }
}

/// Returns the weighted distance to `to`, or `None` if it does not lie in `direction` from `from`.
fn measure_distance(from: Rect, to: Rect, direction: Direction) -> Option<f32> {
    // Vertical moves visit every row, so they almost ignore the sideways gap.
    let (distance, [a, b], gap_weight) = match direction {
        Direction::Up => (from.top() - to.bottom(), [from.x_range(), to.x_range()], 0.05),
        Direction::Down => (to.top() - from.bottom(), [from.x_range(), to.x_range()], 0.05),
        Direction::Left => (from.left() - to.right(), [from.y_range(), to.y_range()], 3.0),
        Direction::Right => (to.left() - from.right(), [from.y_range(), to.y_range()], 3.0),
    };
    let gap = (a.min - b.max).max(b.min - a.max).max(0.0);
    let offset = (a.center() - b.center()).abs();
    (distance > -1.0).then_some(distance + gap * gap_weight + offset / 100.0)
}
