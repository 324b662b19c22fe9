//! Two characters on one run: what each is paid, and that a kill at any moment neither loses that nor doubles it.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, Write};
use std::panic::{AssertUnwindSafe, catch_unwind};

use starfeather::game::{Request, Screen, TownRequest};
use starfeather::profile::{Character, Tally};
use starfeather::storage::{Saves, Slot};

use crate::folder::{Folder, files_under, in_checkout};
use crate::hands::Hand;
use crate::saves::{listed, once_free};
use crate::shop::{fresh, stock};
use crate::sofa::{Sofa, saved};

thread_local! {
    /// How many more drafts are written before the game is killed.
    static DRAFTS_LEFT: Cell<u32> = const { Cell::new(u32::MAX) };
}

/// Unwinds from the middle of a draft, so that none of the game's handling of errors runs.
struct Doomed(File);

impl Write for Doomed {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if DRAFTS_LEFT.replace(DRAFTS_LEFT.get().wrapping_sub(1)) == 0 {
            self.0.write_all(&bytes[..bytes.len() / 2])?;
            std::panic::resume_unwind(Box::new("killed"));
        }
        self.0.write_all(bytes).map(|()| bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

fn with_gold(gold: u32) -> Character {
    Character { gold, ..fresh() }
}

fn golds(folder: &Folder) -> Vec<u32> {
    listed(folder).0.iter().map(|her| her.gold).collect()
}

/// Two with 1 and 2 gold, who were being saved with 101 and 102. Returns their ids.
fn killed_in_draft(draft: u32, folder: &Folder) -> [String; 2] {
    let mut saves = Saves::new(Some(folder.path()));
    saves.pen = |file| Box::new(Doomed(file));
    let (mut one, mut other) = (saves.create(), saves.create());
    let mut write = |more: u32| {
        Slot::write_both([(&mut one, &with_gold(more + 1)), (&mut other, &with_gold(more + 2))], &mut Vec::new())
    };
    DRAFTS_LEFT.set(2 + draft);
    write(0).unwrap();
    assert_eq!(catch_unwind(AssertUnwindSafe(|| write(100))).is_err(), draft < 2);
    [one, other].map(|slot| slot.id().to_owned())
}

#[test]
fn a_kill_in_either_draft_leaves_both_paid_once_whichever_is_opened_first() {
    for (draft, first_opened) in [0, 1, 2].into_iter().flat_map(|draft| [(draft, 0), (draft, 1)]) {
        let folder = Folder::empty();
        let ids = killed_in_draft(draft, &folder);
        let saves = Saves::new(Some(folder.path()));
        let (_, her) = once_free(|notices| saves.open(&ids[first_opened], notices)).unwrap();
        assert_eq!((her.gold, golds(&folder)), (101 + first_opened as u32, vec![101, 102]), "draft {draft}");
        assert!(files_under(folder.path()).iter().all(|(name, _)| !name.contains("pair")));
    }
}

#[test]
fn a_promise_that_outlives_its_saves_never_undoes_later_play_and_a_damaged_one_changes_nothing() {
    let folder = Folder::empty();
    let [one, _] = killed_in_draft(0, &folder);
    let name = format!("characters/{one}.pair.json");
    let promise = folder.read(&name);
    let folder = folder.with(&name, &promise[..promise.len() / 2]);
    assert_eq!(golds(&folder), [1, 2]);

    let folder = folder.with(&name, &promise);
    let saves = Saves::new(Some(folder.path()));
    once_free(|notices| saves.open(&one, notices)).unwrap().0.write(&with_gold(7), &mut Vec::new()).unwrap();
    assert_eq!(golds(&folder.with(&name, &promise)), [7, 102]);
}

#[test]
fn a_stored_pair_file_of_format_1_is_finished() {
    let stored = std::fs::read(in_checkout("tests/fixtures/pair-v1.json")).unwrap();
    let folder = Folder::empty().with("characters/0123456789abcdef0123456789abcdef.pair.json", stored);
    assert_eq!(golds(&folder), [101, 102]);
}

/// Through the next stage, with 100 gold found.
fn clear(pair: &mut [Character; 2]) {
    let [host, partner] = pair;
    host.enter_stage(stock());
    partner.keep_up_with(host, stock());
    let next = host.run.as_ref().unwrap().stage + 1;
    pair.iter_mut().for_each(|her| _ = her.clear_stage(&Tally { gold: 100, ..Tally::default() }, Some(next), stock()));
}

#[test]
fn leaving_and_joining_again_never_pays_the_dungeon_twice() {
    let mut pair = [with_gold(0), with_gold(0)];
    pair[0].depart(Default::default(), 1, 1, stock());
    (0..3).for_each(|_| clear(&mut pair));
    let paid = pair[1].gold;
    assert!(paid > 300 && pair[1].runs_won() == 1);
    pair[1].part_from_run();
    assert!(pair[1].gold == paid && pair[1].is_free_to_join(&pair[0]));
    clear(&mut pair);
    assert_eq!((pair[1].gold, pair[1].runs_won()), (paid + 100, 1));
}

#[test]
fn one_who_is_on_a_run_of_her_own_or_has_gone_on_alone_cannot_join() {
    let mut pair = [fresh(), fresh()];
    pair.iter_mut().for_each(|her| her.depart(Default::default(), 1, 1, stock()));
    assert!(!pair[1].is_free_to_join(&pair[0]));
    pair[1] = fresh();
    clear(&mut pair);
    assert!(pair[1].is_free_to_join(&pair[0]));
    pair[1].clear_stage(&Tally::default(), Some(3), stock());
    assert!(!pair[1].is_free_to_join(&pair[0]));
}

#[test]
fn a_retry_takes_both_back_and_a_defeat_brings_both_home() {
    let saves = Folder::empty();
    let mut sofa = Sofa::in_village(&saves, Hand::Keys);
    sofa.join(Some("Sora"));
    sofa.set_out();
    sofa.reach_exit(0);
    sofa.take_all_boons();
    let at_camp = sofa.partner().gold;
    for request in [Request::NextStage, Request::Retry] {
        sofa.rig.send(request);
        sofa.rig.frames(4);
        assert_eq!((sofa.rig.sim().players().seats(), saved(&saves, "Sora").gold), (2, at_camp));
        (0..2).for_each(|seat| sofa.rig.sim_mut().seat_mut(seat).hp = 0.0);
        sofa.rig.wait_for(Screen::Results);
    }
    sofa.rig.send(Request::Return);
    sofa.rig.wait_for(Screen::Report);
    let [nari, sora] = ["Nari", "Sora"].map(|name| saved(&saves, name));
    assert!(nari.run.is_none() && sora.run.is_none() && sora.gold == nari.gold && sora.journal == nari.journal);
}

#[test]
fn the_results_tell_a_saved_partners_gains_and_a_guest_begins_afresh() {
    for name in [Some("Sora"), None] {
        let saves = Folder::empty();
        let mut sofa = Sofa::in_village(&saves, Hand::Keys);
        sofa.join(name);
        sofa.set_out();
        sofa.reach_exit(0);
        sofa.take_all_boons();
        sofa.rig.send(Request::Return);
        sofa.rig.frames(4);
        sofa.rig.send(TownRequest::GoHome);
        sofa.rig.frames(4);
        assert_eq!((sofa.rig.screen(), sofa.rig.shows("2P Sora")), (Screen::Report, name.is_some()));
        sofa.rig.back(Hand::Keys);
        assert_eq!((sofa.rig.screen(), sofa.partner().gold > 1500), (Screen::Town, name.is_some()));
    }
}

#[test]
fn one_who_joins_after_a_defeat_and_leaves_without_a_fight_keeps_what_she_had_bought() {
    let mut pair = [fresh(), fresh()];
    let [host, partner] = &mut pair;
    partner.spirit.charms.insert(stock().gumiho.charms.name(Default::default()).to_owned());
    host.depart(Default::default(), 1, 1, stock());
    host.enter_stage(stock());
    partner.keep_up_with(host, stock());
    partner.part_from_run();
    assert_eq!(partner.spirit.charms.len(), 1);
}
