use std::{
    fs, io,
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

    /// Makes a copy in `parent`, and calls `made` with each new folder and file.
    pub fn write(&self, parent: &Path, made: impl Fn(&Path)) -> io::Result<()> {
        for folder in &self.folders {
            let folder = parent.join(folder);
            fs::create_dir(&folder)?;
            made(&folder);
        }
        for (file, bytes) in &self.files {
            let file = parent.join(file);
            fs::write(&file, bytes)?;
            made(&file);
        }
        Ok(())
    }
}
