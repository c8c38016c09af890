//! Checks `perft` against the counts of another placement generator.

use std::ops::RangeBounds;
use std::path::Path;

use crate::placements::count_sequences;

/// Checks the rows of `blocks/perft.tsv` whose expected counts are in `range`.
fn check_perft_table(range: impl RangeBounds<u64>) {
    let directory = std::env::var_os("QUADRILLE_CASES").expect("QUADRILLE_CASES must be set");
    let table = std::fs::read_to_string(Path::new(&directory).join("blocks/perft.tsv")).unwrap();
    let mut checked_count = 0;
    for row in table.lines().filter(|row| !row.starts_with('#')).skip(1) {
        let [name, board, queue, expected] = Vec::from_iter(row.split('\t')).try_into().unwrap();
        let expected = expected.parse().unwrap();
        if range.contains(&expected) {
            assert_eq!(count_sequences(board, queue), expected, "{name}");
            checked_count += 1;
        }
    }
    assert_ne!(checked_count, 0, "the table has no row in the range");
}

#[test]
#[ignore = "requires QUADRILLE_CASES"]
fn perft_matches_small_counts() {
    check_perft_table(..10_000_000);
}

#[test]
#[ignore = "requires QUADRILLE_CASES"]
#[cfg(not(debug_assertions))] // It takes minutes without `--release`.
fn perft_matches_large_counts() {
    check_perft_table(10_000_000..);
}
