//! The real executable in a real window, under Xvfb.

use std::{
    io::{BufRead, BufReader},
    path::Path,
    process::Stdio,
    sync::mpsc::{self, Receiver},
    thread::{self, sleep},
    time::{Duration, Instant},
};

use crate::{
    desktop::{Desktop, Running},
    process::{processor_time, resident_megabytes},
};

const QUARTET: &str = env!("CARGO_BIN_EXE_quartet");

struct Watched {
    program: Running,
    /// When each frame was drawn.
    frames: Receiver<Instant>,
    launch: Duration,
}

fn start(desktop: &Desktop, program: &str, arguments: &str) -> Watched {
    let mut command = desktop.command(program, arguments);
    command.env("QUARTET_LOG_FRAMES", "1").stdout(Stdio::piped()).stderr(Stdio::null());
    let began = Instant::now();
    let mut program = Running(command.spawn().unwrap());
    let (lines, (sender, frames)) = (BufReader::new(program.0.stdout.take().unwrap()).lines(), mpsc::channel());
    thread::spawn(move || lines.map_while(Result::ok).try_for_each(|_| sender.send(Instant::now())));
    Watched { launch: frames.recv().unwrap() - began, program, frames }
}

fn start_focused(desktop: &Desktop, arguments: &str) -> Watched {
    let watched = start(desktop, QUARTET, arguments);
    desktop.xdotool("search --sync --name ^Quartet$ windowfocus --sync");
    watched
}

/// Quartet's first frame has the menu and its buttons.
pub fn launch() {
    const RUNS: usize = 21;
    let desktop = Desktop::new();
    let baseline = Path::new(QUARTET).with_file_name("examples/baseline");
    let both = || [baseline.to_str().unwrap(), QUARTET].map(|program| start(&desktop, program, "").launch);
    let runs: Vec<_> = std::iter::repeat_with(both).take(RUNS).collect();
    let [baseline, quartet] = [0, 1].map(|side| {
        let mut times: Vec<_> = runs.iter().map(|run| run[side]).collect();
        times.sort();
        times[RUNS / 2]
    });
    let ratio = quartet.div_duration_f64(baseline);
    println!("  the first frame, median of {RUNS}: {quartet:.0?}, and the baseline's {baseline:.0?}: {ratio:.2}×");
}

pub fn idle() {
    const WATCH: Duration = Duration::from_secs(10);
    for (what, arguments, keys) in [
        ("the menu", "", "Right"),
        ("Hanoi, waiting", "play hanoi", "Right"),
        ("Reversi, waiting", "play reversi", "Right"),
        ("Fifteen, waiting", "play fifteen", "x"),
        ("Blocks, paused", "play blocks", "space space Escape"),
        ("Hanoi, its clock running", "play hanoi", "1 3"),
        ("Reversi, its clock running", "play reversi", "f 5"),
        ("Fifteen, its clock running", "play fifteen --classic", "Right"),
    ] {
        let desktop = Desktop::new();
        let Watched { program, frames, .. } = start_focused(&desktop, arguments);
        desktop.xdotool(&format!("key {keys}"));
        sleep(Duration::from_secs(4));
        frames.try_iter().count();
        let before = processor_time(program.0.id());
        sleep(WATCH);
        let share = 100.0 * processor_time(program.0.id()).saturating_sub(before).div_duration_f64(WATCH);
        println!("  {what}: {} frames in {WATCH:?}, {share:.2}% of a core", frames.try_iter().count());
    }
}

/// With the render world and the driver, which the simulated hour lacks.
pub fn switches() {
    let desktop = Desktop::new();
    let Watched { program, frames, .. } = start_focused(&desktop, "play hanoi");
    for switches in 1..=1000 {
        frames.try_iter().count();
        // The tabs of the top bar.
        desktop.xdotool(&format!("mousemove {} 28 click 1", 198 + 104 * (switches % 4)));
        frames.iter().take(2).count();
        if switches % 200 == 0 {
            println!("  after {switches}: {:.1} MB resident", resident_megabytes(program.0.id()));
        }
    }
}
