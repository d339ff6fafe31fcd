//! What Linux says about processes and the machine.

use std::{fs::read_to_string, process::Command};

use anyhow::{Context, ensure};
use ninefold_harness::find_program;

/// `/proc` counts in these, whatever the kernel's own tick is.
const TICKS_A_SECOND: f64 = 100.0;
/// For HTTP connections, databases and logs.
const SPARE_FILES: usize = 500;

/// In seconds, over all the threads that the processes have or had.
#[derive(Clone, Copy, Default)]
pub struct CpuTime {
    pub user: f64,
    pub system: f64,
}

impl CpuTime {
    pub fn of(pids: &[u32]) -> anyhow::Result<Self> {
        let mut sum = Self::default();
        for pid in pids {
            let stat = read_to_string(format!("/proc/{pid}/stat"))?;
            let after_name = stat.rsplit(')').next().unwrap_or_default();
            let mut fields = after_name.split_whitespace().skip(11);
            for part in [&mut sum.user, &mut sum.system] {
                *part += fields.next().context("a short stat")?.parse::<f64>()? / TICKS_A_SECOND;
            }
        }
        Ok(sum)
    }

    pub fn since(self, earlier: Self) -> Self {
        Self { user: self.user - earlier.user, system: self.system - earlier.system }
    }

    pub fn total(self) -> f64 {
        self.user + self.system
    }
}

/// In seconds, summed over all cores.
#[derive(Clone, Copy)]
pub struct MachineTime {
    pub busy: f64,
    pub stolen: f64,
}

impl MachineTime {
    pub fn now() -> anyhow::Result<Self> {
        let stat = read_to_string("/proc/stat")?;
        let ticks = stat.split_whitespace().skip(1).take(8).map(str::parse::<f64>);
        let [user, nice, system, _idle, _waiting, irq, soft_irq, stolen] =
            ticks.collect::<Result<Vec<_>, _>>()?[..]
        else {
            anyhow::bail!("/proc/stat is short")
        };
        let busy = user + nice + system + irq + soft_irq;
        Ok(Self { busy: busy / TICKS_A_SECOND, stolen: stolen / TICKS_A_SECOND })
    }
}

pub fn resident_kib(pids: &[u32]) -> anyhow::Result<f64> {
    let of_one = |pid| {
        let status = read_to_string(format!("/proc/{pid}/status"))?;
        let line = status.lines().find_map(|line| line.strip_prefix("VmRSS:"));
        let kib = line.with_context(|| format!("process {pid} has exited"))?;
        Ok(kib.trim_end_matches("kB").trim().parse::<f64>()?)
    };
    pids.iter().map(of_one).sum()
}

pub fn pin_self(core: usize) -> anyhow::Result<()> {
    let mut taskset = Command::new(find_program("taskset", Vec::new(), "util-linux"));
    taskset.args(["--all-tasks", "--pid", "--cpu-list"]);
    let output = taskset.args([core.to_string(), std::process::id().to_string()]).output()?;
    let cause = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "cannot move to core {core}; see --own-core: {cause}");
    Ok(())
}

pub fn require_open_files(connections: usize) -> anyhow::Result<()> {
    let (needed, limits) = (connections + SPARE_FILES, read_to_string("/proc/self/limits")?);
    let line = limits.lines().find_map(|line| line.strip_prefix("Max open files"));
    let soft_limit = line.and_then(|line| line.split_whitespace().next());
    let limit: usize = soft_limit.context("/proc/self/limits is short")?.parse()?;
    ensure!(limit >= needed, "this needs {needed} open files, and `ulimit -Hn` is {limit}");
    Ok(())
}

pub fn warn_of_tmpfs() -> anyhow::Result<()> {
    let folder = std::env::temp_dir();
    let stat = Command::new("stat").args(["-f", "-c", "%T"]).arg(&folder).output()?;
    let cause = String::from_utf8_lossy(&stat.stderr);
    ensure!(stat.status.success(), "cannot use {}: {}", folder.display(), cause.trim());
    if stat.stdout.starts_with(b"tmpfs") {
        eprintln!("warning: {} is in memory, so commits are free; set TMPDIR", folder.display());
    }
    Ok(())
}
