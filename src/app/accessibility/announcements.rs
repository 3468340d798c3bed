//! Announces what has changed: the screen, a move, the panel's note, a result or a warning.

use bevy::prelude::*;
use quartet_core::message;

use super::tree::title;
use crate::{
    coach::{hint::HintAsked, review::Review},
    common::{locale::Locale, notices::Notices, screen::Screen},
    platform::accessibility::Announcement,
    session::{
        components::{Active, RunState, Session},
        game::Games,
    },
    widgets::{
        content::CurrentPanel,
        registry::{Controls, Readable},
    },
};

/// Solve can make a hundred moves in a frame.
const MOST_AT_ONCE: usize = 4;

pub fn announce(
    (screen, games, controls, panel): (Res<Screen>, Res<Games>, Res<Controls>, Res<CurrentPanel>),
    (notices, locale): (Res<Notices>, Res<Locale>),
    active: Query<(&Session, &RunState, Option<&Review>, Has<HintAsked>), With<Active>>,
    mut before: Local<Vec<String>>,
    mut announcements: EventWriter<Announcement>,
) {
    let mut shown = vec![title(*screen, *games)];
    if let (Ok((session, &state, review, has_hint)), Some(panel)) = (active.single(), &panel.0) {
        // While pieces fall, the note is a speed that changes with every frame.
        let is_playing = review.map_or(state == RunState::Running && !has_hint, |review| review.is_playing);
        match &panel.ending {
            Some(ending) => shown.extend([ending.headline.clone(), ending.figures.clone()]),
            None if is_playing && games.get(session.game).is_real_time() => {}
            None => shown.extend([panel.note.0.clone(), panel.note.1.clone()]),
        }
        shown.extend((state == RunState::Waiting).then_some(message!("waiting")));
    }
    let dialog = |entry: &Readable| if let Readable::BeginDialog(title) = entry { Some(title.clone()) } else { None };
    let shown = shown.into_iter().chain(notices.warning()).map(|message| locale.translate(&message));
    let shown: Vec<String> = shown.chain(controls.reading_order.iter().filter_map(dialog)).collect();

    let events = &notices.announcements[notices.announcements.len().saturating_sub(MOST_AT_ONCE)..];
    let mut sentences: Vec<String> = events.iter().map(|message| locale.translate(message)).collect();
    let changes: Vec<String> =
        shown.iter().filter(|text| !before.contains(text) && !sentences.contains(text)).cloned().collect();
    sentences.extend(changes);
    announcements.write_batch(sentences.into_iter().map(Announcement));
    *before = shown;
}
