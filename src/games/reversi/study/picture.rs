//! Saves the board as a diagram.

use bevy::prelude::*;
use quartet_core::reversi::diagram::Diagram;

use crate::{
    common::{schedule::ViewSet, task::Task},
    games::reversi::components::{Board, BoardView},
    platform::FileIo,
};

pub fn plugin(app: &mut App) {
    app.add_observer(save).add_systems(Update, save_when_drawn.in_set(ViewSet::Coach));
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum SaveDiagram {
    Svg,
    Png,
}

#[derive(Component)]
struct Drawn(Task<Diagram>);

fn save(
    command: Trigger<SaveDiagram>,
    boards: Query<(&Board, &BoardView)>,
    file_io: Res<FileIo>,
    mut commands: Commands,
) {
    let Ok((board, view)) = boards.get(command.target()) else {
        return;
    };
    let numbered = if view.has_numbers { board.line.squares() } else { Vec::new() };
    let diagram = Diagram { position: board.position, numbered, view: view.symmetry };
    match command.event() {
        SaveDiagram::Svg => file_io.save_file("reversi.svg", diagram.svg().into()),
        SaveDiagram::Png => _ = commands.spawn(Drawn(Task::on_threads(diagram, 1))),
    }
}

fn save_when_drawn(diagrams: Query<(Entity, &mut Drawn)>, file_io: Res<FileIo>, mut commands: Commands) {
    for (entity, mut drawn) in diagrams {
        if let Some(file) = drawn.0.poll() {
            file_io.save_file("reversi.png", file.clone());
            commands.entity(entity).despawn();
        }
    }
}
