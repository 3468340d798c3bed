//! What the player is being told.

use bevy::prelude::*;
use quartet_core::{Message, message};

use crate::shell::{platform::thinking_fails, strings::words};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(PreUpdate, age_notices);
}

#[derive(Resource, Default)]
pub struct Notices {
    pub remark: Option<Remark>,
    /// Seconds since the game ended before the player's eyes.
    pub since_ending: Option<f32>,
    /// These stay until they are dismissed, one at a time.
    pub warnings: Vec<Message>,
    /// Why games are not being saved. This stays as long as it is true.
    pub not_saving: Option<String>,
    /// That finished games are waiting to be stored. This too stays as long as it is true.
    pub not_storing: Option<Message>,
}

/// A sentence that shows for as long as it takes to read.
pub struct Remark {
    pub message: Message,
    /// The point that it is about.
    pub spot: Option<Vec2>,
    pub seconds_left: f32,
}

impl Notices {
    pub fn say(&mut self, message: Message) {
        self.say_at(message, None);
    }

    pub fn say_at(&mut self, message: Message, spot: Option<Vec2>) {
        let seconds_left = 1.2 + 0.05 * words(&message).len() as f32;
        self.remark = Some(Remark { message, spot, seconds_left });
    }

    pub fn warning(&self) -> Option<Message> {
        let not_saving = || Some(message!("save-failing", cause = self.not_saving.clone()?));
        self.warnings
            .first()
            .cloned()
            .or_else(|| self.not_storing.clone())
            .or_else(not_saving)
            .or_else(|| thinking_fails().then_some(message!("thinking-failing")))
    }

    /// Drops what was said about a position that is gone.
    pub fn move_on(&mut self) {
        (self.remark, self.since_ending) = (None, None);
    }
}

fn age_notices(time: Res<Time<Real>>, mut notices: ResMut<Notices>) {
    if let Some(seconds) = &mut notices.since_ending {
        *seconds += time.delta_secs();
    }
    notices.remark.take_if(|remark| {
        remark.seconds_left -= time.delta_secs();
        remark.seconds_left <= 0.0
    });
}
