//! The few statistics that the report needs.

pub fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2].midpoint(values[(values.len() - 1) / 2])
}

/// Rank correlation, with tied values sharing their mean rank.
pub fn spearman(xs: &[f64], ys: &[f64]) -> f64 {
    let (xs, ys) = (ranks(xs), ranks(ys));
    covariance(&xs, &ys) / (covariance(&xs, &xs) * covariance(&ys, &ys)).sqrt()
}

/// Of the least-squares line.
pub fn slope(xs: &[f64], ys: &[f64]) -> f64 {
    covariance(xs, ys) / covariance(xs, xs)
}

pub fn standard_deviation(values: &[f64]) -> f64 {
    covariance(values, values).sqrt()
}

fn covariance(xs: &[f64], ys: &[f64]) -> f64 {
    let count = xs.len() as f64;
    let (x_mean, y_mean) = (xs.iter().sum::<f64>() / count, ys.iter().sum::<f64>() / count);
    xs.iter().zip(ys).map(|(x, y)| (x - x_mean) * (y - y_mean)).sum::<f64>() / count
}

fn ranks(values: &[f64]) -> Vec<f64> {
    let mut sorted = values.to_vec();
    sorted.sort_by(f64::total_cmp);
    let rank = |value: &f64| {
        let below = sorted.partition_point(|other| other < value);
        let up_to = sorted.partition_point(|other| other <= value);
        (below + up_to) as f64 / 2.0
    };
    values.iter().map(rank).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spearman_looks_only_at_order() {
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[1.0, 10.0, 1000.0]), 1.0);
        assert_eq!(spearman(&[1.0, 2.0, 3.0], &[9.0, 8.0, 0.0]), -1.0);
    }

    #[test]
    fn tied_values_share_a_rank() {
        let tied = spearman(&[1.0, 2.0, 3.0, 4.0], &[5.0, 7.0, 7.0, 9.0]);
        assert!((tied - 0.9_f64.sqrt()).abs() < 1e-12);
    }
}
