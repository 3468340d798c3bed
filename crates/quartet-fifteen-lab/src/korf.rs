//! Boards whose fewest moves are published.

use std::{
    fs,
    io::Write,
    path::Path,
    process::{Command, Stdio},
    sync::atomic::AtomicBool,
    time::Instant,
};

use anyhow::{Context, ensure};
use quartet_core::fifteen::Board;

use crate::{meter::timed, runner::Runner};

pub fn report(file: &Path, slidy: Option<&Path>, runner: Runner) -> anyhow::Result<()> {
    let read_row = |line: &str| {
        let mut cells = line.split('\t').skip(1);
        Some((cells.next()?.parse().ok()?, cells.next()?.parse().ok()?))
    };
    let rows: Option<Vec<(Board, usize)>> = fs::read_to_string(file)?.lines().skip(1).map(read_row).collect();
    let rows = rows.context("each row needs a number, a board and its fewest moves")?;
    let moves: usize = rows.iter().map(|(_, fewest)| fewest).sum();

    for pass in ["cold start", "tables ready"] {
        let (start, mut first) = (Instant::now(), None);
        let (outcome, usage) = timed(|| {
            rows.iter().try_for_each(|(board, fewest)| {
                let solution = runner.solve(board, &AtomicBool::new(false), |_| {});
                first.get_or_insert(start.elapsed());
                ensure!(solution.is_optimal && solution.moves.len() == *fewest, "{board}: {solution:?}");
                Ok(())
            })
        });
        outcome?;
        let first = first.context("there are no boards")?;
        println!("{pass}: {} optimal, {moves} moves, in {usage}; the first after {first:.1?}", rows.len());
    }
    if let Some(program) = slidy {
        let boards: String = rows.iter().map(|(board, _)| format!("{board}\n")).collect();
        let (lines, usage) = timed(|| run_slidy(program, &boards));
        println!("slidy: {} lines in {usage}", lines?);
    }
    Ok(())
}

fn run_slidy(program: &Path, boards: &str) -> anyhow::Result<usize> {
    let mut child = Command::new(program).arg("solve").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().context("no standard input")?.write_all(boards.as_bytes())?;
    let output = child.wait_with_output()?;
    ensure!(output.status.success(), "slidy failed");
    Ok(String::from_utf8_lossy(&output.stdout).lines().count())
}
