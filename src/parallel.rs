//! Shares independent jobs among the processor's cores.

use std::panic;
use std::sync::{LazyLock, Mutex, mpsc};
use std::thread;

static CORES: LazyLock<usize> =
    LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));

/// So many solutions are held at a time. The others wait, and so take no memory.
pub const MOST_AT_ONCE: usize = 32;

/// The results, in the order of the jobs. A thread takes the next job as soon as it is free.
pub fn map<Job, Output: Send>(
    jobs: impl ExactSizeIterator<Item = Job> + Send,
    work: impl Fn(Job) -> Output + Sync,
) -> Vec<Output> {
    let (count, threads) = (jobs.len(), CORES.min(jobs.len()));
    let jobs = Mutex::new(jobs.enumerate());
    let next_job = || jobs.lock().unwrap().next();
    let work_on = || {
        let results = std::iter::from_fn(next_job).map(|(index, job)| (index, work(job)));
        results.collect::<Vec<_>>()
    };
    let results = thread::scope(|scope| {
        // Where no thread can be started, this one does every job.
        let start = |_| thread::Builder::new().spawn_scoped(scope, work_on).ok();
        let helpers: Vec<_> = (1..threads).filter_map(start).collect();
        let mut results = work_on();
        for helper in helpers {
            results.extend(helper.join().unwrap_or_else(|cause| panic::resume_unwind(cause)));
        }
        results
    });
    let mut in_order: Vec<_> = (0..count).map(|_| None).collect();
    for (index, result) in results {
        in_order[index] = Some(result);
    }
    in_order.into_iter().flatten().collect()
}

/// As `map`, but `take` gets the results in order, each as soon as it is there. Only a few are
/// made ahead, so that many jobs take no more memory.
pub fn stream<Job: Sync, Output: Send>(
    jobs: &[Job],
    work: impl Fn(&Job) -> Output + Sync,
    mut take: impl FnMut(&[Job], &mut dyn Iterator<Item = Output>),
) {
    for jobs in jobs.chunks(MOST_AT_ONCE) {
        let (senders, receivers): (Vec<_>, Vec<_>) = jobs.iter().map(|_| mpsc::channel()).unzip();
        thread::scope(|scope| {
            scope.spawn(|| {
                map(jobs.iter().zip(senders), |(job, sender)| sender.send(work(job)).is_ok())
            });
            take(jobs, &mut receivers.into_iter().map_while(|receiver| receiver.recv().ok()));
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn results_come_in_order_and_32_at_a_time() {
        let (jobs, mut lists) = (Vec::from_iter(0..70), Vec::new());
        stream(&jobs, |&job| job, |_, results| lists.push(Vec::from_iter(results)));
        assert_eq!(lists, [&jobs[..32], &jobs[32..64], &jobs[64..]]);
    }
}
