//! Screen readers: the tree that they read, what is announced to them, and what they ask for.

mod announcements;
mod requests;
mod tree;

use bevy::{a11y::AccessibilityRequested, prelude::*};

use crate::{
    common::{notices::Notices, redraw::RedrawSet},
    platform::accessibility::{AccessRequest, PublishAccessTree},
};

pub use self::requests::FocusControl;

pub fn plugin(app: &mut App) {
    let is_requested = |requested: Res<AccessibilityRequested>| requested.get();
    let forget = |mut notices: ResMut<Notices>| notices.announcements.clear();
    let tell = ((tree::rebuild, announcements::announce).run_if(is_requested), forget).chain();
    app.add_observer(requests::focus)
        .add_systems(PreUpdate, requests::queue.run_if(on_event::<AccessRequest>))
        .add_systems(Last, tell.after(RedrawSet).before(PublishAccessTree));
}
