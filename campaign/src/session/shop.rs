//! What a job has on sale.

use shades_contracts::sail::{Hardware, Rig};

use super::{Paperwork, SessionError};
use crate::definition::{Definition, Job};

/// Refuses a rig with anything in it that cannot be had for `job`.
pub(super) fn check_on_sale(
    definition: &Definition,
    job: &Job,
    paperwork: Option<&Paperwork>,
    rig: &Rig,
) -> Result<(), SessionError> {
    if let Some(fabric) =
        rig.fabrics().find(|&it| definition.fabrics_for(job).all(|sold| sold != it))
    {
        return Err(SessionError::NotOnSale(fabric.name.clone()));
    }
    let is_sold = |model| definition.defences_for(job).any(|sold| sold == model);
    if let Some(defence) = rig.defences.iter().find(|defence| !is_sold(&defence.model)) {
        return Err(SessionError::NotOnSale(defence.model.name.clone()));
    }
    // There is only one of a bargain.
    let mut bargain = paperwork.and_then(Paperwork::bargain);
    let mut is_had =
        |it| definition.hardware.contains(it) || bargain.take_if(|one| *one == it).is_some();
    match rig.all_corners().find(|corner| !is_had(&corner.hardware)) {
        Some(corner) => Err(SessionError::NotOnSale(corner.hardware.name.clone())),
        None => Ok(()),
    }
}

/// A fitting that is not to be had gives way to the dearest in the shop that costs no more.
pub(super) fn restocked(definition: &Definition, paperwork: Option<&Paperwork>, rig: &Rig) -> Rig {
    let (mut rig, mut bargain) = (rig.clone(), paperwork.and_then(Paperwork::bargain));
    let (shop, by_cost) =
        (&definition.hardware, |a: &&Hardware, b: &&Hardware| a.cost.total_cmp(&b.cost));
    for fitted in rig.all_corners_mut().map(|corner| &mut corner.hardware) {
        if shop.contains(fitted) {
            continue;
        }
        let is_affordable = |it: &&Hardware| it.cost <= fitted.cost;
        let swap = bargain.take().filter(is_affordable);
        let swap = swap.or(shop.iter().filter(is_affordable).max_by(by_cost));
        if let Some(swap) = swap.or(shop.iter().min_by(by_cost)) {
            *fitted = swap.clone();
        }
    }
    rig
}
