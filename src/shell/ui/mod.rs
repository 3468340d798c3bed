//! What egui draws around the board: menu, top bar, panel, cards and notices.

mod bar;
mod cards;
mod controls;
mod daily_card;
mod graph;
mod hotspots;
mod menu;
mod notices;
mod panel;
mod panel_content;
mod pen;
mod records_card;
mod settings_card;
mod sheet;
mod shelf_card;

use bevy::{asset::AssetEvents, prelude::*};
use bevy_egui::{EguiInputSet, EguiPlugin, EguiPostUpdateSet, EguiPrimaryContextPass, UiRenderOrder};

pub use self::{
    controls::{Control, ListedMove},
    graph::{Graph, Point},
    hotspots::Hotspots,
    panel::compact_panel_height,
    panel_content::{Button, Counter, CurrentPanel, Ending, Panel, Rows, pause_button, switch, switch_by},
    pen::{Look, Pen},
    sheet::{CurrentSheet, Sheet},
};

pub fn plugin(app: &mut App) {
    // The debug overlay is made with bevy_ui, and belongs on top.
    app.add_plugins(EguiPlugin { ui_render_order: UiRenderOrder::BevyUiAboveEgui, ..default() })
        // Input goes to the hotspots. egui would only ask for more frames after it.
        .configure_sets(
            PreUpdate,
            (EguiInputSet::InitReading, EguiInputSet::FocusContext, EguiInputSet::ReadBevyEvents).run_if(|| false),
        )
        // Or a new glyph would show a frame late, and that frame may be long in coming.
        .configure_sets(PostUpdate, EguiPostUpdateSet::PostProcessOutput.before(AssetEvents))
        .init_resource::<CurrentPanel>()
        .init_resource::<CurrentSheet>()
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
