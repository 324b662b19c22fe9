//! What star memories buy, as it shows in play.

use bevy::math::Vec2;
use serde_json::{Value, json};
use starfeather::content::{Id, Ticks, Upgrade, ticks};
use starfeather::map::cell_of;
use starfeather::profile::{Answer, Character, CharacterAction, Tally};
use starfeather::sim::{Button, Command, Event, Sim};

use crate::scene::{Data, STOCK, Scene, count, rows};
use crate::shop::{fresh, stock};
use crate::stars::{draw, laid, sky, starry};

const LEAPS: [&str; 2] = ["dash", "warp"];

fn upgrade(id: &str) -> Id<Upgrade> {
    stock().gallery.upgrades.find(id).unwrap()
}

fn costs(id: &str) -> &'static [u32] {
    &stock().gallery.upgrades[upgrade(id)].costs
}

/// With one upgrade at this level. She knows dash and warp, unless it is one of those.
fn upgraded(data: &Data, id: &str, level: usize) -> Sim {
    let leaps = LEAPS.iter().filter(|&&leap| leap != id).map(|leap| json!(leap));
    let upgrades: Value = leaps.chain((level > 0).then(|| json!({ "Name": id, "Level": level }))).collect();
    data.start_with(json!({ "Upgrades": upgrades }))
}

fn grows_with_each_level(id: &str, measure: fn(&mut Sim) -> f32) {
    let data = starry(Data::dummies(1));
    let figures: Vec<f32> = (0..=costs(id).len()).map(|level| measure(&mut upgraded(&data, id, level))).collect();
    assert!(figures.windows(2).all(|pair| pair[0] < pair[1]), "{figures:?}");
}

fn tiles_moved(sim: &mut Sim, first: Command, then: Command) -> f32 {
    let from = sim.player().body.at;
    sim.hold(first, 1);
    sim.hold(then, 30);
    sim.player().body.at.distance(from)
}

fn stamina_spent(sim: &mut Sim, button: Button) -> f32 {
    let before = sim.player().stamina;
    sim.tap(button);
    before - sim.player().stamina
}

fn leaps(events: &[Event]) -> bool {
    events.iter().any(|event| matches!(event, Event::Dashed | Event::Warped { .. }))
}

/// From a leap on the last tick to the next, with stamina to spare.
fn ticks_until_next(sim: &mut Sim, button: Button) -> Ticks {
    let again = (1..ticks(61.0)).find(|_| {
        sim.player_mut().stamina = stock().rules.flap.stamina;
        leaps(&sim.tap(button))
    });
    again.unwrap()
}

fn take_hit(sim: &mut Sim) -> Vec<Event> {
    sim.player_mut().invulnerable = 0;
    sim.put_ahead(0, 0.0);
    sim.wait(1)
}

/// A test for each upgrade, of a figure that grows with it; and one that none is left out.
macro_rules! upgrades {
    ($($test:ident($id:literal, $measure:expr);)*) => {
        $(#[test]
        fn $test() {
            grows_with_each_level($id, $measure);
        })*

        #[test]
        fn every_upgrade_in_the_data_has_its_test() {
            let (upgrades, tested) = (&stock().gallery.upgrades, [$($id),*]);
            for name in upgrades.ids().map(|id| upgrades.name(id)) {
                assert!(tested.contains(&name), "{name}");
            }
        }
    };
}

upgrades! {
    dash_moves_her("dash", |sim| tiles_moved(sim, Command::default().with(Button::Dash), Command::default()));
    warp_moves_her("warp", |sim| tiles_moved(sim, Command::default().warping(0.0), Command::default()));
    walking_speed_takes_her_further("walk", |sim| {
        tiles_moved(sim, Command::default(), Command::default().walking(Vec2::X))
    });
    health_leaves_more_after_a_hit("health", |sim| {
        take_hit(sim);
        sim.player().hp
    });
    refill_brings_stamina_back_sooner("refill", |sim| {
        sim.player_mut().stamina = 0.0;
        sim.wait(stock().rules.flap.refill_delay + 20);
        sim.player().stamina
    });
    drawing_time_finishes_a_star_sooner("draw_time", |sim| {
        draw(sim, 0);
        sim.quest().stars_drawn as f32 / sim.steps() as f32
    });
    drawing_cost_spares_stamina("draw_cost", |sim| -stamina_spent(sim, Button::Interact));
    move_cost_spares_stamina("move_cost", |sim| -stamina_spent(sim, Button::Flap));
    cooldowns_bring_the_next_dash_sooner("cooldowns", |sim| {
        sim.tap(Button::Dash);
        1.0 / ticks_until_next(sim, Button::Dash) as f32
    });
    guardians_take_hits_for_her("guardian", |sim| {
        (0..3).filter(|_| take_hit(sim).contains(&Event::GuardianLost)).count() as f32
    });
}

#[test]
fn dash_and_warp_are_locked_until_learnt_and_then_work_in_a_dungeon_for_stamina_and_a_cooldown() {
    let dungeon = |her: &Character| Sim::new(STOCK.content.clone(), STOCK.stages[&1].clone(), 1, &her.loadout(stock()));
    for (id, button, cost, cooldown) in [
        ("dash", Button::Dash, sky().dash.cost, sky().dash.cooldown),
        ("warp", Button::Warp, sky().warp.cost, sky().warp.cooldown),
    ] {
        let is_refused = |sim: &mut Sim| {
            let events = [sim.tap(button), sim.wait(stock().rules.player.input_buffer)].concat();
            events.contains(&Event::Refused) && !leaps(&events)
        };
        let mut her = fresh();
        assert!(is_refused(&mut dungeon(&her)), "{id}");
        her.painter.memories = costs(id)[0];
        assert_eq!(
            (her.attempt(CharacterAction::Improve(upgrade(id)), stock()), her.painter.memories),
            (Answer::Improved, 0)
        );

        let mut tired = dungeon(&her);
        tired.player_mut().stamina = 0.0;
        assert!(is_refused(&mut tired), "{id}");
        let mut sim = dungeon(&her);
        assert_eq!(stamina_spent(&mut sim, button), cost, "{id}");
        assert_eq!(ticks_until_next(&mut sim, button), cooldown, "{id}");
    }
}

#[test]
fn a_warp_lands_at_the_marked_distance_passes_through_a_wall_and_never_ends_in_one() {
    let data = laid(Data::dummies(1), "Walls", rows(|x, y| (12..14).contains(&x) && (5..15).contains(&y)));
    let (mut sim, range) = (upgraded(&data, "warp", 1), sky().warp.range);
    let start = sim.player().body.at;
    for short in (0..(range * 4.0) as u32).map(|quarters| quarters as f32 / 4.0) {
        sim.put_player(start);
        let player = sim.player_mut();
        (player.stamina, player.warp_cooldown) = (stock().rules.flap.stamina, 0);
        assert!(leaps(&sim.hold(Command::default().warping(short), 1)));
        let (at, marked) = (sim.player().body.at, start + Vec2::X * (range - short));
        assert!(sim.setup().walls().is_floor(cell_of(at)), "{at}");
        assert!((11.5..14.5).contains(&marked.x) || at.distance(marked) < 0.01, "{at} for {marked}");
    }
}

#[test]
fn drawing_cost_comes_down_to_0() {
    let mut sim = upgraded(&starry(Data::dummies(1)), "draw_cost", costs("draw_cost").len());
    sim.player_mut().stamina = 0.0;
    draw(&mut sim, 0);
    assert_eq!(sim.quest().stars_drawn, 1);
}

#[test]
fn the_cost_of_a_flap_a_dash_and_a_warp_comes_down_but_never_to_0() {
    let data = Data::dummies(1).set("gallery/Upgrades/move_cost/Effects/0/Add", json!(-1));
    for button in [Button::Flap, Button::Dash, Button::Warp] {
        let [usual, least] = [0, 1].map(|level| stamina_spent(&mut upgraded(&data, "move_cost", level), button));
        assert!(0.0 < least && least < usual, "{button:?}: {least} of {usual}");
    }
}

#[test]
fn at_most_2_guardians_take_one_hit_each_and_return_at_the_next_stage() {
    let data = Data::dummies(1).set("gallery/Upgrades/guardian/Effects/0/Add", json!(5));
    let mut sim = upgraded(&data, "guardian", 1);
    for _ in 0..2 {
        let hurt = [(); 3].map(|()| count(&take_hit(&mut sim), |event| matches!(event, Event::Hurt { .. })));
        assert_eq!((hurt, sim.player().guardians), ([0, 0, 1], 0));
        sim = Sim::new(sim.setup().content.clone(), sim.setup().stage.clone(), 2, &sim.carried());
    }
}

#[test]
fn clearing_any_stage_earns_memories_and_the_first_pays_for_dash_even_if_the_run_is_then_lost() {
    for stage in 1..=7 {
        let mut her = fresh();
        assert_eq!(her.attempt(CharacterAction::Improve(upgrade("dash")), stock()), Answer::NotEnoughMemories);
        her.depart(Id::default(), 7, stage, stock());
        her.clear_stage(&Tally::default(), Some(stage + 1), stock());
        her.enter_stage(stock()).unwrap();
        her.give_up(Some(&Tally::default()), stock()).unwrap();
        assert_eq!(her.painter.memories, stock().gallery.memories_for(stage));
        assert_eq!(her.attempt(CharacterAction::Improve(upgrade("dash")), stock()), Answer::Improved, "stage {stage}");
    }
}

#[test]
fn a_reset_refunds_everything_but_dash_and_warp() {
    let mut her = fresh();
    her.painter.memories = 100_000;
    for id in stock().gallery.upgrades.ids() {
        while her.attempt(CharacterAction::Improve(id), stock()) == Answer::Improved {}
        assert_eq!(her.attempt(CharacterAction::Improve(id), stock()), Answer::TopLevel);
    }
    let answers = [(); 2].map(|()| her.attempt(CharacterAction::ResetGallery, stock()));
    assert_eq!(answers, [Answer::Refunded, Answer::NothingToRefund]);
    assert_eq!((her.painter.memories, her.health), (100_000 - costs("dash")[0] - costs("warp")[0], fresh().health));
    assert_eq!(her.painter.upgrades.keys().map(String::as_str).collect::<Vec<_>>(), LEAPS);
}
