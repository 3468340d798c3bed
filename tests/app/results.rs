//! Finished games, their export, and the Daily Quartet.

use bevy::prelude::*;
use flate2::read::GzDecoder;
use quartet::{
    coach::review::ReviewCommand,
    common::screen::{Dialog, DialogCommand, RecordsPage},
    games::blocks::coach::ToggleBot,
    platform::{Archive, ArchiveReply, ArchiveRequest, EXPORT_START, seconds_since_1970},
    session::{commands::GameCommand, components::Seats, outcome::Measure, rules::Choice},
    storage::{
        export::export_header,
        results::{
            Results,
            daily::{Calendar, Daily},
            keeping::OpenResult,
        },
    },
};
use quartet_core::daily::Day;
use tempfile::TempDir;

use crate::{
    exports::{export_of, packed},
    player::{Player, TODAY, tower_keys},
    reversi_computer::hinted,
};

pub fn until_kept(player: &mut Player, count: usize) -> &mut Player {
    player.until(|player| player.results().len() == count)
}

pub fn solve_tower(player: &mut Player, ms: u64) -> &mut Player {
    player.keys("F2 1 3").wait(ms).keys(&tower_keys(3, 1, 3)[4..])
}

pub fn daily_dialog(player: &mut Player) -> &mut Player {
    player.press_button(DialogCommand::Show(Dialog::Daily)).until(|player| player.get::<Daily>().today().is_some())
}

#[test]
fn each_game_is_kept_once_a_helped_one_sets_no_best_and_any_opens_in_review() {
    let home = TempDir::new().unwrap();
    let mut player = Player::at_home(home.path(), GameCommand::Enter("hanoi"));
    solve_tower(&mut player, 784).keys("Ctrl+z").keys("Ctrl+y");
    solve_tower(&mut player, 1584).keys("F2 h 1 3").keys(&tower_keys(3, 1, 3)[4..]);
    player.quit();

    let mut player = Player::at_home(home.path(), GameCommand::Menu);
    let figures: Vec<_> =
        until_kept(&mut player, 3).results().iter().map(|it| (it.outcome.figure, it.helped)).collect();
    assert_eq!(figures, [(Some(800), false), (Some(1600), false), (Some(16), true)]);
    let best = player.get::<Results>().of("hanoi", "3-3-free-tower").unwrap().best(Measure::Time).unwrap().clone();
    assert_eq!(best.outcome.figure, Some(800));
    player.press_button(DialogCommand::Show(Dialog::Records(default()))).press_button(OpenResult(best.id));
    assert_eq!(player.until(|player| player.is_reviewing()).record().meta["clock_ms"], 800);
}

#[test]
fn two_windows_lose_none_of_each_others_results() {
    let home = TempDir::new().unwrap();
    let mut windows = [(); 2].map(|()| Player::at_home(home.path(), GameCommand::Enter("hanoi")));
    for round in 0..20 {
        solve_tower(&mut windows[round % 2], 0);
    }
    for window in &mut windows {
        window.until(|window| window.focus(true).frame().results().len() == 20);
    }
}

#[test]
fn an_export_imports_elsewhere_and_a_second_time_adds_nothing() {
    let mut first = Player::new(GameCommand::Enter("hanoi"));
    solve_tower(&mut first, 100).drop_file(&export_of(10_000));
    until_kept(&mut first, 10_001);
    // The reply is taken here, or the app would open a file dialog with it.
    let archive = first.get::<Archive>();
    archive.ask(ArchiveRequest::Export { header: format!("{EXPORT_START}\"settings\":{{\"blocks.das\":80}}}}") });
    let exported = |reply| if let ArchiveReply::Exported(bytes) = reply { Some(bytes) } else { None };
    let file = std::iter::repeat_with(|| archive.take_reply()).flatten().find_map(exported).unwrap();

    let mut second = Player::new(GameCommand::Menu);
    assert_eq!(until_kept(second.drop_file(&file), 10_001).results(), first.results());
    second.drop_file(&file).until(|player| player.toast() == "Every finished game in it was here already.");
    second.drop_file(&file[..file.len() / 2]).until(|player| player.toast().starts_with("That file is not an export"));
    second.press_button(DialogCommand::Show(Dialog::Records(default())));
    second.press_button(DialogCommand::Show(Dialog::Records(RecordsPage { category: 1, ..default() })));
    assert!(second.control(OpenResult("game-10000".into())).is_some());
    assert_eq!(second.keys("Esc 3").record().setup["das"], 80);
}

#[test]
fn games_in_progress_go_with_an_export_and_displace_none() {
    let home = TempDir::new().unwrap();
    let mut first = Player::at_home(home.path(), GameCommand::Start("reversi", Choice::Classic));
    first.keys("f 5 d 6").order(GameCommand::Start("fifteen", Choice::Classic)).frame().keys("Right");
    first.quit();
    // Of its three games, this window has loaded only one.
    let mut first = Player::at_home(home.path(), GameCommand::Enter("hanoi"));
    let file = packed(&first.keys("1 3").app.world_mut().run_system_cached(export_header).unwrap());

    let home = TempDir::new().unwrap();
    let mut second = Player::at_home(home.path(), GameCommand::Enter("hanoi"));
    second
        .keys("1 2")
        .order(GameCommand::Enter("fifteen"))
        .frame()
        .drop_file(&file)
        .until(|player| player.moves() == "R");
    second.keys("Down").drop_file(&file).until(|player| player.toast().starts_with("Every finished game")).frame();
    second.quit();
    let moves =
        ["hanoi", "reversi", "fifteen"].map(|game| Player::at_home(home.path(), GameCommand::Enter(game)).moves());
    assert_eq!(moves, ["1-2", "f5d6", "RD"]);
}

#[test]
fn an_export_that_was_unpacked_and_saved_again_imports_too() {
    let text = std::io::read_to_string(GzDecoder::new(&export_of(3)[..])).unwrap();
    for line_end in ["\r\n\r\n", "\r"] {
        let saved_again = format!("\u{feff}\r\n{}", text.trim_end().replace('\n', line_end));
        let mut player = Player::new(GameCommand::Menu);
        assert_eq!(until_kept(player.drop_file(&saved_again), 3).results()[2].outcome.figure, Some(3000));
    }
}

#[test]
fn the_coaches_meet_a_days_challenges_at_par_which_starts_a_streak() {
    let home = TempDir::new().unwrap();
    let mut player = Player::at_home(home.path(), GameCommand::Menu).at_frame_rate(10);
    let (day, challenges) =
        daily_dialog(&mut player).get::<Daily>().today().map(|(day, all)| (day, all.to_vec())).unwrap();
    for challenge in &challenges {
        player.keys("Enter").keys("F2");
        match challenge.game.as_str() {
            "blocks" => _ = player.press_button(ToggleBot),
            "reversi" => {
                while !player.progress().over {
                    player.keys("?").until(|player| hinted(player).is_some());
                    let square = hinted(&player).unwrap().square.to_string();
                    player.write(&square).until(|player| {
                        player.progress().over || player.only::<Seats>().is_player(player.progress().to_move)
                    });
                }
            }
            // Paused, Solve takes its time over the shortest way.
            _ => {
                _ = player.keys("s s").until(|player| player.note().1.ends_with("the fewest possible.")).keys("= = = s")
            }
        }
        player.until(|player| player.progress().over);
        let tally = player.get::<Results>().daily_win(day, &challenge.game).unwrap().outcome.tally;
        assert!(tally == Some(challenge.par) || challenge.game == "blocks", "{challenge:?} took {tally:?}");
        daily_dialog(&mut player);
    }
    player.app.insert_resource(Calendar(|| Day(TODAY.0 + 1)));
    player.until(|player| player.get::<Daily>().today().is_some_and(|(next, all)| next != day && all != challenges));
    player.quit();
    assert_eq!(
        until_kept(&mut Player::at_home(home.path(), GameCommand::Menu), 4).get::<Results>().streak(day, &challenges),
        1
    );
}

/// Today's Hanoi, which Solve has played to its end.
fn solved_daily_tower(home: &TempDir) -> Player {
    let mut player = Player::at_home(home.path(), GameCommand::Menu).at_frame_rate(10);
    daily_dialog(&mut player).keys("Enter");
    assert!(player.translate(&player.panel().subtitle).starts_with("Daily: "));
    player.keys("s = = =").until(|player| player.progress().over);
    player
}

fn retype(player: &mut Player, moves: &str) {
    moves.split(' ').for_each(|transfer| _ = player.keys(&transfer.replace('-', " ")));
    assert!(player.frame().progress().over, "{}", player.screen_text());
}

#[test]
fn a_friends_link_to_the_daily_is_not_ones_own_win() {
    let mut friends = solved_daily_tower(&TempDir::new().unwrap()).record();
    let moves = friends.moves.clone();
    let (all_but_one, last) = moves.rsplit_once(' ').unwrap();
    friends.moves = all_but_one.into();
    friends.meta.retain(|key, _| key == "daily");

    let mut player = Player::new(GameCommand::Menu);
    retype(player.drop_file(&friends.to_json()).wait_for_loading().order(ReviewCommand::Close).frame(), last);
    assert!(until_kept(&mut player, 1).get::<Results>().daily_win(TODAY, "hanoi").is_none());
}

#[test]
fn copying_what_solve_showed_is_a_helped_win_even_after_a_restart() {
    let home = TempDir::new().unwrap();
    let player = solved_daily_tower(&home);
    let moves = player.moves();
    player.quit();

    let mut player = Player::at_home(home.path(), GameCommand::Enter("hanoi"));
    retype(player.keys("F2"), &moves);
    assert!(until_kept(&mut player, 2).get::<Results>().daily_win(TODAY, "hanoi").unwrap().helped);
}

#[test]
fn a_daily_that_is_finished_after_its_day_shows_on_the_day_it_was_finished() {
    let home = TempDir::new().unwrap();
    let mut player = Player::at_home(home.path(), GameCommand::Menu).at_frame_rate(10);
    player.app.insert_resource(Calendar(|| Day(Day::at(seconds_since_1970()).0 - 1)));
    daily_dialog(&mut player).keys("Enter").app.insert_resource(Calendar(|| Day::at(seconds_since_1970())));
    player.keys("s = = =").until(|player| player.progress().over).order(GameCommand::Menu).frame();
    daily_dialog(&mut player).until(|player| player.screen_text().contains("Hanoi of "));
    assert!(player.screen_text().contains("New challenges come at "));
}

#[test]
fn a_store_settings_and_a_browsers_export_of_format_1_open_whole() {
    let home = TempDir::new().unwrap();
    std::fs::write(home.path().join("results.sqlite"), include_bytes!("../fixtures/home-1/results.sqlite")).unwrap();
    std::fs::write(home.path().join("settings.json"), include_bytes!("../fixtures/home-1/settings.json")).unwrap();
    let mut player = Player::at_home(home.path(), GameCommand::Menu);
    until_kept(player.drop_file(include_bytes!("../fixtures/export-1.jsonl.gz")), 3);
    let tallies: Vec<_> = player.results().iter().map(|result| (result.game.as_str(), result.outcome.tally)).collect();
    assert_eq!(tallies, [("hanoi", Some(14)), ("reversi", Some(4)), ("hanoi", Some(14))]);
    assert_eq!(player.keys("Esc 3").record().setup["das"], 80);
}
