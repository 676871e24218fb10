//! A party with a sail to shelter under.

use super::*;
use crate::sail::suite::SailBench;
use crate::sail::{Attachment, Sail, stand_in};

/// A sail over the middle of the yard, with guests 8 m west of it and the shed 8 m east.
pub(super) struct Venue {
    pub(super) crowd: Box<dyn Crowd>,
    pub(super) world: FlatYard,
    pub(super) sail: Box<dyn Sail>,
    pub(super) wind: SteadyWind,
    pub(super) is_on_ladder: bool,
    pub(super) rope: Option<RopeCall>,
    pub(super) tick: u32,
    /// What is to have happened in the next tick.
    pub(super) pending: Events,
    pub(super) heard: Vec<StreetEvent>,
}

impl Venue {
    /// A party whose guests have each had this share of their tolerance. The shed holds one.
    pub(super) fn scene(drunk: &[f32]) -> StreetScene {
        let person = Person { thirst: 0.0, tolerance: 1.0, ..Person::default() };
        let guests = drunk.iter().map(|&drinks| Guest { person: person.clone(), drinks }).collect();
        let party =
            Party { gather: Vec2::new(-8.25, 4.25), capacity: 1, guests, ..Party::default() };
        StreetScene { party: Some(party), ..StreetScene::default() }
    }

    pub(super) fn new(make: MakeCrowd, seed: u32, scene: StreetScene) -> Self {
        Self::under(&[SailBench::twisted()], make, seed, scene)
    }

    /// The same with these `sails`.
    pub(super) fn under(
        sails: &[Attachment],
        make: MakeCrowd,
        seed: u32,
        scene: StreetScene,
    ) -> Self {
        let (mut world, scene, shed_door) =
            (FlatYard::default(), &Arc::new(scene), Vec2::new(8.25, 4.25));
        world.slope.y = 0.02;
        let sail = stand_in::sail(sails, &world).expect("the rig is good");
        let crowd = make(&CrowdSetup {
            scene,
            seed,
            world: &world,
            shed_door,
            sail: Some(&*sail),
            tension: 1.0,
        });
        let (wind, pending, heard) = Default::default();
        Self { crowd, world, sail, wind, is_on_ladder: false, rope: None, tick: 0, pending, heard }
    }

    pub(super) fn run(&mut self, seconds: f64) -> &dyn Crowd {
        for _ in 0..ticks_in(seconds) {
            self.tick += 1;
            let (wind, world, is_on_ladder) = (&self.wind, &self.world, self.is_on_ladder);
            let (t, sail) = (seconds_at(self.tick), Some(&*self.sail));
            let around = CrowdSurroundings { t, wind, world, sail, is_on_ladder, rope: self.rope };
            let mut events = std::mem::take(&mut self.pending);
            self.crowd.walk(&around, &mut events);
            self.crowd.score(&around, &mut events);
            self.heard.extend(events.kinds().filter_map(|kind| match kind {
                EventKind::Street(event) => Some(event),
                _ => None,
            }));
        }
        &*self.crowd
    }

    pub(super) fn send(&mut self, guest: usize) {
        self.crowd.send_to_shed(guest, &mut self.pending);
    }

    pub(super) fn count(&self, event: StreetEvent) -> usize {
        self.heard.iter().filter(|it| **it == event).count()
    }

    pub(super) fn calls(&self, trouble: Trouble) -> usize {
        self.count(StreetEvent::Radio { trouble })
    }
}
