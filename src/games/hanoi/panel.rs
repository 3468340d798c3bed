//! Counters, the lesson, the options and the result.

use bevy::prelude::*;
use quartet_core::{
    Message,
    hanoi::{self, Position, Rule, Setup},
    message,
};

use super::{
    Hanoi,
    coach::lesson,
    components::{Board, Hand, Start},
    editor::EditGoal,
    variants::{PEGS, RANDOM_GOAL, RANDOM_START, TOWER_GOAL, TOWER_START, Variant},
    view::{SHOWS_TRIANGLE, shows_triangle},
};
use crate::shell::{
    ViewSet,
    flow::Command,
    game::{Choice, Game},
    puzzle::{Ask, Coaching, Help, Page, Puzzle, counters_switch},
    strings::clock_text,
    ui::{Control, Counter, CurrentPanel, CurrentSheet, Ending, Look, Sheet, switch},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_panel.in_set(ViewSet::Panel));
}

fn fill_panel(
    board: Single<(&Board, &Start, &Hand)>,
    coaching: Coaching<Hanoi>,
    mut panel: ResMut<CurrentPanel>,
    mut sheet: ResMut<CurrentSheet>,
) {
    let ((&Board(position), &Start(setup), hand), progress) = (*board, *coaching.progress);
    let variant = Variant::of(setup);
    let fewest = hanoi::fewest_moves(setup).or(coaching.fewest());
    let is_perfect = fewest == Some(progress.moves as u64) && !progress.is_helped;
    let in_place = (1..=variant.discs).filter(|&disc| position.peg_of(disc) == setup.goal.peg_of(disc)).count();
    let is_on_goal = coaching.draft().is_some_and(|draft| draft.is_on_goal);
    let ends = [(message!("hanoi-start"), false), (message!("hanoi-goal"), true)];
    let ends = ends.map(|(label, is_goal)| (label, EditGoal(is_goal).into(), is_goal == is_on_goal));

    panel.0 = Some(coaching.panel(Page {
        subtitle: message!("hanoi-subtitle", discs = variant.discs, pegs = variant.pegs, rule = variant.rule.name()),
        counters: vec![
            Counter::moves(&progress),
            Counter::new(message!("puzzle-fewest"), fewest.map_or("?".into(), |fewest| fewest.to_string())),
            Counter::new(message!("hanoi-on-goal"), in_place),
            Counter::clock(&progress),
        ],
        note: note(&coaching, setup, position, hand),
        extras: vec![disc_stepper(variant), peg_segments(variant)],
        ending: progress.over.then(|| {
            Ending {
                headline: if is_perfect { message!("hanoi-perfect") } else { message!("solved") },
                figures: coaching.figures(clock_text(progress.clock)),
                review: None,
                offer: (is_perfect && variant.discs < variant.most_discs())
                    .then_some((message!("hanoi-one-more"), Choice::Larger)),
            }
        }),
        editing: (message!("hanoi-edit-how"), vec![Control::Segments(ends.into())]),
    }));
    sheet.0 = coaching.stage.options_page().map(|page| options(&coaching, variant, page));
}

fn note(coaching: &Coaching<Hanoi>, setup: Setup, position: Position, hand: &Hand) -> Option<(Message, Message)> {
    if coaching.coach().help == Help::Lesson {
        let aims = lesson(coaching.coach(), setup, position);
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

fn segment(label: Message, choice: Choice, is_chosen: bool) -> (Message, Command, bool) {
    (label, Command::Start(Hanoi::ID, choice), is_chosen)
}

fn disc_stepper(variant @ Variant { discs, .. }: Variant) -> Control {
    Control::sizes(Hanoi::ID, message!("hanoi-discs", discs = discs), discs > 1, discs < variant.most_discs())
}

fn peg_segments(variant: Variant) -> Control {
    Control::Segments(
        PEGS.map(|(choice, pegs)| segment(message!("hanoi-pegs", pegs = pegs), choice, pegs == variant.pegs)).into(),
    )
}

fn options(coaching: &Coaching<Hanoi>, variant: Variant, page: usize) -> Sheet {
    let rule = |rule: Rule| {
        segment(message!("hanoi-rule", rule = rule.name()), Choice::Named(rule.name()), rule == variant.rule)
    };
    let rows = match page {
        0 => vec![
            disc_stepper(variant),
            peg_segments(variant),
            Control::Segments(Rule::ALL.map(rule).into()),
            Control::Segments(vec![
                segment(message!("hanoi-tower-start"), TOWER_START, !variant.has_random_start),
                segment(message!("hanoi-random-start"), RANDOM_START, variant.has_random_start),
            ]),
            Control::Segments(vec![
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
            Control::Buttons(vec![counters_switch(&coaching.settings)]),
            Control::Buttons(vec![switch(
                message!("hanoi-triangle"),
                SHOWS_TRIANGLE,
                shows_triangle(&coaching.settings),
            )]),
            Control::Text(message!("hanoi-triangle-how")),
        ],
    };
    let set_up = (message!("set-up"), Look::Plain, Ask::Edit.of::<Hanoi>());
    Sheet { pages: vec![message!("puzzle-page"), message!("page-look")], rows, button: Some(set_up) }
}
