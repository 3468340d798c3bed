//! `Ctrl+C` in the terminal saves and closes the window, even while the app sleeps.

use std::process;

use bevy::{
    app::{TerminalCtrlCHandlerPlugin, ctrlc},
    prelude::*,
};

use super::alarm::wake;

/// What a shell reports of a program that `Ctrl+C` has ended. Bevy exits with it too.
const INTERRUPTED: i32 = 130;

pub fn plugin(app: &mut App) {
    let mut is_second_press = false;
    let handler = move || {
        if std::mem::replace(&mut is_second_press, true) {
            process::exit(INTERRUPTED);
        }
        TerminalCtrlCHandlerPlugin::gracefully_exit();
        wake();
    };
    // Without the handler, the signal still ends the process.
    ctrlc::set_handler(handler).ok();
    app.add_systems(Update, TerminalCtrlCHandlerPlugin::exit_on_flag);
}
