//! `starfeather bench`.

use std::process::Command;

use serde_json::{Value, json};

use super::args::{Bench, Common};
use super::trials::{self, seconds_since_1970};
use super::{Failure, print};
use crate::bench::{measure, median};
use crate::text::{Phrase, log_unended};

const ROUNDS: usize = 3;

pub fn run(bench: &Bench, common: &Common) -> Result<(), Failure> {
    let figures = match (bench.trial, bench.soak) {
        (Some(trial), minutes) => return trials::run(trial, minutes.unwrap_or(1), common.lang()),
        (_, Some(minutes)) => trial("soak", &["--soak", &minutes.to_string()], common)?,
        _ if bench.window => in_windows(common)?,
        _ => json!(measure().ok_or(Phrase::new("bench-no-data"))?),
    };
    if bench.json {
        print(format_args!("{figures:#}"));
        return Ok(());
    }
    for (key, value) in figures.as_object().into_iter().flatten() {
        let rounded =
            value.as_f64().filter(|&number| number >= 0.1).map(|number| ((number * 100.0).round() / 100.0).to_string());
        print(format_args!("{key:33}{}", rounded.unwrap_or_else(|| value.to_string())));
    }
    Ok(())
}

/// What it printed, with its `start_up` in seconds and its `warnings`.
fn trial(name: &str, flags: &[&str], common: &Common) -> Result<Value, Failure> {
    let began = seconds_since_1970();
    let failed = || Phrase::new("bench-failed").with("trial", name);
    let mut command = Command::new(std::env::current_exe().map_err(|_| failed())?);
    command.args(["bench", "--lang", common.lang().code(), "--trial", name]).args(flags);
    let output = command.output().map_err(|_| failed())?;
    let log = String::from_utf8_lossy(&output.stderr);
    log_unended(&log);
    let figures = serde_json::from_slice::<Value>(&output.stdout).ok().filter(|_| output.status.success());
    let mut figures = figures.filter(Value::is_object).ok_or_else(failed)?;
    if let Some(drawn_at) = figures["drawn_at"].as_f64() {
        figures["start_up"] = json!(drawn_at - began);
    }
    figures["warnings"] = json!(log.lines().filter(|line| line.contains("WARN") || line.contains("ERROR")).count());
    Ok(figures)
}

/// The median of each trial's figure. They take turns, so that the machine's changes of speed fall on all alike.
fn in_turn<const N: usize>(names: [&str; N], key: &str, common: &Common) -> Result<[f64; N], Failure> {
    let mut figures = names.map(|_| Vec::new());
    for _ in 0..ROUNDS {
        for (name, figures) in names.iter().zip(&mut figures) {
            figures.extend(trial(name, &[], common)?[key].as_f64());
        }
    }
    Ok(figures.map(median))
}

fn in_windows(common: &Common) -> Result<Value, Failure> {
    let [title, empty] = in_turn(["title", "empty"], "start_up", common)?;
    let [fight, bare, heavy] = in_turn(["fight", "bare", "heavy"], "frame", common)?;
    let mut figures = json!({
        "title_vs_empty": title / empty, "title_s": title, "empty_s": empty,
        "fight_vs_bare": fight / bare, "fight_ms": fight, "bare_ms": bare, "heavy_ms": heavy,
    });
    for name in ["hud", "firsts", "restarts"] {
        for (key, value) in
            trial(name, &[], common)?.as_object().into_iter().flatten().filter(|(key, _)| *key != "warnings")
        {
            figures[key] = value.clone();
        }
    }
    Ok(figures)
}
