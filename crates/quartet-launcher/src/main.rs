//! Starts the `quartet` beside it, without a console window.
//!
//! On Windows an executable is either a console program or not. `quartet` has to be one, so that a shell waits for its
//! commands and shows their output.

#![windows_subsystem = "windows"]

use std::{env, io, process::Command};

fn main() -> io::Result<()> {
    let mut quartet = Command::new(env::current_exe()?.with_file_name(format!("quartet{}", env::consts::EXE_SUFFIX)));
    // A file that is dropped on this program.
    if let Some(file) = env::args_os().nth(1) {
        quartet.arg("open").arg(file);
    }
    #[cfg(windows)]
    {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        std::os::windows::process::CommandExt::creation_flags(&mut quartet, CREATE_NO_WINDOW);
    }
    quartet.spawn().map(drop)
}
