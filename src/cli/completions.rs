use std::{io::Write, process::ExitCode};

#[derive(clap::Args)]
#[command(after_help = "For bash, add to ~/.bashrc: source <(ninefold completions bash)")]
pub struct Flags {
    shell: clap_complete::Shell,
}

pub fn run(flags: &Flags, mut command: clap::Command) -> anyhow::Result<ExitCode> {
    // The generator would panic on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(flags.shell, &mut command, "ninefold", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(ExitCode::SUCCESS)
}
