//! A run's figures and targets, as a table, as JSON and as a plot.

use std::{fmt, path::Path};

use anyhow::Context;
use serde::Serialize;

use super::{
    meter::Times,
    plot::{Curve, Plot},
};

#[derive(Serialize)]
pub struct Report {
    profile: &'static str,
    command: Vec<String>,
    figures: Vec<Figure>,
    targets: Vec<Goal>,
    latency: Vec<Curve>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub(super) memory: Vec<Curve>,
}

#[derive(Serialize)]
struct Figure {
    section: String,
    /// A server, as a rule.
    subject: String,
    name: String,
    value: f64,
}

#[derive(Serialize)]
struct Goal {
    name: String,
    value: f64,
    #[serde(flatten)]
    bound: Bound,
    met: bool,
}

#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Bound {
    Under(f64),
    AtMost(f64),
    AtLeast(f64),
    /// At most this is hoped for, and a miss fails nothing.
    Toward(f64),
}

/// One column of one section.
pub struct Column<'a> {
    report: &'a mut Report,
    section: String,
    subject: String,
}

impl Column<'_> {
    pub fn add(&mut self, name: &str, value: f64) {
        let (section, subject) = (self.section.clone(), self.subject.clone());
        self.report.figures.push(Figure { section, subject, name: name.to_owned(), value });
    }

    pub fn plot_latency(&mut self, times: &Times) {
        let name = format!("{}: {}", self.subject, self.section);
        self.report.latency.push(Curve::of_latency(name, times));
    }
}

impl Report {
    pub(super) fn new(profile: &'static str) -> Self {
        let (figures, targets, latency, memory) = Default::default();
        Self { profile, command: std::env::args().collect(), figures, targets, latency, memory }
    }

    pub(super) fn column(&mut self, section: &str, subject: impl ToString) -> Column<'_> {
        Column { report: self, section: section.to_owned(), subject: subject.to_string() }
    }

    pub(super) fn judge(&mut self, name: &str, value: f64, bound: Bound) {
        let met = match bound {
            Bound::Under(limit) => value < limit,
            Bound::AtMost(limit) | Bound::Toward(limit) => value <= limit,
            Bound::AtLeast(limit) => value >= limit,
        };
        self.targets.push(Goal { name: name.to_owned(), value, bound, met });
    }

    pub fn meets_targets(&self) -> bool {
        self.targets.iter().all(|goal| goal.met || matches!(goal.bound, Bound::Toward(_)))
    }

    pub fn figure(&self, section: &str, subject: &str, name: &str) -> Option<f64> {
        let is_it = |it: &&Figure| [&it.section, &it.subject, &it.name] == [section, subject, name];
        self.figures.iter().find(is_it).map(|figure| figure.value)
    }

    pub(super) fn conclude(&self, folder: &Path) -> anyhow::Result<()> {
        print!("{self}");
        let save = |ending: &str, text: String| {
            let file = folder.join(format!("{}{ending}", self.profile));
            let saved = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&file, text));
            saved.with_context(|| format!("cannot write {}", file.display()))?;
            eprintln!("saved {}", file.display());
            anyhow::Ok(())
        };
        save(".json", serde_json::to_string_pretty(self)?)?;
        if !self.latency.is_empty() {
            save(".svg", Plot::of_latency(&self.latency).to_string())?;
        }
        if !self.memory.is_empty() {
            save("-memory.svg", Plot::of_memory(&self.memory).to_string())?;
        }
        Ok(())
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        for section in distinct(self.figures.iter().map(|figure| &figure.section)) {
            let figures = || self.figures.iter().filter(|figure| figure.section == section);
            let subjects = distinct(figures().map(|figure| &figure.subject));
            write!(out, "\n{section:<44}")?;
            subjects.iter().try_for_each(|subject| write!(out, "{subject:>12}"))?;
            for name in distinct(figures().map(|figure| &figure.name)) {
                write!(out, "\n  {name:<42}")?;
                for subject in &subjects {
                    write!(
                        out,
                        "{:>12}",
                        self.figure(section, subject, name).map_or_else(String::new, number)
                    )?;
                }
            }
            writeln!(out)?;
        }
        writeln!(out)?;
        for Goal { name, value, bound, met } in &self.targets {
            let (words, limit, miss) = match bound {
                Bound::Under(limit) => ("under", limit, "MISSED"),
                Bound::AtMost(limit) => ("at most", limit, "MISSED"),
                Bound::AtLeast(limit) => ("at least", limit, "MISSED"),
                Bound::Toward(limit) => ("toward", limit, "not yet"),
            };
            let (target, verdict) = (format!("{words} {limit}"), if *met { "met" } else { miss });
            writeln!(out, "{name:<58}{:>10}   {target:<15}{verdict}", number(*value))?;
        }
        Ok(())
    }
}

fn number(value: f64) -> String {
    let decimals = match value.abs() {
        size if size >= 1000.0 || size.fract() == 0.0 => 0,
        10.0.. => 1,
        _ => 2,
    };
    format!("{value:.decimals$}")
}

/// In the order of their first appearance.
fn distinct<'a>(all: impl Iterator<Item = &'a String>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    all.map(String::as_str).filter(|&it| seen.insert(it)).collect()
}
