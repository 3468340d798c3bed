//! Counters, the lesson, the options and the result.

use bevy::prelude::*;
use quartet_core::{
    Message,
    hanoi::{self, Position, Rule, Setup, most_discs},
    message,
};

use super::{
    Hanoi,
    coach::lesson,
    components::{Board, Hand},
    editor::HanoiDraft,
    variants::{PEGS, RANDOM_GOAL, RANDOM_START, TOWER_GOAL, TOWER_START, Variant},
    view::HanoiSettings,
};
use crate::{
    coach::{
        editor::{EditorCommand, ReplaceDraft},
        puzzle::{
            panel::{Coaching, CoachingItem, PuzzlePage, Surroundings},
            rules::Puzzle,
            solver::Activity,
        },
    },
    common::{locale::clock_text, schedule::DescribePanel, settings::ChangeSettings},
    session::{
        commands::GameCommand,
        components::Active,
        rules::{Choice, GameRules},
    },
    widgets::{
        button::Button,
        content::{Control, Counter, CurrentOptions, CurrentPanel, Ending, OptionsPages},
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(DescribePanel, describe_panel);
}

fn describe_panel(
    session: Single<(Coaching<Hanoi>, &Board, &Hand), With<Active>>,
    (around, settings): (Surroundings, Res<HanoiSettings>),
    mut panel: ResMut<CurrentPanel>,
    mut options: ResMut<CurrentOptions>,
) {
    let (coaching, &Board(position), hand) = session.into_inner();
    let (setup, progress) = (coaching.timeline.setup, *coaching.progress);
    let variant = Variant::of(setup);
    let fewest = hanoi::fewest_moves(setup).or(coaching.fewest());
    let is_perfect = fewest == Some(progress.moves as u64) && !progress.is_helped;
    let in_place = (1..=variant.discs).filter(|&disc| position.peg_of(disc) == setup.goal.peg_of(disc)).count();
    let page = PuzzlePage {
        subtitle: message!("hanoi-subtitle", discs = variant.discs, pegs = variant.pegs, rule = variant.rule.name()),
        counters: vec![
            Counter::moves(&progress),
            Counter::new(message!("puzzle-fewest"), fewest.map_or("?".into(), |fewest| fewest.to_string())),
            Counter::new(message!("hanoi-on-goal"), in_place),
            Counter::clock(&progress),
        ],
        note: note(&coaching, setup, position, hand),
        extras: vec![disc_stepper(variant), peg_segments(variant)],
        ending: progress.over.then(|| Ending {
            headline: if is_perfect { message!("hanoi-perfect") } else { message!("solved") },
            figures: coaching.figures(clock_text(progress.clock)),

            is_loss: false,
            offer: (is_perfect && variant.discs < variant.most_discs())
                .then_some((message!("hanoi-one-more"), Choice::Larger)),
        }),
        editing: (message!("hanoi-edit-how"), coaching.draft().map(editor_rows).unwrap_or_default()),
    };
    panel.0 = Some(coaching.panel(page, &around));
    options.0 = around.dialog.options_page().map(|page| options_page(variant, page, &around, *settings));
}

fn editor_rows(draft: &HanoiDraft) -> Vec<Control> {
    let turn_to = |is_goal| ReplaceDraft(HanoiDraft::new(draft.setup, is_goal));
    let ends = [(message!("hanoi-start"), false), (message!("hanoi-goal"), true)];
    let Variant { discs, pegs, rule, .. } = Variant::of(draft.setup);
    let resize = |discs: u8, pegs| {
        ReplaceDraft(HanoiDraft::new(Setup::towers(discs.clamp(1, most_discs(pegs)), pegs, rule), false))
    };
    let (fewer, more) = ((resize(discs - 1, pegs), discs > 1), (resize(discs + 1, pegs), discs < most_discs(pegs)));
    vec![
        Control::segments(ends.map(|(label, is_goal)| (label, turn_to(is_goal), is_goal == draft.is_on_goal))),
        Control::stepper(message!("hanoi-discs", discs = discs), fewer, more),
        Control::segments(
            PEGS.map(|(_, count)| (message!("hanoi-pegs", pegs = count), resize(discs, count), count == pegs)),
        ),
    ]
}

fn note(coaching: &CoachingItem<Hanoi>, setup: Setup, position: Position, hand: &Hand) -> Option<(Message, Message)> {
    if coaching.coach.activity == Activity::Lesson {
        let aims = lesson(coaching.coach, setup, position);
        let next = coaching.advised().map(|next| Hanoi::describe(&position, next))?;
        // The innermost aim is the move itself.
        return Some((aims.get(aims.len().saturating_sub(2))?.message(), message!("hanoi-lesson-now", next = next)));
    }
    Some(match hand.0.and_then(|peg| position.top(peg)) {
        Some(disc) => (message!("hanoi-note-put", disc = disc), message!("hanoi-note-put-how")),
        None => (
            if setup.goal.tower_peg().is_some() { message!("hanoi-note-take") } else { message!("hanoi-note-arrange") },
            message!("hanoi-note-take-how", rule = setup.rule.name(), pegs = position.peg_count()),
        ),
    })
}

fn segment(label: Message, choice: Choice, is_chosen: bool) -> (Message, GameCommand, bool) {
    (label, GameCommand::Start(Hanoi::ID, choice), is_chosen)
}

fn disc_stepper(variant @ Variant { discs, .. }: Variant) -> Control {
    Control::sizes(Hanoi::ID, message!("hanoi-discs", discs = discs), discs > 1, discs < variant.most_discs())
}

fn peg_segments(variant: Variant) -> Control {
    Control::segments(
        PEGS.map(|(choice, pegs)| segment(message!("hanoi-pegs", pegs = pegs), choice, pegs == variant.pegs)),
    )
}

fn options_page(variant: Variant, page: usize, around: &Surroundings, settings: HanoiSettings) -> OptionsPages {
    let rule = |rule: Rule| {
        segment(message!("hanoi-rule", rule = rule.name()), Choice::Named(rule.name()), rule == variant.rule)
    };
    let rows = match page {
        0 => vec![
            disc_stepper(variant),
            peg_segments(variant),
            Control::segments(Rule::ALL.map(rule)),
            Control::segments([
                segment(message!("hanoi-tower-start"), TOWER_START, !variant.has_random_start),
                segment(message!("hanoi-random-start"), RANDOM_START, variant.has_random_start),
            ]),
            Control::segments([
                segment(message!("hanoi-tower-goal"), TOWER_GOAL, !variant.has_random_goal),
                segment(message!("hanoi-random-goal"), RANDOM_GOAL, variant.has_random_goal),
            ]),
            Control::Text(message!(
                "hanoi-sizes",
                rule = variant.rule.name(),
                pegs = variant.pegs,
                most = variant.most_discs()
            )),
        ],
        _ => vec![
            Control::Buttons(vec![around.counters_switch()]),
            Control::Buttons(vec![Button::switch(
                message!("hanoi-triangle"),
                settings.shows_triangle,
                ChangeSettings(HanoiSettings { shows_triangle: !settings.shows_triangle }),
            )]),
            Control::Text(message!("hanoi-triangle-how")),
        ],
    };
    let set_up = Button::new(message!("set-up"), EditorCommand::Open);
    OptionsPages {
        title: message!("options"),
        pages: vec![message!("puzzle-page"), message!("page-look")],
        rows,
        button: Some(set_up),
    }
}
