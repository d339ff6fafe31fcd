//! Predicted against real times, as a picture.

const WIDTH: f64 = 560.0;
/// The plot is square, so that a perfect prediction lies on its diagonal.
const SIDE: f64 = 470.0;
const LEFT: f64 = 64.0;
const TOP: f64 = 56.0;
const HEIGHT: f64 = TOP + SIDE + 56.0;
/// The trend joins the medians of at most this many equal groups, each of at least this many.
const GROUPS: usize = 10;

/// Draws pairs of (predicted, real) minutes as an SVG scatter plot on logarithmic axes, with the
/// diagonal and the trend of the medians. A pair that is not two positive numbers has no place on
/// such axes; the caption counts those.
pub fn calibration_svg(minutes: &[(f64, f64)]) -> String {
    let drawable = |time: f64| time.is_normal() && time > 0.0;
    let mut points = minutes.to_vec();
    points.retain(|&(predicted, real)| drawable(predicted) && drawable(real));
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let axis = Axis::around(&points);
    let (right, bottom) = (LEFT + SIDE, TOP + SIDE);
    let (across, down) = (LEFT + SIDE / 2.0, TOP + SIDE / 2.0);
    let grid: String = axis.ticks().into_iter().map(|tick| axis.grid_lines(tick)).collect();
    let dots: String = points.iter().map(|&point| axis.dot(point)).collect();
    let opacity = (12.0 / (points.len() as f64).sqrt()).clamp(0.1, 0.8);
    let trend = axis.trend(&points);
    let caption = caption(&points, minutes.len() - points.len());
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {HEIGHT}" width="{WIDTH}" height="{HEIGHT}" font-family="sans-serif" font-size="13" fill="#222">
<title>Predicted and real solving times</title>
<rect width="{WIDTH}" height="{HEIGHT}" fill="#fff"/>
<text x="{LEFT}" y="24" font-size="16" font-weight="bold">Predicted and real solving times</text>
<text x="{LEFT}" y="44">{caption}</text>
{grid}<rect x="{LEFT}" y="{TOP}" width="{SIDE}" height="{SIDE}" fill="none" stroke="#888"/>
<g fill="#1f66b0" fill-opacity="{opacity:.2}">
{dots}</g>
<path d="M{LEFT} {bottom}L{right} {TOP}" stroke="#444" stroke-dasharray="5 4"/>
<polyline points="{trend}" fill="none" stroke="#d95f02" stroke-width="2.5"/>
<g transform="translate({right} {bottom})" text-anchor="end">
<text x="-44" y="-30">perfect prediction</text><path d="M-38 -34h28" stroke="#444" stroke-dasharray="5 4"/>
<text x="-44" y="-12">median real time</text><path d="M-38 -16h28" stroke="#d95f02" stroke-width="2.5"/>
</g>
<text x="{across}" y="{bottom}" dy="42" text-anchor="middle">Predicted minutes</text>
<text transform="translate(20 {down}) rotate(-90)" text-anchor="middle">Real minutes</text>
</svg>
"##
    )
}

fn caption(points: &[(f64, f64)], left_out: usize) -> String {
    let mut caption = format!("Puzzles: {}.", points.len());
    if let Some(ratio) = median(points.iter().map(|(predicted, real)| real / predicted)) {
        caption += &format!(" Median of real / predicted: {ratio:.2}.");
    }
    if left_out > 0 {
        caption += &format!(" Without a time: {left_out}.");
    }
    caption
}

fn median(values: impl Iterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<_> = values.collect();
    values.sort_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some(upper.midpoint(values[(values.len() - 1) / 2]))
}

/// The range of both axes, in powers of ten.
struct Axis {
    low: f64,
    high: f64,
}

impl Axis {
    fn around(points: &[(f64, f64)]) -> Self {
        let logs = points.iter().flat_map(|&(predicted, real)| [predicted.log10(), real.log10()]);
        let low = logs.clone().reduce(f64::min).unwrap_or(0.0);
        let high = logs.reduce(f64::max).unwrap_or(2.0);
        // Wide enough for two ticks, however close the times are.
        let margin = ((0.8 - (high - low)) / 2.0).max(0.05);
        Self { low: low - margin, high: high + margin }
    }

    fn ticks(&self) -> Vec<f64> {
        let span = self.high - self.low;
        let multiples: &[u8] = if span < 4.0 { &[1, 2, 5] } else { &[1] };
        let powers = (self.low.floor() as i32..=self.high as i32).step_by(1 + span as usize / 10);
        let ticks = powers.flat_map(|power| multiples.iter().map(move |n| format!("{n}e{power}")));
        let inside = |tick: &f64| (self.low..=self.high).contains(&tick.log10());
        ticks.filter_map(|tick| tick.parse().ok()).filter(inside).collect()
    }

    fn place(&self, (predicted, real): (f64, f64)) -> (f64, f64) {
        let along = |minutes: f64| SIDE * (minutes.log10() - self.low) / (self.high - self.low);
        (LEFT + along(predicted), TOP + SIDE - along(real))
    }

    fn dot(&self, point: (f64, f64)) -> String {
        let (x, y) = self.place(point);
        format!("<circle cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"2.5\"/>\n")
    }

    fn grid_lines(&self, tick: f64) -> String {
        let (x, y) = self.place((tick, tick));
        let bottom = TOP + SIDE;
        format!(
            r##"<path d="M{x:.1} {TOP}v{SIDE}M{LEFT} {y:.1}h{SIDE}" stroke="#e4e4e4"/>
<text x="{x:.1}" y="{bottom}" dy="18" text-anchor="middle">{tick}</text>
<text x="{LEFT}" y="{y:.1}" dx="-8" dy="4" text-anchor="end">{tick}</text>
"##
        )
    }

    /// `points` is sorted by predicted time.
    fn trend(&self, points: &[(f64, f64)]) -> String {
        let groups = (points.len() / GROUPS).min(GROUPS);
        let corners = (0..groups).filter_map(|index| {
            let group = &points[points.len() * index / groups..points.len() * (index + 1) / groups];
            let predicted = median(group.iter().map(|point| point.0))?;
            let (x, y) = self.place((predicted, median(group.iter().map(|point| point.1))?));
            Some(format!("{x:.1},{y:.1}"))
        });
        corners.collect::<Vec<_>>().join(" ")
    }
}
