//! `starfeather pack`.

use std::path::PathBuf;

use super::args::{self, Common};
use super::{Failure, log_problems, log_warning, print};
use crate::replay::ProvingGround;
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
    let (zip, proven) = ground.zip(|stage, win| match win {
        Some((proof, is_kept)) => {
            let by = Phrase::new(if is_kept { "pack-proven-kept" } else { "pack-proven" });
            print(lang.say(&by.with("stage", stage.key()).with("seed", proof.recording.seed)));
        }
        None => log_warning(&Phrase::new("pack-unproven").with("stage", stage.key()), lang),
    })?;
    let done = Phrase::new("pack-done").with("proven", proven).with("stages", loaded.stages.len());
    let out = request.out.clone().unwrap_or_else(|| PathBuf::from(crate::storage::zip_name(&loaded.pack.id)));
    write_whole(&out, &zip)?;
    print(lang.say(&done.with("file", out.display())));
    Ok(())
}
