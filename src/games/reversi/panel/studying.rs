//! The panel of the analysis board, and its dialog.

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    message::excerpt_of,
    record::is_set,
    reversi::{
        Square, Symmetry, Variations,
        library::{META_ANALYSIS, Search},
        opening_name,
    },
};

use super::{disc_counters, practising::practise_buttons, study_tables};
use crate::{
    coach::review::ReviewCommand,
    common::{
        locale::certainty,
        screen::{Dialog, DialogCommand, Layout},
        settings::ChangeSettings,
    },
    games::reversi::{
        book::BookScores,
        components::{Board, BoardView},
        marks::signed,
        sharing::players,
        study::{
            Study, StudyCommand, Tab,
            engine::{EngineSwitch, Thinking},
            explorer::Explorer,
            picture::SaveDiagram,
        },
    },
    session::components::OwnRecord,
    storage::library::LibraryCommand,
    widgets::{
        button::Button,
        content::{Control, ListedMove, MoveList, OptionsPages, Panel, Rows, TextField, share_button},
    },
};

/// So much of a comment shows under the heading. Its field has all of it.
const COMMENT_PREVIEW: usize = 110;

pub struct StudyPanel<'a> {
    pub board: &'a Board,
    pub view: &'a BoardView,
    pub study: (&'a Study, &'a Thinking, &'a Explorer, &'a OwnRecord),
    pub book: &'a BookScores,
    pub switch: &'a EngineSwitch,
}

impl StudyPanel<'_> {
    /// With the second panel, if the window has room for one.
    pub fn panels(&self, layout: &Layout) -> (Panel, Vec<Control>) {
        let (study, thinking, explorer, record) = self.study;
        let mut side = Vec::new();
        let (moves, engine) = (self.moves(layout), Control::Table(study_tables::engine(study, &thinking.analysis)));
        let explored = Control::Table(study_tables::explorer(study, self.board.position, explorer, self.book));
        let switch = Button::switch(
            message!("study-engine"),
            self.switch.is_on,
            ChangeSettings(EngineSwitch { is_on: !self.switch.is_on }),
        );
        let games = self.games_button();
        let options = if layout.has_room_for_side_panel() {
            side = vec![Control::Buttons(vec![switch]), engine, Control::Buttons(vec![games]), explored];
            moves
        } else {
            let names = [
                (message!("study-moves"), Tab::Moves),
                (message!("study-engine"), Tab::Engine),
                (message!("study-explorer"), Tab::Explorer),
            ];
            let tabs = Control::segments(names.map(|(name, tab)| (name, StudyCommand::Show(tab), study.tab == tab)));
            let shown = match study.tab {
                Tab::Moves => moves,
                Tab::Engine => vec![engine, Control::Buttons(vec![switch])],
                Tab::Explorer => vec![explored, Control::Buttons(vec![games])],
            };
            [tabs].into_iter().chain(shown.into_iter().map(Control::at_full_height)).collect()
        };

        let (can_go_back, can_go_on) = (!study.path.is_empty(), study.line().len() > study.path.len());
        let step = |icon, tooltip, command, is_enabled| Button::icon(icon, tooltip, command).enabled(is_enabled);
        let steps = vec![
            step(message!("far-back"), message!("tip-start"), ReviewCommand::GoTo(0), can_go_back),
            step(message!("back"), message!("tip-back"), ReviewCommand::Back, can_go_back),
            step(message!("forward"), message!("tip-forward"), ReviewCommand::Forward, can_go_on),
            step(message!("far-forward"), message!("tip-end"), ReviewCommand::GoTo(usize::MAX), can_go_on),
        ];
        let done = Button::new(message!("done"), ReviewCommand::Close);
        let notes = Button::new(message!("study-more"), DialogCommand::Show(Dialog::Options(0))).accented();
        let buttons = match layout.compact {
            true => vec![vec![done, steps[1].clone(), steps[2].clone(), notes]],
            false => vec![steps, vec![done, share_button(), notes]],
        };
        let panel = Panel {
            subtitle: players(&record.0.meta)
                .filter(|_| !is_set(&record.0.meta, META_ANALYSIS) && !record.0.moves.is_empty())
                .unwrap_or(message!("study")),
            counters: disc_counters(self.board.position),
            note: self.note(),
            options,
            ending: None,
            rows: Rows { buttons, progress: thinking.progress(), ..default() },
        };
        (panel, side)
    }

    fn games_button(&self) -> Button {
        let search = Search { position: Some(self.board.position), ..default() };
        let label = self
            .study
            .2
            .found()
            .map_or(message!("library-reading"), |found| message!("study-games", count = found.games));
        Button::new(label, LibraryCommand::Show(search))
    }

    fn note(&self) -> (Message, Message) {
        let ((study, thinking, ..), position) = (self.study, self.board.position);
        let heading = match (opening_name(position), study.path.last()) {
            (Some(name), _) => message!("reversi-opening", name = name),
            (None, Some(square)) => message!("study-after", number = study.path.len(), square = square.to_string()),
            (None, None) => message!("reversi-to-move", side = position.to_move().key()),
        };
        let line = match (study.tree.comment(&study.path), thinking.analysis.ratings.first()) {
            ("", Some(best)) => {
                let (side, square) = (position.to_move().key(), best.square.to_string());
                message!(
                    "study-best",
                    side = side,
                    square = square,
                    score = signed(best.discs()),
                    certainty = certainty(best.exact)
                )
            }
            ("", None) => message!("study-how"),
            (comment, _) => message!("verbatim", text = excerpt_of(&comment.replace('\n', " "), COMMENT_PREVIEW)),
        };
        (heading, line)
    }

    /// The line that the board is on, and under it every line.
    fn moves(&self, layout: &Layout) -> Vec<Control> {
        let study = self.study.0;
        let (tree, line) = (&study.tree, study.line());
        let listed = |(place, square): (usize, &Square)| {
            let (path, others) = (&line[..=place], tree.children(&line[..place]).len().saturating_sub(1));
            let marks =
                [(others > 0).then(|| format!("({others})")), (!tree.comment(path).is_empty()).then(|| "…".into())];
            ListedMove {
                name: format!("{} {square}", place + 1),
                verdict: Vec::from_iter(marks.into_iter().flatten()).join(" "),
                is_marked: false,
                is_side_line: !tree.main_line().starts_with(path),
                action: StudyCommand::GoTo(path.into()).into(),
            }
        };
        let moves = MoveList {
            moves: line.iter().enumerate().map(listed).collect(),
            current: study.path.len().saturating_sub(1),
        };
        let lines = study_tables::lines(study);
        let has_lines = lines.rows.len() > 1 || layout.upright;
        [Control::Moves(moves)].into_iter().chain(has_lines.then_some(Control::Table(lines))).collect()
    }

    pub fn options(&self) -> OptionsPages {
        let study = self.study.0;
        let comment = TextField {
            text: study.typed.clone().unwrap_or_else(|| study.tree.comment(&study.path).into()),
            placeholder: message!("study-comment"),
            longest: Variations::LONGEST_COMMENT,
            selects_all: false,
            on_change: |text| StudyCommand::Comment(text).into(),
            button: None,
        };
        let delete = Button::new(message!("study-delete"), StudyCommand::Delete).enabled(!study.path.is_empty());
        let undo = study.before_deletion.as_ref().map(|_| Button::new(message!("undo"), StudyCommand::UndoDeletion));
        let promote = Button::new(message!("study-promote"), StudyCommand::Promote)
            .enabled(study.tree.last_branch(&study.path).is_some());
        let rows = vec![
            Control::Field(comment),
            Control::Buttons([promote, delete].into_iter().chain(undo).collect()),
            Control::Buttons(vec![
                Button::new(message!("study-turn"), StudyCommand::Turn(Symmetry::TURN)),
                Button::new(message!("study-mirror"), StudyCommand::Turn(Symmetry::MIRROR)),
                Button::new(message!("study-numbers"), StudyCommand::ToggleNumbers).selected(self.view.has_numbers),
            ]),
            Control::Buttons(vec![
                Button::new(message!("study-svg"), SaveDiagram::Svg),
                Button::new(message!("study-png"), SaveDiagram::Png),
                share_button(),
            ]),
            practise_buttons(study.tree.start, study.line()),
        ];
        OptionsPages {
            title: message!("study-more"),
            pages: Vec::new(),
            rows,
            button: Some(Button::new(message!("library"), LibraryCommand::Show(default()))),
        }
    }
}
