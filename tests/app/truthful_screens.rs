//! What a screen says is true for this player, on this device.

use quartet::{
    coach::puzzle::solver::SolverCommand,
    common::{
        preferences::Preferences,
        screen::{Dialog, DialogCommand},
    },
    session::{commands::GameCommand, outcome::Measure, rules::Choice},
    widgets::registry::ControlValue,
};
use serde_json::json;

use crate::{
    player::Player,
    results::{solve_tower, until_kept},
};

#[test]
fn help_speaks_of_taps_to_a_finger_and_of_keys_to_a_keyboard() {
    for game in ["hanoi", "reversi", "blocks", "fifteen"] {
        let mut player = Player::classic(game);
        let help = player.button(DialogCommand::Show(Dialog::Help));
        let text = player.touch(help).screen_text().to_lowercase();
        assert!(text.contains("tap") && !text.contains("click") && !text.contains("ctrl"), "{text}");
        assert!(player.keys("Esc F1").screen_text().contains("Ctrl"));
    }
}

#[test]
fn the_size_is_the_one_that_the_window_has_room_for() {
    let mut player = Player::new(DialogCommand::Show(Dialog::Settings(1)));
    player.app.world_mut().resource_mut::<Preferences>().scale = 150;
    assert!(player.resize(1920.0, 1080.0).screen_text().contains("150%"));
    assert!(player.resize(360.0, 640.0).screen_text().contains("100%"));
}

#[test]
fn a_review_during_play_asks_first_and_only_then_counts_as_help() {
    let mut player = Player::classic("hanoi");
    assert_eq!(player.keys("1 3 r").dialog(), Some(Dialog::ConfirmReview));
    assert!(!player.keys("Esc").progress().is_helped);
    assert!(player.keys("r Enter").is_reviewing());
    assert!(player.keys("Esc").progress().is_helped);
    assert!(player.keys("r").is_reviewing());
}

#[test]
fn a_marathon_that_tops_out_is_a_loss() {
    let player = Player::opening("blocks", json!({"mode": "marathon"}), "900000end");
    assert!(player.panel().ending.as_ref().unwrap().is_loss);
    assert!(player.result().0.starts_with("Game over"));
}

#[test]
fn a_hint_leaves_the_lesson_running() {
    for game in ["hanoi", "fifteen"] {
        let mut player = Player::classic(game);
        let lesson = player.keys("t").wait(100).keys("h").wait(100).control(SolverCommand::Lesson).unwrap();
        assert!(matches!(lesson.value, ControlValue::Selected(true)), "{game}");
    }
}

#[test]
fn space_just_after_solve_has_ended_does_not_shuffle() {
    let mut player = Player::opening("fifteen", json!({"board": "1 2 3/4 0 5"}), "");
    player.keys("s").until(|player| player.progress().over);
    assert!(player.wait(500).keys("Space").progress().over);
    assert!(!player.wait(2000).keys("Space").progress().over);
}

#[test]
fn the_second_tap_of_a_double_tap_does_not_reach_the_next_screen() {
    let mut player = Player::opening("fifteen", json!({"board": "1 2 3/4 0 5/7 8 6"}), "");
    let resume = player.keys("Esc").control_named("Resume").rect.center();
    player.touch(resume).wait(100).touch(resume + 8.0).wait(500);
    assert_eq!((player.dialog(), player.moves()), (None, String::new()));
}

#[test]
fn share_opens_on_the_link() {
    let mut player = Player::opening("hanoi", json!({}), "1-3");
    let text = player.order(DialogCommand::Show(Dialog::Share(0))).frame().screen_text();
    assert!(text.contains('#') && !text.contains('{'), "{text}");
}

#[test]
fn a_card_shows_the_best_and_what_waits() {
    let mut player = Player::classic("hanoi");
    until_kept(solve_tower(&mut player, 784), 1).keys("F2 1 2");
    player.order(GameCommand::Start("hanoi", Choice::Classic)).frame().keys("1 3").order(GameCommand::Menu).frame();
    let card = &player.control_named("Hanoi").name;
    assert!(["Best: 0:00.80", "1 more unfinished", "1 move"].iter().all(|fact| card.contains(fact)), "{card}");
}

#[test]
fn figures_have_units_and_a_small_mean_has_a_decimal() {
    let player = Player::new(GameCommand::Menu);
    assert_eq!([0, 1].map(|lines| player.translate(&Measure::Lines.with_unit(Some(lines)))), ["0 lines", "1 line"]);
    assert_eq!(Measure::Lines.mean_text(1, 2), "0.5");
}
