//! Sprites from Aseprite: its exports, and its own files, both made up here.

use image::{Rgba, RgbaImage};
use serde_json::{Value, json};
use starfeather::content::{Library, Sheet};

use crate::folder::{Folder, MONSTERS, edited};
use crate::importing::png;
use crate::tiled_maps::said;

/// Each with its first and last frame, and its direction in an export and in a file.
const TAGS: [(&str, u16, u16, &str, u8); 3] =
    [("Idle", 0, 1, "forward", 0), ("walk", 1, 3, "pingpong", 2), ("die", 2, 3, "reverse", 1)];
const DURATIONS: [u16; 4] = [1000, 50, 100, 200];

/// Frame `n` is 8 x 6, and clear but for one pixel of this colour at `[n + 1, 2]`.
fn colour(frame: usize) -> [u8; 4] {
    [50 * frame as u8 + 10, 0, 0, 255]
}

/// Trimmed to that pixel, and packed from right to left.
fn export(as_hash: bool) -> (Vec<u8>, Value) {
    let frames = (0..4).map(|n| {
        json!({
            "filename": n.to_string(), "frame": { "x": 3 - n, "y": 0, "w": 1, "h": 1 }, "rotated": false, "trimmed": true,
            "spriteSourceSize": { "x": n + 1, "y": 2, "w": 1, "h": 1 }, "sourceSize": { "w": 8, "h": 6 }, "duration": DURATIONS[n],
        })
    });
    // A hash keeps the frames in their order, which is not that of their names.
    let frames =
        if as_hash { Value::from_iter(["9", "10", "11", "12"].into_iter().zip(frames)) } else { frames.collect() };
    let tags = TAGS
        .map(|(name, from, to, direction, _)| json!({ "name": name, "from": from, "to": to, "direction": direction }));
    (
        png(&RgbaImage::from_fn(4, 1, |x, _| Rgba(colour(3 - x as usize)))),
        json!({ "frames": frames, "meta": { "frameTags": tags } }),
    )
}

fn words(numbers: &[u16]) -> Vec<u8> {
    numbers.iter().flat_map(|number| number.to_le_bytes()).collect()
}

/// After its own size.
fn block(parts: &[Vec<u8>]) -> Vec<u8> {
    [(parts.concat().len() as u32 + 4).to_le_bytes().to_vec(), parts.concat()].concat()
}

/// With a second layer that is visible, within a group that is not.
fn own_file(depth: usize) -> Vec<u8> {
    let text = |name: &str| [words(&[name.len() as u16]), name.into()].concat();
    let layer =
        |flags, kind, depth| block(&[words(&[0x2004, flags, kind, depth, 0, 0, 0]), vec![255, 0, 0, 0], text("a")]);
    let cel = |layer, x, pixel: [u8; 4]| {
        block(&[words(&[0x2005, layer, x, 2]), vec![255], vec![0; 9], words(&[1, 1]), pixel.into()])
    };
    let tags = TAGS
        .map(|(name, from, to, _, direction)| [words(&[from, to]), vec![direction], vec![0; 12], text(name)].concat());
    // User data that the crate would follow until the stack ran out.
    let nested = block(&[words(&[0x2020, 4, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0x11]), words(&[1, 0, 0x11]).repeat(depth)]);
    let frame = |n: usize| {
        let mut chunks = vec![cel(0, n as u16 + 1, colour(n)), cel(2, 0, [255; 4]), nested.clone()];
        if n == 0 {
            chunks.splice(
                0..0,
                [
                    layer(1, 0, 0),
                    layer(0, 1, 0),
                    layer(1, 0, 1),
                    block(&[words(&[0x2018, 3]), vec![0; 8], tags.concat()]),
                ],
            );
        }
        block(&[words(&[0xF1FA, chunks.len() as u16, DURATIONS[n], 0, 0, 0]), chunks.concat()])
    };
    block(&[words(&[0xA5E0, 4, 8, 6, 32]), vec![0; 114], (0..4).flat_map(frame).collect()])
}

fn sheet(library: &Library) -> &Sheet {
    let sheets = &library.content.vocabulary.sheets;
    &sheets[sheets.find("Imp").unwrap()]
}

fn stage() -> Folder {
    Folder::of(edited(&[("\"Goblin\"", "\"Imp\"")]))
}

#[test]
fn tags_are_the_animations_with_their_timings_and_directions_and_trimmed_frames_sit_right() {
    let exports = [true, false]
        .map(export)
        .map(|(png, list)| stage().with("sprites/Imp.png", png).with("sprites/Imp.json", list.to_string()));
    for folder in exports.into_iter().chain([stage().with("sprites/Imp.aseprite", own_file(100_000))]) {
        let library = folder.load();
        assert_eq!(said(&library), "");
        let sheet = sheet(&library);
        for (name, order, is_looped) in
            [("idle", &[0, 1][..], true), ("walk", &[1, 2, 3, 2], true), ("die", &[3, 2], false)]
        {
            let row = sheet.find(name).unwrap();
            assert_eq!((sheet.animations[row].frames as usize, sheet.animations[row].looped), (order.len(), is_looped));
            for (index, &frame) in (0..).zip(order) {
                let corner = sheet.area(row, index).min;
                let wanted = RgbaImage::from_fn(8, 6, |x, y| {
                    Rgba(if (x, y) == (frame as u32 + 1, 2) { colour(frame) } else { [0; 4] })
                });
                assert_eq!(
                    image::imageops::crop_imm(sheet.pixels(), corner.x, corner.y, 8, 6).to_image(),
                    wanted,
                    "{name} {index}"
                );
            }
        }
        let [idle, die] = ["idle", "die"].map(|name| &sheet.animations[sheet.find(name).unwrap()]);
        assert_eq!([0.0, 0.99, 1.01, 1.06].map(|seconds| idle.frame_at(seconds)), [0, 0, 1, 0]);
        assert_eq!([0.19, 0.21, 9.0].map(|seconds| die.frame_at(seconds)), [0, 1, 1]);
    }
}

#[test]
fn a_pack_carries_such_a_file_and_so_does_its_recording_and_an_export_beside_it_wins() {
    let manifest = r#"{ "Id": "imps", "Name": "Imps" }"#;
    let folder = stage().with("sprites/Imp.ase", own_file(0)).with("pack.json", manifest);
    folder.run("simulate --pack . --stage imps/7 --runs 1 --record run.json").exits(0);
    Folder::empty().with("run.json", folder.read("run.json")).run("replay run.json --verify").exits(0);
    let both = folder.with("sprites/Imp.png", png(&RgbaImage::new(20, 20)));
    assert_eq!(sheet(&both.load()).size.x, 20);
    assert_eq!(both.run("check . --json").exits(0).json()["problems"], json!([]));
}

#[test]
fn an_export_that_does_not_fit_its_picture_gets_its_cause_and_a_stand_in() {
    let cases = [
        ("/frames/0/frame/x", json!(4), "not within the picture"),
        ("/frames/1/sourceSize/w", json!(2000), "2048"),
        ("/meta/frameTags/1/to", json!(4), "\"walk\" has frames that the sprite lacks"),
        ("/meta/frameTags/0/direction", json!("sideways"), "sideways"),
        ("/frames", json!([]), "no frames"),
    ];
    for (pointer, value, cause) in cases {
        let (png, mut list) = export(false);
        *list.pointer_mut(pointer).unwrap() = value;
        let library = stage().with("sprites/Imp.png", png).with("sprites/Imp.json", list.to_string()).load();
        assert!(library.stages.contains_key(&7) && said(&library).contains(cause), "{cause}: {}", said(&library));
    }
}

#[test]
fn no_damage_to_one_byte_of_a_file_nor_any_cut_causes_a_panic() {
    let whole = own_file(0);
    let changed = (8..whole.len())
        .filter(|at| !(14..128).contains(at))
        .flat_map(|at| [3, 255].map(|byte| [&whole[..at], &[byte], &whole[at + 1..]].concat()));
    let all = changed.chain((0..whole.len()).step_by(7).map(|end| whole[..end].to_vec()));
    let folder = all
        .enumerate()
        .fold(Folder::of(MONSTERS), |folder, (index, bytes)| folder.with(&format!("sprites/{index}.ase"), bytes));
    let library = folder.load();
    assert!(library.stages.contains_key(&7) && said(&library).contains("not a whole file of Aseprite's"));
}
