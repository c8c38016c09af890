//! Union-find with union by size.

use std::hint::select_unpredictable as select;

use crate::Error;
use crate::memory::allocate;

pub(crate) struct DisjointSets {
    /// Each element's parent or, for a root, the negated size of its set.
    links: Vec<i32>,
}

impl DisjointSets {
    /// Creates a singleton set for each element below `len`.
    pub fn new(len: usize) -> Result<Self, Error> {
        Ok(Self { links: allocate(-1, len)? })
    }

    /// Replaces each of `elements` with an ancestor that is almost always its root. It ascends one
    /// level at a time without branches, so that the cache misses overlap.
    pub fn approximate_roots<const N: usize>(&mut self, elements: &mut [u32; N]) {
        self.replace_with_parents(elements);
        let parents = *elements;
        self.replace_with_parents(elements);
        self.replace_with_parents(elements);
        for (&parent, &ancestor) in parents.iter().zip(&*elements) {
            let link = &mut self.links[parent as usize];
            *link = select(ancestor == parent, *link, ancestor as i32);
        }
    }

    fn replace_with_parents(&self, elements: &mut [u32]) {
        for element in elements {
            let link = self.links[*element as usize];
            *element = select(link < 0, *element, link as u32);
        }
    }

    /// Merges the sets of `left` and `right`, and returns whether they were distinct.
    #[inline]
    pub fn union(&mut self, left: u32, right: u32) -> bool {
        let roots = [left, right].map(|mut element| {
            while let Ok(parent) = self.links[element as usize].try_into() {
                element = parent;
            }
            element as usize
        });
        if roots[0] == roots[1] {
            return false;
        }
        let sizes = roots.map(|root| self.links[root]);
        let (large, small) =
            select(sizes[0] < sizes[1], (roots[0], roots[1]), (roots[1], roots[0]));
        (self.links[large], self.links[small]) = (sizes[0] + sizes[1], large as i32);
        true
    }
}
