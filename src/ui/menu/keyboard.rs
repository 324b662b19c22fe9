//! The on-screen keyboard, for typing with a pad or a finger.

use bevy::prelude::*;

use super::{Field, MenuCommand, Page};
use crate::ui::theme;
use crate::ui::widgets::{row, well};

/// Between them, every printable ASCII character.
const ROWS: [[&str; 4]; 2] = [
    ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'\\", "zxcvbnm,./@_"],
    ["!`#$%^&*()~+", "QWERTYUIOP{}", "ASDFGHJKL:\"|", "ZXCVBNM<>?@_"],
];
/// The two-set layout.
const HANGUL_ROWS: [[&str; 4]; 2] = [
    ["1234567890", "ㅂㅈㄷㄱㅅㅛㅕㅑㅐㅔ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"],
    ["!?.,-_~*()", "ㅃㅉㄸㄲㅆㅛㅕㅑㅒㅖ", "ㅁㄴㅇㄹㅎㅗㅓㅏㅣ", "ㅋㅌㅊㅍㅠㅜㅡ"],
];

pub fn build(page: &mut Page, field: Field, capitals: bool) {
    let lang = page.ui.lang;
    let heading = lang.text(["naming-name", "gate-seed", "cloud-email", "cloud-password"][field as usize]);
    page.dialog(heading, |dialog, ui| {
        let typed = (ui.font.text(field.shown(ui.game) + "|", 30.0, theme::TEXT), TextLayout::no_wrap());
        let frame = Node { width: px(952), height: px(56), justify_content: JustifyContent::Center, ..field.frame() };
        dialog.spawn(well(frame, theme::RIM)).with_child(typed);
        let has_hangul = field == Field::Name && ui.font.has_hangul;
        let types_hangul = has_hangul && ui.menu.types_hangul;
        for letters in if types_hangul { HANGUL_ROWS } else { ROWS }[usize::from(capitals)] {
            ui.line(dialog, row(8.0), |line, ui| {
                for letter in letters.chars() {
                    let node = Node { width: px(72), height: px(64), ..super::centred(10.0) };
                    ui.item(line, node, MenuCommand::Key(field, Some(letter)), |key, ui| {
                        key.spawn(ui.font.text(letter, 32.0, theme::TEXT));
                    });
                }
            });
        }
        ui.line(dialog, row(8.0), |line, ui| {
            let width = if has_hangul { 184.0 } else { 232.0 };
            ui.small_button(line, lang.text("keys-shift"), width, MenuCommand::Shift);
            if has_hangul {
                ui.small_button(
                    line,
                    if types_hangul { "ABC" } else { "가나다" }.to_owned(),
                    width,
                    MenuCommand::Alphabet,
                );
            }
            ui.small_button(line, lang.text("keys-space"), width, MenuCommand::Key(field, Some(' ')));
            ui.small_button(line, lang.text("keys-rub"), width, MenuCommand::Key(field, None));
            ui.small_button(line, lang.text("keys-done"), width, MenuCommand::Close);
        });
    });
}
