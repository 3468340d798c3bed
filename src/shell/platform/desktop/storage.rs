//! Texts as files in the data folder, written by a thread so that no frame waits for the disk.

use std::{
    collections::HashMap,
    env,
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Arc, Mutex, mpsc},
    thread::{self, JoinHandle},
};

use bevy::prelude::*;
use directories::ProjectDirs;

use super::{alarm::wake, plain_cause, read_limited};

/// How the name of a file begins while it is being written.
const TEMPORARY: &str = ".tmp-quartet-";

#[derive(Resource)]
pub struct Storage {
    folder: PathBuf,
    /// Why each name's latest write failed.
    troubles: Arc<Mutex<HashMap<String, Option<String>>>>,
    writer: Option<(mpsc::Sender<(String, String)>, JoinHandle<()>)>,
}

/// `$QUARTET_HOME`, or else the platform's data folder.
pub fn data_folder() -> PathBuf {
    let home = env::var_os("QUARTET_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
    let data = || ProjectDirs::from("", "", "Quartet").map(|folders| folders.data_dir().to_owned());
    home.or_else(data).unwrap_or_else(|| ".quartet".into())
}

impl Default for Storage {
    fn default() -> Self {
        Self::in_folder(data_folder())
    }
}

impl Storage {
    pub fn in_folder(folder: PathBuf) -> Self {
        let troubles = Arc::<Mutex<HashMap<_, _>>>::default();
        let (sender, writes) = mpsc::channel::<(String, String)>();
        let thread = thread::spawn({
            let (folder, troubles) = (folder.clone(), troubles.clone());
            move || {
                remove_abandoned_files(&folder);
                while let Ok(first) = writes.recv() {
                    // On a slow disk, only the newest text of each name is worth writing.
                    let newest: HashMap<_, _> = std::iter::once(first).chain(writes.try_iter()).collect();
                    for (name, text) in newest {
                        let trouble = replace_file(&folder.join(&name), &text).err().map(|error| plain_cause(&error));
                        if troubles.lock().unwrap().insert(name, trouble.clone()).flatten() != trouble {
                            wake();
                        }
                    }
                }
            }
        });
        Self { folder, troubles, writer: Some((sender, thread)) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, String> {
        match File::open(self.folder.join(name)).and_then(read_limited) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(plain_cause(&error)),
        }
    }

    /// A failure shows later, in [`Self::trouble`].
    pub fn write(&self, name: &str, text: String) {
        if let Some((sender, _)) = &self.writer {
            sender.send((name.to_owned(), text)).expect("the writer runs until it is dropped");
        }
    }

    pub fn trouble(&self, name: &str) -> Option<String> {
        self.troubles.lock().unwrap().get(name).cloned().flatten()
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), String> {
        fs::rename(self.folder.join(from), self.folder.join(to)).map_err(|error| plain_cause(&error))
    }
}

impl Drop for Storage {
    /// Waits for the last writes.
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.writer.take() {
            drop(sender);
            thread.join().ok();
        }
    }
}

/// Whenever the process or the power stops, the file holds the old text or the new one.
fn replace_file(path: &Path, text: &str) -> io::Result<()> {
    let folder = path.parent().expect("a file in the data folder");
    fs::create_dir_all(folder)?;
    let mut file = tempfile::NamedTempFile::with_prefix_in(TEMPORARY, folder)?;
    // The lock tells other windows that the file is in use. Not every file system has locks.
    file.as_file().lock().ok();
    file.write_all(text.as_bytes())?;
    file.as_file().sync_all()?;
    file.persist(path)?;
    Ok(())
}

/// Removes the temporary files that a kill has left.
fn remove_abandoned_files(folder: &Path) {
    // Other programs may share the data folder, but not `saves`, where any `.tmp` file is ours.
    for (folder, prefix) in [(folder.to_owned(), TEMPORARY), (folder.join("saves"), ".tmp")] {
        for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
            let is_temporary = entry.file_name().to_string_lossy().starts_with(prefix);
            if is_temporary && File::open(entry.path()).is_ok_and(|file| file.try_lock().is_ok()) {
                fs::remove_file(entry.path()).ok();
            }
        }
    }
}
