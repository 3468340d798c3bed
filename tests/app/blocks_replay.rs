//! Records of the modern game: random keys, watching, seeking and taking over.

use quartet::{
    coach::review::{Review, ReviewCommand},
    games::blocks::{
        components::{Combo, Config, Dealer, Falling, Hold, Stats, Well},
        settings::HandlingSettings,
    },
    session::{commands::GameCommand, components::RunState},
};
use quartet_core::{
    blocks::{Handling, Kind, Mode, Piece},
    rng::Rng,
};
use serde_json::json;

use crate::{
    blocks::corner,
    blocks_modern::squares,
    player::{Player, replayed},
};

type State = (Vec<String>, Option<Piece>, Option<Kind>, [Kind; 5], u64);

fn state(player: &mut Player) -> State {
    let falling = player.all::<Falling>().first().map(|falling| falling.piece);
    let (hold, previews) = (player.only::<Hold>().kind, player.only::<Dealer>().0.previews());
    (player.only::<Well>().0.lines(), falling, hold, previews, player.only::<Stats>().score)
}

/// Presses and releases keys at random, and checks after every frame that no cell is shared or lost.
fn play_at_random(player: &mut Player, seed: u64, mut after_frame: impl FnMut(&mut Player)) {
    let mut rng = Rng::new(seed);
    let cells = |player: &mut Player| player.only::<Well>().0.cells().count() as u32;
    let at_start = cells(player);
    for _ in 0..500 {
        let key = ["Left", "Right", "Left", "Right", "Down", "Up", "z", "a", "c"][rng.below(9)];
        match rng.below(60) {
            0 if rng.below(4) == 0 && !player.progress().over => player.tap("Esc Esc"),
            1..4 => player.tap("Space"),
            4..24 => player.down(key),
            _ => player.up(key),
        };
        if rng.below(3) > 0 {
            let (figures, terrain) = (player.frame().only::<Stats>().0, *player.only::<Well>().0.terrain());
            assert_eq!(cells(player) + 10 * figures.lines, at_start + 4 * figures.pieces, "seed {seed}");
            assert!(player.progress().over || terrain.fits(player.only::<Falling>().piece), "seed {seed}");
            after_frame(player);
        }
    }
}

fn random_game(seed: u64) -> Player {
    let mut rng = Rng::new(!seed);
    let mode = ["marathon", "sprint", "ultra", "dig", "practice"][seed as usize % 5];
    let mut pick = |values: &[u32]| values[rng.below(values.len())];
    let setup = json!({
        "mode": mode, "seed": seed, "board": vec!["XXX....XXX"; 4],
        "level": if mode == "marathon" { pick(&[1, 12, 20]) } else { 1 },
        "das": pick(&[0, 50, 168]), "arr": pick(&[0, 3, 32]), "sdf": pick(&[0, 7, 20]), "dcd": pick(&[0, 20]),
        "irs": pick(&[0, 1]) == 1, "ihs": pick(&[0, 1]) == 1,
    });
    Player::opening("blocks", setup, "").at_frame_rate(pick(&[15, 30, 60]))
}

#[test]
fn random_keys_never_overlap_or_lose_cells_and_replay_the_same_for_any_viewer() {
    let mut viewer = Player::new(GameCommand::Menu);
    viewer.app.world_mut().resource_mut::<HandlingSettings>().0.das_ms = 300;
    let mut lines = 0;
    for seed in 0..10 {
        let mut player = random_game(seed);
        play_at_random(&mut player, seed, |_| {});
        let record = player.keys("Esc").record().to_json();
        assert_eq!(replayed(&record)["score"], player.only::<Stats>().score, "{record}");
        viewer.drop_file(&record).wait_for_loading().order(ReviewCommand::Close).frame();
        assert_eq!((state(&mut viewer), viewer.record().to_json()), (state(&mut player), record));
        lines += player.only::<Stats>().lines;
    }
    assert!(lines > 0);
}

#[test]
fn watching_and_seeking_show_what_was_played() {
    let mut player = random_game(2);
    let mut seen = Vec::new();
    play_at_random(&mut player, 2, |player| seen.push((player.progress().clock, state(player))));
    let (record, last) = (player.keys("Esc").moves(), state(&mut player));

    player.press_button(ReviewCommand::Open);
    let (mut compared, mut starts) = (0, Vec::new());
    player = player.at_frame_rate(250);
    while player.only::<Review>().is_playing {
        let (clock, shown) = (player.frame().progress().clock, state(&mut player));
        // The keys of a tick show before that tick has run, so only what they leave alone is compared.
        compared += usize::from(seen.contains(&(clock, shown.clone())));
        if starts.len() < player.only::<Stats>().pieces as usize {
            // Two pieces may lock in one tick, and the well between them is then never seen.
            starts.resize(player.only::<Stats>().pieces as usize - 1, None);
            starts.push(Some(shown.0));
        }
    }
    assert!(compared > 100 && starts.iter().flatten().count() > 8, "{compared} {}", starts.len());
    assert_eq!(state(&mut player), last);

    for well in starts.iter().rev().skip(1) {
        let shown = player.keys("Left").only::<Well>().0.lines();
        assert_eq!(well.as_ref().unwrap_or(&shown), &shown);
    }
    assert_eq!((state(player.keys("End")), player.keys("Home").only::<Stats>().pieces), (last.clone(), 0));
    assert_eq!((state(player.keys("Esc")), player.moves()), (last, record));
}

#[test]
fn a_replay_runs_at_the_speed_that_is_chosen() {
    let mut player =
        Player::opening("blocks", json!({"mode": "sprint", "queue": "O".repeat(100)}), &squares(100, 1000));
    player.wait_for_loading().keys("v");
    let mut watched = |keys| {
        let before = player.keys(keys).progress().clock;
        (player.wait(800).progress().clock - before).as_millis().div_ceil(8) * 8
    };
    assert_eq!([watched("PageUp PageUp"), watched("- - -"), watched("Space")], [3200, 400, 0]);
}

#[test]
fn taking_over_carries_on_as_practice_with_the_same_pieces_and_the_viewers_handling() {
    let moves = "0+hold 100+hard 200+left 400-left 500+hard 600+hard 700+right 900+hard 1000+hard 1100+hard";
    let mut player = Player::opening("blocks", json!({"mode": "sprint", "seed": 5, "das": 20}), moves);
    player.press_button(ReviewCommand::Open).keys("Home Right Right Right Right");
    let (before, chain) = (state(&mut player), player.only::<Combo>().0);
    let after = state(player.keys("t").frame());
    assert_eq!(
        (&after.0, after.1, after.2, after.3, chain),
        (&before.0, before.1, before.2, before.3, player.only::<Combo>().0)
    );
    assert_eq!((player.only::<Config>().mode, player.only::<Config>().handling), (Mode::Practice, Handling::default()));

    let record = player.keys("Space c Space Esc").record().to_json();
    assert_eq!(replayed(&record)["board"], json!(player.only::<Well>().0.lines()));
    assert!(player.continue_last_game().moves().starts_with("0+hold 100+hard"));
}

#[test]
fn a_key_that_a_record_left_down_is_let_go_after_its_replay_and_a_hint_starts_play() {
    let open = || Player::opening("blocks", json!({"mode": "marathon", "queue": "IO"}), "100+hard 200+left 300end");
    let mut player = open();
    assert_eq!(corner(player.press_button(ReviewCommand::Open).keys("Esc").keys("Enter").wait(400)), (4, 20));
    assert_eq!(*open().keys("h").only::<RunState>(), RunState::Running);
}

#[test]
fn trying_a_position_again_keeps_the_game_that_it_was_taken_from() {
    let mut player = Player::opening("blocks", json!({"mode": "marathon"}), "100+hard 200+hard");
    player.press_button(ReviewCommand::Open).keys("t").keys("Space r").keys("Space r Esc");
    assert!(player.continue_last_game().moves().starts_with("100+hard 200+hard"));
}
