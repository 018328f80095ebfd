//! Times every variant in the catalogue, beside the checked function and the floor.
//! Every figure is the mean time of one call.

#[macro_use]
#[path = "../common/mod.rs"]
mod common;

use std::hint::black_box;
use std::time::{Duration, Instant};

use common::puzzle::{Board, search::Search};
use common::{cases::Case, problem::Problem, problem::Query, random::Random, *};
use criterion::{AxisScale, Bencher, BenchmarkId, Criterion, PlotConfiguration, SamplingMode};
use sliding_puzzle::{Solution, variants};

/// Reading the clock costs as much as the fastest call, so it is read once for this many.
const BATCH: usize = 256;
const RANDOM_GOALS: usize = 20;
const STARTS_PER_GOAL: usize = 5;
const SWEEP_POINTS: usize = 8;

type Entrant<const BOARDS: usize, Answer> = (&'static str, Function<BOARDS, Answer>);

/// Declares the least that a signature allows: read each cell, answer, and free the arguments.
macro_rules! declare_floor {
    (($($parameter:ident),+) -> $answer:ty, $rows:literal x $columns:literal) => {
        #[inline]
        fn floor($($parameter: Grid),+) -> $answer {
            let row_sum = |row: &Vec<i32>| row[..$columns].iter().sum::<i32>();
            FromSum::from_sum(0 $(+ $parameter[..$rows].iter().map(row_sum).sum::<i32>())+)
        }
    };
}

trait FromSum {
    fn from_sum(sum: i32) -> Self;
}

impl FromSum for i32 {
    fn from_sum(sum: i32) -> Self {
        sum
    }
}

impl FromSum for String {
    fn from_sum(sum: i32) -> Self {
        Self::from(if sum % 2 == 0 { "YES" } else { "NO" })
    }
}

/// An iteration is a pass over the queries, reported as its mean call. Criterion's own batching
/// would stop partway through the queries, whose costs differ a thousandfold.
fn time_calls<const BOARDS: usize, Answer>(
    bencher: &mut Bencher,
    function: Function<BOARDS, Answer>,
    queries: &[Query],
) {
    let function = black_box(function);
    bencher.iter_custom(|passes| {
        let mut remaining = queries.iter().cycle().take(passes as usize * queries.len()).peekable();
        let mut inputs = Vec::with_capacity(BATCH);
        let mut total = Duration::ZERO;
        while remaining.peek().is_some() {
            inputs.extend(remaining.by_ref().take(BATCH).map(|&query| grids(query)));
            let started = Instant::now();
            inputs.drain(..).for_each(|input| drop(black_box(function(input))));
            total += started.elapsed();
        }
        total / queries.len() as u32
    });
}

fn queries_of<'a>(cases: impl IntoIterator<Item = &'a Case>) -> Vec<Query> {
    cases.into_iter().map(|case| case.query).collect()
}

fn random_solvable(problem: &Problem) -> Vec<Query> {
    let mut random = Random(1);
    let mut queries = Vec::new();
    for _ in 0..RANDOM_GOALS {
        let size = problem.size;
        let goal = if problem.takes_goal() { random.board(size) } else { Board::solved(size) };
        let mut search = Search::toward(goal);
        let starts = std::iter::repeat_with(|| random.board(size));
        let solvable = starts.filter(|&start| search.distance(start).is_some());
        queries.extend(solvable.take(STARTS_PER_GOAL).map(|start| Query { start, goal }));
    }
    queries
}

fn bench_problem<const BOARDS: usize, Answer>(
    criterion: &mut Criterion,
    problem: &Problem,
    entrants: &[Entrant<BOARDS, Answer>],
) {
    let judged = cases::judged(problem);
    let cases::Groups { all, easy, hardest, unsolvable } = cases::Groups::of(&judged);
    let groups = [("all", all), ("easy", easy), ("hardest", hardest), ("unsolvable", unsolvable)];
    let mut groups = Vec::from(groups.map(|(name, cases)| (name, queries_of(&cases))));
    if !cases::is_exhaustive(problem) {
        groups.push(("random_solvable", random_solvable(problem)));
    }
    for (name, queries) in groups {
        let mut group = criterion.benchmark_group(format!("{}/{name}", problem.folder));
        group.sampling_mode(SamplingMode::Flat).plot_config(log_scale());
        // The published ratios come from these two, so they get longer.
        if matches!(name, "all" | "random_solvable") {
            group.measurement_time(Duration::from_secs(2));
        }
        for &(name, function) in entrants {
            group.bench_function(name, |bencher| time_calls(bencher, function, &queries));
        }
    }

    let mut sweep = criterion.benchmark_group(format!("{}/by_moves", problem.folder));
    sweep.sampling_mode(SamplingMode::Flat).plot_config(log_scale());
    let greatest = *cases::hardest(&judged).end();
    for point in 0..SWEEP_POINTS {
        // From 1, since the chart's logarithmic axis has no 0.
        let moves = 1 + (usize::from(greatest - 1) * point / (SWEEP_POINTS - 1)) as u8;
        let queries = queries_of(judged.iter().filter(|case| case.distance == Some(moves)));
        for &(name, function) in entrants {
            let id = BenchmarkId::new(name, moves);
            sweep.bench_function(id, |bencher| time_calls(bencher, function, &queries));
        }
    }
}

fn log_scale() -> PlotConfiguration {
    PlotConfiguration::default().summary_scale(AxisScale::Logarithmic)
}

macro_rules! bench_catalogue {
    ($($folder:ident {
        $(#[$doc:meta])*
        fn $function:ident $parameters:tt -> $answer:ty;
        variants: [$($variant:ident),+],
        default: $default:ident,
        size: $rows:literal x $columns:literal,
        $($rest:tt)*
    })+) => {
        fn bench_problems(criterion: &mut Criterion) {$({
            declare_floor!($parameters -> $answer, $rows x $columns);
            bench_problem(criterion, problem_in(stringify!($folder)), &[
                ("floor", function!(floor, $parameters)),
                ("checked", function!(Solution::$function, $parameters)),
                $((
                    stringify!($variant),
                    function!(variants::$folder::$variant::Solution::$function, $parameters),
                )),+
            ]);
        })+}
    };
}

catalogue!(bench_catalogue);

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(300))
        .sample_size(10)
        .nresamples(2_000)
        .configure_from_args();
    bench_problems(&mut criterion);
    criterion.final_summary();
}
