//! Maximum-likelihood Elo ratings (the Bradley-Terry model) with confidence intervals.

const MEAN_RATING: f64 = 1500.0;
/// Elo points per unit of log-odds.
const ELO_SCALE: f64 = 400.0 / std::f64::consts::LN_10;
/// The z-score of a two-sided 95% interval.
const Z_SCORE: f64 = 1.96;

/// Returns each player's rating and the half-width of its 95% interval. `wins[a][b]` counts the
/// wins of `a` over `b`, with 0.5 for a draw.
pub fn compute_ratings(wins: &[Vec<f64>]) -> Vec<(f64, f64)> {
    let count = wins.len();
    let sum_over_opponents = |player: usize, term: &dyn Fn(usize) -> f64| -> f64 {
        (0..count).filter(|&opponent| opponent != player).map(term).sum()
    };
    // A prior of one draw, split among the opponents, keeps an unbeaten player's rating finite.
    let win_count = |winner: usize, loser: usize| wins[winner][loser] + 0.5 / (count - 1) as f64;
    let win_probability = |ratings: &[f64], winner: usize, loser: usize| {
        1.0 / (1.0 + (ratings[loser] - ratings[winner]).exp())
    };

    // Fixed-point iteration: each rating moves until its upset wins balance its upset losses.
    let mut ratings = vec![0.0; count];
    for _ in 0..2000 {
        let mut max_step = 0.0_f64;
        for player in 0..count {
            let weigh_upsets =
                |winner, loser| win_count(winner, loser) * win_probability(&ratings, loser, winner);
            let gain = sum_over_opponents(player, &|opponent| weigh_upsets(player, opponent));
            let loss = sum_over_opponents(player, &|opponent| weigh_upsets(opponent, player));
            let step = (gain / loss).ln();
            ratings[player] += step;
            max_step = max_step.max(step.abs());
        }
        if max_step < 1e-7 {
            break;
        }
    }

    let mean = ratings.iter().sum::<f64>() / count as f64;
    let to_elo = |player| {
        let fisher_information = sum_over_opponents(player, &|opponent| {
            (win_count(player, opponent) + win_count(opponent, player))
                * win_probability(&ratings, player, opponent)
                * win_probability(&ratings, opponent, player)
        });
        // This is the error of the distance from a mean that includes the player.
        let standard_error = (1.0 - 1.0 / count as f64) / fisher_information.sqrt();
        (MEAN_RATING + (ratings[player] - mean) * ELO_SCALE, Z_SCORE * standard_error * ELO_SCALE)
    };
    (0..count).map(to_elo).collect()
}

#[cfg(test)]
mod tests {
    use super::compute_ratings;

    #[test]
    fn win_rate_of_75_percent_is_191_elo() {
        let ratings = compute_ratings(&[vec![0.0, 3000.0], vec![1000.0, 0.0]]);
        let ((first, error), (second, _)) = (ratings[0], ratings[1]);
        assert_eq!(((first - second).round(), first.midpoint(second).round()), (191.0, 1500.0));
        // Half of 1.96 * 173.7 / sqrt(4000 * 0.75 * 0.25).
        assert!((error - 6.2).abs() < 0.05, "{error}");
    }

    #[test]
    fn total_order_without_upsets_gives_finite_descending_ratings() {
        let wins: Vec<_> = (0..30)
            .map(|winner| (0..30).map(|loser| if winner < loser { 10.0 } else { 0.0 }).collect())
            .collect();
        let ratings = compute_ratings(&wins);
        assert!(ratings.array_windows().all(|[high, low]| high.0 > low.0 && high.1.is_finite()));
    }
}
