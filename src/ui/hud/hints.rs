//! At the foot of the screen: the one thing most worth telling the player now.

use bevy::prelude::*;

use super::live::{Now, live};
use super::{HudPane, Parts};
use crate::content::{Potion, ThingKind};
use crate::profile::Control;
use crate::sim::{Chest, Fixture, Star};
use crate::text::Phrase;
use crate::ui::theme;
use crate::ui::widgets::Parent;

pub fn build(hud: &mut Parent, parts: &Parts) {
    let hint = Node {
        position_type: PositionType::Absolute,
        bottom: px(100),
        padding: UiRect::axes(px(14), px(2)),
        border_radius: BorderRadius::all(px(10)),
        ..default()
    };
    let words = parts.reading(24.0, theme::TEXT, |now| hint_for(now).unwrap_or_default());
    let plate = BackgroundColor(theme::INK.with_alpha(0.85));
    hud.spawn((hint, HudPane::default(), live(|now| hint_for(now).is_some()), plate, children![words]));
}

pub fn star_in_reach<'a>(now: &Now<'a>) -> Option<&'a Star> {
    now.sim.all::<Star>().find(|star| star.is_in_reach(now.player, now.sim.setup()))
}

/// What the exit still asks for, if the player is standing on it.
fn why_locked(now: &Now) -> Option<Phrase> {
    let quest = now.sim.quest();
    let lacks = [
        ("hint-locked-kills", quest.kills_left),
        ("hint-locked-stars", quest.stars.saturating_sub(quest.stars_drawn)),
        ("hint-locked-pieces", quest.pieces.saturating_sub(quest.taken)),
        ("hint-locked-rule", quest.is_exit_held.into()),
    ];
    let (key, count) = lacks.into_iter().find(|&(_, count)| count > 0)?;
    now.sim.exits().any(|exit| exit.distance(now.player.body.at) < 1.8).then(|| Phrase::new(key).with("count", count))
}

/// The first that either player has, with whose it is if there are two.
fn hint_for(now: &Now) -> Option<String> {
    now.session.audience().find_map(|player| {
        let words = now.lang.say(&own_hint(&now.of_seat(player.seat))?);
        Some(if now.session.audience().count() > 1 {
            format!("{}  {words}", crate::ui::seat_name(player.seat, now.lang))
        } else {
            words
        })
    })
}

fn own_hint(now: &Now) -> Option<Phrase> {
    let by_chest = |chest: &Chest| chest.opened.is_none() && chest.at.distance(now.player.body.at) < Chest::KEY_REACH;
    let at = now.player.body.at;
    let by_lock = |it: &Fixture| {
        it.thing(now.sim.setup()).kind == ThingKind::Lock && !it.is_open && it.nearest_to(at).distance(at) < 0.7
    };
    let (prompts, touch) = (now.prompts, now.prompts.in_use.touch);
    let is_new =
        !now.coach.is_teaching && now.session.run.played == 0 && now.sim.clock().played < crate::content::ticks(5.0);
    if !now.session.is_played_by_hand() || now.session.over_for.is_some() || now.coach.showing.is_some() {
        None
    } else if !now.player.is_up() {
        Some(Phrase::new("co-op-ghost-hint"))
    } else if let Some(star) = star_in_reach(now) {
        let key = if now.player.drawing.is_some() {
            "hint-cancel"
        } else if star.wet > 0 {
            "hint-guard"
        } else {
            "hint-draw"
        };
        let either = [Control::Draw, Control::Interact].map(|control| prompts.of(control)).join(" / ");
        Some(Phrase::new(key).with("key", if touch { "★" } else { &either }))
    } else if now.sim.all::<Fixture>().any(by_lock) {
        Some(Phrase::new("hint-needs-key"))
    } else if let Some(lack) = why_locked(now) {
        Some(lack)
    } else if now.sim.quest().stars > 0
        && now.sim.quest().stars_drawn == 0
        && now.sim.clock().played < crate::content::ticks(6.0)
    {
        Some(Phrase::new("hint-sky"))
    } else if now.sim.boss_is_waiting() {
        Some(Phrase::new("hint-boss-waits"))
    } else if touch {
        is_new.then(|| Phrase::new("hint-touch"))
    } else if now.player.is_near_death() && now.player.can_drink(Potion::Health) {
        Some(Phrase::new("hint-potion").with("key", prompts.of(Control::HealthPotion)))
    } else if now.sim.all::<Chest>().any(by_chest) {
        Some(Phrase::new("hud-open").with("key", prompts.of(Control::Interact)))
    } else {
        let hint = Phrase::new("hint-controls").with("walk", &prompts.walk).with("aim", &prompts.aim);
        is_new.then(|| hint.with("fire", prompts.of(Control::Fire)).with("flap", prompts.of(Control::Flap)))
    }
}
