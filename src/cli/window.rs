//! Opens the window, or says in a sentence why it cannot.

use std::{
    panic::{self, PanicHookInfo},
    process::{self, ExitCode},
};

use quartet_core::{Message, message};

use super::complain;
use crate::shell::{flow::Command, platform::Storage};

pub fn run(first: Command) -> ExitCode {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match missing_requirement(panic) {
        Some(problem) => {
            complain(&problem);
            process::exit(1);
        }
        None => report_bug(panic),
    }));
    let exit = crate::app(crate::bevy_plugins(), Storage::default(), first).run();
    if exit.is_success() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Bevy and winit report these by panicking, and a process may ask for its display only once.
fn missing_requirement(panic: &PanicHookInfo) -> Option<Message> {
    let text = panic.payload_as_str()?;
    if text.contains("libxkbcommon") {
        Some(message!("no-library", library = "libxkbcommon-x11"))
    } else if text.contains("Failed to build event loop") {
        Some(message!("no-display"))
    } else if text.contains("Unable to find a GPU") || text.contains("Failed to create wgpu surface") {
        Some(message!("no-gpu"))
    } else {
        None
    }
}
