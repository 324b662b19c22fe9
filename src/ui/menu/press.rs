//! What pressing an item does.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Field, Kit, Menu, Modal};
use crate::game::{CloudErrand, Errand, Game, Request, Screen};
use crate::input::Prompts;
use crate::profile::{Bindings, Control, Deed, Device, Dial, Order, ScreenMode, Settings};
use crate::text::Lang;

#[derive(Clone, Debug, PartialEq)]
pub enum Press {
    Ask(Request),
    Run(Errand),
    Cloud(CloudErrand),
    Go(Screen),
    Quit,
    Tab(usize),
    Open(Modal),
    Close,
    Set(Flag, bool),
    Slide(Dial),
    Pick(Choice, usize),
    Bind(Control, Device, String),
    ResetBindings,
    /// The keys of the on-screen keyboard. With no letter, it rubs one out.
    Key(Field, Option<char>),
    Shift,
    /// These two work a recording that is being watched.
    Hold,
    Speed,
    /// It can have the focus, for its tooltip.
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Flag {
    ScreenShake,
    DamageNumbers,
    Flashing,
    Vsync,
    LowGraphics,
    Particles,
    AutoFire,
    DoubleTapDash,
    OnScreenPad,
    SwapSticks,
}

impl Flag {
    /// `low_graphics` is what that setting comes to while it has never been set.
    fn field(self, settings: &mut Settings, low_graphics: bool) -> &mut bool {
        match self {
            Flag::ScreenShake => &mut settings.screen_shake,
            Flag::DamageNumbers => &mut settings.damage_numbers,
            Flag::Flashing => &mut settings.flashing,
            Flag::Vsync => &mut settings.vsync,
            Flag::LowGraphics => settings.low_graphics.get_or_insert(low_graphics),
            Flag::Particles => &mut settings.particles,
            Flag::DoubleTapDash => &mut settings.double_tap_dash,
            Flag::AutoFire => &mut settings.auto_fire,
            Flag::OnScreenPad => &mut settings.on_screen_pad,
            Flag::SwapSticks => &mut settings.bindings.swap_sticks,
        }
    }

    pub fn is_on(self, settings: &Settings, low_graphics: bool) -> bool {
        *self.field(&mut settings.clone(), low_graphics)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    ScreenMode,
    Language,
    Dungeon,
    Sort,
    Vow,
    Planets,
}

impl Choice {
    /// The options' names, and which is current.
    pub(super) fn options(self, kit: &Kit) -> (Vec<String>, usize) {
        let (lang, dungeons) = (kit.lang, &kit.game.library.content.rules.dungeons);
        match self {
            Choice::ScreenMode => (
                ["mode-windowed", "mode-fullscreen", "mode-borderless"].map(|key| lang.text(key)).into(),
                kit.settings.screen_mode as usize,
            ),
            Choice::Language => {
                let name = |lang: Lang| lang.text("language-name");
                let korean = if kit.font.has_hangul { name(Lang::Ko) } else { Lang::En.text("language-korean") };
                (vec![name(Lang::En), korean], lang as usize)
            }
            Choice::Vow => {
                let content = &kit.game.library.content;
                (
                    content.rules.vows.ids().map(|id| content.rules.vows.title(id, lang)).collect(),
                    kit.hero.map_or(0, |hero| hero.character.painter.vow(content).index() as usize),
                )
            }
            Choice::Planets => (
                ["dungeon-easy", "dungeon-hard"].map(|key| lang.text(key)).into(),
                kit.hero.is_some_and(|hero| hero.character.painter.hard_planets).into(),
            ),
            Choice::Sort => (
                ["sort-name", "sort-length", "sort-equipped", "sort-attack", "sort-defence"]
                    .map(|key| lang.text(key))
                    .into(),
                usize::MAX,
            ),
            Choice::Dungeon => {
                (dungeons.ids().map(|id| dungeons.title(id, lang)).collect(), kit.game.loadout.dungeon.index() as usize)
            }
        }
    }
}

#[derive(SystemParam)]
pub struct Levers<'w> {
    pub settings: ResMut<'w, Settings>,
    game: ResMut<'w, Game>,
    screen: ResMut<'w, NextState<Screen>>,
    requests: MessageWriter<'w, Request>,
    errands: MessageWriter<'w, Errand>,
    cloud: MessageWriter<'w, CloudErrand>,
    prompts: Res<'w, Prompts>,
    exit: MessageWriter<'w, AppExit>,
}

impl Levers<'_> {
    pub fn pull(&mut self, press: Press, menu: &mut Menu) {
        menu.since_press = 0.0;
        if menu.is_typing() || menu.modal.is_some() && matches!(press, Press::Run(_)) {
            menu.close();
        }
        match press {
            Press::Ask(request) => {
                self.requests.write(request);
            }
            Press::Run(errand) => {
                self.errands.write(errand);
            }
            Press::Cloud(errand) => {
                self.cloud.write(errand);
            }
            Press::Key(field, letter) => field.press(letter, &mut self.game),
            Press::Hold => self.game.cinema.is_held ^= true,
            Press::Speed => self.game.cinema.change_speed(),
            Press::Shift => {
                if let Some(Modal::Keyboard(_, capitals)) = &mut menu.modal {
                    (*capitals, menu.is_fresh) = (!*capitals, false);
                }
            }
            Press::Open(Modal::Typing(field))
                if self.prompts.in_use.device == Device::Pad || self.prompts.in_use.touch =>
            {
                menu.open(Modal::Keyboard(field, false))
            }
            Press::Quit => {
                self.exit.write(AppExit::Success);
            }
            Press::Go(screen) => self.screen.set(screen),
            Press::Tab(tab) => {
                (menu.tab, menu.scroll, menu.is_fresh) = (tab, 0.0, false);
                // The account's last reply was to another form.
                self.game.bypass_change_detection().online.link.iter_mut().for_each(|link| link.reply = None);
            }
            Press::Open(modal) => menu.open(modal),
            Press::Close => menu.close(),
            Press::Set(flag, on) => *flag.field(&mut self.settings, on) = on,
            Press::Pick(choice, index) => {
                match choice {
                    Choice::Vow => {
                        self.errands.write_batch(
                            self.game
                                .library
                                .content
                                .rules
                                .vows
                                .ids()
                                .nth(index)
                                .map(|vow| Errand::Do(Deed::Swear(vow))),
                        );
                    }
                    Choice::Planets => {
                        self.errands.write(Errand::Do(Deed::HardPlanets(index > 0)));
                    }
                    Choice::Sort => {
                        self.errands.write(Errand::Do(Deed::Sort(Order::ALL[index], self.game.lang)));
                    }
                    Choice::ScreenMode => self.settings.screen_mode = ScreenMode::ALL[index],
                    Choice::Language => {
                        (self.game.lang, self.settings.language) = (Lang::ALL[index], Some(Lang::ALL[index]))
                    }
                    Choice::Dungeon => {
                        self.game.loadout.dungeon =
                            self.game.library.content.rules.dungeons.ids().nth(index).unwrap_or_default()
                    }
                }
                menu.close();
            }
            Press::Bind(control, device, input) => {
                self.settings.bindings.bind(control, device, &input);
                menu.close();
            }
            Press::ResetBindings => {
                self.settings.bindings = Bindings::default();
                menu.close();
            }
            Press::Slide(_) | Press::Nothing => {}
        }
    }

    /// Returns whether that changed it.
    pub fn turn(&mut self, dial: Dial, percent: f32) -> bool {
        let range = dial.range();
        let percent = ((percent / Dial::STEP as f32).round() as u32 * Dial::STEP).clamp(*range.start(), *range.end());
        let changes = percent != self.settings.percent(dial);
        if changes {
            self.settings.turn(dial, percent);
        }
        changes
    }
}
