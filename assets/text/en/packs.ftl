## The Mods screen
menu-mods = Mods
mods-none = No packs are installed. Drop a pack's zip on this window to install it.
mods-note = Drop a zip on this window to install it. Where two packs disagree, the lower one wins.
mods-folder = Packs are kept in { $folder }
mods-no-folder = there is no save folder to keep packs in
mods-on = On
mods-off = Off
mods-broken = Left out
mods-by = by { $author }
mods-named = From the command line
mods-turn-on = Turn on
mods-turn-off = Turn off
mods-remove = Remove
mods-remove-words = { $name } is moved out of the packs folder. Your characters keep what came from it, and can use that again if it comes back.
mods-removed = It is now in { $file }
mods-campaigns = At the village gate: { $names }
mods-proven = Proven beatable. Watch it
mods-proving = Replaying its proof…
mods-unproven = Not proven beatable
mods-more-stages = And { $count } more { $count ->
    [one] stage
   *[other] stages
}, { $proven } of them proven beatable
mods-installed = Installed: { $name }
mods-installed-later = Installed: { $name }. It is taken up when you next go to the title.
mods-not-installed = Not installed. { $file }: { $cause }
mods-left-out = The pack { $name } was left out. The Mods screen says why.
mods-proof-kept = This win is kept in the pack as the stage's proof.
result-score-packs = Score (with packs)
result-best-packs = New best with packs!

## Campaigns
gate-campaigns = Campaigns
campaigns-greeting = Travellers have brought word of other roads. Each is a run of its own.
campaign-stages = Stages
campaign-gear = Gear
campaign-own-gear = Your own
campaign-step = Part { $step } of { $steps }
campaign-choose = Choose your way
campaign-missing = This run belongs to { $name }, whose pack is off or gone. It waits here until the pack is back.
victory-campaign-heading = Campaign complete
report-campaign-won = Campaign complete: { $dungeon }

## Commands
no-such-pack = no pack called { $id } is in use; give its folder or zip with --pack
no-such-campaign = there is no campaign { $id }; these are: { $known }
no-campaigns = there is no campaign { $id }; give its pack with --pack
pack-left-out = { $file } has errors and is left out; starfeather check lists them
check-left-out = Left out: { $file }
check-campaign = Campaign { $id }: { $name }, { $count } { $count ->
    [one] stage
   *[other] stages
} long
edit-needs-unzipped = the editor works on a folder; unzip { $file } first
init-pack-done = The pack is begun in { $folder }. Next: starfeather edit --pack "{ $folder }"
pack-needs-others = the pack does not load by itself; name the packs that it uses in Requires
pack-proven = Stage { $stage }: proven beatable by the expert bot, on seed { $seed }.
pack-proven-kept = Stage { $stage }: proven beatable by the recording in the pack, on seed { $seed }.
pack-unproven = no bot won stage { $stage }, so it is not marked as beatable; win it from the editor, and pack again
pack-done = Wrote { $file }. Stages proven beatable: { $proven } of { $stages }.

## Problems
problem-pack-files = a pack may have at most { $limit } files
problem-pack-size = a pack may be at most { $limit } MiB when unpacked
problem-pack-twice = the pack has two files called { $name }
problem-pack-link = { $name } is a link or a special file, and a pack may have only plain files
problem-pack-outside = { $name } leads outside the pack
problem-pack-not-zip = this is neither a folder nor a zip that can be read ({ $cause })
problem-pack-empty = there is no pack.json here, nor any stage file, sprite, sound or text
problem-pack-id = { $key } must be at most { $limit } letters, digits, - and _
problem-pack-stray = this file is not read; a sound is sounds/NAME.ogg or .wav, and text is text/LANGUAGE/NAME.ftl
problem-pack-namesake = { $other } has the id { $id } too, and is used in its place
problem-pack-requires = it requires the pack { $id }, which is not installed
problem-pack-requires-unused = it requires the pack { $id }, which is off, has errors, or requires this one in turn
problem-pack-breaks = what this pack changes or removes causes { $count } { $count ->
    [one] error
   *[other] errors
} in other files
problem-pack-conflict = the packs { $earlier } and { $later } both set { $what }; { $later } is later, and wins
problem-nothing-to-remove = there is no entry "{ $id }" to remove
problem-campaign-stage = the pack has no stage { $stage }; that needs a file stage{ $stage }_monsters.json
problem-not-for-campaign = { $key } has no effect in a campaign's loadout
problem-not-a-sound = this is not a sound that the game can play; save it as Ogg Vorbis or as WAV
problem-message-syntax = this is not a Fluent message ({ $cause })
problem-message-size = a message may have at most { $bytes } bytes and { $brackets } opening brackets
problem-no-line = there is no message { $id } in text/en, so players would read its id
problem-message-unused = nothing shows { $id }: it is not one of the game's messages, is about no entry's Id, and does not begin with line-
problem-message-variable = the game gives { $id } no variable called { $name }
problem-language-name = this language cannot be chosen until it has the message language-name, and its folder is named by its code, such as es

## The keys of pack.json
means-pack-Id = What the pack goes by in commands and saves: letters, digits, - and _. Keep it once others have the pack.
means-pack-Name = Its name on the Mods screen. Any text in a pack may be the id of a message that begins with line-, to be translated.
means-Version = Shown beside its name.
means-Author = Who made it.
means-Requires = The ids of the packs that it builds on. They are loaded before it.
means-Campaigns = Runs through its stages, which are chosen at the gate.
means-Campaigns-Name = Its name at the gate.
means-Campaigns-Stages = In order: a stage's number, a list of numbers to choose among, or an object with a Stage and a Text.
means-Stages-Stage = A stage's number, or a list of up to 4 to choose among.
means-Stages-Text = Shown before this step.
means-Ending = Shown after the last stage.
means-Loadout = What everyone plays it with, in the keys of a loadout file. Without it, a character brings her own.
