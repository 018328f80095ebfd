//! The system allocator, counting what the solution takes and holding it to the memory limit.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicIsize, AtomicUsize, Ordering::Relaxed};

/// The bytes that may be held, or zero in a timed run: counting slows allocation.
static LIMIT: AtomicIsize = AtomicIsize::new(0);
/// Bytes held since counting began. Freeing the input takes it below zero.
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);
static ALLOCATIONS: AtomicUsize = AtomicUsize::new(0);

pub fn start_counting(limit_bytes: isize) {
    LIMIT.store(limit_bytes, Relaxed);
}

#[cold]
fn run_out() -> ! {
    LIMIT.store(0, Relaxed);
    super::record("out_of_memory");
    std::process::exit(0);
}

/// The allocations and the peak bytes since this was last called.
pub fn take_usage() -> (usize, isize) {
    (ALLOCATIONS.swap(0, Relaxed), PEAK.swap(HELD.load(Relaxed), Relaxed).max(0))
}

#[inline]
fn counted(growth: isize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    let limit = LIMIT.load(Relaxed);
    if limit == 0 {
        return allocate();
    }
    let held = HELD.fetch_add(growth, Relaxed).saturating_add(growth);
    if held > limit {
        run_out();
    }
    if held > PEAK.load(Relaxed) {
        PEAK.fetch_max(held, Relaxed);
    }
    ALLOCATIONS.fetch_add(1, Relaxed);
    let block = allocate();
    if block.is_null() {
        run_out();
    }
    block
}

pub struct Counting;

// SAFETY: each method hands its arguments to `System` unchanged, and none unwinds.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        counted(layout.size() as isize, || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        counted(layout.size() as isize, || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        let growth = size as isize - layout.size() as isize;
        counted(growth, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        if LIMIT.load(Relaxed) != 0 {
            HELD.fetch_sub(layout.size() as isize, Relaxed);
        }
        unsafe { System.dealloc(block, layout) }
    }
}
