//! The player's settings: a JSON object of named values, kept between runs.

use std::{collections::BTreeMap, sync::Mutex};

use bevy::prelude::*;
use quartet_core::{
    message,
    record::{Object, read_object},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::json;

use super::{
    flow::Notices,
    pace::{Choosing, Pace},
    platform::Storage,
};

const FORMAT: u64 = 1;
const FILE: &str = "settings.json";

fn damaged_file(number: u32) -> String {
    if number == 1 { "settings.unreadable.json".into() } else { format!("settings.unreadable-{number}.json") }
}

pub fn plugin(app: &mut App) {
    let values = Object::from_iter([("format".into(), json!(FORMAT))]);
    app.insert_resource(Settings { values, unsound: default(), is_changed: false, is_writable: true })
        .add_systems(Last, write_settings.before(Choosing));
    // At once, since the window has yet to be opened at its size.
    app.world_mut().run_system_cached(read_settings).expect("its resources are there");
}

#[derive(Resource)]
pub struct Settings {
    /// Names that this release does not know stay in it.
    values: Object,
    /// The names of values that make no sense, each with whether the player has been told.
    unsound: Mutex<BTreeMap<String, bool>>,
    is_changed: bool,
    /// False while the file holds something that could be neither read nor moved.
    is_writable: bool,
}

impl Settings {
    /// A value that makes no sense counts as left out, and the player is told once.
    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.get_if(name, |_| true)
    }

    pub fn get_if<T: DeserializeOwned>(&self, name: &str, is_sound: impl FnOnce(&T) -> bool) -> Option<T> {
        let value = T::deserialize(self.values.get(name)?).ok().filter(is_sound);
        if value.is_none() {
            self.unsound.lock().unwrap().entry(name.into()).or_insert(false);
        }
        value
    }

    pub fn set(&mut self, name: &str, value: impl Serialize) {
        self.values.insert(name.into(), json!(value));
        self.is_changed = true;
    }

    pub fn values(&self) -> &Object {
        &self.values
    }

    /// Takes from another machine's settings those that have not been set here.
    pub fn fill_in(&mut self, others: Object) {
        others.into_iter().for_each(|(name, value)| _ = self.values.entry(name).or_insert(value));
        self.is_changed = true;
    }
}

/// Also run when the window gets the focus, to take up what another has written.
pub fn read_settings(storage: Res<Storage>, mut settings: ResMut<Settings>, mut notices: ResMut<Notices>) {
    if settings.is_changed {
        return;
    }
    let read = storage.read(FILE);
    settings.is_writable = read.is_ok();
    match read.ok().flatten().map(|bytes| read_object(&bytes)) {
        Some(Some(values)) => settings.values.extend(values),
        Some(None) => match storage.set_aside(FILE, damaged_file) {
            Ok(kept) => notices.warnings.push(message!("store-set-aside", file = FILE, kept = kept)),
            Err(_) => settings.is_writable = false,
        },
        None => {}
    }
}

fn write_settings(
    storage: Res<Storage>,
    mut settings: ResMut<Settings>,
    mut notices: ResMut<Notices>,
    mut pace: ResMut<Pace>,
) {
    if std::mem::take(&mut settings.is_changed) && settings.is_writable {
        storage.write(FILE, format!("{:#}\n", json!(settings.values)));
    }
    for (name, is_told) in settings.unsound.lock().unwrap().iter_mut().filter(|(_, is_told)| !**is_told) {
        *is_told = true;
        pace.keep_moving();
        notices.warnings.push(message!("store-unsound", name = name.clone(), file = FILE));
    }
}
