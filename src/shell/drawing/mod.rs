//! How games draw: rounded boxes and captions, in logical pixels from the window's top left.

mod captions;
mod mesh;

use bevy::{
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    prelude::*,
};

use super::{
    ViewSet,
    pace::Pace,
    theme::{Paint, mix},
};

pub fn plugin(app: &mut App) {
    app.add_plugins((mesh::plugin, captions::plugin))
        .add_systems(PreStartup, spawn_camera.before(bevy_egui::EguiStartupSet::InitContexts))
        .add_systems(Update, follow_motion.in_set(ViewSet::Paint));
}

/// What has just changed may be on its way somewhere.
fn follow_motion(changed: Query<(), Changed<Drawing>>, mut pace: ResMut<Pace>) {
    if !changed.is_empty() {
        pace.keep_moving();
    }
}

fn spawn_camera(mut commands: Commands) {
    let from_top_left = OrthographicProjection { viewport_origin: Vec2::Y, ..OrthographicProjection::default_2d() };
    // The shader smooths its own edges, and multisampling is slow without a GPU.
    commands.spawn((
        Camera2d,
        Projection::Orthographic(from_top_left),
        Msaa::Off,
        Tonemapping::None,
        DebandDither::Disabled,
    ));
}

/// What an entity looks like. Its slabs are painted in order, and its captions over them.
#[derive(Component, Clone, Default, PartialEq)]
#[require(Transform, Visibility, captions::CaptionEntities)]
pub struct Drawing {
    /// A higher layer covers a lower one.
    pub layer: u8,
    pub slabs: Vec<Slab>,
    pub captions: Vec<Caption>,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Slab {
    pub rect: Rect,
    pub radius: f32,
    pub paint: Paint,
    /// The width of its outline, or 0 when it is filled.
    pub stroke: f32,
    /// Where its x axis points. Turning this turns the slab, and shortening it squeezes the slab.
    pub axis: Vec2,
}

#[derive(Clone, PartialEq)]
pub struct Caption {
    pub text: String,
    pub centre: Vec2,
    pub size: f32,
    pub paint: Paint,
}

impl Drawing {
    pub fn on_layer(layer: u8) -> Self {
        Self { layer, ..default() }
    }

    pub fn fill(&mut self, rect: Rect, radius: f32, paint: Paint) -> &mut Slab {
        let radius = radius.min(rect.half_size().min_element());
        self.slabs.push(Slab { rect, radius, paint, stroke: 0.0, axis: Vec2::X });
        self.slabs.last_mut().expect("just pushed")
    }

    /// An outline inside `rect`.
    pub fn outline(&mut self, rect: Rect, radius: f32, width: f32, paint: Paint) {
        self.fill(rect, radius, paint).stroke = width;
    }

    pub fn circle(&mut self, centre: Vec2, radius: f32, paint: Paint) -> &mut Slab {
        self.fill(Rect::from_center_half_size(centre, Vec2::splat(radius)), radius, paint)
    }

    /// A box with a darker lip along its bottom. Returns its face.
    pub fn raised(&mut self, rect: Rect, radius: f32, lip: f32, paint: Paint) -> Rect {
        let face = Rect { max: rect.max - Vec2::Y * lip.round().max(1.0), ..rect };
        // The lip starts lower than the face, or its colour would fringe the top corners.
        self.fill(
            Rect { min: rect.min + Vec2::Y, ..rect },
            radius.min(face.height() / 2.0),
            mix(paint, Paint::BLACK, 0.28),
        );
        self.fill(face, radius, paint);
        face
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, paint: Paint) {
        let rect = Rect::from_center_size(from.midpoint(to), Vec2::new(from.distance(to) + width, width));
        self.fill(rect, width, paint).axis = (to - from).normalize_or(Vec2::X);
    }

    /// `arm` is how far its tip stands out, and which way.
    pub fn chevron(&mut self, tip: Vec2, arm: Vec2, width: f32, paint: Paint) {
        for side in [arm.perp(), -arm.perp()] {
            self.line(tip, tip - arm + side, width, paint);
        }
    }

    pub fn caption(&mut self, text: impl ToString, centre: Vec2, size: f32, paint: Paint) {
        self.captions.push(Caption { text: text.to_string(), centre, size, paint });
    }
}

/// Moves `value` towards `target` by at most `step`.
pub fn approach(value: f32, target: f32, step: f32) -> f32 {
    if (target - value).abs() <= step { target } else { value + step.copysign(target - value) }
}
