use bevy::prelude::*;
use quartet::{
    games::fifteen::{
        board_layout::BoardLayout,
        components::{Board, Place, Tile},
    },
    session::{commands::GameCommand, rules::Choice},
};
use serde_json::json;

use crate::player::Player;

pub fn board(player: &mut Player) -> String {
    player.only::<Board>().0.to_string()
}

fn click_tile(player: &mut Player, tile: u8) -> &mut Player {
    let area = player.board_area();
    let board = &player.only::<Board>().0;
    let middle = BoardLayout::new(area, board).cell(board.place(tile)).center();
    player.click(middle).frame()
}

#[test]
fn a_tile_moves_by_click_by_arrow_or_by_number() {
    let mut player = Player::classic("fifteen");
    click_tile(&mut player, 2).keys("Down 9 Enter 1 7 Backspace 3 Enter");
    assert_eq!(board(&mut player), "15 14 0 12/11 10 13 8/7 6 9 4/3 1 5 2");
    let world = player.app.world_mut();
    let (_, place) = world.query::<(&Tile, &Place)>().iter(world).find(|(tile, _)| tile.0 == 13).unwrap();
    assert_eq!(place.0, IVec2::new(2, 1));
}

#[test]
fn a_refused_move_says_why() {
    let mut player = Player::classic("fifteen");
    assert_eq!(click_tile(&mut player, 3).toast(), "Tile 3 doesn’t touch the gap.");
    assert_eq!(player.keys("Left").toast(), "No tile can slide left.");
    assert_eq!(player.keys("1 6 Enter").toast(), "There is no tile 16. The tiles go from 1 to 15.");
    assert_eq!(player.moves(), "");
}

#[test]
fn off_the_classic_start_a_click_slides_a_run_which_undoes_as_one() {
    let mut player = Player::opening("fifteen", json!({"board": "1 2 3/4 5 6/0 7 8"}), "");
    assert_eq!(click_tile(&mut player, 2).toast(), "Tile 2 isn’t in the gap’s row or column.");
    assert_eq!(click_tile(&mut player, 8).moves(), "L2");
    assert_eq!(player.result().0, "Solved!");
    assert_eq!(board(player.keys("Ctrl+z")), "1 2 3/4 5 6/0 7 8");
}

#[test]
fn the_default_is_a_shuffle_which_restart_keeps() {
    let mut player = Player::new(GameCommand::Enter("fifteen"));
    let start = board(&mut player);
    assert_eq!(player.record().setup["board"], start);
    assert_eq!(board(player.keys("Left Right Up F2")), start);
    assert_ne!(board(player.press_button(GameCommand::Start("fifteen", Choice::Named("shuffled")))), start);
}

#[test]
fn descending_boards_go_from_3_to_9() {
    let mut player = Player::classic("fifteen");
    assert_eq!(board(player.keys("PageDown PageDown")), "8 7 6/5 4 3/2 1 0");
    assert_eq!(player.keys(&"PageUp ".repeat(9)).record().setup["classic"], 9);
    let world = player.frame().app.world_mut();
    let tiles = world.query_filtered::<&InheritedVisibility, With<Tile>>().iter(world).filter(|it| it.get()).count();
    assert_eq!(tiles, 80);
}
