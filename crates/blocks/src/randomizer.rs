//! The seeded piece sequence.

use std::collections::VecDeque;

use quadrille_core::Random;

use crate::piece::{Piece, RuleSet};

/// The number of upcoming pieces that a modern game shows.
pub const PREVIEW_COUNT: usize = 5;

/// An infinite queue of pieces.
#[derive(Clone, Debug)]
pub struct Randomizer {
    rule_set: RuleSet,
    random: Random,
    /// Always longer than [`PREVIEW_COUNT`].
    pub queue: VecDeque<Piece>,
}

impl Randomizer {
    /// Creates a queue of `prefix` followed by the sequence of `seed`.
    pub fn new(rule_set: RuleSet, seed: u64, prefix: &[Piece]) -> Self {
        let queue = prefix.to_vec().into();
        let mut randomizer = Self { rule_set, random: Random::new(seed), queue };
        randomizer.refill_queue();
        randomizer
    }

    pub fn next_piece(&mut self) -> Piece {
        let piece = self.queue.pop_front().unwrap_or(Piece::I);
        self.refill_queue();
        piece
    }

    fn refill_queue(&mut self) {
        while self.queue.len() <= PREVIEW_COUNT {
            if self.rule_set == RuleSet::Classic {
                let mut piece = sample_uniform_piece(&mut self.random);
                if self.queue.back() == Some(&piece) {
                    piece = sample_uniform_piece(&mut self.random);
                }
                self.queue.push_back(piece);
            } else {
                let mut bag = Piece::ALL;
                self.random.shuffle(&mut bag);
                self.queue.extend(bag);
            }
        }
    }
}

pub fn sample_uniform_piece(random: &mut Random) -> Piece {
    Piece::ALL[random.next_below(7) as usize]
}
