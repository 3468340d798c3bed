//! The dialog that shows while a long record is replayed.

use bevy::prelude::*;
use quartet_core::message;

use super::frame::{Regions, UiSet};
use crate::{
    common::{geometry::Cut, palette::GAP},
    session::commands::GameCommand,
    storage::loading::Loading,
    widgets::{
        button::Button,
        context::{UiExt, Widgets},
        dialog::DialogFrame,
        pass::UiPass,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(UiPass, show_loading.after(UiSet::Dialog).before(UiSet::Over));
}

fn show_loading(loading: Res<Loading>, regions: Res<Regions>, mut widgets: Widgets) {
    if let Some(progress) = loading.progress() {
        let cancel = Button::new(message!("cancel"), GameCommand::CancelLoading);
        widgets.dialog(DialogFrame::new(message!("loading"), 296.0, regions.page, [cancel]), |widgets, ui, _| {
            let bar = ui.row(3.0 * GAP).cut_top(GAP);
            widgets.progress_bar(ui, bar, progress);
        });
    }
}
