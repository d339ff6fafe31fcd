//! A step's picture agrees with its words, and with the solution.

use std::{collections::BTreeMap, ops::ControlFlow};

use ninefold_engine::{
    Band, Board, Cell, Deadline, HouseRole, Marks, Role, RuledPosition, Rules, Step, Technique,
    Tier, Twist, generate, generate_twist,
};

use crate::{AMPLE_TIME, board};

const COLOURS: [(&str, Role); 4] =
    [("blue", Role::Blue), ("green", Role::Green), ("red", Role::Red), ("yellow", Role::Yellow)];

fn having(marks: &Marks, role: Role) -> Vec<(Cell, ninefold_engine::Digit)> {
    marks.candidates.iter().filter(|it| it.2 == role).map(|it| (it.0, it.1)).collect()
}

#[track_caller]
fn assert_drawn(step: &Step, position: &RuledPosition, solution: &Board) {
    let (marks, text) = (position.marks(step), step.explanation().to_lowercase());
    let all = format!("{}: {text}\n{}\n{marks:?}", step.technique, position.board());
    let words: Vec<_> = text.split(|it: char| !it.is_alphanumeric()).collect();

    for cell in Cell::all().filter(|cell| words.contains(&cell.to_string().as_str())) {
        let has_candidate = marks.candidates.iter().any(|it| it.0 == cell && it.2 != Role::Other);
        let is_in_clue = marks.houses.iter().any(|house| {
            house.cells.contains(&cell)
                && (house.role == HouseRole::Clue || house.name.contains(&cell.to_string()))
        });
        assert!(has_candidate || is_in_clue, "{cell} is not marked in {all}");
    }
    for pair in words.windows(2).filter(|pair| ["row", "column", "box"].contains(&pair[0])) {
        let is_marked = marks.houses.iter().any(|house| house.name == pair.join(" "));
        assert!(is_marked || pair[1].parse::<u8>().is_err(), "{pair:?} is not marked in {all}");
    }
    for (colour, role) in COLOURS.into_iter().filter(|it| words.contains(&it.0)) {
        assert!(!having(&marks, role).is_empty(), "nothing is {colour} in {all}");
    }
    assert!(!words.contains(&"fin") || !having(&marks, Role::Fin).is_empty(), "{all}");
    assert_eq!(having(&marks, Role::Removed), Vec::from_iter(step.eliminations()), "{all}");
    assert_eq!(having(&marks, Role::Placed), Vec::from_iter(step.placement()), "{all}");
    assert!(marks.candidates.iter().all(|it| position.digits(it.0).contains(it.1)), "{all}");
    assert!(marks.causes.iter().all(|&cell| position.board().get(cell).is_some()), "{all}");

    for link in &marks.links {
        let is_true =
            |end: &&(Vec<Cell>, _)| end.0.iter().any(|&it| solution.get(it) == Some(end.1));
        let true_ends = link.ends.iter().filter(is_true).count();
        assert!(if link.is_strong { true_ends >= 1 } else { true_ends <= 1 }, "{link:?} in {all}");
        for (cells, digit) in &link.ends {
            let is_drawn =
                |&cell: &Cell| marks.candidates.iter().any(|it| (it.0, it.1) == (cell, *digit));
            assert!(cells.iter().any(is_drawn), "{link:?} in {all}");
        }
    }
}

/// Checks each technique that is still `wanted` in the positions of a route, and counts those.
fn check_along(
    rules: &Rules,
    givens: &Board,
    solution: &Board,
    wanted: &mut BTreeMap<Technique, usize>,
) {
    let mut position = rules.position(givens);
    for taken in rules.route(givens, AMPLE_TIME).steps {
        assert_drawn(&taken, &position, solution);
        let is_stalled = taken.technique.band() >= Band::Hard;
        wanted.retain(|&technique, positions| {
            let mut instances = 0;
            if is_stalled || technique.band() < Band::Hard {
                let _ = position.visit(technique, Deadline::NEVER, |step| {
                    assert_drawn(&step, &position, solution);
                    instances += 1;
                    if instances < 20 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
                });
            }
            *positions -= usize::from(instances > 0);
            *positions > 0
        });
        position.apply(&taken);
    }
}

#[test]
fn every_classic_technique_marks_all_that_it_names() {
    let mut wanted: BTreeMap<_, _> = Technique::ALL.iter().map(|&it| (it, 3)).collect();
    for seed in 0..4000 {
        let puzzle = generate([Tier::Fiendish, Tier::Ultimate][seed as usize % 2], seed).unwrap();
        check_along(&Rules::classic(), &puzzle.givens, &puzzle.solution, &mut wanted);
        if wanted.is_empty() {
            return;
        }
    }
    panic!("too few positions were found for {wanted:?}");
}

#[test]
fn every_technique_marks_all_that_it_names_under_each_kind_of_rule() {
    let mut unseen = Technique::VARIANT.to_vec();
    for code in
        ["killer", "jigsaw+thermo", "diagonal+kropki", "window+anti_king", "anti_knight+odd_even"]
    {
        let puzzle = generate_twist(code.parse::<Twist>().unwrap(), Tier::Expert, 1).unwrap();
        let mut wanted: BTreeMap<_, _> =
            Technique::ALL.iter().chain(Technique::VARIANT).map(|&it| (it, 1)).collect();
        check_along(&puzzle.rules, &puzzle.givens, &puzzle.solution, &mut wanted);
        unseen.retain(|it| wanted.contains_key(it));
    }
    assert_eq!(unseen, []);
}

#[test]
fn a_colouring_has_the_colours_that_its_words_give() {
    let givens =
        board(".124....5.8.53..2.....2.1...6.8.9.32.2.....1.79.3.2.8...9.4.....4..93.5.6....529.");
    let mut position = Rules::classic().position(&givens);
    let steps = Rules::classic().route(&givens, AMPLE_TIME).steps;
    let at = steps.iter().position(|it| it.explanation().contains(" blue")).unwrap();
    steps[..at].iter().for_each(|step| position.apply(step));
    let (marks, text) = (position.marks(&steps[at]), steps[at].explanation());
    let (blue, rest) = text.split_once(" Colour ").unwrap().1.split_once(" blue").unwrap();
    for (listed, role) in [(blue, Role::Blue), (rest.split_once(" green").unwrap().0, Role::Green)]
    {
        let named = Vec::from_iter(Cell::all().filter(|cell| listed.contains(&cell.to_string())));
        let mut marked = Vec::from_iter(having(&marks, role).into_iter().map(|it| it.0));
        marked.dedup();
        assert_eq!(marked, named, "{text}");
    }
    assert!(marks.links.iter().any(|link| link.is_strong));
}
