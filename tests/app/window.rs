//! The real window, on an X server of the test's own. `scripts/test` installs what these need and runs them.

use std::{
    fs,
    io::{BufReader, Read},
    process::Stdio,
    thread,
    time::Duration,
};

use quartet::session::commands::GameCommand;

use crate::{
    desktop::{Desktop, Running},
    exports::export_of,
    player::{Player, replayed, tower_keys},
    results::until_kept,
    saves::{eventually, saved},
};

impl Desktop {
    fn start(&self, arguments: &str) -> Running {
        let mut quartet = self.command(env!("CARGO_BIN_EXE_quartet"), arguments);
        // The test's own folder is the only place for a sound device or a file dialog.
        quartet.env("ALSA_CONFIG_PATH", self.home.path().join("alsa.conf")).env("PATH", self.home.path());
        quartet.env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={}/no-bus", self.home.path().display()));
        Running(quartet.stderr(Stdio::null()).spawn().unwrap())
    }

    fn launch(&self, arguments: &str) -> Running {
        let quartet = self.start(arguments);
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

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a Vulkan driver"]
fn the_window_opens_at_the_size_that_it_last_had() {
    let desktop = Desktop::new();
    let quartet = desktop.launch("play hanoi --classic");
    desktop.xdotool("search --name ^Quartet$ windowsize 500 640");
    eventually(|| fs::read_to_string(desktop.home.path().join("settings.json")).is_ok_and(|it| it.contains("640")));
    drop(quartet);
    let _quartet = desktop.start("");
    eventually(|| desktop.output("xdotool", "search --name ^Quartet$ getwindowgeometry").contains("500x640"));
}

#[test]
#[ignore = "needs Xvfb and a Vulkan driver"]
fn a_kill_in_mid_write_loses_no_result_and_leaves_none_half_written() {
    let desktop = Desktop::new();
    let home = desktop.home.path();
    until_kept(Player::at_home(home, GameCommand::Menu).drop_file(&export_of(5)), 5);
    let (store, export) = (home.join("results.sqlite"), home.join("export.gz"));
    let size_before = store.metadata().unwrap().len();
    fs::write(&export, export_of(100_000)).unwrap();

    let quartet = desktop.start(&format!("open {}", export.display()));
    // The store has grown, so a part of the import is in the file itself.
    eventually(|| store.metadata().unwrap().len() > size_before);
    drop(quartet);

    let mut player = Player::at_home(home, GameCommand::Menu);
    let kept = player.until(|player| !player.results().is_empty()).results().len();
    assert!(kept == 5 || kept == 100_000, "{kept}");
    let check = rusqlite::Connection::open(store).unwrap().query_row("PRAGMA integrity_check", (), |row| row.get(0));
    assert_eq!(check, Ok("ok".to_owned()));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a Vulkan driver"]
fn ctrl_c_in_the_terminal_ends_an_idle_window_with_130() {
    let desktop = Desktop::new();
    let mut quartet = desktop.launch("play hanoi --classic");
    // Long enough for the app to fall asleep.
    thread::sleep(Duration::from_secs(1));
    desktop.output("kill", &format!("-INT {}", quartet.0.id()));
    eventually(|| quartet.0.try_wait().unwrap().is_some());
    assert_eq!(quartet.0.wait().unwrap().code(), Some(130));
}

#[test]
#[ignore = "needs Xvfb, xdotool, ImageMagick and a Vulkan driver"]
fn a_sound_device_that_was_missing_or_has_failed_is_opened_again_during_play() {
    let desktop = Desktop::new();
    let (folder, pipe) = (desktop.home.path().join("device"), desktop.home.path().join("device/pipe"));
    let device = format!("pcm.default {{ type file; slave.pcm {{ type null }}; file \"{}\" }}", pipe.display());
    fs::write(desktop.home.path().join("alsa.conf"), device).unwrap();
    let _quartet = desktop.launch("play hanoi --classic");
    let refuse_a_move = || desktop.xdotool("key 2 sleep 0.2");
    refuse_a_move();

    fs::create_dir(folder).unwrap();
    desktop.output("mkfifo", &pipe.display().to_string());
    // Closing the pipe after the first sound unplugs the device.
    for _ in 0..2 {
        let pipe = pipe.clone();
        let hears = move || BufReader::new(fs::File::open(pipe).unwrap()).bytes().any(|byte| byte.unwrap() != 0);
        let listener = thread::spawn(hears);
        eventually(|| {
            refuse_a_move();
            listener.is_finished()
        });
        assert!(listener.join().unwrap());
        desktop.xdotool("sleep 0.5");
    }
}
