//! The user interface.

mod animation;
mod announcements;
mod crop_editor;
mod drag;
mod drawings;
mod ghost;
mod hints;
mod slide_view;
mod ui;

type Context<'a> = dyn quadrille_core::game::ViewContext<crate::game::SlideGame> + 'a;
