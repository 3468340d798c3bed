use quartet_core::reversi::{Level, gtp::Gtp};

/// The replies to commands that are separated by bars.
fn talk(commands: &str) -> Vec<String> {
    let mut gtp = Gtp::new(Level::GENTLE, None, 1, 0);
    let replies = commands.split('|').filter_map(|command| gtp.respond(command));
    replies.map(|reply| reply.strip_suffix("\n\n").expect("a blank line after it").trim_end().to_owned()).collect()
}

fn played(moves: &str) -> String {
    let play = |(number, square): (usize, &str)| format!("play {} {square}|", ["b", "w"][number % 2]);
    moves.split(' ').enumerate().map(play).collect()
}

#[test]
fn it_follows_the_protocol() {
    assert_eq!(
        talk(
            "7 protocol_version # why not|\r| # nothing|known_command genmove|known_command fly|3 fly|boardsize 19|undo"
        ),
        ["=7 2", "= true", "= false", "?3 unknown command", "? unacceptable size", "? cannot undo"]
    );
    assert_eq!(
        talk("play BLACK F5|play black d6|play white a1|play white pass|play white z9|play|final_score|undo|play b d3"),
        [
            "=",
            "? illegal move",
            "? illegal move",
            "? illegal move",
            "? syntax error",
            "? syntax error",
            "? cannot score",
            "=",
            "="
        ]
    );
}

#[test]
fn a_forced_pass_may_be_sent_asked_for_or_left_out() {
    let before_a_pass = played("d3 c3 b3 b2 f5 a3 a1 c1");
    assert_eq!(talk(&format!("{before_a_pass}play w e3"))[8..], ["="]);
    assert_eq!(talk(&format!("{before_a_pass}play b pass|play w e3"))[8..], ["=", "="]);
    let replies = talk(&format!("{before_a_pass}genmove b|genmove w"));
    assert!(replies[8] == "= pass" && ["= e3", "= f6"].contains(&replies[9].as_str()), "{replies:?}");
}

#[test]
fn a_finished_game_is_scored_and_both_sides_pass() {
    let wipe_out = played("e6 f4 e3 f6 g5 d6 e7 f5 c5");
    assert_eq!(talk(&format!("{wipe_out}genmove b|genmove w|final_score"))[9..], ["= pass", "= pass", "= B+64"]);
}
