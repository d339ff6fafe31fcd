//! A wall clock that a test can set, for the processes that are given it. It needs Linux.

use std::{fs, io::Write, process::Command};

use tempfile::TempDir;

pub struct WallClock {
    folder: TempDir,
}

impl WallClock {
    #[expect(clippy::new_without_default, reason = "it runs a compiler")]
    pub fn new() -> Self {
        let folder = TempDir::with_prefix("ninefold-clock-").expect("cannot make a folder");
        fs::write(folder.path().join("clock.c"), include_str!("wall_clock.c"))
            .and_then(|()| fs::write(folder.path().join("ahead"), [0; 8]))
            .expect("cannot write a file");
        // PostgreSQL may run as another user.
        let build = "cc -shared -fPIC -o clock.so clock.c -ldl && chmod -R a+rX .";
        let built = Command::new("sh").args(["-c", build]).current_dir(&folder).status();
        assert!(built.is_ok_and(|it| it.success()), "cannot compile the wall clock");
        Self { folder }
    }

    pub fn env(&self) -> Vec<(String, String)> {
        let path = |name| self.folder.path().join(name).display().to_string();
        vec![("LD_PRELOAD".into(), path("clock.so")), ("WALL_CLOCK_FILE".into(), path("ahead"))]
    }

    /// Of the real time. It takes effect at once.
    pub fn set_ahead_ms(&self, ahead_ms: i64) {
        let file = fs::File::options().write(true).open(self.folder.path().join("ahead"));
        file.and_then(|mut it| it.write_all(&ahead_ms.to_ne_bytes()))
            .expect("cannot set the clock");
    }
}
