//! Mirrors the accessibility tree as elements of the page, through `web/page/mirror.js`.

use bevy::{a11y::AccessibilityRequested, prelude::*};
use wasm_bindgen::prelude::*;

use crate::platform::accessibility::{AccessRequest, AccessTree, Announcement, PublishAccessTree};

#[wasm_bindgen(raw_module = "./mirror.js")]
extern "C" {
    #[wasm_bindgen(js_name = showTree)]
    fn show_tree(json: &str);
    fn announce(text: &str);
    #[wasm_bindgen(js_name = takeRequest)]
    fn take_request() -> Option<String>;
}

pub fn plugin(app: &mut App) {
    // A page cannot tell whether a screen reader is running.
    app.world().resource::<AccessibilityRequested>().set(true);
    app.add_systems(First, take_requests).add_systems(Last, publish.in_set(PublishAccessTree));
}

fn take_requests(mut requests: EventWriter<AccessRequest>) {
    requests.write_batch(std::iter::from_fn(take_request).filter_map(|json| serde_json::from_str(&json).ok()));
}

fn publish(tree: Res<AccessTree>, mut announcements: EventReader<Announcement>) {
    if tree.is_changed() && !tree.nodes.is_empty() {
        show_tree(&serde_json::to_string(&*tree).expect("plain data"));
    }
    announcements.read().for_each(|announcement| announce(&announcement.0));
}
