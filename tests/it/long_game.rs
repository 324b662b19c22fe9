//! The long game's screens, its first steps, the daily run, and its files in a designer's folder.

use bevy::prelude::*;
use jiff::civil::date;
use starfeather::content::{Counter, Id, Library, Role, Service, schemas};
use starfeather::game::{Coach, Request, Screen, TownRequest};
use starfeather::map::centre_of;
use starfeather::profile::{CharacterAction, Loadout};
use starfeather::storage::{Dailies, Watcher};
use starfeather::text::{Lang, Phrase};
use starfeather::ui::{MenuCommand, Modal};

use crate::desk::eventually;
use crate::folder::{Folder, in_checkout};
use crate::hands::{Hand, Input};
use crate::rig::{Rig, Setup};
use crate::saves::listed;
use crate::scene::Scene;
use crate::shop::stock;
use crate::town::{doing, with_each};

impl Rig {
    fn depart(&mut self) {
        self.send(TownRequest::Depart(Id::default()));
        self.frames(4);
        self.skip_story();
        self.wait_for(Screen::Playing);
        self.frames(4);
    }

    /// Puts her on the open exit, with so much XP.
    fn finish_with(&mut self, xp: u32) {
        let sim = self.sim_mut();
        (sim.quest_mut().taken, sim.quest_mut().kills_left, sim.player_mut().loadout.xp) = (sim.quest().pieces, 0, xp);
        sim.put_player(centre_of(sim.setup().layout.exit));
    }

    fn lesson(&self) -> Option<&str> {
        self.app.world().resource::<Coach>().showing.map(|id| stock().first_steps.lessons.name(id))
    }

    fn leave_to(&mut self, hand: Hand, screen: Screen) {
        self.choose(hand, MenuCommand::Go(screen));
        assert_eq!(self.screen(), screen, "by {hand:?}");
    }
}

#[test]
fn each_new_place_is_used_and_left_with_any_one_device() {
    with_each(&Hand::ALL, |rig, hand| {
        let (content, her) = (stock(), rig.her_mut());
        (her.gold, her.spirit.shards) = (10_000, 100);
        her.journal
            .beasts
            .insert("Goblin".to_owned(), serde_json::from_str(r#"{ "kills": 1, "captures": 1 }"#).unwrap());
        her.journal.classes.insert("archer".to_owned());
        let (tiger, archer) = (content.souls.find("tiger").unwrap(), content.classes.find("archer").unwrap());

        rig.visit(hand, Service::Smithy);
        rig.choose(hand, doing(CharacterAction::BuyArms(1)));
        rig.choose(hand, MenuCommand::Tab(1));
        rig.choose(hand, doing(CharacterAction::Forge(content.weapons.usual)));
        rig.leave_to(hand, Screen::Town);
        rig.visit(hand, Service::Shrine);
        rig.choose(hand, doing(CharacterAction::Offer(Id::default())));
        rig.leave_to(hand, Screen::Town);
        rig.visit(hand, Service::Gumiho);
        rig.choose(hand, doing(CharacterAction::BuySoul(tiger)));
        rig.choose(hand, doing(CharacterAction::BuyCharm(Id::default())));
        rig.leave_to(hand, Screen::Souls);
        rig.choose(hand, doing(CharacterAction::RaiseSoul(tiger)));
        rig.leave_to(hand, Screen::Town);
        rig.visit(hand, Service::Bestiary);
        // A finger's first tap only shows the details.
        (0..2).for_each(|_| rig.choose(hand, doing(CharacterAction::Summon(Id::default()))));
        rig.leave_to(hand, Screen::Town);
        rig.visit(hand, Service::Status);
        rig.leave_to(hand, Screen::Classes);
        rig.choose(hand, doing(CharacterAction::Become(archer)));
        for screen in [Screen::Status, Screen::Achievements, Screen::Status, Screen::Town] {
            rig.leave_to(hand, screen);
        }
        rig.visit(hand, Service::Gate);
        rig.choose(hand, MenuCommand::Tab(2));
        rig.choose(hand, doing(CharacterAction::Bear(Id::default(), true)));
        rig.choose(hand, MenuCommand::Tab(3));
        rig.choose(hand, MenuCommand::Run(TownRequest::EnterArena));
        rig.wait_for(Screen::Playing);

        let (setup, loadout) = (rig.sim().setup(), &rig.sim().setup().loadout);
        assert_eq!((loadout.class, loadout.soul, loadout.summon), (archer, Some((tiger, 2)), Some(Id::default())));
        assert_eq!([loadout.charms.len(), loadout.curses.len(), loadout.offerings[0] as usize], [1; 3]);
        assert!(
            setup.stage.wave.is_some()
                && loadout.forged.contains(&1)
                && rig.her().count(Counter::Weapons, content) == 3
        );
    });
}

#[test]
fn boons_are_picked_when_a_stage_ends_and_are_there_in_the_next() {
    with_each(&Hand::ALL, |rig, hand| {
        rig.depart();
        rig.finish_with(160);
        rig.wait_for(Screen::Boons);
        rig.frames(40);
        let offered = rig.her().boons_on_offer(stock())[1];
        rig.choose(hand, MenuCommand::Run(TownRequest::TakeBoon(1)));
        assert_eq!(rig.screen(), Screen::Boons);
        rig.choose(hand, MenuCommand::Run(TownRequest::TakeBoon(0)));
        rig.wait_for(Screen::Results);
        rig.send(Request::NextStage);
        rig.wait_for(Screen::Playing);
        assert_eq!((rig.sim().player().loadout.boons.len(), rig.sim().player().loadout.boons[0]), (2, offered));
    });
}

#[test]
fn a_boon_that_was_owed_when_the_game_closed_is_offered_at_the_camp() {
    let saves = Folder::empty();
    let launch = || Rig::launch(Setup { saves: Some(&saves), ..Setup::default() });
    let mut rig = launch();
    rig.begin_as("Nari");
    rig.depart();
    rig.finish_with(70);
    rig.wait_for(Screen::Boons);
    let offer = rig.her().boons_on_offer(stock());
    drop(rig);
    let mut rig = launch();
    rig.send(TownRequest::Play(0));
    rig.wait_for(Screen::Boons);
    assert_eq!(rig.her().boons_on_offer(stock()), offer);
    rig.send(TownRequest::TakeBoon(0));
    rig.wait_for(Screen::Town);
    assert_eq!(listed(&saves).0[0].loadout(stock()).boons, offer[..1]);
}

#[test]
fn an_achievement_is_toasted_and_saved_and_a_try_that_is_retried_still_counts() {
    let saves = Folder::empty();
    let mut rig = Rig::launch(Setup { saves: Some(&saves), ..Setup::default() });
    rig.begin_as("Nari");
    rig.depart();
    let sim = rig.sim_mut();
    sim.summon_boss();
    sim.kill(sim.boss_slot());
    rig.send(Request::Retry);
    rig.frames(10);
    let title = stock().achievements.title(stock().achievements.find("giant_killer").unwrap(), Lang::En);
    rig.check_says(Phrase::new("news-achievement").with("name", title));
    assert_eq!((listed(&saves).0[0].spirit.shards, rig.sim().player().loadout.xp), (3 + 2, 0));
}

#[test]
fn lessons_come_one_at_a_time_and_never_again_once_learnt_or_skipped() {
    let mut rig = Rig::on_title();
    rig.begin_as_newcomer("Nari");
    rig.send(TownRequest::Visit(7));
    rig.frames(3);
    rig.check_says(Phrase::new("town-shut").with("place", "Shrine"));
    rig.depart();
    assert!(rig.lesson() == Some("walk") && rig.shows("W A S D"));
    rig.sim_mut().player_mut().invulnerable = u32::MAX;
    for key in [KeyCode::KeyW, KeyCode::KeyD] {
        rig.set_down(Input::Key(key), true);
    }
    rig.frames(300);
    assert!(rig.lesson().is_some_and(|lesson| lesson != "walk"));
    rig.send(Request::Retry);
    rig.frames(10);
    assert!(rig.lesson() != Some("walk") && rig.her().guide.learnt.contains("walk"));

    rig.pause(Hand::Keys);
    rig.choose(Hand::Mouse, MenuCommand::Open(Modal::SkipFirstSteps));
    rig.choose(Hand::Mouse, MenuCommand::Run(TownRequest::SkipFirstSteps));
    rig.send(Request::Retry);
    rig.frames(200);
    assert!(rig.lesson().is_none() && rig.her().guide.is_open(Service::Shrine, stock()));
}

#[test]
fn the_daily_run_is_seeded_by_the_date_and_races_the_ghost_of_the_best() {
    let (saves, day) = (Folder::empty(), date(2026, 3, 9));
    let play = |hand: Hand, day| {
        let mut rig = Rig::on_title();
        (rig.game_mut().date, rig.game_mut().dailies) = (Some(day), Dailies::open(saves.path()).0);
        rig.leave_to(hand, Screen::Daily);
        rig.choose(hand, MenuCommand::Ask(Request::Daily));
        rig.wait_for(Screen::Playing);
        rig
    };
    let ghost = |rig: &Rig, played| rig.session().daily.as_ref().unwrap().ghost_at(played).map(|(at, _)| at);
    let mut rig = play(Hand::Keys, day);
    assert_eq!(
        (rig.sim().setup().seed, &rig.sim().setup().loadout),
        (20_260_309, &Loadout::daily(20_260_309, stock()).setting_out(20_260_309, stock()))
    );
    assert_eq!(ghost(&rig, 0.0), None);
    rig.set_down(Input::Key(KeyCode::KeyD), true);
    while rig.sim().clock().played < 30 {
        rig.frames(1);
    }
    let passed = rig.sim().player().body.at;
    rig.frames(20);
    rig.finish_with(70);
    rig.wait_for(Screen::Boons);
    let score = rig.session().score();
    rig.send(TownRequest::TakeBoon(0));
    rig.wait_for(Screen::Results);
    rig.send(Request::NextStage);
    rig.frames(4);
    assert_eq!((rig.session().run.stage, rig.sim().player().loadout.boons.len()), (2, 1));
    rig.send(Request::Retry);
    rig.frames(4);
    assert_eq!((rig.session().run.stage, rig.sim().player().loadout.boons.len()), (1, 0));

    let mut rig = play(Hand::Pad, day);
    assert!(ghost(&rig, 30.0).unwrap().distance(passed) < 0.1);
    rig.sim_mut().player_mut().hp = 0.0;
    rig.wait_for(Screen::Results);
    assert_eq!(Dailies::open(saves.path()).0.best("2026-03-09").map(|best| best.score), Some(score));
    assert_eq!(ghost(&play(Hand::Mouse, date(2026, 3, 10)), 30.0), None);
}

#[test]
fn the_first_format_of_daily_scores_opens() {
    let saves = Folder::empty().with("daily.json", include_str!("../fixtures/daily-v1.json"));
    let (dailies, notice) = Dailies::open(saves.path());
    assert_eq!((notice, dailies.best("2026-03-08").unwrap().score), (None, 9150));
    assert_eq!(dailies.ghost("2026-03-09"), [vec![[136, 168], [147, 168]], vec![[72, 88]]]);
}

#[test]
fn check_the_schemas_and_live_reload_cover_every_shared_file_and_the_waves() {
    let (folder, kinds) = (Folder::empty().with("waves/readme.md", ""), schemas(Lang::En));
    let watcher = Watcher::start(Some(folder.path()));
    for stem in Role::SHARED.into_iter().chain(["waves/wave_03"]) {
        let (name, kind) = (format!("{stem}.json"), if stem.contains('/') { "wave" } else { stem });
        assert!(kinds.iter().any(|(own, schema)| *own == kind && schema["properties"].is_object()), "{kind}");
        let text = std::fs::read_to_string(in_checkout(&format!("data/{name}"))).unwrap();
        let (head, rest) = text.split_once("{\n").unwrap();
        let (file, line) = (folder.path().join(&name), head.lines().count() + 2);
        std::fs::write(&file, format!("{head}{{\n  \"Stray\": 1,\n{rest}")).unwrap();
        let warns = |library: Library| {
            library.problems.iter().any(|problem| problem.file.ends_with(&name) && problem.line == line)
        };
        eventually(|| watcher.take().is_some_and(warns));
    }
    folder.run("check --data .").exits(0);
    folder.with("waves/wave_11.json", r#"{ "Kills": 0 }"#).run("check .").exits(1);
}

#[test]
fn a_designer_adds_a_boon_with_no_rust_and_no_translation() {
    let boon = r#"{ "Id": "Wet Paint", "About": "Slows what it hits.", "Icon": "Icons/ice", "Effects": [{ "On": "Hit", "Then": [{ "Do": "Chill", "Slowed": 1, "Frozen": 0 }] }] }"#;
    let file =
        format!(r#"{{ "PerKill": 1, "PerBoss": 1, "FirstLevel": 10, "Growth": 0, "Choices": 3, "Boons": [{boon}] }}"#);
    let data = Folder::empty().with("levelup.json", file);
    let mut rig = Rig::launch(Setup { data: Some(&data), ..Setup::default() });
    rig.begin_as("Nari");
    rig.depart();
    rig.finish_with(30);
    rig.wait_for(Screen::Boons);
    rig.frames(2);
    assert!(rig.shows("Wet Paint") && rig.shows("Slows what it hits."));
    rig.send(TownRequest::TakeBoon(0));
    rig.wait_for(Screen::Results);
}
