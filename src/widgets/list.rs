//! Whatever scrolls: a list that lays out only the rows in view, and an area for anything else.

use bevy::prelude::*;
use bevy_egui::egui::{self, EventFilter, Key, ScrollArea, Sense, Ui};
use quartet_core::Message;

use super::{
    context::{UiExt, Widgets, to_egui},
    registry::{ControlValue, Role},
};
use crate::common::{
    action::Action,
    palette::{GAP, TAP},
};

const ROW_GAP: f32 = 2.0;

pub fn list_height(rows: usize) -> f32 {
    rows as f32 * (TAP + ROW_GAP)
}

pub struct List {
    /// With another, it starts at its top again.
    pub id: egui::Id,
    pub name: Message,
    pub rows: usize,
    /// Whether `Enter` presses the selected row even while the list does not have the focus.
    pub is_default: bool,
}

#[derive(Clone, Copy, Default)]
struct ListState {
    selected: usize,
    offset: f32,
    /// Whether a key has moved the selection, which then shows.
    is_steered: bool,
}

impl Widgets<'_> {
    /// An area that scrolls by wheel, drag, `Page Up` and `Page Down` once its content is higher than `height`.
    pub fn scroll_area(&mut self, ui: &mut Ui, height: f32, content: impl FnOnce(&mut Self, &mut Ui)) {
        let height = height.max(1.0);
        ScrollArea::vertical().max_height(height).min_scrolled_height(height).auto_shrink([false, true]).show(
            ui,
            |ui| {
                let pages =
                    ui.input(|input| input.num_presses(Key::PageUp) as f32 - input.num_presses(Key::PageDown) as f32);
                if pages != 0.0 {
                    ui.scroll_with_delta(egui::vec2(0.0, pages * height * 0.8));
                }
                content(self, ui);
            },
        );
    }

    /// A list whose rows are buttons.
    pub fn list(
        &mut self,
        ui: &mut Ui,
        area: Rect,
        List { id, name, rows, is_default }: List,
        action: impl Fn(usize) -> Action,
        mut draw_row: impl FnMut(&mut Self, &mut Ui, Rect, usize),
    ) {
        let Some(last) = rows.checked_sub(1) else {
            return;
        };
        let whole = ui.interact(to_egui(area), id, Sense::focusable_noninteractive());
        ui.memory_mut(|memory| memory.set_focus_lock_filter(id, EventFilter { vertical_arrows: true, ..default() }));
        let mut state: ListState = ui.data(|data| data.get_temp(id)).unwrap_or_default();
        let pitch = TAP + ROW_GAP;
        let page = ((area.height() / pitch) as isize).max(1);
        let keys = [(Key::ArrowUp, -1), (Key::ArrowDown, 1), (Key::PageUp, -page), (Key::PageDown, page)];
        let ends = [(Key::Home, isize::MIN), (Key::End, isize::MAX)];
        let is_typing = ui.memory(|memory| memory.focused()).is_some() && !whole.has_focus();
        let mut keys = keys.into_iter().chain(ends.into_iter().filter(|_| !is_typing));
        let step = keys.find(|&(key, _)| ui.input(|input| input.key_pressed(key))).map(|(_, step)| step);
        state.selected = state.selected.saturating_add_signed(step.unwrap_or(0)).min(last);

        let mut scroll = ScrollArea::vertical().id_salt(id).auto_shrink(false).min_scrolled_height(0.0);
        if step.is_some() {
            let top = state.selected as f32 * pitch;
            scroll = scroll.vertical_scroll_offset(state.offset.max(top + TAP - area.height()).min(top));
            state.is_steered = true;
        }
        let role = Role::List { can_go_up: state.selected > 0, can_go_down: state.selected < last };
        let info = self.register(ui, &whole, role, self.locale.translate(&name));
        (info.action, info.is_default) = (Some(action(state.selected)), is_default);

        let mut inner = ui.within(area);
        inner.spacing_mut().item_spacing.y = ROW_GAP;
        let output = scroll.show_rows(&mut inner, TAP, rows, |ui, visible| {
            for index in visible {
                let rect = ui.row(TAP);
                let response = ui.interact(to_egui(rect), id.with(index), Sense::CLICK);
                ui.fill(rect, GAP, self.lit(self.palette.raised, &response));
                if index == state.selected && (whole.has_focus() || state.is_steered) {
                    ui.outline(rect, GAP, 2.0, self.palette.text);
                }
                let place = self.controls.all.len();
                let info = self.register(ui, &response, Role::Row, String::new());
                (info.action, info.value) = (Some(action(index)), ControlValue::Selected(index == state.selected));
                self.controls.all[place].name = self.name_from(|widgets| draw_row(widgets, ui, rect, index));
                if response.clicked() {
                    self.act(action(index));
                }
            }
        });
        state.offset = output.state.offset.y;
        ui.data_mut(|data| data.insert_temp(id, state));
    }
}
