//! When the next frame is drawn. The app sleeps while nothing moves, until an input, some news or an alarm.

use std::time::Duration;

use bevy::{
    prelude::*,
    time::TimeReceiver,
    winit::{UpdateMode, WinitSettings},
};

use crate::platform::Alarm;

/// What follows from a change may take a few frames, or a few ticks, to show.
const SETTLING_FRAMES: u8 = 2;
const SETTLING_TIME: Duration = Duration::from_millis(50);
/// What animations are told of a frame that follows a sleep.
const WAKING_FRAME: Duration = Duration::from_millis(16);
/// Bevy draws a frame whenever the mode changes, so its own wait stays the same and [`Alarm`] keeps the time.
const BEVYS_WAIT: Duration = Duration::from_secs(24 * 60 * 60);

pub fn plugin(app: &mut App) {
    // With this, a frame's time would be that of the last frame's end, and a sleep would count a frame late.
    app.world_mut().remove_resource::<TimeReceiver>();
    app.init_resource::<Redraw>()
        .add_systems(RunFixedMainLoop, forget_sleep.in_set(RunFixedMainLoopSystem::AfterFixedMainLoop))
        .add_systems(Last, (choose, tell_winit.run_if(resource_exists::<Alarm>)).chain().in_set(RedrawSet));
}

/// Systems in `Last` that ask for a frame run before this.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub struct RedrawSet;

/// A drawing that changes keeps the frames coming by itself. Whatever else goes on must ask, in every frame.
#[derive(Resource, Default)]
pub struct Redraw {
    asked: Option<Duration>,
    /// How many frames ago something last moved, and when.
    moved: (u8, Duration),
    sleep: Duration,
}

impl Redraw {
    pub fn request(&mut self) {
        self.request_within(Duration::ZERO);
    }

    pub fn request_within(&mut self, wait: Duration) {
        self.asked = Some(self.asked.map_or(wait, |asked| asked.min(wait)));
    }

    /// How long the app may sleep after the latest frame. [`Duration::MAX`] if only an event will wake it.
    pub fn sleep(&self) -> Duration {
        self.sleep
    }
}

fn choose(mut redraw: ResMut<Redraw>, time: Res<Time<Real>>) {
    let asked = redraw.asked.take().unwrap_or(Duration::MAX);
    let (frames, when) =
        if asked.is_zero() { (0, time.elapsed()) } else { (redraw.moved.0.saturating_add(1), redraw.moved.1) };
    let has_settled = frames >= SETTLING_FRAMES && time.elapsed() - when >= SETTLING_TIME;
    (redraw.moved, redraw.sleep) = ((frames, when), if has_settled { asked } else { Duration::ZERO });
}

fn tell_winit(redraw: Res<Redraw>, alarm: Res<Alarm>, mut settings: ResMut<WinitSettings>) {
    let mode = if redraw.sleep.is_zero() {
        UpdateMode::Continuous
    } else {
        alarm.ring_in(redraw.sleep);
        UpdateMode::reactive_low_power(BEVYS_WAIT)
    };
    *settings = WinitSettings { focused_mode: mode, unfocused_mode: mode };
}

/// An animation that a key begins must not leap ahead by the time that the app slept before that key.
fn forget_sleep(redraw: Res<Redraw>, mut time: ResMut<Time>) {
    if !redraw.sleep.is_zero() && time.delta() > WAKING_FRAME {
        time.advance_by(WAKING_FRAME);
    }
}
