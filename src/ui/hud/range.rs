//! All the HUD that trying a weapon needs: its name, its damage as measured, and the way back.

use bevy::prelude::*;

use super::{HudPane, Parts};
use crate::profile::Control;
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, well};

pub fn build(hud: &mut Parent, parts: &Parts) {
    let setup = parts.sim.setup();
    let name = parts.font.text(setup.content.weapons.all.title(setup.loadout.weapon, parts.lang), 40.0, theme::ACCENT);
    let damage = parts.reading(30.0, theme::TEXT, |now| {
        let damage = now.session.range.as_ref().map_or(0.0, |range| range.damage_per_s());
        now.lang.say(&Phrase::new("range-dealing").with("damage", damage.round() as u32))
    });
    let keys = parts.reading(22.0, theme::FAINT, |now| {
        let keys = Phrase::new("range-keys").with("fire", now.prompts.of(Control::Fire));
        if now.prompts.in_use.touch {
            now.lang.text("hint-touch")
        } else {
            now.lang.say(&keys.with("pause", now.prompts.of(Control::Pause)))
        }
    });
    let node = Node {
        position_type: PositionType::Absolute,
        top: px(20),
        min_width: px(560),
        padding: UiRect::axes(px(24), px(10)),
        ..column(4.0)
    };
    hud.spawn((well(node, theme::RIM), HudPane::default(), children![name, damage, keys]));
}
