//! With `QUARTET_LOG_FRAMES` set, a line on standard output for each frame that has been drawn.

use bevy::{
    prelude::*,
    render::{Render, RenderApp, RenderSet},
};

pub fn plugin(app: &mut App) {
    if let (Some(_), Some(render)) = (std::env::var_os("QUARTET_LOG_FRAMES"), app.get_sub_app_mut(RenderApp)) {
        render.add_systems(Render, (|| println!("frame")).in_set(RenderSet::Cleanup));
    }
}
