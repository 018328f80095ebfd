//! Shares independent jobs among the processor's cores.

use std::panic;
use std::sync::{LazyLock, Mutex};
use std::thread;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// The results, in the order of the jobs. A thread takes the next job as soon as it is free.
pub fn map<Job, Output: Send>(
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    work: impl Fn(Job) -> Output + Sync,
) -> Vec<Output> {
    let threads = CORES.min(jobs.len());
    let jobs = Mutex::new(jobs.enumerate());
    let next_job = || jobs.lock().unwrap().next();
    let work_on = || {
        let results = std::iter::from_fn(next_job).map(|(index, job)| (index, work(job)));
        results.collect::<Vec<_>>()
    };
    let mut results = thread::scope(|scope| {
        // Where no thread can be started, this one does every job.
        let start = |_| thread::Builder::new().spawn_scoped(scope, work_on).ok();
        let helpers: Vec<_> = (1..threads).filter_map(start).collect();
        let mut results = work_on();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    results.sort_by_key(|(index, _)| *index);
    results.into_iter().map(|(_, result)| result).collect()
}
