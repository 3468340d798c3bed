//! The Fluent files and the code name the same messages, and the fonts have their letters.

use std::{collections::BTreeSet, fs, path::Path};

use bevy::text::cosmic_text::ttf_parser::Face;
use quartet::shell::{strings::ENGLISH_SOURCE as ENGLISH, theme};

fn sources(folder: &Path) -> String {
    let read = |path: &Path| if path.is_dir() { sources(path) } else { fs::read_to_string(path).unwrap() };
    fs::read_dir(folder).unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn every_message_in_the_code_is_in_the_fluent_files_and_the_other_way_round() {
    let code = ["src", "crates/quartet-core/src"].map(|folder| sources(Path::new(folder))).concat();
    let calls =
        code.split("message!(").skip(1).filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next());
    let references =
        ENGLISH.split("{ ").skip(1).filter_map(|placeable| placeable.split_once(" }")).map(|(name, _)| name);
    let used: BTreeSet<&str> = calls.chain(references.filter(|name| !name.starts_with('$'))).collect();

    let entries = ENGLISH.lines().filter(|line| line.starts_with(char::is_alphabetic));
    let defined: BTreeSet<&str> = entries.filter_map(|line| line.split(' ').next()).collect();
    assert_eq!(used.symmetric_difference(&defined).collect::<Vec<_>>(), [] as [&&str; 0]);
}

#[test]
fn the_fonts_have_every_character_and_digits_of_one_width() {
    for font in [theme::FONT_PLAIN, theme::FONT_BOLD] {
        let face = Face::parse(font, 0).unwrap();
        let missing: String = ENGLISH.chars().filter(|&c| c != '\n' && face.glyph_index(c).is_none()).collect();
        assert_eq!(missing, "", "run scripts/subset-fonts");
        let widths = ('0'..='9').map(|digit| face.glyph_hor_advance(face.glyph_index(digit).unwrap()).unwrap());
        assert!(widths.clone().max().unwrap() - widths.min().unwrap() <= 1);
    }
}
