//! The demo page's widgets, each with the controls that feed it.

use egui::{Align2, Color32, Rect, TextEdit, Ui, Vec2, vec2};
use shades_ui::widgets::{
    Click, Clicker, DialogueBox, EguiHost, Host, MeterHud, Phone, PhoneEvent, Stamp, Text, paint,
};

use crate::{numbers, theme};

const RULES: [&str; 3] = [
    "nothing on the gum. council's been round",
    "2.4 m over the path, the postie's tall",
    "is it up yet",
];
const LINES: [(&str, &[&str]); 3] = [
    (
        "Just tie it to the gum, mate. That tree's not going anywhere.",
        &["Righto", "It sways", "Says who?"],
    ),
    ("Listen. Listen. I have only had 4, and that sail is beautiful.", &["Shed. Now.", "Cheers"]),
    (
        "So what do I tell the inspector about that corner?",
        &[
            "That the wind took it",
            "That it was always like that",
            "That it was a cheap clip",
            "Nothing",
        ],
    ),
];

pub(super) struct Gallery {
    stamp: String,
    ink: [u8; 3],
    /// How many sheets have been used.
    sheet: u32,
    texts: Vec<Text>,
    is_typing: bool,
    last_look: Option<PhoneEvent>,
    count: u32,
    meters: MeterHud,
    line: usize,
    drunk: f32,
    seed: u32,
}

impl Default for Gallery {
    fn default() -> Self {
        let (sheet, is_typing, last_look, count, line, drunk) = Default::default();
        Self {
            stamp: "SHE'LL DO".into(),
            ink: [176, 40, 36],
            texts: vec![Text::from("Dazza", "you there yet"), Text::reply("Ten minutes")],
            meters: MeterHud { vibe: 64.0, aggro: 35.0, hype: 40.0, multiplier: None, strikes: 1 },
            seed: 1,
            sheet,
            is_typing,
            last_look,
            count,
            line,
            drunk,
        }
    }
}

impl Gallery {
    pub(super) fn show(&mut self, ui: &mut Ui, host: &mut EguiHost) {
        ui.spacing_mut().item_spacing.x = 14.0;
        ui.horizontal_top(|ui| {
            ui.vertical(|ui| {
                theme::section(ui, "Every widget");
                ui.checkbox(&mut host.is_calm, "Reduced motion");
                self.phone(ui, host);
            });
            ui.vertical(|ui| {
                ui.horizontal_top(|ui| {
                    ui.vertical(|ui| self.clicker(ui, host));
                    ui.vertical(|ui| self.stamp(ui, host));
                });
                self.meters(ui, host);
                self.dialogue(ui, host);
            });
        });
    }

    fn phone(&mut self, ui: &mut Ui, host: &dyn Host) {
        theme::section(ui, "Phone");
        ui.horizontal(|ui| {
            if ui.button("Send a text").clicked() {
                self.texts.push(Text::from("Dazza", RULES[(self.texts.len() - 2) % RULES.len()]));
            }
            ui.checkbox(&mut self.is_typing, "Dazza is typing");
        });
        let phone = Phone::new("Dazza", &self.texts).already_read(2).typing(self.is_typing);
        ui.label(theme::muted(match self.last_look {
            Some(PhoneEvent::Looked { read }) => format!("Last event: looked, {read} texts read"),
            Some(PhoneEvent::PutAway) => "Last event: put away".into(),
            None => "Click it to open it".into(),
        }));
        let place = (Align2::LEFT_TOP, room(ui, vec2(290.0, 440.0)));
        self.last_look = phone.show(ui, host, place).event.or(self.last_look);
    }

    fn clicker(&mut self, ui: &mut Ui, host: &dyn Host) {
        theme::section(ui, "Clicker");
        let place = (Align2::LEFT_TOP, room(ui, vec2(246.0, 166.0)));
        match Clicker::new("In the shed", self.count).capacity(8).show(ui, host, place).event {
            Some(Click::In) => self.count += 1,
            Some(Click::Out) => self.count -= 1,
            None => {}
        }
    }

    fn stamp(&mut self, ui: &mut Ui, host: &dyn Host) {
        theme::section(ui, "Stamp");
        ui.horizontal(|ui| {
            let words = TextEdit::singleline(&mut self.stamp).background_color(theme::RAISED);
            ui.add(words.char_limit(12).desired_width(120.0));
            ui.color_edit_button_srgb(&mut self.ink);
            self.sheet += u32::from(ui.button("New sheet").clicked());
        });
        let paper = room(ui, vec2(380.0, 140.0));
        ui.painter().rect_filled(paper, 3.0, paint::CHALK);
        for rule in 1..6u8 {
            let (y, blue) =
                (paper.top() + 22.0 * f32::from(rule), Color32::from_rgb(0xc4, 0xd0, 0xda));
            ui.painter().hline(paper.x_range().shrink(12.0), y, (1.0, blue));
        }
        let name = format!("sheet {}", self.sheet);
        let stamp = Stamp::new(&name, &self.stamp, paint::rgb(self.ink)).size(48.0);
        stamp.on_demand("Stamp here").show(ui, host, (Align2::CENTER_CENTER, paper));
    }

    fn meters(&mut self, ui: &mut Ui, host: &dyn Host) {
        theme::section(ui, "Meters");
        ui.horizontal_top(|ui| {
            let place = (Align2::LEFT_TOP, room(ui, vec2(246.0, 124.0)));
            self.meters.show(ui, host, place);
            ui.vertical(|ui| {
                let MeterHud { vibe, aggro, hype, strikes, .. } = &mut self.meters;
                for (name, meter) in [("Vibe", vibe), ("Aggro", aggro), ("Hype", hype)] {
                    ui.add(numbers::slider(meter, 0.0..=100.0).integer().text(name));
                }
                ui.add(numbers::slider(strikes, 0..=3).text("Strikes"));
            });
        });
    }

    fn dialogue(&mut self, ui: &mut Ui, host: &dyn Host) {
        theme::section(ui, "Dialogue box");
        ui.horizontal(|ui| {
            ui.add(numbers::slider(&mut self.drunk, 0.0..=1.0).fixed_decimals(2).text("Drink"));
            ui.add(numbers::field(&mut self.seed).prefix("Seed "));
        });
        let (text, choices) = LINES[self.line % LINES.len()];
        let place = (Align2::LEFT_TOP, room(ui, vec2(650.0, 248.0)));
        let dialogue = DialogueBox::new("Kev", text, choices).drunk(self.drunk, self.seed);
        if dialogue.show(ui, host, place).event.is_some() {
            self.line += 1;
            ui.ctx().request_repaint();
        }
    }
}

/// Takes `size` of the page, and returns all of it but a margin.
fn room(ui: &mut Ui, size: Vec2) -> Rect {
    ui.allocate_space(size).1.shrink(5.0)
}
