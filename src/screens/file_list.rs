//! The dialog that lists a file's games.

use bevy::prelude::*;
use bevy_egui::egui;
use quartet_core::message;

use super::frame::{Regions, UiSet, is_showing};
use crate::{
    common::{
        geometry::Cut,
        palette::{ROW, TAP},
        screen::{Dialog, DialogCommand},
    },
    storage::{
        file_list::{FileList, SearchFile},
        sharing::FileCommand,
    },
    widgets::{
        button::Button,
        content::{Control, TextField},
        context::{UiExt, Widgets},
        dialog::DialogFrame,
        list::{List, list_height},
        pass::UiPass,
        text::TextStyle,
    },
};

const MOST_ROWS: usize = 9;

pub fn plugin(app: &mut App) {
    app.add_systems(UiPass, show_file_list.run_if(is_showing(Dialog::FileList)).in_set(UiSet::Dialog));
}

fn show_file_list(list: Res<FileList>, regions: Res<Regions>, mut widgets: Widgets) {
    let (count, all, palette) = (list.matching.len(), list.games.len(), *widgets.palette);
    let status = match list.filter.is_empty() {
        true => message!("file-list-count", all = all),
        false => message!("file-list-matching", count = count, all = all),
    };
    let search = Control::Field(TextField {
        text: list.filter.clone(),
        placeholder: message!("file-list-search"),
        longest: 40,
        selects_all: false,
        on_change: |text| SearchFile(text).into(),
        button: None,
    });
    let keep = list.has_reversi.then(|| Button::new(message!("library-keep-all"), FileCommand::KeepListed));
    let buttons = keep.into_iter().chain([Button::new(message!("cancel"), DialogCommand::Close)]);
    widgets.dialog(
        DialogFrame::new(message!("file-list-title"), 640.0, regions.page, buttons),
        |widgets, ui, height| {
            let mut row = ui.row(TAP);
            let status_area = row.cut_right(row.width() * 0.36).inflate(-2.0);
            widgets.control_row(&mut ui.within(row), &search, 0.0);
            widgets.label(ui, status_area, &status, TextStyle::plain(14.0, palette.muted).centred());
            if let Some(progress) = list.progress() {
                widgets.progress_bar(ui, row.shifted(Vec2::Y * 5.0).cut_bottom(3.0), progress);
            }
            let area = ui.row((height - ROW).min(list_height(all.clamp(2, MOST_ROWS))));
            let choose = |row: usize| FileCommand::Choose(list.matching[row]).into();
            let id = egui::Id::new(("file list", &list.filter, list.games.first().map(|first| &first.caption)));
            widgets.list(
                ui,
                area,
                List { id, name: message!("file-list-title"), rows: count, is_default: true },
                choose,
                |widgets, ui, rect, row| {
                    let (place, mut text) = (list.matching[row], rect.inflate(-4.0));
                    let number = TextStyle::bold(14.0, palette.legible(widgets.accent.0)).centred();
                    widgets.label(ui, text.cut_left(52.0), &(place + 1).to_string(), number);
                    let color = if list.games[place].is_readable() { palette.text } else { palette.warning };
                    widgets.label(ui, text, &list.games[place].caption, TextStyle::plain(14.0, color));
                },
            );
        },
    );
}
