//! The controls, and the players of each side.

use quadrille_core::game::{Control, Icon, ToolbarButton};
use quadrille_core::scene::Color;
use quadrille_core::{Argument, Direction, Message};

use crate::{DuelState, Side};

/// Blue's controls in the order of [`Direction::ALL`], then red's.
pub const CONTROLS: &[Control] = &[
    Control::new("blue-up", &["KeyW"], &["up"]).for_player(0),
    Control::new("blue-right", &["KeyD"], &["right"]).for_player(0),
    Control::new("blue-down", &["KeyS"], &["down"]).for_player(0),
    Control::new("blue-left", &["KeyA"], &["left"]).for_player(0),
    Control::new("red-up", &["ArrowUp"], &["up"]).for_player(1),
    Control::new("red-right", &["ArrowRight"], &["right"]).for_player(1),
    Control::new("red-down", &["ArrowDown"], &["down"]).for_player(1),
    Control::new("red-left", &["ArrowLeft"], &["left"]).for_player(1),
];

pub fn parse_control(name: &str) -> Option<(Side, Direction)> {
    let index = CONTROLS.iter().position(|control| control.name == name)?;
    Some((Side::BOTH[index / 4], Direction::ALL[index % 4]))
}

pub fn list_touch_buttons(side: Side, color: Color) -> [ToolbarButton; 4] {
    [(0, Icon::UP), (3, Icon::LEFT), (2, Icon::DOWN), (1, Icon::RIGHT)].map(|(index, icon)| {
        ToolbarButton {
            accent: Some(color),
            ..ToolbarButton::new(CONTROLS[side as usize * 4 + index].name, icon)
        }
    })
}

pub fn list_human_sides(state: &DuelState) -> impl Iterator<Item = Side> {
    Side::BOTH.into_iter().filter(|&side| state.bots()[side].is_none())
}

/// Returns the side of a person who plays against a bot. Every control and gesture steers it.
pub fn find_solo_side(state: &DuelState) -> Option<Side> {
    list_human_sides(state).find(|side| state.bots()[side.opponent()].is_some())
}

/// Returns the name or the bot level of the player of `side`, or `None` for a person.
pub fn name_player(state: &DuelState, side: Side) -> Option<Argument> {
    let bot = state.bots()[side].map(|level| Message::new(format!("duel-red-{}", level.name())));
    bot.map(Argument::from).or_else(|| Some(state.names().get(side as usize)?.as_str().into()))
}
