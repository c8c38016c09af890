//! The worker thread, which runs solvers, bots and exporters.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::thread;
use std::time::Instant;

use quadrille_play::{Catalogue, Event, Worker, WorkerKind};

use super::events::{BackgroundEvent, EventSender};

/// Starts the thread, and returns the sender of its requests.
pub fn spawn_worker(catalogue: Catalogue, events: EventSender) -> Sender<Vec<u8>> {
    let (sender, requests) = channel();
    thread::spawn(move || {
        // A panic loses the running jobs, of both kinds. Later requests get a new worker.
        while catch_unwind(AssertUnwindSafe(|| run_jobs(&catalogue, &requests, &events))).is_err() {
            for kind in [WorkerKind::Solver, WorkerKind::Exporter] {
                events.send(BackgroundEvent::App(Event::WorkerFailed(kind)));
            }
        }
    });
    sender
}

fn run_jobs(catalogue: &Catalogue, requests: &Receiver<Vec<u8>>, events: &EventSender) {
    let (mut worker, start_time) = (Worker::for_catalogue(catalogue.clone()), Instant::now());
    for request in requests {
        worker.handle_request(&request);
        while !worker.is_idle() {
            if let Some(reply) = worker.step(start_time.elapsed().as_millis() as u64) {
                events.send(BackgroundEvent::WorkerReply(reply));
            }
            requests.try_iter().for_each(|request| worker.handle_request(&request));
        }
    }
}
