//! `ninefold schedule`, run as a user runs it.

use std::process::Command;

/// The exit status, standard output and standard error.
fn schedule(args: &[&str]) -> (i32, String, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_ninefold"));
    let output = command.arg("schedule").args(args).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code().unwrap(), text(output.stdout), text(output.stderr))
}

#[test]
fn it_prints_a_line_a_day_that_does_not_depend_on_the_range() {
    let (status, winter, _) = schedule(&["2027-12", "--months", "3"]);
    let days: Vec<_> = winter.lines().map(|line| line.split_once(' ').unwrap()).collect();
    assert_eq!((status, days.len()), (0, 31 + 31 + 29));
    assert_eq!((days[0].0, days[90].0), ("2027-12-01", "2028-02-29"));
    assert_eq!(days.iter().filter(|(_, tier)| *tier == "fiendish").count(), 3);

    let (_, february, _) = schedule(&["2028-02"]);
    assert_eq!(february.lines().count(), 29);
    assert!(winter.ends_with(&february));
    assert_eq!(schedule(&["9999-12"]).1.lines().count(), 31);
}

#[test]
fn it_names_what_is_wrong_with_its_arguments() {
    for (args, cause) in [
        (&["2027-13"][..], "like 2027-03"),
        (&["2027-03-01"], "like 2027-03"),
        (&["March"], "like 2027-03"),
        (&["2027-03", "--months", "0"], "--months"),
        (&["9999-12", "--months", "2"], "ends with 9999-12"),
    ] {
        let (status, output, error) = schedule(args);
        assert!(status != 0 && output.is_empty() && error.contains(cause), "{args:?}: {error}");
    }
}
