//! Wakes the sleeping app, through `web/page/wake.js`.

use std::time::Duration;

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, WakeUp},
};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./wake.js")]
extern "C" {
    #[wasm_bindgen(js_name = onWake)]
    fn on_wake(callback: JsValue);
    #[wasm_bindgen(js_name = wakeIn)]
    fn wake_in(ms: f64);
}

#[derive(Resource)]
pub struct Alarm;

impl Alarm {
    pub fn new(proxy: EventLoopProxy<WakeUp>) -> Self {
        on_wake(Closure::<dyn Fn()>::new(move || _ = proxy.send_event(WakeUp)).into_js_value());
        Self
    }

    pub fn ring_in(&self, wait: Duration) {
        wake_in(wait.as_secs_f64() * 1000.0);
    }
}
