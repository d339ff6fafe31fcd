use std::process::Command;

use crate::support::*;

#[test]
fn there_are_completions_for_each_shell() {
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        says(&succeeds(ninefold(&["completions", shell])), "void-daily");
    }
    fails(ninefold(&["completions", "tcsh"]), "bash");
}

#[test]
#[ignore = "needs bash"]
fn bash_completes_a_flag_of_a_subcommand() {
    let script = r#"source <("$0" completions bash)
        COMP_WORDS=(ninefold serve --min) COMP_CWORD=2
        _ninefold ninefold --min serve
        echo "${COMPREPLY[@]}""#;
    let completed = Command::new("bash").args(["-c", script, BINARY]).output().unwrap();
    assert_eq!(succeeds(completed), "--min-ms-per-cell\n");
}
