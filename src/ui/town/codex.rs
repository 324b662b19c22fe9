//! The codex: the synergies that the character has made, the places that she has cleared, and what her next runs bring.

use bevy::prelude::*;

use crate::content::{Destination, Id, LAST_RUN, Synergy};
use crate::profile::Character;
use crate::text::Phrase;
use crate::ui::menu::{MenuBuilder, MenuCommand, Page};
use crate::ui::theme::{self, layer};
use crate::ui::widgets::{Parent, picture, silhouette, stack};
use crate::view::hue;

const CARD_HEIGHT: f32 = 122.0;

/// What a card shows.
struct Entry {
    /// Each with whether it is more than a shape.
    icons: Vec<(crate::content::Look, bool)>,
    title: String,
    about: String,
    is_hers: bool,
}

pub fn build(page: &mut Page) {
    let (Some(hero), lang, library) = (page.ui.hero, page.ui.lang, &page.ui.game.library) else { return };
    let (character, content) = (&hero.character, &library.content);
    let synergies = Vec::from_iter(content.level_up.synergies.ids().map(|id| synergy(id, character, &page.ui)));
    let made = synergies.iter().filter(|entry| entry.is_hers).count();
    let heading = Phrase::new("codex-heading").with("made", made).with("all", synergies.len());
    page.panel(layer::INVENTORY, lang.say(&heading), theme::ACCENT, |panel, ui| {
        let entries = match ui.tabs(panel, &["codex-synergies", "codex-places", "codex-runs"], 300.0) {
            0 => synergies,
            1 => content.rules.routes.places.ids().filter_map(|id| place(id, character, ui)).collect(),
            _ => (2..=LAST_RUN).filter_map(|number| run(number, character, ui)).collect(),
        };
        super::cards::two_abreast(panel, ui, (5, CARD_HEIGHT), &entries, card);
        ui.back_button(panel);
    });
}

/// One that she has not made gives away only its first half.
fn synergy(id: Id<Synergy>, character: &Character, ui: &MenuBuilder) -> Entry {
    let (content, lang) = (&ui.game.library.content, ui.lang);
    let all = &content.level_up.synergies;
    let is_hers = character.journal.synergies.contains(all.name(id));
    let [one, other] = all[id].of.map(|half| half.title(content, lang));
    let about = Phrase::new(if is_hers { "codex-made" } else { "codex-unmade" }).with("one", one).with("other", other);
    Entry {
        icons: all[id].of.map(|half| half.icon(content)).into_iter().zip([true, is_hers]).collect(),
        title: if is_hers { all.title(id, lang) } else { "???".to_owned() },
        about: lang.say(&about.with("about", all.about(id, lang))),
        is_hers,
    }
}

fn place(id: Id<Destination>, character: &Character, ui: &MenuBuilder) -> Option<Entry> {
    let (library, lang) = (&ui.game.library, ui.lang);
    let (places, stage) = (&library.content.rules.routes.places, library.stage_at(id)?);
    let is_open = character.run_number(&library.content) >= places[id].first_run;
    let is_hers = character.journal.places.contains(places.name(id));
    let key = if is_hers {
        "codex-cleared"
    } else if is_open {
        "codex-uncleared"
    } else {
        "codex-from-run"
    };
    let about =
        Phrase::new(key).with("run", places[id].first_run).with("boss", stage.boss.title(&library.content, lang));
    Some(Entry {
        icons: vec![(places[id].icon, is_open), (ui.art.pose(stage.boss.sheet, "idle"), is_hers)],
        title: lang.say(&Phrase::new("codex-step").with("stage", stage.number).with("name", stage.title(lang))),
        about: lang.say(&about),
        is_hers,
    })
}

fn run(number: u32, character: &Character, ui: &MenuBuilder) -> Option<Entry> {
    let new = ui.game.library.novelties(number, ui.lang);
    let is_hers = character.run_number(&ui.game.library.content) >= number;
    let names = Vec::from_iter(new.iter().map(|(_, name)| &**name));
    let about = match is_hers {
        true => crate::text::shortened(&names.join(", "), 130),
        false => ui.lang.say(&Phrase::new("codex-to-come").with("count", new.len())),
    };
    (!new.is_empty()).then(|| Entry {
        icons: new.iter().take(2).map(|(icon, _)| (*icon, is_hers)).collect(),
        title: ui.lang.say(&Phrase::new("codex-run").with("run", number)),
        about,
        is_hers,
    })
}

fn card(entry: &Entry, line: &mut Parent, ui: &mut MenuBuilder, frame: Node) {
    ui.item(line, Node { column_gap: px(8), ..frame }, MenuCommand::Nothing, |card, ui| {
        for &(look, is_known) in &entry.icons {
            let zoom = 64.0 / ui.art.data(look.sheet).frame.max_element() as f32;
            card.spawn(if is_known { picture(ui.art.frame(look, 0.0), zoom) } else { silhouette(ui.art, look, zoom) });
        }
        let words = children![
            (
                ui.font.text(&entry.title, 26.0, if entry.is_hers { hue::GOLD } else { theme::TEXT }),
                TextLayout::no_wrap()
            ),
            ui.font.paragraph(entry.about.clone(), 20.0, theme::FAINT, 534.0, Justify::Left)
        ];
        let column = Node { height: percent(100), justify_content: JustifyContent::Center, ..stack(534.0, 0.0) };
        card.spawn((Node { margin: UiRect::left(px(6)), ..column }, words));
    });
}
