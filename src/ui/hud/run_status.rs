//! What the run has brought the player: XP, boons and curses under the vitals; and the yin-yang gauge at the foot.

use bevy::prelude::*;

use super::Parts;
use super::live::{Now, Share, live};
use crate::sim::{Bargain, Goods, Pole};
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, picture, pin, row};
use crate::view::{goods_icon, hue, wave};

const GAUGE: Vec2 = Vec2::new(320.0, 16.0);

fn progress(now: &Now) -> (u32, u32, u32) {
    now.sim.setup().content.level_up.progress(now.player.loadout.xp)
}

/// For the column in the top left corner.
pub fn build(corner: &mut Parent, parts: &Parts) {
    let (loadout, content) = (&parts.sim.setup().loadout, &parts.sim.setup().content);
    let fill = (
        Node { height: percent(100), ..default() },
        BackgroundColor(hue::LEAF),
        live(|now| Share(progress(now).1 as f32 / progress(now).2 as f32)),
    );
    let track = (
        Node { width: px(150), height: px(14), border: UiRect::all(px(2)), ..default() },
        BackgroundColor(theme::RIM),
        BorderColor::all(theme::INK),
        children![fill],
    );
    let owed = parts.reading(24.0, hue::LEAF, |now| match now.player.loadout.boons_owed(&now.sim.setup().content) {
        0 => String::new(),
        count => now.lang.say(&Phrase::new("hud-boons").with("count", count)),
    });
    corner.spawn((
        Node { margin: UiRect::left(px(8)), ..row(18.0) },
        children![picture(parts.art.spirit("xp"), 2.0), track, owed],
    ));

    let boons = crate::ui::boons::distinct(loadout, content).map(|(id, _)| content.level_up.boons[id].icon);
    let charms = loadout.charms.iter().map(|&id| content.gumiho.charms[id].icon);
    let curses = loadout.curses.iter().map(|&id| content.curses[id].icon);
    for (icons, are_boons) in [(Vec::from_iter(curses), false), (Vec::from_iter(boons.chain(charms)), true)] {
        corner
            .spawn(Node {
                width: px(400),
                flex_wrap: FlexWrap::Wrap,
                margin: UiRect::new(px(8), px(0), px(2), px(0)),
                ..row(4.0)
            })
            .with_children(|line| {
                for icon in icons.into_iter().map(|icon| parts.art.frame(icon, 0.0)) {
                    line.spawn(picture(icon.clone(), 32.0 / icon.rect.size().max_element()));
                }
                // An altar's boon joins them once it is bought.
                for (slot, bargain) in parts.sim.all::<Bargain>().enumerate().filter(|_| are_boons) {
                    if let Goods::Boon(_) = bargain.goods {
                        let icon = goods_icon(bargain.goods, parts.art);
                        let is_bought = live(move |now| {
                            now.sim.all::<Bargain>().nth(slot).is_some_and(|altar| altar.taken.is_some())
                        });
                        line.spawn((picture(icon.clone(), 32.0 / icon.rect.size().max_element()), is_bought));
                    }
                }
            });
    }
}

/// From -1 to 1. At an end, it runs back to the middle as the surge runs out.
fn needle(now: &Now) -> f32 {
    let gauge = now.sim.gauge();
    gauge.tilt
        * if gauge.surging > 0 { gauge.surging as f32 / now.sim.setup().rules().yin_yang.lasts as f32 } else { 1.0 }
}

pub fn gauge(hud: &mut Parent, parts: &Parts) {
    let half = |colour: Color, side: f32| {
        let justify_content = if side < 0.0 { JustifyContent::End } else { JustifyContent::Start };
        let fill = (
            Node { height: percent(100), ..default() },
            BackgroundColor(colour),
            live(move |now| Share(needle(now) * side)),
        );
        (
            Node { width: px(GAUGE.x / 2.0), height: px(GAUGE.y), justify_content, ..default() },
            BackgroundColor(colour.mix(&theme::INK, 0.72)),
            children![fill],
        )
    };
    let spin = live(|now| UiTransform {
        translation: Val2::px(needle(now) * GAUGE.x / 2.0, 0.0),
        rotation: Rot2::radians(needle(now) * 6.0),
        scale: Vec2::splat(1.0 + f32::from(now.sim.gauge().surging > 0) * (0.25 + 0.08 * wave(now.memory.now, 2.0))),
    });
    let needle = (
        Node { left: percent(50), top: percent(50), ..pin() },
        spin,
        children![picture(parts.art.spirit("yinyang"), 3.0)],
    );
    let track = (
        Node { border: UiRect::all(px(3)), ..default() },
        BorderColor::all(theme::INK),
        Outline::new(px(2), px(0), theme::RIM),
        children![half(hue::YIN, -1.0), half(hue::GOLD, 1.0), needle],
    );
    let end = |key, colour| parts.font.label(parts.lang.text(key), 22.0, colour, theme::INK);
    let news = parts.reading(28.0, hue::GOLD, |now| match now.sim.gauge().surge() {
        Some(Pole::Yang) => now.lang.text("hud-yang-surge"),
        Some(Pole::Yin) => now.lang.text("hud-yin-surge"),
        None => String::new(),
    });
    let colour = live(|now| if now.sim.gauge().tilt < 0.0 { hue::FROST } else { hue::GOLD });
    let foot = Node { position_type: PositionType::Absolute, bottom: px(26), ..column(16.0) };
    hud.spawn((
        foot,
        children![(news, colour), (row(30.0), children![end("hud-yin", hue::YIN), track, end("hud-yang", hue::GOLD)])],
    ));
}
