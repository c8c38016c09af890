//! Screen reader messages and sounds.

use quadrille_core::Message;
use quadrille_core::game::Note;

use super::Context;
use crate::board::Board;
use crate::state::Event;

pub fn describe_board(context: &Context) -> Message {
    let (board, gap) = (context.rules().board(), context.translate(&Message::new("slide-gap")));
    let rows = board.tiles().chunks(board.size().width as usize).zip(1u32..).map(|(tiles, row)| {
        let message = Message::new("slide-row").with("row", row);
        context.translate(&message.with("tiles", join_tiles(tiles, &gap)))
    });
    Message::new("slide-board").with("rows", rows.collect::<Vec<_>>().join(" "))
}

/// Describes the tiles that moved, and the resulting position of the gap on `board`.
pub fn describe_event(board: &Board, event: &Event) -> Message {
    Message::new("slide-slid")
        .with("tiles", join_tiles(&event.tiles, ""))
        .with("direction", Message::new(event.direction.name()))
        .with("row", board.gap().y + 1)
        .with("column", board.gap().x + 1)
}

/// The note is higher if a tile has reached its goal square.
pub fn select_note(board: &Board, event: &Event) -> Note {
    let is_at_goal = |&tile: &u8| board.tiles()[usize::from(tile) - 1] == tile;
    if event.tiles.iter().any(is_at_goal) { Note(76, 60) } else { Note(64, 35) }
}

fn join_tiles(tiles: &[u8], gap_name: &str) -> String {
    let to_name = |&tile: &u8| if tile == 0 { gap_name.into() } else { tile.to_string() };
    tiles.iter().map(to_name).collect::<Vec<String>>().join(", ")
}
