//! What egui gives the player: lists that scroll, text fields, sliders and tooltips. And the page's addresses.

use bevy::{input::ButtonState, prelude::*};
use quartet::{
    app::address::{GoToAddress, address_of},
    coach::{
        editor::{Editor, EditorCommand},
        review::ReviewCommand,
    },
    common::{
        preferences::Preferences,
        screen::{Dialog, DialogCommand, Screen},
    },
    games::hanoi::editor::HanoiDraft,
    session::commands::GameCommand,
    storage::{results::keeping::OpenResult, sharing::FileCommand},
    widgets::{
        content::Control,
        registry::{Controls, Role},
    },
};
use serde_json::json;

use crate::{exports::export_of, player::Player, results::until_kept};

fn with_records(games: u64) -> Player {
    let mut player = Player::new(GameCommand::Menu);
    until_kept(player.drop_file(&export_of(games)), games as usize)
        .press_button(DialogCommand::Show(Dialog::Records(default())));
    player
}

/// The numbers of the games whose rows are laid out.
fn rows(player: &Player) -> Vec<u64> {
    let rows = player.get::<Controls>().all.iter().filter(|control| control.role == Role::Row);
    rows.filter_map(|row| row.action.as_ref()?.event::<OpenResult>()?.0["game-".len()..].parse().ok()).collect()
}

fn control(player: &Player, has_role: impl Fn(Role) -> bool) -> Rect {
    player.get::<Controls>().all.iter().find(|control| has_role(control.role)).unwrap().rect
}

#[test]
fn a_list_scrolls_by_wheel_drag_and_keys_and_lays_out_only_the_rows_in_view() {
    let mut player = with_records(10_000);
    assert_eq!((rows(&player)[0], rows(&player).len()), (10_000, rows(&with_records(20)).len()));
    let list = control(&player, |role| matches!(role, Role::List { .. })).center();
    let wheeled = rows(player.scroll(list, -10.0).wait(500))[0];
    assert!((9985..=9991).contains(&wheeled), "{wheeled}");

    player.mouse(list, ButtonState::Pressed).frame();
    for pixels in [20.0, 80.0, 140.0] {
        player.point(list - Vec2::Y * pixels).wait(200);
    }
    player.mouse(list - Vec2::Y * 140.0, ButtonState::Released).wait(200);
    assert!((wheeled - 4..=wheeled - 2).contains(&rows(&player)[0]), "{:?}", rows(&player));
    assert!(matches!(player.dialog(), Some(Dialog::Records(_))), "a drag presses no row");

    assert_eq!(rows(player.keys("End").frame()).last(), Some(&1));
    assert_eq!(rows(player.keys("Home").frame())[0], 10_000);
    assert!(rows(player.keys("PageDown PageDown").frame())[0] < 9995);
}

#[test]
fn a_text_field_has_a_caret_a_selection_and_paste() {
    let mut player = Player::classic("hanoi");
    let text = |player: &mut Player| player.frame().only::<Editor<HanoiDraft>>().text().unwrap();
    assert_eq!(text(player.keys("e").write("3/2/1").keys("Left Left").write(" 1").keys("End Backspace")), "3/2 1/");
    assert_eq!(text(player.keys("Home Shift+Right").write("4")), "4/2 1/");
    assert_eq!(text(player.keys("End").drop_file("3")), "4/2 1/3");
    assert_eq!(text(player.keys("Ctrl+a").drop_file("1/2/")), "1/2/");
    assert_eq!(player.keys("Enter").record().setup["board"], "1/2/");
}

#[test]
fn an_editor_undoes_and_redoes_and_leaves_the_game_alone() {
    let mut player = Player::opening("hanoi", json!({}), "1-3");
    let text = |player: &mut Player| player.only::<Editor<HanoiDraft>>().text().unwrap();
    assert_eq!(text(player.keys("e Left Down Right")), "3/2 1/");
    assert_eq!([text(player.keys("Ctrl+z")), text(player.keys("Ctrl+z Ctrl+z"))], ["3 2/1/", "3 2//1"]);
    assert_eq!((text(player.press_button(EditorCommand::Redo)), player.moves()), ("3 2/1/".into(), "1-3".into()));
}

#[test]
fn a_slider_acts_while_it_is_dragged() {
    let mut player = Player::new(DialogCommand::Show(Dialog::Settings(0)));
    let track = control(&player, |role| role == Role::Slider);
    let volume = |player: &mut Player| player.frame().frame().get::<Preferences>().volume;
    assert_eq!(volume(player.mouse(track.center().with_y(track.max.y - 12.0), ButtonState::Pressed)), 5);
    assert_eq!([volume(player.point(track.min)), volume(player.point(track.max))], [0, 10]);
    assert_eq!(volume(player.mouse(track.max, ButtonState::Released).keys("Left")), 10);
}

#[test]
fn a_disabled_button_does_nothing() {
    let mut player = Player::classic("hanoi");
    assert!(!player.control(ReviewCommand::Open).unwrap().is_enabled);
    assert_eq!((player.press_button(ReviewCommand::Open).toast(), player.screen()), ("".into(), Screen::Play("hanoi")));
    assert_eq!(player.keys("r").toast(), "There is no move to review yet.");
}

#[test]
fn reversis_move_list_has_the_whole_game() {
    let game = include_str!("../fixtures/format-1.jsonl").lines().nth(1).unwrap();
    let mut player = Player::new(FileCommand::Read(game.into()));
    let moves = player.moves().len() / 2;
    player.keys("r");
    let listed =
        player.panel().options.iter().find_map(|it| if let Control::Moves(list) = it { Some(list) } else { None });
    assert!(moves > 3 && listed.unwrap().moves.len() == moves, "{moves}");
    assert_eq!(player.keys("End").frame().press_button(ReviewCommand::GoTo(moves - 2)).progress().moves, moves - 2);
}

#[test]
fn each_address_leads_to_the_screen_that_has_it() {
    let mut player = Player::opening("reversi", json!({}), "f5d6");
    let addresses =
        ["reversi/review", "records", "hanoi/editor", "hanoi", "blocks/options", "reversi/share", "", "fifteen/help"];
    for address in addresses {
        player.order(GoToAddress(address.into())).frame();
        assert_eq!(address_of(player.screen(), player.dialog()), address);
    }
    assert_eq!(player.order(GoToAddress("chess/review".into())).frame().screen(), Screen::Menu);
}
