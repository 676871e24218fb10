//! Spending a budget on hardware.

use shades_contracts::game::Scenario;
use shades_contracts::sail::{Hardware, Rig};

/// What $80 buys in spares beside the cheapest hardware.
pub(crate) const MOST_SPARES: u32 = 4;

/// Whether the yard's budget buys `rig`.
pub(crate) fn is_affordable(rig: &Rig, yard: &Scenario) -> bool {
    yard.budget.is_none_or(|budget| rig.cost(&yard.tuning.prices) <= budget)
}

/// `rig` with this `hardware` on every corner, no defence, and as many spares as the rest of the budget buys.
pub(crate) fn all_on(rig: &Rig, hardware: &Hardware, yard: &Scenario) -> Rig {
    let mut rig = Rig { defences: Vec::new(), spares: 0, ..rig.clone() };
    rig.all_corners_mut().for_each(|corner| corner.hardware = hardware.clone());
    let with_spares = (0..=MOST_SPARES).rev().map(|spares| Rig { spares, ..rig.clone() });
    with_spares.clone().find(|rig| is_affordable(rig, yard)).unwrap_or(rig.clone())
}

/// `rig` as it is, and then after each step of strengthening the corner that `loads` strain the most, for as long
/// as the budget lasts. The loads are in N, in the order that the corners are listed.
pub(crate) fn outfits(rig: Rig, loads: &[f32], yard: &Scenario) -> impl Iterator<Item = Rig> {
    let stronger = |rig: &Rig| {
        let strain = |(place, now): &(usize, &Hardware)| loads[*place] / now.rating;
        let mut corners: Vec<_> = rig.all_corners().map(|at| &at.hardware).enumerate().collect();
        corners.sort_by(|a, b| strain(b).total_cmp(&strain(a)));
        corners.into_iter().find_map(|(place, now)| {
            let better = yard.shop.hardware.iter().filter(|it| it.rating > now.rating);
            let mut rig = rig.clone();
            rig.all_corners_mut().nth(place)?.hardware =
                better.min_by(|a, b| a.cost.total_cmp(&b.cost))?.clone();
            is_affordable(&rig, yard).then_some(rig)
        })
    };
    std::iter::successors(is_affordable(&rig, yard).then_some(rig), stronger)
}

#[cfg(test)]
mod tests {
    use shades_contracts::sail::RigCorner;

    use super::*;

    #[test]
    fn the_money_goes_where_the_load_is() {
        let yard = Scenario { budget: Some(80.0), ..Scenario::default() };
        let corner = |id: &str| RigCorner { anchor: id.into(), hardware: Hardware::carabiner() };
        let bought = |spares| {
            let rig =
                Rig { corners: ["a", "b", "c", "d"].map(corner).into(), spares, ..Rig::default() };
            let last = outfits(rig, &[5000.0, 300.0, 2000.0, 4000.0], &yard).last()?;
            Some(last.corners.iter().map(|at| at.hardware.cost).collect::<Vec<_>>())
        };
        assert_eq!(bought(0), Some(vec![30.0, 5.0, 15.0, 30.0]));
        assert_eq!(bought(1), Some(vec![30.0, 5.0, 15.0, 15.0]));
        assert_eq!(bought(5), None);
    }
}
