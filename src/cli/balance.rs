//! `starfeather balance`: the `average` bot with each weapon, class, soul, curse and boon in turn.

use serde::Serialize;

use super::args::{Balance, Common};
use super::simulate::with_progress;
use super::{Failure, print};
use crate::bot::{Level, Policy, Style};
use crate::content::{Content, Stage, Ware, seconds, ticks};
use crate::profile::{Known, Loadout, Outcome};
use crate::sim::{Event, Sim};
use crate::text::{Lang, grouped, markdown_cell};

#[derive(Serialize)]
struct Row {
    kind: &'static str,
    id: String,
    #[serde(skip)]
    name: String,
    price: Option<u32>,
    /// In percent.
    cleared: f32,
    /// Means over the cleared stages: before the boss came, and from then to its death.
    crowd_seconds: f32,
    boss_seconds: f32,
    /// Health lost in a minute, over all of them.
    damage_per_minute: f32,
    /// In the hourglass after the exit, as a mean over the cleared stages.
    seconds_kept: f32,
}

#[derive(Default)]
struct Bout {
    cleared: bool,
    boss_came: f32,
    boss_died: f32,
    played: f32,
    damage: f32,
    kept: f32,
}

/// Each differs in one thing from a fresh character in the second dungeon, where few rows clear everything.
fn entrants(content: &Content, lang: Lang) -> Vec<(&'static str, &str, String, Option<u32>, Loadout)> {
    let dungeon = content.rules.dungeons.ids().nth(1).unwrap_or_default();
    let plain = || Loadout { dungeon, ..Loadout::fresh(content) };
    let weapons = &content.weapons.all;
    let classes = &content.classes;
    let souls = &content.souls;
    let curses = &content.curses;
    let mut all = Vec::new();
    for weapon in weapons.ids() {
        let good = content.town.goods.iter().chain(&content.town.arms).find(|good| good.ware == Ware::Weapon(weapon));
        all.push((
            "weapon",
            weapons.name(weapon),
            weapons.whole_title(weapon, lang),
            good.map(|good| good.price),
            Loadout { weapon, ..plain() },
        ));
    }
    all.sort_by_key(|(.., price, _)| *price);
    all.extend(classes.ids().map(|class| {
        ("class", classes.name(class), classes.whole_title(class, lang), None, Loadout { class, ..plain() })
    }));
    all.extend(souls.ids().map(|id| {
        ("soul", souls.name(id), souls.whole_title(id, lang), None, Loadout { soul: Some((id, 1)), ..plain() })
    }));
    all.extend(curses.ids().map(|id| {
        ("curse", curses.name(id), curses.whole_title(id, lang), None, Loadout { curses: vec![id], ..plain() })
    }));
    let (boons, build) = (&content.level_up.boons, ready_for_any_boon(plain(), content));
    all.push(("build", "without", lang.text("balance-without"), None, build.clone()));
    all.extend(boons.ids().map(|id| {
        ("boon", boons.name(id), boons.whole_title(id, lang), None, Loadout { boons: vec![id], ..build.clone() })
    }));
    all
}

/// With sand, skills and a second weapon, which some boons need, and against the monsters of a run's second stage.
fn ready_for_any_boon(mut loadout: Loadout, content: &Content) -> Loadout {
    for (slot, skill) in loadout.skills.iter_mut().zip(content.skills.ids()).take(2) {
        *slot = Some(Known { skill, level: 1 });
    }
    let spare = loadout.weapons_to_find(content).next().filter(|_| content.weapons.carries_two);
    Loadout { spare, sand: ticks(15.0), cleared: 1, ..loadout }
}

fn fight(sim: Sim, policy: Policy) -> Bout {
    let mut bout = Bout::default();
    let style = Style { policy, ..Level::Average.into() };
    let trial = style.play(sim, |_, sim| {
        (bout.played, bout.kept) = (seconds(sim.clock().played), seconds(sim.clock().sand));
        for event in sim.events() {
            match *event {
                Event::BossComing => bout.boss_came = bout.played,
                Event::BossBeaten { .. } => bout.boss_died = bout.played,
                Event::Hurt { damage, .. } => bout.damage += damage,
                _ => {}
            }
        }
    });
    Bout { cleared: trial.outcome == Outcome::Cleared, ..bout }
}

pub fn run(balance: &Balance, common: &Common) -> Result<(), Failure> {
    let (library, lang) = (common.library(false)?, common.lang());
    if library.has_errors() {
        return Err(Failure::Reported);
    }
    let content = &library.content;
    let in_dungeon = |stage: &&std::sync::Arc<Stage>| stage.number <= content.town.dungeon_ends;
    let stages: Vec<_> = library.stock_stages().filter(in_dungeon).collect();
    let measure = |(kind, id, name, price, loadout): (_, &str, _, _, Loadout)| {
        // A bargain could swap out the very weapon that is being measured, but some boons are about bargains.
        let policy = if matches!(kind, "build" | "boon") { Policy::Balanced } else { Policy::Thrifty };
        let bouts = with_progress(balance.runs * stages.len() as u32, |run| {
            let stage = stages[(run / balance.runs) as usize].clone();
            let seed = 1 + u64::from(run % balance.runs);
            fight(Sim::new(content.clone(), stage, seed, &loadout), policy)
        });
        let won: Vec<_> = bouts.iter().filter(|bout| bout.cleared).collect();
        // An empty `sum` is -0.0, which would be printed.
        let mean =
            |of: fn(&&Bout) -> f32| won.iter().map(of).fold(0.0, |sum, each| sum + each) / won.len().max(1) as f32;
        let [damage, played] =
            [|bout: &Bout| bout.damage, |bout: &Bout| bout.played].map(|of| bouts.iter().map(of).sum::<f32>());
        Row {
            kind,
            id: id.to_owned(),
            name,
            price,
            cleared: 100.0 * won.len() as f32 / bouts.len().max(1) as f32,
            crowd_seconds: mean(|bout| bout.boss_came),
            boss_seconds: mean(|bout| bout.boss_died - bout.boss_came),
            damage_per_minute: 60.0 * damage / played.max(1.0),
            seconds_kept: mean(|bout| bout.kept),
        }
    };
    let is_asked_for = |kind: &str| {
        balance.kind.is_empty() || balance.kind.iter().any(|asked| asked == kind || asked == "boon" && kind == "build")
    };
    let rows = entrants(content, lang).into_iter().filter(|(kind, ..)| is_asked_for(kind)).map(measure);
    if balance.json {
        print(format_args!("{:#}", serde_json::json!(rows.collect::<Vec<_>>())));
        return Ok(());
    }
    print(lang.text("balance-heading"));
    print("|---|---|--:|--:|--:|--:|--:|");
    for Row { kind, name, price, cleared, crowd_seconds, boss_seconds, damage_per_minute, .. } in rows {
        let kind = lang.name("balance", kind);
        let (name, price) = (markdown_cell(&name), price.map_or("-".to_owned(), |price| grouped(price, 1)));
        let [crowd, boss] =
            [crowd_seconds, boss_seconds].map(|mean| if cleared > 0.0 { format!("{mean:.1}") } else { "-".to_owned() });
        print(format_args!(
            "| {kind} | {name} | {price} | {cleared:.0}% | {crowd} | {boss} | {damage_per_minute:.0} |"
        ));
    }
    Ok(())
}
