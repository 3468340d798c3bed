//! What egui draws around the board: menu, top bar, panel, cards and notices.

mod bar;
mod cards;
mod hotspots;
mod menu;
mod notices;
mod panel;
mod panel_content;
mod pen;

use bevy::prelude::*;
use bevy_egui::{EguiPlugin, EguiPrimaryContextPass, UiRenderOrder};

pub use self::{
    hotspots::Hotspots,
    panel::compact_panel_height,
    panel_content::{Control, Counter, CurrentPanel, Ending, Panel},
    pen::Pen,
};

pub fn plugin(app: &mut App) {
    // The debug overlay is made with bevy_ui, and belongs on top.
    app.add_plugins(EguiPlugin { ui_render_order: UiRenderOrder::BevyUiAboveEgui, ..default() })
        .init_resource::<CurrentPanel>()
        .configure_sets(EguiPrimaryContextPass, (UiSet::Begin, UiSet::Page, UiSet::Card, UiSet::Over).chain())
        .add_plugins((
            pen::plugin,
            hotspots::plugin,
            menu::plugin,
            bar::plugin,
            panel::plugin,
            cards::plugin,
            notices::plugin,
        ));
}

/// From back to front.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiSet {
    Begin,
    Page,
    Card,
    Over,
}
