//! The simplified game on which research papers compare bots.

use std::ops::Add;
use std::str::FromStr;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use quadrille_core::Random;

use super::drop_search::DropSearch;
use super::evaluation::MAX_U16_HEIGHT;
use crate::board::Board;
use crate::error::Error;
use crate::randomizer::sample_uniform_piece;
use crate::simd::Lanes;

/// The bot that plays a [`Benchmark`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BenchmarkPlayer {
    /// The published DT-10 controller, which plays the drop with the best static evaluation.
    Dt10,
    /// An expectimax search with the DT-10 evaluation.
    Best,
}

impl FromStr for BenchmarkPlayer {
    type Err = quadrille_core::Error;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        match &*name.trim().to_ascii_lowercase() {
            "dt10" | "dt-10" => Ok(Self::Dt10),
            "best" => Ok(Self::Best),
            _ => Err(Self::Err::BadChoice {
                name: "player",
                value: name.chars().take(40).collect(),
                known: "dt10, best".into(),
            }),
        }
    }
}

/// A game on an empty board with uniformly random pieces and no preview or hold. The bot selects an
/// orientation and a column, and the game ends when a dropped piece exceeds the board height.
///
/// ```
/// use quadrille_blocks::bot::{Benchmark, BenchmarkPlayer};
///
/// let result = Benchmark::new(BenchmarkPlayer::Dt10, 10, 1000)?.play_game(42, 0);
/// assert!(result.line_count > 0 && result.piece_count <= 1000);
/// # Ok::<(), quadrille_blocks::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Benchmark {
    player: BenchmarkPlayer,
    height: u8,
    max_pieces: u64,
}

impl Benchmark {
    /// The default piece limit for one game. Only boards taller than 10 rows approach it.
    pub const DEFAULT_MAX_PIECES: u64 = 100_000_000;

    /// Configures games on a board of `height` rows that stop after `max_pieces` pieces.
    ///
    /// # Errors
    /// Returns [`Error::OutOfRange`] unless `height` is 4 to 30 and `max_pieces` is 1 to 10^12.
    pub fn new(player: BenchmarkPlayer, height: u32, max_pieces: u64) -> Result<Self, Error> {
        let limits = [("height", height.into(), 4, 30), ("pieces", max_pieces, 1, 10u64.pow(12))];
        for (name, value, min, max) in limits {
            (min..=max).contains(&value).ok_or(Error::OutOfRange { name, value, min, max })?;
        }
        Ok(Self { player, height: height as u8, max_pieces })
    }

    /// Plays game `index` of `seed`. Games are independent, so they can run in parallel.
    pub fn play_game(&self, seed: u64, index: u64) -> BenchmarkResult {
        let random = Random::new(Random::new(seed).next_u64().wrapping_add(index));
        dispatch!(Level::new(), simd => self.play_with_simd(simd, random))
    }

    fn play_with_simd<S: Simd>(&self, simd: S, random: Random) -> BenchmarkResult {
        match self.height {
            ..=MAX_U16_HEIGHT => self.play_in_lanes::<S, S::u16s>(simd, random),
            _ => self.play_in_lanes::<S, S::u32s>(simd, random),
        }
    }

    fn play_in_lanes<S: Simd, V: Lanes<S>>(&self, simd: S, mut random: Random) -> BenchmarkResult {
        let mut search = DropSearch::<S, V>::new(simd, self.height);
        let (mut board, mut line_count, mut piece_count) = (Board::default(), 0, 0);
        while piece_count < self.max_pieces
            && let piece = sample_uniform_piece(&mut random)
            && let Some(drop) = search.find_best(&board, piece, self.select_widths(&board))
        {
            board = drop.board;
            line_count += drop.line_count;
            piece_count += 1;
        }
        let stopped_count = (piece_count == self.max_pieces).into();
        let sum_of_squares = u128::from(line_count).pow(2);
        BenchmarkResult { game_count: 1, stopped_count, line_count, piece_count, sum_of_squares }
    }

    /// The search is one piece deeper near the top of the board, where games are lost.
    fn select_widths(&self, board: &Board) -> &'static [usize] {
        match self.player {
            BenchmarkPlayer::Dt10 => &[],
            BenchmarkPlayer::Best if u32::from(self.height) - board.height() <= 5 => &[5, 2],
            BenchmarkPlayer::Best => &[5],
        }
    }
}

/// The totals of some games. Combine results with `+`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct BenchmarkResult {
    /// The number of games.
    pub game_count: u64,
    /// The number of games that stopped at the piece limit.
    pub stopped_count: u64,
    /// The number of cleared rows.
    pub line_count: u64,
    /// The number of placed pieces.
    pub piece_count: u64,
    sum_of_squares: u128,
}

impl BenchmarkResult {
    /// The mean number of cleared rows per game.
    pub fn mean_lines(&self) -> f64 {
        self.line_count as f64 / self.game_count.max(1) as f64
    }

    /// The standard error of that mean, or `None` for fewer than two games.
    pub fn standard_error(&self) -> Option<f64> {
        let game_count = self.game_count as f64;
        let variance = self.sum_of_squares as f64 / game_count - self.mean_lines().powi(2);
        (self.game_count > 1).then(|| (variance.max(0.0) / (game_count - 1.0)).sqrt())
    }
}

impl Add for BenchmarkResult {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self {
            game_count: self.game_count + other.game_count,
            stopped_count: self.stopped_count + other.stopped_count,
            line_count: self.line_count + other.line_count,
            piece_count: self.piece_count + other.piece_count,
            sum_of_squares: self.sum_of_squares + other.sum_of_squares,
        }
    }
}
