//! Times every variant in the catalogue, beside the checked function and the floor.
//! Each of those figures is the mean time of one call. Then it times the solver.

use std::hint::black_box;
use std::time::{Duration, Instant};

use criterion::{AxisScale, Bencher, BenchmarkId, Criterion, PlotConfiguration, SamplingMode};
use sliding_puzzle::internal::cases::{self, Case};
use sliding_puzzle::internal::{
    Function, Grid, PROBLEMS, Problem, Query, Random, Search, Size, Solver, obstacle,
};

/// Reading the clock costs as much as the fastest call, so it is read once for this many.
const BATCH: usize = 256;
const RANDOM_GOALS: usize = 20;
const STARTS_PER_GOAL: usize = 5;
const SWEEP_POINTS: usize = 8;
const RANDOM_4X4: usize = 10;

/// The least that a signature allows: read each cell, answer, and free the arguments.
fn floor(problem: &Problem) -> Function {
    match problem.checked {
        Function::MovesToUsualGoal(_) => Function::MovesToUsualGoal(|board| sum::<2>(&board)),
        Function::MovesBetween(_) => {
            Function::MovesBetween(|start, goal| sum::<3>(&start) + sum::<3>(&goal))
        }
        Function::IsSolvable(_) => Function::IsSolvable(|board| {
            String::from(if sum::<3>(&board) % 2 == 0 { "YES" } else { "NO" })
        }),
    }
}

/// The size is a constant, as it is in a variant. Every problem has three columns.
fn sum<const ROWS: usize>(board: &Grid) -> i32 {
    board[..ROWS].iter().map(|row| row[..3].iter().sum::<i32>()).sum()
}

fn time_function(bencher: &mut Bencher, function: Function, queries: &[Query]) {
    let start = |query: Query| Grid::from(query.start);
    let both = |query: Query| (query.start.into(), query.goal.into());
    match black_box(function) {
        Function::MovesToUsualGoal(call) => time_calls(bencher, queries, start, call),
        Function::MovesBetween(call) => {
            time_calls(bencher, queries, both, |(start, goal)| call(start, goal));
        }
        Function::IsSolvable(call) => time_calls(bencher, queries, start, call),
    }
}

/// An iteration is a pass over the queries, reported as its mean call. Criterion's own batching
/// would stop partway through the queries, whose costs differ a thousandfold.
fn time_calls<Input, Answer>(
    bencher: &mut Bencher,
    queries: &[Query],
    input: impl Fn(Query) -> Input,
    function: impl Fn(Input) -> Answer,
) {
    bencher.iter_custom(|passes| {
        let mut remaining = queries.iter().cycle().take(passes as usize * queries.len()).peekable();
        let mut inputs = Vec::with_capacity(BATCH);
        let mut total = Duration::ZERO;
        while remaining.peek().is_some() {
            inputs.extend(remaining.by_ref().take(BATCH).map(|&query| input(query)));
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
        let goal = if problem.takes_goal() { random.board(size) } else { size.usual_goal() };
        let mut search = Search::toward(goal);
        let starts = std::iter::repeat_with(|| random.board(size));
        let solvable = starts.filter(|&start| search.distance(start).is_some());
        queries.extend(solvable.take(STARTS_PER_GOAL).map(|start| Query { start, goal }));
    }
    queries
}

fn bench_problem(criterion: &mut Criterion, problem: &Problem) {
    let mut entrants = vec![("floor", floor(problem)), ("checked", problem.checked)];
    entrants.extend(problem.variants.iter().map(|variant| (variant.name, variant.function)));
    let judged = cases::sample(problem);
    let cases::Groups { all, easy, hardest, unsolvable, .. } = cases::Groups::of(&judged);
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
        for &(name, function) in &entrants {
            group.bench_function(name, |bencher| time_function(bencher, function, &queries));
        }
    }

    let mut sweep = criterion.benchmark_group(format!("{}/by_moves", problem.folder));
    sweep.sampling_mode(SamplingMode::Flat).plot_config(log_scale());
    let greatest = *cases::hardest(&judged).end();
    for point in 0..SWEEP_POINTS {
        // From 1, since the chart's logarithmic axis has no 0.
        let moves = 1 + (usize::from(greatest - 1) * point / (SWEEP_POINTS - 1)) as u8;
        let queries = queries_of(judged.iter().filter(|case| case.distance == Some(moves)));
        for &(name, function) in &entrants {
            let id = BenchmarkId::new(name, moves);
            sweep.bench_function(id, |bencher| time_function(bencher, function, &queries));
        }
    }
}

/// Seeded 4x4 boards, each set solved from a cold start as `solve` would.
fn bench_solver(criterion: &mut Criterion) {
    let goal = Size::new(4, 4).usual_goal();
    let mut random = Random(4);
    let near = vec![random.walk(goal, 20)];
    let shuffled = std::iter::repeat_with(|| random.board(Size::new(4, 4)));
    let solvable = shuffled.filter(|&start| obstacle(start, goal).is_none());
    let mut group = criterion.benchmark_group("solver_4x4");
    group.sampling_mode(SamplingMode::Flat);
    for (name, boards) in [("20_moves", near), ("10_random", solvable.take(RANDOM_4X4).collect())] {
        group.bench_function(name, |bencher| {
            bencher.iter(|| {
                let mut solver = Solver::default();
                boards.iter().map(|&start| solver.distance(start, goal)).collect::<Vec<_>>()
            });
        });
    }
}

fn log_scale() -> PlotConfiguration {
    PlotConfiguration::default().summary_scale(AxisScale::Logarithmic)
}

fn main() {
    let mut criterion = Criterion::default()
        .warm_up_time(Duration::from_millis(100))
        .measurement_time(Duration::from_millis(300))
        .sample_size(10)
        .nresamples(2_000)
        .configure_from_args();
    for problem in PROBLEMS {
        bench_problem(&mut criterion, problem);
    }
    bench_solver(&mut criterion);
    criterion.final_summary();
}
