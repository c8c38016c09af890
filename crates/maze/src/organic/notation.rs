//! The fields of an organic maze's text form: its figure, and its passages at one bit per cell.

use std::fmt;

use super::tessellation::Tessellation;
use crate::bits::BitSet;
use crate::grid::Passages;
use crate::{Mask, Outline};

impl Tessellation {
    pub fn write_fields(&self, passages: &Passages, f: &mut fmt::Formatter) -> fmt::Result {
        match &self.figure {
            None => write!(f, " -"),
            Some(Mask::Outline(outline)) => write!(f, " {}", outline.name()),
            Some(Mask::Stencil(stencil)) => write!(f, " {stencil}"),
        }?;
        let cell_count = self.cells.count() as usize;
        for plane in &passages.0 {
            let mut packed = BitSet::new(cell_count).or(Err(fmt::Error))?;
            let open_cells = self.cells.iter().zip(0..).filter(|&(cell, _)| plane.contains(cell));
            open_cells.for_each(|(_, ordinal)| packed.insert(ordinal));
            write!(f, " {}", packed.encode(cell_count))?;
        }
        Ok(())
    }

    pub fn parse_passages<'a>(
        &self,
        fields: &mut impl Iterator<Item = &'a str>,
    ) -> Option<Passages> {
        let mut passages = Passages::new(&self.grid).ok()?;
        for plane in &mut passages.0 {
            let packed = BitSet::decode(fields.next()?, self.cells.count() as usize)?;
            let open_cells =
                self.cells.iter().zip(0..).filter(|&(_, ordinal)| packed.contains(ordinal));
            open_cells.for_each(|(cell, _)| plane.insert(cell));
        }
        Some(passages)
    }
}

/// Returns `None` if `field` is invalid, and `Some(None)` for a maze without a mask.
pub(crate) fn parse_figure(field: &str) -> Option<Option<Mask>> {
    let parse_stencil = || field.parse().ok().map(Mask::Stencil);
    if field == "-" {
        Some(None)
    } else {
        Outline::from_name(field).map(Mask::Outline).or_else(parse_stencil).map(Some)
    }
}
