//! Several sessions at once, with their seats and policies.

use std::time::Duration;

use bevy::prelude::*;
use quartet::{
    coach::hint::HintAsked,
    common::action::Action,
    games::{
        GAMES,
        blocks::components::{Stats, Well},
        reversi::components::Board,
    },
    session::{
        commands::{GameCommand, SessionCommand},
        components::{Controller, Policy, Progress, Seat, Seats, Viewport},
    },
    storage::stored_game::StoredGame,
};
use serde_json::json;

use crate::player::{Player, record_text, replayed};

/// Puts one more running session on the screen.
fn add_session(player: &mut Player, record: &str, parts: impl Bundle) -> Entity {
    let record = StoredGame::read(record.as_bytes()).unwrap().record;
    let (area, world) = (player.board_area(), player.app.world_mut());
    let session = GAMES.replay(record, |_| {}).unwrap().1.spawn(world, default());
    world.entity_mut(session).insert((Viewport(area), parts)).trigger(SessionCommand::Resume);
    session
}

fn get<C: Component>(player: &Player, session: Entity) -> &C {
    player.app.world().get(session).unwrap()
}

#[test]
fn two_wells_and_a_reversi_game_step_together_and_each_replays_alone() {
    let mut player = Player::opening("blocks", json!({"mode": "marathon", "level": 5, "seed": 1}), "");
    let own_well = player.session().unwrap().id();
    let marathon = record_text("blocks", json!({"mode": "marathon", "level": 8, "seed": 2}), "");
    let bots_well = add_session(&mut player, &marathon, Seats(vec![Seat::Bot]));
    let reversi =
        add_session(&mut player, &record_text("reversi", json!({}), ""), Seats(vec![Seat::Bot, Seat::Remote]));

    for keys in ["Left Left Left Space", "Up Right Right Right Space", "c Space", "z Left Left Space"] {
        let pieces = get::<Stats>(&player, bots_well).pieces;
        player.keys(keys).until(|player| get::<Stats>(player, bots_well).pieces > pieces);
        player.until(|player| get::<Progress>(player, reversi).to_move == 1);
        let square = get::<Board>(&player, reversi).position.legal_moves().squares().next().unwrap();
        let play = SessionCommand::Play { after: get::<Progress>(&player, reversi).moves, written: square.to_string() };
        player.order(Action::for_session(reversi, play)).frame();
    }

    player.keys("Esc");
    let ending = |session| replayed(&GAMES.record(player.app.world().entity(session)).to_json());
    for well in [own_well, bots_well] {
        let (ending, stats) = (ending(well), get::<Stats>(&player, well));
        assert_eq!(ending["board"], json!(get::<Well>(&player, well).0.lines()));
        assert!(stats.pieces >= 4 && ending["score"] == stats.score, "{ending}");
    }
    assert_ne!(ending(own_well)["board"], ending(bots_well)["board"]);
    assert_eq!(ending(reversi)["board"], get::<Board>(&player, reversi).position.to_string());
    assert_eq!(ending(reversi)["moves"], 8);
    assert_eq!(player.moves().matches("+hard").count(), 4, "the keys went to the player's well alone");
}

#[test]
fn keys_reach_only_the_sessions_that_seat_the_keyboard() {
    let mut player = Player::classic("hanoi");
    let tower = record_text("hanoi", json!({}), "");
    let seats = [
        Seat::Player(Controller::KeysAndPointer),
        Seat::Player(Controller::Gamepad(Entity::PLACEHOLDER)),
        Seat::Remote,
    ];
    let sessions = seats.map(|seat| add_session(&mut player, &tower, Seats(vec![seat])));
    player.keys("1 3");
    assert_eq!(sessions.map(|session| get::<Progress>(&player, session).moves), [1, 0, 0]);
}

#[test]
fn a_policy_can_forbid_pausing_undo_and_help() {
    let mut player = Player::opening("blocks", json!({"mode": "practice"}), "");
    let session = player.session().unwrap().id();
    player.app.world_mut().entity_mut(session).insert(Policy {
        can_pause: false,
        can_undo: false,
        can_redo: false,
        can_get_help: false,
    });
    assert_eq!(player.keys("Space Ctrl+z").only::<Stats>().pieces, 1);
    assert_eq!(
        (player.keys("h").toast(), player.has::<HintAsked>()),
        ("This game is played without help.".into(), false)
    );

    let before = player.progress().clock;
    player.keys("F1").wait(480).press_button(GameCommand::Switch("hanoi")).wait(480);
    assert!(get::<Progress>(&player, session).clock - before >= Duration::from_millis(960));
}
