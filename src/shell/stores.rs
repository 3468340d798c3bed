//! The player's settings and best results: each a JSON object of named values, kept between runs.

use std::{collections::BTreeMap, sync::Mutex};

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    record::{Object, read_object},
};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};

use super::{flow::Notices, platform::Storage};

const FORMAT: u64 = 1;

pub fn plugin(app: &mut App) {
    app.insert_resource(Settings(Store::named("settings")))
        .insert_resource(Bests(Store::named("bests")))
        .add_systems(Startup, read_stores)
        .add_systems(Last, write_stores);
}

#[derive(Resource, Deref, DerefMut)]
pub struct Settings(Store);

#[derive(Resource, Deref, DerefMut)]
pub struct Bests(Store);

pub struct Store {
    name: &'static str,
    /// Names that this release does not know stay in it.
    values: Object,
    /// The names of values that make no sense, each with whether the player has been told.
    unsound: Mutex<BTreeMap<String, bool>>,
    is_changed: bool,
    /// False while the file holds something that could be neither read nor moved.
    is_writable: bool,
}

impl Store {
    fn named(name: &'static str) -> Self {
        Self {
            name,
            values: Object::from_iter([("format".into(), json!(FORMAT))]),
            unsound: default(),
            is_changed: false,
            is_writable: true,
        }
    }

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

    fn file(&self) -> String {
        format!("{}.json", self.name)
    }

    /// Returns what to tell the player about a damaged file.
    fn read(&mut self, storage: &Storage) -> Option<Message> {
        let read = storage.read(&self.file());
        self.is_writable = read.is_ok();
        let Some(values) = read_object(&read.ok()??) else {
            let kept = format!("{}.unreadable.json", self.name);
            self.is_writable = storage.rename(&self.file(), &kept).is_ok();
            return self.is_writable.then(|| message!("store-set-aside", file = self.file(), kept = kept));
        };
        self.values.extend(values);
        None
    }

    fn write(&mut self, storage: &Storage) {
        if std::mem::take(&mut self.is_changed) && self.is_writable {
            storage.write(&self.file(), format!("{:#}\n", Value::from(self.values.clone())));
        }
    }
}

/// Also run when the window gets the focus, to take up what another has written.
pub fn read_stores(
    storage: Res<Storage>,
    mut settings: ResMut<Settings>,
    mut bests: ResMut<Bests>,
    mut notices: ResMut<Notices>,
) {
    for store in [&mut settings.0, &mut bests.0].into_iter().filter(|store| !store.is_changed) {
        notices.warnings.extend(store.read(&storage));
    }
}

fn write_stores(
    storage: Res<Storage>,
    mut settings: ResMut<Settings>,
    mut bests: ResMut<Bests>,
    mut notices: ResMut<Notices>,
) {
    for store in [&mut settings.0, &mut bests.0] {
        store.write(&storage);
        for (name, is_told) in store.unsound.lock().unwrap().iter_mut().filter(|(_, is_told)| !**is_told) {
            *is_told = true;
            notices.warnings.push(message!("store-unsound", name = name.clone(), file = store.file()));
        }
    }
}
