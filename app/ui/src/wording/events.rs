//! Each event as a sentence.

use shades_contracts::debris::DebrisEvent;
use shades_contracts::game::{EventKind, GameEvent, Phase};
use shades_contracts::player::{KnockdownCause, PlayerEvent};
use shades_contracts::sail::SailEvent;
use shades_contracts::street::{StreetEvent, StreetScene};
use shades_contracts::weather::WeatherEvent;

use super::Tone::{Bad, Good, Plain, Warning};
use super::{Names, Tone, capitalised, corner_letter, corner_name, failure, percent};

/// An event as a sentence, unless it is too slight to tell.
pub fn event(kind: &EventKind, names: &Names) -> Option<(Tone, String)> {
    match *kind {
        EventKind::Game(event) => game(event),
        EventKind::Weather(event) => weather(event),
        EventKind::Sail(event) => sail(event, names),
        EventKind::Debris(event) => debris(event, names),
        EventKind::Player(event) => player(event, names),
        EventKind::Street(event) => street(event, names.scenario.street.as_ref()?),
        EventKind::Meters(_) => None,
    }
}

fn game(event: GameEvent) -> Option<(Tone, String)> {
    match event {
        GameEvent::PhaseChange { to: Phase::Aftermath, .. } => {
            Some((Plain, "The storm has passed".into()))
        }
        GameEvent::PhaseChange { .. } => None,
        GameEvent::GardenFlattened { share } => (share >= 0.005)
            .then(|| (Bad, format!("{} of the garden was flattened", percent(share)))),
    }
}

fn weather(event: WeatherEvent) -> Option<(Tone, String)> {
    Some(match event {
        WeatherEvent::GustWarning { .. } => return None,
        WeatherEvent::Gust { power } => (Plain, format!("A gust added {power:.0} m/s")),
        WeatherEvent::RainStart => (Plain, "It began to rain".into()),
        WeatherEvent::HailStart => (Warning, "It began to hail".into()),
    })
}

fn sail(event: SailEvent, names: &Names) -> Option<(Tone, String)> {
    Some(match event {
        SailEvent::Rattle { is_new: false, .. } => return None,
        SailEvent::Rattle { corner, .. } => {
            (Warning, format!("{} has a loose pin", corner_name(corner, names)))
        }
        SailEvent::Break { corner, load, limit, part, cause } => {
            (Bad, failure(&corner_name(corner, names), load, limit, part, cause, names.unit))
        }
        SailEvent::Repair { corner } => {
            (Good, format!("{} was re-rigged", corner_name(corner, names)))
        }
        SailEvent::Trim { corner, trim } => {
            (Plain, format!("{} was trimmed to {trim:.2}", corner_name(corner, names)))
        }
        SailEvent::PondDump { mass, .. } => (Warning, format!("The sail dumped {mass:.0} kg")),
        SailEvent::DebrisHit { piece, speed, .. } => (
            Warning,
            capitalised(&format!("{} hit the sail at {speed:.0} m/s", names.piece(piece))),
        ),
    })
}

fn debris(event: DebrisEvent, names: &Names) -> Option<(Tone, String)> {
    Some(match event {
        DebrisEvent::Spawn { model, .. } => {
            let name = &names.models.get(usize::from(model))?.name;
            (Warning, format!("A loose {name} blew in"))
        }
        DebrisEvent::HitPlayer { .. } => (Warning, "Debris hit the player".into()),
        DebrisEvent::HitGuest { piece, guest, .. } => {
            let guest = names.scenario.street.as_ref()?.guests().get(usize::from(guest))?;
            (Warning, capitalised(&format!("{} hit {}", names.piece(piece), guest.person.name)))
        }
        DebrisEvent::HitGarden { .. } => (Warning, "Debris came down in the garden".into()),
        DebrisEvent::Stopped { piece, defence, held, .. } => {
            let defence = &names.scenario.rig.defences.get(usize::from(defence))?.model.name;
            let (tone, did) = if held { (Good, "caught") } else { (Plain, "slowed") };
            (tone, format!("The {defence} {did} {}", names.piece(piece)))
        }
        DebrisEvent::Gone { .. } => return None,
    })
}

fn culprit(cause: KnockdownCause) -> &'static str {
    match cause {
        KnockdownCause::Wind => "The wind",
        KnockdownCause::Debris => "Debris",
        KnockdownCause::Water => "The water",
        KnockdownCause::Rope => "The rope",
    }
}

fn player(event: PlayerEvent, names: &Names) -> Option<(Tone, String)> {
    Some(match event {
        PlayerEvent::Knockdown { cause } => {
            (Bad, format!("{} knocked the player down", culprit(cause)))
        }
        PlayerEvent::Take { item } => (Plain, format!("The player took the {}", item.name())),
        PlayerEvent::PutDown { item } => {
            (Plain, format!("The player put down the {}", item.name()))
        }
        PlayerEvent::SetLadder => (Plain, "The player set up the ladder".into()),
        PlayerEvent::Catch { corner } => {
            (Plain, format!("The player caught the tail of {}", corner_name(corner, names)))
        }
        PlayerEvent::TightenPin { corner } => {
            (Good, format!("{} had its pin tightened", corner_name(corner, names)))
        }
        PlayerEvent::MoveCorner { corner, anchor } => {
            let (letter, to) = (corner_letter(corner), names.yard.get(usize::from(anchor))?);
            (Plain, format!("Corner {letter} was moved to {to}"))
        }
        PlayerEvent::TakeTurn => (Plain, "The player took a turn with it".into()),
        PlayerEvent::LetGo { is_torn: true, .. } => {
            (Bad, "The rope was torn from the player's hands".into())
        }
        PlayerEvent::LetGo { is_torn: false, .. } => (Plain, "The player let the rope go".into()),
        PlayerEvent::GetUp
        | PlayerEvent::HoldStart { .. }
        | PlayerEvent::HoldDone { .. }
        | PlayerEvent::HoldCancel { .. } => return None,
    })
}

fn street(event: StreetEvent, scene: &StreetScene) -> Option<(Tone, String)> {
    let who = |guest: u8| Some(&scene.guests().get(usize::from(guest))?.person.name);
    let which = |rule: u8| scene.rules.get(usize::from(rule));
    Some(match event {
        StreetEvent::Text { rule } => (Plain, format!("A text: {}", which(rule)?.text)),
        StreetEvent::Breach { rule } => (Bad, format!("Rule broken: {}", which(rule)?.id)),
        StreetEvent::Sent { guest } => (Plain, format!("{} was sent to the shed", who(guest)?)),
        StreetEvent::Scene { guest } => (Warning, format!("{} made a scene", who(guest)?)),
        StreetEvent::Reroute { guest } => (Plain, format!("{} found another way", who(guest)?)),
        StreetEvent::Door { guest, is_in: true } => {
            (Good, format!("{} went into the shed", who(guest)?))
        }
        StreetEvent::Door { guest, .. } => {
            (Warning, format!("{} wandered out of the shed", who(guest)?))
        }
        StreetEvent::Hurt { guest } => (Bad, format!("{} copped the sail", who(guest)?)),
        StreetEvent::Called { guest } => (Plain, format!("{} was called to the rope", who(guest)?)),
        StreetEvent::Hold { guest } => (Good, format!("{} took hold of the rope", who(guest)?)),
        StreetEvent::Floored { guest, cause } => {
            (Bad, format!("{} knocked {} over", culprit(cause), who(guest)?))
        }
        StreetEvent::Drenched { guest } => (Warning, format!("{} was drenched", who(guest)?)),
        StreetEvent::Click { count } => (Plain, format!("The clicker read {count}")),
        StreetEvent::Radio { trouble } => (Warning, format!("Radio: {}", trouble.name())),
        StreetEvent::Ruling { .. }
        | StreetEvent::Phone { .. }
        | StreetEvent::Signed { .. }
        | StreetEvent::Audit { .. } => {
            return None;
        }
    })
}
