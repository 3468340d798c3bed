//! Language, theme, size, motion and sound.

use bevy::prelude::*;
use quartet::{
    games::fifteen::components::Tile,
    shell::{
        drawing::Drawing,
        flow::{Card, Command},
        layout::Layout,
        preferences::{LANGUAGE, REDUCED_MOTION, SCALE, THEME},
        sound::{Effect, Sounds},
        strings::Language,
        theme::{self, Paint},
    },
};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::player::Player;

fn set<'a>(player: &'a mut Player, page: usize, name: &'static str, value: Value) -> &'a mut Player {
    player.press_button(Command::ShowCard(Card::Settings(0))).press_button(Command::ShowCard(Card::Settings(page)));
    player.press_button(Command::Set(name, value)).keys("Esc")
}

#[test]
fn the_language_applies_at_once_and_is_remembered() {
    let home = TempDir::new().unwrap();
    let mut player = Player::at_home(home.path(), Command::Enter("hanoi"));
    assert!(!set(&mut player, 0, LANGUAGE, json!("ja")).keys("2").remark().is_ascii());
    assert!(set(&mut player, 0, LANGUAGE, json!("fr")).keys("2").remark().ends_with("est vide."));
    player.quit();
    assert!(Player::at_home(home.path(), Command::Enter("hanoi")).keys("2").remark().ends_with("est vide."));
}

#[test]
fn the_systems_first_language_that_is_on_offer_is_taken() {
    let best = |locales: &[&str]| Language::best_for(locales.iter().map(|&locale| locale.into()));
    let languages = [best(&["de-DE", "fr-CA", "en"]), best(&["ja_JP"]), best(&["fry"]), best(&[])];
    assert_eq!(languages, [Language::French, Language::Japanese, Language::English, Language::English]);
}

#[test]
fn text_has_the_contrast_that_wcag_asks_for_in_every_theme() {
    let luminance = |paint: Paint| theme::to_bevy(paint).luminance() + 0.05;
    let mut player = Player::classic("hanoi");
    for (name, least) in [("light", 4.5), ("contrast", 7.0), ("dark", 4.5)] {
        set(&mut player, 1, THEME, json!(name));
        let accents = quartet::games::ALL.iter().map(|kind| (theme::legible((kind.about)().accent), theme::panel()));
        let words = [theme::text(), theme::muted()]
            .map(|ink| [theme::ground(), theme::panel(), theme::raised()].map(|on| (ink, on)));
        for (ink, on) in accents.chain(words.concat()) {
            let (ink, on) = (luminance(ink), luminance(on));
            assert!(ink.max(on) / ink.min(on) >= least, "{name}");
        }
    }
}

#[test]
fn a_larger_size_still_takes_clicks_and_never_outgrows_the_window() {
    let mut player = Player::opening("hanoi", json!({}), "1-3");
    set(&mut player, 1, SCALE, json!(115));
    assert_eq!(
        (player.get::<Layout>().window.width().round(), player.press_button(Command::Undo).moves()),
        (1113.0, "".into())
    );
    assert_eq!(player.resize(360.0, 640.0).get::<Layout>().zoom, 1.0);
}

#[test]
fn with_reduced_motion_a_tile_is_in_its_place_in_the_next_frame() {
    let mut player = Player::opening("fifteen", json!({"classic": 3}), "");
    let drawn = |player: &mut Player| {
        let world = player.app.world_mut();
        world.query_filtered::<&Drawing, With<Tile>>().iter(world).map(|it| it.captions[0].centre).collect::<Vec<_>>()
    };
    assert_ne!(drawn(player.keys("Right")), drawn(player.wait(400)));
    set(&mut player, 1, REDUCED_MOTION, json!(true));
    assert_eq!(drawn(player.keys("Right")), drawn(player.wait(400)));
}

#[test]
fn each_game_asks_for_its_sounds() {
    use Effect::*;
    for (game, setup, keys, expected) in [
        ("hanoi", json!({"discs": 1}), "2", vec![Refuse]),
        ("hanoi", json!({"discs": 1}), "1 3", vec![Place, Win]),
        ("reversi", json!({}), "f 5", vec![Place, Flip]),
        ("fifteen", json!({"classic": 3}), "Right Right", vec![Slide]),
        ("blocks", json!({"mode": "practice", "queue": "I", "board": ["XXX....XXX"]}), "Space", vec![Lock, Clear]),
    ] {
        let mut player = Player::opening(game, setup, "");
        assert_eq!(player.keys(keys).get::<Sounds>().0, expected, "{game}");
        assert_eq!(player.frame().get::<Sounds>().0, []);
    }
}
