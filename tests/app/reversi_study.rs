//! The analysis board, the library and practice, through the window's own controls.

use quartet::{
    coach::review::ReviewCommand,
    common::{
        screen::{Dialog, DialogCommand},
        settings::ChangeSettings,
    },
    games::reversi::{
        board_layout::BoardLayout,
        components::Board,
        practice::{
            mistakes::Mistakes,
            puzzle::{PracticeChoices, PuzzleKind},
        },
        reply::Pondering,
        study::{OpenStudy, Study, engine::Thinking, explorer::Explorer},
    },
    session::commands::GameCommand,
    storage::{
        library::{GameLibrary, LibraryCommand, LibraryList, import::Import},
        sharing::Exporter,
        unfinished::Unfinished,
    },
};
use quartet_core::{
    daily::Day,
    reversi::{Level, Position, Square, variations::write_path},
};
use serde_json::json;
use tempfile::TempDir;

use crate::{
    command_line::{quartet, quartet_at},
    player::{Player, TODAY},
    reversi::{BEFORE_A_PASS, WIPE_OUT},
    reversi_computer::against,
};

pub const GAMES: &str = "[Black \"Ann\"]\n[White \"Bo\"]\n[Result \"40-24\"]\n1. f5 d6 2. c3 d3 3. c4 40-24\n\n\
    [Black \"Cy\"]\n[White \"Ann\"]\n[Result \"20-44\"]\n1. e6 f4 2. e3 20-44\n\n\
    [Black \"Bo\"]\n[White \"Cy\"]\n1. f5 f6 *\n\n[Black \"Bad\"]\n1. a1 *\n";

fn lines(player: &Player) -> Vec<String> {
    player.only::<Study>().tree.lines().map(|(line, _)| write_path(line)).collect()
}

fn path(player: &Player) -> String {
    write_path(&player.only::<Study>().path)
}

fn export(player: &mut Player, number: usize) -> String {
    let write = |number: bevy::prelude::In<usize>, exporter: Exporter| exporter.export(*number).unwrap().unwrap().1;
    player.app.world_mut().run_system_cached_with(write, number).unwrap()
}

pub fn imported(player: &mut Player) -> &mut Player {
    player
        .until(|player| player.get::<Import>().progress().is_none() && player.get::<GameLibrary>().progress().is_none())
}

#[test]
fn games_are_imported_explored_annotated_and_there_after_a_restart() {
    let home = TempDir::new().unwrap();
    let mut player = Player::at_home(home.path(), GameCommand::Enter("reversi"));
    imported(player.drop_file(GAMES).frame().press_label("Add all to the library"));
    assert_eq!(player.toast(), "Added: 3. Already there: 0. Refused: 1.");
    assert_eq!(imported(player.drop_file(GAMES)).toast(), "Added: 0. Already there: 3. Refused: 1.");

    player
        .keys("Esc")
        .press_button(OpenStudy)
        .keys("f 5")
        .until(|player| player.screen_text().contains("d6: book") && !player.screen_text().contains("book –"));
    assert!(
        player.screen_text().contains("games 2 (Black 1, draws 0, White 1) Perpendicular"),
        "{}",
        player.screen_text()
    );
    player.press_label("d6: book").wait(500).press_label("2 games of the library").write("bo").frame();
    assert_eq!(player.get::<LibraryList>().found.len(), 1);

    player.keys("Enter").frame().keys("Right Right c 5 f 4").press_label("Tools").write("Worth a try").keys("Esc");
    assert_eq!((lines(&player), player.note().1), (vec!["f5d6c3d3c4".into(), "f5d6c5f4".into()], "Worth a try".into()));
    assert!(export(&mut player, 4).contains("2. c3 ( 2. c5 f4 { Worth a try } ) 2... d3"));
    player.quit();

    let mut player = Player::at_home(home.path(), GameCommand::Enter("reversi"));
    assert_eq!((path(&player), player.note().1), ("f5d6c5f4".into(), "Worth a try".into()));
    player.keys("Esc F2");
    player.quit();
    let kept = quartet_at(home.path(), "library list --json --player bo --position f5d6", "").lines();
    assert_eq!((kept.len(), &kept[0]["meta"]["comments"]), (1, &json!({"f5d6c5f4": "Worth a try"})));
}

#[test]
fn lines_are_promoted_deleted_and_brought_back_and_the_game_stays_as_it_is() {
    let mut player = Player::opening("reversi", json!({}), "f5d6c3");
    player.press_button(OpenStudy).keys("Left Left f 6 e 6 Left");
    assert_eq!((path(player.keys("Up")), path(player.keys("Down End"))), ("f5d6".into(), "f5f6e6".into()));
    assert_eq!(lines(player.press_label("Tools").press_label("Promote")), ["f5f6e6", "f5d6c3"]);
    assert!(export(&mut player, 1).contains(r#""moves":"f5f6e6""#));
    assert_eq!(lines(player.keys("Left").wait(500).press_label("Tools").press_label("Delete")), ["f5d6c3"]);
    assert_eq!(lines(player.wait(500).press_label("Tools").press_label("Undo")), ["f5f6e6", "f5d6c3"]);
    assert_eq!(player.keys("Esc").moves(), "f5d6c3");
    assert_eq!(lines(player.keys("y")), ["f5f6e6", "f5d6c3"]);
}

#[test]
fn a_turned_board_takes_a_click_where_it_shows_the_square() {
    let mut player = Player::classic("reversi");
    player.press_button(OpenStudy).press_label("Tools").press_label("Turn").keys("Esc");
    // After a quarter turn, f5 is shown where d6 was.
    let shown = BoardLayout::new(player.board_area()).cell(Square::at(3, 5).unwrap()).center();
    assert_eq!(path(player.click(shown).frame()), "f5");
}

#[test]
fn a_proved_position_is_marked_and_not_searched_again() {
    let mut player = Player::opening("reversi", json!({"board": format!("XO-O{} X", "-".repeat(60))}), "");
    player.press_button(OpenStudy).until(|player| player.note().1.contains("proved"));
    player.until(|player| player.only::<Thinking>().progress().is_none());
    assert!(player.note().1.contains("c1, proved +"), "{:?}", player.note());
    player.keys("c 1").frame().keys("Left");
    assert_eq!((player.only::<Thinking>().progress(), player.only::<Thinking>().analysis.ratings.len()), (None, 1));
}

#[test]
fn a_finished_game_joins_the_library_and_can_be_deleted() {
    let mut player = Player::classic("reversi");
    player.write(WIPE_OUT).wait(500).press_button(OpenStudy).keys("Home");
    player.until(|player| player.only::<Explorer>().found().is_some_and(|found| found.games == 1));
    player.order(LibraryCommand::Show(Default::default())).frame().frame().press_label("Delete");
    assert_eq!(player.get::<GameLibrary>().games.len(), 1);
    assert!(player.press_label("Delete it?").get::<GameLibrary>().games.is_empty());
}

#[test]
fn a_played_game_is_one_game_however_it_is_studied_or_opened_again() {
    let mut player = Player::classic("reversi");
    let copy = player.write(WIPE_OUT).wait(500).record().to_json();
    player
        .press_button(OpenStudy)
        .keys("Home f 5")
        .wait(100)
        .until(|player| player.only::<Explorer>().found().is_some());
    let games = player.drop_file(&copy).wait(100).get::<GameLibrary>().games.search(&Default::default());
    assert!(matches!(games[..], [game] if game.is_annotated() && game.record().meta.contains_key("date")));
}

#[test]
fn the_board_steps_over_a_pass_and_follows_a_game_that_has_gone_on() {
    let mut player = Player::opening("reversi", json!({}), BEFORE_A_PASS);
    assert_eq!(path(player.keys("y Home f 5 Esc e 3 y Home End")), format!("{BEFORE_A_PASS}e3"));
    assert_eq!((path(player.keys("Left Left Right")), lines(&player)[1].clone()), (BEFORE_A_PASS.into(), "f5".into()));
}

#[test]
fn the_computer_follows_the_opening_and_says_what_leaving_it_costs() {
    let mut player = Player::classic("reversi");
    player.order(DialogCommand::Show(Dialog::Options(1))).frame();
    assert!(
        player
            .press_button(ChangeSettings(PracticeChoices { opening: 1, endgame_step: 0 }))
            .screen_text()
            .contains("Opening: Tiger")
    );
    player.press_label("Practise as Black").keys("e 6").until(|player| player.moves().len() == 4);
    assert_eq!((player.moves(), player.note().1), ("e6f4".into(), "e6 follows the line.".into()));
    player.keys("g 3").until(|player| player.note().1.starts_with("g3 leaves the line, which has c3. Discs lost: "));
    assert!(player.progress().is_helped && player.keys("F2").frame().note().1.starts_with("Play the opening"));
}

#[test]
fn a_reviewed_mistake_comes_back_at_growing_intervals() {
    let mut player = against("black", WIPE_OUT);
    player.order(ReviewCommand::Open).frame().graded().keys("Esc");
    let due = |player: &Player, days: u32| Vec::from_iter(player.get::<Mistakes>().due(Day(TODAY.0 + days)));
    let all = due(&player, 0);
    let mut answer = |is_right: bool| {
        player.order(PuzzleKind::Mistake).frame().frame();
        let position = player.only::<Board>().position;
        let grade = |square| quartet_core::reversi::review::grade(position, square, &false.into()).unwrap();
        let square = position.legal_moves().squares().find(|&square| grade(square).is_right() == is_right).unwrap();
        player.write(&square.to_string()).until(|player| !due(player, 0).contains(&position));
        position
    };
    let (known, missed) = (answer(true), answer(false));
    assert_eq!([known, missed], all[..2]);
    assert_eq!(
        [1, 2, 3].map(|days| [known, missed].map(|it| due(&player, days).contains(&it))),
        [[false, true], [false, true], [true, true]]
    );
    assert!(player.get::<Unfinished>().games.iter().all(|game| game.stored.record.setup.is_empty()));
}

#[test]
fn an_endgame_puzzle_is_dealt_and_judged() {
    let mut player = Player::classic("reversi");
    player.order(DialogCommand::Show(Dialog::Options(1))).frame().press_label("Endgame puzzle");
    let position = player.until(|player| player.note().0.ends_with("has one winning move")).only::<Board>().position;
    let mut verdicts = Vec::new();
    for square in position.legal_moves().squares() {
        player.write(&square.to_string()).until(|player| player.panel().rows.progress.is_none());
        verdicts.push(player.note().1.contains("stands at +"));
        player.keys("Ctrl+z").frame();
    }
    assert_eq!((position.empties(), verdicts.iter().filter(|&&is_right| is_right).count()), (4, 1));
}

#[test]
fn a_review_does_not_blame_imposed_moves() {
    let marks = |tag: &str| {
        let mut player = Player::new(GameCommand::Menu);
        player
            .drop_file(&format!("[Event \"x\"]\n{tag}\n{WIPE_OUT}"))
            .graded()
            .only::<quartet::coach::review::Review>()
            .marks
            .clone()
    };
    assert!(!marks("").is_empty() && marks("[Variant \"xot\"]").is_empty());
}

#[test]
fn a_strong_level_thinks_on_the_players_time_but_not_without_the_focus() {
    let record = json!({"format": 1, "game": "reversi", "setup": {}, "moves": "f5d6", "meta": {"computer": {"side": "white", "level": 8}}});
    let mut player = Player::new(GameCommand::Menu);
    let next: Position =
        player.drop_file(&record.to_string()).only::<Board>().position.play(Square::at(2, 2).unwrap()).unwrap();
    let has_answer = |player: &mut Player| player.only::<Pondering>().answer(next, Level::new(8).unwrap()).is_some();
    player.until(has_answer).focus(true).keys("x").focus(false).frame().frame();
    assert!(!has_answer(&mut player) && !player.only::<Pondering>().is_thinking());
}

#[test]
fn the_command_line_converts_keeps_and_explores() {
    let home = TempDir::new().unwrap();
    let added = quartet_at(home.path(), "library add --json -", GAMES);
    assert_eq!((added.status, added.lines()), (1, vec![json!({"added": 3, "known": 0, "refused": 1})]));
    let explored = &quartet_at(home.path(), "explore --json d3", "").lines()[0];
    let first = ["move", "games", "black", "draws", "white"].map(|field| explored["moves"][0][field].clone());
    assert_eq!((&explored["games"], json!(first)), (&json!(3), json!(["c5", 2, 1, 0, 1])));
    assert!(explored["moves"][0]["book"].is_number());

    let annotated = "[Event \"x\"]\n1. f5 d6 {Usual} (1... f6) *";
    let record = quartet("convert --to record", annotated).out;
    for format in ["pgn", "sgf", "link"] {
        assert_eq!(
            quartet("convert --to record", &quartet(&format!("convert --to {format}"), &record).out).out,
            record
        );
    }
    assert_eq!(quartet("convert --to pgn", r#"{"format": 1, "game": "hanoi", "setup": {}, "moves": ""}"#).status, 1);

    let solved = &quartet("solve reversi --json --line --all", &format!("XO-O{} X", "-".repeat(60))).lines()[0];
    assert_eq!(
        (&solved["line"], &solved["moves"]),
        (&json!("c1e1"), &json!([{"move": "c1", "score": 64, "exact": true}]))
    );
    assert!(quartet("nboard --no-book", "nboard 2\nset depth 60\nhint 1\nping 3\n").out.ends_with("pong 3\n"));
}
