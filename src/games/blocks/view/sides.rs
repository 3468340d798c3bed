//! Hold, the previews and the pads.

use bevy::prelude::*;
use quartet_core::{
    Message,
    blocks::{self, Fill, Key, Kind, PREVIEWS, Piece},
    message,
};

use super::{Scenery, Sides};
use crate::{
    games::blocks::{
        bindings::{Bindings, Function},
        components::{Dealer, Ended, HeldKeys, Hold},
        editor::Draft,
        input::Holders,
        review::Review,
        scene::{HEADING, Scene, fill_paint},
    },
    shell::{drawing::Drawing, geometry::Cut, strings::words, theme},
};

pub fn draw_sides(
    scenery: Scenery,
    well: Single<(&Dealer, &Hold, &HeldKeys, &Holders, &Ended, Option<&Draft>, Option<&Review>)>,
    mut shown: Single<&mut Drawing, With<Sides>>,
) {
    let (scene, (dealer, &hold, held, holders, ended, draft, review)) = (scenery.scene(), *well);
    let bindings = Bindings::of(scene.rules, &scenery.settings);
    let mut drawing = Drawing::default();
    let (hold, previews) = match draft {
        Some(Draft { setup, .. }) => (Hold { kind: setup.hold, is_used: false }, blocks::Dealer::new(setup).previews()),
        None => {
            let is_moving = ended.0.is_none() && review.is_none_or(|review| review.is_playing);
            let is_down = |key| is_moving && (held.0.has(key) || holders.0.iter().any(|it| it.key == key));
            scene.draw_pads(&mut drawing, &bindings, is_down);
            (hold, dealer.0.previews())
        }
    };
    if scene.rules.is_modern {
        let key = bindings.label(Function::Play(Key::Hold)).filter(|_| scene.is_wide());
        let heading = key.map_or(message!("blocks-hold"), |key| message!("blocks-hold-with", key = key));
        let inside = draw_box(&mut drawing, scene.hold_box(), &heading);
        hold.kind.into_iter().for_each(|kind| draw_small(&scene, &mut drawing, kind, inside, hold.is_used));
        let inside = draw_box(&mut drawing, scene.next_box(), &message!("blocks-next"));
        for (kind, place) in previews.into_iter().zip(inside.rows(PREVIEWS, 0.0)) {
            draw_small(&scene, &mut drawing, kind, place, false);
        }
    }
    shown.set_if_neq(drawing);
}

/// Returns the room under its heading.
fn draw_box(drawing: &mut Drawing, mut rect: Rect, heading: &Message) -> Rect {
    drawing.fill(rect, 12.0, theme::panel());
    drawing.caption(words(heading), rect.cut_top(HEADING).center() + Vec2::Y * 3.0, 12.0, theme::muted());
    rect.cut_bottom(4.0);
    rect
}

fn draw_small(scene: &Scene, drawing: &mut Drawing, kind: Kind, place: Rect, is_greyed: bool) {
    let (pitch, fill) = (scene.small_pitch(), Fill::Piece(kind));
    let cells = Piece::new(kind, 0).cells().map(|(x, y)| Vec2::new(x as f32, -y as f32) * pitch);
    let bounds = cells.iter().fold(Rect::EMPTY, |bounds, &cell| bounds.union(Rect::from_corners(cell, cell + pitch)));
    let offset = (place.center() - bounds.center()).round();
    for cell in cells {
        let rect = Rect::from_corners(cell, cell + pitch).shifted(offset);
        scene.draw_block(drawing, rect, fill, if is_greyed { theme::faint() } else { fill_paint(fill) });
    }
}
