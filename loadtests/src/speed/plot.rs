//! Line plots, as SVG.

use std::fmt;

use serde::Serialize;

use super::meter::Times;

const COLOURS: [&str; 9] = [
    "#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000", "#882255",
    "#777777",
];
const LEFT: f64 = 70.0;
const TOP: f64 = 40.0;
const WIDTH: f64 = 560.0;
const HEIGHT: f64 = 360.0;

#[derive(Serialize)]
pub struct Curve {
    pub name: String,
    /// Percentiles with milliseconds, or seconds with MiB.
    pub points: Vec<[f64; 2]>,
}

impl Curve {
    pub fn of_latency(name: String, times: &Times) -> Self {
        let percentiles =
            (1..=40).map(|tenths| 100.0 - 100.0 / 10_f64.powf(f64::from(tenths) / 10.0));
        Self { name, points: percentiles.map(|it| [it, times.ms_at(it)]).collect() }
    }
}

/// It runs from its first tick to its last.
struct Axis {
    ticks: Vec<f64>,
    scale: fn(f64) -> f64,
}

impl Axis {
    fn linear(values: impl Iterator<Item = f64>) -> Self {
        let step = (values.fold(1.0, f64::max) / 5.0).ceil();
        Self { ticks: (0..=5).map(|index| f64::from(index) * step).collect(), scale: |it| it }
    }

    fn share(&self, value: f64) -> f64 {
        let [low, high] = [self.ticks[0], self.ticks[self.ticks.len() - 1]].map(self.scale);
        (((self.scale)(value) - low) / (high - low)).clamp(0.0, 1.0)
    }
}

pub struct Plot<'a> {
    title: &'static str,
    curves: &'a [Curve],
    across: Axis,
    up: Axis,
}

impl<'a> Plot<'a> {
    pub fn of_latency(curves: &'a [Curve]) -> Self {
        let nines = |percentile: f64| -(100.0 - percentile).log10();
        Self {
            title: "From a move being due to the rival's progress: ms, by percentile",
            curves,
            across: Axis { ticks: vec![0.0, 50.0, 90.0, 99.0, 99.9, 99.99], scale: nines },
            up: Axis { ticks: vec![0.1, 1.0, 10.0, 100.0, 1000.0, 10000.0], scale: f64::log10 },
        }
    }

    pub fn of_memory(curves: &'a [Curve]) -> Self {
        let points = || curves.iter().flat_map(|curve| &curve.points);
        let [across, up] = [0, 1].map(|axis| Axis::linear(points().map(|point| point[axis])));
        Self { title: "Resident memory: MiB, by second", curves, across, up }
    }
}

impl fmt::Display for Plot<'_> {
    fn fmt(&self, svg: &mut fmt::Formatter) -> fmt::Result {
        let x = |value| (LEFT + WIDTH * self.across.share(value)).round();
        let y = |value| (TOP + HEIGHT * (1.0 - self.up.share(value))).round();
        let text = |x: f64, y: f64, style: &str, words: &dyn fmt::Display| {
            format!(r#"<text x="{x}" y="{y}" {style}>{words}</text>"#)
        };
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 900 440" font-family="sans-serif" font-size="13">"#
        )?;
        writeln!(svg, r#"<rect width="900" height="440" fill="white"/>"#)?;
        writeln!(svg, "{}", text(LEFT, 24.0, r#"font-weight="bold""#, &self.title))?;
        for &tick in &self.across.ticks {
            writeln!(svg, r#"<path d="M{} {TOP}v{HEIGHT}" stroke="lightgray"/>"#, x(tick))?;
            writeln!(
                svg,
                "{}",
                text(x(tick), TOP + HEIGHT + 20.0, r#"text-anchor="middle""#, &tick)
            )?;
        }
        for &tick in &self.up.ticks {
            writeln!(svg, r#"<path d="M{LEFT} {}h{WIDTH}" stroke="lightgray"/>"#, y(tick))?;
            writeln!(svg, "{}", text(LEFT - 8.0, y(tick) + 4.0, r#"text-anchor="end""#, &tick))?;
        }
        for ((row, curve), colour) in (1..).zip(self.curves).zip(COLOURS.iter().cycle()) {
            let known = curve.points.iter().filter(|[_, up]| up.is_finite());
            let points: String =
                known.map(|&[across, up]| format!("{},{} ", x(across), y(up))).collect();
            writeln!(
                svg,
                r#"<polyline points="{points}" fill="none" stroke="{colour}" stroke-width="2"/>"#
            )?;
            let (at, fill) = (TOP + 18.0 * f64::from(row), format!(r#"fill="{colour}""#));
            writeln!(svg, "{}", text(LEFT + WIDTH + 16.0, at, &fill, &curve.name))?;
        }
        writeln!(svg, "</svg>")
    }
}
