//! What speed-solvers expect of Fifteen: sizes, gestures, figures and looks.

use std::io::Cursor;

use bevy::{input::ButtonState, prelude::*};
use quartet::{
    common::{
        screen::{Dialog, DialogCommand},
        settings::ChangeSettings,
    },
    games::fifteen::{
        board_layout::BoardLayout,
        components::Board,
        picture::Picture,
        settings::FifteenSettings,
        times::{Times, Timing},
        variants::{NARROWER, TALLER},
    },
    session::commands::GameCommand,
};
use quartet_core::fifteen::teacher;
use serde_json::json;

use crate::{fifteen::board, player::Player};

fn middle_gap() -> Player {
    Player::opening("fifteen", json!({"board": "1 2 3 4/5 0 6 8/9 10 7 11/13 14 15 12"}), "")
}

pub fn cell(player: &mut Player, column: i32, row: i32) -> Vec2 {
    let area = player.board_area();
    BoardLayout::new(area, &player.only::<Board>().0).cell((column, row)).center()
}

fn switch_on(player: &mut Player, settings: FifteenSettings) {
    player.press_button(DialogCommand::Show(Dialog::Options(0))).press_button(DialogCommand::Show(Dialog::Options(1)));
    player.press_button(ChangeSettings(settings)).keys("Esc");
}

/// The method's next step, as keys.
fn play_step(player: &mut Player) {
    let step = teacher::next_step(&player.only::<Board>().0).unwrap();
    player.keys(&step.moves.iter().map(|direction| format!("{direction:?} ")).collect::<String>());
}

#[test]
fn boards_go_from_2_to_10_each_way_and_space_shuffles_again() {
    let mut player = Player::new(GameCommand::Enter("fifteen"));
    player.press_button(DialogCommand::Show(Dialog::Options(0)));
    for choice in [NARROWER, TALLER] {
        (0..9).for_each(|_| _ = player.press_button(GameCommand::Start("fifteen", choice)));
    }
    let before = player.keys("Esc").only::<Board>().0.clone();
    let after = player.keys("Space").only::<Board>().0.clone();
    assert_eq!((after.width(), after.height(), after == before), (2, 10, false));
}

#[test]
fn a_swipe_moves_its_run_or_one_tile_and_the_gap_can_be_dragged() {
    let mut player = middle_gap();
    let [end, corner, above] = [(3, 1), (0, 0), (0, 3)].map(|(column, row)| cell(&mut player, column, row));
    player
        .mouse(end, ButtonState::Pressed)
        .point(end - Vec2::X * 200.0)
        .mouse(end - Vec2::X * 200.0, ButtonState::Released);
    assert_eq!(player.frame().moves(), "L2");
    assert_eq!(player.drag(corner, corner + Vec2::Y * 70.0).frame().moves(), "L2D");

    let [gap, low] = [(3, 0), (3, 3)].map(|(column, row)| cell(&mut player, column, row));
    player.mouse(gap, ButtonState::Pressed).point(low).mouse(above, ButtonState::Released).point(corner).frame();
    assert_eq!(player.moves(), "L2DU3R3");
}

#[test]
fn hovering_leads_the_gap_once_the_pointer_has_been_on_it() {
    let mut player = middle_gap();
    switch_on(&mut player, FifteenSettings { hovers: true, ..default() });
    let [gap, beside] = [1, 2].map(|column| cell(&mut player, column, 1));
    assert_eq!(player.focus(false).point(gap).point(beside).focus(true).frame().moves(), "");
    for (column, row) in [(3, 1), (2, 1), (1, 1), (2, 1), (2, 2), (0, 0), (3, 2), (3, 3)] {
        let point = cell(&mut player, column, row);
        player.point(point);
    }
    assert_eq!((player.frame().moves(), player.progress().over), ("LULU".into(), true));
}

#[test]
fn shift_slides_the_whole_run_and_the_arrows_can_be_inverted() {
    let mut player = middle_gap();
    assert_eq!(player.keys("Shift+Left Right Right Up").moves(), "L2RRU");
    assert_eq!((player.counters()[0].as_str(), player.counters()[2].as_str()), ("5", "3"));
    switch_on(&mut player, FifteenSettings { inverts_arrows: true, ..default() });
    assert_eq!(board(player.keys("F2 Right")), "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12");
}

#[test]
fn each_row_has_a_split_that_undo_takes_back() {
    let mut player = Player::opening("fifteen", json!({"board": "1 2 0/4 5 3/7 8 6"}), "");
    let splits = |player: &mut Player| player.only::<Timing>().rows_ms().flatten().collect::<Vec<_>>();
    player.keys("Right").wait(784).keys("Left Up").wait(384).keys("Up");
    assert_eq!((splits(&mut player), player.counters()[3].as_str()), (vec![800, 400, 0], "3.33"));
    assert_eq!(player.record().meta["splits"], json!([[800, 3], [1200, 4], [1200, 4]]));
    assert_eq!(splits(player.keys("Ctrl+z")), [800]);
}

#[test]
fn averages_count_each_new_shuffle_once_and_none_that_was_helped_or_restarted() {
    let mut player = Player::new(GameCommand::Enter("fifteen"));
    player.keys("PageDown");
    let mut clocks = Vec::new();
    for round in 0..7 {
        player.keys(["Space", "F2", "Space h"].get(round).unwrap_or(&"Space"));
        while !player.progress().over {
            play_step(player.wait(50 * round as u64));
        }
        clocks.push(player.progress().clock.as_millis() as u32);
        player.keys("Ctrl+z").keys("Ctrl+y");
    }
    let copy = player.keys("Space").record().to_json();
    player.drop_file(&copy);
    while !player.progress().over {
        play_step(&mut player);
    }
    clocks.drain(1..3);
    let times = Times::of(&player.only::<Board>().0.clone(), false, player.get());
    assert_eq!(times.latest_ms, clocks);
    clocks.sort_unstable();
    assert!(times.average_ms(5).unwrap().abs_diff(clocks[1..4].iter().sum::<u32>() / 3) <= 1);
    assert_eq!((times.best_ms, times.average_ms(12)), (Some(clocks[0]), None));
}

#[test]
fn a_dropped_picture_is_cut_into_the_tiles_and_a_damaged_one_says_so() {
    let mut file = Vec::new();
    let halves = image::RgbImage::from_fn(60, 40, |x, _| image::Rgb(if x < 30 { [250, 0, 0] } else { [0, 0, 250] }));
    halves.write_to(&mut Cursor::new(&mut file), image::ImageFormat::Jpeg).unwrap();
    let mut player = middle_gap();
    player
        .keys("Left")
        .drop_file(&file[..40])
        .until(|player| player.toast().starts_with("That picture can’t be read."));

    player.drop_file(&file).until(|player| player.get::<Picture>().0.is_some());
    let parts: Vec<Sprite> = player.all::<Sprite>().into_iter().cloned().collect();
    let is_red = |part: &&Sprite| {
        let middle = part.rect.unwrap().center().as_uvec2();
        player.get::<Assets<Image>>().get(&part.image).unwrap().get_color_at(middle.x, middle.y).unwrap().to_srgba().red
            > 0.9
    };
    assert_eq!((parts.len(), parts.iter().filter(is_red).count(), player.moves()), (15, 8, "L".into()));
}

#[test]
fn a_chosen_picture_is_there_after_a_restart() {
    let (home, mut file) = (tempfile::TempDir::new().unwrap(), Vec::new());
    let magenta = image::RgbImage::from_pixel(8, 8, image::Rgb([250, 0, 250]));
    magenta.write_to(&mut Cursor::new(&mut file), image::ImageFormat::Png).unwrap();
    let has_picture = |player: &mut Player| player.get::<Picture>().0.is_some();
    let mut player = Player::at_home(home.path(), GameCommand::Enter("fifteen"));
    player.drop_file(&file).until(has_picture);
    player.quit();

    let mut player = Player::at_home(home.path(), GameCommand::Enter("fifteen"));
    let (image, _) = player.until(has_picture).get::<Picture>().0.clone().unwrap();
    let color = player.get::<Assets<Image>>().get(&image).unwrap().get_color_at(9, 9).unwrap().to_srgba();
    assert!(color.red > 0.9 && color.green < 0.1 && color.blue > 0.9, "{color:?}");
}
