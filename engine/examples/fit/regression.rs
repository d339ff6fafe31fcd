//! Fits the model's coefficients to log time, by Gauss-Newton steps on a robust loss.

use std::array;

use ninefold_engine::fitting::Model;

use crate::data::{Row, Source};

const PARAMETERS: usize = 6;
const ROUNDS: usize = 60;
/// Keeps the first steps, which start far from the answer, from overshooting.
const LONGEST_STEP: f64 = 0.5;
const DERIVATIVE_STEP: f64 = 1e-6;

/// The logarithms of the coefficients, which keeps them positive: more effort is never quicker.
type Parameters = [f64; PARAMETERS];

pub struct Fit {
    pub model: Model,
    /// sudoku.org.uk's times over Cloud Sudoku's, on like puzzles.
    pub slower_pace: f64,
}

impl Fit {
    /// Starts from all ones, so that nothing leaks in from the engine's present coefficients.
    pub fn to(rows: &[&Row]) -> Self {
        Self::at((0..ROUNDS).fold([0.0; PARAMETERS], |parameters, _| improve(parameters, rows)))
    }

    /// At the pace of the row's own source.
    pub fn mean_minutes(&self, row: &Row) -> f64 {
        let pace = if row.source == Source::SudokuOrgUk { self.slower_pace } else { 1.0 };
        pace * self.model.mean_minutes(&row.effort)
    }

    fn at(parameters: Parameters) -> Self {
        let [minutes, power, tidying, breakthrough, stall_power, slower_pace] =
            parameters.map(f64::exp);
        Self { model: Model { minutes, power, tidying, breakthrough, stall_power }, slower_pace }
    }
}

/// The error in log time past which a row counts as an outlier. Cloud Sudoku's means are of a few
/// players, and one who left the game open can multiply them.
const fn tolerance(source: Source) -> f64 {
    match source {
        Source::CloudSudoku => 0.2,
        Source::SudokuOrgUk => 0.15,
    }
}

fn improve(parameters: Parameters, rows: &[&Row]) -> Parameters {
    let here = Fit::at(parameters);
    let nudged: [Fit; PARAMETERS] = array::from_fn(|index| {
        let mut moved = parameters;
        moved[index] += DERIVATIVE_STEP;
        Fit::at(moved)
    });
    let mut curvature = [[0.0; PARAMETERS]; PARAMETERS];
    let mut gradient = [0.0; PARAMETERS];
    for row in rows {
        let predicted = here.mean_minutes(row);
        let slope = |fit: &Fit| (fit.mean_minutes(row) / predicted).ln() / DERIVATIVE_STEP;
        let slopes = nudged.each_ref().map(slope);
        let error = (row.mean_minutes / predicted).ln();
        // The pseudo-Huber loss: square for small errors, linear for large ones.
        let scale = tolerance(row.source);
        let weight = 1.0 / (scale * scale.hypot(error));
        for (index, slope) in slopes.into_iter().enumerate() {
            gradient[index] += weight * slope * error;
            add_multiple(&mut curvature[index], weight * slope, slopes);
        }
    }
    let step = solve_damped(curvature, gradient);
    let length = step.iter().fold(LONGEST_STEP, |longest, part| part.abs().max(longest));
    let mut improved = parameters;
    add_multiple(&mut improved, LONGEST_STEP / length, step);
    improved
}

fn add_multiple(sum: &mut Parameters, factor: f64, terms: Parameters) {
    sum.iter_mut().zip(terms).for_each(|(sum, term)| *sum += factor * term);
}

/// Gauss-Jordan elimination. Adding 1 to the diagonal makes the matrix positive definite, so it
/// needs no pivoting, even where no row bears on some coefficient.
fn solve_damped(mut matrix: [Parameters; PARAMETERS], mut vector: Parameters) -> Parameters {
    (0..PARAMETERS).for_each(|index| matrix[index][index] += 1.0);
    for pivot in 0..PARAMETERS {
        let pivot_row = matrix[pivot];
        for other in (0..PARAMETERS).filter(|&other| other != pivot) {
            let factor = -matrix[other][pivot] / pivot_row[pivot];
            add_multiple(&mut matrix[other], factor, pivot_row);
            vector[other] += factor * vector[pivot];
        }
    }
    array::from_fn(|index| vector[index] / matrix[index][index])
}

#[cfg(test)]
mod tests {
    use ninefold_engine::{Board, fitting::Effort};

    use super::*;

    #[test]
    fn finds_the_coefficients_behind_exact_times() {
        let truth = Fit::at([8.0, 0.6, 0.2, 7.0, 0.5, 2.4].map(f64::ln));
        let rows = (0..1000).map(|number| {
            let effort = Effort {
                cells: 55.0,
                scanning: 0.2 + (number % 7) as f64 / 10.0,
                tidying: (number % 5) as f64,
                breakthrough: (number % 3) as f64 / 10.0,
                pattern_minutes: 0.0,
            };
            let (source, givens) = (Source::ALL[number % 2], Board::EMPTY);
            let row = Row { source, number, givens, level: None, mean_minutes: 0.0, effort };
            Row { mean_minutes: truth.mean_minutes(&row), ..row }
        });
        let found = Fit::to(&rows.collect::<Vec<_>>().iter().collect::<Vec<_>>());
        assert_eq!(format!("{:.3?}", found.model), format!("{:.3?}", truth.model));
        assert!((found.slower_pace - 2.4).abs() < 1e-3);
    }
}
