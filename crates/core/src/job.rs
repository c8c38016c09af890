//! Slow computations, split into steps so that they can report progress and be cancelled.

use crate::Millis;

/// A computation that runs on a worker thread or Web Worker.
pub trait Job<T> {
    /// Runs for at most about ten milliseconds. `elapsed` is the time since the job started.
    fn step(&mut self, elapsed: Millis) -> JobStatus<T>;
}

/// The status that [`Job::step`] returns: in progress, or complete with a result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum JobStatus<T> {
    /// Incomplete, with the completed percentage if it is known.
    InProgress(Option<u8>),
    /// The result. The job is not stepped again.
    Done(T),
}

impl<T> JobStatus<T> {
    /// Converts the result, if there is one.
    pub fn map<U>(self, convert: impl FnOnce(T) -> U) -> JobStatus<U> {
        match self {
            Self::InProgress(percent) => JobStatus::InProgress(percent),
            Self::Done(result) => JobStatus::Done(convert(result)),
        }
    }
}

impl<T, F: FnMut(Millis) -> JobStatus<T>> Job<T> for F {
    fn step(&mut self, elapsed: Millis) -> JobStatus<T> {
        self(elapsed)
    }
}

/// Returns a job that runs all of `work` in its first step.
pub fn create_single_step_job<T>(work: impl FnOnce() -> T + 'static) -> Box<dyn Job<T>> {
    let mut work = Some(work);
    Box::new(move |_| {
        work.take().map_or(JobStatus::InProgress(None), |work| JobStatus::Done(work()))
    })
}

/// Steps `job` until it is complete, calling `elapsed` for the time before each step.
pub fn run_to_completion<T>(job: &mut dyn Job<T>, mut elapsed: impl FnMut() -> Millis) -> T {
    loop {
        if let JobStatus::Done(result) = job.step(elapsed()) {
            return result;
        }
    }
}
