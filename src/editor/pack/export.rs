//! Exporting the pack as a zip, with a proof of each stage, off the main thread.

use std::path::Path;
use std::thread::JoinHandle;

use bevy_egui::egui::{Button, Ui};

use crate::content::{Files, Library, Pack, Problem};
use crate::editor::Editor;
use crate::profile::Loadout;
use crate::replay::ProvingGround;
use crate::storage::{read_pack, write_whole};
use crate::text::Phrase;

/// It ends with what to tell the designer, or the error that stopped it.
pub struct Export(JoinHandle<Result<Phrase, Box<Problem>>>);

/// As `starfeather pack` does, to a file beside the folder.
fn export(folder: &Path, mut packs: Vec<Pack>) -> Result<Phrase, Box<Problem>> {
    let refusal = |cause| Box::new(Problem::of_file(&folder.display().to_string(), cause));
    packs.push(read_pack(folder));
    let files = Files::stock();
    let library = Library::load_with_packs(&files, &files.stages(), packs, Loadout::check_fixed);
    let own = library.packs.last().ok_or_else(|| refusal(Phrase::new("problem-pack-empty")))?;
    if let Some(error) = own.problems.iter().find(|problem| problem.is_error()) {
        return Err(error.clone().into());
    }
    let (zip, proven) = ProvingGround::of(&own.pack, &library).zip(|_, _| {}).map_err(refusal)?;
    let file =
        folder.canonicalize().unwrap_or(folder.to_owned()).with_file_name(crate::storage::zip_name(&own.pack.id));
    write_whole(&file, &zip).map_err(refusal)?;
    Ok(Phrase::new("pack-done").with("proven", proven).with("stages", own.stages.len()).with("file", file.display()))
}

impl Editor {
    pub fn is_exporting(&self) -> bool {
        self.browsing.export.is_some()
    }

    pub(in crate::editor) fn export_button(&mut self, ui: &mut Ui) {
        let (lang, Some(workshop)) = (self.lang, &self.workshop) else { return };
        let button = ui.add_enabled(!self.is_exporting(), Button::new(lang.text("workshop-export")));
        if button.on_hover_text(lang.text("workshop-export-note")).clicked() {
            let (folder, others) =
                (self.draft.folder.clone(), workshop.open.others.iter().map(|pack| Pack::clone(pack)).collect());
            if self.playable().is_some() && self.save(false) {
                self.browsing.export = Some(Export(std::thread::spawn(move || export(&folder, others))));
                self.status = Some(Phrase::new("workshop-exporting"));
            }
        }
        if let Some(Ok(result)) = self.browsing.export.take_if(|it| it.0.is_finished()).map(|it| it.0.join()) {
            let stopped = |error: Box<Problem>| {
                Phrase::new("workshop-not-exported")
                    .with("place", error.place())
                    .with("cause", lang.say(&error.message))
            };
            self.status = Some(result.unwrap_or_else(stopped));
        }
    }
}
