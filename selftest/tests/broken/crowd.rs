//! Broken crowds.

use glam::{Vec2, Vec3};
use shades_contracts::game::Events;
use shades_contracts::stand_in::FlatYard;
use shades_contracts::street::*;
use shades_wiring::REAL;

use crate::faults::{faults, pass_on, state_of_inner};

faults! { crowd(setup):
    SeesAnEmptyYard => "guests keep to walkable ground, even when something lands on their path",
    NeverMoves => "a guest who is sent gets to the shed, and is counted",
    OnlyCountsUp => "the clicker counts in and out, and stops at nought",
    HearsNothing => "the log counts every break",
    KeepsItsOwnCounsel => "the meters stay in range, and each change is announced",
    HashesNothing => "a clone runs on as the original does",
}

fn broken(fault: Fault, setup: &CrowdSetup<'_>) -> Box<dyn Crowd> {
    Box::new(Broken { fault, inner: (REAL.crowd)(setup) })
}

#[derive(Clone)]
struct Broken {
    fault: Fault,
    inner: Box<dyn Crowd>,
}

state_of_inner!(Broken);

impl Crowd for Broken {
    pass_on! {
        fn guests(&self) -> &[GuestState];
        fn shed_door(&self) -> Vec3;
        fn route(&self, guest: usize) -> &[Vec2];
        fn meters(&self) -> Meters;
        fn log(&self) -> &TruthLog;
        fn rig_breaches(&self) -> [bool; MOST_RULES];
        fn send_to_shed(&mut self, guest: usize, events: &mut Events);
    }

    fn click(&mut self, is_in: bool, events: &mut Events) {
        self.inner.click(is_in || self.fault == Fault::OnlyCountsUp, events);
    }

    fn walk(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        match self.fault {
            Fault::SeesAnEmptyYard => {
                self.inner
                    .walk(&CrowdSurroundings { world: &FlatYard::default(), ..*around }, events);
            }
            Fault::NeverMoves => {}
            _ => self.inner.walk(around, events),
        }
    }

    fn score(&mut self, around: &CrowdSurroundings<'_>, events: &mut Events) {
        match self.fault {
            Fault::HearsNothing => self.inner.score(around, &mut Events::default()),
            Fault::KeepsItsOwnCounsel => self.inner.score(around, &mut events.clone()),
            _ => self.inner.score(around, events),
        }
    }
}
