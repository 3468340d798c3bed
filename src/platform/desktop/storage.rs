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

use super::{alarm::wake, read_limited};
use crate::platform::{Change, StorageError, WriteStatus};

/// How the name of a file begins while it is being written.
const TEMPORARY: &str = ".tmp-quartet-";

#[derive(Resource)]
pub struct Storage {
    folder: PathBuf,
    queue: Arc<Mutex<Writes>>,
    writer: Option<(mpsc::Sender<String>, JoinHandle<()>)>,
}

/// By key. On a slow disk, only the newest changes of each are worth making.
#[derive(Default)]
struct Writes {
    waiting: HashMap<String, Vec<Change>>,
    status: HashMap<String, WriteStatus>,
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
        let queue = Arc::<Mutex<Writes>>::default();
        let (sender, keys) = mpsc::channel::<String>();
        let thread = thread::spawn({
            let (folder, queue) = (folder.clone(), queue.clone());
            move || {
                remove_abandoned_files(&folder);
                keys.into_iter().for_each(|key| apply_changes(&folder, key, &queue));
            }
        });
        Self { folder, queue, writer: Some((sender, thread)) }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn read(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        match File::open(self.folder.join(name)).and_then(read_limited) {
            Ok(bytes) => Ok(Some(bytes)),
            Err(error) if matches!(error.kind(), io::ErrorKind::NotFound | io::ErrorKind::NotADirectory) => Ok(None),
            Err(error) => Err(error.into()),
        }
    }

    /// The names in a folder, each with the folder before it.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.folder.join(folder)).into_iter().flatten().flatten();
        entries.map(|entry| format!("{folder}/{}", entry.file_name().to_string_lossy())).collect()
    }

    /// Stops at the first change that fails. These replace any changes with the same key that are still waiting.
    pub fn write_in_order(&self, key: &str, changes: Vec<Change>) {
        let mut writes = self.queue.lock().unwrap();
        writes.waiting.insert(key.into(), changes);
        let status = writes.status.entry(key.into()).or_default();
        if *status == WriteStatus::Done {
            *status = WriteStatus::Pending;
        }
        if let Some((sender, _)) = &self.writer {
            sender.send(key.into()).expect("the writer runs until it is dropped");
        }
    }

    pub fn status(&self, key: &str) -> WriteStatus {
        self.queue.lock().unwrap().status.get(key).cloned().unwrap_or_default()
    }

    pub fn rename(&self, from: &str, to: &str) -> Result<(), StorageError> {
        Ok(fs::rename(self.folder.join(from), self.folder.join(to))?)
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

fn apply_changes(folder: &Path, key: String, queue: &Mutex<Writes>) {
    let Some(changes) = queue.lock().unwrap().waiting.remove(&key) else {
        return;
    };
    let outcome = changes.iter().try_for_each(|(name, text)| match text {
        Some(text) => replace_file(&folder.join(name), text),
        None if folder.join(name).exists() => fs::remove_file(folder.join(name)),
        None => Ok(()),
    });
    let mut writes = queue.lock().unwrap();
    let status = match outcome {
        Err(error) => WriteStatus::Failed(error.into()),
        Ok(()) if writes.waiting.contains_key(&key) => WriteStatus::Pending,
        Ok(()) => WriteStatus::Done,
    };
    let has_failed = |status: &WriteStatus| matches!(status, WriteStatus::Failed(_));
    if writes.status.insert(key, status.clone()).is_some_and(|before| has_failed(&before) != has_failed(&status)) {
        wake();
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
