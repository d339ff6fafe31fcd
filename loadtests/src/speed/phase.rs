//! The progress display: a bar on a terminal, and anywhere a line as each phase ends.

use std::time::Instant;

use indicatif::{ProgressBar, ProgressStyle};

pub struct Phase {
    name: String,
    began_at: Instant,
    pub bar: ProgressBar,
}

impl Phase {
    pub fn begin(name: &str, steps: usize) -> Self {
        let style = ProgressStyle::with_template("  {prefix:24} {bar:30} {pos}/{len} {msg}");
        let bar = ProgressBar::new(steps as u64).with_style(style.expect("the template is sound"));
        Self { name: name.into(), began_at: Instant::now(), bar: bar.with_prefix(name.to_owned()) }
    }
}

impl Drop for Phase {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
        eprintln!("  {:24} {:.1} s", self.name, self.began_at.elapsed().as_secs_f64());
    }
}
