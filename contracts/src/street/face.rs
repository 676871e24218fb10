//! Faces: five features, and the measurements that a doll and a figure in the yard are both drawn from.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::core::words;

words! {
    /// The outline of a face.
    #[derive(Default)]
    FaceShape {
        #[default]
        Oval "oval",
        Round "round",
        Square "square",
        Long "long",
        Pointed "pointed",
    }
}

words! {
    /// A pair of eyes.
    #[derive(Default)]
    Eyes {
        #[default]
        Plain "plain",
        Big "big",
        Narrow "narrow",
        Close "close-set",
        Wide "wide-set",
    }
}

words! {
    /// A pair of eyebrows.
    #[derive(Default)]
    Brows {
        #[default]
        Level "level",
        Bushy "bushy",
        Stern "stern",
        Worried "worried",
        High "high",
    }
}

words! {
    /// A nose.
    #[derive(Default)]
    Nose {
        #[default]
        Straight "straight",
        Button "button",
        Broad "broad",
        Long "long",
        Big "big",
    }
}

words! {
    /// A mouth.
    #[derive(Default)]
    Mouth {
        #[default]
        Smile "smile",
        Grin "grin",
        Flat "flat",
        Glum "glum",
        Full "full",
    }
}

/// What tells someone from another in the same clothes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[expect(missing_docs, reason = "each is its own name")]
pub struct Face {
    pub shape: FaceShape,
    pub eyes: Eyes,
    pub brows: Brows,
    pub nose: Nose,
    pub mouth: Mouth,
}

impl Face {
    /// The one that is so many `steps` on from this in each feature, going round.
    pub fn stepped(self, steps: [u32; 5]) -> Self {
        fn on<T: Copy>(all: &[T], from: usize, steps: u32) -> T {
            all[(from + steps as usize % all.len()) % all.len()]
        }
        Self {
            shape: on(&FaceShape::ALL, self.shape as usize, steps[0]),
            eyes: on(&Eyes::ALL, self.eyes as usize, steps[1]),
            brows: on(&Brows::ALL, self.brows as usize, steps[2]),
            nose: on(&Nose::ALL, self.nose as usize, steps[3]),
            mouth: on(&Mouth::ALL, self.mouth as usize, steps[4]),
        }
    }
}

// Measurements are in hundredths of a doll's height. Its head is about 21 across.

impl FaceShape {
    /// Half its width at the cheeks, the same at the jaw, and from the eyes down to the chin.
    pub fn size(self) -> [f32; 3] {
        [
            [10.4, 7.2, 12.5],
            [11.8, 9.4, 11.6],
            [10.6, 10.0, 12.6],
            [9.4, 7.0, 14.6],
            [10.6, 4.8, 13.4],
        ][self as usize]
    }
}

impl Eyes {
    /// From the middle of the face to that of each, half its width, and half its height.
    pub fn size(self) -> [f32; 3] {
        [[4.3, 2.4, 2.0], [4.5, 3.0, 3.0], [4.4, 2.7, 1.1], [2.9, 1.9, 1.9], [5.9, 2.2, 1.9]]
            [self as usize]
    }
}

impl Brows {
    /// How far the inner and the outer end are above the eye, and their thickness.
    pub fn size(self) -> [f32; 3] {
        [[1.1, 1.1, 0.8], [1.4, 1.2, 2.1], [0.0, 2.2, 1.3], [2.4, 0.3, 1.0], [2.6, 2.6, 0.6]]
            [self as usize]
    }
}

impl Nose {
    /// Half its width, and from the eyes down to its tip.
    pub fn size(self) -> [f32; 2] {
        [[1.3, 4.6], [1.2, 3.2], [2.9, 4.2], [1.1, 6.3], [2.5, 6.0]][self as usize]
    }
}

impl Mouth {
    /// Half its width, how far its corners turn up, and how far it opens.
    pub fn size(self) -> [f32; 3] {
        [[3.4, 1.2, 0.0], [4.6, 1.0, 2.2], [2.4, 0.0, 0.0], [3.2, -1.4, 0.0], [2.5, 0.0, 2.2]]
            [self as usize]
    }
}
