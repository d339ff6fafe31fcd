//! The manual's example of each rule.

use std::fs;

use ninefold_engine::{
    Deadline, Solutions,
    formats::{Dialect, write_variant_file},
    variant::Puzzle,
};

use crate::{AMPLE, assert_sound, read};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../docs/puzzles/examples/variants");

fn examples() -> Vec<(String, Puzzle)> {
    let paths = fs::read_dir(FOLDER).unwrap().map(|entry| entry.unwrap().path());
    let mut paths: Vec<_> = paths.filter(|path| path.extension().unwrap() == "json").collect();
    paths.sort();
    let example = |path: &std::path::PathBuf| {
        (
            path.file_name().unwrap().to_str().unwrap().to_owned(),
            read(&fs::read_to_string(path).unwrap()).unwrap(),
        )
    };
    paths.iter().map(example).collect()
}

#[test]
fn each_example_gives_its_expected_solution_and_grade() {
    let mut table = "file,band,difficulty,time,solution\n".to_owned();
    for (name, puzzle) in examples() {
        let Some(Solutions::Unique(solution)) = puzzle.solve(Deadline::NEVER) else {
            panic!("{name}")
        };
        let card = puzzle.grade(AMPLE).unwrap();
        assert_sound(&card.steps, solution.digits());
        table += &format!(
            "{name},{},{:.1},{:.1},{solution}\n",
            card.band.unwrap(),
            card.difficulty,
            card.time
        );
    }
    assert!(table == fs::read_to_string(format!("{FOLDER}/expected.csv")).unwrap(), "\n{table}");
}

#[test]
fn each_example_survives_being_written_in_either_dialect() {
    for (name, puzzle) in examples() {
        for dialect in [Dialect::Current, Dialect::Pypi] {
            assert_eq!(read(&write_variant_file(&puzzle, dialect)).unwrap(), puzzle, "{name}");
        }
    }
}

#[test]
fn each_drawing_is_one_line_of_xml_that_states_the_rules_and_shows_only_the_givens() {
    for (name, puzzle) in examples() {
        let drawing = puzzle.draw();
        let mut reader = quick_xml::Reader::from_str(&drawing);
        while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
        assert!(
            !drawing.contains('\n')
                && drawing.contains(&format!("<desc>{}", puzzle.sentences()[0])),
            "{name}"
        );
        let large = drawing.split("font-size=\"30\"").nth(1).unwrap_or_default();
        let given = puzzle.board().digits().iter().filter(|&&digit| digit != 0).count();
        assert_eq!(large.matches("<text").count(), given, "{name}");
    }
}
