//! The panel. It has a page for play, one for a replay and one for the editor, and a sheet of options.

mod editing;
mod figures;
mod playing;
mod reviewing;
mod sheet;

use bevy::{ecs::query::QueryData, prelude::*};

use super::{
    Blocks,
    bindings::Bindings,
    coach::Hint,
    components::{Ended, Falling, Hold, Log, Tally, Terms, Well},
    drill::Drill,
    editor::Draft,
    options::Listening,
    pilot::Pilot,
    results::{category_key, measure},
    review::Review,
};
use crate::shell::{
    ViewSet,
    flow::Stage,
    game::{Game, Progress},
    layout::Layout,
    results::{Results, Summary},
    settings::Settings,
    ui::{CurrentPanel, CurrentSheet},
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, fill_panel.in_set(ViewSet::Panel));
}

#[derive(QueryData)]
struct Parts {
    terms: &'static Terms,
    well: &'static Well,
    hold: &'static Hold,
    tally: &'static Tally,
    log: &'static Log,
    ended: &'static Ended,
    hint: &'static Hint,
    pilot: &'static Pilot,
    drill: Option<&'static Drill>,
    review: Option<&'static Review>,
    draft: Option<&'static Draft>,
    listening: Option<&'static Listening>,
}

#[derive(Deref)]
struct Situation<'a> {
    #[deref]
    parts: PartsItem<'a>,
    falling: Option<Falling>,
    progress: Progress,
    stage: Stage,
    is_compact: bool,
    bindings: Bindings,
    /// Of this mode and goal, and whether it is the game that has just ended.
    best: Option<(Summary, bool)>,
}

impl Situation<'_> {
    fn now_ms(&self) -> u32 {
        self.progress.clock.as_millis() as u32
    }
}

fn fill_panel(
    parts: Single<Parts>,
    falling: Option<Single<&Falling>>,
    (progress, stage, layout, settings): (Res<Progress>, Res<Stage>, Res<Layout>, Res<Settings>),
    results: Res<Results>,
    mut panel: ResMut<CurrentPanel>,
    mut sheet: ResMut<CurrentSheet>,
) {
    let key = category_key(parts.terms);
    let best = results.of(Blocks::ID, &key).and_then(|listing| listing.best(measure(parts.terms.mode)));
    let situation = Situation {
        best: best.map(|best| (best.clone(), progress.counts() && results.latest.as_ref() == Some(&best.id))),
        bindings: Bindings::of(parts.terms.rules(), &settings),
        parts: parts.into_inner(),
        falling: falling.map(|falling| **falling),
        progress: *progress,
        stage: *stage,
        is_compact: layout.compact,
    };
    panel.0 = Some(match (situation.review, situation.draft) {
        (Some(review), _) => reviewing::panel(&situation, review),
        (_, Some(draft)) => editing::panel(draft),
        _ => playing::panel(&situation),
    });
    sheet.0 = stage.options_page().map(|_| sheet::sheet(&situation, &settings));
}
