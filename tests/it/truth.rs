//! The game does not say what is false.

use serde_json::json;
use starfeather::bot::Level;
use starfeather::content::Service;
use starfeather::game::{Request, Screen, TownRequest};
use starfeather::storage::Records;
use starfeather::text::Lang;
use starfeather::ui::{MenuCommand, Modal};

use crate::folder::Folder;
use crate::hands::Hand;
use crate::rig::{Rig, Setup};
use crate::runs::{clear_stage, launch, see_results, set_out};
use crate::saves::with_fixture;
use crate::scene::{Data, Scene};

fn says(rig: &Rig, words: &str) -> bool {
    rig.texts().iter().any(|text| text.contains(words))
}

/// Sends a request, and checks that no frame has a heading other than that of the screen before it or after it.
#[track_caller]
fn watch_each_frame(rig: &mut Rig, request: Request) {
    let headings = |rig: &Rig| {
        let keys =
            ["replay-over", "victory-heading", "victory-run-heading", "defeat-died", "pause-heading", "boons-heading"];
        Vec::from_iter(keys.into_iter().filter(|key| rig.shows(&Lang::En.text(key))))
    };
    let before = headings(rig);
    rig.send(request);
    let frames = [(); 6].map(|()| {
        rig.frames(1);
        headings(rig)
    });
    assert!(frames.iter().all(|shown| *shown == before || *shown == frames[5]), "{request:?}: {before:?}, {frames:?}");
    assert!(!frames.concat().contains(&"replay-over"));
}

#[test]
fn no_frame_of_a_change_of_screen_shows_a_third_thing() {
    let saves = Folder::empty();
    let mut rig = launch(&saves);
    rig.begin_as("Nari");
    set_out(&mut rig, Hand::Keys);
    for _ in 1..=3 {
        clear_stage(&mut rig);
        watch_each_frame(&mut rig, Request::NextStage);
        rig.skip_story();
        rig.sim_mut().clock_mut().started = true;
    }
    for request in
        [Request::Retry, Request::Return, Request::Daily, Request::Retry, Request::NewRun(None), Request::Leave]
    {
        if request == Request::Daily {
            watch_each_frame(&mut rig, Request::Leave);
        } else {
            (rig.sim_mut().clock_mut().started, rig.sim_mut().player_mut().hp) = (true, 0.0);
            see_results(&mut rig);
        }
        watch_each_frame(&mut rig, request);
    }
}

#[test]
fn leaving_the_arena_speaks_of_waves_and_not_of_the_dungeon() {
    let mut rig = Rig::on_title();
    rig.begin_as("Nari");
    rig.send(TownRequest::EnterArena);
    rig.wait_for(Screen::Playing);
    (rig.sim_mut().clock_mut().started, rig.sim_mut().quest_mut().kills_left) = (true, 0);
    clear_stage(&mut rig);
    rig.send(Request::Return);
    rig.frames(5);
    rig.visit(Hand::Keys, Service::Home);
    assert!(says(&rig, "waves that you beat") && !says(&rig, "dungeon"), "{:?}", rig.texts());
}

#[test]
fn the_last_stage_promises_no_boon() {
    let mut rig = Rig::on_title();
    rig.game_mut().loadout.xp = 500;
    for (stage, is_promised) in [(5, true), (6, false)] {
        rig.send(Request::NewRun(Some(stage)));
        rig.frames(5);
        assert_eq!(says(&rig, "Boon +"), is_promised, "stage {stage}");
    }
}

#[test]
fn only_the_run_that_opens_a_place_calls_it_new() {
    let mut rig = Rig::on_title();
    rig.begin_as_newcomer("Nari");
    rig.her_mut().journal.counts.extend([
        ("Stages".to_owned(), 9),
        ("Runs".to_owned(), 9),
        ("BestStage".to_owned(), 3),
    ]);
    rig.her_mut().expeditions.insert("easy".to_owned(), 1);
    set_out(&mut rig, Hand::Keys);
    rig.send(Request::Return);
    rig.frames(5);
    assert!(says(&rig, "New in the village"), "{:?}", rig.texts());
    rig.send(TownRequest::Expedition(Default::default()));
    rig.frames(5);
    rig.wait_for(Screen::Report);
    rig.frames(3);
    assert!(!says(&rig, "New in the village"));
}

#[test]
fn a_boost_below_one_is_refused_and_any_other_change_below_one_reads_as_a_loss() {
    let with = |effect| Data::stock().set("levelup/Boons/0/Effects", json!([effect]));
    let boost =
        |times| json!({ "On": "Kill", "Then": [{ "Do": "Boost", "Raises": "Attack", "Times": times, "Seconds": 2 }] });
    let refused = with(boost(0.8)).folder().load().problems;
    assert!(matches!(&refused[..], [error] if error.render(Lang::En).contains("from 1 to 3")), "{refused:#?}");
    for (effect, figure) in [(boost(1.3), " +30%"), (json!({ "Stat": "Attack", "Times": 0.8 }), " -20%")] {
        let content = with(effect).load().content;
        let boons = &content.level_up.boons;
        for lang in Lang::ALL {
            let figures = boons[boons.ids().next().unwrap()].effects[0].figures(&content, lang).concat();
            assert!(figures.contains(figure) && !figures.contains("+-"), "{figures}");
        }
    }
}

#[test]
fn a_best_score_from_another_copy_of_the_game_shows_with_no_restart() {
    let saves = Folder::empty();
    let mut rig = launch(&saves);
    rig.game_mut().records = Records::open(saves.path()).0;
    rig.begin_as("Nari");
    Records::open(saves.path()).0.submit("easy", 43_210).unwrap();
    rig.visit(Hand::Keys, Service::Gate);
    assert!(rig.shows("43,210"), "{:?}", rig.texts());

    rig.back(Hand::Keys);
    set_out(&mut rig, Hand::Keys);
    Records::open(saves.path()).0.submit("easy", 90_000).unwrap();
    rig.app.world_mut().resource_mut::<starfeather::game::Session>().run.score = 50_000;
    rig.sim_mut().player_mut().hp = 0.0;
    see_results(&mut rig);
    assert!(!rig.session().is_new_best);
}

#[test]
fn a_flag_or_a_loadouts_key_that_a_mode_ignores_is_warned_of() {
    let folder = Folder::empty().with("boons.json", r#"{ "XP": 90, "Sand": 5, "Dungeon": "hard" }"#);
    let warnings = |args: &str| folder.run(&format!("simulate --runs 1 --bot idle {args}")).exits(0).err;
    assert!(warnings("--stage arena --dungeon hard").contains("--dungeon has no effect"));
    assert!(warnings("--stage 3 --family miser").contains("--family has no effect"));
    assert!(warnings("--stage all --loadout boons.json").ends_with("XP, Sand\n"));
    assert!(warnings("--stage arena --loadout boons.json").ends_with("XP, Sand, Dungeon\n"));
    assert_eq!(warnings("--stage 3 --dungeon hard --loadout boons.json"), "");
    assert!(folder.run("init new --data .").exits(0).err.contains("--data has no effect"));
}

#[test]
fn a_bot_asks_before_it_plays_a_saved_character() {
    let saves = with_fixture();
    let mut rig = launch(&saves);
    rig.game_mut().bot = Some(Level::Novice);
    let play = MenuCommand::Run(TownRequest::Play(0));
    rig.choose(Hand::Keys, play.clone());
    assert_eq!((rig.screen(), rig.menu().modal()), (Screen::Title, Some(&Modal::BotPlays(0))));
    assert_eq!(rig.menu().focused(), Some(&MenuCommand::Close));
    rig.tap(crate::hands::Input::Key(bevy::prelude::KeyCode::ArrowRight));
    rig.choose(Hand::Keys, play);
    assert_eq!(rig.screen(), Screen::Town);
}

#[test]
fn a_half_copied_mod_is_named_and_can_be_played_without_with_no_harm_to_a_save() {
    let (data, saves) = (Data::stock().set("enemies/Species/0/Image", json!("Cogling")).folder(), with_fixture());
    let before = crate::saves::listed(&saves).0.remove(0);
    let mut rig = Rig::launch(Setup { data: Some(&data), saves: Some(&saves), ..Setup::default() });
    assert!(rig.screen() == Screen::Problems && says(&rig, "there is no sprites/Cogling.png"), "{:?}", rig.texts());
    rig.choose(Hand::Keys, MenuCommand::Ask(Request::WithoutMod));
    rig.choose(Hand::Keys, MenuCommand::Run(TownRequest::Play(0)));
    assert_eq!(crate::saves::listed(&saves).0[0].inventory, before.inventory);
    set_out(&mut rig, Hand::Keys);
}
