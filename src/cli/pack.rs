//! `starfeather pack`.

use std::path::PathBuf;

use super::args::{self, Common};
use super::{Failure, log_problems, log_warning, print};
use crate::replay::{Proof, ProvingGround};
use crate::storage::{PackShelf, write_whole};
use crate::text::Phrase;

pub fn run(request: &args::Pack, common: &Common) -> Result<(), Failure> {
    let lang = common.lang();
    // The others are for those that it requires.
    let named = common.packs.iter().filter(|path| **path != request.folder).chain([&request.folder]).cloned();
    let library = PackShelf::new(common.save_dir.clone(), named.collect()).open(None);
    library.text.put_in_use();
    log_problems(&library.problems, lang);
    let Some(loaded) = library.packs.last().filter(|_| !library.has_errors()) else { return Err(Failure::Reported) };
    let ground = ProvingGround::of(&loaded.pack, &library);
    if !ground.is_sound() {
        log_problems(ground.problems(), lang);
        return Err(Phrase::new("pack-needs-others").into());
    }
    let (mut own, mut proofs) = (ground.verify(), Vec::new());
    for (&number, stage) in &loaded.stages {
        let kept = own.iter().position(|proof| proof.stage == number).map(|index| own.remove(index));
        let by = if kept.is_some() { "pack-proven-kept" } else { "pack-proven" };
        match kept.or_else(|| ground.search(number)) {
            Some(proof) => {
                print(lang.say(&Phrase::new(by).with("stage", stage.key()).with("seed", proof.recording.seed)));
                proofs.push((number, Proof::bytes_of(&proof.recording)));
            }
            None => log_warning(&Phrase::new("pack-unproven").with("stage", stage.key()), lang),
        }
    }
    let done = Phrase::new("pack-done").with("proven", proofs.len()).with("stages", loaded.stages.len());
    let out = request.out.clone().unwrap_or_else(|| PathBuf::from(format!("{}.zip", loaded.pack.id)));
    write_whole(&out, &loaded.pack.with_proofs(proofs).to_zip()?)?;
    print(lang.say(&done.with("file", out.display())));
    Ok(())
}
