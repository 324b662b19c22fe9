//! A pack as a stranger's file: zips as people make them, limits, and proofs.

use std::io::{Cursor, Write};

use serde_json::json;
use starfeather::content::Pack;
use starfeather::replay::ProvingGround;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::folder::{Folder, in_checkout};
use crate::packs::{faults, stroll};

const MANIFEST: &str = r#"{ "Id": "tower", "Name": "Tower" }"#;

fn zipped(files: impl IntoIterator<Item = (impl ToString, impl AsRef<[u8]>)>) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes.as_ref()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn refusal(zip: Vec<u8>) -> Vec<&'static str> {
    faults(&Folder::empty().with("packs/it.zip", zip).load_packs()).concat()
}

#[test]
fn a_zip_with_a_folder_round_it_a_macs_litter_or_korean_names_just_works() {
    let slime = std::fs::read(in_checkout("docs/images/Slime.png")).unwrap();
    let mut stage = stroll(1);
    stage[1].1["Monsters"][0]["Image"] = json!("종");
    // As UTF-8, as macOS writes it, and in place of two letters that then become its two bytes in CP949.
    for (top, name) in [("", "종"), ("내 팩/", "\u{110c}\u{1169}\u{11bc}"), ("My pack\\", "QZ")] {
        let data = stage.iter().map(|(name, json)| (format!("{top}{name}"), json.to_string().into_bytes()));
        let mut zip = zipped(data.chain([
            (format!("{top}pack.json"), MANIFEST.into()),
            (format!("{top}sprites/{name}.png"), slime.clone()),
            (format!("__MACOSX/{top}._pack.json"), vec![0, 5, 22, 7]),
            (format!("{top}.DS_Store"), vec![0]),
        ]));
        for at in Vec::from_iter((0..zip.len()).filter(|&at| zip[at..].starts_with(b"QZ.png"))) {
            zip[at..at + 2].copy_from_slice(&[0xc1, 0xbe]);
        }
        let library = Folder::empty().with("packs/받은 파일.ZIP", zip).load_packs();
        assert!(library.stage(Some("tower"), 1).is_some(), "{top}: {:#?}", library.packs[0].problems);
        assert_eq!(faults(&library), [[""; 0]]);
    }
}

#[test]
fn a_path_or_a_link_that_leads_outside_is_refused() {
    for name in ["../rules.json", "sprites/../../a.png", "/rules.json", "C:\\rules.json"] {
        assert_eq!(refusal(zipped([("pack.json", MANIFEST), (name, "{}")])), ["problem-pack-outside"], "{name}");
    }
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.add_symlink("rules.json", "../other.json", SimpleFileOptions::default()).unwrap();
    assert_eq!(refusal(zip.finish().unwrap().into_inner()), ["problem-pack-link"]);
    #[cfg(unix)]
    {
        let folder = Folder::empty().with("packs/it/pack.json", MANIFEST).with("other.json", "{}");
        std::os::unix::fs::symlink("../../other.json", folder.path().join("packs/it/rules.json")).unwrap();
        assert_eq!(faults(&folder.load_packs()), [["problem-pack-link"]]);
    }
}

#[test]
fn a_pack_past_its_limits_is_refused() {
    let notes =
        |count| (1..count).map(|index| (format!("{index}.txt"), "")).chain([("pack.json".to_owned(), MANIFEST)]);
    assert_eq!(refusal(zipped(notes(1000))), [""; 0]);
    assert_eq!(refusal(zipped(notes(1001))), ["problem-pack-files"]);
    assert_eq!(refusal(zipped([("zeros.txt", vec![0; (64 << 20) + 1])])), ["problem-pack-size"]);
    let nested = format!("deep = {}", "{ ".repeat(5000));
    assert_eq!(refusal(zipped([("text/en/a.ftl", nested)])), ["problem-message-size"]);
}

#[test]
fn a_zip_that_is_cut_off_or_empty_and_a_sound_that_is_not_one_are_named() {
    let whole = zipped([("pack.json", MANIFEST)]);
    assert_eq!(refusal(whole[..whole.len() / 2].to_vec()), ["problem-pack-not-zip"]);
    assert_eq!(refusal(zipped([("holiday.txt", "")])), ["problem-pack-empty"]);
    assert_eq!(refusal(zipped([("pack.json", MANIFEST), ("sounds/ding.ogg", "ID3")])), ["problem-not-a-sound"]);
}

#[test]
fn a_wav_is_a_sound_that_a_map_can_name() {
    let format = [1u16, 1, 8000, 0, 16_000, 0, 2, 16].map(u16::to_le_bytes).concat();
    let sizes = [836u32, 16, 800].map(u32::to_le_bytes);
    let wav = [b"RIFF", &sizes[0][..], b"WAVEfmt ", &sizes[1], &format, b"data", &sizes[2], &[0; 800]].concat();
    let mut stage = stroll(1);
    stage[0].1["Music"] = json!("music_hum");
    let folder = Folder::empty().with_pack("a", json!({}), stage);
    assert!(folder.load_packs().packs[0].is_broken());
    assert_eq!(faults(&folder.with("packs/a/sounds/music_hum.wav", wav).load_packs()), [[""; 0]]);
}

#[test]
fn a_proof_is_played_again_so_it_holds_only_while_the_stage_can_be_won_that_way() {
    let mut hopeless = stroll(2);
    hopeless[0].1["Layouts"][0]["Rules"] = json!([{ "When": { "Time": 0.5 }, "Then": [{ "Do": "Lose" }] }]);
    let folder = Folder::empty().with_pack("a", json!({}), stroll(1).into_iter().chain(hopeless.clone()));
    let packed = folder.run("pack packs/a --out a.zip").exits(0);
    assert!(packed.out.contains("1 of 2") && packed.err.contains("no bot won stage a/2"), "{packed:?}");
    let proven = |path: &str| {
        let proofs = ProvingGround::of(&Pack::read(&folder.path().join(path)), &crate::scene::STOCK).verify();
        Vec::from_iter(proofs.iter().map(|proof| proof.stage))
    };
    assert_eq!((proven("a.zip"), proven("packs/a")), (vec![1], vec![]));
    zip::ZipArchive::new(Cursor::new(folder.read("a.zip"))).unwrap().extract(folder.path().join("copy")).unwrap();
    std::fs::write(folder.path().join("copy/proofs/stage2.json"), folder.read("copy/proofs/stage1.json")).unwrap();
    assert_eq!(proven("copy"), [1], "another stage's win proves nothing");
    assert!(folder.run("pack copy --out b.zip").exits(0).out.contains("by the recording in the pack"));
}

#[test]
fn a_pack_with_an_error_is_not_zipped() {
    let folder =
        Folder::empty().with_pack("a", json!({ "Campaigns": [{ "Id": "x", "Name": "X", "Stages": [4] }] }), stroll(1));
    folder.run("pack packs/a --out a.zip").fails_with("the pack has no stage 4");
    assert!(!folder.path().join("a.zip").exists());
}

#[test]
fn a_format_1_list_of_packs_still_gives_their_order_and_which_are_off() {
    let choices = std::fs::read(in_checkout("tests/fixtures/packs-v1.json")).unwrap();
    let folder = ["ant", "bee", "cat"].iter().fold(Folder::empty(), |it, id| it.with_pack(id, json!({}), []));
    let library = folder.with("packs.json", choices).load_packs();
    let listed = Vec::from_iter(library.packs.iter().map(|loaded| (&*loaded.pack.id, loaded.is_in_use())));
    assert_eq!(listed, [("cat", true), ("ant", false), ("bee", true)]);
}
