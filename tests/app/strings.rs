//! The Fluent files and the code name the same messages, and the fonts have their letters.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

use bevy::text::cosmic_text::ttf_parser::Face;
use bevy_egui::egui;
use quartet::{
    common::{fonts::LATIN, locale::Language},
    platform::{ExtraFont, extra_font},
    session::commands::GameCommand,
    widgets::context::UiContext,
};

use crate::player::Player;

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_in_the_code_is_in_the_fluent_files_and_the_other_way_round() {
    let english = Language::English.source();
    let code = ["src", "crates/quartet-core/src"].map(|folder| sources(Path::new(folder))).concat();
    let calls =
        code.split("message!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let references =
        english.split("{ ").skip(1).filter_map(|placeable| placeable.split_once(" }")).map(|(name, _)| name);
    let used: BTreeSet<&str> = calls.chain(references.filter(|name| !name.starts_with('$'))).collect();

    let entries = english.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let defined: BTreeSet<&str> = entries.filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), [] as [&&str; 0]);
}

/// Each message's id, with the variables that it may need.
fn messages(language: Language) -> BTreeMap<&'static str, BTreeSet<&'static str>> {
    let mut messages = BTreeMap::new();
    let mut id = "";
    for line in language.source().lines().filter(|line| !line.starts_with('#')) {
        if line.starts_with(char::is_alphabetic) {
            id = line.split(' ').next().unwrap();
        }
        let variables = line.split('$').skip(1).filter_map(|after| after.split(' ').next());
        messages.entry(id).or_insert_with(BTreeSet::new).extend(variables);
    }
    messages
}

#[test]
fn every_language_has_every_message_and_asks_for_nothing_that_english_does_not() {
    let english = messages(Language::English);
    for language in Language::ALL {
        let translated = messages(language);
        assert_eq!(translated.keys().collect::<Vec<_>>(), english.keys().collect::<Vec<_>>(), "{language:?}");
        for (id, variables) in translated {
            assert!(variables.is_subset(&english[id]), "{id} in {language:?}");
        }
    }
}

#[test]
fn the_fonts_have_every_character_and_digits_of_one_width() {
    let latin = LATIN.map(|font| (font, &Language::ALL[..2]));
    let japanese =
        [ExtraFont::Japanese, ExtraFont::JapaneseBold].map(|font| (extra_font(font).unwrap(), &Language::ALL[..]));
    for (font, languages) in latin.into_iter().chain(japanese) {
        let face = Face::parse(font, 0).unwrap();
        let characters = languages.iter().flat_map(|language| language.source().chars());
        let missing: String = characters.filter(|&c| c != '\n' && face.glyph_index(c).is_none()).collect();
        assert_eq!(missing, "", "run scripts/subset-fonts");
        let widths = ('0'..='9').map(|digit| face.glyph_hor_advance(face.glyph_index(digit).unwrap()).unwrap());
        assert!(widths.clone().max().unwrap() - widths.min().unwrap() <= 1);
    }
}

#[test]
fn names_in_latin_greek_cyrillic_japanese_and_chinese_have_their_glyphs() {
    let names = ["Nguyễn Đặng Łukasz Şıķ Ǎ", "Ελευθέριος", "Владислав Їжак", "髙梨悠介 たかなし ｶﾅ", "张伟 劉曉鵬"];
    let mut player = Player::new(GameCommand::Menu);
    let lacks = |player: &Player, name: &str| {
        !player.get::<UiContext>().fonts(|fonts| fonts.has_glyphs(&egui::FontId::proportional(14.0), name))
    };
    assert!(lacks(&player, names[1]) && lacks(&player, names[4]), "further glyphs wait until they are needed");
    let games: String = names.map(|name| format!("[Black \"{name}\"]\n[White \"A\"]\n\n1. f5 d6 *\n\n")).concat();
    player.drop_file(&games).wait_for_loading().wait(100);
    assert_eq!(names.iter().filter(|name| lacks(&player, name)).collect::<Vec<_>>(), [] as [&&str; 0]);
}
