//! What the picture promises: a shape means one thing, colours can be told apart, and dressing blocks nothing.

use std::collections::{BTreeMap, BTreeSet};

use bevy::color::color_difference::EuclideanDistance;
use bevy::prelude::*;
use starfeather::content::Look;
use starfeather::view::{Dressing, Palette};

use crate::scene::STOCK;

fn name(look: Look) -> String {
    let sheets = &STOCK.content.vocabulary.sheets;
    format!("{}/{}", sheets.name(look.sheet), sheets[look.sheet].animations[look.animation].name)
}

#[test]
fn each_hostile_shape_belongs_to_one_species_and_always_flies_one_way() {
    let content = &STOCK.content;
    let mut uses = BTreeMap::<String, BTreeSet<_>>::new();
    for id in content.enemies.species.ids() {
        let species = &content.enemies.species[id];
        let patterns = species.phases.iter().flat_map(|phase| &phase.patterns).chain(&species.on_death);
        for shot in patterns.flat_map(|&pattern| &content.patterns[pattern].volleys).map(|volley| volley.shot) {
            let flight = [shot.curve_radians_per_s != 0.0, shot.radius > 0.3, shot.speed_tiles_per_s < 2.0];
            uses.entry(name(shot.look)).or_default().insert((content.enemies.species.name(id), flight));
        }
    }
    assert!(uses.len() > 20);
    uses.retain(|_, uses| uses.len() > 1);
    assert!(uses.is_empty(), "{uses:#?}");
}

#[test]
fn each_weapon_has_a_flash_an_impact_a_sound_and_a_recoil_of_its_own() {
    let weapons = &STOCK.content.weapons.all;
    let feels = || weapons.ids().map(|id| &weapons[id].kind.feel);
    let kinds = [
        BTreeSet::from_iter(feels().map(|feel| name(feel.flash.unwrap()))).len(),
        BTreeSet::from_iter(feels().map(|feel| name(feel.impact.unwrap()))).len(),
        BTreeSet::from_iter(feels().map(|feel| feel.impact_sound.unwrap().index())).len(),
        BTreeSet::from_iter(feels().map(|feel| (feel.thrust as i32, feel.swing.to_degrees() as i32))).len(),
    ];
    assert_eq!(kinds, [weapons.ids().len(); 4]);
}

/// Protanopia and deuteranopia in linear RGB, by rows: Machado, Oliveira and Fernandes (2009), at full severity.
const RED_GREEN: [[[f32; 3]; 3]; 2] = [
    [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
];

/// The mean colour of an animation's first frame, without its outline, as such an eye sees it.
fn seen(look: Look, palette: Palette, eye: [[f32; 3]; 3]) -> Oklaba {
    let sheets = &STOCK.content.vocabulary.sheets;
    let area = sheets[look.sheet].area(look.animation, 0);
    let places = (area.min.y..area.max.y).flat_map(|y| (area.min.x..area.max.x).map(move |x| (x, y)));
    let pixels =
        places.map(|(x, y)| palette.pixel(sheets.name(look.sheet), sheets[look.sheet].pixels().get_pixel(x, y).0));
    let drawn = pixels.filter(|pixel| pixel[3] == 255 && pixel[..3] != [0x12, 0x0c, 0x1f]);
    let colours = Vec::from_iter(drawn.map(|pixel| LinearRgba::from(Srgba::from_u8_array(pixel)).to_vec3()));
    let mean = colours.iter().sum::<Vec3>() / colours.len() as f32;
    LinearRgba::from_vec3((Mat3::from_cols_array_2d(&eye).transpose() * mean).clamp(Vec3::ZERO, Vec3::ONE)).into()
}

/// The least difference between any hostile bullet and any of the player's shots, or a floor.
fn least_apart(palette: Palette, eye: [[f32; 3]; 3]) -> f32 {
    let (content, sheets) = (&STOCK.content, &STOCK.content.vocabulary.sheets);
    let hostile = content.patterns.ids().flat_map(|id| &content.patterns[id].volleys).map(|volley| volley.shot.look);
    let hers = content.weapons.all.ids().map(|id| content.weapons.all[id].kind.shot.look);
    let floors =
        STOCK.stages.values().map(|stage| Look { sheet: sheets.find(&stage.map.theme).unwrap(), animation: 0 });
    let coin = content.items.all[content.items.coin].look;
    let others = Vec::from_iter(hers.chain(floors).chain([coin]).map(|look| seen(look, palette, eye)));
    let apart = |look| others.iter().map(|other| seen(look, palette, eye).distance(other)).fold(f32::MAX, f32::min);
    hostile.map(apart).fold(f32::MAX, f32::min)
}

#[test]
fn the_colour_blind_palette_keeps_danger_apart_for_eyes_that_lose_it_in_the_usual_one() {
    for eye in RED_GREEN {
        let [usual, helped] = [Palette::Usual, Palette::ColourBlind].map(|palette| least_apart(palette, eye));
        assert!(usual < 0.05 && helped > 0.08, "{usual} and {helped}");
    }
}

#[test]
fn every_stock_map_is_dressed_and_only_on_its_firm_floor() {
    let mut with_rooms = BTreeSet::new();
    for (stage, seed) in STOCK.stages.values().flat_map(|stage| (1..=6).map(move |seed| (stage, seed))) {
        let layout = stage.lay_out(stage.plan_for(seed), seed);
        let dressing = Dressing::of(&layout, true);
        let covers =
            |corner: IVec2, size: IVec2| (0..size.x * size.y).map(move |n| corner + IVec2::new(n % size.x, n / size.x));
        let rooms = dressing.rooms.iter().flat_map(|&room| covers(room, IVec2::new(6, 4)));
        let features = dressing.features.iter().flat_map(|&feature| covers(feature, IVec2::splat(3)));
        let paths = layout.walls.cells().filter(|&cell| dressing.paths.get(cell) == Some(true));
        let mut flat = rooms.chain(features).chain(paths).chain(dressing.grass.iter().chain(&dressing.pots).copied());
        assert!(flat.all(|cell| layout.is_firm(cell)), "stage {}, seed {seed}", stage.number);
        assert!(dressing.furniture.iter().all(|&(cell, _)| layout.is_face(cell)));
        assert!(dressing.grass.len() > 10, "stage {}, seed {seed}: {} tufts", stage.number, dressing.grass.len());
        with_rooms.extend(dressing.rooms.first().map(|_| stage.number));
    }
    // A map that is mostly water or corridor has no dry place for a room.
    assert_eq!(with_rooms.len(), STOCK.stages.len());
}
