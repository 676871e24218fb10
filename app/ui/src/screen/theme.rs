//! The screens' colours and type.

use egui::{Color32, Context, FontFamily, FontId, RichText, TextStyle};

use crate::Strain;
use crate::widgets::paint::rgb;
use crate::widgets::{bold_font, plain_font};
use crate::wording::Tone;

/// The pack's theme, with the shades between its colours.
#[derive(Clone, Copy, Debug)]
pub struct Palette {
    pub panel: Color32,
    pub raised: Color32,
    pub muted: Color32,
    pub text: Color32,
    pub accent: Color32,
    pub good: Color32,
    pub warning: Color32,
    pub danger: Color32,
}

impl Palette {
    /// From a theme's colours, as sRGB.
    pub fn of(theme: [[u8; 3]; 6]) -> Self {
        let [panel, text, accent, good, warning, danger] = theme.map(rgb);
        Self {
            panel,
            raised: panel.lerp_to_gamma(text, 0.14),
            muted: panel.lerp_to_gamma(text, 0.68),
            text,
            accent,
            good,
            warning,
            danger,
        }
    }

    /// For the screens that are shown when there is no pack to ask.
    pub fn plain() -> Self {
        let (panel, text, red) = ([22, 26, 33], [240; 3], [255, 104, 94]);
        Self::of([panel, text, text, text, text, red])
    }

    /// The colour of a load that is this share of its limit.
    pub fn strain(&self, share: f32) -> Color32 {
        match Strain::of(share) {
            Strain::Easy => self.good,
            Strain::Hard => self.warning,
            Strain::Critical => self.danger,
        }
    }

    pub fn tone(&self, tone: Tone) -> Color32 {
        match tone {
            Tone::Plain => self.text,
            Tone::Good => self.good,
            Tone::Warning => self.warning,
            Tone::Bad => self.danger,
        }
    }

    pub fn apply(&self, ctx: &Context) {
        ctx.set_theme(egui::Theme::Dark);
        ctx.style_mut_of(egui::Theme::Dark, |style| {
            style.text_styles.insert(TextStyle::Body, FontId::proportional(17.0));
            style.spacing.item_spacing = egui::vec2(8.0, 6.0);
            style.spacing.scroll = egui::style::ScrollStyle::thin();
            style.interaction.selectable_labels = false;
            style.visuals.override_text_color = Some(self.text);
        });
    }
}

/// They can be used from the next frame on.
pub fn install_fonts(ctx: &Context) {
    let mut fonts = crate::widgets::fonts();
    let plain = fonts.families[&plain_font(1.0).family].clone();
    fonts.families.insert(FontFamily::Proportional, plain);
    ctx.set_fonts(fonts);
}

pub fn bold(text: impl Into<String>, size: f32) -> RichText {
    RichText::new(text).font(bold_font(size))
}

pub fn dollars(amount: f32) -> String {
    let sign = if amount <= -0.005 { "-" } else { "" };
    let places = if (amount - amount.round()).abs() < 0.005 { 0 } else { 2 };
    format!("{sign}${:.places$}", amount.abs())
}
