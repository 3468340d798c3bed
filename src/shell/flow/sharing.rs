//! The game on the screen goes out to the clipboard or a file.

use bevy::prelude::*;
use quartet_core::{
    Message, message,
    record::{Record, link},
};

use super::{Notices, Stage, tables};
use crate::shell::{
    game::{Export, Games, Slot},
    platform::{Exchange, page_address},
};

/// Every game can be written as its record, and as a link.
static RECORD: Export = Export {
    name: || message!("app-name"),
    extension: "json",
    is_of_board: false,
    write: |record: &Record| Ok(record.to_json()),
};

static LINK: Export = Export {
    name: || message!("link"),
    extension: "txt",
    is_of_board: false,
    write: |record: &Record| Ok(link::write(&page_address(), record)),
};

impl Slot {
    pub fn exports(&self) -> impl Iterator<Item = &'static Export> + use<> {
        [&RECORD].into_iter().chain(self.kind.exports).chain([&LINK])
    }

    /// The text of the export with this number. While the game is studied, that is still the whole game.
    pub fn exported(&self, number: usize) -> Option<Result<String, Message>> {
        let export = self.exports().nth(number)?;
        let table = self.study.as_ref().filter(|_| export.is_of_board).or(self.table.as_ref())?;
        Some((export.write)(&table.record()))
    }
}

fn send(world: &mut World, number: usize, deliver: impl FnOnce(&Exchange, String, String) -> Option<Message>) {
    // The record of a real-time game is whole only between ticks.
    tables::finish_tick(world);
    let Some(slot) = world.resource::<Stage>().game.map(|game| world.resource::<Games>().slot(game)) else {
        return;
    };
    let news = match slot.exports().nth(number).zip(slot.exported(number)) {
        Some((export, Ok(text))) => deliver(world.resource(), format!("{}.{}", slot.kind.id, export.extension), text),
        Some((_, Err(problem))) => Some(problem),
        None => None,
    };
    if let Some(news) = news {
        world.resource_mut::<Notices>().say(news);
    }
}

pub fn copy(world: &mut World, number: usize) {
    let copied = if number == 0 { message!("copied") } else { message!("copied-text") };
    send(world, number, |exchange, _, text| Some(exchange.copy(text.trim_end().into()).err().unwrap_or(copied)));
}

pub fn save(world: &mut World, number: usize) {
    send(world, number, |exchange, name, text| {
        exchange.save_file(&name, format!("{}\n", text.trim_end()).into());
        None
    });
}

pub fn copy_text(world: &mut World, text: String) {
    let news = world.resource::<Exchange>().copy(text).err().unwrap_or(message!("copied-text"));
    world.resource_mut::<Notices>().say(news);
}
