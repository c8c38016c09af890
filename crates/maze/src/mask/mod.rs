//! Masks, which restrict a maze to a subset of its grid.

mod bridge;
mod emoji;
mod figure;
mod outline;
mod stencil;

pub(crate) use emoji::is_emoji;
pub use figure::Mask;
pub use outline::Outline;
#[cfg(feature = "ui")]
pub(crate) use outline::Primitive;
pub use stencil::Stencil;
