//! The list of Quadrille's games, which every front end receives.
//!
//! ```
//! for game in quadrille_catalogue::create_catalogue().games {
//!     assert!(game.schema.settings.iter().any(|setting| setting.name == "seed"));
//! }
//! ```

mod journey;

use quadrille_play::{Catalogue, Exporter, GameEntry};
use quadrille_studio::BOOKLET_SCHEMA;

/// Lists an `$entry` for every game, in the order of the home screen.
macro_rules! list_games {
    ($entry:ty) => {
        vec![
            <$entry>::for_game::<quadrille_maze::MazeGame>(),
            <$entry>::for_game::<quadrille_slide::SlideGame>(),
            <$entry>::for_game::<quadrille_blocks::BlocksGame>(),
            <$entry>::for_game::<quadrille_duel::DuelGame>(),
        ]
    };
}

/// Returns every game, the exporter and the journey.
pub fn create_catalogue() -> Catalogue {
    let exporter = Exporter {
        forms: const { &[&BOOKLET_SCHEMA] },
        messages: cfg_select! {
            feature = "full" => &[quadrille_studio::MESSAGES, quadrille_paint::MESSAGES, quadrille_maze_reader::MESSAGES],
            _ => &[],
        },
        #[cfg(feature = "full")]
        job_factories: create_exporters(quadrille_paint::Fonts::new()),
    };
    Catalogue {
        games: list_games!(GameEntry),
        exporter: Some(exporter),
        journey: Some(journey::JOURNEY),
    }
}

/// Returns the generators, solvers and bots alone, for a worker that links no view or exporter.
#[cfg(feature = "full")]
pub fn create_solvers() -> Vec<quadrille_play::SolverEntry> {
    list_games!(quadrille_play::SolverEntry)
}

/// Pairs each exportable game and form with its exporter. Booklets are printed with `fonts`.
#[cfg(feature = "full")]
pub fn create_exporters(fonts: quadrille_paint::Fonts) -> Vec<quadrille_play::ExportJobFactory> {
    use quadrille_core::create_single_step_job;
    use quadrille_play::ExportJobFactory;
    use quadrille_studio::{BookletJob, export_cutout, export_maze};

    vec![
        ExportJobFactory::new(&quadrille_maze::SCHEMA, |request, _| {
            create_single_step_job(|| export_maze(request))
        }),
        ExportJobFactory::new(&quadrille_slide::SCHEMA, |request, _| {
            create_single_step_job(|| export_cutout(request))
        }),
        ExportJobFactory::new(&BOOKLET_SCHEMA, move |request, language| {
            Box::new(BookletJob::new(request, fonts.clone(), language))
        }),
    ]
}

/// The Rust examples of the manual.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/blocks.md")]
#[doc = include_str!("../../../docs/duel.md")]
#[doc = include_str!("../../../docs/libraries.md")]
#[doc = include_str!("../../../docs/maze.md")]
#[doc = include_str!("../../../docs/slide.md")]
#[doc = include_str!("../../../docs/solving.md")]
struct Manual;
