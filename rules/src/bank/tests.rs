use super::*;

fn usual(index: i64) -> Facts {
    Facts {
        observed_ms: None,
        predicted_ms: 1000 * index,
        techniques: vec!["hidden_single".to_owned()],
        late_step: false,
        bottleneck: Some(index as f64 / 100.0),
    }
}

#[test]
fn each_criterion_marks_its_own_end_of_the_bank() {
    let mut sample: Vec<_> = (0..100).map(usual).collect();
    for (technique, uses) in [("pointing", 40), ("claiming", 20), ("x_wing", 3)] {
        sample[50..][..uses].iter_mut().for_each(|facts| facts.techniques.push(technique.into()));
    }
    sample[30].late_step = true;
    let thresholds = Thresholds::of(&sample);
    let marked = |basis| -> Vec<_> {
        (0..100).filter(|&index| thresholds.judge(&sample[index]).contains(&basis)).collect()
    };
    assert_eq!(marked(Basis::LateStep), [30]);
    assert_eq!(marked(Basis::Bottleneck), Vec::from_iter(0..10));
    assert_eq!(marked(Basis::Load), Vec::from_iter(76..100));
    assert_eq!(marked(Basis::RareTechnique), [50, 51, 52]);

    let unseen = Facts { techniques: vec!["medusa".to_owned()], bottleneck: None, ..usual(40) };
    assert_eq!(thresholds.judge(&unseen), [Basis::RareTechnique]);
}

#[test]
fn nothing_is_unusual_among_equals_or_in_a_bank_not_yet_measured() {
    assert_eq!(Thresholds::of(&vec![usual(0); 50]).judge(&usual(0)), []);
    assert_eq!(Thresholds::of(&[]).judge(&usual(99)), []);
}

#[test]
fn a_late_step_counts_only_where_a_third_of_the_bank_has_none() {
    let late = |late_step| Facts { late_step, ..usual(0) };
    let bank_with = |count| Thresholds::of(&Vec::from_iter((0..90).map(|it| late(it < count))));
    assert_eq!(bank_with(60).judge(&late(true)), [Basis::LateStep]);
    assert_eq!(bank_with(61).judge(&late(true)), []);
}
