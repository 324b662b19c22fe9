//! `starfeather import`.

use std::path::{Path, PathBuf};

use serde_json::Value;

use super::args::{Common, Import};
use super::{Failure, log_problems, print};
use crate::content::reader::Document;
use crate::content::{
    Allowance, Content, Files, Folder, NoteKind, Outcome, Plan, Problem, Role, Stage, ThingKind, is_pack,
    template_for_file,
};
use crate::storage::{PackShelf, write_whole};
use crate::text::{LONGEST_TITLE, Lang, Phrase, shortened};

/// A stage on a map, before any of it is written.
struct Trial<'a> {
    request: &'a Import,
    number: u32,
    source: Folder,
    content: &'a Content,
    lang: Lang,
    /// The monster file that the folder has already.
    monsters: Option<&'a Files>,
    /// The kinds of thing that are left out.
    ignored: Vec<&'static str>,
    clock: u32,
}

struct Tried {
    stage: Stage,
    problems: Vec<Problem>,
    outcome: Outcome,
}

impl Tried {
    fn errors(&self) -> impl Iterator<Item = &Problem> {
        self.problems.iter().filter(|problem| problem.is_error())
    }
}

impl Trial<'_> {
    /// The monster file and the map file, with the map at this path.
    fn texts(&self, file: &str) -> [String; 2] {
        let named = [
            ("File", Some(file)),
            ("Level", self.request.level.as_deref()),
            ("WallLayer", self.request.walls.as_deref()),
        ];
        let mut keys = Vec::from_iter(
            named.into_iter().filter_map(|(key, name)| Some(format!("\"{key}\": {}", Value::from(name?)))),
        );
        keys.extend((!self.ignored.is_empty()).then(|| format!("\"Ignore\": {:?}", self.ignored)));
        let [monsters, map] = template_for_file(self.number, &keys.join(", "), self.clock, self.lang);
        let stem = self.request.file.file_stem().unwrap_or_default().to_string_lossy();
        let name = self.request.level.as_deref().unwrap_or(&stem).replace(|it: char| it == '_' || it.is_control(), " ");
        let stage = format!("\"Stage\": {},", self.number);
        [
            monsters,
            map.replacen(
                &stage,
                &format!("{stage}\n  \"Name\": {},", Value::from(shortened(name.trim(), LONGEST_TITLE))),
                1,
            ),
        ]
    }

    fn run(&self, file: &str) -> Tried {
        let [monsters, map] = self.texts(file);
        let parse = |role: Role, text| Document::parse(&role.file_name(), Ok::<_, Phrase>(text));
        let own = self.monsters.and_then(|files| files.open(Role::Monsters(self.number)));
        let monsters = own.unwrap_or_else(|| parse(Role::Monsters(self.number), monsters));
        let mut map = parse(Role::Map(self.number), map);
        let outcome = map.link_maps(&self.source, &Allowance::default()).pop().unwrap_or_default();
        let stage = Stage::from_documents(self.number, &monsters, Some(&map), self.content);
        Tried { stage, problems: [monsters, map].into_iter().flat_map(Document::into_problems).collect(), outcome }
    }

    /// Another game's chest or teleporter may not be one of ours. Returns each kind that had to be left out, with why.
    fn leave_out_misfits(&mut self, file: &str) -> Vec<(&'static str, Phrase)> {
        let (mut tried, mut causes) = (self.run(file), Vec::new());
        // Leaving out one kind can show up another, as keys do locks.
        for &(name, _) in ThingKind::NAMES.iter().cycle().take(3 * ThingKind::NAMES.len()) {
            if tried.errors().next().is_none() {
                break;
            }
            if tried.stage.map.mechanisms.things.iter().all(|thing| thing.kind.name() != name) {
                continue;
            }
            self.ignored.push(name);
            let without = self.run(file);
            let is_gone = |old: &&Problem| without.errors().all(|new| new.message != old.message);
            let first = tried.errors().next().filter(|_| without.errors().count() < tried.errors().count());
            let cause = tried.errors().find(is_gone).or(first).map(|problem| problem.message.clone());
            match cause {
                Some(cause) => {
                    causes.push((name, cause));
                    tried = without;
                }
                None => _ = self.ignored.pop(),
            }
        }
        causes
    }
}

/// Enough for the fights, and for walking about a map of this size.
fn clock_for(stage: &Stage) -> u32 {
    let Some(Plan::Drawn { reachable, layout, .. }) = stage.map.plans.first() else { return 40 };
    let across = reachable.reached().iter().filter_map(|&cell| reachable.to(cell)).max().unwrap_or(0);
    let walk = across + reachable.to(layout.exit).unwrap_or(0);
    ((30 + walk / 3) / 5 * 5).min(600)
}

/// The folder that a map may read from, its path from there, and whether that is the designer's own.
fn locate(file: &Path, folder: &Path) -> (PathBuf, String, bool) {
    let real = file.canonicalize().unwrap_or_else(|_| file.to_owned());
    let own = folder.canonicalize().ok().and_then(|top| real.strip_prefix(top).ok().map(Path::to_owned));
    let Some(name) = own else {
        let shown = if file.is_symlink() { &real } else { file };
        let name = shown.file_name().unwrap_or_default().to_string_lossy().into_owned();
        return (shown.parent().unwrap_or(shown).to_owned(), name, false);
    };
    (folder.to_owned(), Vec::from_iter(name.iter().map(|part| part.to_string_lossy())).join("/"), true)
}

pub fn run(request: &Import, common: &Common) -> Result<(), Failure> {
    let lang = common.lang();
    let folder =
        common.data.as_ref().or(common.packs.last()).ok_or(Failure::Usage(Phrase::new("import-needs-folder")))?;
    let mut own = Files::none();
    let roles = own.overlay(folder);
    let number = request.stage.unwrap_or_else(|| super::init::free_stage(folder));
    let taken = |path: PathBuf| Err(Phrase::new("import-taken").with("file", path.display()).into());
    if let Some((path, _)) = own.read(Role::Map(number)) {
        return taken(path);
    }
    let library = match is_pack(folder) {
        true => {
            let packs = common.packs.iter().filter(|path| *path != folder).chain([folder]).cloned();
            PackShelf::new(common.save_dir.clone(), packs.collect()).for_editing().open(None)
        }
        false => common.shelf(false).open(Some(&**folder).filter(|folder| folder.exists())),
    };
    if !library.can_be_edited() {
        log_problems(&library.problems, lang);
        return Err(Failure::Reported);
    }
    let (top, name, is_in_place) = locate(&request.file, folder);
    let mut trial = Trial {
        request,
        number,
        source: Folder::Disk(top),
        content: &library.content,
        lang,
        monsters: roles.contains(&Role::Monsters(number)).then_some(&own),
        ignored: Vec::new(),
        clock: 600,
    };
    let left_out = trial.leave_out_misfits(&name);
    trial.clock = clock_for(&trial.run(&name).stage);
    let tried = trial.run(&name);
    if tried.errors().next().is_some() {
        log_problems(&tried.problems, lang);
        return Err(Failure::Reported);
    }

    let place = if is_in_place { String::new() } else { format!("maps/stage{number}/") };
    let [monsters, map] = trial.texts(&format!("{place}{name}"));
    let mut files = Vec::new();
    for name in tried.outcome.used.iter().filter(|_| !is_in_place) {
        files.push((format!("{place}{name}"), trial.source.read(name)?));
    }
    files.extend(trial.monsters.is_none().then(|| (Role::Monsters(number).file_name(), monsters.into_bytes())));
    files.push((Role::Map(number).file_name(), map.into_bytes()));
    // A copy that an earlier import left is as good as a new one.
    files.retain(|(name, bytes)| Folder::Disk(folder.clone()).read(name).ok().as_ref() != Some(bytes));
    if let Some(path) = files.iter().map(|(name, _)| folder.join(name)).find(|path| path.symlink_metadata().is_ok()) {
        return taken(path);
    }
    files.iter().try_for_each(|(name, bytes)| write_whole(&folder.join(name), bytes))?;

    report(&tried, &left_out, trial.clock, lang);
    let source = folder.join(format!("{place}{name}"));
    let key = library.packs.last().filter(|_| is_pack(folder)).map(|own| format!("{}/{number}", own.pack.id));
    let done = Phrase::new("import-done").with("file", source.display()).with("folder", folder.display());
    let flag = if key.is_some() { "--pack" } else { "--data" };
    print(lang.say(&done.with("flag", flag).with("stage", key.unwrap_or(number.to_string()))));
    Ok(())
}

fn report(tried: &Tried, left_out: &[(&str, Phrase)], clock: u32, lang: Lang) {
    let of_kind = |kind| {
        let notes = tried.outcome.notes.iter().filter(move |note| note.kind == kind);
        notes.map(|note| match &note.file {
            Some(file) => lang.say(&Phrase::new("in-file").with("file", file).with("cause", lang.say(&note.message))),
            None => lang.say(&note.message),
        })
    };
    let clock = lang.say(&Phrase::new("import-clock").with("seconds", clock));
    let misfits = left_out
        .iter()
        .map(|(kind, cause)| Phrase::new("import-misfit").with("kind", kind).with("cause", lang.say(cause)));
    let is_new = |problem: &&Problem| tried.outcome.notes.iter().all(|note| note.message != problem.message);
    let warnings = tried.problems.iter().filter(is_new).map(|problem| problem.message.clone());
    let lists: [(_, Vec<String>); 3] = [
        ("import-used", of_kind(NoteKind::Used).collect()),
        ("import-guessed", of_kind(NoteKind::Guessed).chain([clock]).collect()),
        ("import-ignored", of_kind(NoteKind::Ignored).chain(misfits.chain(warnings).map(|it| lang.say(&it))).collect()),
    ];
    for (heading, lines) in lists.into_iter().filter(|(_, lines)| !lines.is_empty()) {
        print(lang.text(heading));
        lines.iter().for_each(|line| print(format_args!("  {line}")));
    }
}
