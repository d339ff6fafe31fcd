use ninefold_engine::{formats::Puzzle, svg};
use quick_xml::{Reader, events::Event};

use crate::{A, A_SOLVED};

#[test]
fn each_given_is_drawn_in_its_cell_and_the_solution_is_not() {
    let mut puzzle = Puzzle::new(A.parse().unwrap());
    puzzle.solution = A_SOLVED.parse().ok();
    let mut drawn = ['.'; 81];
    for text in svg::draw(&puzzle).split("<text ").skip(1) {
        let parts: Vec<&str> = text.split('"').collect();
        let [column, row] = [parts[1], parts[3]].map(|px| px.parse::<usize>().unwrap() / 48);
        drawn[row * 9 + column] = parts[4].chars().nth(1).unwrap();
    }
    assert_eq!(String::from_iter(drawn), A);
}

#[test]
fn titles_stay_text() {
    let mut puzzle = Puzzle::new(A.parse().unwrap());
    puzzle.meta.insert("title".into(), "</text><script>\"&\0\n数独".into());
    puzzle.meta.insert("author".into(), "<a>".repeat(100).into());
    let drawing = svg::draw(&puzzle);
    assert!(drawing.contains("&lt;/text&gt;&lt;script&gt;&quot;&amp;  数独"));

    let mut reader = Reader::from_str(&drawing);
    loop {
        match reader.read_event().unwrap() {
            Event::Start(tag) => assert!(["svg", "title", "g", "text"].contains(&tag.name().0)),
            Event::Eof => break,
            _ => {}
        }
    }
}
