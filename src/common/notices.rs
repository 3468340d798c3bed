//! What the player is being told.

use bevy::prelude::*;
use quartet_core::{Message, message};

use super::locale::Locale;
use crate::platform::{StorageError, workers_fail};

pub fn plugin(app: &mut App) {
    app.init_resource::<Notices>().add_systems(PreUpdate, age_notices).add_observer(obey);
}

#[derive(Resource, Default)]
pub struct Notices {
    pub toast: Option<Toast>,
    /// Seconds since the game ended before the player's eyes.
    pub since_ending: Option<f32>,
    /// These stay until they are dismissed, one at a time.
    pub warnings: Vec<Message>,
    /// Why games are not being saved. This stays as long as it is true.
    pub not_saving: Option<StorageError>,
    /// That finished games are waiting to be stored. This too stays as long as it is true.
    pub not_storing: Option<Message>,
    /// What a screen reader has yet to be told: each toast, and what only the board shows.
    pub announcements: Vec<Message>,
}

/// A sentence that shows for as long as it takes to read.
pub struct Toast {
    pub message: Message,
    /// The point that it is about.
    pub spot: Option<Vec2>,
    seconds_shown: f32,
}

impl Toast {
    pub fn seconds_left(&self, locale: &Locale) -> f32 {
        1.2 + 0.05 * locale.translate(&self.message).len() as f32 - self.seconds_shown
    }
}

#[derive(Event, Clone, Debug, PartialEq)]
pub enum NoticeCommand {
    Toast(Message),
    Warn(Message),
    Dismiss,
}

impl Notices {
    pub fn toast(&mut self, message: impl Into<Message>) {
        self.toast_at(message.into(), None);
    }

    pub fn toast_at(&mut self, message: Message, spot: Option<Vec2>) {
        self.announcements.push(message.clone());
        self.toast = Some(Toast { message, spot, seconds_shown: 0.0 });
    }

    pub fn warning(&self) -> Option<Message> {
        let not_saving = || Some(message!("save-failing", cause = Message::from(self.not_saving.clone()?)));
        let lasting = || self.not_storing.clone().or_else(not_saving);
        self.warnings.first().cloned().or_else(lasting).or(workers_fail().then_some(message!("thinking-failing")))
    }

    /// Drops what was said about a position that is gone.
    pub fn clear_toast(&mut self) {
        (self.toast, self.since_ending) = (None, None);
    }
}

fn obey(command: Trigger<NoticeCommand>, mut notices: ResMut<Notices>) {
    match command.event() {
        NoticeCommand::Toast(message) => notices.toast(message.clone()),
        NoticeCommand::Warn(warning) => notices.warnings.push(warning.clone()),
        NoticeCommand::Dismiss if notices.warnings.is_empty() => {}
        NoticeCommand::Dismiss => _ = notices.warnings.remove(0),
    }
}

fn age_notices(time: Res<Time<Real>>, locale: Res<Locale>, mut notices: ResMut<Notices>) {
    if let Some(seconds) = &mut notices.since_ending {
        *seconds += time.delta_secs();
    }
    notices.toast.take_if(|toast| {
        toast.seconds_shown += time.delta_secs();
        toast.seconds_left(&locale) <= 0.0
    });
}
