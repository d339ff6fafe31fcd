use ninefold_engine::calibration_svg;

fn dots(svg: &str) -> Vec<(f64, f64)> {
    let centre = |circle: &str| {
        let quoted: Vec<_> = circle.split('"').take(4).collect();
        (quoted[1].parse().unwrap(), quoted[3].parse().unwrap())
    };
    svg.split("<circle").skip(1).map(centre).collect()
}

#[test]
fn equal_ratios_are_equal_distances_with_real_time_upwards() {
    let [a, b, c] = dots(&calibration_svg(&[(1.0, 1.0), (10.0, 1.0), (100.0, 10.0)]))[..] else {
        panic!("three pairs make three dots");
    };
    let decade = b.0 - a.0;
    assert!(decade > 100.0 && a.1 == b.1);
    assert!((c.0 - b.0 - decade).abs() < 0.2 && (b.1 - c.1 - decade).abs() < 0.2);
}

#[test]
fn the_caption_gives_the_median_ratio_and_counts_what_cannot_be_drawn() {
    let drawn = [(2.0, 2.0), (2.0, 3.0), (2.0, 40.0)];
    let svg = calibration_svg(&[drawn, [(0.0, 1.0), (f64::NAN, 1.0), (1.0, -1.0)]].concat());
    assert!(svg.contains("Puzzles: 3. Median of real / predicted: 1.50. Without a time: 3."));
    assert_eq!(dots(&svg).len(), 3);
}

#[test]
fn no_data_one_point_and_absurd_times_all_make_a_small_valid_picture() {
    for minutes in [&[][..], &[(3.0, 3.0)], &[(1e-300, f64::MAX)]] {
        let svg = calibration_svg(minutes);
        assert_eq!(dots(&svg).len(), minutes.len());
        assert!(
            dots(&svg).iter().all(|(x, y)| (0.0..560.0).contains(x) && (0.0..582.0).contains(y))
        );
        assert!(svg.len() < 10_000 && svg.ends_with("</svg>\n"));
    }
}
