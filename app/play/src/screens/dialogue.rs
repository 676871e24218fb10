//! Someone speaking, a box at a time.

use egui::Ui;
use shades_campaign::Session;
use shades_contracts::player::Action;
use shades_ui::widgets::DialogueBox;

use super::paperwork::speak;
use crate::Screen;
use crate::intent::Intent;

pub(crate) fn show(screen: &Screen<'_>, ui: &mut Ui, session: &Session, id: &str, line: usize) {
    let pack = session.definition();
    let Some(said) = pack.dialogue(id).filter(|said| line < said.lines.len()) else {
        return screen.ask(Intent::Pop);
    };
    let speaker = pack.person(&said.speaker).map_or("", |person| &person.name);
    let (choice, intent) = match line + 1 < said.lines.len() {
        true => (["Go on"], Intent::ReadOn),
        false => (["Righto"], Intent::Pop),
    };
    let (note, key) =
        (format!("{} of {}", line + 1, said.lines.len()), screen.key(Action::Confirm));
    let dialogue = DialogueBox::new(speaker, &said.lines[line], &choice).note(&note).key(&key);
    if speak(screen, ui, session.person(&said.speaker).as_ref(), dialogue).is_some() {
        screen.ask(intent);
    }
    screen.on(Action::Cancel, Intent::Pop);
}
