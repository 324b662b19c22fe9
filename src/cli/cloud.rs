//! `starfeather cloud`.

use std::io::{IsTerminal, stdin};

use serde_json::json;

use super::args::{self, Common};
use super::{Failure, print};
use crate::storage::cloud::{Cloud, CloudError, Conflict, Keep, Project, Standing, Synced, Timeouts};
use crate::storage::{Save, Saves, save_folder};
use crate::text::{Lang, Phrase, grouped, log, log_unended};

impl From<CloudError> for Failure {
    fn from(trouble: CloudError) -> Self {
        Failure::Error(trouble.words())
    }
}

pub fn run(request: &args::Cloud, common: &Common) -> Result<(), Failure> {
    let lang = common.lang();
    let folder = save_folder(common.save_dir.clone()).ok_or(Phrase::new("cloud-no-folder"))?;
    let project = Project::find(&folder, |name| std::env::var(name).ok())?;
    let no_project = Phrase::new("cloud-no-project").with("file", Project::file_in(&folder).display());
    let Some(project) = project else {
        match request {
            args::Cloud::Status { json: true } => print(json!({ "project": null, "email": null, "characters": [] })),
            args::Cloud::Status { .. } => print(lang.say(&no_project)),
            _ => return Err(no_project.into()),
        }
        return Ok(());
    };
    let mut cloud = Cloud::new(project.clone(), &folder, Saves::new(Some(&folder)), Timeouts::default());
    match request {
        args::Cloud::Login { email, register } => {
            let email = email.clone().unwrap_or_else(|| ask(lang.text("cloud-email"), false));
            let password = ask(lang.text("cloud-password"), true);
            if *register { cloud.register(&email, &password) } else { cloud.log_in(&email, &password) }?;
            print(lang.say(&Phrase::new("cloud-logged-in-as").with("email", email.trim())));
            return sync(&mut cloud, |_| None, lang);
        }
        args::Cloud::Reset { email } => {
            cloud.reset_password(email)?;
            print(lang.say(&Phrase::new("cloud-reset-sent").with("email", email.trim())));
        }
        args::Cloud::Sync { keep, only } => {
            return sync(&mut cloud, |id| keep.filter(|_| only.as_ref().is_none_or(|only| only == id)), lang);
        }
        args::Cloud::Status { json } => status(&cloud, &project, *json, lang),
        args::Cloud::Logout => {
            cloud.log_out()?;
            print(lang.text("cloud-logged-out"));
        }
    }
    Ok(())
}

fn ask(prompt: String, is_secret: bool) -> String {
    if stdin().is_terminal() {
        log_unended(format_args!("{prompt}: "));
        if is_secret {
            return console::Term::stderr().read_secure_line().unwrap_or_default();
        }
    }
    let mut line = String::new();
    let _ = stdin().read_line(&mut line);
    line.trim_end_matches(['\r', '\n']).to_owned()
}

fn sync(cloud: &mut Cloud, choice: impl Fn(&str) -> Option<Keep>, lang: Lang) -> Result<(), Failure> {
    let mut done = Synced::default();
    let mut outcome = cloud.sync(&mut done);
    let chosen: Vec<(Conflict, Keep)> =
        done.conflicts.iter().filter_map(|conflict| Some((conflict.clone(), choice(&conflict.local.id)?))).collect();
    if outcome.is_ok() && !chosen.is_empty() {
        for (conflict, keep) in chosen {
            print(lang.say(&Phrase::new("cloud-backed-up").with("file", cloud.resolve(&conflict, keep)?.display())));
            done.downloaded += u32::from(keep == Keep::Cloud);
        }
        outcome = cloud.sync(&mut done);
    }
    done.notices.iter().chain(&done.skipped).for_each(|notice| log(lang.say(notice)));
    outcome?;
    print(lang.say(&Phrase::new("cloud-counts").with("up", done.uploaded).with("down", done.downloaded)));
    for Conflict { local, remote } in &done.conflicts {
        print(format!("\n{}\n  local  {}\n  cloud  {}", local.id, summary(local, lang), summary(remote, lang)));
    }
    match (done.conflicts.is_empty(), done.skipped.is_empty()) {
        (false, _) => Err(Phrase::new("cloud-choose-by-flag").into()),
        (true, false) => Err(Failure::Reported),
        (true, true) => Ok(()),
    }
}

fn summary(save: &Save, lang: Lang) -> String {
    let words = save.character.as_ref().map(|character| {
        Phrase::new("cloud-summary")
            .with("name", character.title())
            .with("level", character.level)
            .with("gold", grouped(character.gold, 1))
            .with("minutes", character.seconds_played / 60)
            .with("date", save.date())
    });
    words.map(|words| lang.say(&words)).unwrap_or_default()
}

fn status(cloud: &Cloud, project: &Project, as_json: bool, lang: Lang) {
    let (email, standings) = (cloud.account().map(|account| account.email), cloud.standings());
    let word = |standing| match standing {
        Standing::Synced => "synced",
        Standing::Waiting => "waiting",
        Standing::Local => "local",
        Standing::OtherAccount => "other-account",
    };
    if as_json {
        let entry = |(save, standing): &(Save, Standing)| json!({ "id": save.id, "name": save.character.as_ref().map(|her| &her.name), "state": word(*standing) });
        return print(
            json!({ "project": project.id, "email": email, "characters": Vec::from_iter(standings.iter().map(entry)) }),
        );
    }
    print(
        lang.say(
            &Phrase::new(if project.is_emulated() { "cloud-project-emulated" } else { "cloud-project" })
                .with("id", &project.id),
        ),
    );
    print(
        lang.say(&email.map_or(Phrase::new("cloud-not-logged-in"), |email| {
            Phrase::new("cloud-logged-in-as").with("email", email)
        })),
    );
    for (save, standing) in &standings {
        print(format!("  {}: {}", summary(save, lang), lang.name("standing", word(*standing))));
    }
}
