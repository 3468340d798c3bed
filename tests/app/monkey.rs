//! Seeded random keys, clicks and resizes against the whole app.

use bevy::{input::ButtonState, prelude::*};
use quartet::shell::{
    flow::Command,
    game::{Games, replay_json},
    layout::Layout,
    results::Errand,
    ui::Hotspots,
};
use quartet_core::chance::Chance;

use crate::player::{Player, replayed};

#[test]
fn whatever_is_pressed_each_game_replays_to_where_it_stands() {
    let keys: Vec<&str> =
        "1 2 3 4 5 6 a c d e f s Left Right Up Down Space Ctrl+z Ctrl+y Backspace".split(' ').collect();
    let rare_keys = [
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
    let mut moves_checked = 0;
    for seed in 0..4 {
        let mut chance = Chance::new(seed);
        let mut player = Player::new(Command::Menu).at_frame_rate([20, 60, 240, 1000][seed as usize]);
        for _ in 0..6 {
            for _ in 0..400 {
                let board = player.get::<Layout>().board;
                let point =
                    board.min + board.size() * Vec2::new(chance.below(100) as f32, chance.below(100) as f32) / 100.0;
                // These would reach out of the test, to the real clipboard or a file dialog.
                let is_harmless = |command: &Command| {
                    !matches!(
                        command,
                        Command::Copy(_)
                            | Command::CopyText(_)
                            | Command::Save(_)
                            | Command::Paste
                            | Command::ChooseFile
                    ) && *command != Errand::Export.into()
                };
                let spots = player.get::<Hotspots>().all();
                let has_card = player.stage().card.is_some();
                match chance.below(100) {
                    0 => player.resize(360.0 + chance.below(900) as f32, 640.0 + chance.below(200) as f32),
                    1 => player.focus(false).focus(true).frame(),
                    2..5 if !has_card => player.keys(rare_keys[chance.below(rare_keys.len())]).frame(),
                    5..8 => match spots.get(chance.below(spots.len())).filter(|spot| is_harmless(&spot.command)) {
                        Some(spot) => player.press_button(spot.command.clone()).frame(),
                        None => &mut player,
                    },
                    _ if has_card => player.keys("Esc"),
                    2..40 => {
                        player.mouse(point, [ButtonState::Pressed, ButtonState::Released][chance.below(2)]).frame()
                    }
                    40..50 => player.down(keys[chance.below(16)]),
                    _ => player.tap(keys[chance.below(keys.len())]),
                };
            }
            if player.frame().frame().stage().game.is_some() {
                player.press_button(Command::Menu);
            }
            for slot in &player.get::<Games>().slots {
                if let Some(table) = &slot.table {
                    assert_eq!(replayed(&table.record().to_json()), replay_json(slot.kind.id, &**table), "seed {seed}");
                    moves_checked += table.progress().moves;
                }
            }
        }
    }
    assert!(moves_checked > 200, "only {moves_checked} moves were made");
}
