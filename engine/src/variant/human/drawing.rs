//! Sketches a step from a layout's houses and rules. Only a 9×9 board's sketch is ever shown.

use super::step::candidates_of;
use crate::{
    CellSet, Digit, HouseRole, Role,
    human::Sketch,
    variant::{Layout, layout::House, mask::Mask, rules::cell_at},
};

pub(super) struct Drawing<'a> {
    layout: &'a Layout,
    pub sketch: Sketch,
}

fn set_of(cells: &[usize]) -> CellSet {
    cells.iter().copied().filter_map(cell_at).collect()
}

impl<'a> Drawing<'a> {
    pub fn on(layout: &'a Layout) -> Self {
        Self { layout, sketch: Sketch::default() }
    }

    pub fn area(mut self, role: HouseRole, name: &str, cells: &[usize]) -> Self {
        self.sketch.house(role, name, set_of(cells));
        self
    }

    pub fn house(self, role: HouseRole, house: &House) -> Self {
        let name = self.layout.house_name(house);
        self.area(role, &name, &house.cells)
    }

    pub fn houses(self, role: HouseRole, houses: &[usize]) -> Self {
        let layout = self.layout;
        houses.iter().fold(self, |drawing, &house| drawing.house(role, &layout.houses[house]))
    }

    /// A rule with no place of its own, as the knight's move has none, is marked where it `acts`.
    pub fn rule(self, rule: usize, acts: &[usize]) -> Self {
        let rule = &self.layout.rules[rule];
        let (name, place) = (rule.name(&self.layout.shape), rule.place());
        self.area(HouseRole::Clue, &name, if place.is_empty() { acts } else { &place })
    }

    pub fn pattern(mut self, cells: &[usize], digits: Mask) -> Self {
        self.sketch.mark(Role::Pattern, candidates_of(cells.iter().map(|&cell| (cell, digits))));
        self
    }

    pub fn link(mut self, ends: [(usize, u8); 2], is_strong: bool) -> Self {
        let end = |(cell, digit)| Some((set_of(&[cell]), Digit::new(digit)?));
        match ends.map(end) {
            [Some(from), Some(to)] if is_strong => self.sketch.strong(from, to),
            [Some(from), Some(to)] => self.sketch.weak(from, to),
            _ => {}
        }
        self
    }
}
