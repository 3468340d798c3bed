//! The system's file dialogs, as children of the window.

use std::time::{Duration, Instant};

use bevy::{prelude::*, tasks::IoTaskPool, window::PrimaryWindow, winit::WinitWindows};
use quartet_core::message;
use rfd::{AsyncFileDialog, FileHandle};

use super::{Arrival, Exchange, plain_cause, read_file};
use crate::shell::strings::words;

/// rfd reports a dialog that could not be shown as one that was cancelled. Nobody cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, show_dialog);
}

pub enum FileRequest {
    Open,
    Save { name: String, bytes: Vec<u8> },
}

fn show_dialog(exchange: Res<Exchange>, windows: NonSend<WinitWindows>, window: Single<Entity, With<PrimaryWindow>>) {
    let (Some(request), Some(window)) = (exchange.take_file_request(), windows.get_window(*window)) else {
        return;
    };
    let dialog = AsyncFileDialog::new().set_parent(&**window);
    match request {
        FileRequest::Open => {
            let choice = dialog.set_title(words(&message!("open-title"))).pick_file();
            await_choice(choice, &exchange, |file| Some(read_file(file.path())));
        }
        FileRequest::Save { name, bytes } => await_choice(dialog.set_file_name(name).save_file(), &exchange, |file| {
            let error = std::fs::write(file.path(), bytes).err()?;
            Some(Err(message!("file-unwritable", cause = plain_cause(&error))))
        }),
    }
}

fn await_choice(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    exchange: &Exchange,
    use_file: impl FnOnce(FileHandle) -> Option<Arrival> + Send + 'static,
) {
    let deliver = exchange.deliverer();
    let wait = async move {
        let began = Instant::now();
        let arrival = match choice.await {
            Some(file) => use_file(file),
            None => (began.elapsed() < QUICKEST_CANCEL).then_some(Err(message!("file-no-dialog"))),
        };
        arrival.map(deliver);
    };
    IoTaskPool::get().spawn(wait).detach();
}
