//! A puzzle's panel: its own page with the coach's buttons, and the pages for Solve, the review and the editor.

mod reviewing;

use bevy::{ecs::system::SystemParam, prelude::*};
use quartet_core::{Message, message};

use super::{Ask, Coach, Editor, Help, Puzzle, Review, certainty, coach::SPEEDS, guide::Guide};
use crate::shell::{
    flow::{Card, Command, Stage},
    game::{Choice, Progress},
    layout::Layout,
    settings::Settings,
    ui::{Button, Control, Counter, Ending, Look, Panel, Rows, pause_button, switch},
};

const SHOWS_COUNTERS: &str = "puzzles.counters";

pub fn counters_switch(settings: &Settings) -> Button {
    switch(message!("counters"), SHOWS_COUNTERS, settings.get(SHOWS_COUNTERS).unwrap_or(true))
}

/// What only the puzzle knows.
pub struct Page {
    pub subtitle: Message,
    pub counters: Vec<Counter>,
    /// What to do next or, in a lesson, what is being taught. None while the lesson waits for its way.
    pub note: Option<(Message, Message)>,
    pub extras: Vec<Control>,
    pub ending: Option<Ending>,
    /// How to use its editor, and rows of its own for that.
    pub editing: (Message, Vec<Control>),
}

#[derive(SystemParam)]
pub struct Coaching<'w, P: Puzzle> {
    parts: Single<'w, (&'static Coach<P>, Option<&'static Review<P>>, Option<&'static Editor<P>>)>,
    pub progress: Res<'w, Progress>,
    pub stage: Res<'w, Stage>,
    pub layout: Res<'w, Layout>,
    pub settings: Res<'w, Settings>,
}

impl<P: Puzzle> Coaching<'_, P> {
    pub fn coach(&self) -> &Coach<P> {
        self.parts.0
    }

    pub fn shows_counters(&self) -> bool {
        self.progress.over || self.settings.get(SHOWS_COUNTERS).unwrap_or(true)
    }

    pub fn draft(&self) -> Option<&P::Draft> {
        self.parts.2.map(|editor| &editor.draft)
    }

    /// The move to point out on the board.
    pub fn advised(&self) -> Option<P::Move> {
        let (coach, review, _) = *self.parts;
        if let Some(review) = review {
            let place = review.place_after(self.progress.moves);
            return review.standings.get(place).filter(|_| review.loss(place) > Some(0))?.best;
        }
        let points =
            matches!(coach.help, Help::Hint | Help::Stepping) || coach.help == Help::Lesson && P::TEACHES_THE_WAY;
        coach.guide.as_ref().filter(|_| points)?.next_move()
    }

    /// The length of the shortest solution, once that has been looked for and proved.
    pub fn fewest(&self) -> Option<u64> {
        self.coach().fewest.as_ref()?.way.as_ref().filter(|way| way.is_shortest).map(|way| way.length)
    }

    /// The result card's figures: the player's moves beside the fewest.
    pub fn figures(&self, time: String) -> Message {
        let guide = self.coach().fewest.as_ref();
        let way = guide.and_then(|guide| guide.way.as_ref());
        let state = match (way, guide.and_then(Guide::progress)) {
            (Some(way), _) => certainty(way.is_shortest),
            (None, Some(_)) => "searching",
            (None, None) => "unknown",
        };
        let (fewest, help) =
            (way.map_or(0, |way| way.length), if self.progress.is_helped { "helped" } else { "alone" });
        message!(
            "puzzle-figures",
            moves = self.progress.moves,
            time = time,
            help = help,
            state = state,
            fewest = fewest
        )
    }

    pub fn panel(&self, mut page: Page) -> Panel {
        let (coach, review, editor) = *self.parts;
        if !self.shows_counters() {
            page.counters.clear();
        }
        match (review, editor) {
            (Some(review), _) => reviewing::panel(self, review, page.subtitle),
            (_, Some(editor)) => editing(editor, page),
            _ if coach.is_solving() => self.solving(page),
            _ => self.playing(page),
        }
    }

    fn search_progress(&self) -> Option<f32> {
        self.coach().guide.as_ref()?.progress()
    }

    /// What the way is worth, or that there is none yet.
    fn way_line(&self) -> Message {
        match self.coach().way() {
            Some(way) => message!("puzzle-way", moves = way.length, certainty = certainty(way.is_shortest)),
            None => message!("puzzle-searching"),
        }
    }

    fn playing(&self, page: Page) -> Panel {
        let (coach, progress, accent) = (self.coach(), *self.progress, P::about().accent);
        let ask = |label, look, ask: Ask| (label, look, ask.of::<P>());
        let options = (message!("options"), Look::Plain, Command::ShowCard(Card::Options(0)));
        let restart = (message!("restart"), Look::Plain, Command::Start(P::ID, Choice::Restart));
        let undo = (message!("undo"), Look::usable(progress.moves > 0), Command::Undo);
        let redo = (message!("redo"), Look::usable(progress.can_redo), Command::Redo);
        let review = ask(message!("review"), Look::usable(progress.moves > 0), Ask::Review);
        let teach = ask(
            message!("teach"),
            if coach.help == Help::Lesson { Look::Chosen(accent) } else { Look::Plain },
            Ask::Lesson,
        );
        let (solve, hint) =
            (ask(message!("solve"), Look::Plain, Ask::Solve), ask(message!("hint"), Look::Accent(accent), Ask::Hint));
        let buttons = match (progress.over, self.layout.compact) {
            // Undo and Redo keep their place at an ending, so that a second click finds the same button.
            (true, _) => vec![vec![undo, redo, options]],
            (_, true) => vec![vec![pause_button(*self.stage), options, teach, solve], vec![undo, redo, review, hint]],
            _ => vec![
                vec![options, review, teach],
                vec![pause_button(*self.stage), restart, solve],
                vec![undo, redo, hint],
            ],
        };
        let advice = coach.guide.as_ref().zip(self.advised()).map(|(guide, next)| P::describe(&guide.position, next));
        Panel {
            subtitle: page.subtitle,
            counters: page.counters,
            note: match page.note.filter(|_| coach.help != Help::Hint) {
                Some(note) => note,
                None => (advice.unwrap_or(message!("hint")), self.way_line()),
            },
            options: Vec::new(),
            ending: page.ending.map(|ending| Ending { review: Some(Ask::Review.of::<P>()), ..ending }),
            rows: Rows { buttons, extras: page.extras, progress: self.search_progress(), is_short: false },
        }
    }

    fn solving(&self, page: Page) -> Panel {
        let (coach, accent) = (self.coach(), P::about().accent);
        let (heading, toggle) = match coach.help {
            Help::Solving => (message!("puzzle-solving"), message!("pause")),
            _ => (message!("puzzle-stepping"), message!("playback")),
        };
        let speeds = Control::Scale {
            value: message!("puzzle-speed", speed = SPEEDS[coach.speed]),
            choices: (0..SPEEDS.len()).map(|speed| Ask::Speed(speed).of::<P>()).collect(),
            chosen: coach.speed,
        };
        let buttons = vec![
            (toggle, Look::Chosen(accent), Ask::Solve.of::<P>()),
            (message!("step"), Look::Plain, Ask::Step.of::<P>()),
            (message!("take-over"), Look::Accent(accent), Ask::Close.of::<P>()),
        ];
        Panel {
            subtitle: page.subtitle,
            counters: page.counters,
            note: (heading, self.way_line()),
            options: vec![speeds],
            ending: None,
            rows: Rows { buttons: vec![buttons], progress: self.search_progress(), ..default() },
        }
    }
}

fn editing<P: Puzzle>(editor: &Editor<P>, page: Page) -> Panel {
    let ((how, controls), problem) = (page.editing, editor.setup().err());
    let play = if problem.is_none() { Look::Accent(P::about().accent) } else { Look::Idle };
    let buttons = vec![
        (message!("cancel"), Look::Plain, Ask::Close.of::<P>()),
        (message!("play"), play, Ask::PlayDraft.of::<P>()),
    ];
    let field = Control::Field { text: editor.text(), is_selected: !editor.is_typing() };
    Panel {
        subtitle: page.subtitle,
        counters: Vec::new(),
        note: (message!("set-up-position"), problem.unwrap_or(how)),
        options: [field].into_iter().chain(controls).collect(),
        ending: None,
        rows: Rows { buttons: vec![buttons], ..default() },
    }
}
