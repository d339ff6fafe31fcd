//! Prints how close predictions come to human times.

use std::collections::{BTreeSet, HashMap};

use ninefold_engine::Board;

use crate::{
    Result,
    data::{OtherGrade, Row, Source},
    statistics::{median, slope, spearman, standard_deviation},
};

#[derive(Clone, Copy)]
pub struct Prediction<'a> {
    pub row: &'a Row,
    pub difficulty: f64,
    pub mean_minutes: f64,
}

pub fn accuracy(predictions: &[Prediction]) {
    print_header("Cross-validated");
    for (name, group) in groups(predictions) {
        print_line(&name, &group);
    }
}

pub fn beside_pencilmark(ours: &[Prediction], grades: &HashMap<Board, OtherGrade>) -> Result<()> {
    let shared: Vec<_> =
        ours.iter().filter(|ours| grades.contains_key(&ours.row.givens)).copied().collect();
    if shared.is_empty() {
        return Err("pencilmark's file has none of the timed puzzles".into());
    }
    let theirs = |&Prediction { row, .. }: &_| {
        let OtherGrade { difficulty, mean_minutes } = grades[&row.givens];
        Prediction { row, difficulty, mean_minutes }
    };
    println!();
    print_header("On pencilmark's rows");
    for (name, group) in groups(&shared) {
        print_line(&name, &group);
        print_line("      pencilmark", &group.iter().map(theirs).collect::<Vec<_>>());
    }
    Ok(())
}

/// A check past the end of the human times: `rated` pairs another rating with our difficulty.
pub fn beside_ratings(rated: &[(f64, f64)]) {
    let (ratings, ours): (Vec<_>, Vec<_>) = rated.iter().copied().unzip();
    println!("\nSpearman with {} other ratings: {:.3}", rated.len(), spearman(&ours, &ratings));
    for whole in ratings.iter().map(|&rating| rating as u32).collect::<BTreeSet<_>>() {
        let own = rated.iter().filter(|pair| pair.0 as u32 == whole).map(|pair| pair.1);
        println!("  rated {whole}.x: median difficulty {:.1}", median(own.collect()));
    }
}

/// Each source, and each of its levels.
fn groups<'a>(all: &[Prediction<'a>]) -> Vec<(String, Vec<Prediction<'a>>)> {
    let mut groups = Vec::new();
    for source in Source::ALL {
        let own: Vec<_> = all.iter().filter(|seen| seen.row.source == source).copied().collect();
        let levels: BTreeSet<_> = own.iter().filter_map(|seen| seen.row.level.as_ref()).collect();
        let by_level = levels.into_iter().map(|level| {
            let members = own.iter().filter(|seen| seen.row.level.as_ref() == Some(level));
            (format!("  {level}"), members.copied().collect::<Vec<_>>())
        });
        let mut by_level: Vec<_> = by_level.collect();
        by_level.sort_by_cached_key(|(_, members)| median(real_minutes(members)) as u64);
        groups.push((source.name().to_owned(), own));
        groups.extend(by_level);
    }
    groups.retain(|(_, members)| !members.is_empty());
    groups
}

fn real_minutes(group: &[Prediction]) -> Vec<f64> {
    group.iter().map(|seen| seen.row.mean_minutes).collect()
}

fn print_header(title: &str) {
    println!(
        "{:27}  Spearman for:       median      real /    typical  sd of log  time per\n\
         {title:21}  rows  difficulty   time  difficulty  predicted     error      error     point",
        ""
    );
}

/// The two errors are taken around the group's own median ratio, so that a grader is not charged
/// for a site's pace.
fn print_line(name: &str, group: &[Prediction]) {
    let real: Vec<_> = real_minutes(group).into_iter().map(f64::ln).collect();
    let difficulty: Vec<_> = group.iter().map(|seen| seen.difficulty).collect();
    let predicted: Vec<_> = group.iter().map(|seen| seen.mean_minutes.ln()).collect();
    let errors: Vec<_> = real.iter().zip(&predicted).map(|(real, ours)| real - ours).collect();
    let bias = median(errors.clone());
    let typical_error = median(errors.iter().map(|error| (error - bias).abs()).collect());
    println!(
        "{name:21}{:6}{:12.3}{:7.3}{:12.1}{:11.2}{:9.1}%{:11.3}{:10.2}",
        group.len(),
        spearman(&difficulty, &real),
        spearman(&predicted, &real),
        median(difficulty.clone()),
        bias.exp(),
        100.0 * typical_error.exp_m1(),
        standard_deviation(&errors),
        slope(&difficulty, &real).exp(),
    );
}
