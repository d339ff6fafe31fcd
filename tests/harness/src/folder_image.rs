use std::{
    fs::{self, DirBuilder, File},
    io::{self, Write},
    os::unix::fs::{DirBuilderExt, OpenOptionsExt},
    path::{Path, PathBuf},
};

/// A folder's contents, kept in memory so that no file outlives the tests or goes stale.
#[derive(Default)]
pub struct FolderImage {
    /// Parents come before their children.
    folders: Vec<PathBuf>,
    files: Vec<(PathBuf, Vec<u8>)>,
}

impl FolderImage {
    /// Takes the folder `name` in `parent`.
    pub fn read(parent: &Path, name: &str) -> io::Result<Self> {
        let mut image = Self::default();
        let mut unread = vec![PathBuf::from(name)];
        while let Some(path) = unread.pop() {
            let source = parent.join(&path);
            if source.is_dir() {
                for entry in fs::read_dir(source)? {
                    unread.push(path.join(entry?.file_name()));
                }
                image.folders.push(path);
            } else {
                image.files.push((path, fs::read(source)?));
            }
        }
        Ok(image)
    }

    /// Makes a private copy in `parent`, and calls `made` with each new folder and file.
    pub fn write(&self, parent: &Path, made: impl Fn(&Path)) -> io::Result<()> {
        for folder in &self.folders {
            let folder = parent.join(folder);
            DirBuilder::new().mode(0o700).create(&folder)?;
            made(&folder);
        }
        for (file, bytes) in &self.files {
            let file = parent.join(file);
            File::options()
                .write(true)
                .create_new(true)
                .mode(0o600)
                .open(&file)?
                .write_all(bytes)?;
            made(&file);
        }
        Ok(())
    }
}
