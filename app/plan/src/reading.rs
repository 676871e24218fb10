//! From what was typed to a survey, or to what is wrong with it.

use shades_contracts::core::Rect;
use shades_contracts::sail::Fabric;
use shades_contracts::world::{Site, Structure, Tree};
use shades_planner::measure::{Quantity, TIMBER_EXAMPLES, timber_width};
use shades_planner::{
    Conditions, DesignWind, Diagonals, Footing, KnownFabric, Layout, MARKS, Support, Survey,
    SurveyCorner, SurveyPost, SurveySail, Units, tape_name, wind_working,
};

use super::figures::{bearing, degrees, length, measured, number, size};
use super::form::*;
use super::slip::{Reader, Slip};

/// Only a house's near wall is asked for, and it is taken to be this deep, m.
const HOUSE_DEPTH: f32 = 8.0;

pub(super) struct Reading {
    /// With nought in the place of each figure that is at fault.
    pub(super) survey: Survey,
    /// The ends and the length of each tape that could be read.
    pub(super) tapes: Vec<([usize; 2], f32)>,
    conditions: Option<Conditions>,
    /// The sails, as soon as they can be hung.
    pub(super) layout: Option<Layout>,
    pub(super) slips: Vec<Slip>,
}

impl Reading {
    /// With a `survey`, only the form's weather is read.
    pub(super) fn of(form: &Form, survey: Option<&Survey>) -> Self {
        survey.map_or_else(|| Self::of_form(form), |survey| Self::of_survey(form, survey))
    }

    fn of_survey(form: &Form, survey: &Survey) -> Self {
        let mut reader = Reader::default();
        reader.sheet = Sheet::Weather;
        let conditions = reader.conditions(form, survey);
        let layout = Layout::of_survey(survey)
            .map_err(|all| all.iter().for_each(|it| reader.place(it)))
            .ok();
        Self { survey: survey.clone(), tapes: Vec::new(), conditions, layout, slips: reader.slips }
    }

    fn of_form(form: &Form) -> Self {
        let (mut reader, count, units) = (Reader::default(), form.count(), form.units);
        let mut survey =
            Survey { units, taped: Some(form.taped), soil: form.soil, ..Survey::default() };
        let tapes = reader.tapes(form, &mut survey);
        let heights =
            form.corners.iter().zip(MARKS).enumerate().take(count).map(|(place, (typed, mark))| {
                let field = (format!("corners[{place}].height"), format!("{mark}: Height"));
                let height = reader.needed(field, &typed.height, |it| length(it, units));
                SurveyCorner { on: typed.on, height, ..SurveyCorner::default() }
            });
        survey.corners = heights.collect();
        let is_taped = reader.slips.is_empty();

        reader.sheet = Sheet::Sails;
        reader.sails(form, &mut survey);
        reader.sheet = Sheet::Rig;
        for (place, corner) in survey.corners.iter_mut().enumerate() {
            reader.rig(place, form, corner);
        }
        reader.sheet = Sheet::Weather;
        let conditions = reader.conditions(form, &survey);
        reader.place_on_earth(form, &mut survey);
        reader.sheet = Sheet::Yard;
        reader.yard(form, &mut survey);

        let set_out = is_taped.then(|| Layout::of_survey(&survey));
        let layout = set_out
            .and_then(|it| it.map_err(|all| all.iter().for_each(|it| reader.place(it))).ok());
        let mut slips = reader.slips;
        slips.sort_by_key(|slip| (slip.is_blank, slip.sheet as u8));
        Self { survey, tapes, conditions, layout, slips }
    }

    /// What to plan, or the first thing to mend.
    pub(super) fn ready(&self) -> Result<(Layout, Conditions), &Slip> {
        match (self.slips.first(), self.layout.clone().zip(self.conditions)) {
            (None, Some(ready)) => Ok(ready),
            (slip, _) => Err(slip.expect("whatever is missing has a slip")),
        }
    }

    /// How the wind that was typed becomes a gust at the sail.
    pub(super) fn wind_working(&self) -> Option<String> {
        Some(wind_working(self.conditions?.wind, highest(&self.survey), self.survey.units))
    }

    /// Whether each of these fields has been read.
    pub(super) fn knows(&self, fields: &[&str]) -> bool {
        self.slips.iter().all(|slip| !fields.contains(&&*slip.field))
    }
}

fn highest(survey: &Survey) -> f32 {
    survey.corners.iter().map(|corner| corner.height).fold(0.0, f32::max)
}

impl Reader {
    fn tapes(&mut self, form: &Form, survey: &mut Survey) -> Vec<([usize; 2], f32)> {
        let ([sides, diagonals], read) = (form.tape_ends(), |it: &str| length(it, form.units));
        let typed = |ends| form.tapes.get(&tape_key(ends)).map_or("", |it| it);
        let side = |(place, &ends)| {
            self.needed((format!("sides[{place}]"), tape_name(ends)), typed(ends), read)
        };
        survey.sides = sides.iter().enumerate().map(side).collect();
        let diagonal = |ends| {
            let field = (format!("diagonals.{}", tape_name(ends)), tape_name(ends));
            Some((ends, self.given(field, typed(ends), read)?))
        };
        let diagonals: Vec<_> = diagonals.into_iter().filter_map(diagonal).collect();
        if diagonals.len() + 3 < sides.len() {
            self.needed(("diagonals", "another diagonal"), "", read);
        }
        survey.diagonals =
            Diagonals::Named(diagonals.iter().map(|it| (tape_name(it.0), it.1)).collect());
        sides
            .into_iter()
            .zip(survey.sides.clone())
            .chain(diagonals)
            .filter(|it| it.1 > 0.0)
            .collect()
    }

    fn sails(&mut self, form: &Form, survey: &mut Survey) {
        let named =
            |it: Material| KnownFabric { name: Some(it.fabric().name), ..KnownFabric::default() };
        for (place, typed) in form.sails.iter().enumerate() {
            let field = |path: &str, label: &str| {
                (format!("sails[{place}].{path}"), format!("Sail {}: {label}", place + 1))
            };
            let is_alone = form.sails.len() == 1;
            self.needed(
                field("corners", "Corners"),
                if is_alone { "all" } else { &typed.corners },
                |_| Ok(()),
            );
            let names = typed.side_names(form.count());
            let sides = names
                .iter()
                .enumerate()
                .map(|(side, name)| field(&format!("ready_made[{side}]"), name));
            let sail = SurveySail {
                corners: typed.letters(form.count()),
                ready_made: self.lengths(sides, &typed.sides, form.units).unwrap_or_default(),
                fabric: typed.material.filter(|_| !is_alone).map(named).unwrap_or_default(),
                edge: typed.edge.filter(|_| !is_alone),
                ..SurveySail::default()
            };
            survey.sails.extend((is_alone || !typed.corners.trim().is_empty()).then_some(sail));
        }
        let paths = ["fabric.mass", "fabric.stiffness", "fabric.edge_stiffness", "tension"];
        let [mass, stiffness, edge, tension] =
            [0, 1, 2, 3].map(|it| self.given((paths[it], CLOTH[it]), &form.cloth[it], number));
        survey.fabric = KnownFabric {
            mass: mass.map(|grams| grams / 1e3),
            stiffness: stiffness.map(|kilo| kilo * 1e3),
            edge_stiffness: edge.map(|kilo| kilo * 1e3),
            ..named(form.material)
        };
        (survey.edge, survey.tension) = (form.edge, tension);
        let strengths =
            [(0, "cloth_strength", Quantity::ForceALength), (1, "edge_strength", Quantity::Force)];
        [survey.cloth_strength, survey.edge_strength] = strengths.map(|(place, path, quantity)| {
            self.given((path, STRENGTHS[place]), &form.strengths[place], |it| {
                measured(quantity, it, None)
            })
        });
    }

    fn rig(&mut self, place: usize, form: &Form, corner: &mut SurveyCorner) {
        let (typed, units) = (&form.corners[place], form.units);
        let field = |path: &str, label: &str| {
            (format!("corners[{place}].{path}"), format!("{}: {label}", MARKS[place]))
        };
        // Stamps give kg, tonnes or pounds, so a bare number is not guessed at.
        let load = |it: &str| measured(Quantity::Force, it, None);
        corner.rating = self.given(field("rating", "Fittings' stamp"), &typed.rating, load);
        corner.holds = self.given(field("holds", "Fixing holds"), &typed.holds, load);
        let stiffness = |it: &str| measured(Quantity::ForceALength, it, Some(1e3));
        corner.stiffness =
            self.given(field("stiffness", "Stiffness, kN/m"), &typed.stiffness, stiffness);
        if typed.on != Support::Post {
            return;
        }
        corner.lean = self.given(field("lean", "Lean, degrees"), &typed.lean, |it| {
            number(it.trim_end_matches('°'))
        });
        let footing = [field("footing.width", FOOTING[0]), field("footing.depth", FOOTING[1])];
        corner.footing = self
            .lengths(footing, &typed.footing, units)
            .map(|it| Footing { width: it[0], depth: it[1] });

        let wall = if typed.kind == PostKind::Timber { "" } else { &typed.wall };
        if [&*typed.diameter, wall, &typed.grade].iter().all(|it| it.trim().is_empty()) {
            return;
        }
        let (slips, mut post) = (self.slips.len(), SurveyPost::default());
        let (path, width) = match typed.kind {
            PostKind::Round => ("post.diameter", &mut post.diameter),
            PostKind::Square => ("post.square", &mut post.square),
            PostKind::Timber => ("post.timber", &mut post.timber),
        };
        *width = Some(self.needed(field(path, "Post's width"), &typed.diameter, |it| {
            match typed.kind {
                PostKind::Timber => (timber_width(it, units == Units::Imperial)
                    .map(|it| (it * 1e3) as f32))
                .ok_or_else(|| format!("expected {TIMBER_EXAMPLES}")),
                _ => size(it, units),
            }
        }));
        post.wall = post
            .timber
            .is_none()
            .then(|| self.needed(field("post.wall", "Wall"), wall, |it| size(it, units)));
        let grade =
            |it: &str| Ok(measured(Quantity::Stress, it.trim_start_matches('c'), Some(1e6))? / 1e6);
        post.grade = self.given(field("post.grade", "Grade"), &typed.grade, grade);
        corner.post = (self.slips.len() == slips).then_some(post);
    }

    fn conditions(&mut self, form: &Form, survey: &Survey) -> Option<Conditions> {
        let wind = self.needed(("wind", WIND), &form.gust, |text| {
            let wind = text.parse::<DesignWind>();
            let checked =
                wind.and_then(|wind| wind.at(highest(survey), survey.units).map(|_| Some(wind)));
            checked.map_err(|why| why.to_string())
        });
        let hail = self.given(("hail", "Hail, mm"), &form.hail, Conditions::read_hail_mm);
        let rain = self.given(("rain", "Rain, mm/h"), &form.rain, Conditions::read_rain);
        let usual = Conditions::with(wind?);
        Some(Conditions {
            hail: hail.map_or(usual.hail, |mm| mm / 1e3),
            rain: rain.unwrap_or(usual.rain),
            ..usual
        })
    }

    fn place_on_earth(&mut self, form: &Form, survey: &mut Survey) {
        let name = self.given(("name", "Name"), &form.name, |_| Ok(form.name.trim().to_owned()));
        survey.name = name.unwrap_or(Site::default().name);
        survey.latitude =
            self.needed(("latitude", "Latitude"), &form.latitude, |it| degrees(it, ["n", "s"]));
        survey.longitude =
            self.needed(("longitude", "Longitude"), &form.longitude, |it| degrees(it, ["e", "w"]));
        survey.bearing = self.needed(("bearing", BEARING), &form.bearing, bearing);
        let hours = |it: &str| Ok(number(it.trim_start_matches("utc")).ok());
        survey.utc_offset = self.given(("utc_offset", ZONE), &form.utc_offset, hours).flatten();
        let zone = self.given(("time_zone", ZONE), &form.utc_offset, |_| {
            Ok(form.utc_offset.trim().to_owned())
        });
        survey.time_zone = zone.filter(|_| survey.utc_offset.is_none());
    }

    fn yard(&mut self, form: &Form, survey: &mut Survey) {
        let mut row =
            |path: &str, keys: [&str; 4], name: &str, labels: [&str; 4], typed: &[String; 4]| {
                let fields = (0..4)
                    .map(|it| (format!("{path}.{}", keys[it]), format!("{name}: {}", labels[it])));
                <[f32; 4]>::try_from(self.lengths(fields, typed, form.units)?).ok()
            };
        survey.solids.extend(
            row("solids[0]", ["z", "height", "x", "w"], "House", HOUSE, &form.house).map(house),
        );
        let bed = row("garden_bed", ["x", "z", "w", "d"], "Bed", BED, &form.bed);
        survey.garden_bed = bed.map(|[x, z, w, d]| Rect { x, z, w, d });
        for (typed, number) in
            form.trees.iter().zip(1..).filter(|it| !it.0.concat().trim().is_empty())
        {
            let (path, name) = (format!("trees[{}]", survey.trees.len()), format!("Tree {number}"));
            let tree = row(&path, ["x", "z", "height", "crown_radius"], &name, TREE, typed);
            let tree = tree.map(|[x, z, height, width]| Tree {
                x,
                z,
                height,
                crown_radius: width / 2.0,
                ..Tree::default()
            });
            survey.trees.extend(tree);
        }
        for (place, (corner, typed)) in survey.corners.iter_mut().zip(&form.corners).enumerate() {
            let field = (format!("corners[{place}].ground"), format!("Ground: {}", MARKS[place]));
            corner.ground =
                self.given(field, &typed.ground, |it| length(it, form.units)).unwrap_or(0.0);
        }
    }

    /// Lengths that are given together, or not at all.
    fn lengths(
        &mut self,
        fields: impl IntoIterator<Item = (String, String)>,
        typed: &[String],
        units: Units,
    ) -> Option<Vec<f32>> {
        let (fields, slips): (Vec<_>, _) =
            (fields.into_iter().zip(typed).collect(), self.slips.len());
        if fields.iter().all(|(_, text)| text.trim().is_empty()) {
            return None;
        }
        let lengths = fields
            .into_iter()
            .map(|(field, text)| self.needed(field, text, |it| length(it, units)))
            .collect();
        (self.slips.len() == slips).then_some(lengths)
    }
}

/// What stands for each of [`CLOTH`] while it is blank.
pub(super) fn usual_cloth(form: &Form) -> [String; 4] {
    let Fabric { mass, stiffness, .. } = form.material.fabric();
    let edge = form.edge.map(|edge| edge.stiffness() / 1e3);
    [Some((mass * 1e3).round()), Some(stiffness / 1e3), edge, None]
        .map(|figure| figure.map_or("the worst".into(), |it| it.to_string()))
}

fn house([gap, height, starts, ends]: [f32; 4]) -> Structure {
    let (x, z, w) = (starts.midpoint(ends), -gap - HOUSE_DEPTH / 2.0, (ends - starts).abs());
    Structure {
        kind: "house".into(),
        x,
        z,
        w,
        d: HOUSE_DEPTH,
        height,
        clearance: 0.0,
        porosity: 0.0,
    }
}

#[cfg(test)]
mod tests {
    use shades_files::{Document, read_any, read_settings, survey_json, write_settings};
    use shades_planner::{Edge, Guess};

    use super::*;

    #[test]
    fn the_example_is_ready_and_a_blank_form_is_not() {
        let (layout, conditions) =
            Reading::of_form(&Form::example()).ready().map_err(Clone::clone).unwrap();
        assert!((conditions.wind.speed - 125.0 / 3.6).abs() < 1e-4);
        let on_wire = Fabric { edge_stiffness: 700e3, ..Fabric::shade_cloth() };
        assert_eq!(layout.sails[0].cuts[0].fabric, on_wire);
        assert_eq!(
            Reading::of_form(&Form::default().filled()).ready().unwrap_err().message,
            "Still to give: AB."
        );
    }

    #[test]
    fn a_stored_form_keeps_its_cloth_through_a_saved_survey() {
        let folder = tempfile::tempdir().unwrap();
        let [stored, saved] = ["planner.json", "survey.json"].map(|name| folder.path().join(name));
        for (field, fabric) in [
            (r#""is_waterproof": false"#, Fabric::shade_cloth()),
            (r#""is_waterproof": true"#, Fabric::waterproof()),
            (r#""material": "open_weave""#, Fabric::open_weave()),
        ] {
            let header = r#""format": "shades planner form", "version": 1"#;
            std::fs::write(&stored, format!(r#"{{ {header}, "settings": {{ {field} }} }}"#))
                .unwrap();
            let old: Form = read_settings(&stored).unwrap().unwrap();
            let form =
                Form { material: old.material, edge: Some(Edge::Webbing), ..Form::example() };
            write_settings(&stored, &form).unwrap();
            let form = read_settings(&stored).unwrap().unwrap();
            let reading = Reading::of_form(&form);
            std::fs::write(&saved, survey_json(&reading.survey)).unwrap();
            let Document::Survey(survey) = read_any(&saved).unwrap() else { panic!("no survey") };
            assert_eq!(Layout::of_survey(&survey).unwrap().sails[0].cuts[0].fabric, fabric);
        }
    }

    #[test]
    fn a_form_of_release_one_keeps_each_tape_and_post() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("planner.json");
        let stored = r#"{ "format": "shades planner form", "version": 1, "settings": {
            "tapes": ["4.1", "3,2", "4.3 m", "3.4", "5.5", "5.6"], "corners": [
            { "height": "3", "ground": "+0.2", "rating": "0.5 t", "holds": "9kn", "stiffness": "50",
              "diameter": "114.3", "wall": "4.5", "grade": "C250" }, {}, {}, { "on": "tree" }] } }"#;
        std::fs::write(&path, stored).unwrap();
        let survey =
            Reading::of_form(&read_settings::<Form>(&path).unwrap().unwrap().filled()).survey;
        assert_eq!(survey.sides, [4.1, 3.2, 4.3, 3.4]);
        assert_eq!(
            survey.diagonals,
            Diagonals::Named(vec![("AC".into(), 5.5), ("BD".into(), 5.6)])
        );
        let SurveyCorner { ground, rating, holds, stiffness, post, .. } = survey.corners[0];
        assert_eq!((ground, rating, holds, stiffness), (0.2, Some(4903.325), Some(9e3), Some(5e4)));
        let post = post.map(|it| (it.diameter, it.wall, it.grade));
        assert_eq!(
            (post, survey.corners[3].on),
            (Some((Some(114.3), Some(4.5), Some(250.0))), Support::Tree)
        );
    }

    #[test]
    fn a_house_over_the_sail_is_a_slip_on_its_own_sheet() {
        let mut form = Form::example();
        form.house[0] = "-2".into();
        let slip = Reading::of_form(&form).ready().unwrap_err().clone();
        assert_eq!(slip.message, "House: corner A is inside it.");
        assert_eq!(slip.sheet, Sheet::Yard);
    }

    #[test]
    fn a_blank_is_a_guess_and_stays_one_in_the_survey_that_is_saved() {
        let mut form = Form { edge: None, utc_offset: "UTC+9.5".into(), ..Form::example() };
        (form.cloth, form.house, form.corners[2].grade) = Default::default();
        let reading = Reading::of_form(&form);
        let (layout, _) = reading.ready().map_err(Clone::clone).unwrap();
        for guess in [Guess::Edge, Guess::Tension, Guess::Wall(0), Guess::Grade(2)] {
            assert!(layout.guesses().contains(&guess), "{guess:?}");
        }
        assert_eq!(layout.clock.utc_offset(6), Some(9.5));

        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("sail.json");
        std::fs::write(&path, survey_json(&reading.survey)).unwrap();
        assert_eq!(read_any(&path).unwrap(), Document::Survey(reading.survey.clone().into()));
    }
}
