//! A fixed-capacity bit set, and conversions between bits and bytes.

use std::ops::Range;

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;

use crate::Error;
use crate::memory::allocate;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BitSet(pub Vec<u64>);

impl BitSet {
    /// Creates an empty set that can hold the indices below `len`.
    pub fn new(len: usize) -> Result<Self, Error> {
        allocate(0, len.div_ceil(64)).map(Self)
    }

    #[inline]
    pub fn contains(&self, index: u32) -> bool {
        self.word(index as usize / 64) >> (index % 64) & 1 == 1
    }

    #[inline]
    pub fn insert(&mut self, index: u32) {
        self.0[index as usize / 64] |= 1 << (index % 64);
    }

    pub fn insert_range(&mut self, range: Range<u32>) {
        for first in range.clone().step_by(64) {
            self.insert_words(first, &[u64::MAX >> 64u32.saturating_sub(range.end - first)]);
        }
    }

    /// Returns the 64 bits that start at `index`.
    #[inline]
    pub fn word_at(&self, index: u32) -> u64 {
        let (first, shift) = (index as usize / 64, index % 64);
        self.word(first) >> shift | self.word(first + 1) << 1 << (63 - shift)
    }

    /// Inserts the bits of `words`, starting at `index`.
    pub fn insert_words(&mut self, index: u32, words: &[u64]) {
        let (shift, mut carry) = (index % 64, 0);
        for (target, word) in self.0[index as usize / 64..].iter_mut().zip(words.iter().chain(&[0]))
        {
            *target |= word << shift | carry;
            carry = word >> 1 >> (63 - shift);
        }
    }

    pub fn is_subset(&self, other: &Self) -> bool {
        self.0.iter().zip(&other.0).all(|(left, right)| left & !right == 0)
    }

    pub fn count(&self) -> u32 {
        self.0.iter().map(|word| word.count_ones()).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = u32> {
        let words = self.0.iter().zip((0..).step_by(64));
        words.flat_map(|(&word, base)| iter_ones(word).map(move |bit| base + bit))
    }

    /// Encodes the first `len` bits as URL-safe base64.
    pub fn encode(&self, len: usize) -> String {
        let bytes: Vec<[u8; 8]> = self.0.iter().map(|word| word.to_le_bytes()).collect();
        URL_SAFE_NO_PAD.encode(&bytes.as_flattened()[..len.div_ceil(8)])
    }

    /// Decodes `text`, or returns `None` unless it holds exactly `len` bits.
    pub fn decode(text: &str, len: usize) -> Option<Self> {
        let mut bytes = URL_SAFE_NO_PAD.decode(text).ok()?;
        (bytes.len() == len.div_ceil(8)).then(|| {
            bytes.resize(len.div_ceil(64) * 8, 0);
            Self(bytes.as_chunks().0.iter().map(|&word| u64::from_le_bytes(word)).collect())
        })
    }

    #[inline]
    fn word(&self, index: usize) -> u64 {
        self.0.get(index).copied().unwrap_or(0)
    }
}

/// Iterates over the indices of the set bits of `word` in ascending order.
#[inline]
pub(crate) fn iter_ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros());
        word &= word.wrapping_sub(1);
        bit
    })
}

/// The lowest bit of each byte of a word.
pub(crate) const LOW_BITS: u64 = 0x0101_0101_0101_0101;

/// Expands eight bits to eight bytes of 0 or 1.
#[inline]
pub(crate) fn spread_bits(bits: u8) -> u64 {
    let isolated = (u64::from(bits) * LOW_BITS) & 0x8040_2010_0804_0201;
    (isolated + 0x7f * LOW_BITS) >> 7 & LOW_BITS
}

/// Packs the lowest bit of each of eight bytes into one byte.
#[inline]
pub(crate) fn gather_bits(bytes: u64) -> u8 {
    ((bytes & LOW_BITS).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}
