//! An item's name, effects and description, and how gear compares with what is worn.

use bevy::prelude::*;

use super::gold;
use crate::content::{Boon, Content, Id, Ingredient, Stat, Ware};
use crate::text::Phrase;
use crate::ui::menu::MenuBuilder;
use crate::ui::widgets::{Parent, picture, row, stack};
use crate::ui::{boons, theme};
use crate::view::Frame;

pub const WIDTH: f32 = 420.0;

pub fn icon_of(id: &str, ui: &MenuBuilder) -> Frame {
    let content = &ui.game.library.content;
    Ware::named(id, content).map_or_else(|| ui.art.gear("unknown"), |ware| ui.art.frame(ware.icon(content), 0.0))
}

/// Before a boon's id, which an item might share.
const BOON: &str = "boon/";
/// Before that of a weapon which is only for the run, and so cannot be sold.
const LENT: &str = "lent/";

/// As [`describe`] takes it.
pub fn id_of(what: Ingredient, content: &Content) -> String {
    match what {
        Ingredient::Boon(id) => format!("{BOON}{}", content.level_up.boons.name(id)),
        Ingredient::Weapon(id) => format!("{LENT}{}", content.weapons.all.name(id)),
    }
}

fn describe_boon(pane: &mut Parent, ui: &MenuBuilder, id: Id<Boon>) {
    let (content, lang) = (&ui.game.library.content, ui.lang);
    let boons = &content.level_up.boons;
    let name = ui.font.paragraph(boons.title(id, lang), 32.0, theme::ACCENT, WIDTH - 112.0, Justify::Left);
    pane.spawn((row(16.0), children![picture(ui.art.frame(boons[id].icon, 0.0), 6.0), name]));
    let hint =
        ui.hero.and_then(|hero| boons::hint(Ingredient::Boon(id), &hero.character.loadout(content), content, lang));
    let lines =
        [(boons.about(id, lang), theme::TEXT), (boons::figures(&boons[id].effects, ui).join("\n"), theme::GOOD)];
    for (words, colour) in lines.into_iter().chain(hint.map(|hint| (hint, crate::view::hue::GOLD))) {
        pane.spawn(ui.font.paragraph(words, 23.0, colour, WIDTH, Justify::Left));
    }
}

pub fn describe(pane: &mut Parent, ui: &MenuBuilder, id: &str) {
    if let Some(boon) = id.strip_prefix(BOON).and_then(|name| ui.game.library.content.level_up.boons.find(name)) {
        return describe_boon(pane, ui, boon);
    }
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let (id, is_lent) = id.strip_prefix(LENT).map_or((id, false), |id| (id, true));
    let ware = Ware::named(id, content);
    let kind = match ware {
        Some(Ware::Weapon(_)) => "kind-weapon",
        Some(Ware::Armour(_)) => "kind-armour",
        Some(Ware::Item(_)) => "kind-item",
        None => "kind-unknown",
    };
    let name = (
        ui.font.text(
            ui.hero.map_or_else(|| lang.name("item", id), |hero| hero.character.title_of(id, lang, content)),
            32.0,
            theme::ACCENT,
        ),
        TextLayout::linebreak(LineBreak::WordOrCharacter),
    );
    pane.spawn((
        row(16.0),
        children![
            picture(icon_of(id, ui), 6.0),
            (stack(WIDTH - 112.0, 2.0), children![name, ui.font.text(lang.text(kind), 22.0, theme::FAINT)])
        ],
    ));
    let figures = ware.map(|ware| effects(ware, ui)).unwrap_or_default();
    for (key, value, colour) in figures.into_iter().filter(|(key, ..)| !is_lent || *key != "sells-for") {
        pane.spawn(ui.font.figure(lang.text(key), value, 26.0, colour));
    }
    let taught = ware.and_then(|ware| ware.teaches(content));
    let about = match ware {
        Some(Ware::Weapon(weapon)) => Some(content.weapons.all.about(weapon, lang)),
        Some(Ware::Armour(armour)) => content.items.armours.stock_about(armour, lang),
        Some(Ware::Item(item)) => taught
            .map_or_else(|| content.items.all.stock_about(item, lang), |skill| content.skills.stock_about(skill, lang)),
        None => Some(lang.text("unknown-item")),
    };
    let note = match ware {
        _ if taught.is_some() => Some(Phrase::new("scroll-note")),
        Some(Ware::Item(item)) if content.items.potion(item).is_some() => {
            Some(Phrase::new("potion-note").with("most", content.rules.player.most_potions))
        }
        _ => None,
    };
    for (words, colour) in [(about, theme::TEXT), (note.map(|note| lang.say(&note)), theme::FAINT)] {
        if let Some(words) = words {
            pane.spawn(ui.font.paragraph(words, 23.0, colour, WIDTH, Justify::Left));
        }
    }
}

fn effects(ware: Ware, ui: &MenuBuilder) -> Vec<(&'static str, String, Color)> {
    let lang = ui.lang;
    let content = &ui.game.library.content;
    let mut lines = Vec::new();
    let worn =
        ui.hero.and_then(|hero| hero.character.inventory.worn(content).into_iter().find(|worn| worn.replaces(ware)));
    for (key, stat) in [("stat-attack", Stat::Attack), ("stat-defence", Stat::Defence)] {
        let own = ware.bonus(stat, content);
        let old = worn.map_or(0.0, |worn| worn.bonus(stat, content));
        if own != 0.0 {
            lines.push((key, format!("{own:+}"), theme::TEXT));
        }
        if own != old && worn.is_some() && !matches!(ware, Ware::Weapon(_)) {
            lines.push((
                "against-worn",
                format!("{} {:+}", if own > old { "▲" } else { "▼" }, own - old),
                if own > old { theme::GOOD } else { theme::DANGER },
            ));
        }
    }
    if let Ware::Weapon(weapon) = ware {
        let firing = &content.weapons.all[weapon].kind;
        let [shot, second] = super::range::damage(weapon, ui);
        let held = if let Some(Ware::Weapon(held)) = worn { super::range::damage(held, ui)[1] } else { second };
        let (mark, colour) = match second.total_cmp(&held) {
            std::cmp::Ordering::Greater => ("▲ ", theme::GOOD),
            std::cmp::Ordering::Less => ("▼ ", theme::DANGER),
            std::cmp::Ordering::Equal => ("", theme::TEXT),
        };
        lines.extend([
            ("stat-damage-shot", shot.to_string(), theme::TEXT),
            ("stat-damage-second", format!("{mark}{second}"), colour),
            ("stat-rate", firing.shots_per_s.to_string(), theme::TEXT),
            ("stat-range", firing.shot.range.to_string(), theme::TEXT),
        ]);
    }
    let (health, mana) = ware.restores(content);
    lines.extend(
        [("stat-health", health), ("stat-mana", mana)]
            .into_iter()
            .filter(|(_, amount)| *amount > 0.0)
            .map(|(key, amount)| (key, format!("+{amount}"), theme::TEXT)),
    );
    lines.extend(ware.teaches(content).map(|skill| ("stat-teaches", content.skills.title(skill, lang), theme::TEXT)));
    lines.extend(content.town.offer_for(ware).map(|offer| ("sells-for", gold(offer, lang), crate::view::hue::GOLD)));
    lines
}
