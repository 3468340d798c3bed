//! Opens the window, or says in a sentence why it cannot.

use std::{
    panic::{self, PanicHookInfo},
    process::{self, ExitCode, Termination},
};

use quartet_core::{Message, message};

use super::{LOCALE, complain};
use crate::{
    app::{build_app, engine::EnginePlugins},
    common::action::Action,
    games::GAMES,
    platform::Storage,
};

pub fn run(first: Vec<Action>) -> ExitCode {
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |panic| match missing_requirement(panic) {
        Some(problem) => {
            complain(&problem);
            process::exit(1);
        }
        None => report_bug(panic),
    }));
    let mut app = build_app(EnginePlugins, Storage::default(), LOCALE.language, GAMES, first);
    // From here on, a panic is a bug.
    drop(panic::take_hook());
    app.run().report()
}

/// Bevy, wgpu and winit report these by panicking while their plugins are built. Checking
/// beforehand is not possible, because a process may ask for its display only once.
fn missing_requirement(panic: &PanicHookInfo) -> Option<Message> {
    let raised_in = |krate| panic.location().is_some_and(|place| place.file().contains(krate));
    if raised_in("xkbcommon") {
        Some(message!("no-library", library = "libxkbcommon-x11"))
    } else if raised_in("bevy_winit") {
        Some(message!("no-display"))
    } else if raised_in("bevy_render") || raised_in("wgpu") {
        Some(message!("no-gpu"))
    } else {
        None
    }
}
