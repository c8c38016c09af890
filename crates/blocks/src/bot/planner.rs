//! Selects the move for the active piece of a round.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use serde::{Deserialize, Serialize};

use super::drop_search::DropSearch;
use super::evaluation::{LOSS_COST, evaluate_placements, extract_evaluation, pack_placements};
use super::route::RouteTree;
use crate::board::Board;
use crate::piece::{Piece, Position};
use crate::round::{Action, Round, Well};
use crate::simd::broadcast_board;

/// The lowest cost and its placement, if there is any placement.
type Best = Option<(u64, Position)>;

/// Returns the actions of the bot's next move in `round`, or `None` if the round has ended.
pub fn suggest_actions(round: &Round) -> Option<Vec<Action>> {
    Situation::from_round(round)?.find_best_move()?.to_actions(round)
}

/// The part of a round's state that is visible to a player.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Situation {
    board: Board,
    well: Well,
    active: Position,
    next: Option<Piece>,
    /// The active piece and the next piece after a hold, if a hold is allowed.
    after_hold: Option<(Piece, Piece)>,
    prefers_straight_drop: bool,
}

impl Situation {
    /// Returns the visible state of `round`, or `None` if it has ended.
    pub fn from_round(round: &Round) -> Option<Self> {
        let (active, next) = (round.active_piece()?, round.previews().next());
        let mut incoming = round.held_piece().into_iter().chain(round.previews());
        let after_hold = incoming.next().zip(incoming.next()).filter(|_| round.can_hold());
        let (board, well) = (*round.board(), round.well());
        Some(Self { board, well, active, next, after_hold, prefers_straight_drop: false })
    }

    /// Excludes holding, and excludes tucks and spins if any straight drop is possible.
    #[must_use]
    pub fn for_beginner(self) -> Self {
        Self { after_hold: None, prefers_straight_drop: true, ..self }
    }

    /// Returns the move with the lowest cost, with one piece of lookahead.
    pub fn find_best_move(&self) -> Option<BotMove> {
        let (cost, placement) = self.find_best_placement(self.active, self.next)?;
        let with_hold = self.after_hold.and_then(|(piece, next)| {
            self.find_best_placement(self.well.spawn_piece(piece, self.active.rule_set), Some(next))
        });
        let should_hold = with_hold.is_some_and(|(hold_cost, _)| hold_cost < cost);
        Some(if should_hold { BotMove::Hold } else { BotMove::Place(placement) })
    }

    fn find_best_placement(&self, start: Position, next: Option<Piece>) -> Best {
        let mut placements: Vec<_> = RouteTree::new(&self.board, start).placements().collect();
        let is_straight_drop = |placement: &Position| {
            placement.cells().iter().all(|&(x, y)| self.board.columns[x as usize] >> y == 0)
        };
        if self.prefers_straight_drop && placements.iter().any(is_straight_drop) {
            placements.retain(is_straight_drop);
        }
        dispatch!(Level::new(), simd => self.select_best(simd, &placements, next))
    }

    #[inline(always)]
    fn select_best<S: Simd>(&self, simd: S, placements: &[Position], next: Option<Piece>) -> Best {
        let height = self.well.row_count as u8;
        let (mut search, mut best) = (DropSearch::<S, S::u32s>::new(simd, height), None);
        let boards = broadcast_board::<S, S::u32s>(simd, &self.board.columns);
        for chunk in placements.chunks(S::u32s::LEN) {
            let batch = evaluate_placements(&boards, &pack_placements(simd, chunk), height);
            for (lane, &placement) in chunk.iter().enumerate() {
                let cost = extract_evaluation(&batch, lane).map_or(3 * LOSS_COST, |drop| {
                    let lookahead_cost = match next {
                        Some(next) => drop.move_cost + search.find_min_cost(&drop.board, next, &[]),
                        None => search.estimate_cost(&drop, &[]),
                    };
                    // The static cost keeps a hint useful to a player who ignores the next piece.
                    lookahead_cost + drop.cost
                });
                if best.is_none_or(|(min_cost, _)| cost < min_cost) {
                    best = Some((cost, placement));
                }
            }
        }
        best
    }
}

/// The bot's decision for the active piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum BotMove {
    /// Hold the piece, and search again.
    Hold,
    /// Lock the piece at this position.
    Place(Position),
}

impl BotMove {
    /// Returns a shortest action sequence for this move in `round`, if the move is still possible.
    pub fn to_actions(self, round: &Round) -> Option<Vec<Action>> {
        let Self::Place(target) = self else { return round.can_hold().then(|| vec![Action::Hold]) };
        RouteTree::new(round.board(), round.active_piece()?).find_route(target)
    }
}
