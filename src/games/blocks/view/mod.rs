//! Draws the well, the piece, and what is beside them.

mod effects;
mod sides;
mod well;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    components::{Falling, Terms, Well},
    options::shows_marks,
    scene::Scene,
};
use crate::shell::{
    ViewSet,
    debug::{DebugOverlay, debugging},
    drawing::Drawing,
    game::OnTable,
    layout::Layout,
    settings::Settings,
};

pub fn plugin(app: &mut App) {
    let draw = (well::draw_stack, well::draw_piece, sides::draw_sides, effects::draw_words);
    app.register_required_components::<Well, Drawing>()
        .register_required_components::<Well, effects::Effects>()
        .register_required_components::<Falling, Drawing>()
        .add_observer(spawn_layers)
        .add_systems(Update, ((effects::age_effects, draw).chain(), outline.run_if(debugging)).in_set(ViewSet::Draw));
}

/// Each changes at its own pace, so each has its own mesh.
#[derive(Component)]
#[require(OnTable, Drawing)]
struct Sides;

#[derive(Component)]
#[require(OnTable, Drawing)]
struct Words;

fn spawn_layers(_: Trigger<OnAdd, Well>, mut commands: Commands) {
    commands.spawn(Sides);
    commands.spawn(Words);
}

#[derive(SystemParam)]
struct Scenery<'w> {
    layout: Res<'w, Layout>,
    settings: Res<'w, Settings>,
    terms: Single<'w, &'static Terms>,
}

impl Scenery<'_> {
    fn scene(&self) -> Scene {
        Scene { has_marks: shows_marks(&self.settings), ..Scene::new(self.layout.board, self.terms.rules()) }
    }
}

fn outline(scenery: Scenery, well: Single<&Well>, falling: Single<&Falling>, mut overlay: ResMut<DebugOverlay>) {
    let scene = scenery.scene();
    let cell = |(column, row): (i32, i32)| scene.cell(column, row as f32);
    let ((left, bottom), side) = falling.piece.turning_box();
    overlay.cells.extend(scene.grid.cells());
    overlay
        .colliders
        .extend([scene.grid.bounds, cell((left, bottom)).union(cell((left + side - 1, bottom + side - 1)))]);
    overlay.colliders.extend(well.0.cells().map(|(place, _)| place).chain(falling.piece.cells()).map(cell));
}
