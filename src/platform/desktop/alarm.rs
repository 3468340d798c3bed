//! Wakes the sleeping app: at a set time, for a gamepad, or when another thread has news.

use std::{
    sync::{
        OnceLock,
        mpsc::{self, RecvTimeoutError},
    },
    thread,
    time::Duration,
};

use bevy::{
    prelude::*,
    winit::{EventLoopProxy, WakeUp},
};
use gilrs::Gilrs;

static PROXY: OnceLock<EventLoopProxy<WakeUp>> = OnceLock::new();

pub(super) fn wake() {
    PROXY.get().map(|proxy| proxy.send_event(WakeUp));
}

#[derive(Resource)]
pub struct Alarm(mpsc::Sender<Duration>);

impl Alarm {
    pub fn new(proxy: EventLoopProxy<WakeUp>) -> Self {
        PROXY.get_or_init(|| proxy);
        thread::spawn(watch_gamepads);
        let (sender, waits) = mpsc::channel();
        thread::spawn(move || {
            let mut wait = Duration::MAX;
            loop {
                wait = match waits.recv_timeout(wait) {
                    Ok(wait) => wait,
                    Err(RecvTimeoutError::Timeout) => {
                        wake();
                        Duration::MAX
                    }
                    Err(RecvTimeoutError::Disconnected) => return,
                };
            }
        });
        Self(sender)
    }

    /// In place of the time that was set before.
    pub fn ring_in(&self, wait: Duration) {
        self.0.send(wait).ok();
    }
}

/// Bevy reads gamepads only during a frame, and they are no window events.
fn watch_gamepads() {
    if let Ok(mut pads) = Gilrs::new() {
        loop {
            pads.next_event_blocking(None).inspect(|_| wake());
        }
    }
}
