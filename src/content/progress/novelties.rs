//! What each of a character's first runs brings: every entry that is `FromRun` that one.

use crate::content::{Content, Library, Look, Table};
use crate::text::Lang;

fn of_run<T>(table: &Table<T>, entry: impl Fn(&T) -> (u32, Look), run: u32, lang: Lang) -> Vec<(Look, String)> {
    let new = table.ids().filter(|&id| entry(&table[id]).0 == run);
    new.map(|id| (entry(&table[id]).1, table.title(id, lang))).collect()
}

impl Library {
    /// The icon and the name of each, the greatest first.
    pub fn novelties(&self, run: u32, lang: Lang) -> Vec<(Look, String)> {
        let Content { rules, weapons, level_up, .. } = &*self.content;
        let places = rules.routes.places.ids().filter(|&id| rules.routes.places[id].first_run == run);
        let places = places.filter_map(|id| Some((rules.routes.places[id].icon, self.stage_at(id)?.title(lang))));
        let doors = rules.routes.doors.as_ref().filter(|doors| doors.first_run == run);
        let elites = rules.elites.traits.ids().next().filter(|_| rules.elites.first_run == run);
        places
            .chain(doors.map(|_| (self.content.vocabulary.stock_look("Icons", "exit"), lang.text("codex-two-doors"))))
            .chain(elites.map(|id| (rules.elites.traits[id].icon, lang.text("codex-elites"))))
            .chain(of_run(&weapons.all, |it| (it.kind.first_run, it.icon), run, lang))
            .chain(of_run(&rules.stalls, |it| (it.first_run, it.icon), run, lang))
            .chain(of_run(&rules.twists, |it| (it.first_run, it.icon), run, lang))
            .chain(of_run(&level_up.boons, |it| (it.first_run, it.icon), run, lang))
            .collect()
    }
}
