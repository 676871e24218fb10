//! The one mechanism of the pack's editor. A field has a declaration and a control, and controls nest as the
//! data does. Each field knows its path in `pack.json`, so a problem shows where it lies.

use std::cell::RefCell;

use egui::{Align, Key, Label, Layout, TextEdit, TextStyle, Ui, vec2};
use serde_json::Value;
use shades_contracts::core::{self, Declared, Finding, Kind};

use crate::editors::{declared, form};
use crate::notices::told;
use crate::theme;
use crate::wording::capitalised;

/// What a list to choose from takes, in points.
const CHOICE_WIDTH: f32 = 190.0;
/// What a button that removes a text takes, in points.
const BUTTON_WIDTH: f32 = 24.0;

/// A place in the pack.
pub(super) struct Field<'a> {
    path: String,
    pub(super) name: &'a str,
    help: &'a str,
    /// The pack's problems that no field has shown yet in this frame.
    untold: &'a RefCell<Vec<Finding>>,
}

/// What edits a `T`.
pub(super) trait Control<T>: Fn(&mut Ui, &Field<'_>, &mut T) {}

impl<T, F: Fn(&mut Ui, &Field<'_>, &mut T)> Control<T> for F {}

/// The [`Control`] of an `$owner`, with each field in the order that it was declared. A plain field needs no
/// mention. The others are given a control, or are put after `except`.
macro_rules! fields {
    ($owner:ident { $($field:ident: $control:expr),* $(,)? } $(except $($other:ident),+)?) => {
        |ui: &mut Ui, at: &Field<'_>, value: &mut $owner| {
            for field in <$owner as shades_contracts::core::Declared>::declaration().fields() {
                let at = at.part(field.key, &field.label, &field.meaning);
                match field.key {
                    $(stringify!($field) => at.show(ui, &mut value.$field, $control),)*
                    $($(stringify!($other))|+ => {})?
                    _ => at.show(ui, value, plain(field)),
                }
            }
        }
    };
}
pub(super) use fields;

/// Whether the field at `path` is the one at `outer`, or lies within it.
pub(super) fn is_within(path: &str, outer: &str) -> bool {
    path.strip_prefix(outer).is_some_and(|rest| rest.is_empty() || rest.starts_with(['.', '[']))
}

impl<'a> Field<'a> {
    pub(super) fn root(untold: &'a RefCell<Vec<Finding>>) -> Self {
        Self { path: String::new(), name: "", help: "", untold }
    }

    /// The field that files call `key` in this one.
    pub(super) fn part<'b>(&'b self, key: &str, name: &'b str, help: &'b str) -> Field<'b> {
        let dot = if self.path.is_empty() { "" } else { "." };
        Field { path: format!("{}{dot}{key}", self.path), name, help, untold: self.untold }
    }

    /// An item of this list.
    pub(super) fn item<'b>(&'b self, place: usize, name: &'b str) -> Field<'b> {
        Field { path: format!("{}[{place}]", self.path), name, ..*self }
    }

    /// Shows `control`, and under it each problem here that no field within has shown.
    pub(super) fn show<T>(&self, ui: &mut Ui, value: &mut T, control: impl Control<T>) {
        ui.push_id(&self.path, |ui| control(ui, self, value));
        let mut untold = self.untold.borrow_mut();
        for problem in untold.extract_if(.., |problem| is_within(&problem.path, &self.path)) {
            ui.colored_label(theme::DANGER, told(&problem));
        }
    }

    fn has_problem(&self) -> bool {
        self.untold.borrow().iter().any(|problem| is_within(&problem.path, &self.path))
    }

    /// Its name, then something small, then its help.
    fn line(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        form::line(ui, self.name, self.help, |ui| {
            contents(ui);
            ui.add(Label::new(theme::caption(self.help)).truncate());
        });
    }

    /// Its name, then something that takes the rest of the width and as many lines as it needs.
    fn block(&self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
        form::line(ui, self.name, self.help, |ui| _ = ui.vertical(contents));
    }

    fn add_button(&self, ui: &mut Ui) -> bool {
        let button = ui.button("+").accessible_name(format!("Add to {}", self.name));
        button.on_hover_text("Add another").clicked()
    }
}

/// The control that the declaration of one `field` of a `T` calls for.
pub(super) fn plain<T: Declared>(field: &core::Field) -> impl Control<T> {
    move |ui: &mut Ui, at: &Field<'_>, owner: &mut T| {
        let control = |value: &mut Value| match (&field.kind, value) {
            (Kind::Text, Value::String(words)) => text(ui, at, words),
            (_, value) => at.line(ui, |ui| {
                let size = vec2(CHOICE_WIDTH, ui.spacing().interact_size.y);
                let mut control = |ui: &mut Ui| declared::control(ui, at.name, field, value);
                match field.kind {
                    Kind::Choice(_) => ui.allocate_ui(size, control).inner,
                    _ => control(ui),
                }
            }),
        };
        debug_assert!(!matches!(field.kind, Kind::List(_)), "{} needs a control", field.key);
        _ = owner.edit(|record| field.edit(record, control));
    }
}

/// Words, which wrap. Each key is an edit, so that the preview keeps up.
fn text(ui: &mut Ui, at: &Field<'_>, words: &mut String) {
    at.block(ui, |ui| wrapping(ui, at.name, words, ui.available_width()));
}

fn wrapping(ui: &mut Ui, name: &str, words: &mut String, width: f32) {
    let field = TextEdit::multiline(words).desired_rows(1).return_key(None);
    let field = ui.add(field.desired_width(width)).accessible_name(name);
    if field.has_focus() && ui.input(|input| input.key_pressed(Key::Enter)) {
        field.surrender_focus();
    }
    if field.changed() {
        *words = words.replace(char::is_control, " ");
    }
}

/// Things that are said, one under another.
pub(super) fn lines(ui: &mut Ui, at: &Field<'_>, list: &mut Vec<String>) {
    at.block(ui, |ui| {
        let width = ui.available_width() - BUTTON_WIDTH;
        texts(ui, at, list, |_, _| width, wrapping);
    });
}

/// Short texts, side by side, each as wide as it needs.
pub(super) fn names(ui: &mut Ui, at: &Field<'_>, list: &mut Vec<String>) {
    let width = |ui: &Ui, words: &str| {
        let font = TextStyle::Body.resolve(ui.style());
        let laid = ui.painter().layout_no_wrap(words.into(), font, theme::TEXT);
        (laid.size().x + 18.0).clamp(50.0, 240.0)
    };
    let field = |ui: &mut Ui, name: &str, words: &mut String, width| {
        ui.add(TextEdit::singleline(words).desired_width(width)).accessible_name(name);
    };
    at.block(ui, |ui| _ = ui.horizontal_wrapped(|ui| texts(ui, at, list, width, field)));
}

fn texts(
    ui: &mut Ui,
    at: &Field<'_>,
    list: &mut Vec<String>,
    width: impl Fn(&Ui, &str) -> f32,
    field: impl Fn(&mut Ui, &str, &mut String, f32),
) {
    let mut removed = None;
    for (place, words) in list.iter_mut().enumerate() {
        let (name, width) = (format!("{} {}", at.name, place + 1), width(ui, words));
        let size = vec2(width + BUTTON_WIDTH, ui.spacing().interact_size.y);
        ui.allocate_ui_with_layout(size, Layout::left_to_right(Align::Min), |ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            field(ui, &name, words, width);
            removed = form::remove(ui, &name).then_some(place).or(removed);
        });
    }
    removed.into_iter().for_each(|place| _ = list.remove(place));
    if at.add_button(ui) {
        list.push(String::new());
    }
}

/// What can be chosen, each after its name.
pub(super) type Options<T> = Vec<(String, T)>;

/// Every one of a set of words, such as the garments.
pub(super) fn all<T: Copy>(among: &[T], name: fn(T) -> &'static str) -> Options<T> {
    among.iter().map(|&option| (capitalised(name(option)), option)).collect()
}

fn name_of<T: PartialEq + std::fmt::Debug>(value: &T, options: &[(String, T)]) -> String {
    let known = options.iter().find(|(_, option)| option == value);
    known.map_or_else(|| format!("{value:?}, which is gone"), |(name, _)| name.clone())
}

pub(super) fn choice<T: Clone + PartialEq + std::fmt::Debug>(
    options: &[(String, T)],
) -> impl Control<T> {
    move |ui: &mut Ui, at: &Field<'_>, value: &mut T| {
        at.line(ui, |ui| {
            ui.allocate_ui(vec2(CHOICE_WIDTH, ui.spacing().interact_size.y), |ui| {
                let now = name_of(value, options);
                if let Some(chosen) = form::choice(ui, at.name, &now, options.iter().cloned()) {
                    *value = chosen;
                }
            });
        });
    }
}

/// A list of `options`, in which one may stand twice.
pub(super) fn choices<T: Clone + PartialEq + std::fmt::Debug>(
    options: &[(String, T)],
) -> impl Control<Vec<T>> {
    move |ui: &mut Ui, at: &Field<'_>, list: &mut Vec<T>| {
        at.block(ui, |ui| {
            ui.horizontal_wrapped(|ui| {
                ui.spacing_mut().item_spacing.x = 3.0;
                list.retain(|chosen| {
                    let name = name_of(chosen, options);
                    let chip = ui.button(format!("{name} ×")).on_hover_text("Take it out");
                    !chip.accessible_name(format!("Remove {name} from {}", at.name)).clicked()
                });
                let menu = ui.menu_button("+", |ui| {
                    egui::ScrollArea::vertical().max_height(300.0).show(ui, |ui| {
                        let clicked = options.iter().filter(|(name, _)| ui.button(name).clicked());
                        list.extend(clicked.map(|(_, option)| option.clone()));
                    })
                });
                menu.response.accessible_name(format!("Add to {}", at.name));
            });
        });
    }
}

/// The field's name over `inner`, in a frame.
pub(super) fn card<T>(inner: impl Control<T>) -> impl Control<T> {
    move |ui: &mut Ui, at: &Field<'_>, value: &mut T| {
        framed(ui, at, |ui| {
            ui.horizontal(|ui| {
                ui.label(at.name);
                ui.add(Label::new(theme::caption(at.help)).truncate());
            });
            inner(ui, at, value);
        });
    }
}

/// A [`card`] that may be left out. Ticking its box starts it as `first`.
pub(super) fn optional<T>(
    first: impl Fn() -> T,
    inner: impl Control<T>,
) -> impl Control<Option<T>> {
    move |ui: &mut Ui, at: &Field<'_>, value: &mut Option<T>| {
        framed(ui, at, |ui| {
            ui.horizontal(|ui| {
                form::present(ui, at.name, value, &first);
                ui.add(Label::new(theme::caption(at.help)).truncate());
            });
            value.iter_mut().for_each(|value| inner(ui, at, value));
        });
    }
}

fn framed(ui: &mut Ui, at: &Field<'_>, contents: impl FnOnce(&mut Ui)) {
    theme::outlined(if at.has_problem() { theme::DANGER } else { theme::RAISED }).show(ui, |ui| {
        ui.set_min_width(ui.available_width());
        contents(ui);
    });
}

/// A list whose items are fixed: a [`card`] for each that has a `title`.
pub(super) fn each<T>(
    title: impl Fn(&T) -> Option<&'static str>,
    inner: impl Control<T>,
) -> impl Control<Vec<T>> {
    move |ui: &mut Ui, at: &Field<'_>, list: &mut Vec<T>| {
        for (place, item) in list.iter_mut().enumerate() {
            if let Some(title) = title(item) {
                at.item(place, &capitalised(title)).show(ui, item, card(&inner));
            }
        }
    }
}

/// A list of `what`, each of which folds. It may grow to `most`.
pub(super) fn growing<T>(
    (what, most): (&'static str, usize),
    new: impl Fn(&[T]) -> T,
    title: impl Fn(&T) -> String,
    inner: impl Control<T>,
) -> impl Control<Vec<T>> {
    move |ui: &mut Ui, at: &Field<'_>, list: &mut Vec<T>| {
        let heading = |place, item: &T| (title(item), at.item(place, "").has_problem());
        form::folding_list(ui, (what, most), list, &new, heading, |ui, place, item| {
            at.item(place, "").show(ui, item, &inner);
        });
    }
}
