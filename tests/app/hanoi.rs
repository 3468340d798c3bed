use bevy::{input::ButtonState, prelude::*};
use quartet::{
    common::drawing::Drawing,
    games::hanoi::{
        board_layout::BoardLayout,
        components::{Board, Disc, Hand, Height},
    },
    session::{commands::GameCommand, rules::Choice},
};
use quartet_core::hanoi::{Peg, Position};
use serde_json::json;

use crate::player::{Player, tower_keys};

fn board(player: &mut Player) -> String {
    player.only::<Board>().0.to_string()
}

pub fn pegs(player: &Player) -> [Vec2; 3] {
    [1, 2, 3].map(|peg| {
        BoardLayout::new(player.board_area(), Position::tower(3)).column(Peg::numbered(peg).unwrap()).center()
    })
}

#[test]
fn a_perfect_solve_offers_one_more_disc() {
    let mut player = Player::classic("hanoi");
    player.keys(&tower_keys(3, 1, 3));
    assert_eq!(board(&mut player), "//3 2 1");
    assert_eq!(player.result(), ("Perfect!".into(), "7 moves in 0:00. The fewest possible is 7.".into()));
    assert!(player.keys("Enter").progress().over, "a second Enter on the last move is a slip");
    player.wait(500).keys("Enter");
    assert_eq!(board(&mut player), "4 3 2 1//");
    assert_eq!(player.all::<Disc>().len(), 4);
}

#[test]
fn a_longer_solve_offers_only_the_same_again() {
    let mut player = Player::opening("hanoi", json!({"discs": 1}), "");
    player.keys("1 - 2 2 - 3");
    assert_eq!(player.result(), ("Solved!".into(), "2 moves in 0:00. The fewest possible is 1.".into()));
    player.wait(500).keys("Enter");
    assert_eq!(board(&mut player), "1//");
}

#[test]
fn discs_move_by_drag_and_by_two_clicks() {
    let mut player = Player::classic("hanoi");
    let [left, middle, right] = pegs(&player);
    player.drag(left, right).click(left).click(middle).click(right).drag(right, middle).frame();
    assert_eq!(player.moves(), "1-3 1-2 3-2");
}

#[test]
fn putting_a_disc_back_is_no_move() {
    let mut player = Player::classic("hanoi");
    let [left, ..] = pegs(&player);
    player.tap("1 1").click(left).click(left).drag(left, left + Vec2::Y * 50.0).drag(left, Vec2::splat(-5.0)).frame();
    assert_eq!((player.progress().moves, player.only::<Hand>().0), (0, None));
}

#[test]
fn a_refused_move_says_why_and_the_disc_goes_home() {
    let mut player = Player::classic("hanoi");
    assert_eq!(player.keys("2").toast(), "Peg 2 is empty.");
    assert_eq!(player.keys("1 3 1 3").toast(), "Disc 2 can’t rest on the smaller disc 1.");
    assert_eq!(player.keys("1 2").moves(), "1-3 1-2");
}

#[test]
fn a_released_disc_falls_over_several_ticks_and_lands() {
    let mut player = Player::classic("hanoi").at_frame_rate(250);
    let highest = |player: &mut Player| player.all::<Height>().iter().map(|height| height.above_place).max().unwrap();
    assert_eq!(highest(player.keys("1").wait(100)), Height::LIFTED);
    assert!((1..Height::LIFTED).contains(&highest(player.keys("3").wait(40))));
    assert_eq!(highest(player.wait(100)), 0);
}

#[test]
fn a_disc_lifts_crosses_and_drops_within_a_quarter_of_a_second() {
    let mut player = Player::opening("hanoi", json!({"discs": 1}), "").at_frame_rate(250);
    let disc = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query_filtered::<&Drawing, With<Disc>>().single(world).unwrap().captions[0].centre
    };
    let (start, [.., goal]) = (disc(&mut player), pegs(&player));
    player.tap("1 3");
    let path: Vec<Vec2> = (0..62).map(|_| disc(player.frame())).collect();
    let peg_top = BoardLayout::new(player.board_area(), Position::tower(1)).point(Vec2::Y * 3.0).y;
    assert!(path.iter().all(|point| point.x == start.x || point.x == goal.x || point.y < peg_top));
    assert!(path.iter().any(|point| point.x > start.x && point.x < goal.x));
    assert_eq!(path[61], Vec2::new(goal.x, start.y));
}

#[test]
fn losing_focus_in_a_drag_puts_the_disc_back() {
    let mut player = Player::classic("hanoi");
    let [left, _, right] = pegs(&player);
    player.mouse(left, ButtonState::Pressed).point(right).frame().focus(false).focus(true);
    player.mouse(right, ButtonState::Released).frame();
    assert_eq!((board(&mut player), player.only::<Hand>().0), ("3 2 1//".into(), None));
}

#[test]
fn towers_go_from_1_to_12_discs() {
    let mut player = Player::classic("hanoi");
    for (choice, discs) in [(Choice::Larger, 12), (Choice::Smaller, 1)] {
        let button = player.button(GameCommand::Start("hanoi", choice));
        (0..15).for_each(|_| _ = player.click(button));
        assert_eq!(player.frame().all::<Disc>().len(), discs);
    }
}

#[test]
fn the_largest_tower_undoes_to_the_start_and_redoes_to_the_end() {
    let mut player = Player::opening("hanoi", json!({"discs": 12}), "");
    player.keys(&tower_keys(12, 1, 3));
    assert_eq!((player.progress().moves, player.progress().over), (4095, true));
    player.keys(&"Ctrl+z ".repeat(2048));
    assert_eq!(board(&mut player), "12/11 10 9 8 7 6 5 4 3 2 1/");
    player.keys(&"Ctrl+z ".repeat(2050));
    assert_eq!(board(&mut player), "12 11 10 9 8 7 6 5 4 3 2 1//");
    assert!(player.keys(&"Ctrl+y ".repeat(4100)).progress().over);
}
