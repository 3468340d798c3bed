//! Writes a game as SGF, with its side lines and comments. Squares are spelt as Edax does.

use super::META;
use crate::reversi::{Side, Square, Variations, exchange::played::Played};

pub fn write(played: &Played) -> String {
    let mut text = String::from("(;GM[2]FF[4]CA[UTF-8]AP[Quartet]SZ[8]");
    text.extend(META.iter().filter_map(|(name, key)| Some(property(name, &played.meta(key)?))));
    text.extend(played.score().map(|(black, white)| match black as i32 - white as i32 {
        0 => property("RE", "0"),
        lead => property("RE", &format!("{}+{}", if lead > 0 { 'B' } else { 'W' }, lead.abs())),
    }));
    text.extend(played.is_xot().then(|| property("RU", "xot")));
    for side in [Side::Black, Side::White].into_iter().filter(|&side| !played.start.discs(side).is_empty()) {
        text += &format!("A{}", letter(side));
        text.extend(played.start.discs(side).squares().map(|square| format!("[{square}]")));
    }
    text += &property("PL", letter(played.start.to_move()));
    write_subtree(&played.tree, &mut Vec::new(), played.start.to_move(), &mut text);
    text + ")"
}

fn letter(side: Side) -> &'static str {
    if side == Side::Black { "B" } else { "W" }
}

fn property(name: &str, value: &str) -> String {
    format!("{name}[{}]", value.replace('\\', r"\\").replace(']', r"\]").replace('(', r"\("))
}

/// The comment of the node that has just been written, and all that follows it. `due` moves next, unless it passes.
fn write_subtree(tree: &Variations, path: &mut Vec<Square>, due: Side, text: &mut String) {
    text.extend(Some(tree.comment(path)).filter(|comment| !comment.is_empty()).map(|comment| property("C", comment)));
    let (children, mover) = (tree.children(path), tree.positions(path)[path.len()].to_move());
    // An empty first variation ends the main line where a side line goes on.
    let ends_main_line = !children.is_empty() && path == tree.main_line();
    let (open, close) = if ends_main_line || children.len() > 1 { ("\n(", ")") } else { ("", "") };
    text.extend(ends_main_line.then_some("\n(;)"));
    for child in children {
        *text += open;
        text.extend((mover != due).then(|| format!(";{}[PA]", letter(due))));
        *text += &format!(";{}[{child}]", letter(mover));
        path.push(child);
        write_subtree(tree, path, !mover, text);
        path.pop();
        *text += close;
    }
}
