//! Keeps a text entity for each caption of a drawing.

use bevy::{prelude::*, window::PrimaryWindow};

use super::Drawing;
use crate::common::{
    fonts::{Fonts, RISE},
    palette::{SMALLEST_TEXT, to_bevy},
    schedule::ViewSet,
    screen::Layout,
};

pub fn plugin(app: &mut App) {
    app.add_systems(Update, paint_captions.in_set(ViewSet::Mesh));
}

#[derive(Component, Default)]
pub struct CaptionEntities(Vec<Entity>);

fn paint_captions(
    window: Single<&Window, With<PrimaryWindow>>,
    (fonts, layout): (Res<Fonts>, Res<Layout>),
    mut drawings: Query<(Entity, &Drawing, &mut CaptionEntities), Changed<Drawing>>,
    mut texts: Query<(&mut Text2d, &mut TextFont, &mut TextColor, &mut Transform)>,
    mut commands: Commands,
) {
    let scale = window.scale_factor() * layout.zoom;
    for (owner, drawing, mut entities) in &mut drawings {
        let wanted = drawing.captions.len().min(entities.0.len());
        for spare in entities.0.drain(wanted..) {
            commands.entity(spare).despawn();
        }
        for (index, caption) in drawing.captions.iter().enumerate() {
            let font_size = rasterised_size(caption.size.max(SMALLEST_TEXT) * layout.zoom);
            let colour = TextColor(to_bevy(caption.color));
            // Glyphs are sampled by nearest texel. A quarter of a pixel keeps every sample clear of a tie.
            let centre = (((caption.centre - Vec2::Y * font_size / layout.zoom * RISE) * scale).round() + 0.25) / scale;
            let place =
                Transform::from_xyz(centre.x, -centre.y, 0.5).with_scale(Vec2::splat(layout.zoom.recip()).extend(1.0));

            match entities.0.get(index).and_then(|&entity| texts.get_mut(entity).ok()) {
                Some((mut text, text_font, mut text_colour, mut transform)) => {
                    // Writing to the text or its font has it shaped again.
                    if text.0 != caption.text {
                        text.0.clone_from(&caption.text);
                    }
                    text_font.map_unchanged(|font| &mut font.font_size).set_if_neq(font_size);
                    (*text_colour, *transform) = (colour, place);
                }
                None => {
                    let font = TextFont { font: fonts.board.clone(), font_size, ..default() };
                    entities
                        .0
                        .push(commands.spawn((Text2d::new(&caption.text), font, colour, place, ChildOf(owner))).id());
                }
            }
        }
    }
}

/// Bevy keeps a glyph atlas for every size that it has seen, so large sizes go in larger steps.
fn rasterised_size(size: f32) -> f32 {
    let step = (size / 12.0).floor().max(1.0);
    ((size / step).round() * step).max(1.0)
}
