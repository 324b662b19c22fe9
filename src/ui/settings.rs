//! Settings. Each applies at once, and `game` saves them.

use bevy::prelude::*;

use super::menu::{Choice, Flag, Kit, Modal, Page, Press};
use super::theme::{self, layer};
use super::widgets::{Parent, column, row};
use crate::input::label_of;
use crate::profile::{Control, Device, Dial};

pub const CONTROLS_TAB: usize = 3;

pub fn build(page: &mut Page) {
    let node = Node {
        width: px(800),
        height: px(500),
        padding: UiRect::axes(px(24), px(14)),
        justify_content: JustifyContent::SpaceBetween,
        ..column(0.0)
    };
    page.glass(layer::PAUSE, node, theme::ACCENT, |panel, kit| {
        panel.spawn(column(8.0)).with_children(|top| {
            let tab = kit.tabs(top, &["tab-general", "tab-picture", "tab-play", "tab-controls"], 179.0);
            kit.list(top, Vec2::new(748.0, 344.0), |list, kit| match tab {
                0 => {
                    kit.slider(list, "setting-music", Dial::Music);
                    kit.slider(list, "setting-effects", Dial::Effects);
                    kit.drop_down(list, "setting-screen-mode", Choice::ScreenMode);
                    kit.drop_down(list, "setting-language", Choice::Language);
                }
                1 => {
                    kit.switch(list, "setting-shake", Flag::ScreenShake);
                    kit.switch(list, "setting-numbers", Flag::DamageNumbers);
                    kit.switch(list, "setting-flashing", Flag::Flashing);
                    kit.switch(list, "setting-particles", Flag::Particles);
                    kit.switch(list, "setting-low-graphics", Flag::LowGraphics);
                    kit.switch(list, "setting-vsync", Flag::Vsync);
                }
                2 => {
                    kit.slider(list, "setting-speed", Dial::GameSpeed);
                    kit.switch(list, "setting-auto-fire", Flag::AutoFire);
                    kit.switch(list, "setting-double-tap", Flag::DoubleTapDash);
                    kit.slider(list, "setting-dead-zone", Dial::DeadZone);
                    kit.switch(list, "setting-on-screen-pad", Flag::OnScreenPad);
                }
                _ => bindings(list, kit),
            });
        });
        let (close, controls) = (kit.way_back(), kit.tab() == CONTROLS_TAB);
        panel.spawn(Node { width: px(740), justify_content: JustifyContent::SpaceBetween, ..row(0.0) }).with_children(
            |foot| {
                foot.spawn(kit.font.text(kit.lang.text("menu-settings"), 32.0, theme::ACCENT));
                kit.line(foot, row(10.0), |buttons, kit| {
                    if controls {
                        kit.small_button(
                            buttons,
                            kit.lang.text("bind-reset"),
                            240.0,
                            Press::Open(Modal::ResetBindings),
                        );
                    }
                    kit.small_button(buttons, kit.lang.text("menu-close"), 160.0, close);
                });
            },
        );
    });
}

fn bindings(list: &mut Parent, kit: &mut Kit) {
    let (lang, bindings) = (kit.lang, &kit.settings.bindings);
    let line = || Node { padding: UiRect::left(px(16)), flex_shrink: 0.0, ..row(8.0) };
    let stretched = || Node { flex_grow: 1.0, ..default() };
    list.spawn(line()).with_children(|headings| {
        headings.spawn(stretched());
        for key in ["device-desk", "device-pad"] {
            headings.spawn((
                kit.font.text(lang.text(key), 22.0, theme::FAINT),
                TextLayout::justify(Justify::Center),
                Node { width: px(224), ..default() },
            ));
        }
    });
    for control in Control::all() {
        kit.line(list, line(), |line, kit| {
            line.spawn((kit.font.text(lang.text(control.message()), 26.0, theme::TEXT), stretched()));
            for device in [Device::Desk, Device::Pad] {
                // On a pad a direction is a stick, and the only other place for it is the other stick.
                let press = if control.usual(device).is_some() {
                    Press::Open(Modal::Listening(control, device))
                } else {
                    Press::Set(Flag::SwapSticks, !bindings.swap_sticks)
                };
                kit.small_button(line, label_of(control, device, bindings, lang), 224.0, press);
            }
        });
    }
}
