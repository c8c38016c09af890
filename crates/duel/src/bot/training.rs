//! Trains the evaluation network by self-play.

use quadrille_core::{Direction, Random, Size};

use super::board::Board;
use super::level::sample_safe_move;
use super::network::{HIDDEN_SIZE, Inputs, Network, TRAINED_NETWORK};
use super::search::{VALUE_SCALE, create_search};
use crate::duel::{Duel, Growth};
use crate::error::Error;
use crate::generate::{Plan, Symmetry};
use crate::side::Side;

const NODE_BUDGET: u32 = 500;
const EPOCH_COUNT: u8 = 30;
/// The λ of TD(λ): the weight of later positions in a target, relative to its own search.
const LAMBDA: f32 = 0.8;

type Moves = [Option<Direction>; 2];
/// A position, and blue's win probability in it.
type Sample = (Inputs, f32);

/// Trains the built-in network further, and returns the new contents of `src/bot/weights.in`.
///
/// Each of `generation_count` generations adds `sample_count` positions. `report` receives each
/// generation's number and its percentage of the points against the previous generation.
///
/// # Errors
/// Returns the error of [`Plan::new`] if a sampled arena is invalid.
pub fn train_network(
    generation_count: usize,
    sample_count: usize,
    mut report: impl FnMut(usize, f32),
) -> Result<String, Error> {
    let mut network = TRAINED_NETWORK.clone();
    let mut random = Random::new(network.output[0].to_bits().into());
    let mut samples = Vec::new();
    for generation in 1..=generation_count {
        while samples.len() < sample_count.saturating_mul(generation) {
            samples.extend(collect_samples(sample_duel(&mut random)?, &network, &mut random));
        }
        let trained = fit_network(network.clone(), &mut samples, &mut random);
        report(generation, compare_networks(&trained, &network, &mut random)?);
        network = trained;
    }
    Ok(format!("{network:.3?}\n").replace("], ", "],\n"))
}

fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Returns a new duel on an arena of at most 22x22.
fn sample_duel(random: &mut Random) -> Result<Duel, Error> {
    let seed = random.next_u64();
    let plan = match random.next_below(20) {
        0..10 => Plan::botzone(seed),
        10..15 => Plan::STANDARD,
        15 => Plan::LABYRINTH,
        _ => {
            let size = Size::new(7 + random.next_below(16), 7 + random.next_below(16));
            let wall_count = random.next_below(size.area() as u32 / 8) / 2 * 2;
            Plan::new(size, Some(wall_count), Symmetry::HalfTurn)?
        }
    };
    let growth = Growth::new(if random.next_below(8) == 0 { 25 } else { 10 })?;
    Ok(Duel::new(plan.generate(seed), growth))
}

/// Returns each side's best move with its network of `networks`, and blue's mean win probability.
fn search_position(duel: &Duel, networks: [&Network; 2], random: &mut Random) -> (Moves, f32) {
    let [blue, red] = Side::BOTH.map(|side| {
        let mut search = create_search(duel, side, networks[side], NODE_BUDGET, random);
        search.search_nodes(NODE_BUDGET);
        let (direction, value) = search.best_move();
        (Some(direction), sigmoid(value as f32 / VALUE_SCALE))
    });
    ([blue.0, red.0], (blue.1 + 1.0 - red.1) / 2.0)
}

fn sample_moves(duel: &Duel, random: &mut Random) -> Moves {
    Side::BOTH.map(|side| sample_safe_move(duel, side, random))
}

/// Returns 1 if `side` has won the finished `duel`, 0.5 for a draw and 0 for a loss.
fn compute_reward(duel: &Duel, side: Side) -> f32 {
    f32::from(duel.score().unwrap_or_default()[side]) / 2.0
}

/// Plays `duel` to its end, and returns its positions.
fn collect_samples(mut duel: Duel, network: &Network, random: &mut Random) -> Vec<Sample> {
    let encode =
        |duel: &Duel| Board::<23, 5>::new(duel, Side::Blue).compute_inputs(duel.turns() as usize);
    let (mut samples, mut trajectory) = (Vec::new(), Vec::new());
    while !duel.is_over() {
        // A search also evaluates positions that good play avoids, so sample random variations.
        let mut variation = duel.clone();
        (0..=random.next_below(4)).for_each(|_| variation.play(sample_moves(&variation, random)));
        if !variation.is_over() {
            samples.push((encode(&variation), search_position(&variation, [network; 2], random).1));
        }
        let (moves, probability) = search_position(&duel, [network; 2], random);
        let is_exploratory = random.next_below(if duel.turns() < 10 { 4 } else { 30 }) == 0;
        trajectory.push((encode(&duel), probability, is_exploratory));
        duel.play(if is_exploratory { sample_moves(&duel, random) } else { moves });
    }
    let mut target = compute_reward(&duel, Side::Blue);
    for (inputs, probability, is_exploratory) in trajectory.into_iter().rev() {
        target = probability + if is_exploratory { 0.0 } else { (target - probability) * LAMBDA };
        samples.push((inputs, target));
    }
    samples
}

/// Minimises the cross-entropy by stochastic gradient descent, with a decaying learning rate.
fn fit_network(mut network: Network, samples: &mut [Sample], random: &mut Random) -> Network {
    for epoch in 0..EPOCH_COUNT {
        let learning_rate = 0.02 * (1.0 - f32::from(epoch) / f32::from(EPOCH_COUNT)).powi(2);
        random.shuffle(samples);
        for (inputs, target) in &*samples {
            let hidden = network.compute_hidden(inputs);
            let step = learning_rate * (target - sigmoid(network.compute_output(&hidden)));
            let [own, opponent] = hidden.map(|layer| {
                std::array::from_fn::<_, HIDDEN_SIZE, _>(|unit| {
                    if layer[unit] > 0.0 { step * network.output[unit] } else { 0.0 }
                })
            });
            for (feature, (sum, difference)) in inputs[0].iter().zip(inputs[1]).enumerate() {
                for unit in 0..HIDDEN_SIZE {
                    network.sums[feature][unit] += (own[unit] - opponent[unit]) * sum;
                    network.differences[feature][unit] += (own[unit] + opponent[unit]) * difference;
                }
            }
            for (unit, weight) in network.output.iter_mut().enumerate() {
                *weight += step * (hidden[0][unit] - hidden[1][unit]);
            }
        }
    }
    network
}

/// Returns the percentage of the points that `new` wins against `old`, on both sides of 200 arenas.
fn compare_networks(new: &Network, old: &Network, random: &mut Random) -> Result<f32, Error> {
    let mut total_reward = 0.0;
    for _ in 0..200 {
        let start = sample_duel(random)?;
        for (side, networks) in [(Side::Blue, [new, old]), (Side::Red, [old, new])] {
            let mut duel = start.clone();
            while !duel.is_over() {
                duel.play(search_position(&duel, networks, random).0);
            }
            total_reward += compute_reward(&duel, side);
        }
    }
    Ok(total_reward / 4.0)
}
