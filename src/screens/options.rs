//! A dialog with pages: a game's options that do not fit in its panel, and the settings.

use bevy::prelude::*;

use super::frame::{Regions, UiSet, done_button};
use crate::{
    common::{
        palette::{GAP, ROW},
        screen::{Dialog, OpenDialog},
    },
    widgets::{
        content::{CurrentOptions, OptionsPages},
        context::{UiExt, Widgets},
        dialog::DialogFrame,
        pass::UiPass,
    },
};

/// Each page takes this much room, so that the tabs stay under the pointer.
const ROWS: f32 = 6.0;
const ROWS_OF_ONE_PAGE: f32 = 4.0;

pub fn plugin(app: &mut App) {
    app.add_systems(UiPass, show_options.in_set(UiSet::Dialog));
}

fn show_options(dialog: Res<OpenDialog>, options: Res<CurrentOptions>, regions: Res<Regions>, mut widgets: Widgets) {
    if let (Some(page), Some(pages)) = (dialog.options_page(), &options.0) {
        show_pages(&mut widgets, regions.page, pages, (page, Dialog::Options));
    }
}

/// In two columns if the window is low.
pub fn show_pages(
    widgets: &mut Widgets,
    area: Rect,
    pages: &OptionsPages,
    (page, turn_to): (usize, fn(usize) -> Dialog),
) {
    let columns = if area.height() < 480.0 && area.width() >= 600.0 { 2 } else { 1 };
    let buttons = pages.button.clone().into_iter().chain([done_button()]);
    widgets.dialog(
        DialogFrame::new(pages.title.clone(), 400.0 * columns as f32, area, buttons),
        |widgets, ui, height| {
            let (rows, tabs_height) = if pages.pages.is_empty() {
                (ROWS_OF_ONE_PAGE.max(pages.rows.len().next_multiple_of(columns) as f32), 0.0)
            } else {
                (ROWS, ROW)
            };
            if !pages.pages.is_empty() {
                widgets.tabs(ui, &pages.pages, page, turn_to);
            }
            let body = ui.row((height - tabs_height).min((rows / columns as f32) * ROW + GAP));
            let mut ui = ui.within(body);
            ui.push_id(page, |ui| {
                widgets.scroll_area(ui, body.height(), |widgets, ui| {
                    let per_column = pages.rows.len().div_ceil(columns).max(1);
                    ui.columns(columns, |uis| {
                        for (ui, rows) in uis.iter_mut().zip(pages.rows.chunks(per_column)) {
                            rows.iter().for_each(|control| widgets.control_row(ui, control, 0.0));
                        }
                    });
                });
            });
        },
    );
}
