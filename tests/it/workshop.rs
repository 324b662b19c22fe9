//! The editor's Pack tab, used as a designer uses it.

use bevy_egui::egui::accesskit::Role;
use bevy_egui::egui::{Key, Modifiers, vec2};
use egui_kittest::kittest::Queryable;
use serde_json::{Value, json};
use starfeather::content::Library;
use starfeather::editor::{Draft, Section, Source, Wish};
use starfeather::sim::Sim;
use starfeather::storage::PackShelf;
use starfeather::text::Lang;

use crate::desk::{Desk, eventually};
use crate::folder::{Folder, files_under, in_checkout};
use crate::tiled_maps::said;

const PATTERNS: &str = r#"// Mine.
{ "Patterns": [
    // Slow.
    { "Id": "drip", "Telegraph": 0.6, "Volleys": [{ "Look": "Bullets/rock", "Speed": 5, "Damage": 1 }] }
] }"#;
const ENEMIES: &str = r#"{ "Species": [{ "Id": "Imp", "Image": "Goblin", "Params": [9, 0, 1, 0, 0], "Size": 0.4, "Score": 1,
    "Behaviour": "skirmish", "Pattern": ["throw", "DRIP"], "OnDeath": "drip" }] }"#;

/// With the pack in `tower`, so that its zip has somewhere to go.
fn new_pack() -> Folder {
    let folder = Folder::empty();
    folder.run("init tower --pack").exits(0);
    folder
}

fn open(folder: &Folder, lang: Lang) -> Desk {
    let mut desk = Desk::new(Draft::open(&folder.path().join("tower"), 1, lang).unwrap(), lang);
    desk.click(&lang.text("editor-pack"));
    desk
}

fn with_imp() -> (Folder, Desk) {
    let folder = new_pack().with("tower/patterns.json", PATTERNS).with("tower/enemies.json", ENEMIES);
    let folder = folder.with("tower/text/en/own.ftl", "# Names\npattern-drip = Drip\nspecies-Imp = Imp\n");
    let mut desk = open(&folder, Lang::En);
    desk.click("Patterns");
    (folder, desk)
}

fn saved(folder: &Folder, desk: &mut Desk) -> Library {
    desk.click("Save");
    let library = PackShelf::new(None, vec![folder.path().join("tower")]).open(None);
    assert_eq!(said(&library), "");
    library
}

fn file(desk: &mut Desk, name: &str) -> Source {
    desk.editor().draft.file(name).clone()
}

fn visit(desk: &mut Desk, section: Section, id: &str) {
    desk.editor().visit(section, id);
    desk.settle();
}

/// Replaces what is in the first field with this label.
fn retype(desk: &mut Desk, role: Role, label: &str, text: &str) {
    desk.0.query_all_by_role_and_label(role, label).next().unwrap_or_else(|| panic!("no {label}")).focus();
    desk.settle();
    desk.press(Modifiers::COMMAND, Key::A);
    desk.write(text);
    desk.press(Modifiers::NONE, Key::Enter);
}

/// Opens the last list that shows this, and takes the first that the search finds.
fn pick(desk: &mut Desk, shown: &str, search: &str) {
    desk.0.get_all_by_label_contains(shown).next_back().unwrap().click();
    desk.settle();
    desk.write(search);
    desk.press(Modifiers::NONE, Key::Enter);
}

#[test]
fn a_two_phase_boss_with_two_new_patterns_is_made_put_in_a_stage_and_exported() {
    let folder = new_pack();
    let mut desk = open(&folder, Lang::En);

    desk.click("+ New boss");
    retype(&mut desk, Role::TextInput, "Name", "The {Warden}");
    for (phase, count) in ["7", "12"].into_iter().enumerate() {
        desk.0.get_all_by_label("New pattern").nth(phase).unwrap().click();
        desk.settle();
        retype(&mut desk, Role::SpinButton, "Bullets", count);
        desk.click("Back to The {Warden}");
    }
    desk.click("Make it stage 1's boss");
    desk.click("Export");
    eventually(|| {
        desk.settle();
        !desk.editor().is_exporting()
    });
    assert!(desk.shows("tower.zip") && !desk.draft().is_unsaved(), "{:?}", desk.labels());

    let library = PackShelf::new(None, vec![folder.path().join("tower.zip")]).open(None);
    library.text.put_in_use();
    let (content, boss) = (&library.content, &library.stage(Some("tower"), 1).unwrap().boss);
    let counts =
        Vec::from_iter(boss.phases.iter().map(|phase| content.patterns[phase.patterns[0]].volleys[0].shot.count));
    assert_eq!(
        (said(&library), counts, boss.title(content, Lang::Ko)),
        (String::new(), vec![7, 12], "The {Warden}".to_owned())
    );
    let ground = starfeather::replay::ProvingGround::of(&library.packs[0].pack, &library);
    assert_eq!(ground.verify().len(), 1);
}

#[test]
fn an_edit_keeps_comments_and_undo_autosave_and_recovery_cover_the_packs_files() {
    let (folder, mut desk) = with_imp();
    retype(&mut desk, Role::SpinButton, &Lang::En.text("label-Volleys-Speed"), "7.5");
    retype(&mut desk, Role::TextInput, "Name", "Drizzle");
    assert_eq!(**file(&mut desk, "patterns.json").text(), PATTERNS.replace("\"Speed\": 5", "\"Speed\": 7.5"));
    desk.editor().draft.autosave().unwrap();
    desk.click("Undo");
    desk.click("Undo");
    assert!(!desk.draft().is_unsaved());

    let mut desk = Desk::new(Draft::open(&folder.path().join("tower"), 1, Lang::En).unwrap(), Lang::En);
    desk.click("Recover it");
    let library = saved(&folder, &mut desk);
    let patterns = &library.content.patterns;
    assert_eq!(patterns[patterns.find("drip").unwrap()].volleys[0].shot.speed_tiles_per_s, 7.5);
    assert_eq!(folder.read("tower/text/en/own.ftl"), b"# Names\npattern-drip = Drizzle\nspecies-Imp = Imp\n");
}

#[test]
fn renaming_changes_each_use_in_every_file_and_nothing_that_only_looks_like_one() {
    let other = json!({ "Stage": 2, "NumberOfMonsters": 1, "Monsters": [{ "Name": "drip", "Id": 1, "Image": "Imp", "Params": [0, 0, 0, 0, 0], "Pattern": "drip" }] });
    let (folder, _) = with_imp();
    let folder = folder.with("tower/stage2_monsters.json", other.to_string());
    let mut desk = open(&folder, Lang::En);
    desk.click("Patterns");
    retype(&mut desk, Role::TextInput, "Id", "throw");
    assert!(desk.shows("is taken") && !desk.draft().is_unsaved());
    retype(&mut desk, Role::TextInput, "Id", "rain");
    assert!(desk.shows("Uses changed: 3"), "{:?}", desk.labels());
    visit(&mut desk, Section::Species, "Imp");
    retype(&mut desk, Role::TextInput, "Id", "Sprite");
    saved(&folder, &mut desk);
    let stage: Value = serde_json::from_slice(&folder.read("tower/stage2_monsters.json")).unwrap();
    assert_eq!(["Name", "Image", "Pattern"].map(|key| &stage["Monsters"][0][key]), ["drip", "Sprite", "rain"]);
    assert_eq!(folder.read("tower/text/en/own.ftl"), b"# Names\npattern-rain = Drip\nspecies-Sprite = Imp\n");
}

#[test]
fn each_new_entry_and_a_copy_of_a_stock_one_is_sound_as_it_stands() {
    let folder = new_pack();
    let mut desk = open(&folder, Lang::En);
    let sections = [
        (Section::Species, "StormWhale", &["boss", "monster"][..]),
        (Section::Patterns, "queen_whorl", &["pattern"]),
        (Section::Behaviours, "thieve", &["movement"]),
        (Section::Weapons, "old_sword", &["weapon"]),
        (Section::Boons, "split", &["boon"]),
    ];
    for (section, stock, kinds) in sections {
        visit(&mut desk, section, stock);
        desk.click("Copy as a start");
        kinds.iter().for_each(|kind| desk.click(&format!("+ New {kind}")));
    }
    visit(&mut desk, Section::Waves, "2");
    desk.click("Change it in this pack");
    retype(&mut desk, Role::SpinButton, &Lang::En.name("label", "Kills"), "3");
    desk.click("+ New wave");
    let library = saved(&folder, &mut desk);
    let (enemies, waves) = (&library.content.enemies, &library.waves);
    let [stock, copy] = ["StormWhale", "tower_StormWhale1"]
        .map(|id| format!("{:?}", enemies.species[enemies.species.find(id).unwrap()]));
    assert_eq!((stock, waves.len(), waves[&2].wave.unwrap().kills), (copy, 11, 3));

    visit(&mut desk, Section::Waves, "2");
    desk.click("Go back to the game's");
    visit(&mut desk, Section::Boons, "tower_boon1");
    desk.click("Delete");
    let library = saved(&folder, &mut desk);
    assert!(library.waves[&2].wave.unwrap().kills != 3 && library.content.level_up.boons.find("tower_boon1").is_none());
}

#[test]
fn a_key_is_added_from_the_schema_and_an_error_stops_play_and_leads_to_its_entry() {
    let (_folder, mut desk) = with_imp();
    pick(&mut desk, "More", "Beam");
    assert!(
        file(&mut desk, "patterns.json").get("Patterns/0/Beam/Seconds").is_number() && desk.shows("Nothing is wrong")
    );

    desk.editor().draft.file("patterns.json").set("Patterns/0/Volleys/0/Count", 21);
    visit(&mut desk, Section::Boons, "");
    desk.editor().play();
    assert_eq!(desk.editor().wish, None);
    desk.click("patterns.json:");
    assert!(desk.shows("as it last worked") && desk.shows("Bullets: "));
}

#[test]
fn the_preview_counts_the_pool_and_the_bots_say_whether_a_pattern_can_be_dodged() {
    let (_folder, mut desk) = with_imp();
    let mut judge = |pattern: Value, verdict: &str| {
        desk.editor().draft.file("patterns.json").set("Patterns/0", pattern);
        eventually(|| {
            desk.settle();
            !desk.editor().bots_are_playing()
        });
        assert!(desk.shows(verdict), "{verdict}: {:?}", desk.labels());
        desk.labels().join("\n")
    };
    let pattern = |telegraph: f32, mut volley: Value| {
        (volley["Look"], volley["Damage"]) = (json!("Bullets/rock"), json!(1));
        json!({ "Id": "drip", "Telegraph": telegraph, "Reach": 30, "Volleys": [volley] })
    };
    let easy = judge(pattern(1.0, json!({ "Speed": 6, "Range": 7 })), "can be dodged");
    assert!(easy.contains("at most 1 of 20") && !easy.contains("volleys are lost"), "{easy}");
    let wall =
        json!({ "Speed": 60, "Count": 20, "Arc": 120, "Size": 2, "Aim": "Player", "Repeats": 30, "Every": 0.04 });
    let unfair = judge(pattern(0.1, wall), "seldom dodge");
    assert!(unfair.contains("at most 20 of 20") && unfair.contains("volleys are lost"), "{unfair}");

    let timeline = desk.0.get_by_label("The timeline").rect();
    desk.0.hover_at(timeline.center());
    desk.0.drag_at(timeline.center());
    desk.0.drop_at(timeline.center() + vec2(0.0, 1.0));
    desk.0.run_steps(9);
    assert!(
        desk.shows("Resume")
            && desk.labels().iter().any(|label| label.starts_with(" 5.0") || label.starts_with(" 4.9"))
    );
}

fn wished_for(desk: &mut Desk) -> Sim {
    assert!(matches!(desk.editor().wish.take(), Some(Wish::Play { .. })));
    let library = desk.editor().library();
    let loadout = starfeather::profile::Loadout::fresh(&library.content);
    Sim::new(library.content.clone(), library.stages.values().next().unwrap().clone(), 1, &loadout)
}

#[test]
fn a_boss_is_fought_from_any_phase_and_a_stage_is_played_from_any_cell() {
    let (_folder, mut desk) = with_imp();
    desk.editor().play_from((0, 0).into());
    assert_eq!(desk.editor().wish, None);
    desk.editor().play_from((20, 10).into());
    assert_eq!(wished_for(&mut desk).player().body.at, (20.5, 10.5).into());

    visit(&mut desk, Section::Species, "HourglassLich");
    desk.click("Phase 2");
    desk.click("Fight it now");
    let mut sim = wished_for(&mut desk);
    while sim.boss().attack.is_none() {
        sim.step(Default::default());
    }
    let (content, boss) = (&sim.setup().content, &sim.setup().stage.boss);
    let whole = content.enemies.species[boss.species.unwrap()].stats.hp;
    assert_eq!(
        (content.patterns.name(sim.boss().attack.unwrap().pattern), boss.phases.len(), boss.stats.hp),
        ("lich_hands", 2, whole * 0.6)
    );
}

#[test]
fn a_new_stage_joins_the_campaign_whose_order_can_be_changed_and_words_are_typed_in_each_language() {
    let (folder, mut desk) = with_imp();
    desk.click("New");
    visit(&mut desk, Section::Campaigns, "");
    desk.click("Move it later");
    visit(&mut desk, Section::Words, "");
    retype(&mut desk, Role::TextInput, "species-Imp ko", "꼬마 도깨비");
    let library = saved(&folder, &mut desk);
    library.text.put_in_use();
    let steps = library.campaign("tower/main").unwrap().steps.iter();
    assert_eq!(
        (Vec::from_iter(steps.map(|step| step.stages[0].number)), Lang::Ko.name("species", "Imp")),
        (vec![2, 1], "꼬마 도깨비".to_owned())
    );
}

#[test]
fn the_bots_report_where_the_seconds_went_what_hurt_and_a_clock_that_never_matters() {
    let (_folder, mut desk) = with_imp();
    desk.editor().draft.map.set("Clock", 300);
    desk.editor().draft.map.set("BossHealth", 0.3);
    desk.editor().start_bots();
    eventually(|| {
        desk.settle();
        !desk.editor().bots_are_playing()
    });
    assert!(desk.shows("The clock never matters"));
    desk.click("Seconds");
    assert!(["Walking", "Fighting", "The boss", "Won back"].iter().all(|row| desk.labels().contains(&row.to_string())));
    desk.click("Damage");
    assert!(desk.labels().contains(&"Giant Cockroach".to_owned()), "{:?}", desk.labels());
}

#[test]
fn looking_at_any_section_of_the_example_pack_or_of_a_broken_one_changes_nothing() {
    let example = files_under(&in_checkout(crate::packs::EXAMPLE)).into_iter();
    let example = example.fold(Folder::empty(), |folder, (name, bytes)| folder.with(&format!("tower/{name}"), bytes));
    let odd = r#"{ "Species": [7, { "Id": "a/b", "Phases": [[], null, { "Pattern": 3 }], "Params": "x", "Odd": {} }], "Behaviours": {} }"#;
    let broken = new_pack().with("tower/patterns.json", "{ \"Patterns\": [").with("tower/enemies.json", odd);
    for (folder, lang) in [(&example, Lang::Ko), (&broken, Lang::En)] {
        let mut desk = open(folder, lang);
        Section::ALL.into_iter().for_each(|section| visit(&mut desk, section, ""));
        assert!(!desk.draft().is_unsaved() && desk.shows(&lang.text("editor-no-problems")) == (lang == Lang::Ko));
    }
}

#[test]
fn renaming_a_species_leaves_alone_a_picture_of_the_same_name() {
    let (folder, _) = with_imp();
    let slime = std::fs::read(in_checkout("docs/images/Slime.png")).unwrap();
    let folder =
        folder.with("tower/enemies.json", ENEMIES.replace("Goblin", "Imp")).with("tower/sprites/Imp.png", slime);
    let mut desk = open(&folder, Lang::En);
    retype(&mut desk, Role::TextInput, "Id", "Sprite");
    saved(&folder, &mut desk);
    assert_eq!(folder.read("tower/enemies.json"), ENEMIES.replace("Imp", "Sprite").replace("Goblin", "Imp").as_bytes());
}

#[test]
fn a_gate_that_is_dragged_into_a_doorway_fills_it() {
    let folder = new_pack();
    let mut desk = open(&folder, Lang::En);
    desk.click("Map");
    desk.editor().draft.map.set("Layouts/0/Things", json!([{ "Kind": "Gate", "Position": [12, 10] }]));
    desk.settle();
    desk.drag(&[(12, 10), (8, 3)]);
    let gate = desk.draft().map.get("Layouts/0/Things/0");
    assert_eq!([&gate["Position"], &gate["Size"]], [&json!([8, 2]), &json!([1, 3])]);
}
