//! Language, theme, size, motion and sound.

use bevy::prelude::*;
use bevy_egui::egui::Color32;
use quartet::{
    common::{
        drawing::Drawing,
        locale::Language,
        palette::{Palette, Theme, to_bevy},
        preferences::Preferences,
        screen::{Dialog, DialogCommand, Layout},
        settings::ChangeSettings,
        sound::Sounds,
    },
    games::{GAMES, fifteen::components::Tile},
    session::commands::{GameCommand, SessionCommand},
};
use quartet_core::sound::Effect;
use serde_json::json;
use tempfile::TempDir;

use crate::player::Player;

fn set(player: &mut Player, page: usize, change: impl Fn(&mut Preferences)) -> &mut Player {
    let mut wanted = *player.get::<Preferences>();
    change(&mut wanted);
    player
        .press_button(DialogCommand::Show(Dialog::Settings(0)))
        .press_button(DialogCommand::Show(Dialog::Settings(page)));
    player.press_button(ChangeSettings(wanted)).keys("Esc")
}

#[test]
fn the_language_applies_at_once_and_is_remembered() {
    let home = TempDir::new().unwrap();
    let mut player = Player::at_home(home.path(), GameCommand::Enter("hanoi"));
    assert!(!set(&mut player, 0, |it| it.language = Some(Language::Japanese)).keys("2").toast().is_ascii());
    assert!(set(&mut player, 0, |it| it.language = Some(Language::French)).keys("2").toast().ends_with("est vide."));
    player.quit();
    assert!(Player::at_home(home.path(), GameCommand::Enter("hanoi")).keys("2").toast().ends_with("est vide."));
}

#[test]
fn the_systems_first_language_that_is_on_offer_is_taken() {
    let best = |locales: &[&str]| Language::best_for(locales.iter().map(|&locale| locale.into()));
    let languages = [best(&["de-DE", "fr-CA", "en"]), best(&["ja_JP"]), best(&["fry"]), best(&[])];
    assert_eq!(languages, [Language::French, Language::Japanese, Language::English, Language::English]);
}

#[test]
fn text_has_the_contrast_that_wcag_asks_for_in_every_theme() {
    let luminance = |color: Color32| to_bevy(color).luminance() + 0.05;
    let mut player = Player::classic("hanoi");
    for (theme, least) in [(Theme::Light, 4.5), (Theme::Contrast, 7.0), (Theme::Dark, 4.5)] {
        let palette = *set(&mut player, 1, |it| it.theme = theme).get::<Palette>();
        let accents = GAMES.iter().map(|game| (palette.legible(game.about().accent), palette.panel));
        let words = [palette.text, palette.muted]
            .map(|ink| [palette.ground, palette.panel, palette.raised].map(|on| (ink, on)));
        for (ink, on) in accents.chain(words.concat()) {
            let (ink, on) = (luminance(ink), luminance(on));
            assert!(ink.max(on) / ink.min(on) >= least, "{theme:?}");
        }
    }
}

#[test]
fn a_larger_size_still_takes_clicks_and_never_outgrows_the_window() {
    let mut player = Player::opening("hanoi", json!({}), "1-3");
    set(&mut player, 1, |it| it.scale = 115);
    assert_eq!(
        (player.get::<Layout>().window.width().round(), player.press_button(SessionCommand::Undo).moves()),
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
    set(&mut player, 1, |it| it.reduced_motion = true);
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
