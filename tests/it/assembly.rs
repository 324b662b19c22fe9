//! Layouts that are put together from drawn rooms.

use std::collections::BTreeSet;

use serde_json::{Value, json};
use starfeather::content::Plan;
use starfeather::map::Distances;
use starfeather::text::Lang;

use crate::scene::{Data, ROOM, STOCK};

#[test]
fn every_stage_of_a_run_is_mostly_assembled_and_everything_in_it_can_be_reached() {
    let gap = STOCK.content.rules.widest_gap();
    assert_eq!(STOCK.run_stages().len(), 12);
    for stage in STOCK.run_stages() {
        let mut maps = BTreeSet::new();
        for seed in 1..=60 {
            let Plan::Assembled(assembler) = &stage.map.plans[stage.plan_for(seed)] else { continue };
            let layout = stage.lay_out(stage.plan_for(seed), seed);
            let (landings, on_foot) = (layout.landings(gap), Distances::from(&layout.walls, layout.start));
            let mut places = layout.stars.iter().chain([&layout.start, &layout.exit, &layout.boss]);
            let is_reached =
                |&cell| layout.is_firm(cell) && landings.get(cell) == Some(true) && on_foot.to(cell).is_some();
            assert!(places.all(is_reached), "{}, seed {seed}", stage.key());
            assert_eq!(layout.stars.len() as u32, assembler.stars, "{}, seed {seed}", stage.key());
            assert!(maps.insert(layout.rows()), "{}, seed {seed}", stage.key());
        }
        assert!(maps.len() > 30, "{}: {}", stage.key(), maps.len());
    }
}

fn assembled(keys: Value) -> Data {
    let mut plan = json!({
        "Width": 2,
        "Lairs": [{ "Walls": ["......", ".B..E.", "......"] }],
        "Rooms": [{ "Walls": ["...", ".S.", "..."] }, { "Walls": ["....", "..S.", "...."] }],
    });
    plan.as_object_mut().unwrap().extend(keys.as_object().cloned().unwrap());
    Data::dummies(1)
        .set("stage7_map/Layouts", json!([{ "Assemble": plan }]))
        .set("stage7_monsters/Monsters/0/Position", json!([0, 0]))
}

#[test]
fn a_room_with_no_way_in_or_no_spot_and_more_stars_than_rooms_are_errors() {
    assert_eq!(assembled(json!({})).load().stages[&ROOM].map.plans.len(), 1);
    for (keys, words) in [
        (json!({ "Rooms": [{ "Walls": ["###", "#S#", "###"] }] }), "2"),
        (json!({ "Rooms": [{ "Walls": ["...", "..."] }] }), "S"),
        (json!({ "Stars": 2 }), "0 to 1"),
        (json!({ "Take": 3 }), "1 to 2"),
        (json!({ "Lairs": [] }), ""),
        (json!({ "Rooms": [] }), ""),
    ] {
        let library = assembled(keys.clone()).folder().load();
        let mut errors = library.problems.iter().filter(|problem| problem.is_error());
        assert!(errors.any(|error| Lang::En.say(&error.message).contains(words)), "{keys}: {:?}", library.problems);
    }
}
