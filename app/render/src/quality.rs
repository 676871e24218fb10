//! What each graphics quality spends.

/// How much work goes into a picture. Every level shows all that takes part in a storm.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quality {
    /// For software renderers: no antialiasing or flowers, and thin grass and rain.
    Low,
    /// For integrated graphics.
    Medium,
    /// Soft shadows, and thick grass and rain.
    High,
}

pub(crate) struct Budget {
    pub(crate) samples: u32,
    /// Texels along a side of the shadow map. WebGL2 promises no more than 2,048.
    pub(crate) shadow_side: u32,
    pub(crate) soft_shadows: bool,
    pub(crate) has_borders: bool,
    pub(crate) cloud_octaves: u32,
    pub(crate) grass_tufts: u32,
    /// In the heaviest rain.
    pub(crate) rain_drops: u32,
}

impl Quality {
    /// Every level, cheapest first.
    pub const ALL: [Self; 3] = [Self::Low, Self::Medium, Self::High];

    /// What it is called.
    pub fn name(self) -> &'static str {
        ["Low", "Medium", "High"][self as usize]
    }

    /// The level that an adapter can be expected to draw smoothly.
    pub fn suited_to(adapter: &wgpu::AdapterInfo) -> Self {
        match adapter.device_type {
            wgpu::DeviceType::Cpu => Self::Low,
            wgpu::DeviceType::DiscreteGpu => Self::High,
            _ => Self::Medium,
        }
    }

    pub(crate) const fn budget(self) -> Budget {
        let level = self as usize;
        Budget {
            samples: [1, 4, 4][level],
            shadow_side: [1024, 2048, 2048][level],
            soft_shadows: matches!(self, Self::High),
            has_borders: !matches!(self, Self::Low),
            cloud_octaves: [2, 3, 4][level],
            grass_tufts: [2_000, 12_000, 30_000][level],
            rain_drops: [1_600, 3_500, 5_000][level],
        }
    }
}
