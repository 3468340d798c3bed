//! An hour of simulated play with 1,000 switches, in the whole app without its render world.

use bevy::prelude::*;
use quartet::{
    games::GAMES,
    session::{
        commands::{GameCommand, SessionCommand},
        rules::Choice,
    },
};
use quartet_core::rng::Rng;

use crate::{player::Player, process::resident_megabytes};

const SWITCHES: usize = 1000;
/// 3.6 s at 60 frames a second, and so an hour in all.
const FRAMES_A_VISIT: usize = 216;

/// Plain moves, with now and then an undo.
fn keys_of(game: &str, rng: &mut Rng) -> String {
    let mut any = |keys: &str| keys.split(' ').nth(rng.below(keys.split(' ').count())).unwrap().to_owned();
    match game {
        "hanoi" => any("1 2 3 1 2 3 1 2 3 Ctrl+z"),
        "reversi" => (0..8).map(|_| format!("{} {} ", any("a b c d e f g h"), any("1 2 3 4 5 6 7 8"))).collect(),
        "blocks" => any("Left Right Left Right Up z c Space"),
        _ => any("Left Right Up Down Left Right Up Down Ctrl+z"),
    }
}

pub fn hour_of_play() {
    let (mut player, mut rng) = (Player::new(GameCommand::Menu).at_frame_rate(60), Rng::new(1));
    for switch in 1..=SWITCHES {
        let game = GAMES.0[switch % GAMES.0.len()].id();
        player.order(GameCommand::Enter(game)).order(SessionCommand::Resume);
        for frame in 0..FRAMES_A_VISIT {
            if player.frame().progress().over {
                player.order(GameCommand::Start(game, Choice::Again));
            } else if frame % 12 == 0 {
                player.tap(&keys_of(game, &mut rng));
            }
        }
        if switch % 200 == 0 {
            player.order(GameCommand::Menu).wait(200);
            let world = player.app.world();
            let assets = world.resource::<Assets<Mesh>>().len() + world.resource::<Assets<Image>>().len();
            println!(
                "  after {switch} switches and {} finished games: {} entities, {assets} meshes and images, {:.1} MB resident",
                player.results().len(),
                world.entities().len(),
                resident_megabytes(std::process::id())
            );
        }
    }
}
