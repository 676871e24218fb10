//! What each kind of ground is made of.

use shades_contracts::world::Surface;

use crate::palette::{Rgb, hex};

/// How one kind of ground is drawn.
pub(super) struct Finish {
    /// Its two colours, which lie in patches.
    pub(super) patches: [Rgb; 2],
    /// The share of a lawn's tufts that grow on it, and their height as a multiple of a lawn's.
    pub(super) tufts: [f32; 2],
    /// Their colour, where it is not the ground's.
    pub(super) grass: Option<Rgb>,
    /// What lies about on it: how many, their radius in metres, and the two colours that they are between.
    pub(super) strewn: (u32, f32, [Rgb; 2]),
}

impl Finish {
    pub(super) fn of(surface: Surface) -> Self {
        let (patches, tufts, grass, (count, radius, colours)) = match surface {
            Surface::Lawn => ([0x6e9a4e, 0x94aa5c], [1.0, 1.0], None, (0, 0.0, [0; 2])),
            // Puddles.
            Surface::Lush => {
                ([0x3c7a48, 0x62a050], [1.0, 1.6], None, (22, 0.6, [0x6c9ca4, 0x8cb4c0]))
            }
            Surface::Patchy => {
                ([0x7c9c4c, 0xbc9c68], [0.6, 1.2], None, (260, 0.07, [0x8c7450, 0xd0bc8c]))
            }
            Surface::Litter => (
                [0xa87c50, 0xc4a468],
                [0.2, 1.7],
                Some(0xc4b470),
                (2600, 0.11, [0x7c5034, 0xdcc08c]),
            ),
            Surface::Paving => ([0xccb494, 0xe0ccac], [0.0, 0.0], None, (0, 0.0, [0; 2])),
            Surface::Gravel => (
                [0x98948c, 0xaca498],
                [0.02, 1.0],
                Some(0x84a054),
                (3400, 0.06, [0x706c6c, 0xd4d0c4]),
            ),
            Surface::Sand => (
                [0xdcc490, 0xecdcb0],
                [0.16, 2.4],
                Some(0x9cac74),
                (160, 0.05, [0xc09c80, 0xfff8ec]),
            ),
        };
        let strewn = (count, radius, colours.map(hex));
        Self { patches: patches.map(hex), tufts, grass: grass.map(hex), strewn }
    }
}
