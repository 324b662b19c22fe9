//! Files are written in the background: in order, and with play going on meanwhile.

use std::sync::mpsc::channel;
use std::sync::{Arc, Mutex, RwLock};

use bevy::prelude::*;
use starfeather::game::{Request, Screen, TownRequest};
use starfeather::replay::Recording;
use starfeather::storage::FileWriter;
use starfeather::text::Phrase;

use crate::folder::Folder;
use crate::rig::Rig;
use crate::runs::{launch, on_disk};
use crate::scene::ROOM;

#[test]
fn a_waiting_write_gives_way_to_a_later_one_of_its_file_and_the_rest_keep_their_order() {
    let (mut writer, done, (open, gate)) = (FileWriter::default(), Arc::new(Mutex::new(Vec::new())), channel::<()>());
    writer.write(move || gate.recv().map_err(|_| Phrase::new("save-gone")));
    for (file, text) in [("a", "old a"), ("b", "b"), ("a", "new a"), ("c", "c")] {
        let done = done.clone();
        writer.rewrite(file, move |_| {
            done.lock().unwrap().push(text);
            Ok(())
        });
    }
    assert!(writer.news().is_empty());
    open.send(()).unwrap();
    drop(writer);
    assert_eq!(*done.lock().unwrap(), ["b", "new a", "c"]);
}

#[test]
fn play_goes_on_while_the_disk_is_stuck_and_quitting_waits_for_the_latest_save() {
    static DISK: RwLock<()> = RwLock::new(());
    let saves = Folder::empty();
    let mut rig = launch(&saves);
    rig.game_mut().saves.pen = |file| {
        drop(DISK.read());
        Box::new(file)
    };
    rig.begin_as("Nari");
    let (before, stuck) = (on_disk(&saves), DISK.write().unwrap());
    rig.her_mut().gold = 7;
    rig.send(TownRequest::Depart(Default::default()));
    // Not `rig.frames`, which waits for the disk.
    (0..30).for_each(|_| rig.app.update());
    assert_eq!(rig.screen(), Screen::Playing);
    assert!(rig.sim().steps() > 20);
    assert_eq!(on_disk(&saves), before);

    drop(stuck);
    rig.send(AppExit::Success);
    rig.app.update();
    let after = on_disk(&saves);
    assert_eq!((after.gold, after.run.is_some()), (7, true));
}

#[test]
fn recording_replaces_only_the_file_that_was_named() {
    let folder = Folder::empty().with("run.json", "named").with("run-2.json", "earlier");
    let mut rig = Rig::on_title();
    rig.game_mut().record_to = Some(folder.path().join("run.json"));
    for request in [Request::NewRun(Some(ROOM)), Request::Retry, Request::Retry, Request::Leave] {
        rig.send(request);
        rig.frames(5);
    }
    assert_eq!(folder.read("run-2.json"), b"earlier");
    for file in ["run.json", "run-3.json", "run-4.json"] {
        assert_eq!(Recording::from_bytes(&folder.read(file)).unwrap().stage, ROOM, "{file}");
    }
}
