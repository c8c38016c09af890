//! The jobs that the app has posted to its workers.

use quadrille_core::{ExportRequest, Language, Millis};

use crate::host::{Effect, WorkerKind};
use crate::protocol::{JobId, JobOutput, JobReply, JobRequest, decode_message, encode_message};

/// The delay before a failed search is posted again, which doubles up to the maximum.
const MIN_RETRY_DELAY: Millis = 1000;
const MAX_RETRY_DELAY: Millis = 16_000;

/// The purpose of a job.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobKind {
    Generation,
    Search,
    Download,
    Preview,
}

impl JobKind {
    fn get_worker(self) -> WorkerKind {
        match self {
            Self::Generation | Self::Search => WorkerKind::Solver,
            Self::Download | Self::Preview => WorkerKind::Exporter,
        }
    }
}

pub struct PendingJob {
    pub id: JobId,
    pub kind: JobKind,
    pub percent: Option<u8>,
    /// The delay that followed its latest failure, or 0 if it never failed.
    pub retry_delay: Millis,
    retry_time: Option<Millis>,
    /// The encoded request.
    bytes: Vec<u8>,
}

#[derive(Default)]
pub struct Jobs {
    pending: Vec<PendingJob>,
    last_id: JobId,
    /// The requests that the front end has not received yet.
    pub effects: Vec<Effect>,
}

impl Jobs {
    pub fn submit_job(&mut self, kind: JobKind, request: JobRequest) -> JobId {
        self.last_id += 1;
        let (id, bytes) = (self.last_id, encode_message(&(self.last_id, request)));
        self.effects.push(Effect::PostToWorker { worker: kind.get_worker(), bytes: bytes.clone() });
        self.pending.push(PendingJob {
            id,
            kind,
            percent: None,
            retry_delay: 0,
            retry_time: None,
            bytes,
        });
        id
    }

    pub fn submit_export(&mut self, kind: JobKind, request: ExportRequest, language: Language) {
        self.submit_job(kind, JobRequest::Export { request, language });
    }

    pub fn cancel_jobs(&mut self, predicate: impl Fn(&PendingJob) -> bool) {
        let cancelled = self.pending.extract_if(.., |job| predicate(job));
        self.effects.extend(cancelled.map(|job| Effect::PostToWorker {
            worker: job.kind.get_worker(),
            bytes: encode_message(&(job.id, JobRequest::Cancel)),
        }));
    }

    /// Removes the jobs of `worker`, which has failed at `now`, and returns their kinds. A search is
    /// scheduled to be posted again instead, because a game cannot continue without its bot.
    pub fn fail_jobs(&mut self, worker: WorkerKind, now: Millis) -> Vec<JobKind> {
        let mut kinds = Vec::new();
        self.pending.retain_mut(|job| {
            if job.kind.get_worker() != worker {
                return true;
            }
            kinds.push(job.kind);
            job.retry_delay = (job.retry_delay * 2).clamp(MIN_RETRY_DELAY, MAX_RETRY_DELAY);
            job.retry_time = Some(now + job.retry_delay);
            job.kind == JobKind::Search
        });
        kinds
    }

    /// Posts the failed jobs that are due at `now`, and returns when the next one is due.
    pub fn retry_jobs(&mut self, now: Millis) -> Option<Millis> {
        for job in &mut self.pending {
            if job.retry_time.take_if(|time| *time <= now).is_some() {
                let (worker, bytes) = (job.kind.get_worker(), job.bytes.clone());
                self.effects.push(Effect::PostToWorker { worker, bytes });
            }
        }
        self.pending.iter().filter_map(|job| job.retry_time).min()
    }

    /// Returns the job whose progress the player is waiting for.
    pub fn find_foreground_job(&self) -> Option<&PendingJob> {
        self.pending.iter().find(|job| matches!(job.kind, JobKind::Generation | JobKind::Download))
    }

    /// Records a job's progress, or returns the finished job with its output. Ignores a cancelled
    /// job, which may have finished before the cancellation reached it.
    pub fn handle_reply(&mut self, bytes: &[u8]) -> Option<(PendingJob, JobOutput)> {
        let (id, reply): (JobId, _) = decode_message(bytes)?;
        let index = self.pending.iter().position(|job| job.id == id)?;
        match reply {
            JobReply::Progress(percent) => {
                self.pending[index].percent = Some(percent);
                None
            }
            JobReply::Done(output) => Some((self.pending.remove(index), output)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn submit_generation(jobs: &mut Jobs) -> JobId {
        let request = JobRequest::Generate { game: "test".into(), snapshot: String::new() };
        jobs.submit_job(JobKind::Generation, request)
    }

    #[test]
    fn handle_reply_records_progress_and_ignores_cancelled_jobs() {
        let mut jobs = Jobs::default();
        let [first, second] = [(); 2].map(|()| submit_generation(&mut jobs));
        let done = |id| encode_message(&(id, JobReply::Done(JobOutput::SearchResponse(vec![]))));
        jobs.cancel_jobs(|job| job.id == first);
        assert_eq!(jobs.effects.len(), 3);
        assert!(jobs.handle_reply(&done(first)).is_none());

        jobs.handle_reply(&encode_message(&(second, JobReply::Progress(40))));
        assert_eq!(jobs.find_foreground_job().unwrap().percent, Some(40));
        assert!(jobs.handle_reply(&done(second)).is_some() && jobs.find_foreground_job().is_none());
    }

    #[test]
    fn a_failed_worker_loses_only_its_own_jobs() {
        let mut jobs = Jobs::default();
        submit_generation(&mut jobs);
        assert_eq!(jobs.fail_jobs(WorkerKind::Exporter, 0), []);
        assert_eq!(jobs.fail_jobs(WorkerKind::Solver, 0), [JobKind::Generation]);
        assert!(jobs.find_foreground_job().is_none());
    }
}
