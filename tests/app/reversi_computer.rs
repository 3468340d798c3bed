//! Playing the computer, asking the coach, and the other ways to start.

use quartet::{
    coach::{
        editor::{Editor, EditorCommand, ReplaceDraft},
        review::ReviewCommand,
    },
    common::screen::{Dialog, DialogCommand},
    games::reversi::{
        board_layout::BoardLayout, coach::Advice, components::Board, editor::ReversiDraft, opponent::Opponent,
        options::OptionsCommand,
    },
    session::{commands::GameCommand, components::Meta, rules::Choice},
    storage::sharing::FileCommand,
};
use quartet_core::reversi::{Level, Position, Side, Square, engine::Rating};
use serde_json::json;

use crate::{
    player::Player,
    reversi::{BEFORE_A_PASS, WIPE_OUT, spelled},
};

/// Black chooses between d8 and h8, and the other follows.
const TWO_MOVES_LEFT: &str = "XXXXXXXX XXXXXXXX XXXXXXXX XXXXXXXX OOOOOOOX OOOOOOOX OOOXOOOO OOO-OOO- X";

pub fn against(computer: &str, moves: &str) -> Player {
    let meta = json!({"computer": {"side": computer, "level": 1}});
    let record = json!({"format": 1, "game": "reversi", "setup": {}, "moves": moves, "meta": meta});
    Player::after(vec![FileCommand::Read(record.to_string().into()).into(), ReviewCommand::Close.into()])
}

fn opponent(player: &Player) -> Opponent {
    Opponent::of(player.only::<Meta>())
}

pub fn hinted(player: &Player) -> Option<Rating> {
    player.session()?.components::<Advice>().hinted()
}

fn ratings(player: &Player) -> Vec<Rating> {
    player.session().unwrap().components::<Advice>().ratings().into()
}

fn after_moves(player: &mut Player, moves: usize) -> &mut Player {
    player.until(|player| player.progress().moves >= moves)
}

#[test]
fn a_new_player_meets_a_gentle_computer_that_waits_its_turn() {
    let mut player = Player::new(GameCommand::Enter("reversi"));
    assert_eq!(opponent(&player), Opponent { side: Some(Side::White), level: Level::GENTLE });
    assert_eq!(player.keys("f 5 d 6").toast(), "It’s the computer’s turn.");
    assert_eq!(player.wait(500).moves(), "f5");
    assert!(["f5d6", "f5f4", "f5f6"].contains(&after_moves(&mut player, 2).moves().as_str()));
    assert!(player.note().1.starts_with("Opening: "));
}

#[test]
fn a_whole_game_is_played_and_the_opponent_outlasts_a_restart() {
    let home = tempfile::TempDir::new().unwrap();
    let mut player = Player::at_home(home.path(), GameCommand::Enter("reversi")).at_frame_rate(5);
    player.press_button(OptionsCommand::StepLevel(1)).press_button(OptionsCommand::ComputerPlays(Some(Side::Black)));
    while !player.until(|it| it.progress().over || it.only::<Board>().position.to_move() == Side::White).progress().over
    {
        let square = player.only::<Board>().position.legal_moves().squares().next().unwrap();
        player.keys(&spelled(&square.to_string()));
    }
    assert!(!player.result().1.contains("help"));
    player.quit();

    let player = Player::at_home(home.path(), GameCommand::Start("reversi", Choice::Again));
    assert_eq!(opponent(&player), Opponent { side: Some(Side::Black), level: Level::new(3).unwrap() });
}

#[test]
fn undo_returns_to_the_players_turn() {
    let mut player = against("white", "f5d6c3d3");
    assert_eq!(player.keys("Ctrl+z").moves(), "f5d6");
    assert_eq!(player.keys("Ctrl+y").moves(), "f5d6c3d3");
    // While the computer thinks. Its answer to the move that was taken back never comes.
    assert_eq!(player.keys("c 4").wait(300).keys("Ctrl+z").wait(2000).moves(), "f5d6c3d3");

    let mut player = against("black", "f5");
    assert_eq!(player.keys("Ctrl+z").moves(), "f5");
}

#[test]
fn replies_after_a_pass_come_one_by_one_and_undo_crosses_them() {
    let mut player = against("white", BEFORE_A_PASS);
    assert_eq!((player.wait(1200).progress().moves, player.note().1), (8, "Black has no move, and passes.".into()));
    assert_eq!(after_moves(&mut player, 9).progress().moves, 9);
    assert_eq!(player.keys("Ctrl+z").moves(), BEFORE_A_PASS[..12]);
}

#[test]
fn the_computer_stands_still_while_the_game_is_paused() {
    let mut player = against("white", "");
    assert_eq!(player.keys("f 5 Esc").wait(2000).moves(), "f5");
    assert_eq!(after_moves(player.keys("Esc"), 2).progress().moves, 2);
}

#[test]
fn a_win_offers_the_next_level() {
    let mut player = against("white", &WIPE_OUT[..16]);
    assert_eq!(player.keys("c 5").result().0, "You win 64–0!");
    player.frame().press_button(GameCommand::Start("reversi", Choice::Larger));
    assert_eq!((player.moves(), opponent(&player).level.number()), ("".into(), 2));
}

#[test]
fn the_hint_and_the_scores_are_the_true_ones_and_count_as_help() {
    let start: Position = TWO_MOVES_LEFT.parse().unwrap();
    let [d8, h8] = [3, 7].map(|column| Square::at(column, 7).unwrap());
    let outcome =
        |first, second| start.play(first).unwrap().past_forced_pass().play(second).unwrap().margin(Side::Black);
    let mut expected = [(d8, outcome(d8, h8), true), (h8, outcome(h8, d8), true)];
    expected.sort_by_key(|&(_, score, _)| -score);
    assert!(expected[0].1 > expected[1].1);

    let mut player = Player::opening("reversi", json!({"board": TWO_MOVES_LEFT}), "");
    assert!(ratings(player.wait(100)).is_empty());
    player.keys("s").until(|player| player.note().1 == "The scores are exact.");
    let ratings = ratings(&player).into_iter().map(|rating| (rating.square, rating.discs(), rating.exact));
    assert_eq!(ratings.collect::<Vec<_>>(), expected);

    player.keys("?").until(|player| hinted(player).is_some());
    assert_eq!(player.note().1, format!("Try {}: exactly {:+}.", expected[0].0, expected[0].1));
    assert!(hinted(player.keys("h 8")).is_none());
    assert!(player.keys("d 8").result().1.ends_with("Played with help."));
}

#[test]
fn the_editor_starts_a_new_game_and_cancelling_it_costs_nothing() {
    let mut player = against("white", "f5d6");
    let edit = |player: &mut Player| {
        _ = player.press_button(DialogCommand::Show(Dialog::Options(0))).press_button(EditorCommand::Open)
    };
    let draft = |player: &Player| player.only::<Editor<ReversiDraft>>().draft;
    edit(&mut player);
    assert_eq!(player.keys("a 1 Ctrl+z Esc").moves(), "f5d6");

    edit(&mut player);
    let a1 = BoardLayout::new(player.board_area()).cell(Square::at(0, 0).unwrap()).center();
    let empty = ReversiDraft { position: Position::EMPTY, ..draft(&player) };
    player.press_button(ReplaceDraft(empty)).click(a1).keys("Enter");
    assert_eq!(player.toast(), "Neither side has a move here.");
    let white = ReversiDraft { brush: Some(Side::White), ..draft(&player) };
    player.press_button(ReplaceDraft(white)).keys("b 1").press_button(EditorCommand::Play).frame();
    assert_eq!(player.record().setup["board"], format!("XO{} X", "-".repeat(62)));
    assert_eq!(player.keys("c 1").result().0, "You win 64–0!");
}

#[test]
fn a_random_opening_is_eight_moves_in_and_keeps_the_opponent() {
    let mut player = against("white", "");
    player.press_button(DialogCommand::Show(Dialog::Options(0))).press_button(OptionsCommand::RandomOpening);
    player.until(|player| player.only::<Board>().position.empties() == 52);
    assert_eq!((player.moves(), opponent(&player).side), ("".into(), Some(Side::White)));
}

#[test]
fn options_leave_the_game_alone_until_they_are_closed_and_never_change_a_result() {
    let mut player = against("white", "f5d6");
    player
        .press_button(DialogCommand::Show(Dialog::Options(0)))
        .press_button(OptionsCommand::ComputerPlays(Some(Side::Black)));
    assert_eq!(player.wait(1500).moves(), "f5d6");
    assert_eq!(after_moves(player.keys("Esc"), 3).progress().moves, 3);

    let mut player = against("white", WIPE_OUT);
    player.press_button(DialogCommand::Show(Dialog::Options(0))).press_button(OptionsCommand::StepLevel(1)).keys("Esc");
    assert_eq!(
        (player.record().meta["computer"]["level"].as_u64(), player.result().1.contains("help")),
        (Some(1), false)
    );
    player.press_button(GameCommand::Start("reversi", Choice::Again));
    assert_eq!(opponent(&player).level.number(), 2);
}

#[test]
fn looking_at_other_games_costs_neither_the_last_game_nor_the_opponent() {
    let mut player = against("white", "f5d6");
    player.keys("c 3").drop_file("e6f4").drop_file(WIPE_OUT).keys("Esc");
    assert_eq!(opponent(&player).side, None);
    player.press_button(GameCommand::Start("reversi", Choice::Again));
    assert_eq!(opponent(&player), Opponent { side: Some(Side::White), level: Level::WEAKEST });
    assert_eq!(
        player.keys("Esc").press_button(DialogCommand::Show(Dialog::Unfinished)).keys("Down Enter").moves(),
        "f5d6c3"
    );
}
