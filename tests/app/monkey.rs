//! Seeded random keys, clicks, resizes, undos and switches against the whole app.
//!
//! `MONKEY_SEEDS=500 cargo test monkey` makes a longer run.

use bevy::{
    input::{ButtonState, touch::TouchPhase},
    prelude::*,
};
use quartet::{
    common::{action::Action, queue::InputQueue},
    games::GAMES,
    session::{
        commands::GameCommand,
        components::{Current, Description, Progress},
    },
    storage::{export::ExportAll, loading::Loading, sharing::FileCommand},
    widgets::registry::Controls,
};
use quartet_core::{Message, record::Record, rng::Rng};
use tempfile::TempDir;

use crate::player::Player;

const PLAY_KEYS: [&str; 16] =
    ["1", "2", "3", "4", "5", "6", "a", "c", "d", "e", "f", "s", "Left", "Right", "Up", "Down"];
const COMMON_KEYS: [&str; 5] = ["Space", "Ctrl+z", "Ctrl+y", "Backspace", "Shift+Left"];
const RARE_KEYS: [&str; 15] = [
    "Esc",
    "Esc Esc",
    "F1 Esc",
    "F2",
    "PageUp",
    "PageDown",
    "Tab Tab Tab Enter",
    "F3",
    "r",
    "t",
    "?",
    "v",
    "b",
    "/",
    ".",
];

/// The others would reach out of the test, to the real clipboard or a file dialog.
pub fn is_harmless(action: &Action) -> bool {
    action.event::<FileCommand>().is_none_or(|command| matches!(command, FileCommand::Choose(_)))
        && *action != ExportAll.into()
}

fn act(player: &mut Player, rng: &mut Rng) {
    let board = player.board_area();
    let point = board.min + board.size() * Vec2::new(rng.below(100) as f32, rng.below(100) as f32) / 100.0;
    let controls = &player.get::<Controls>().all;
    let has_dialog = player.dialog().is_some();
    match rng.below(100) {
        0 => player.resize(320.0 + rng.below(1000) as f32, 320.0 + rng.below(700) as f32),
        1 => player.focus(false).focus(true).frame(),
        2 => {
            let switch = GameCommand::Switch(GAMES.0[rng.below(GAMES.0.len())].id());
            if player.control(switch.clone()).is_some() { player.press_button(switch).frame() } else { player }
        }
        3..6 if !has_dialog => player.keys(RARE_KEYS[rng.below(RARE_KEYS.len())]).frame(),
        6..10 => {
            match controls.get(rng.below(controls.len())).filter(|it| it.action.as_ref().is_none_or(is_harmless)) {
                Some(control) if control.clip.contains(control.rect.center()) => {
                    player.click(control.rect.center()).frame().frame()
                }
                _ => player,
            }
        }
        _ if has_dialog => player.keys("Esc"),
        3..32 => player.mouse(point, [ButtonState::Pressed, ButtonState::Released][rng.below(2)]).frame(),
        32..40 => {
            let phase = [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended][rng.below(3)];
            player.finger(rng.below(2) as u64, phase, point).frame()
        }
        40..50 => player.down(PLAY_KEYS[rng.below(PLAY_KEYS.len())]),
        50..62 => player.tap(COMMON_KEYS[rng.below(COMMON_KEYS.len())]),
        _ => player.tap(PLAY_KEYS[rng.below(PLAY_KEYS.len())]),
    };
}

/// From the menu: each game's record, and where it stands.
fn games_in_progress(player: &mut Player) -> Vec<(Record, (bool, usize, Message))> {
    player.until(|player| player.get::<InputQueue>().waiting() == 0 && !player.get::<Loading>().is_busy());
    if player.game().is_some() {
        player.press_button(GameCommand::Menu);
        return games_in_progress(player);
    }
    let world = player.app.world();
    let standing = |session: EntityRef| {
        let (progress, description) = session.components::<(&Progress, &Description)>();
        (GAMES.record(session), (progress.over, progress.moves, description.summary.clone()))
    };
    let mut games: Vec<_> = world.iter_entities().filter(|entity| entity.contains::<Current>()).map(standing).collect();
    games.sort_by(|a, b| a.0.game.cmp(&b.0.game));
    games
}

#[test]
fn whatever_is_pressed_each_game_replays_and_reloads_to_where_it_stands() {
    let mut moves_checked = 0;
    for seed in 0..std::env::var("MONKEY_SEEDS").map_or(4, |seeds| seeds.parse().unwrap()) {
        let (mut rng, home) = (Rng::new(seed), TempDir::new().unwrap());
        let launch =
            || Player::at_home(home.path(), GameCommand::Menu).at_frame_rate([20, 60, 240, 1000][seed as usize % 4]);
        let mut player = launch();
        for _ in 0..4 {
            (0..600).for_each(|_| act(&mut player, &mut rng));
            let games = games_in_progress(&mut player);
            // A replay refuses any move that breaks a rule.
            for (record, standing) in &games {
                let (_, replay) = GAMES.replay(record.clone(), |_| {}).unwrap();
                assert_eq!(
                    &(replay.progress().over, replay.progress().moves, replay.summary()),
                    standing,
                    "seed {seed}"
                );
            }
            player.quit();
            player = launch();
            assert_eq!(games_in_progress(&mut player), games, "seed {seed}");
            moves_checked += games.iter().map(|(_, (_, moves, _))| moves).sum::<usize>();
        }
    }
    assert!(moves_checked > 200, "only {moves_checked} moves were made");
}
