//! `quartet nboard`.

use std::{
    io::{self, Write},
    process::ExitCode,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
        mpsc,
    },
    thread,
};

use quartet_core::reversi::{book::Book, nboard::NBoard};

use super::input::Lines;

pub fn run(uses_book: bool, threads: usize) -> ExitCode {
    let (sender, lines) = mpsc::channel();
    // Input is read while the engine thinks. A ping cancels every line before it.
    thread::spawn(move || {
        let mut cancelled = Arc::new(AtomicBool::new(false));
        for line in Lines::of_standard_input().flatten().take_while(|line| line.trim() != "quit") {
            if NBoard::interrupts(&line) {
                std::mem::take(&mut cancelled).store(true, Relaxed);
            }
            sender.send((line, cancelled.clone())).ok();
        }
    });
    let mut engine = NBoard::new(uses_book.then(Book::built_in), threads, rand::random());
    for (line, cancelled) in lines {
        // If the window has gone, so has the input.
        engine.obey(&line, &cancelled, &mut |reply| _ = writeln!(io::stdout(), "{reply}"));
    }
    ExitCode::SUCCESS
}
