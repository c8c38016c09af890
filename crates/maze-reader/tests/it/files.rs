use std::assert_matches;

use quadrille_core::Random;
use quadrille_maze::read::Error;
use quadrille_maze_reader::{ImageError, ImageHints, ReadError, read_maze};

fn count_steps(bytes: &[u8]) -> Result<Option<usize>, ReadError> {
    let layout = read_maze(bytes, ImageHints::default())?;
    Ok(layout.shortest_path(&layout.ends(None, None)?).map(|route| route.steps()))
}

#[test]
fn read_maze_decodes_plain_and_binary_pbm() {
    let plain = b"P1\r\n# a comment\r\n5 3\r\n1 0 1 1 1\r\n10001\r\n1 1 1 0 1";
    for bytes in [&plain[..], b"P4 5 3\n\xb8\x88\xe8", b"P4\r\n5 3\r\n\xb8\x88\xe8"] {
        assert_eq!(count_steps(bytes), Ok(Some(4)));
    }
}

#[test]
fn read_maze_rejects_invalid_pbm() {
    assert_eq!(count_steps(b"P4 90000 90000\n\xb8"), Err(ImageError::Truncated.into()));
    assert_eq!(count_steps(b"P1 2 2 0 0 0 0"), Err(ImageError::OneColor.into()));
    assert_eq!(count_steps(b"P1 2 2 0 7 0 0"), Err(ImageError::InvalidPbm.into()));
    assert_matches!(
        count_steps(b"P4 4000000000 1\n"),
        Err(ReadError::Layout(Error::TooLarge { .. }))
    );
}

#[test]
fn read_maze_does_not_panic_on_mutated_files() {
    let samples: [&[u8]; 5] = [
        b"o---o---o\n| S   G |\no---o   o\n|       |\no---o---o\n",
        "██████\nS   ██\n██  E \n██████\n".as_bytes(),
        b"1,1,1,1\n0,0,0,1\n1,1,0,1\n",
        b"type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n",
        b"P1 7 5 1011111 1000001 1011101 1010001 1111101",
    ];
    let (mut random, mut solved_count) = (Random::new(8), 0);
    for mut bytes in samples.into_iter().cycle().take(30_000).map(Vec::from) {
        for _ in 0..=random.next_below(5) {
            let [index, other] = [(); 2].map(|()| random.next_below(bytes.len() as u32) as usize);
            match random.next_below(4) {
                0 => _ = bytes.remove(index),
                1 => bytes.insert(index, bytes[other]),
                2 => bytes.swap(index, other),
                _ => bytes[index] = b"SGE01 +|\n\t,\xe2"[random.next_below(12) as usize],
            }
        }
        solved_count += usize::from(matches!(count_steps(&bytes), Ok(Some(_))));
    }
    assert!(solved_count > 1000, "only {solved_count} mutated files were solvable");
}
