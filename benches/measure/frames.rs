//! How long the main schedule takes: the whole app without its render world, at 60 real frames a second.

use std::{
    thread::sleep,
    time::{Duration, Instant},
};

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiStartupSet};
use quartet::{
    coach::review::ReviewCommand,
    common::screen::{Dialog, DialogCommand},
    games::blocks::{bot::Bot, coach::ToggleBot},
    session::commands::GameCommand,
    storage::{results::Results, sharing::FileCommand},
};
use quartet_core::fifteen::Setup;
use serde_json::json;
use tempfile::TempDir;

use crate::{
    exports::export_of,
    player::{Player, finish_headless, headless, record_text},
};

const REFRESH: Duration = Duration::from_nanos(1_000_000_000 / 60);
/// One of the boards that need 80 moves.
const HARD_BOARD: &str = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1";

fn spread(mut times: Vec<Duration>) -> String {
    times.sort();
    let [median, slow, slowest] = [500, 990, 1000].map(|per_mille| times[(times.len() - 1) * per_mille / 1000]);
    format!("median {median:.2?}, 99th percentile {slow:.2?}, longest {slowest:.2?}")
}

/// `frame` runs one and says how long it took. In the pauses the processor's caches go cold, as they do in play.
fn report(what: &str, seconds: usize, mut frame: impl FnMut() -> Duration) {
    let pause = |taken: &Duration| sleep(REFRESH.saturating_sub(*taken));
    println!("  {what}: {}", spread((0..60 * seconds).map(|_| frame()).inspect(pause).collect()));
    println!("    with no pauses: {}", spread((0..60 * seconds).map(|_| frame()).collect()));
}

fn time(work: impl FnOnce()) -> Duration {
    let began = Instant::now();
    work();
    began.elapsed()
}

/// `prompt` may queue inputs before each frame.
fn time_frames(what: &str, player: Player, seconds: usize, mut prompt: impl FnMut(&mut Player)) {
    let mut player = player.at_frame_rate(60);
    report(what, seconds, || {
        prompt(&mut player);
        time(|| _ = player.frame())
    });
}

/// As `examples/baseline.rs`, less what the [`Player`] also leaves out.
fn empty_app() -> App {
    let spawn_camera = |mut commands: Commands| _ = commands.spawn(Camera2d);
    let mut app = App::new();
    app.add_plugins((headless(DefaultPlugins), EguiPlugin::default()))
        .add_systems(PreStartup, spawn_camera.before(EguiStartupSet::InitContexts));
    finish_headless(&mut app);
    app.update();
    app
}

fn opening(game: &'static str, setup: serde_json::Value, moves: &str) -> Player {
    let mut player = Player::opening(game, setup, moves);
    player.wait_for_loading().wait(200);
    player
}

fn shuffle(side: u8, seed: u64) -> serde_json::Value {
    json!({"board": Setup::shuffled(side, seed).start.to_string()})
}

pub fn in_play() {
    let level_20 = || json!({"mode": "marathon", "level": 20, "seed": 1});
    time_frames("Blocks at level 20, played by the bot", opening("blocks", level_20(), ""), 30, |player| {
        if player.progress().over {
            player.order(FileCommand::Read(record_text("blocks", level_20(), "").into()));
        } else if !player.only::<Bot>().is_on {
            player.order(ToggleBot);
        }
    });
    for (speed, keys) in [(4, "s"), (16, "s = ="), (1000, "s = = = = =")] {
        let (what, mut seed) = (format!("10×10 Fifteen, solved at {speed} moves a second"), 0);
        let mut player = opening("fifteen", shuffle(10, seed), "");
        player.keys(keys).until(|player| player.progress().moves > 0);
        time_frames(&what, player, 20, |player| {
            if player.progress().over {
                seed += 1;
                player.order(FileCommand::Read(record_text("fifteen", shuffle(10, seed), "").into())).tap(keys);
            }
        });
    }
    // Last, or it would choose the size of Bevy's thread pools for the others.
    let mut baseline = empty_app();
    report("the baseline", 20, || time(|| baseline.update()));
}

/// The frame that asks is timed too.
pub fn while_thinking() {
    let asking = |keys: &'static str| {
        let mut keys = Some(keys);
        move |player: &mut Player| _ = keys.take().map(|keys| player.tap(keys))
    };
    let game = "f5d6c3d3c4f4c5b3c2e6c6b4b5d2e3a6c1b1";
    time_frames("Reversi, scores", opening("reversi", json!({}), game), 5, asking("s"));
    time_frames("Reversi, review", opening("reversi", json!({}), game), 5, asking("r"));
    time_frames(
        "Hanoi, 12 discs on 4 pegs",
        opening("hanoi", json!({"discs": 12, "pegs": 4}), "1-2 1-3 2-4"),
        5,
        asking("r"),
    );
    time_frames("Fifteen, 4×4", opening("fifteen", json!({"board": HARD_BOARD}), ""), 5, asking("h"));
    time_frames("Fifteen, 10×10", opening("fifteen", shuffle(10, 0), ""), 5, asking("h"));

    let mut blocks = opening("blocks", json!({"mode": "sprint"}), "");
    blocks.order(ToggleBot).until(|player| player.progress().over);
    let mut review = Some(ReviewCommand::Open);
    time_frames("Blocks, review", blocks, 5, |player| _ = review.take().map(|review| player.order(review)));
}

pub fn with_many_results() {
    let (home, file) = (TempDir::new().unwrap(), export_of(10_000));
    let are_listed = |player: &mut Player| !player.get::<Results>().listings().is_empty();
    let mut player = Player::at_home(home.path(), GameCommand::Menu);
    let began = Instant::now();
    player.drop_file(&file).until(are_listed);
    println!("  10,000 games are imported in {:.0?}", began.elapsed());
    player.quit();

    let mut player = Player::at_home(home.path(), GameCommand::Menu);
    let began = Instant::now();
    player.until(are_listed);
    println!("  and listed {:.0?} after the next launch", began.elapsed());
    player.order(DialogCommand::Show(Dialog::Records(default())));
    time_frames("Records", player, 5, |_| {});
}
