//! No finished game is lost to a disk that refuses it, a damaged file or a kill.

use std::{fs, path::Path};

use quartet::{session::commands::GameCommand, storage::results::keeping::OpenResult};
use tempfile::TempDir;

use crate::{
    exports::export_of,
    player::Player,
    results::{solve_tower, until_kept},
    saves::eventually,
};

/// Makes every write to the store fail, as a full disk does. Returns what mends it.
fn block_store(home: &Path) -> impl FnOnce() + use<> {
    let journal = home.join("results.sqlite-journal");
    fs::create_dir(&journal).unwrap();
    || fs::remove_dir(journal).unwrap()
}

fn stored(home: &Path) -> usize {
    let store = rusqlite::Connection::open(home.join("results.sqlite")).unwrap();
    store.query_row("SELECT count(*) FROM results", (), |row| row.get(0)).unwrap()
}

fn home_with_results(count: u64) -> TempDir {
    let home = TempDir::new().unwrap();
    until_kept(Player::at_home(home.path(), GameCommand::Menu).drop_file(&export_of(count)), count as usize);
    home
}

/// Finishes two games that the store refuses.
fn two_refused_games(home: &Path) -> (Player, impl FnOnce() + use<>) {
    let mut player = Player::at_home(home, GameCommand::Enter("hanoi"));
    until_kept(&mut player, 1);
    let mend = block_store(home);
    solve_tower(solve_tower(&mut player, 0), 0);
    player.until(|player| player.warning().starts_with("2 finished games wait"));
    (player, mend)
}

#[test]
fn games_that_the_store_refuses_wait_until_it_takes_them_and_then_the_warning_goes() {
    let home = home_with_results(1);
    let (mut player, mend) = two_refused_games(home.path());
    assert!(player.warning().contains("results.sqlite"), "{}", player.warning());
    let waiting = player.results()[2].id.clone();
    assert!(player.order(OpenResult(waiting)).frame().is_reviewing());

    mend();
    solve_tower(player.keys("Esc"), 0).until(|player| player.warning().is_empty());
    eventually(|| stored(home.path()) == 4);
}

#[test]
fn they_wait_across_a_restart_in_room_that_was_set_aside_beforehand() {
    let home = home_with_results(1);
    let reserved = || home.path().join("results.pending").metadata().unwrap().len();
    let before = reserved();
    let (player, mend) = two_refused_games(home.path());
    player.quit();
    assert_eq!(reserved(), before);

    let mut player = Player::at_home(home.path(), GameCommand::Menu);
    player.until(|player| player.results().len() >= 2);
    mend();
    player.until(|player| player.focus(true).frame().results().len() == 3);
    player.quit();
    assert_eq!(stored(home.path()), 3);
    assert_eq!(fs::read_to_string(home.path().join("results.pending")).unwrap().trim(), "");
}

#[test]
fn a_store_that_is_no_database_is_set_aside_at_the_start_and_games_are_kept_as_usual() {
    let home = TempDir::new().unwrap();
    for number in 1..=2 {
        let nonsense = format!("not a database {number}").repeat(100);
        fs::write(home.path().join("results.sqlite"), &nonsense).unwrap();
        let mut player = Player::at_home(home.path(), GameCommand::Enter("hanoi"));
        let kept = format!("results.unreadable-{number}.sqlite");
        player.until(|player| player.warning().contains(&kept));
        solve_tower(&mut player, 0);
        player.quit();
        assert_eq!((fs::read_to_string(home.path().join(kept)).unwrap(), stored(home.path())), (nonsense, 1));
    }
}

#[test]
fn the_games_on_the_sound_pages_of_a_damaged_store_are_rescued() {
    const PAGE: usize = 4096;
    let wipe_a_page: fn(&mut Vec<u8>) = |bytes| bytes[20 * PAGE..21 * PAGE].fill(0xff);
    let cut_short: fn(&mut Vec<u8>) = |bytes| bytes.truncate(bytes.len() - 2 * PAGE);
    for damage in [wipe_a_page, cut_short] {
        let home = home_with_results(1000);
        let mut bytes = fs::read(home.path().join("results.sqlite")).unwrap();
        damage(&mut bytes);
        fs::write(home.path().join("results.sqlite"), &bytes).unwrap();

        let mut player = Player::at_home(home.path(), GameCommand::Menu);
        let rescued = player.until(|player| !player.results().is_empty()).results().len();
        assert!((950..1000).contains(&rescued), "{rescued}");
        assert!(player.warning().contains(&format!("{rescued} games were rescued")), "{}", player.warning());
        assert_eq!(fs::read(home.path().join("results.unreadable-1.sqlite")).unwrap(), bytes);
    }
}

#[test]
fn each_damaged_settings_file_is_kept_under_a_name_of_its_own() {
    let home = TempDir::new().unwrap();
    let names = ["settings.unreadable.json", "settings.unreadable-2.json", "settings.unreadable-3.json"];
    for name in names {
        fs::write(home.path().join("settings.json"), name).unwrap();
        assert!(Player::at_home(home.path(), GameCommand::Menu).warning().contains(name));
    }
    assert_eq!(names.map(|name| fs::read_to_string(home.path().join(name)).unwrap()), names);
}

#[test]
fn temporary_files_that_a_kill_left_are_removed_and_no_others() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("saves")).unwrap();
    let names =
        ["saves/.tmpAb12Cd", "saves/.tmp-quartet-a", ".tmp-quartet-b", "saves/.tmp-quartet-in-use", ".tmpOthers"];
    let files = names.map(|name| fs::File::create(home.path().join(name)).unwrap());
    files[3].lock().unwrap();
    Player::at_home(home.path(), GameCommand::Menu).quit();
    assert_eq!(names.map(|name| home.path().join(name).exists()), [false, false, false, true, true]);
}
