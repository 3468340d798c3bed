//! The real window, on an X server of the test's own. `scripts/test` installs what these need and runs them.

use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
};

use tempfile::TempDir;

use crate::{
    player::{replayed, tower_keys},
    saves::{eventually, saved},
};

/// A process that is killed when the test is done with it.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

struct Desktop {
    _server: Running,
    display: String,
    home: TempDir,
}

impl Desktop {
    fn new() -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-noreset", "-screen", "0", "1280x720x24"])
            .stdout(Stdio::piped())
            .stderr(Stdio::null());
        let mut server = Running(xvfb.spawn().expect("Xvfb is installed"));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { _server: server, display: format!(":{number}"), home: TempDir::new().unwrap() }
    }

    fn command(&self, program: &str, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command.args(arguments.split_whitespace()).env("DISPLAY", &self.display).env_remove("WAYLAND_DISPLAY");
        command.env("QUARTET_HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command
    }

    fn output(&self, program: &str, arguments: &str) -> String {
        String::from_utf8(self.command(program, arguments).output().unwrap().stdout).unwrap()
    }

    fn xdotool(&self, arguments: &str) {
        assert!(self.command("xdotool", arguments).status().unwrap().success(), "xdotool {arguments}");
    }

    fn launch(&self, arguments: &str) -> Running {
        let quartet =
            Running(self.command(env!("CARGO_BIN_EXE_quartet"), arguments).stderr(Stdio::null()).spawn().unwrap());
        // The board is drawn, by the real shader, once the goal peg is red.
        eventually(|| self.output("import", "-window root -crop 1x1+726+330 -depth 8 txt:-").contains("#F2645A"));
        self.xdotool("search --name ^Quartet$ windowfocus --sync");
        quartet
    }

    fn moves(&self, game: &str) -> String {
        saved(self.home.path(), game)["moves"].as_str().unwrap_or_default().to_owned()
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a Vulkan driver"]
fn hanoi_is_played_killed_resumed_copied_and_won_in_the_real_window() {
    let desktop = Desktop::new();
    let quartet = desktop.launch("play hanoi --classic");
    desktop.xdotool("mousemove 210 400 mousedown 1 mousemove 700 400 mouseup 1 key 1 2");
    eventually(|| desktop.moves("hanoi") == "1-3 1-2");
    drop(quartet);

    let _quartet = desktop.launch("play hanoi");
    desktop.xdotool(&format!("key ctrl+c {}", &tower_keys(3, 1, 3)[8..]));
    eventually(|| desktop.moves("hanoi").len() == 27);
    assert_eq!(replayed(&saved(desktop.home.path(), "hanoi").to_string())["over"], true);

    desktop.xdotool("mousemove 302 28 click 1 key f 5");
    eventually(|| ["f5d6", "f5f4", "f5f6"].contains(&desktop.moves("reversi").as_str()));
    desktop.xdotool("key ctrl+v 3 2");
    eventually(|| desktop.moves("hanoi") == "1-3 1-2 3-2");
}

#[test]
#[ignore = "needs Xvfb"]
fn with_no_gpu_driver_it_says_so_in_a_sentence() {
    let desktop = Desktop::new();
    let mut quartet = desktop.command(env!("CARGO_BIN_EXE_quartet"), "");
    let output =
        quartet.env("VK_ICD_FILENAMES", "/none").env("__EGL_VENDOR_LIBRARY_FILENAMES", "/none").output().unwrap();
    let errors = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.code() == Some(1) && errors.starts_with("quartet: No GPU driver"), "{errors}");
    assert_eq!(errors.lines().count(), 1);
}
