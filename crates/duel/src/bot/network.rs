//! A neural network that maps both snakes' features to the log-odds of a win.

use super::board::Board;
use super::features::FEATURE_COUNT;

pub const HIDDEN_SIZE: usize = 16;

/// One hidden ReLU layer, applied from each player's perspective. The output is the difference of
/// the two, so swapping the players negates it.
#[derive(Clone, Debug)]
pub struct Network {
    /// The weights of the sums of the players' features.
    pub sums: [[f32; HIDDEN_SIZE]; FEATURE_COUNT],
    /// The weights of their differences.
    pub differences: [[f32; HIDDEN_SIZE]; FEATURE_COUNT],
    pub output: [f32; HIDDEN_SIZE],
}

/// Trained by self-play with `cargo xtask train`.
#[allow(clippy::approx_constant)]
pub static TRAINED_NETWORK: Network = include!("weights.in");

/// The sums and the differences of the players' features, each scaled to about 0 to 3.
pub type Inputs = [[f32; FEATURE_COUNT]; 2];

impl<const STRIDE: usize, const WORDS: usize> Board<STRIDE, WORDS> {
    #[inline(always)]
    pub fn compute_inputs(&self, turn: usize) -> Inputs {
        let [own, opponent] = self.compute_features(turn);
        // Features are capped at the range of the training arenas.
        let scale = |feature: i32| (feature.min(400) as f32).sqrt() / 4.0;
        let mut inputs = [[0.0; FEATURE_COUNT]; 2];
        for feature in 0..FEATURE_COUNT {
            let (own, opponent) = (scale(own[feature]), scale(opponent[feature]));
            (inputs[0][feature], inputs[1][feature]) = ((own + opponent) / 2.0, own - opponent);
        }
        inputs
    }
}

impl Network {
    /// Returns the hidden activations from the bot's perspective and from its opponent's.
    #[inline(always)]
    pub fn compute_hidden(&self, [sums, differences]: &Inputs) -> [[f32; HIDDEN_SIZE]; 2] {
        let (mut symmetric, mut antisymmetric) = ([0.0; HIDDEN_SIZE], [0.0; HIDDEN_SIZE]);
        for feature in 0..FEATURE_COUNT {
            for unit in 0..HIDDEN_SIZE {
                symmetric[unit] += sums[feature] * self.sums[feature][unit];
                antisymmetric[unit] += differences[feature] * self.differences[feature][unit];
            }
        }
        let mut hidden = [[0.0; HIDDEN_SIZE]; 2];
        for unit in 0..HIDDEN_SIZE {
            hidden[0][unit] = (symmetric[unit] + antisymmetric[unit]).max(0.0);
            hidden[1][unit] = (symmetric[unit] - antisymmetric[unit]).max(0.0);
        }
        hidden
    }

    /// Returns the natural log-odds that the bot wins, given the hidden activations.
    #[inline(always)]
    pub fn compute_output(&self, [own, opponent]: &[[f32; HIDDEN_SIZE]; 2]) -> f32 {
        (0..HIDDEN_SIZE).map(|unit| (own[unit] - opponent[unit]) * self.output[unit]).sum()
    }

    /// Returns the natural log-odds that the bot wins from the position after `turn`.
    #[allow(unsafe_code)]
    pub fn evaluate_position<const STRIDE: usize, const WORDS: usize>(
        &self,
        board: &Board<STRIDE, WORDS>,
        turn: usize,
    ) -> f32 {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt") {
            #[target_feature(enable = "avx2,popcnt")]
            fn evaluate_with_avx2<const STRIDE: usize, const WORDS: usize>(
                network: &Network,
                board: &Board<STRIDE, WORDS>,
                turn: usize,
            ) -> f32 {
                network.compute_output(&network.compute_hidden(&board.compute_inputs(turn)))
            }
            // SAFETY: the CPU supports both target features of `evaluate_with_avx2`.
            return unsafe { evaluate_with_avx2(self, board, turn) };
        }
        self.compute_output(&self.compute_hidden(&board.compute_inputs(turn)))
    }
}
