//! The tutorial: one line at a time, about whatever the player should do next.

use egui::{Align2, Rect, Ui};
use shades_contracts::game::is_loose;
use shades_contracts::player::{Action, Item};
use shades_contracts::world::Work;
use shades_ui::HEAVY_POND;
use shades_ui::screen::bold;
use shades_ui::widgets::Place;
use shades_ui::wording::corner_letter;

use super::prep::FOOTNOTE_WIDTH;
use super::{Job, tags};
use crate::Screen;
use crate::job::Learnt;

pub(super) fn in_prep(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, room: Rect) {
    let (draft, count) = (job.draft, job.draft.rig.now.all_corners().count());
    let shares = (0..count).filter_map(|place| Some((place, job.estimated_share(place)?)));
    let worst = shares.clone().max_by(|a, b| a.1.total_cmp(&b.1));
    let over = shares.filter(|(_, share)| *share > 1.0).count();
    let hint = match (count, worst) {
        (0, _) => "Pick anchors around the bed, and the sail will hang from them. Four is usual.".into(),
        _ if !draft.is_whole() && screen.is_touched() => "Keep going. Some anchors are dodgy: Inspect takes a look at the last that you tapped.".into(),
        _ if !draft.is_whole() => format!(
            "Keep going. Some anchors are dodgy: point at one and press {} for a look.",
            screen.key(Action::Inspect)
        ),
        (3, _) if job.shadow_misses() => "A triangle shades little, and the sun kills what it misses. Pick a fourth anchor.".into(),
        _ if job.shadow_misses() => {
            "The shadow misses some of the bed, and the sun kills what it misses. Take a corner off, and try another anchor.".into()
        }
        (3, _) if over > 1 => "Three corners share all the pull. Buy stronger fittings, or spread it over a fourth.".into(),
        _ if 2 * over > count && job.sells_more_open_cloth() => "Too much sail for this wind. Make it smaller, or try a more open cloth, which catches less but lets in more sun and hail.".into(),
        _ if 2 * over > count => "Too much sail for this wind. Closer anchors make a smaller one that catches less, as long as the bed stays in shade.".into(),
        (_, Some((place, 1.0..))) if job.is_fixing_weakest(place) => format!(
            "Corner {}'s anchor would tear out, whatever you hang on it. Try another anchor.",
            corner_letter(place)
        ),
        (_, Some((place, 1.0..))) => format!(
            "The worst gust would be too much for corner {}. Buy it something stronger, try other anchors or another tension, or chance it with a spare.",
            corner_letter(place)
        ),
        _ if draft.test().is_none() => format!(
            "Each bar is the pull to expect, and its notch is what that corner holds. Press {} to see a gust hit it.",
            screen.key(Action::TestGust)
        ),
        _ => "No rig looks after itself: its pins work loose, and you must get round and tighten them. Bring it on.".into(),
    };
    show(screen, ui, job, (Align2::LEFT_BOTTOM, room), FOOTNOTE_WIDTH, &hint);
}

pub(crate) fn in_storm(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    let learnt = job.storm.map(|storm| storm.learnt).unwrap_or_default();
    let hint = trouble(screen, job).or_else(|| lesson(screen, job, learnt));
    if let Some(hint) = hint.filter(|_| !job.view.is_lost()) {
        let under_weather = screen.inner().with_min_y(screen.inner().top() + 104.0);
        show(screen, ui, job, (Align2::LEFT_TOP, under_weather), 270.0, &hint);
    }
}

/// The next step toward mending a corner or shifting a pond.
fn trouble(screen: &Screen<'_>, job: &Job<'_>) -> Option<String> {
    let (sail, carrying) = (job.view.sail?, job.view.player.state().carrying);
    let (work, name) = (screen.key(Action::Use), |item| job.pack.item_name(item));
    let is_ready = |corner| carrying == Some(Item::Spare) || !job.view.needs_spare(corner);
    if let Some(rope) = job.view.rope.filter(|rope| is_ready(rope.corner)) {
        return Some(match rope.turn {
            _ if rope.is_home() => format!("Hold {work} to clip it on."),
            _ if rope.eye.is_some() => {
                format!("Hold {work} to haul between gusts. The eye keeps what you win.")
            }
            Some(_) => "Ride out the gust here, then walk it on to an anchor.".into(),
            None if job.view.is_torn(rope.corner) => {
                format!("Walk it to an anchor that it reaches, and hold {work} there.")
            }
            None => format!(
                "Walk it to its anchor. If a gust comes first, take a turn round a post with {work}."
            ),
        });
    }
    let repair = tags::next_repair(&job.view);
    let loose = job.view.pins.iter().position(|&out| is_loose(out));
    if let Some((corner, _, needs_ladder)) =
        repair.filter(|it| job.view.can_mend(it.0) || loose.is_none())
    {
        return Some(if !job.view.can_mend(corner) {
            "It broke, and you have no spare. Keep the other pins in, or pause and go back to prep."
                .into()
        } else if needs_ladder {
            format!(
                "That corner is up high. Carry the {} there first, and set it up with {work}.",
                name(Item::Ladder)
            )
        } else if let Some(item @ (Item::Ladder | Item::Broom)) = carrying {
            let put_down = screen.key(Action::Drop);
            format!(
                "A corner's gone. Put the {} down with {put_down}: you need both hands.",
                name(item)
            )
        } else if is_ready(corner) {
            format!("Chase the striped tail, and catch it with {work}. Best done between gusts.")
        } else {
            format!(
                "A corner's gone. With free hands, grab a {} from the toolbox with {work}.",
                name(Item::Spare)
            )
        });
    }
    if let Some(place) = loose {
        let ladder = match sail.corners()[place].anchor.work {
            Work::Ladder => format!("Set up the {} there", name(Item::Ladder)),
            _ => "Get under it".into(),
        };
        return Some(format!(
            "{}'s pin is rattling loose. {ladder} and hold {work}, before it drops out.",
            corner_letter(place)
        ));
    }
    (sail.pond_mass() >= HEAVY_POND).then(|| {
        format!(
            "It's piling up on the sail. Take the {}, stand to one side of the sag and hold {work}. It rolls away from you.",
            name(Item::Broom)
        )
    })
}

/// The first control that the player has not tried.
fn lesson(screen: &Screen<'_>, job: &Job<'_>, learnt: Learnt) -> Option<String> {
    let key = |action| screen.key(action);
    Some(if !learnt.walking {
        format!(
            "Have a walk round with {}, and look about with {}.",
            screen.walk_keys(),
            if screen.is_touched() {
                "a drag on the right".into()
            } else {
                screen.mouse_or("the mouse", screen.look_keys())
            }
        )
    } else if !learnt.bracing {
        format!(
            "Gusts are called before they land. Hold {} to brace, or a BIG one will flatten you.",
            key(Action::Brace)
        )
    } else if !learnt.trimming && job.view.t() < 0.6 * job.view.scenario.storm.length {
        format!(
            "Watch the dials. Under a straining corner, hold {} to ease it. {} pulls it taut again.",
            key(Action::Ease),
            key(Action::Use)
        )
    } else if !learnt.hurrying {
        format!("Nothing to fix? {} hurries the weather along.", key(Action::FastForward))
    } else {
        return None;
    })
}

fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, place: Place, width: f32, hint: &str) {
    if job.has_hints {
        screen.card(ui, "hint", place, width, |ui| {
            ui.spacing_mut().item_spacing.y = 1.0;
            ui.label(bold("TIP", 16.0).extra_letter_spacing(1.2).color(screen.colours.accent));
            ui.label(hint);
        });
    }
}
