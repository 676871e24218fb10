//! The storm's HUD.

use egui::{Align2, Rect, Ui, vec2};
use shades_contracts::core::{bearing_from_dir, dir_from_bearing, point_of};
use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::{EventKind, Scenario};
use shades_contracts::player::{Action, Command, Interaction, Item, KnockdownCause, PlayerEvent};
use shades_contracts::sail::{FailedPart, SailEvent};
use shades_contracts::street::StreetEvent;
use shades_contracts::weather::{GUST_WARNING, WeatherEvent};
use shades_game::Sample;
use shades_ui::screen::{bold, label};
use shades_ui::widgets::paint::lettering;
use shades_ui::wording::{self, Tone, capitalised, clock};
use shades_ui::{HEAVY_POND, Prompts, arrow, label_of};

use super::{Job, garden, gauges, km_h, paperwork, rope, tags, thumbs};
use crate::Screen;
use crate::job::Storm;

/// How long news of an event stays up, s of storm.
const NEWS_FOR: f64 = 4.0;
/// The most of the open wind that reaches the player's chest.
const AT_THE_CHEST: f32 = 0.9;
const SIDE_WIDTH: f32 = 236.0;

pub(crate) fn show(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    let inner = screen.inner();
    paperwork::in_storm::people(screen, ui, job);
    let weather = screen
        .card(ui, "weather", (Align2::LEFT_TOP, inner), SIDE_WIDTH, |ui| weather(screen, ui, job));
    let garden = screen.card(ui, "garden", (Align2::RIGHT_TOP, inner), SIDE_WIDTH, |ui| {
        garden::show(screen, ui, job)
    });
    let dials = gauges::corners(screen, ui, job);
    // The banner's place is kept for it, so that tags do not jump at each gust.
    let mut taken = vec![weather, garden, dials, banner(screen).with_min_y(screen.rect.top())];
    taken.extend(prompts(screen, ui, job, dials));
    tags::corners(screen, ui, job, &mut taken);
    tags::errands(screen, ui, job, &mut taken);
    rope::tags(screen, ui, job, &mut taken);
    paperwork::in_storm::show(screen, ui, job, weather);
    timer(screen, ui, job);
    warnings(screen, ui, job);
    news(screen, ui, job, garden);
    hands(screen, ui, job);
}

fn weather(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    let now = Sample::of(&job.view);
    ui.horizontal(|ui| {
        gauges::wind_dial(screen, ui, &job.sight, dir_from_bearing(now.from));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.label(bold(format!("{} km/h", km_h(now.wind)), 34.0));
            let falling = match (now.hail, now.rain) {
                (0.5.., _) => ", hail",
                (_, rain) if rain > job.view.scenario.tuning.garden.hard_rain => ", pelting",
                (_, 0.5..) => ", rain",
                _ => "",
            };
            screen.aside(ui, format!("From {}{falling}", point_of(now.from)));
        });
    });
}

fn timer(screen: &Screen<'_>, ui: &Ui, job: &Job<'_>) {
    let (length, t) = (job.view.scenario.storm.length, job.view.t());
    let speed = job.storm.map(|storm| storm.speed).filter(|&speed| speed > 1);
    let speed = speed.map(|speed| format!("   {speed}x")).unwrap_or_default();
    let text = format!("{} to go{speed}", clock((length - t).ceil()));
    let tag = screen.tag(
        ui,
        screen.inner().center_top(),
        Align2::CENTER_TOP,
        &text,
        24.0,
        screen.colours.text,
    );
    let bar =
        Rect::from_min_size(tag.left_bottom() + vec2(9.0, -5.0), vec2(tag.width() - 18.0, 3.0));
    screen.bar(ui.painter(), bar, (t / length) as f32, screen.colours.accent);
}

/// Where a gust is called.
fn banner(screen: &Screen<'_>) -> Rect {
    Align2::CENTER_TOP.anchor_size(screen.inner().center_top() + vec2(0.0, 46.0), vec2(300.0, 50.0))
}

/// A gust that is coming, a big one that is blowing, and a pond that needs the broom.
fn warnings(screen: &Screen<'_>, ui: &Ui, job: &Job<'_>) {
    let (wind, t, colours) = (job.view.wind, job.view.t(), &screen.colours);
    let (blowing, top) = (wind.prevailing(t), screen.inner().center_top());
    // Most gusts are harmless, and would cry wolf if they were all called alike.
    let is_big = |adds: f32| {
        let Scenario { site, storm, tuning, .. } = &**job.view.scenario;
        let in_a_gap =
            site.gaps.iter().chain(&storm.gaps).map(|gap| gap.speed_up).fold(1.0, f32::max);
        let in_an_eddy = blowing.mean * (1.0 + 2.0 * storm.turbulence) + adds;
        AT_THE_CHEST * in_a_gap * in_an_eddy >= tuning.player.knockdown_wind
    };
    let gust = match wind.gust_telegraph(t) {
        Some(gust) => {
            let (big, colour) =
                if is_big(gust.power) { ("BIG ", colours.warning) } else { ("", colours.text) };
            let text = format!("{big}GUST FROM {}", point_of(bearing_from_dir(gust.dir)));
            Some((text, gust.dir, gust.eta / GUST_WARNING as f32, colour))
        }
        None if blowing.gust >= 0.5 && is_big(blowing.gust) => {
            Some(("HANG ON".into(), blowing.dir, 0.0, colours.danger))
        }
        None => None,
    };
    if let Some((text, dir, to_go, colour)) = gust {
        let (rect, painter) = (banner(screen), ui.painter());
        painter.rect_filled(rect.expand(1.5 * screen.throb(ui, 3.0)), 10.0, colour);
        let reach = job.sight.across_view(dir) * 17.0;
        arrow(painter, rect.left_center() + vec2(30.0, 0.0), reach, colours.panel);
        lettering(painter, rect.center() + vec2(22.0, -3.0), &text, 29.0, colours.panel);
        let fuse =
            Rect::from_min_size(rect.left_bottom() + vec2(60.0, -8.0), vec2(226.0 * to_go, 4.0));
        painter.rect_filled(fuse, 2.0, colours.panel);
        label(ui, rect, "gust", &text);
    }
    let pond = job.view.sail.map_or(0.0, |sail| sail.pond_mass());
    if pond >= HEAVY_POND {
        let text = format!(
            "POND: {pond:.0} kg. Heave it off with the {}",
            job.pack.item_name(Item::Broom)
        );
        screen.tag(ui, top + vec2(0.0, 104.0), Align2::CENTER_TOP, &text, 21.0, colours.warning);
    }
}

/// What has just happened, newest first, under `above`.
fn news(screen: &Screen<'_>, ui: &Ui, job: &Job<'_>, above: Rect) {
    let names = job.names();
    // A pond leaves in many slops, which make one line.
    let slops = job.events_within(NEWS_FOR).filter_map(|event| match event.kind {
        EventKind::Sail(SailEvent::PondDump { mass, .. }) => Some(mass),
        _ => None,
    });
    let mut dumped = Some(slops.sum::<f32>());
    let told = job.events_within(NEWS_FOR).filter_map(|event| match event.kind {
        EventKind::Sail(SailEvent::PondDump { .. }) => {
            Some((Tone::Warning, format!("{:.0} kg poured off the sail", dumped.take()?)))
        }
        EventKind::Sail(SailEvent::Break { corner, part, .. }) => {
            let did = match part {
                FailedPart::Fixing => "tore its fixing out",
                FailedPart::Hardware => "let go",
                FailedPart::Pin => "dropped its pin",
            };
            Some((Tone::Bad, format!("{} {did}", wording::corner_name(corner, &names))))
        }
        EventKind::Sail(SailEvent::Trim { corner, trim }) => {
            let set = match 100.0 * (trim - 1.0) {
                by @ 0.5.. => format!("{by:.0}% tighter than it was rigged"),
                by @ ..-0.5 => format!("{:.0}% slacker than it was rigged", -by),
                _ => "as it was rigged".into(),
            };
            Some((Tone::Plain, format!("{} is {set}", wording::corner_letter(corner))))
        }
        EventKind::Sail(SailEvent::DebrisHit { .. }) => {
            Some((Tone::Warning, "Debris hit the sail".into()))
        }
        // These are plain to see, or have a warning of their own.
        EventKind::Street(
            StreetEvent::Text { .. }
            | StreetEvent::Radio { .. }
            | StreetEvent::Click { .. }
            | StreetEvent::Sent { .. }
            | StreetEvent::Called { .. }
            | StreetEvent::Reroute { .. },
        )
        | EventKind::Player(_)
        | EventKind::Weather(WeatherEvent::Gust { .. })
        | EventKind::Debris(DebrisEvent::HitPlayer { .. } | DebrisEvent::HitGuest { .. }) => None,
        kind => wording::event(&kind, &names),
    });
    let (mut told, mut at) = (told.collect::<Vec<_>>(), above.right_bottom());
    told.dedup();
    for (tone, text) in told.into_iter().take(3) {
        at = screen
            .tag(ui, at + vec2(0.0, 6.0), Align2::RIGHT_TOP, &text, 18.0, screen.colours.tone(tone))
            .right_bottom();
    }
}

fn prompts(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>, dials: Rect) -> Option<Rect> {
    // In a narrow window there is no room between the keys and the dials.
    let place = match screen.rect.width() < 1150.0 {
        _ if screen.is_touched() => (Align2::RIGHT_BOTTOM, thumbs::above(screen)),
        true => (Align2::RIGHT_BOTTOM, screen.inner().with_max_y(dials.top() - 8.0)),
        false => (Align2::CENTER_BOTTOM, screen.inner()),
    };
    let prompt = |ui: &mut Ui, offer: &Interaction| {
        let label = label_of(offer, &job.view);
        let does = match offer.hold > 0.0 {
            true => format!("Hold to {label}"),
            false => capitalised(&label),
        };
        screen.prompt(ui, &screen.key(Storm::action_of(offer.verb)), bold(does, 22.0));
    };
    let prompts = Prompts::of(&job.view, |item| job.pack.item_name(item));
    if matches!(&prompts, Prompts::Free { offers, lacking: None } if offers.is_empty())
        && job.view.rope.is_none()
    {
        return None;
    }
    Some(screen.card(ui, "prompts", place, 320.0, |ui| {
        ui.spacing_mut().item_spacing.y = 3.0;
        job.view.rope.iter().for_each(|held| rope::pull(screen, ui, job, held));
        match prompts {
            Prompts::Down => knocked_flat(screen, ui, job),
            Prompts::Holding(held, progress) => {
                prompt(ui, held);
                // A haul's progress is the rope's.
                if !matches!(held.command, Command::Haul | Command::HaulTo(_)) {
                    screen.meter(ui, progress, screen.colours.accent, None);
                }
            }
            Prompts::Free { offers, lacking } => {
                if let Some(lacking) = lacking {
                    ui.colored_label(screen.colours.warning, lacking);
                }
                offers.into_iter().for_each(|offer| prompt(ui, offer));
            }
        }
    }))
}

fn knocked_flat(screen: &Screen<'_>, ui: &mut Ui, job: &Job<'_>) {
    let cause = job.events_within(f64::INFINITY).find_map(|event| match event.kind {
        EventKind::Player(PlayerEvent::Knockdown { cause }) => Some(cause),
        _ => None,
    });
    let by = match cause {
        Some(KnockdownCause::Debris) => "debris",
        Some(KnockdownCause::Water) => "the water",
        Some(KnockdownCause::Rope) => "the sail",
        Some(KnockdownCause::Wind) | None => "the wind",
    };
    ui.label(bold(format!("Knocked flat by {by}"), 26.0).color(screen.colours.danger));
    let advice = match cause {
        Some(KnockdownCause::Wind) => {
            format!("Hold {} to brace for a big gust.", screen.key(Action::Brace))
        }
        Some(KnockdownCause::Rope) => "Before a gust, take a turn round a post or let go.".into(),
        _ => return,
    };
    screen.aside(ui, advice);
}

/// What the player carries, and the keys that always work.
fn hands(screen: &Screen<'_>, ui: &Ui, job: &Job<'_>) {
    let (player, corner) = (job.view.player, screen.inner().left_bottom());
    let keys = [
        (screen.walk_keys(), "run"),
        (screen.key(Action::Brace), "brace"),
        (screen.key(Action::FastForward), "faster"),
        (screen.key(Action::Pause), "pause"),
    ];
    let mut over_keys = corner;
    if !screen.is_touched() {
        screen.key_strip(ui, corner, &keys);
        over_keys.y -= 40.0;
    }
    let (held, ink) = match player.state().carrying {
        Some(item) => (format!("Carrying the {}", job.pack.item_name(item)), screen.colours.accent),
        None if job.view.rope.is_some() => ("On the rope".into(), screen.colours.accent),
        None => ("Hands free".into(), screen.colours.text),
    };
    let held = screen.tag(ui, over_keys, Align2::LEFT_BOTTOM, &held, 22.0, ink);
    let spares = format!("Spares in the toolbox: {}", player.kit().spares);
    let beside = held.right_bottom() + vec2(6.0, 0.0);
    screen.tag(ui, beside, Align2::LEFT_BOTTOM, &spares, 22.0, screen.colours.muted);
}
