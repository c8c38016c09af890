//! The state that all widgets share, and the events that they emit.

use egui::{Align, Context, Id, IdSet, Layout, Response, Ui, UiBuilder, Vec2};
use quadrille_core::scene::{Color, Theme};
use quadrille_play::screen::Widget;

use super::focus::{Focus, get_widget_name};
use super::textures::Textures;

/// A click on `widget`, or its change to `value`.
pub struct MenuEvent {
    pub widget: Widget,
    pub value: String,
    /// `false` only for the release of a touch button.
    pub pressed: bool,
}

pub struct MenuState {
    /// The screen's theme, with the accent of the card that is being shown.
    pub theme: Theme,
    pub reduced_motion: bool,
    /// Whether a control keeps the focus after use. Beside a game, the board takes it back.
    pub keeps_focus: bool,
    pub focus: Focus,
    pub textures: Textures,
    /// The field that is being edited, and the event that commits its text.
    pub draft: Option<(Id, MenuEvent)>,
    /// Whether Enter in a primary field asks the next primary button to activate.
    pub is_confirming: bool,
    pub pressed_touch_button: Option<Id>,
    pub used_ids: IdSet,
    pub events: Vec<MenuEvent>,
}

impl MenuState {
    pub fn new(context: Context) -> Self {
        Self {
            theme: Theme::light(Color::TRANSPARENT),
            reduced_motion: false,
            keeps_focus: false,
            focus: Focus::new(context),
            textures: Textures::default(),
            draft: None,
            is_confirming: false,
            pressed_touch_button: None,
            used_ids: IdSet::default(),
            events: Vec::new(),
        }
    }

    /// Calls `add` in a child of at least `size`. Its ids depend on `widget` and not on its position,
    /// so that the focus and a click in progress survive changes to the screen.
    pub fn add_control(
        &mut self,
        ui: &mut Ui,
        widget: &Widget,
        size: Vec2,
        add: impl FnOnce(&mut Ui, &mut Self, &Widget) -> Response,
    ) -> Response {
        let mut id = ui.id().with(get_widget_name(widget));
        while !self.used_ids.insert(id) {
            id = id.with("duplicate");
        }
        let builder = UiBuilder { disabled: !widget.enabled, ..UiBuilder::new().id(id) };
        let builder = builder.max_rect(ui.allocate_space(size).1);
        let mut child = ui.new_child(builder.layout(Layout::top_down(Align::Center)));
        let response = add(&mut child, self, widget);
        ui.advance_cursor_after_rect(child.min_rect());
        self.focus.register(ui, widget, &response);
        response
    }

    pub fn submit(&mut self, widget: &Widget, value: impl ToString) {
        let value = value.to_string();
        self.events.push(MenuEvent { widget: widget.clone(), value, pressed: true });
    }

    /// Submits the draft, if it differs from the field's value, before this pass's other events.
    pub fn commit_draft(&mut self) {
        let draft = self.draft.take().filter(|(_, event)| event.value != event.widget.value);
        self.events.splice(..0, draft.map(|(_, event)| event));
    }
}
