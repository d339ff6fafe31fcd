use std::fmt;

use super::Run;

const PROBLEMS_SHOWN: usize = 5;

pub struct Report {
    heading: String,
    pub findings: Vec<Finding>,
}

/// The outcome of one check.
pub struct Finding {
    pub name: &'static str,
    /// What was looked at, in figures.
    pub summary: String,
    pub problems: Vec<String>,
}

impl Finding {
    /// A check that had nothing to look at has shown nothing, and fails.
    pub(super) fn new(
        name: &'static str,
        looked_at: usize,
        summary: String,
        mut problems: Vec<String>,
    ) -> Self {
        if looked_at == 0 {
            problems.push("the run gave this check nothing to look at".to_owned());
        }
        Self { name, summary, problems }
    }
}

impl Report {
    pub(super) fn new(run: &Run, findings: Vec<Finding>) -> Self {
        let faults = &run.fault_log.faults;
        let going = faults.iter().map(|it| it.games_going);
        let heading = format!(
            "seed {}: {} faults of {} kinds in {} s, with {} games going on average and {} at least",
            run.plan.seed,
            faults.len(),
            run.plan.faults.len(),
            run.took.as_secs(),
            going.clone().sum::<usize>() / faults.len().max(1),
            going.min().unwrap_or(0),
        );
        Self { heading, findings }
    }

    /// The names of the checks that found a problem.
    pub fn failed(&self) -> Vec<&'static str> {
        self.findings.iter().filter(|it| !it.problems.is_empty()).map(|it| it.name).collect()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        writeln!(out, "{}", self.heading)?;
        for Finding { name, summary, problems } in &self.findings {
            let verdict = if problems.is_empty() { "ok" } else { "FAILED" };
            writeln!(out, "{verdict:6} {name:8} {summary}")?;
            for problem in problems.iter().take(PROBLEMS_SHOWN) {
                writeln!(out, "       - {problem}")?;
            }
            if problems.len() > PROBLEMS_SHOWN {
                writeln!(out, "       - and {} more", problems.len() - PROBLEMS_SHOWN)?;
            }
        }
        Ok(())
    }
}
