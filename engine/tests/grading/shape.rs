use super::*;

#[test]
fn late_steps_and_bottlenecks_split_every_tier() {
    for tier in Tier::ALL {
        let cards = generated_cards(tier, 100);
        let count = |holds: &dyn Fn(&Card) -> bool| cards.iter().filter(|card| holds(card)).count();
        let late = count(&|card| card.late_step);
        assert!((5..=80).contains(&late), "{tier}: {late} of 100 have a late step");

        let shares = cards.iter().filter_map(|card| card.bottleneck);
        let mean = shares.clone().sum::<f64>() / shares.count() as f64;
        let early = count(&|card| card.bottleneck.is_some_and(|share| share < mean));
        assert!((5..=80).contains(&early), "{tier}: {early} of 100 have an early bottleneck");
    }
}

#[test]
fn the_endgame_is_no_bottleneck() {
    let card = card_of(boards_along(EASY).iter().rev().nth(9).unwrap());
    assert_eq!(card.bottleneck, None);
}
