//! Spending the pay.

use egui::{Align2, Color32, Painter, Rect, RichText, Stroke, Ui, Vec2, vec2};
use shades_campaign::Session;
use shades_campaign::definition::{Tool, ToolShape};
use shades_contracts::audio::Effect;
use shades_ui::screen::{Button, bold, dollars, tick};
use shades_ui::widgets::paint::{BARE_STEEL, HI_VIS, SOOT, TAPE, lit};

use super::art::hex;
use crate::Screen;
use crate::intent::{Intent, Submenu};

const PEGBOARD: Color32 = hex(0x7c5c3c);
const ROW_HEIGHT: f32 = 74.0;
const BUTTON_WIDTH: f32 = 160.0;

pub(super) fn show(screen: &Screen<'_>, ui: &mut Ui, session: &Session) {
    let (pack, career) = (session.definition(), session.career());
    screen.dim(ui, 0.6);
    let room = screen.rect.with_min_y(screen.rect.top() + super::BAR_HEIGHT).shrink(6.0);
    screen.card(ui, "tool shop", (Align2::CENTER_CENTER, room), 860.0, |ui| {
        let money = career.money(pack);
        let tin = bold(format!("{} in the tin", dollars(money)), 28.0);
        screen.pair(ui, bold("Tool shop", 36.0), tin.color(super::money_ink(screen, money)));
        screen.aside(
            ui,
            "A tool comes to every job, and only helps while you are working. No refunds.",
        );
        for tool in &pack.tools {
            row(screen, ui, tool, career.tools.contains_key(&tool.id), money);
        }
        ui.add_space(2.0);
        screen.offer(ui, Button::way_out("Back"), Intent::Turn(Submenu::Main));
    });
}

fn row(screen: &Screen<'_>, ui: &mut Ui, tool: &Tool, is_owned: bool, money: f32) {
    let (_, rect) =
        ui.allocate_space(vec2(ui.available_width().max(2.0 * BUTTON_WIDTH), ROW_HEIGHT));
    let (colours, board) = (&screen.colours, rect.with_max_x(rect.left() + ROW_HEIGHT));
    ui.painter().rect_filled(rect, 6.0, colours.raised.gamma_multiply(0.45));
    picture(ui.painter(), board, tool.shape);
    let till = Rect::from_min_size(
        rect.right_center() - vec2(BUTTON_WIDTH + 12.0, 20.0),
        vec2(BUTTON_WIDTH, 40.0),
    );
    let words = Rect::from_x_y_ranges(board.right() + 12.0..=till.left() - 8.0, rect.y_range());
    let within = |ui: &mut Ui, rect: Rect| ui.new_child(egui::UiBuilder::new().max_rect(rect));

    let lines = &mut within(ui, words.shrink2(vec2(0.0, 3.0)));
    lines.spacing_mut().item_spacing.y = 1.0;
    lines.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
    lines.label(bold(&tool.name, 23.0));
    lines.label(RichText::new(&tool.description).size(16.0));
    let effects = tool.effects.iter().filter_map(|effect| {
        Some(format!("{} {:+.0}%", effect.field()?.label, 100.0 * (effect.times - 1.0)))
    });
    let effects = effects.collect::<Vec<_>>().join("  ·  ");
    lines.label(RichText::new(effects).size(14.0).color(colours.good));

    if is_owned {
        let at = till.center() + vec2(12.0, 0.0);
        let tag = screen.tag(ui, at, Align2::CENTER_CENTER, "In the ute", 22.0, colours.good);
        return tick(ui.painter(), tag.left_center() - vec2(14.0, 0.0), 8.0, colours.good);
    }
    let is_short = money < tool.price;
    let text = match is_short {
        true => format!("{}: too dear", dollars(tool.price)),
        false => format!("Buy for {}", dollars(tool.price)),
    };
    let name = format!("Buy: {}", tool.name);
    let buy = Button::new(&text).named(&name).faint(is_short);
    if screen.button(&mut within(ui, till), buy) && !is_short {
        screen.sound.play(Effect::ClickerClunk);
        screen.ask(Intent::Buy(tool.id.clone()));
    }
}

/// A tool on its pegboard.
fn picture(painter: &Painter, board: Rect, shape: ToolShape) {
    /// A thick line with round ends: its colour, its width, and its points in hundredths of the board.
    type Line = (Color32, f32, &'static [[f32; 2]]);
    const RED: Color32 = hex(0xd84838);
    let lines: &[Line] = match shape {
        ToolShape::Spanner => &[
            (BARE_STEEL, 13.0, &[[22.0, 80.0], [60.0, 42.0]]),
            (
                BARE_STEEL,
                12.0,
                &[[64.0, 17.0], [54.0, 29.0], [58.0, 43.0], [72.0, 47.0], [84.0, 37.0]],
            ),
            (RED, 16.0, &[[22.0, 80.0], [42.0, 60.0]]),
        ],
        ToolShape::Glove => &[
            (HI_VIS, 10.0, &[[36.0, 58.0], [34.0, 24.0]]),
            (HI_VIS, 10.0, &[[47.0, 58.0], [47.0, 17.0]]),
            (HI_VIS, 10.0, &[[57.0, 58.0], [60.0, 21.0]]),
            (HI_VIS, 10.0, &[[64.0, 62.0], [72.0, 33.0]]),
            (HI_VIS, 11.0, &[[38.0, 68.0], [20.0, 50.0]]),
            (HI_VIS, 36.0, &[[50.0, 58.0], [49.0, 66.0]]),
            (RED, 11.0, &[[37.0, 82.0], [61.0, 82.0]]),
        ],
        ToolShape::Boot => &[
            (TAPE, 6.0, &[[26.0, 70.0], [26.0, 80.0]]),
            (TAPE, 6.0, &[[58.0, 70.0], [58.0, 80.0]]),
            (TAPE, 6.0, &[[76.0, 70.0], [76.0, 80.0]]),
            (SOOT, 27.0, &[[31.0, 35.0], [31.0, 60.0], [50.0, 58.0]]),
            (SOOT, 20.0, &[[40.0, 63.0], [77.0, 63.0]]),
            (TAPE, 4.0, &[[46.0, 49.0], [36.0, 65.0], [47.0, 65.0], [56.0, 52.0]]),
        ],
        ToolShape::Broom => &[
            (TAPE, 6.0, &[[84.0, 14.0], [36.0, 62.0]]),
            (HI_VIS, 18.0, &[[21.0, 58.0], [40.0, 78.0]]),
            (RED, 9.0, &[[23.0, 48.0], [50.0, 76.0]]),
        ],
        ToolShape::Clip => &[
            (
                hex(0x7ee0ff),
                9.0,
                &[
                    [66.0, 36.0],
                    [62.0, 20.0],
                    [46.0, 16.0],
                    [32.0, 28.0],
                    [36.0, 74.0],
                    [47.0, 85.0],
                    [59.0, 75.0],
                ],
            ),
            (BARE_STEEL, 7.0, &[[59.0, 73.0], [54.0, 42.0]]),
        ],
        ToolShape::Thermos => &[
            (SOOT, 5.0, &[[60.0, 42.0], [77.0, 44.0], [77.0, 66.0], [60.0, 68.0]]),
            (BARE_STEEL, 26.0, &[[47.0, 24.0], [47.0, 32.0]]),
            (hex(0x4f9d6b), 32.0, &[[47.0, 44.0], [47.0, 72.0]]),
            (TAPE, 5.0, &[[34.0, 56.0], [60.0, 56.0]]),
        ],
    };
    let at = |[x, y]: [f32; 2]| board.lerp_inside(Vec2::new(x, y) / 100.0);
    painter.rect_filled(board, 6.0, PEGBOARD);
    for hole in 0..25u8 {
        let place = [hole % 5, hole / 5].map(|step| 10.0 + 20.0 * f32::from(step));
        painter.circle_filled(at(place), 1.3, lit(PEGBOARD, -0.4));
    }
    for &(colour, width, points) in lines {
        let width = width * board.width() / 100.0;
        points.iter().for_each(|&point| _ = painter.circle_filled(at(point), width / 2.0, colour));
        for ends in points.windows(2) {
            painter.line_segment([at(ends[0]), at(ends[1])], Stroke::new(width, colour));
        }
    }
}
