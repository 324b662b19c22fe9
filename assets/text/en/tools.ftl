## Problems in data files. Each says what to write instead.

severity-error = error
severity-warning = warning
problem-no-file = there is no such file or folder
problem-no-data = this folder holds no data files; a stage is named like stage7_monsters.json
problem-file-name = the game does not read a file of this name; name it like stage7_monsters.json or stage7_map.json
problem-two-files = { $first } and { $second } are the same file under two names; keep one
problem-not-a-file = this is not a regular file
problem-unreadable = cannot read this: { $cause }
problem-too-large = this file is over the limit of { $limit } MiB
problem-too-deep = this is nested deeper than the limit of { $limit }
problem-too-many = this has more entries than the limit of { $limit }
problem-encoding = this is not text in UTF-8, UTF-16 or CP949; save the file as UTF-8
problem-empty = the file is empty
problem-cut-off = the file ends too early; it was cut off, or a closing bracket is missing
problem-syntax = this is not expected here; look for a stray or missing bracket, comma or value
problem-syntax-comma = a comma is missing here
problem-syntax-colon = a colon is missing after this key
problem-syntax-quotes = keys and text go in straight double quotes, like "Name" or "60%"
problem-syntax-text = this text is not closed, or has a stray backslash; end it with a double quote
problem-syntax-number = write a plain number, like 5 or 0.5
problem-syntax-comment = this comment is never closed; end it with */
problem-syntax-after-end = the file goes on after its last closing bracket
problem-missing-key = the key "{ $missing }" is missing here
problem-repeated-key = the key "{ $key }" is given twice; keep one
problem-repeated-id = the Id { $id } is already used; give each entry its own
problem-unknown-key = the unknown key "{ $key }" is ignored; the keys here are { $known }
problem-unknown-key-guess = the unknown key "{ $key }" is ignored; did you mean { $guess }?
problem-unknown = "{ $typed }" is not a known { $key }; write one of { $known }
problem-unknown-guess = "{ $typed }" is not a known { $key }; did you mean { $guess }?
problem-number = { $key } must be a number from { $least } to { $most }
problem-whole = { $key } must be a whole number from { $least } to { $most }
problem-share = { $key } must be from 0 to 1; write 0.6 for 60%
problem-percent = { $key } must be from 0 to 1; write { $share } for { $typed }%
problem-flag = { $key } must be true or false
problem-text = { $key } must be one line of text in double quotes, of 1 to { $limit } characters
problem-list = { $key } must be a list, in square brackets
problem-empty-list = { $key } needs at least one entry
problem-object = { $key } must hold keys and values, in curly brackets
problem-pair = { $key } must be two numbers, like [12, 7]
problem-span = { $key } must be one number, or two: [least, most]
problem-span-order = the smaller number of { $key } comes first; write [{ $second }, { $first }]
problem-params = Params must be five numbers (HP, MP, attack, defence, agility), and here there are { $found }
problem-no-health = HP must be at least 1; in a monster file, five zeros mean the usual stats
problem-stage-number = Stage must match the file's name; write { $number }, or rename the file
problem-over-cap = this is over the cap of { $cap } monsters alive at once; write { $cap } or fewer
problem-over-pool = a pool holds { $cap } bullets, so this volley could never be fired; split it in two
problem-counts = the entries' Counts add up to { $total }, but NumberOfMonsters allows { $most }
problem-nobody-at-start = no monster is there when the stage starts; add one that is not a boss and has no SpawnWhen
problem-two-bosses = a stage has one boss, and this is a second; add "Boss": false to make it an ordinary monster
problem-position = Position must be [x, y] in tiles from the bottom left, or a marker's name
problem-in-wall = in layout { $layout } this place is inside a wall or walled in, so the monster moves to the nearest floor
problem-regen-time = RegenTime must be a number of seconds, or "never"
problem-not-for-boss = { $key } is ignored for a boss, which enters once, when only its piece is missing
problem-marker-unreachable = the marker { $key } cannot be reached, so its monsters move to the nearest floor that can
problem-spawn-when = SpawnWhen takes either "Time" or "Pieces", or is the word "rule"
problem-sprite-path = Image is a name, not a path; put the picture in the sprites folder and write its name
problem-sprite-size = this sprite is over the limit of { $limit } px a side
problem-not-png = this is not a whole PNG picture
problem-code-page = this file is not UTF-8, so it was read as Korean (CP949), which garbles any other language; save it as UTF-8
problem-unknown-plain = "{ $typed }" is not a known { $key }
problem-unknown-input = "{ $typed }" is not a key or a button; they are named like { $example }
problem-no-picture = "{ $typed }" is not a known { $key }: there is no { $picture }
problem-no-picture-guess = "{ $typed }" is not a known { $key }: there is no { $picture }; did you mean { $guess }?
problem-picture-astray = there is no { $picture }; { $found } is not read where it is, so save it as a PNG under that name
problem-rows-alone = this is not read, since there is no { $picture } beside it
problem-unused-row = nothing shows the animation "{ $key }": the game does not ask for it, and no Look names { $look }
problem-unused-row-guess = nothing shows the animation { $look }; did you mean { $guess }?
problem-too-many-tiles = this sheet has room for { $found } tiles, and a graphics device takes { $limit } at most; make the picture smaller
problem-tile-size = a map's tiles are { $side } px a side, so this sheet is not drawn
problem-mod-too-deep = The folder { $inner } is not read, since it is one too deep. Move { $name } and the rest up into { $folder }.
problem-mod-zipped = { $archive } is not read, since it is still packed. Unpack its files into { $folder }.
problem-replaces-whole = this file replaces the game's { $name } whole, and lacks what the game needs, such as { $lacking }; start from a copy of the game's file, and add to that
problem-not-for-monsters = { $key } is ignored here: only the player's shots have it
problem-off-the-map = [{ $x }, { $y }] is off the map, which is { $width } x { $height } tiles
problem-boss-overridden = { $key } is ignored, since the monster "{ $name }" is the boss; remove one of the two
problem-no-thief = { $key } is ignored, since enemies.json has no UsualThief
problem-no-room-for-thief = { $key } is ignored, since the monsters already fill the cap of { $cap }
problem-too-few-kills = the wave is impossible: its monsters are sure to give only { $most } { $most ->
    [one] kill
   *[other] kills
}; lower { $key }, or give them a shorter RegenTime
problem-star-under-hazard = the stage is impossible: the star at [{ $x }, { $y }] is under a planet or a black hole
problem-star-too-far = the stage is impossible: the way to the star at [{ $x }, { $y }] is longer than the clock can ever allow
problem-star-too-dear = a new character has only { $most } stamina, so she could never draw a star at this { $key }
problem-place-under-hazard = the start or exit at [{ $x }, { $y }] is under a planet or a black hole, which will hurt the player
problem-effect = an effect needs one of the keys "Stat", "Shot" and "On"
problem-skill-slots = a loadout holds three different skills at most
problem-map-size = this map is over the limit of { $limit } x { $limit } tiles
problem-map-letter = "{ $letter }" means nothing in { $key }; use one of { $known }
problem-row-width = this row is { $found } tiles wide, and the map is { $wanted }
problem-layer-height = { $key } has { $found } rows, and Walls has { $wanted }
problem-one-letter = Walls needs exactly one { $letter }, and has { $found }
problem-exit-walled-in = the stage is impossible: the exit at [{ $x }, { $y }] cannot be reached from the start
problem-boss-walled-in = the stage is impossible: the boss at [{ $x }, { $y }] cannot be reached from the start
problem-route-too-long = the stage is impossible: the shortest way to the exit is longer than the clock can ever allow

## The command line

in-file = { $file }: { $cause }
cannot-write = could not write { $file }: { $cause }
cannot-write-read-only = { $file } is read-only, so it was not written
cannot-write-large = { $file } was not written, since it would pass the limit of { $limit } MiB for reading it back
recorded-beside = { $file } is read-only, so the recording was saved as { $beside }
recording-too-long = this try cannot be recorded: it passes the limit of { $ticks } ticks or { $limit } MiB
replay-loadout-limit = this recording's loadout passes the limit of { $limit } KiB
flag-ignored = { $flag } has no effect on this command
loadout-keys-ignored = these keys of the loadout have no effect on a whole run or the arena: { $keys }
no-such-stage = stage { $stage } does not exist, or its files have errors
no-such-dungeon = the dungeons are { $known }
no-such-screen = there is no screen of that name; --list prints them
no-display = Starfeather needs a display for this, and found none. check, simulate and replay --verify run without one.
no-picture = the window gave no picture that could be saved
record-needs-one-run = --record needs --runs 1 and a single stage
check-stage = Stage { $stage }: { $clock } s, { $pieces } { $pieces ->
    [one] piece,
   *[other] pieces,
} { $least } to { $most } monsters ({ $monsters }), boss: { $boss }
check-total = Errors: { $errors }. Warnings: { $warnings }.
simulate-summary = Stage { $stage }: cleared { $cleared } of { $runs }, died { $died }, timed out { $timed_out }.
simulate-cleared = The stage can be beaten. A clear took { $seconds } s on average.
simulate-not-cleared = Not cleared. That does not prove it impossible: try --bot expert.
simulate-peaks = At most { $monsters } monsters were alive, and { $bullets } bullets in one pool.
outcome-cleared = cleared
outcome-died = died
outcome-timed-out = timed out
outcome-unfinished = unfinished
replay-summary = Stage { $stage }, seed { $seed }: { $outcome } after { $ticks } ticks, with a score of { $score }.
replay-verified = Verified: every tick matches, ending in { $hash }.
replay-rules-stock = Rules: today's stock ones.
replay-rules-release = Rules: an earlier release's (release { $release }).
replay-rules-custom = Rules: custom. The recording carries their data.
replay-rules-absent = Rules: custom. The recording does not carry their data.
replay-data-changed = the data in this recording is damaged, or is not what it was played by
replay-data-limits = the data in this recording passes the limits of { $files } files, { $each } MiB each and { $all } MiB in all
recording-without-data = This mod is too large for a recording to carry (the limits are { $files } files, { $each } MiB each and { $all } MiB in all). Its replays play only while you keep the mod as it is.
replay-differs = the replay first differs at tick { $tick }
replay-other-result = every tick matches, but the recorded result does not
replay-other-rules = this was recorded under other rules or data, so it cannot be played again; if it was made with --data, give the same folder
replay-damaged = this is not a whole recording ({ $cause })
replay-lengths = this recording's commands and checks differ in length, or pass the limit of { $limit } ticks
replay-newer = this recording is in format { $format }, from a newer Starfeather
no-adapter = Starfeather found no graphics adapter that it can draw with; { $system ->
    [linux] install your GPU's Vulkan driver, or mesa-vulkan-drivers.
   *[other] update your graphics driver.
}
drawing-failed = The graphics device stopped working, so Starfeather has saved and closed. Start it again to go on.
kept-damaged = A saved file could not be read, so the game starts without it. It was kept as { $file }.
kept-stuck = { $file } could not be read or moved aside, so changes to it will not be saved.
kept-newer = { $file } is from a newer Starfeather. It is left as it is, and changes will not be saved.

## Saves and the town

save-damaged = A save was cut off or damaged. It was kept as { $file }.
save-empty = A save was empty. It was kept as { $file }.
save-restored = The last good save was loaded in its place.
save-newer = { $file } was saved by a newer Starfeather. It is left as it is; update the game to play it.
save-unreadable = { $file } cannot be read. It is left as it is.
save-failed = Saving failed, and the earlier save is unharmed. { $file }: { $cause }
save-in-use = That character is being played in another copy of the game.
save-gone = That character's save is no longer there.
save-past-limits = Saving failed, since this character passes the limits of a save. { $file } is unharmed.
saves-out-of-reach = Your characters cannot be listed, since the folder { $folder } cannot be opened: { $cause }
settings-slip = { $file }, line { $line }: { $cause } (the other settings are kept)
save-forked = This character's save was changed elsewhere, so your progress is saved as a second character. Both are kept.
problem-no-way-out = { $key } must include "{ $place }", or the player could never leave
simulate-runs-cleared = A whole run took { $seconds } s on average.
simulate-lost-in = Lost in stage { $stage }: { $count }
simulate-runs-summary = Whole runs: cleared { $cleared } of { $runs }, died { $died }, timed out { $timed_out }.
problem-sold-twice = this item is already among the { $key }; list each once

## Designers' commands

init-done = Stage { $stage } and the schemas are in { $folder }. Next: starfeather edit --data "{ $folder }"
init-kept = The schemas in { $folder } are renewed. Its stages are left as they were.
edit-needs-folder = there are no stage files here; name a folder with --data, or start one with: starfeather init my-stages
heatmap-needs-one-stage = --heatmap needs a single stage

## The sky

outcome-supernova = lost to a supernova
problem-star-out-of-reach = the stage is impossible: the star at [{ $x }, { $y }] must be on firm ground that can be reached, over at most { $gap } tiles of void at a time

## Balance

balance-weapon = Weapon
balance-class = Class
balance-soul = Soul
balance-build = Build
balance-boon = Boon
balance-without = No boon
balance-curse = Curse
check-waves = Arena: { $count } waves
problem-colour = { $key } must be three numbers from 0 to 255 (red, green, blue), and there are { $found }
problem-too-many-entries = { $key } can have at most { $most } entries
problem-not-for-wave = a wave does not use { $key }: its Kills open the exit
problem-named-too-often = { $key } can name this at most { $most } { $most ->
    [one] time
   *[other] times
}
balance-heading = | Kind | Name | Price | Cleared | Seconds to the boss | Seconds with the boss | Damage taken a minute |
bench-no-data = the stock data does not load, so there is nothing to measure
bench-failed = the trial "{ $trial }" did not finish
