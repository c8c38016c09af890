//! Quadrille's WebAssembly exports. Each Cargo feature builds one module.

#[cfg(any(feature = "exporters", feature = "library"))]
mod canvas;
#[cfg(feature = "library")]
mod library;
#[cfg(feature = "page")]
mod page;
#[cfg(any(feature = "solvers", feature = "exporters"))]
mod worker;
