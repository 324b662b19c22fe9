//! A slip in `settings.json` costs only the setting that it is in.

use starfeather::input::is_input;
use starfeather::profile::{Control, Device, ScreenMode, Settings};
use starfeather::storage::read_settings;
use starfeather::text::Lang;

use crate::folder::Folder;

/// The file with this as its fifth line: what is read of it, and what is said.
fn with_line(line: &str) -> (Settings, Vec<String>) {
    let text = format!("{{\n\"format\": 1,\n\"effects\": 20,\n\"vsync\": false,\n{line}\n\"flashing\": false,\n}}");
    let saves = Folder::empty().with("settings.json", text);
    let (_, settings, notices) = read_settings(saves.path(), Some(Lang::En), is_input);
    assert_eq!((settings.effects, settings.vsync, settings.flashing), (20, false, false), "{line}");
    (settings, notices.iter().map(|notice| Lang::En.say(notice)).collect())
}

#[test]
fn what_is_unambiguous_loads_whole_and_in_silence() {
    let (settings, said) = with_line(r#""music": "10", "screen_mode": "Borderless", "Particles": "false", // mine"#);
    assert_eq!((settings.music, settings.screen_mode, settings.particles), (10, ScreenMode::Borderless, false));
    assert!(said.is_empty(), "{said:?}");
}

#[test]
fn anything_else_is_named_with_its_line_and_the_rest_is_kept() {
    let usual = Settings::default().music;
    for (line, cause, music) in [
        (r#""music": "loud","#, "music must be a number from 0 to 100", usual),
        (r#""music": 400,"#, "music must be a number from 0 to 100", 100),
        (r#""musik": 10,"#, "did you mean music?", usual),
        (r#""screen_shake": 1,"#, "true or false", usual),
        (r#""screen_mode": "widowed","#, "did you mean windowed?", usual),
        (r#""bindings": [],"#, "curly brackets", usual),
        (r#""music": 10"#, "a comma is missing", 10),
        (r#"music: 10,"#, "double quotes", 10),
        (r#""music" = 10,"#, "", usual),
        (r#""music": ten,"#, "not expected here", usual),
    ] {
        let (settings, said) = with_line(line);
        assert!(said.len() == 1 && said[0].contains("line 5:") && said[0].contains(cause), "{line}: {said:?}");
        assert_eq!((settings.music, settings.screen_shake), (music, true), "{line}");
    }
}

#[test]
fn a_misspelt_action_or_key_costs_that_binding_alone() {
    for (slip, cause) in [(r#""flpa": "KeyG""#, "did you mean flap?"), (r#""flap": "G""#, "named like Space")] {
        let (settings, said) = with_line(&format!(r#""bindings": {{ "keyboard": {{ {slip}, "up": "KeyT" }} }},"#));
        assert!(said.len() == 1 && said[0].contains("line 5:") && said[0].contains(cause), "{said:?}");
        let input = |control| settings.bindings.input(control, Device::KeyboardMouse);
        assert_eq!([Control::Up, Control::Flap].map(input), [Some("KeyT"), Some("Space")]);
    }
}

#[test]
fn every_setting_that_is_saved_is_read_again() {
    let mut json = serde_json::to_value(Settings::default()).unwrap();
    for value in json.as_object_mut().unwrap().values_mut() {
        *value = value
            .as_bool()
            .map(|on| (!on).into())
            .or(value.as_u64().map(|number| number.checked_sub(5).unwrap_or(60).into()))
            .unwrap_or(value.take());
    }
    let saves = Folder::empty().with("settings.json", json.to_string());
    let (_, settings, notices) = read_settings(saves.path(), None, is_input);
    assert_eq!((serde_json::to_value(settings).unwrap(), notices), (json, vec![]));
}
