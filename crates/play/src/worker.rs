//! Runs jobs step by step, on a thread or in a Web Worker.

use std::collections::VecDeque;
use std::sync::Arc;

use quadrille_core::game::{GameSolver, GeneratedPuzzle};
use quadrille_core::settings::Schema;
use quadrille_core::{
    ExportRequest, File, Game, Job, JobStatus, Language, LocalizedError, Millis, Settings,
    create_single_step_job,
};
use quadrille_session::create_bot_job;

use crate::error::Error;
use crate::protocol::{
    JobId, JobOutput, JobReply, JobRequest, Search, decode_message, encode_message,
};

type BoxedJob = Box<dyn Job<JobOutput>>;

/// Runs the jobs that an app posts, in rotation. Pass it any new requests between steps.
pub struct Worker {
    solvers: Vec<SolverEntry>,
    exporters: Vec<ExportJobFactory>,
    running: VecDeque<RunningJob>,
}

struct RunningJob {
    id: JobId,
    job: BoxedJob,
    start_time: Option<Millis>,
    percent: Option<u8>,
}

impl Worker {
    /// Creates a worker that generates and searches, but does not export. It links no view.
    pub fn new(solvers: Vec<SolverEntry>) -> Self {
        Self { solvers, exporters: Vec::new(), running: VecDeque::new() }
    }

    /// Makes the worker run export requests with `exporters`.
    #[must_use]
    pub fn with_exporters(self, exporters: Vec<ExportJobFactory>) -> Self {
        Self { exporters, ..self }
    }

    /// Handles the `bytes` of an [`Effect::PostToWorker`](crate::Effect::PostToWorker).
    pub fn handle_request(&mut self, bytes: &[u8]) {
        let Some((id, request)) = decode_message(bytes) else { return };
        let find_solver = |game: String| self.solvers.iter().find(|solver| solver.name == game);
        let job = match request {
            JobRequest::Cancel => return self.running.retain(|running| running.id != id),
            JobRequest::Generate { game, snapshot } => {
                find_solver(game).and_then(|solver| (solver.generate)(&snapshot))
            }
            JobRequest::Search { game, payload } => {
                find_solver(game).and_then(|solver| (solver.search)(&payload))
            }
            JobRequest::Export { request, language } => {
                let factory =
                    self.exporters.iter().find(|it| it.schema.name == request.schema_name);
                factory.map(|factory| (factory.create_job)(request, language))
            }
        };
        let fail = || JobOutput::Failed(Error::WorkerFailed.into());
        let job = job.unwrap_or_else(|| create_single_step_job(fail));
        self.running.push_back(RunningJob { id, job, start_time: None, percent: None });
    }

    /// Whether it has no job.
    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    /// Steps one job. Returns the bytes of an [`Event::WorkerReply`](crate::Event::WorkerReply) if
    /// the job finished or its progress changed.
    pub fn step(&mut self, now: Millis) -> Option<Vec<u8>> {
        let mut running = self.running.pop_front()?;
        let (id, start_time) = (running.id, *running.start_time.get_or_insert(now));
        let reply = match running.job.step(now.saturating_sub(start_time)) {
            JobStatus::Done(output) => JobReply::Done(output),
            JobStatus::InProgress(percent) => {
                let new_percent = percent.filter(|_| percent != running.percent);
                self.running.push_back(RunningJob { percent, ..running });
                JobReply::Progress(new_percent?)
            }
        };
        Some(encode_message(&(id, reply)))
    }
}

/// Creates the export jobs of one game or form.
#[derive(Clone)]
pub struct ExportJobFactory {
    schema: &'static Schema,
    create_job: Arc<CreateExportJob>,
}

type CreateExportJob = dyn Fn(ExportRequest, Language) -> BoxedJob + Send + Sync;

impl ExportJobFactory {
    /// Pairs `schema` with `create_job`, which also receives the language of printed text.
    pub fn new<E: LocalizedError>(
        schema: &'static Schema,
        create_job: impl Fn(ExportRequest, Language) -> Box<dyn Job<Result<File, E>>>
        + Send
        + Sync
        + 'static,
    ) -> Self {
        let convert = |result: Result<File, E>| {
            result.map_or_else(|error| JobOutput::Failed(error.into()), JobOutput::File)
        };
        let create_job =
            move |request, language| map_output(create_job(request, language), convert);
        Self { schema, create_job: Arc::new(create_job) }
    }
}

/// The jobs of one game, with its types erased.
#[derive(Clone, Copy)]
pub struct SolverEntry {
    name: &'static str,
    generate: fn(&str) -> Option<BoxedJob>,
    search: fn(&[u8]) -> Option<BoxedJob>,
}

impl SolverEntry {
    /// Returns the entry of `G`.
    pub fn for_game<G: Game>() -> Self {
        Self {
            name: G::SCHEMA.name,
            generate: |snapshot| {
                let job =
                    G::create_generation_job(Settings::from_snapshot(G::SCHEMA, snapshot).ok()?);
                Some(map_output(job, |result| match result {
                    Ok(GeneratedPuzzle { settings, puzzle }) => {
                        JobOutput::Puzzle { snapshot: settings.to_snapshot(), puzzle }
                    }
                    Err(error) => JobOutput::Failed(error.into()),
                }))
            },
            search: |bytes| {
                Some(match decode_message(bytes)? {
                    Search::View(request) => {
                        map_output(G::Solver::create_search_job(request), encode_response)
                    }
                    Search::Bots(recording, requests) => map_output(
                        create_bot_job::<G>(&recording, &requests).ok()?,
                        encode_response,
                    ),
                })
            },
        }
    }
}

fn encode_response(response: impl serde::Serialize) -> JobOutput {
    JobOutput::SearchResponse(encode_message(&response))
}

fn map_output<T: 'static>(mut job: Box<dyn Job<T>>, convert: fn(T) -> JobOutput) -> BoxedJob {
    Box::new(move |elapsed| job.step(elapsed).map(convert))
}
