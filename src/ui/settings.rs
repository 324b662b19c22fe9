//! Settings. Each applies at once, and `game` saves them.

use bevy::prelude::*;

use super::menu::{Choice, Flag, MenuBuilder, MenuCommand, Modal, Page};
use super::theme::{self, layer};
use super::widgets::{Parent, column, row};
use crate::profile::{Control, Device, Dial};

pub const CONTROLS_TAB: usize = 4;

pub fn build(page: &mut Page) {
    let node = Node {
        width: px(800),
        height: px(500),
        padding: UiRect::axes(px(24), px(14)),
        justify_content: JustifyContent::SpaceBetween,
        ..column(0.0)
    };
    page.glass(layer::PAUSE, node, theme::ACCENT, |panel, ui| {
        panel.spawn(column(8.0)).with_children(|top| {
            let tab = ui.tabs(top, &["tab-general", "tab-picture", "tab-play", "tab-devices", "tab-controls"], 142.0);
            // Six rows fit, and nothing would say that there is a seventh.
            ui.list(top, Vec2::new(748.0, 344.0), |list, ui| match tab {
                0 => {
                    ui.slider(list, "setting-music", Dial::Music);
                    ui.slider(list, "setting-effects", Dial::Effects);
                    ui.drop_down(list, "setting-screen-mode", Choice::ScreenMode);
                    ui.drop_down(list, "setting-language", Choice::Language);
                    ui.switch(list, "setting-colour-blind", Flag::ColourBlind);
                    ui.switch(list, "setting-way-out", Flag::WayOut);
                }
                1 => {
                    ui.switch(list, "setting-shake", Flag::ScreenShake);
                    ui.switch(list, "setting-numbers", Flag::DamageNumbers);
                    ui.switch(list, "setting-flashing", Flag::Flashing);
                    ui.switch(list, "setting-particles", Flag::Particles);
                    ui.switch(list, "setting-low-graphics", Flag::LowGraphics);
                    ui.switch(list, "setting-vsync", Flag::Vsync);
                }
                2 => {
                    ui.slider(list, "setting-gentle-clock", Dial::GentleClock);
                    ui.slider(list, "setting-speed", Dial::GameSpeed);
                    ui.switch(list, "setting-auto-fire", Flag::AutoFire);
                    ui.switch(list, "setting-double-tap", Flag::DoubleTapDash);
                    ui.slider(list, "setting-dead-zone", Dial::DeadZone);
                    ui.switch(list, "setting-on-screen-pad", Flag::OnScreenPad);
                }
                3 => {
                    ui.drop_down(list, "setting-interface-scale", Choice::InterfaceScale);
                    ui.drop_down(list, "setting-frame-cap", Choice::FrameCap);
                    ui.switch(list, "setting-confine-pointer", Flag::ConfinePointer);
                    ui.slider(list, "setting-rumble", Dial::Rumble);
                }
                _ => bindings(list, ui),
            });
        });
        let close = ui.way_back();
        let controls = ui.tab() == CONTROLS_TAB;
        panel.spawn(Node { width: px(740), justify_content: JustifyContent::SpaceBetween, ..row(0.0) }).with_children(
            |foot| {
                foot.spawn(ui.font.text(ui.lang.text("menu-settings"), 32.0, theme::ACCENT));
                ui.line(foot, row(10.0), |buttons, ui| {
                    if controls {
                        ui.small_button(
                            buttons,
                            ui.lang.text("bind-reset"),
                            240.0,
                            MenuCommand::Open(Modal::ResetBindings),
                        );
                    }
                    ui.small_button(buttons, ui.lang.text("menu-close"), 160.0, close);
                });
            },
        );
    });
}

fn bindings(list: &mut Parent, ui: &mut MenuBuilder) {
    let lang = ui.lang;
    let bindings = ui.settings.bindings_of(ui.seat);
    // The second player has only a pad.
    let devices = &[(Device::KeyboardMouse, "device-desk"), (Device::Pad, "device-pad")][ui.seat..];
    let line = || Node { padding: UiRect::left(px(16)), flex_shrink: 0.0, ..row(8.0) };
    let stretched = || Node { flex_grow: 1.0, ..default() };
    list.spawn(line()).with_children(|headings| {
        headings.spawn(stretched());
        for (_, key) in devices {
            headings.spawn((
                ui.font.text(lang.text(key), 22.0, theme::FAINT),
                TextLayout::justify(Justify::Center),
                Node { width: px(224), ..default() },
            ));
        }
    });
    for control in Control::every() {
        ui.line(list, line(), |line, ui| {
            line.spawn((ui.font.text(lang.text(control.message()), 26.0, theme::TEXT), stretched()));
            for &(device, _) in devices {
                // On a pad a direction is a stick, and the only other place for it is the other stick.
                let press = if control.usual(device).is_some() {
                    MenuCommand::Open(Modal::Listening(control, device))
                } else {
                    MenuCommand::Set(Flag::SwapSticks, !bindings.swap_sticks)
                };
                ui.small_button(line, ui.prompts.label(control, device, bindings, lang), 224.0, press);
            }
        });
    }
    ui.switch(list, "setting-mouse-on-hud", Flag::MouseOnHud);
}
