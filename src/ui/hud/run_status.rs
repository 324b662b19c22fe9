//! What the run has brought the player: XP, boons and curses under the vitals; and the yin-yang gauge at the foot.

use bevy::prelude::*;

use super::live::{Now, Share, live};
use super::{HudPane, Parts};
use crate::content::Step;
use crate::sim::{Bargain, Goods, Pole};
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, cover, picture, pin, row};
use crate::view::{Frame, goods_icon, hue, wave};

const GAUGE: Vec2 = Vec2::new(180.0, 10.0);
const BOON_SIDE: f32 = 24.0;

fn progress(now: &Now) -> (u32, u32, u32) {
    now.sim.setup().content.level_up.progress(now.player.loadout.xp)
}

pub fn xp(line: &mut Parent, parts: &Parts) {
    let fill = (
        Node { height: percent(100), ..default() },
        BackgroundColor(hue::LEAF),
        parts.live(|now| Share(progress(now).1 as f32 / progress(now).2 as f32)),
    );
    let track = (
        Node {
            width: px(128),
            height: px(12),
            justify_content: JustifyContent::Start,
            border: UiRect::all(px(2)),
            ..default()
        },
        BackgroundColor(theme::RIM),
        BorderColor::all(theme::INK),
        children![fill],
    );
    let leads_on = parts.leads_on;
    let owed =
        parts.reading(19.0, hue::LEAF, move |now| match now.player.loadout.boons_owed(&now.sim.setup().content) {
            count @ 1.. if leads_on => now.lang.say(&Phrase::new("hud-boons").with("count", count)),
            _ => String::new(),
        });
    line.spawn(picture(parts.art.spirit("xp"), 2.0));
    line.spawn(track).with_child((cover(), children![owed]));
}

/// With the charms and the curses.
pub fn boons(corner: &mut Parent, parts: &Parts) {
    let (loadout, content) = (&parts.player().entered_with, &parts.sim.setup().content);
    let boons = crate::ui::boons::distinct(loadout, content).map(|(id, _)| content.level_up.boons[id].icon);
    let charms = loadout.charms.iter().map(|&id| content.gumiho.charms[id].icon);
    let curses = loadout.curses.iter().map(|&id| content.curses[id].icon);
    let small = |icon: Frame| picture(icon.clone(), BOON_SIDE / icon.rect.size().max_element());
    let line = Node { max_width: px(340), flex_wrap: FlexWrap::Wrap, margin: UiRect::left(px(4)), ..row(2.0) };
    corner.spawn((line, HudPane::default())).with_children(|line| {
        let twist = loadout.leg.and_then(|leg| leg.twist).map(|id| content.rules.twists[id].icon);
        for icon in twist.into_iter().chain(curses).chain(charms).chain(boons) {
            line.spawn(small(parts.art.frame(icon, 0.0)));
        }
        // An altar's boon joins them once it is bought.
        for (slot, bargain) in parts.sim.all::<Bargain>().enumerate() {
            if let Goods::Boon(_) = bargain.goods {
                let is_hers = |altar: &Bargain, now: &Now| altar.taken.is_some() && altar.buyer == now.player.seat;
                let is_bought =
                    parts.live(move |now| now.sim.all::<Bargain>().nth(slot).is_some_and(|altar| is_hers(altar, now)));
                line.spawn((small(goods_icon(bargain.goods, parts.art)), is_bought));
            }
        }
    });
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
        children![picture(parts.art.spirit("yinyang"), 2.0)],
    );
    let track = (
        Node { border: UiRect::all(px(3)), ..default() },
        BorderColor::all(theme::INK),
        Outline::new(px(2), px(0), theme::RIM),
        children![half(hue::YIN, -1.0), half(hue::GOLD, 1.0), needle],
    );
    let end = |key, colour| parts.font.label(parts.lang.text(key), 19.0, colour, theme::INK);
    let news = parts.reading(22.0, hue::GOLD, |now| match now.sim.gauge().surge() {
        Some(Pole::Yang) => now.lang.text("hud-yang-surge"),
        Some(Pole::Yin) => now.lang.text("hud-yin-surge"),
        None => String::new(),
    });
    let colour = live(|now| if now.sim.gauge().tilt < 0.0 { hue::FROST } else { hue::GOLD });
    // A newcomer is spared it in her first stage, unless it has something to say.
    let setup = parts.sim.setup();
    let is_known = setup.stage.number > 1 || parts.guide.is_none_or(|guide| guide.knows(Step::Surge, &setup.content));
    let shows = live(move |now| is_known || now.sim.gauge().surging > 0);
    let foot = Node { position_type: PositionType::Absolute, bottom: px(14), ..column(6.0) };
    let gauge = (row(20.0), HudPane::default(), children![end("hud-yin", hue::YIN), track, end("hud-yang", hue::GOLD)]);
    hud.spawn((foot, shows, children![(news, colour, HudPane::default()), gauge]));
}
