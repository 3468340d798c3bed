//! The desktop's window opens at the size that it last had.

use bevy::{
    prelude::*,
    window::{PrimaryWindow, WindowMode, WindowResized},
};

use crate::common::preferences::Preferences;

/// Every GPU can draw this many pixels across, even at two to the point.
const LONGEST_SIDE: u16 = 4096;

pub fn plugin(app: &mut App) {
    let size = app.world().resource::<Preferences>().window_size;
    let world = app.world_mut();
    let mut window = world.query::<&mut Window>().single_mut(world).expect("one window");
    if let Some([width, height]) = size.map(|size| size.map(|side| f32::from(side.min(LONGEST_SIDE)))) {
        let least = window.resize_constraints;
        window.resolution.set(width.max(least.min_width), height.max(least.min_height));
    }
    app.add_systems(Update, remember.run_if(on_event::<WindowResized>));
}

fn remember(window: Single<&Window, With<PrimaryWindow>>, mut preferences: ResMut<Preferences>) {
    let size = window.size().round().as_u16vec2().to_array();
    // A minimised window has no size.
    if window.mode == WindowMode::Windowed && !size.contains(&0) {
        preferences.window_size = Some(size);
    }
}
