use bevy::prelude::*;
use quartet::games::reversi::{
    board_layout::BoardLayout,
    components::{Board, Disc},
};
use quartet_core::reversi::{Side, Square};
use serde_json::json;

use crate::player::{Player, record_text, replayed};

/// One of the shortest games: White is wiped out.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";
/// After these eight moves Black has none.
pub const BEFORE_A_PASS: &str = "d3c3b3b2f5a3a1c1";

pub fn spelled(moves: &str) -> String {
    moves.chars().flat_map(|character| [character, ' ']).collect()
}

fn discs(player: &mut Player) -> (usize, usize) {
    let discs = player.all::<Disc>();
    let black = discs.iter().filter(|disc| disc.side == Side::Black).count();
    (black, discs.len() - black)
}

#[test]
fn a_square_is_chosen_by_click_by_name_or_by_arrows() {
    let mut player = Player::classic("reversi");
    let f5 = BoardLayout::new(player.board_area()).cell(Square::at(5, 4).unwrap()).center();
    player.click(f5).keys("D 6 Left Up Up Up Enter");
    assert_eq!(player.moves(), "f5d6c3");
    assert_eq!(discs(&mut player), (5, 2));
    assert_eq!(player.only::<Board>().line.last_square(), Square::at(2, 2));
}

#[test]
fn a_refused_move_says_why() {
    let mut player = Player::classic("reversi");
    assert_eq!(player.keys("a 1").toast(), "Black would flip nothing on a1.");
    assert_eq!(player.keys("d 4").toast(), "Square d4 is taken.");
    assert_eq!(player.moves(), "");
}

#[test]
fn a_forced_pass_is_announced_and_undo_crosses_it() {
    let mut player = Player::classic("reversi");
    let to_move = |player: &mut Player| player.only::<Board>().position.to_move();
    player.keys(&spelled(BEFORE_A_PASS));
    assert_eq!((player.toast(), to_move(&mut player)), ("Black has no move, and passes.".into(), Side::White));

    let at_the_pass = discs(&mut player);
    assert_eq!(player.keys("e 3").progress().moves, 9);
    assert_eq!((discs(player.keys("Ctrl+z")), to_move(&mut player)), (at_the_pass, Side::White));
    assert_eq!(player.only::<Board>().passed, Some(Side::Black));
    assert_eq!(to_move(player.keys("Ctrl+z")), Side::White);
    assert_eq!(to_move(player.keys("Ctrl+z")), Side::Black);
    assert_eq!(player.keys("Ctrl+y Ctrl+y Ctrl+y").moves(), format!("{BEFORE_A_PASS}e3"));
}

#[test]
fn a_record_may_spell_a_pass_or_leave_it_out() {
    let ending = |pass| replayed(&record_text("reversi", json!({}), &format!("{BEFORE_A_PASS}{pass}e3")));
    assert_eq!(ending(" pass "), ending(""));
    assert_eq!(ending("PA")["moves"], 9);
}

#[test]
fn a_game_ends_when_neither_can_move_and_undo_reopens_it() {
    let mut player = Player::classic("reversi");
    player.keys(&spelled(WIPE_OUT));
    assert_eq!(discs(&mut player), (13, 0));
    assert_eq!(
        player.result(),
        ("Black wins 64–0".into(), "9 moves in 0:00. The score includes 51 empty squares.".into())
    );
    assert!(player.keys("Ctrl+z").panel().ending.is_none());
    assert!(player.keys("Ctrl+Shift+Z").progress().over);
}
