//! The way from a key or a click to a step, and from a step to the save.

mod command;
mod input;
mod loading;
mod notices;
mod queue;
mod route;
mod saves;
mod stage;
mod tables;
mod tick;
mod window_events;

use bevy::prelude::*;

pub use self::{
    command::Command,
    input::{Input, Keystroke, Pointer},
    loading::{Loading, first_record},
    notices::{Notices, Remark},
    queue::Queue,
    saves::Saves,
    stage::{Card, Scene, Stage},
    tick::Ticker,
};
use super::{game::Progress, platform::Exchange};

pub fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .init_resource::<Stage>()
        .init_resource::<Progress>()
        .init_resource::<Loading>()
        .init_resource::<Exchange>()
        .add_plugins((window_events::plugin, tick::plugin, saves::plugin, notices::plugin));
}
