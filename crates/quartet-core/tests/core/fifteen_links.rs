//! slidysim's replay links.

use base64::{Engine, prelude::BASE64_STANDARD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use quartet_core::{fifteen::paste::read_position, limits, record};
use serde_json::json;

use crate::fifteen_moves::{BOARD, SOLUTION, games};

const PAGE: &str = "https://slidysim.github.io/replay?r=";
/// Made by another program.
const SHORT: &str =
    "eJwVxTEKwDAMBMGvHKodpJMsJ%2Bldugq4Cvn%2FN4IYln1lLt%2FxzLJ2VerSRpo1cdCQCCUMA11vnKDjUgbYQYIp7eD3A8%2F4ELo%3D";

fn packed(text: &str) -> String {
    BASE64_STANDARD.encode(compress_to_vec_zlib(text.as_bytes(), 1))
}

fn long_link(mode: &str, (width, height): (u8, u8), solves: &str) -> String {
    let score = json!({"width": width, "height": height, "gameMode": mode});
    format!("{PAGE}{}", packed(&json!([score, packed(solves), -1, 9000, width, height, "", -1, "", false]).to_string()))
}

#[test]
fn a_short_link_opens_however_it_is_pasted() {
    let link = format!("{PAGE}{SHORT}");
    for text in [
        link.clone(),
        link.replace("%2B", "+").replace("%2F", "/").replace("%3D", "="),
        link.replace("%3D", ""),
        link.replace("github.io/replay", "online/lb"),
        format!("New best!\n4x4 in 2.31 (26 moves): <{link}>, not bad.\nSee you"),
        format!("[{link}]({link})"),
        format!(r#"{{"content": "{link}"}}"#),
        format!("https://a.example/?url={}", link.replace('%', "%25").replace('?', "%3F").replace('=', "%3D")),
        format!("> {}\r\n> {}\r\nBye", &link[..72], &link[72..]),
    ] {
        assert_eq!(games(&text), [format!("{BOARD}: {SOLUTION}")], "{text}");
        assert_eq!(read_position(&text).unwrap().to_string(), BOARD, "{text}");
    }
    assert_eq!(games(&format!("{link}\n{link}")).len(), 2);
}

#[test]
fn a_long_link_has_a_size_and_a_time_for_each_solve() {
    let link = long_link("Standard", (4, 4), &format!("{SOLUTION};2.310;26;11.255;-1.000;[0,90,180]"));
    assert_eq!(games(&link), [format!("{BOARD}: {SOLUTION}")]);
    assert_eq!(record::read(link.as_bytes()).unwrap().next().unwrap().record.unwrap().meta["clock_ms"], 2310);
    let average = long_link("Standard", (3, 2), "L,U;0.1,0.2;1,1;10,5;-1,-1;[0;0]");
    assert_eq!(games(&average), ["1 2 3/4 0 5: L", "1 2 0/4 5 3: U"]);
    let relay = long_link("2-N relay", (3, 3), "L,UL;0.1,0.2");
    assert_eq!(games(&relay), ["1 2 3/4 5 6/7 0 8: L", "0 2/1 3: UL (fifteen-size-guessed)"]);
}

#[test]
fn a_bad_link_names_its_cause() {
    let holding = |text: &str| format!("{PAGE}{}", packed(text));
    for (text, cause) in [
        (format!("{PAGE}{}", &SHORT[..60]), "link-damaged"),
        (holding("[1, 2]"), "fifteen-link-no-replay"),
        (holding(r#"["R", 1, "1 2/3 3", -1]"#), "fifteen-tile-twice"),
        (holding(r#"["U", 1, "1 2/0 3", -1]"#), "move-refused"),
        (holding(&"[".repeat(1000)), "record-too-deep"),
        (holding(&format!("[{}0]", "0,".repeat(limits::JSON_VALUES))), "record-too-many-values"),
        (holding(&" ".repeat(limits::FILE_BYTES + 1)), "link-too-large"),
        (long_link("Standard", (2, 2), "L2;1"), "fifteen-moves-outside"),
        (long_link("Standard", (20, 20), "L;1"), "fifteen-moves-size"),
        (long_link("Standard", (2, 2), &"L,".repeat(limits::FIFTEEN_GAMES_IN_LINE)), "fifteen-too-many"),
    ] {
        assert_eq!(games(&text), [cause]);
    }
}
