use quartet_core::{
    blocks, fifteen, hanoi, limits,
    record::{self, Record, Setup, read_moves},
    reversi,
    rng::Rng,
};

const CLEAN: &str = r#"{"format": 1, "game": "hanoi", "setup": {"discs": 3}, "moves": "1-3 1-2"}"#;

fn read(bytes: impl AsRef<[u8]>) -> Vec<Result<Record, &'static str>> {
    match record::read(bytes.as_ref()) {
        Ok(entries) => entries.map(|entry| entry.record.map_err(|why| why.id)).collect(),
        Err(why) => vec![Err(why.id)],
    }
}

#[test]
fn a_record_survives_editors_mail_and_chat() {
    let utf16: Vec<u8> = format!("\u{feff}{CLEAN}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(read(utf16), read(CLEAN));
    for text in [
        format!("\u{feff}{CLEAN}\r\n\r\n"),
        format!("```json\n{CLEAN}\n```"),
        format!("# Tuesday\n[\n  {CLEAN},\n]"),
        CLEAN.replace(' ', "\n"),
        CLEAN.replace(", ", ",\u{a0}"),
        CLEAN.replace('"', "”"),
        CLEAN.replace('}', ",}"),
    ] {
        assert_eq!(read(&text), read(CLEAN), "{text}");
    }
}

#[test]
fn a_bad_record_does_not_swallow_the_next() {
    for cut in 1..CLEAN.len() {
        let entries = read(format!("{}\n{CLEAN}", &CLEAN[..cut]));
        assert_eq!(entries, [Err("record-cut-short"), read(CLEAN).remove(0)], "{}", &CLEAN[..cut]);
    }
}

#[test]
fn a_bad_record_names_its_cause() {
    for (text, cause) in [
        ("", "record-none"),
        ("{format: 1}", "record-not-json"),
        (r#"{"format": 1 2}"#, "record-not-json"),
        (r#"{"game": "hanoi"}"#, "field-missing"),
        (r#"{"format": 2, "anything": []}"#, "record-later-format"),
        (r#"{"format": 1, "game": "hanoi", "setup": {}, "move": "1-3"}"#, "field-unknown"),
        (r#"{"format": 1, "game": "hanoi", "moves": ["1-3"]}"#, "field-not-text"),
        (r#"{"format": 1, "game": "hanoi", "setup": 3}"#, "field-not-object"),
    ] {
        assert_eq!(read(text), [Err(cause)], "{text}");
    }
}

#[test]
fn players_text_in_meta_is_kept_as_it_is() {
    let text =
        r#"{"format":1,"game":"reversi","setup":{},"moves":"","meta":{"z":"“Zoë” \"}\" 白\\","a":[1.5,{"b":null}]}}"#;
    assert_eq!(read(text).remove(0).unwrap().to_json(), text);
}

#[test]
fn a_delete_character_in_meta_reads_back() {
    let record = read(r#"{"format":1,"game":"reversi","meta":{"black":"a\u007fb"}}"#).remove(0).unwrap();
    assert_eq!(read(record.to_json()), [Ok(record)]);
}

#[test]
fn input_past_a_limit_is_refused() {
    assert_eq!(read(vec![b' '; limits::FILE_BYTES + 1]), [Err("file-too-large")]);
    assert_eq!(read_moves::<fifteen::Move>(&"R".repeat(limits::MOVES)).unwrap().len(), limits::MOVES);
    assert_eq!(read_moves::<fifteen::Move>(&"R".repeat(limits::MOVES + 1)).unwrap_err().id, "game-too-long");
    assert_eq!(read(format!(r#"{{"meta": {}}}"#, "[".repeat(100_000))), [Err("record-too-deep")]);
}

#[test]
fn json_is_read_up_to_its_limits_and_no_further() {
    // The record, `format`, `game`, `setup`, `moves` and the value under `key` are six values.
    let with =
        |key: &str, value: &str| format!(r#"{{"format":1,"game":"reversi","setup":{{}},"moves":"","{key}":{value}}}"#);
    let list = |items: usize| format!("[{}]", vec!["0"; items].join(","));
    let nested = |depth: usize| "[".repeat(depth) + &"]".repeat(depth);
    assert!(read(with("meta", &list(limits::JSON_VALUES - 6)))[0].is_ok());
    assert!(read(with("meta", &nested(limits::JSON_DEPTH - 1)))[0].is_ok());
    assert_eq!(read(with("meta", &nested(limits::JSON_DEPTH))), [Err("record-too-deep")]);
    for key in ["meta", "setup", "other"] {
        let text = with(key, &list(limits::JSON_VALUES - 5));
        assert_eq!(read(&text), [Err("record-too-many-values")], "{key}");
        assert_eq!(record::read_object(text.as_bytes()), None, "{key}");
    }
    let long = r#"[{,\"\\"#.repeat(limits::JSON_VALUES);
    let record = read(with("meta", &format!(r#"{{"other":"{long}"}}"#))).remove(0).unwrap();
    assert_eq!(record.meta["other"].as_str().unwrap().len(), 5 * limits::JSON_VALUES);
}

#[test]
fn a_link_that_unpacks_past_the_limit_says_so() {
    let mut record = read(CLEAN).remove(0).unwrap();
    record.moves = " ".repeat(limits::FILE_BYTES);
    assert_eq!(read(record::link::write("https://a.example/", &record)), [Err("link-too-large")]);
}

#[test]
fn mangled_records_are_read_or_refused_without_a_panic() {
    let samples = [
        CLEAN,
        r#"{"format":1,"game":"hanoi","setup":{"board":"3 2/1/","goal":"//3 2 1"},"moves":"2-3"}"#,
        r#"{"format":1,"game":"fifteen","setup":{"board":"8 7 6/5 4 3/2 1 0"},"moves":"R2D 3"}"#,
        r#"{"format":1,"game":"blocks","setup":{"queue":"IT","board":["XXX....XXX"]},"moves":"1+cw 9end"}"#,
    ];
    let noise: Vec<char> = "{}[]\":,/-\\\n 0129xé“（ﬁ\u{0}".chars().collect();
    let mut rng = Rng::new(4);
    let mut accepted = 0;
    for round in 0..20_000 {
        let mut text: Vec<char> = samples[round % samples.len()].chars().collect();
        for _ in 0..=rng.below(2) {
            let at = rng.below(text.len());
            text.splice(at..at + rng.below(2), [noise[rng.below(noise.len())]]);
        }
        for Record { setup, moves, .. } in read(String::from_iter(text)).into_iter().flatten() {
            let readings = [
                hanoi::Setup::from_object(setup.clone()).is_ok() & read_moves::<hanoi::Transfer>(&moves).is_ok(),
                reversi::Setup::from_object(setup.clone()).is_ok() & read_moves::<reversi::Ply>(&moves).is_ok(),
                fifteen::Setup::from_object(setup.clone()).is_ok() & read_moves::<fifteen::Move>(&moves).is_ok(),
                blocks::Setup::from_object(setup).is_ok() & read_moves::<blocks::KeyEvent>(&moves).is_ok(),
            ];
            accepted += usize::from(readings.contains(&true));
        }
    }
    assert!((500..10_000).contains(&accepted), "{accepted} were accepted");
}

#[test]
fn a_link_opens_as_its_record_however_it_is_pasted_unless_it_is_cut_short() {
    let first =
        |text: &str| quartet_core::record::read(text.as_bytes()).map(|mut all| all.next().unwrap().record.unwrap());
    // Made by another program, with zlib and base64url.
    let record = first("http://a.example/#game=eJyrVkrLL8pNLFGyMtRRSk_MTVWyUspIzMvPVNJRKk4tKS1QsqpWSsksTi5WsjKq1VHKzS9LBTKVDHWNlGoBX2wTCQ").unwrap();
    assert_eq!(record.to_json(), r#"{"format":1,"game":"hanoi","setup":{"discs":2},"moves":"1-2"}"#);

    let link = quartet_core::record::link::write("https://b.example/quartet/", &record);
    let (start, end) = link.split_at(link.len() - 20);
    for text in [format!("Look: <{link}>."), format!("[my game]({link})"), format!("{start}\r\n{end} Good, no?")] {
        assert_eq!(first(&text).as_ref(), Ok(&record), "{text}");
    }
    assert_eq!(first(start).unwrap_err().id, "link-damaged");
}

#[test]
fn stray_text_is_told_from_a_damaged_record() {
    let file = "{\"format\":1,\"game\":\"hanoi\"}\nSent from my phone\n{\"format\":1,\"game\"";
    let entries = quartet_core::record::read(file.as_bytes()).unwrap();
    let kinds: Vec<_> = entries.map(|entry| (entry.record.is_ok(), entry.is_stray_text())).collect();
    assert_eq!(kinds, [(true, false), (false, true), (false, false)]);
}
