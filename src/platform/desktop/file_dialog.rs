//! The system's file dialogs, as children of the window.

use std::time::{Duration, Instant};

use bevy::{prelude::*, tasks::IoTaskPool, window::PrimaryWindow, winit::WinitWindows};
use rfd::{AsyncFileDialog, FileHandle};

use super::{
    file_io::{FileIo, FileRequest},
    read_file,
};
use crate::platform::{FileError, IncomingFile, plain_cause};

/// rfd reports a dialog that could not be shown as one that was cancelled. Nobody cancels this quickly.
const QUICKEST_CANCEL: Duration = Duration::from_millis(400);

pub fn plugin(app: &mut App) {
    app.add_systems(Last, show_dialog);
}

fn show_dialog(file_io: Res<FileIo>, windows: NonSend<WinitWindows>, window: Single<Entity, With<PrimaryWindow>>) {
    let (Some(request), Some(window)) = (file_io.take_file_request(), windows.get_window(*window)) else {
        return;
    };
    let dialog = AsyncFileDialog::new().set_parent(&**window);
    match request {
        FileRequest::Open { title } => {
            let choice = dialog.set_title(title).pick_file();
            await_choice(choice, &file_io, |file| Some(read_file(file.path())));
        }
        FileRequest::Save { name, bytes } => await_choice(dialog.set_file_name(name).save_file(), &file_io, |file| {
            let error = std::fs::write(file.path(), bytes).err()?;
            Some(Err(FileError::Unwritable(plain_cause(&error))))
        }),
    }
}

fn await_choice(
    choice: impl Future<Output = Option<FileHandle>> + Send + 'static,
    file_io: &FileIo,
    use_file: impl FnOnce(FileHandle) -> Option<IncomingFile> + Send + 'static,
) {
    let deliver = file_io.deliverer();
    let wait = async move {
        let began = Instant::now();
        let arrival = match choice.await {
            Some(file) => use_file(file),
            None => (began.elapsed() < QUICKEST_CANCEL).then_some(Err(FileError::NoDialog)),
        };
        arrival.map(deliver);
    };
    IoTaskPool::get().spawn(wait).detach();
}
