//! The sheets of the form.

use egui::{RichText, Ui};
use shades_contracts::sail::MOST_SAILS;
use shades_planner::{
    Conditions, Edge, MARKS, MOST_FIXINGS, Soil, Support, Taped, Units, tape_name,
};
use shades_ui::screen::{Button, Field, Screen, bold};
use shades_ui::wording::capitalised;

use super::form::*;
use super::panel::{per_row, pick};
use super::reading::{Reading, usual_cloth};
use super::slip::Slip;

/// The least width of a field, and of a button that is one of several.
const FIELD: f32 = 108.0;
const CHOICE: f32 = 76.0;

/// A field's label, its hint and its text.
type Input<'a> = (&'a str, &'a str, &'a mut String);

pub(super) struct Entry<'a, 's> {
    pub(super) screen: &'a Screen<'s>,
    pub(super) reading: &'a Reading,
    pub(super) was_asked: bool,
}

impl Entry<'_, '_> {
    pub(super) fn show(&self, ui: &mut Ui, sheet: Sheet, form: &mut Form) {
        match sheet {
            Sheet::Tapes => self.tapes(ui, form),
            Sheet::Sails => self.sails(ui, form),
            Sheet::Rig => self.rig(ui, form),
            Sheet::Weather => self.weather(ui, form),
            Sheet::Yard => self.yard(ui, form),
        }
    }

    /// The first thing to mend, or else how well the tapes agree.
    pub(super) fn news(&self, ui: &mut Ui) {
        let colours = &self.screen.colours;
        let misclosure =
            self.reading.layout.as_ref().and_then(|it| Some(it.units.width(it.misclosure?)));
        let closing =
            misclosure.map(|by| format!("The tapes close, within {by}. ")).unwrap_or_default();
        let (text, colour) = match self.reading.slips.first() {
            Some(slip) if self.is_at_fault(slip) => (slip.message.clone(), colours.danger),
            Some(slip) => (
                format!("{closing}{} It is under \"{}\".", slip.message, slip.sheet.name()),
                colours.muted,
            ),
            None => (format!("{closing}It is ready to plan."), colours.good),
        };
        ui.add_space(6.0);
        ui.label(RichText::new(text).size(15.0).color(colour));
    }

    fn is_at_fault(&self, slip: &Slip) -> bool {
        self.was_asked || !slip.is_blank
    }

    fn tapes(&self, ui: &mut Ui, form: &mut Form) {
        let (screen, count) = (self.screen, form.count());
        let units = [(Units::Metric, "Metres"), (Units::Imperial, "Feet and inches")];
        pick(screen, ui, "", CHOICE, &mut form.units, &units);
        let example = form.units.pick("4.5, or 4500 mm", "18, or 20' 10\"");
        screen.aside(ui, format!("Letter the fixings clockwise round the outside, seen from above. By a house, let AB run along it. Type lengths as {example}."));
        ui.horizontal(|ui| {
            let mut step = |text, name| usize::from(screen.button(ui, Button::step(text, name)));
            let asked = count - step("−", "Fewer fixings") + step("+", "More fixings");
            if asked != count {
                form.fixings = Some(asked.clamp(3, MOST_FIXINGS));
            }
            ui.label(bold(format!("{count} fixings"), 20.0));
        });

        let across = format!("Diagonals: at least {}, and one more as a check", count - 3);
        for (heading, ends) in ["Sides", &across].into_iter().zip(form.tape_ends()) {
            let typed = |&ends: &_| {
                (tape_name(ends), form.tapes.get(&tape_key(ends)).cloned().unwrap_or_default())
            };
            let mut tapes: Vec<_> = ends.iter().map(typed).collect();
            if !tapes.is_empty() {
                self.heading(ui, heading);
                self.fields(ui, "", tapes.iter_mut().map(|(name, text)| (&**name, "", text)));
            }
            form.tapes.extend(ends.into_iter().map(tape_key).zip(tapes.into_iter().map(|it| it.1)));
        }
        let ways = [(Taped::EyeToEye, "Taped eye to eye"), (Taped::Level, "Taped level")];
        pick(screen, ui, "", CHOICE, &mut form.taped, &ways);

        self.heading(ui, "Each eye's height above the ground, and what it is on");
        for (mark, corner) in MARKS.iter().zip(&mut form.corners).take(count) {
            ui.horizontal(|ui| {
                shades_ui::screen::cell(ui, 18.0, |ui| _ = ui.label(bold(*mark, 20.0)));
                let width = ui.available_width() * 0.3;
                self.field(ui, &format!("{mark}: Height"), "", width, &mut corner.height);
                let supports = [
                    (Support::Post, "A post"),
                    (Support::Wall, "A wall"),
                    (Support::Tree, "A tree"),
                ];
                screen.choices(
                    ui,
                    &format!("{mark}: "),
                    per_row(ui, 3, 1.0).1,
                    &mut corner.on,
                    &supports,
                );
            });
        }
    }

    fn sails(&self, ui: &mut Ui, form: &mut Form) {
        let (screen, count, sails) = (self.screen, form.count(), form.sails.len());
        let cloths = Material::ALL.map(|it| (it, capitalised(&it.fabric().name)));
        let edges = [
            (Some(Edge::Webbing), "Webbing edge"),
            (Some(Edge::Wire), "Wire edge"),
            (None, "Not known"),
        ];
        screen.aside(ui, "Sails may share fixings. For a bought sail, give its sides from ring to ring, and its legs are found. Leave them blank for one that is made to measure.");
        let mut removed = None;
        for (place, sail) in form.sails.iter_mut().enumerate() {
            let prefix = format!("Sail {}: ", place + 1);
            self.heading(ui, prefix.trim_end_matches([':', ' ']));
            let (all, names) = (MARKS[..count].concat(), sail.side_names(count));
            let sides =
                names.iter().zip(&mut sail.sides).map(|(name, text)| (&**name, "if bought", text));
            self.fields(
                ui,
                &prefix,
                [("Corners", &*all, &mut sail.corners)].into_iter().chain(sides),
            );
            if sails > 1 {
                let own = cloths.iter().map(|(it, name)| (Some(*it), &**name));
                pick(
                    screen,
                    ui,
                    &prefix,
                    CHOICE,
                    &mut sail.material,
                    &Vec::from_iter(own.chain([(None, "Cloth below")])),
                );
                pick(
                    screen,
                    ui,
                    &prefix,
                    CHOICE,
                    &mut sail.edge,
                    &[edges[0], edges[1], (None, "Edge below")],
                );
                let remove = Button::small("Remove it", &prefix, FIELD);
                removed = removed.or(screen
                    .button(ui, remove.named(&format!("{prefix}Remove")))
                    .then_some(place));
            }
        }
        if let Some(place) = removed {
            form.sails.remove(place);
        } else if sails < MOST_SAILS
            && screen.button(ui, Button::small("Add a sail", "Add a sail", FIELD))
        {
            form.sails.push(SailForm::default());
        }

        self.heading(ui, "The cloth");
        pick(screen, ui, "", CHOICE, &mut form.material, &cloths);
        pick(screen, ui, "", CHOICE, &mut form.edge, &edges);
        let usual = usual_cloth(form);
        let figures = CLOTH
            .iter()
            .zip(&usual)
            .zip(&mut form.cloth)
            .map(|((name, hint), text)| (*name, &**hint, text));
        let hints =
            form.units.pick(["e.g. 12 kN/m", "e.g. 18 kN"], ["e.g. 70 lb/in", "e.g. 4000 lb"]);
        let strengths = STRENGTHS.into_iter().zip(hints).zip(&mut form.strengths);
        self.fields(
            ui,
            "",
            figures.chain(strengths.map(|((name, hint), text)| (name, hint, text))),
        );
        screen.aside(
            ui,
            "Open weave is a garden knit of about 70% shade, and anything denser is shade cloth. Give your cloth's own figures if you have them. Tension is from 0.6, loose, to 1.4.",
        );
    }

    fn rig(&self, ui: &mut Ui, form: &mut Form) {
        let (screen, count, units) = (self.screen, form.count(), form.units);
        screen.aside(ui, "Say what you have, or mean to use. Leave the rest blank to be told what it needs: what is not known is never passed.");
        self.heading(ui, "The soil");
        let soils = Soil::ALL.map(|it| (Some(it), capitalised(it.name())));
        pick(
            screen,
            ui,
            "Soil: ",
            60.0,
            &mut form.soil,
            &[&soils[..], &[(None, "Not known".into())]].concat(),
        );
        let mut last_post = None::<(&str, CornerForm)>;
        for (mark, corner) in MARKS.into_iter().zip(&mut form.corners).take(count) {
            let (prefix, load) = (format!("{mark}: "), units.pick("e.g. 500 kg", "e.g. 2000 lb"));
            self.heading(ui, &format!("{mark}, on a {}", corner.on.name()));
            if let Some((other, like)) = last_post.as_ref().filter(|_| corner.on == Support::Post) {
                let text = format!("The same as {other}");
                if screen.button(ui, Button::small(&text, &format!("{prefix}{text}"), FIELD + 20.0))
                {
                    *corner = CornerForm {
                        height: corner.height.clone(),
                        ground: corner.ground.clone(),
                        ..like.clone()
                    };
                }
            }
            let CornerForm {
                on, kind, diameter, wall, grade, lean, footing: [width, depth], ..
            } = corner;
            if *on == Support::Post {
                let kinds = [
                    (PostKind::Round, "Round steel"),
                    (PostKind::Square, "Square steel"),
                    (PostKind::Timber, "Timber"),
                ];
                pick(screen, ui, &prefix, CHOICE, kind, &kinds);
                let is_steel = *kind != PostKind::Timber;
                let post = [
                    Some((
                        "Post's width",
                        if is_steel {
                            units.pick("e.g. 114.3 mm", "e.g. 4 in")
                        } else {
                            units.pick("e.g. 150 mm", "e.g. 6x6")
                        },
                        diameter,
                    )),
                    is_steel.then_some(("Wall", units.pick("e.g. 4.5 mm", "e.g. 1/8 in"), wall)),
                    Some((
                        "Grade",
                        if is_steel {
                            units.pick("e.g. 250 MPa", "e.g. 35 ksi")
                        } else {
                            units.pick("e.g. 6 MPa", "e.g. 850 psi")
                        },
                        grade,
                    )),
                    Some(("Lean, degrees", "outward", lean)),
                    Some((FOOTING[0], units.pick("e.g. 450 mm", "e.g. 18 in"), width)),
                    Some((FOOTING[1], units.pick("e.g. 1.2 m", "e.g. 4 ft"), depth)),
                ];
                self.fields(ui, &prefix, post.into_iter().flatten());
            }
            let fixing = [
                ("Fittings' stamp", load, &mut corner.rating),
                ("Fixing holds", load, &mut corner.holds),
                ("Stiffness, kN/m", "2000 if it is rigid", &mut corner.stiffness),
            ];
            self.fields(ui, &prefix, fixing);
            last_post = (corner.on == Support::Post).then(|| (mark, corner.clone())).or(last_post);
        }
        screen.aside(ui, "The stamp is the least working load limit at that corner, and never a breaking load. A fixing holds what it has been shown to, by its maker or a test.");
    }

    pub(super) fn conditions(&self, ui: &mut Ui, form: &mut Form) {
        let screen = self.screen;
        self.fields(ui, "", [(WIND, "e.g. N2, or 125 km/h", &mut form.gust)]);
        if let Some(working) = self.reading.wind_working() {
            ui.label(RichText::new(working).size(15.0));
        }
        screen.aside(ui, "Australia: your house's wind class, such as N2.\nUnited States: its ASCE 7 wind, such as 115 mph exposure C.\nEurope: its basic wind, such as 26 m/s terrain III.\nFor a sail that you take down: a gust, such as 70 km/h, or a Beaufort force, such as 7 bft.");
        let [hail, rain] =
            [Conditions::USUAL_HAIL_MM, Conditions::USUAL_RAIN].map(|it| it.to_string());
        self.fields(
            ui,
            "",
            [("Hail, mm", &*hail, &mut form.hail), ("Rain, mm/h", &*rain, &mut form.rain)],
        );
    }

    fn weather(&self, ui: &mut Ui, form: &mut Form) {
        let screen = self.screen;
        self.conditions(ui, form);
        self.heading(ui, "The place");
        self.fields(ui, "", [("Name", "e.g. Back patio", &mut form.name)]);
        let place = [
            ("Latitude", "e.g. 33.87 S", &mut form.latitude),
            ("Longitude", "e.g. 151.21 E", &mut form.longitude),
        ];
        self.fields(ui, "", place);
        let zone = (ZONE, "e.g. Europe/Madrid", &mut form.utc_offset);
        self.fields(ui, "", [(BEARING, "e.g. 250, or WSW", &mut form.bearing), zone]);
        screen.aside(
            ui,
            "For the bearing, stand at A, face B, and read a compass set to true north.",
        );
    }

    fn yard(&self, ui: &mut Ui, form: &mut Form) {
        let count = form.count();
        self.screen.aside(ui, "Measure from corner A: \"along\" toward B, and \"in\" square to that, across the sail. The other ways are negative. A house beside the sail traps the wind under it, and can nearly double the loads, so do give it.");
        let trees = form
            .trees
            .iter_mut()
            .zip(1..)
            .map(|(tree, number)| (format!("Tree {number}"), TREE, tree));
        let things = [("House".into(), HOUSE, &mut form.house), ("Bed".into(), BED, &mut form.bed)];
        for (name, labels, texts) in things.into_iter().chain(trees) {
            self.heading(ui, &name);
            self.fields(
                ui,
                &format!("{name}: "),
                labels.into_iter().zip(texts).map(|(label, text)| (label, "", text)),
            );
        }
        self.heading(ui, "If the ground slopes, its rise at each fixing");
        let grounds = MARKS.iter().zip(&mut form.corners).take(count);
        self.fields(ui, "Ground: ", grounds.map(|(mark, corner)| (*mark, "0", &mut corner.ground)));
    }

    fn heading(&self, ui: &mut Ui, text: &str) {
        ui.add_space(6.0);
        self.screen.caption(ui, text);
    }

    /// Fields under their labels, in as many rows as they need. `prefix` and its label make each one's name.
    fn fields<'t>(&self, ui: &mut Ui, prefix: &str, inputs: impl IntoIterator<Item = Input<'t>>) {
        let mut inputs: Vec<_> = inputs.into_iter().collect();
        let (count, width) = per_row(ui, inputs.len(), FIELD);
        for row in inputs.chunks_mut(count) {
            ui.horizontal_top(|ui| {
                for (label, hint, text) in row {
                    ui.vertical(|ui| {
                        ui.set_width(width);
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui.add(egui::Label::new(RichText::new(*label).size(14.0)).truncate());
                        self.field(ui, &format!("{prefix}{label}"), hint, width, text);
                    });
                }
            });
        }
    }

    fn field(&self, ui: &mut Ui, name: &str, hint: &str, width: f32, text: &mut String) {
        let is_wrong =
            self.reading.slips.iter().any(|slip| slip.field == name && self.is_at_fault(slip));
        self.screen.field(ui, Field { name, hint, width, is_wrong }, text);
    }
}
