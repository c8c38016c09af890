//! Translatable text for results, shared by the view, the command and league reports.

use quadrille_core::{Argument, Message};

use crate::duel::{Death, Duel, DuelResult};
use crate::side::Side;

impl Duel {
    /// Describes [`Duel::result`], naming each side by its colour and by its entry in `names`.
    pub fn describe_result(&self, names: &[String]) -> Option<Message> {
        describe_result(self, |side| Some(names.get(side as usize)?.as_str().into()))
    }
}

pub fn describe_result(
    duel: &Duel,
    get_player: impl Fn(Side) -> Option<Argument>,
) -> Option<Message> {
    let get_snake = |side| name_snake(side, get_player(side));
    let describe_death = |side, death: Death| {
        Message::new(format!("duel-death-{}", death.name())).with("snake", get_snake(side))
    };
    Some(match duel.result()? {
        DuelResult::Win { winner, cause } => Message::new("duel-wins")
            .with("winner", get_snake(winner))
            .with("cause", describe_death(winner.opponent(), cause)),
        DuelResult::Draw { causes: [Death::HeadOn, _] } => Message::new("duel-draw-head-on"),
        DuelResult::Draw { causes: [blue, red] } => Message::new("duel-draw")
            .with("blue", describe_death(Side::Blue, blue))
            .with("red", describe_death(Side::Red, red)),
    })
}

pub fn name_snake(side: Side, player: Option<Argument>) -> Message {
    let snake = Message::new(["duel-snake-blue", "duel-snake-red"][side]);
    let Some(player) = player else { return snake };
    Message::new("duel-snake-named").with("snake", snake).with("name", player)
}
