# Routes, doors, builds and the codex.
family-Blade = Blade
family-Storm = Storm
family-Wing = Wing
rarity-Rare = Rare
rarity-Legendary = Legendary
boons-completes = With { $other }, it makes { $name }
news-synergy = Synergy: { $name }
figure-Elites = Elites
figure-Comets = Comets
figure-FlapTime = Flap length
figure-reverses = Clock runs back for { $seconds } s
figure-gift = { $count ->
    [one] A boon
   *[other] { $count } boons
}
figure-guards = Hits taken for you: { $count }
control-swap = Swap weapons
control-weapons = Fire, swap weapons
hud-elite = { $trait } { $name }
banner-doors = Two doors open
banner-doors-note = The gold one gives more, and is further
banner-lap = Lap { $lap }  ·  { $name }
door-boons = { $count ->
    [one] A boon of { $family }
   *[other] { $count } boons, the first of { $family }
}
door-weapon = Weapon: { $name }
door-skill = Skill: { $name }
door-sand = { $seconds } s of sand
door-twist = { $name }: { $about }
door-away = { $seconds } s away
door-next = Next: { $name }
bargain-trophy = Take one
bargain-short = Not enough  { $price }
bargain-gold = { $gold } G (you have { $held })
bargain-health = -{ $amount } health
bargain-replaces = In place of { $name }
shop-this-run = This camp, this run
ending-fly-on = Fly on: lap { $lap }
ending-fly-on-note = The same build against a harder world. All that you have won is safe.
report-novelties = New for your next run: { $names }{ $count ->
    [0] .
   *[other] , and { $count } more.
}
menu-codex = Codex
codex-heading = Codex  { $made } / { $all }
codex-synergies = Synergies
codex-places = Places
codex-runs = Run by run
codex-made = { $one } + { $other }. { $about }
codex-unmade = { $one }, and something else
codex-step = { $stage }. { $name }
codex-cleared = You have beaten { $boss }.
codex-uncleared = Not yet cleared.
codex-from-run = Its door opens on run { $run }.
codex-run = Run { $run }
codex-to-come = New things to come: { $count }
codex-two-doors = Two doors
codex-elites = Elites
goal-Rescues = Free { $count } captives
goal-Elites = Slay { $count } elites
goal-Laps = Finish a lap after the ending ×{ $count }
goal-Synergies = Synergies in the codex: { $count }
goal-Places = Clear { $count } different places
thing-Cog = Cog
thing-Spring = Spring
thing-Lamp = Lamp
editor-assembled = This layout is put together from drawn rooms. Edit them on the Text tab.
problem-room-no-way = no side of this room has { $width } cells of floor in a row that lead to its S or E, so nothing can be joined to it
problem-stage-key = { $key } must be a stage's number, or a pack's id and one, like "tales/2"
problem-two-names = { $key } must be a list of two names, and has { $found }
problem-built-in-left-out = the built-in pack is left out, since line { $line } of { $file } needs something that this data lacks
