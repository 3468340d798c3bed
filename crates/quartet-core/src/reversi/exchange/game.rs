//! A game while it is being read: its moves so far, what the file says of it, and the first reason to refuse it.

use std::sync::LazyLock;

use super::{
    GAME, META_IMPOSED,
    notes::Notes,
    outcome::Outcome,
    token::{Kind, Token},
};
use crate::{
    Message, message,
    message::excerpt,
    record::{Entry, Notation, Object, Record, Setup as _, Unit, refuse_move},
    reversi::{Ply, Position, Setup, Side, turn::Turn},
};

/// A first move alone could be a typo. This many that fit only the mirrored start are not.
const MIRROR_PROOF: usize = 8;
/// No legal game is this long, so the move to refuse is among those kept.
const MOST_KEPT: usize = 128;

pub struct Game {
    /// None if the file gives no start.
    start: Option<Position>,
    /// Without passes.
    plies: Vec<Ply>,
    /// None once a move was illegal. Such a move is kept, for the replay to refuse.
    turn: Option<Turn>,
    last_number: Option<u32>,
    outcomes: Vec<(Outcome, String)>,
    meta: Object,
    pub notes: Notes,
    refusal: Option<Message>,
    warnings: Vec<Message>,
}

/// The start with its colours swapped, if `plies` were played on that.
pub fn mirrored_start(plies: &[Ply]) -> Option<Position> {
    static MIRRORED: LazyLock<Position> =
        LazyLock::new(|| format!("{0}XO------OX{0} X", "-".repeat(27)).parse().expect("it has 65 marks"));
    (Turn::new(*MIRRORED).reach(plies.get(..MIRROR_PROOF)?) == MIRROR_PROOF).then_some(*MIRRORED)
}

impl Game {
    pub fn new(start: Option<Position>) -> Self {
        let turn = Some(Turn::new(start.unwrap_or(Position::START)));
        Self {
            start,
            plies: vec![],
            turn,
            last_number: None,
            outcomes: vec![],
            meta: Object::new(),
            notes: Notes::new(),
            refusal: None,
            warnings: vec![],
        }
    }

    /// A game from the start that a file gives, or one that is refused for it.
    pub fn starting(start: Result<Option<Position>, Message>) -> Self {
        start.map_or_else(|cause| Self { refusal: Some(cause), ..Self::new(None) }, Self::new)
    }

    pub fn start_from(&mut self, start: Position) -> Result<(), Message> {
        if self.start.is_some() || !self.plies.is_empty() {
            return Err(message!("exchange-late-position"));
        }
        (self.start, self.turn) = (Some(start), Some(Turn::new(start)));
        Ok(())
    }

    /// Where the game stands, unless something has gone wrong.
    pub fn turn(&self) -> Option<Turn> {
        self.turn.filter(|_| self.refusal.is_none())
    }

    pub fn is_over(&self) -> bool {
        self.turn().is_some_and(|turn| turn.position.is_over())
    }

    pub fn moves_made(&self) -> usize {
        self.plies.len()
    }

    pub fn play(&mut self, ply: Ply) {
        let next = self.turn.map(|turn| turn.play(ply));
        if ply != Ply::Pass && self.plies.len() < MOST_KEPT {
            self.plies.push(ply);
        } else if let Some(Err(cause)) = &next {
            self.refuse_move("pass", cause.clone());
        }
        self.turn = next.and_then(Result::ok);
        if (self.start.is_none() && self.turn.is_none() && self.plies.len() == MIRROR_PROOF)
            && let Some(start) = mirrored_start(&self.plies)
        {
            self.start = Some(start);
            self.turn = self.plies.iter().try_fold(Turn::new(start), |turn, &ply| turn.play(ply).ok());
        }
    }

    /// Plays a move that the file gives to `side`. `ply` is None if its spelling is no move.
    pub fn play_for(&mut self, side: Side, ply: Option<Ply>, spelled: &str) {
        let Some(ply) = ply else {
            return self.refuse_move(spelled, message!("reversi-move-spelling"));
        };
        if let Some(turn) = self.turn() {
            let due = if ply == Ply::Pass && turn.passed { !turn.position.to_move() } else { turn.position.to_move() };
            if side != due && !self.is_over() {
                self.refuse_move(spelled, message!("exchange-out-of-turn", side = side.key()));
            }
        }
        self.play(ply);
    }

    /// Takes a token that stands among the moves.
    pub fn take(&mut self, token: Token) {
        match token.kind {
            Kind::Moves => token.plies().for_each(|ply| self.play(ply)),
            // Without its dot, a number that is out of step may be a mistyped square.
            Kind::Number { value, dotted } if dotted || self.plies.is_empty() || self.is_next_number(value) => {
                self.last_number = Some(value);
            }
            _ => self.refuse_token(token),
        }
    }

    pub fn is_next_number(&self, number: u32) -> bool {
        self.last_number.is_some_and(|last| number.checked_sub(last) == Some(1))
    }

    pub fn refuse_token(&mut self, token: Token) {
        if self.refusal.is_some() {
            return;
        }
        if token.is_chess() {
            return self.refuse(message!("exchange-other-game", game = "chess"));
        }
        token.plies().for_each(|ply| self.play(ply));
        match token.kind {
            Kind::Word if token.text.len() > 2 => self.refuse_move(token.text, message!("exchange-words-among-moves")),
            _ if token.text == "{" => self.refuse(message!("exchange-unclosed", bracket = "{")),
            _ => self.refuse_move(token.unread(), message!("reversi-move-spelling")),
        }
    }

    pub fn refuse_move(&mut self, spelled: &str, cause: Message) {
        self.refuse(refuse_move(self.moves_made(), excerpt(spelled), cause));
    }

    pub fn refuse(&mut self, cause: Message) {
        self.refusal.get_or_insert(cause);
    }

    /// Notes a doubt that does not stop the game from being read. One of each kind is enough.
    pub fn warn(&mut self, doubt: Message) {
        if self.warnings.iter().all(|earlier| earlier.id != doubt.id) {
            self.warnings.push(doubt);
        }
    }

    /// Keeps a text for `meta`, unless it is a placeholder such as `????.??.??`.
    pub fn note(&mut self, key: &str, text: &str) {
        if !text.chars().all(|c| c.is_whitespace() || "?.".contains(c)) {
            self.meta.insert(key.to_owned(), text.trim().into());
        }
    }

    /// So many of the first moves were not the players' choice.
    pub fn impose(&mut self, moves: usize) {
        self.meta.extend((moves > 0).then(|| (META_IMPOSED.into(), moves.into())));
    }

    pub fn state_outcome(&mut self, outcome: Outcome, spelled: &str) {
        self.outcomes.push((outcome, excerpt(spelled)));
    }

    /// Keeps the result for `meta`. Once the game is over, the board outweighs what the file says.
    fn note_result(&mut self) {
        let mut score = self.outcomes.iter().find_map(|(outcome, _)| outcome.score());
        if let Some(end) = self.turn().map(|turn| turn.position).filter(|end| end.is_over()) {
            let (black, white) = (end.score(Side::Black), end.score(Side::White));
            if let Some((_, stated)) = self.outcomes.iter().find(|(outcome, _)| !outcome.fits(end)) {
                self.warn(message!("exchange-wrong-result", stated = stated.as_str(), black = black, white = white));
            }
            score = self.outcomes.first().map(|_| (black, white));
        }
        if let Some((black, white)) = score {
            self.note("result", &format!("{black}-{white}"));
        }
    }

    pub fn into_entry(mut self, line: usize, unit: Unit, progress: f32) -> Entry {
        self.note_result();
        let start = self.start.unwrap_or(Position::START);
        if self.turn().is_some() {
            let main_line = self.plies.iter().filter_map(|ply| ply.square()).collect();
            let (tree, is_whole) = self.notes.finish(start, main_line);
            tree.write_meta(&mut self.meta);
            self.warnings.extend((!is_whole).then_some(message!("exchange-notes-lost")));
        }
        let setup = Setup { start }.to_object();
        let record = Record { game: GAME.to_owned(), setup, moves: Ply::write_all(self.plies), meta: self.meta };
        let (record, warnings) = self.refusal.map_or((Ok(record), self.warnings), |cause| (Err(cause), Vec::new()));
        Entry { line, unit, is_foreign: true, is_stray_text: false, progress, record, warnings }
    }
}
