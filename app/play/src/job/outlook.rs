//! What would live tomorrow, if the storm ended now.
//!
//! A blown sail may stream over the bed in a gale and shade none of it in the morning. Finding where it
//! would hang takes hundreds of ticks, so that is done to a copy, now and then, and beside the game.

use shades_contracts::core::TICKS_PER_SECOND;
use shades_contracts::game::{Game, GameView};
use shades_contracts::sail::Cover;
use shades_ui::Worker;

/// The ticks between two looks, while no corner goes or comes back.
const BETWEEN_LOOKS: u32 = 2 * TICKS_PER_SECOND;
/// The ticks from a look to its answer. The storm waits for one that is late.
const LATEST: u32 = TICKS_PER_SECOND / 2;

pub(crate) struct Outlook {
    /// The share of the bed that the sail would shade, once it had come to rest.
    pub(crate) shade: f32,
    /// The tick of the last look, and how many corners were down.
    looked: (u32, usize),
    settling: Option<Worker<f32>>,
}

impl Outlook {
    /// For a sail that has yet to feel the storm.
    pub(super) fn new(view: &GameView<'_>) -> Self {
        Self { shade: view.garden.coverage, looked: (view.tick, 0), settling: None }
    }

    /// The share of the garden that would live.
    pub(crate) fn alive(&self, view: &GameView<'_>) -> f32 {
        view.garden.health * (1.0 - view.scenario.tuning.garden.scorched(self.shade))
    }

    pub(super) fn follow(&mut self, game: &(dyn Game + 'static)) {
        let (view, (tick, was_down)) = (game.view(), self.looked);
        // It is read at a set tick, so that what the HUD says does not hang on the thread's speed.
        if let Some(mut settling) = self.settling.take_if(|_| view.tick >= tick + LATEST) {
            self.shade = settling.wait().unwrap_or(self.shade);
        }
        let down = view.sail.iter().flat_map(|it| it.corners()).filter(|it| it.broken).count();
        if down != was_down || view.tick >= tick + BETWEEN_LOOKS {
            let game = dyn_clone::clone_box(game);
            self.looked = (view.tick, down);
            self.settling = Some(Worker::start(move |out| _ = out.send(at_rest(&game.view()))));
        }
    }
}

fn at_rest(view: &GameView<'_>) -> f32 {
    let mut sail = view.sail.map(dyn_clone::clone_box);
    if let Some(sail) = &mut sail {
        // Nobody holds a rope all night.
        sail.hold_tails(&[]);
        sail.come_to_rest(view.world, view.world.solids());
    }
    Cover::of_shadow(sail.as_deref(), view.world).sun
}
