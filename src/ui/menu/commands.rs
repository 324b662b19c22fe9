//! What pressing an item does.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::{Field, Menu, MenuBuilder, Modal};
use crate::game::{CloudRequest, Game, ModsRequest, PartnerRequest, RaceRequest, Request, Screen, TownRequest};
use crate::input::Prompts;
use crate::profile::{Bindings, CharacterAction, Control, Device, Dial, Order, ScreenMode, Settings};
use crate::text::{Lang, Phrase, choose_pack_language, shortened};

/// What a menu item does when it is pressed.
#[derive(Clone, Debug, PartialEq)]
pub enum MenuCommand {
    Ask(Request),
    Run(TownRequest),
    Cloud(CloudRequest),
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
    Mods(ModsRequest),
    Partner(PartnerRequest),
    Race(RaceRequest),
    /// Turns the on-screen keyboard from Latin letters to Hangul, or back.
    Alphabet,
}

/// A setting that a switch turns on or off.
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
    MouseOnHud,
    ColourBlind,
    WayOut,
    ConfinePointer,
}

impl Flag {
    /// `low_graphics` is what that setting comes to while it has never been set.
    fn field(self, settings: &mut Settings, seat: usize, low_graphics: bool) -> &mut bool {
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
            Flag::MouseOnHud => &mut settings.mouse_on_hud,
            Flag::ColourBlind => &mut settings.colour_blind,
            Flag::WayOut => &mut settings.way_out,
            Flag::ConfinePointer => &mut settings.confine_pointer,
            Flag::SwapSticks => &mut settings.bindings_mut(seat).swap_sticks,
        }
    }

    pub fn is_on(self, settings: &Settings, low_graphics: bool) -> bool {
        self.is_on_for(0, settings, low_graphics)
    }

    pub(super) fn is_on_for(self, seat: usize, settings: &Settings, low_graphics: bool) -> bool {
        *self.field(&mut settings.clone(), seat, low_graphics)
    }
}

/// Something that is picked from a drop-down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    ScreenMode,
    Language,
    Dungeon,
    Sort,
    Vow,
    Planets,
    InterfaceScale,
    FrameCap,
}

impl Choice {
    /// The options' names, and which is current.
    pub(super) fn options(self, ui: &MenuBuilder) -> (Vec<String>, usize) {
        let lang = ui.lang;
        let dungeons = &ui.game.library.content.rules.dungeons;
        match self {
            Choice::ScreenMode => (
                ["mode-windowed", "mode-fullscreen", "mode-borderless"].map(|key| lang.text(key)).into(),
                ui.settings.screen_mode as usize,
            ),
            Choice::InterfaceScale => {
                nearest(&Settings::INTERFACE_SCALES, ui.settings.interface_scale, |percent| format!("{percent}%"))
            }
            Choice::FrameCap => nearest(&Settings::FRAME_CAPS, ui.settings.frame_cap, |frames| match frames {
                0 => lang.text("frame-cap-none"),
                _ => lang.say(&Phrase::new("frame-cap-frames").with("frames", frames)),
            }),
            Choice::Language => {
                let name = |lang: Lang| lang.stock_name("language", "name").unwrap_or_default();
                let korean = if ui.font.has_hangul { name(Lang::Ko) } else { Lang::En.text("language-korean") };
                let added = ui.game.library.text.languages();
                let chosen = added
                    .iter()
                    .position(|(code, _)| lang == Lang::En && Some(code) == ui.settings.pack_language.as_ref());
                let names =
                    [name(Lang::En), korean].into_iter().chain(added.iter().map(|(_, name)| shortened(name, 16)));
                (names.collect(), chosen.map_or(lang as usize, |index| Lang::ALL.len() + index))
            }
            Choice::Vow => {
                let content = &ui.game.library.content;
                (
                    content.rules.vows.ids().map(|id| content.rules.vows.title(id, lang)).collect(),
                    ui.hero.map_or(0, |hero| hero.character.painter.vow(content).index() as usize),
                )
            }
            Choice::Planets => (
                ["dungeon-easy", "dungeon-hard"].map(|key| lang.text(key)).into(),
                ui.hero.is_some_and(|hero| hero.character.painter.hard_planets).into(),
            ),
            Choice::Sort => (
                ["sort-name", "sort-length", "sort-equipped", "sort-attack", "sort-defence"]
                    .map(|key| lang.text(key))
                    .into(),
                usize::MAX,
            ),
            Choice::Dungeon => {
                (dungeons.ids().map(|id| dungeons.title(id, lang)).collect(), ui.game.loadout.dungeon.index() as usize)
            }
        }
    }
}

/// The names of some numbers, and which is nearest to the current one.
fn nearest(offered: &[u32], current: u32, name: impl Fn(u32) -> String) -> (Vec<String>, usize) {
    let index = (0..offered.len()).min_by_key(|&index| offered[index].abs_diff(current));
    (offered.iter().copied().map(name).collect(), index.unwrap_or_default())
}

/// All that a [`MenuCommand`] can change outside the menu itself.
#[derive(SystemParam)]
pub struct MenuCommandRunner<'w> {
    pub settings: ResMut<'w, Settings>,
    game: ResMut<'w, Game>,
    screen: ResMut<'w, NextState<Screen>>,
    requests: MessageWriter<'w, Request>,
    town: MessageWriter<'w, TownRequest>,
    cloud: MessageWriter<'w, CloudRequest>,
    mods: MessageWriter<'w, ModsRequest>,
    partner: MessageWriter<'w, PartnerRequest>,
    races: MessageWriter<'w, RaceRequest>,
    prompts: Res<'w, Prompts>,
    exit: MessageWriter<'w, AppExit>,
}

impl MenuCommandRunner<'_> {
    /// Whose device works the menu.
    pub fn seat(&self) -> usize {
        self.game.co_op.in_menu
    }

    pub fn pull(&mut self, press: MenuCommand, menu: &mut Menu) {
        let seat = self.seat();
        menu.since_press = 0.0;
        if let MenuCommand::Run(TownRequest::Play(index)) = press
            && self.game.bot.is_some()
            && menu.modal != Some(Modal::BotPlays(index))
        {
            return menu.open(Modal::BotPlays(index));
        }
        if menu.is_typing() || menu.modal.is_some() && matches!(press, MenuCommand::Run(_) | MenuCommand::Mods(_)) {
            menu.close();
        }
        match press {
            MenuCommand::Ask(request) => {
                self.requests.write(request);
            }
            MenuCommand::Run(request) => {
                self.town.write(request);
            }
            MenuCommand::Cloud(request) => {
                self.cloud.write(request);
            }
            MenuCommand::Mods(request) => {
                self.mods.write(request);
                // The focus stays with a pack that is moved, so that it can be moved again.
                if let ModsRequest::Shift(index, places) = request {
                    menu.seek =
                        index.checked_add_signed(places).map(|to| MenuCommand::Mods(ModsRequest::Shift(to, places)));
                }
            }
            MenuCommand::Partner(request) => {
                self.partner.write(request);
            }
            MenuCommand::Race(request) => {
                self.races.write(request);
            }
            MenuCommand::Key(field, letter) => {
                field.press(letter, &mut self.game);
                // A tense consonant is never followed by another, so Shift holds for one letter.
                if menu.types_hangul {
                    menu.modal = Some(Modal::Keyboard(field, false));
                }
            }
            MenuCommand::Hold => self.game.cinema.is_held ^= true,
            MenuCommand::Speed => self.game.cinema.change_speed(),
            MenuCommand::Alphabet => {
                // The two have not as many keys, so this button's place in the list changes.
                (menu.types_hangul, menu.seek) = (!menu.types_hangul, Some(MenuCommand::Alphabet));
                self.game.set_changed();
            }
            MenuCommand::Shift => {
                if let Some(Modal::Keyboard(_, capitals)) = &mut menu.modal {
                    (*capitals, menu.is_fresh) = (!*capitals, false);
                }
            }
            MenuCommand::Open(Modal::Typing(field))
                if self.prompts.seat(seat).in_use.device == Device::Pad || self.prompts.in_use.touch =>
            {
                menu.types_hangul = field == Field::Name && self.game.lang == Lang::Ko;
                menu.open(Modal::Keyboard(field, false))
            }
            MenuCommand::Quit => {
                self.exit.write(AppExit::Success);
            }
            MenuCommand::Go(screen) => self.screen.set(screen),
            MenuCommand::Tab(tab) => {
                (menu.tab, menu.scroll, menu.is_fresh) = (tab, 0.0, false);
                // The account's last reply was to another form.
                self.game.bypass_change_detection().online.link.iter_mut().for_each(|link| link.reply = None);
            }
            MenuCommand::Open(modal) => menu.open(modal),
            MenuCommand::Close => menu.close(),
            MenuCommand::Set(flag, on) => *flag.field(&mut self.settings, seat, on) = on,
            MenuCommand::Pick(choice, index) => {
                match choice {
                    Choice::Vow => {
                        self.town.write_batch(
                            self.game
                                .library
                                .content
                                .rules
                                .vows
                                .ids()
                                .nth(index)
                                .map(|vow| TownRequest::Do(CharacterAction::Swear(vow))),
                        );
                    }
                    Choice::Planets => {
                        self.town.write(TownRequest::Do(CharacterAction::HardPlanets(index > 0)));
                    }
                    Choice::Sort => {
                        self.town.write(TownRequest::Do(CharacterAction::Sort(Order::ALL[index], self.game.lang)));
                    }
                    Choice::InterfaceScale => self.settings.interface_scale = Settings::INTERFACE_SCALES[index],
                    Choice::FrameCap => self.settings.frame_cap = Settings::FRAME_CAPS[index],
                    Choice::ScreenMode => self.settings.screen_mode = ScreenMode::ALL[index],
                    Choice::Language => {
                        let added = index
                            .checked_sub(Lang::ALL.len())
                            .and_then(|index| self.game.library.text.languages().into_iter().nth(index));
                        self.game.lang = Lang::ALL.get(index).copied().unwrap_or_default();
                        (self.settings.language, self.settings.pack_language) =
                            (Some(self.game.lang), added.map(|(code, _)| code));
                        choose_pack_language(self.settings.pack_language.as_deref());
                    }
                    Choice::Dungeon => {
                        self.game.loadout.dungeon =
                            self.game.library.content.rules.dungeons.ids().nth(index).unwrap_or_default()
                    }
                }
                menu.close();
            }
            MenuCommand::Bind(control, device, input) => {
                self.settings.bindings_mut(seat).bind(control, device, &input);
                menu.close();
            }
            MenuCommand::ResetBindings => {
                *self.settings.bindings_mut(seat) = Bindings::default();
                menu.close();
            }
            MenuCommand::Slide(_) | MenuCommand::Nothing => {}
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
