//! The developer's overlay: figures, outlines, and keys that freeze and step the tick.

#[cfg(not(target_arch = "wasm32"))]
mod frame_log;
mod perf_ui;

use bevy::{input::keyboard::Key, prelude::*};
use bevy_egui::EguiPrimaryContextPass;

use super::{
    ViewSet,
    flow::Ticker,
    pace::Pace,
    theme::rgb,
    ui::{Pen, UiSet},
};

pub fn plugin(app: &mut App) {
    app.init_resource::<DebugOverlay>()
        .add_plugins(perf_ui::plugin)
        .add_observer(press_debug_key)
        .add_systems(Update, begin_frame.before(ViewSet::Draw))
        .add_systems(EguiPrimaryContextPass, draw_outlines.after(UiSet::Over));
    #[cfg(not(target_arch = "wasm32"))]
    app.add_plugins(frame_log::plugin);
}

/// Games add their outlines in [`ViewSet::Draw`], under the condition [`debugging`].
#[derive(Resource, Default)]
pub struct DebugOverlay {
    pub shown: bool,
    /// The places that the rules and the pointer know.
    pub cells: Vec<Rect>,
    /// What is tested for collisions.
    pub colliders: Vec<Rect>,
}

pub fn debugging(overlay: Res<DebugOverlay>) -> bool {
    overlay.shown
}

#[derive(Event)]
pub enum DebugKey {
    Toggle,
    Freeze,
    Step,
}

impl DebugKey {
    pub fn of(key: &Key) -> Option<Self> {
        match key {
            Key::F3 => Some(Self::Toggle),
            Key::F8 => Some(Self::Freeze),
            Key::F9 => Some(Self::Step),
            _ => None,
        }
    }
}

fn press_debug_key(key: Trigger<DebugKey>, mut overlay: ResMut<DebugOverlay>, mut ticker: ResMut<Ticker>) {
    match key.event() {
        DebugKey::Toggle => (overlay.shown, ticker.frozen) = (!overlay.shown, None),
        _ if !overlay.shown => {}
        DebugKey::Freeze => ticker.frozen = ticker.frozen.is_none().then_some(0),
        DebugKey::Step => *ticker.frozen.get_or_insert(0) += 1,
    }
}

fn begin_frame(mut overlay: ResMut<DebugOverlay>, mut pace: ResMut<Pace>) {
    if overlay.shown {
        pace.keep_moving();
    }
    overlay.cells.clear();
    overlay.colliders.clear();
}

fn draw_outlines(overlay: Res<DebugOverlay>, pen: Pen) {
    for &cell in &overlay.cells {
        pen.outline(cell, 0.0, 1.0, rgb(0x00e5ff).gamma_multiply(0.35));
    }
    for &collider in &overlay.colliders {
        pen.outline(collider, 0.0, 2.0, rgb(0xff3ea5));
    }
}
