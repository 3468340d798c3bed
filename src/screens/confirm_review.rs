//! The question before a review of a game that could still set a best.

use bevy::prelude::*;
use quartet_core::message;

use super::frame::{Regions, UiSet, is_showing};
use crate::{
    coach::help::AwaitsConfirmation,
    common::screen::{Dialog, DialogCommand},
    widgets::{
        button::{Button, ButtonStyle},
        context::Widgets,
        dialog::DialogFrame,
        pass::UiPass,
        text::TextStyle,
    },
};

pub fn plugin(app: &mut App) {
    app.add_systems(UiPass, ask.run_if(is_showing(Dialog::ConfirmReview)).in_set(UiSet::Dialog));
}

fn ask(awaited: Res<AwaitsConfirmation>, regions: Res<Regions>, mut widgets: Widgets) {
    let buttons = [
        Button::new(message!("cancel"), DialogCommand::Close),
        Button::new(message!("review"), awaited.0.clone()).style(ButtonStyle::Default),
    ];
    widgets.dialog(DialogFrame::new(message!("review-now"), 360.0, regions.page, buttons), |widgets, ui, _| {
        widgets.paragraph(ui, &message!("review-is-help"), TextStyle::plain(15.0, widgets.palette.text));
    });
}
