//! Over each bargain, its price. And when the player is near, a card with its goods, while the clock goes on.

use bevy::prelude::*;

use super::live::{Now, live};
use super::{HudPane, Parts};
use crate::content::{Ingredient, seconds};
use crate::profile::Control;
use crate::sim::{Bargain, Goods, health_price};
use crate::text::{Phrase, tenths};
use crate::ui::theme;
use crate::ui::widgets::{Parent, column, pin};
use crate::view::hue;

/// How near the player must be for a card to show: before the boss, and with it.
const READING_TILES: [f32; 2] = [4.5, 2.2];
const CARD_WIDTH: f32 = 440.0;
/// How near the middle of a card may come to the screen's first corner and its last: under the clock, and over the belt.
const CARD_MARGINS: [Vec2; 2] = [Vec2::new(260.0, 330.0), Vec2::new(260.0, 280.0)];
/// From further off, a price is only clutter.
const PRICE_TILES: f32 = 8.0;

fn on_sale<'a>(now: &Now<'a>, slot: usize) -> Option<&'a Bargain> {
    now.sim.all::<Bargain>().nth(slot).filter(|bargain| bargain.is_on_sale() && now.session.over_for.is_none())
}

/// Empty if it is free.
fn price(bargain: &Bargain, now: &Now) -> String {
    let (stall, time) = (bargain.stall(now.sim.setup()), bargain.price(now.player));
    let (gold, health) = stall.map_or((0, 0.0), |stall| (stall.gold, health_price(stall, now.player)));
    let parts = [
        (time > 0).then(|| Phrase::new("hud-lost").with("seconds", tenths(seconds(time)))),
        (gold > 0).then(|| Phrase::new("bargain-gold").with("gold", gold).with("held", now.sim.tally().gold)),
        (health > 0.0).then(|| Phrase::new("bargain-health").with("amount", health)),
    ];
    Vec::from_iter(parts.iter().flatten().map(|part| now.lang.say(part))).join(" ")
}

/// What taking it would do to her build: a synergy that it completes, and a weapon that she would leave behind.
fn consequences(goods: Goods, now: &Now) -> String {
    let (content, loadout, lang) = (&now.sim.setup().content, &now.player.loadout, now.lang);
    let ingredient = match goods {
        Goods::Boon(boon) => Ingredient::Boon(boon),
        Goods::Weapon(weapon) => Ingredient::Weapon(weapon),
        _ => return String::new(),
    };
    let is_full = matches!(goods, Goods::Weapon(_)) && loadout.spare.is_some();
    let left =
        is_full.then(|| Phrase::new("bargain-replaces").with("name", content.weapons.all.title(loadout.weapon, lang)));
    let hint = crate::ui::boons::hint(ingredient, loadout, content, lang);
    Vec::from_iter(hint.into_iter().chain(left.map(|left| lang.say(&left)))).join("\n")
}

/// Its name, what it does, and its figures.
fn describe(goods: Goods, parts: &Parts) -> [String; 3] {
    let (content, lang) = (&parts.sim.setup().content, parts.lang);
    let figures = |effects: &[crate::content::Effect]| {
        Vec::from_iter(effects.iter().flat_map(|effect| effect.figures(content, lang)))
    };
    match goods {
        Goods::Boon(id) => {
            let boons = &content.level_up.boons;
            [boons.title(id, lang), boons.about(id, lang), figures(&boons[id].effects).join(" · ")]
        }
        Goods::Weapon(id) => {
            let weapons = &content.weapons.all;
            let terms = [figures(&weapons[id].effects), vec![lang.text("bargain-lent")]].concat();
            [weapons.title(id, lang), weapons.about(id, lang), terms.join(" · ")]
        }
        Goods::Stall(id) => {
            let stalls = &content.rules.stalls;
            [stalls.title(id, lang), stalls.about(id, lang), String::new()]
        }
        Goods::Health(share) => {
            let build = &parts.sim.player().build;
            let heals =
                Phrase::new("figure-heals").with("amount", (build.stats.hp * share * build.shares.healing).round());
            [lang.text("bargain-spring"), String::new(), lang.say(&heals)]
        }
    }
}

pub fn build(hud: &mut Parent, parts: &Parts) {
    for (slot, bargain) in parts.sim.all::<Bargain>().enumerate() {
        // A trophy has no place until it drops.
        let place_of = move |now: &Now| now.sim.all::<Bargain>().nth(slot).map_or(Vec2::ZERO, |bargain| bargain.at);
        let is_near = move |now: &Now| {
            let now = &now.of_nearest(place_of(now));
            now.player.is_up()
                && place_of(now).distance(now.player.body.at) < READING_TILES[usize::from(now.sim.is_boss_fight())]
        };
        let can_pay = move |now: &Now| {
            let now = &now.of_nearest(place_of(now));
            on_sale(now, slot).is_some_and(|bargain| {
                bargain.can_be_paid(now.player, now.sim.clock())
                    && bargain.can_be_afforded(now.player, now.sim.score(), now.sim.setup())
            })
        };
        let colour = move || live(move |now| if can_pay(now) { hue::CYAN } else { theme::DANGER });
        let tag = parts.reading(34.0, hue::CYAN, move |now| {
            let Some(bargain) = on_sale(now, slot) else { return String::new() };
            let now = &now.of_nearest(bargain.at);
            let price = price(bargain, now);
            let key = if now.prompts.in_use.touch {
                String::new()
            } else {
                format!("[{}]", now.prompts.of(Control::Interact))
            };
            let words = match bargain.is_in_reach(now.player) {
                false if bargain.is_trophy => return now.lang.text("bargain-trophy"),
                false if price.is_empty() => return now.lang.text("bargain-free"),
                false => return price,
                _ if bargain.is_trophy && now.player.has_trophy => "co-op-others-trophy",
                _ if !bargain.is_wanted(now.player, now.sim.setup()) => "bargain-unwanted",
                _ if !can_pay(now) && bargain.can_be_paid(now.player, now.sim.clock()) => "bargain-short",
                _ if !can_pay(now) => "bargain-too-dear",
                _ if price.is_empty() => "bargain-take",
                _ => "bargain-pay",
            };
            now.lang.say(&Phrase::new(words).with("key", key).with("price", price))
        });
        let beneath = live(move |now| {
            let place = now.lens.on_interface(place_of(now) - Vec2::Y * 1.05);
            UiTransform::from_translation(Val2::px(place.x, place.y))
        });
        let plate = (
            Node {
                padding: UiRect::horizontal(px(10)),
                border_radius: BorderRadius::all(px(8)),
                flex_shrink: 0.0,
                ..default()
            },
            BackgroundColor(theme::INK.with_alpha(0.72)),
            children![(tag, colour())],
        );
        let is_on_sale = live(move |now| {
            let is_in_reach = now.of_nearest(place_of(now)).player.body.at.distance(place_of(now)) < PRICE_TILES;
            on_sale(now, slot).is_some() && (is_near(now) || is_in_reach && !now.sim.is_boss_fight())
        });
        hud.spawn((Node { left: px(0), top: px(0), ..pin() }, beneath, is_on_sale, children![plate]));

        // On the side away from the player, so that it never hides her.
        let beside = live(move |now| {
            let at = place_of(now);
            let side = if now.of_nearest(at).player.body.at.x > at.x { -1.0 } else { 1.0 };
            let place = now.lens.on_interface(at + Vec2::Y) + Vec2::X * side * (CARD_WIDTH / 2.0 + 130.0);
            let place = place.clamp(CARD_MARGINS[0], now.lens.interface() - CARD_MARGINS[1]);
            UiTransform::from_translation(Val2::px(place.x, place.y))
        });
        let card = Node {
            padding: UiRect::axes(px(16), px(10)),
            border: UiRect::all(px(2)),
            border_radius: BorderRadius::all(px(12)),
            flex_shrink: 0.0,
            ..column(2.0)
        };
        let shows = live(move |now| on_sale(now, slot).is_some() && is_near(now));
        hud.spawn((Node { left: px(0), top: px(0), ..pin() }, beside, shows)).with_children(|place| {
            place
                .spawn((
                    card,
                    HudPane::vital(),
                    BackgroundColor(theme::INK.with_alpha(0.85)),
                    BorderColor::all(hue::CYAN),
                ))
                .with_children(|card| {
                    let styles = [(30.0, theme::ACCENT), (24.0, theme::TEXT), (22.0, theme::GOOD)];
                    for (words, (size, colour)) in
                        describe(bargain.goods, parts).into_iter().zip(styles).filter(|(words, _)| !words.is_empty())
                    {
                        card.spawn(parts.font.paragraph(words, size, colour, CARD_WIDTH - 36.0, Justify::Center));
                    }
                    let goods = bargain.goods;
                    let has_some = live(move |now| {
                        is_near(now) && !consequences(goods, &now.of_nearest(place_of(now))).is_empty()
                    });
                    let words = parts.reading(22.0, hue::GOLD, move |now| {
                        if is_near(now) { consequences(goods, &now.of_nearest(place_of(now))) } else { String::new() }
                    });
                    card.spawn((Node::default(), has_some, children![words]));
                });
        });
    }
}
