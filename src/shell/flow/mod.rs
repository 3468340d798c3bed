//! The way from a key or a click to a step, and from a step to the save.

mod command;
mod gamepad;
mod input;
mod loading;
mod notices;
mod order;
mod queue;
mod route;
mod saves;
mod sharing;
mod shelf;
mod stage;
pub mod study;
mod switching;
mod tables;
mod tick;
mod window_events;

use bevy::prelude::*;

pub use self::{
    command::Command,
    gamepad::PadPress,
    input::{Device, Input, Keystroke, Pointer},
    loading::Loading,
    notices::{Notices, Remark},
    order::{AnyOrder, Order},
    queue::Queue,
    saves::{Saves, only_record, stored_record},
    shelf::{Contents, Shelf},
    stage::{Card, RecordsPage, Scene, Stage},
    tables::{carry_on, interrupt, note_help, play_written, set_meta, with_table},
    tick::Ticker,
};
use super::{game::Progress, platform::Exchange};

pub fn plugin(app: &mut App) {
    app.init_resource::<Queue>()
        .init_resource::<Stage>()
        .init_resource::<Progress>()
        .init_resource::<Loading>()
        .init_resource::<Exchange>()
        .add_plugins((window_events::plugin, tick::plugin, saves::plugin, notices::plugin, shelf::plugin));
}
