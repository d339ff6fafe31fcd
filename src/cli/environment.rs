//! Flags that come from the environment.

use clap::Command;

/// Makes an empty variable count as unset, since that is what a Compose file or a unit passes for
/// a setting that was left out.
pub fn ignoring_empty_variables(command: Command) -> Command {
    let is_empty = |name| std::env::var_os(name).is_some_and(|value| value.is_empty());
    command.mut_subcommands(ignoring_empty_variables).mut_args(|flag| {
        if flag.get_env().map(ToOwned::to_owned).is_some_and(is_empty) {
            flag.env(None)
        } else {
            flag
        }
    })
}
