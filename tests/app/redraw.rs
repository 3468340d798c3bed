//! The app sleeps when it can, and never through anything that the player should see.

use std::time::Duration;

use bevy::{prelude::*, time::TimeUpdateStrategy};
use quartet::{
    coach::review::ReviewCommand,
    common::{drawing::Drawing, redraw::Redraw},
    games::fifteen::components::Tile,
    session::commands::GameCommand,
};
use serde_json::json;

use crate::player::{Player, tower_keys};

impl Player {
    fn sleep(&self) -> Duration {
        self.get::<Redraw>().sleep()
    }

    /// Runs frames as winit would, alarms included. Returns how many, and stops if only an event would wake the app.
    fn run_for(&mut self, time: Duration) -> usize {
        let (mut frames, mut elapsed) = (0, Duration::ZERO);
        while self.sleep() < time.saturating_sub(elapsed) {
            let frame = self.sleep().max(Duration::from_millis(16));
            (frames, elapsed) = (frames + 1, elapsed + frame);
            self.wake_after(frame);
        }
        frames
    }

    fn wake_after(&mut self, sleep: Duration) -> &mut Self {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(sleep)).update();
        self
    }

    fn picture(&mut self) -> Vec<Drawing> {
        self.all::<Drawing>().into_iter().cloned().collect()
    }
}

const MINUTE: Duration = Duration::from_secs(60);

#[test]
fn a_menu_a_waiting_board_a_pause_and_an_ending_come_to_rest() {
    let mut player = Player::new(GameCommand::Menu);
    let won = tower_keys(3, 1, 3);
    let games = ["", "1", "3", "1 2 Esc", &format!("Esc F2 {won}")];
    for keys in games {
        player.keys(keys).run_for(MINUTE);
        assert_eq!(player.sleep(), Duration::MAX, "after {keys}");
        let picture = player.picture();
        assert!(player.toast().is_empty() && player.wait(1000).picture() == picture, "after {keys}");
    }
    for game in ["reversi", "fifteen"] {
        player.press_button(GameCommand::Switch(game)).run_for(MINUTE);
        assert_eq!(player.sleep(), Duration::MAX, "{game}");
    }
    player.press_button(GameCommand::Switch("blocks")).keys("Esc").run_for(MINUTE);
    assert_eq!(player.sleep(), Duration::MAX);
}

#[test]
fn a_clock_takes_a_frame_a_second_and_loses_no_time() {
    let practice = Player::opening("blocks", json!({"mode": "practice"}), "");
    for mut player in [Player::opening("fifteen", json!({"classic": 4}), ""), practice] {
        player.keys("Right").run_for(Duration::from_secs(5));
        let before = player.progress().clock;
        let frames = player.run_for(MINUTE);
        assert!((59..=125).contains(&frames), "{frames} frames");
        assert!((58..=60).contains(&(player.progress().clock - before).as_secs()));
    }
}

#[test]
fn what_goes_on_by_itself_is_not_slept_through() {
    let mut marathon = Player::opening("blocks", json!({"mode": "marathon"}), "");
    assert!(marathon.run_for(Duration::from_secs(4)) >= 249);
    marathon.keys("Space").wait(3000).keys("Space").order(ReviewCommand::Open).frame();
    marathon.run_for(MINUTE);
    assert!(marathon.progress().clock > Duration::from_secs(7));

    let mut hanoi = Player::classic("hanoi");
    hanoi.keys("s -").run_for(MINUTE);
    assert!(hanoi.progress().over);

    let mut reversi = Player::new(GameCommand::Enter("reversi"));
    reversi.keys("f 5");
    assert!(reversi.run_for(Duration::from_millis(600)) >= 36);
}

#[test]
fn a_move_after_a_sleep_still_glides_and_the_sleep_is_not_on_its_clock() {
    let mut player = Player::opening("fifteen", json!({"classic": 4}), "");
    player.run_for(MINUTE);
    let tiles = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query_filtered::<&Drawing, With<Tile>>().iter(world).cloned().collect::<Vec<_>>()
    };
    let on_its_way = tiles(player.tap("Right").wake_after(MINUTE));
    assert!(player.progress().clock.is_zero() && tiles(player.wait(500)) != on_its_way);
}
