//! The module that each of the page's Web Workers runs.

use quadrille_play::Worker;
use wasm_bindgen::prelude::*;

/// Runs the jobs that the page posts.
#[wasm_bindgen]
pub struct JobRunner(Worker);

#[wasm_bindgen]
impl JobRunner {
    /// Creates an idle runner for the kind of job that this module was built for.
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self(cfg_select! {
            feature = "exporters" => Worker::new(Vec::new())
                .with_exporters(quadrille_catalogue::create_exporters(crate::canvas::get_fonts())),
            _ => Worker::new(quadrille_catalogue::create_solvers()),
        })
    }

    /// Starts or cancels a job.
    #[wasm_bindgen(js_name = handleRequest)]
    pub fn handle_request(&mut self, request: &[u8]) {
        self.0.handle_request(request);
    }

    /// Whether no job is running.
    #[wasm_bindgen(getter, js_name = isIdle)]
    pub fn is_idle(&self) -> bool {
        self.0.is_idle()
    }

    /// Runs one step of one job, and returns the reply to post, if any.
    pub fn step(&mut self, time: f64) -> Option<Vec<u8>> {
        self.0.step(time as u64)
    }
}
