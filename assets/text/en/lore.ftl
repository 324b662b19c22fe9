### Names and descriptions of what is in `data/`.

## Boons

boon-pierce = Needle and Thread
about-boon-pierce = Your shots pass through monsters and hit a little harder.
boon-bounce = Skipping Stone
about-boon-bounce = Your shots bounce off walls, and from monster to monster.
boon-split = Splinters
about-boon-split = Your hits throw off splinters that seek monsters.
boon-homing = Guiding Star
about-boon-homing = Your shots curve towards monsters.
boon-burn = Live Ember
about-boon-burn = Your hits may set monsters alight.
boon-frost = First Frost
about-boon-frost = Your hits may bite with cold, slow a monster, then freeze it.
boon-twin = Twin Stars
about-boon-twin = You fire twice the shots, each one lighter.
boon-rapid = Sudden Shower
about-boon-rapid = Your weapon fires faster.
boon-heavy = Rice-Cake Mallet
about-boon-heavy = Your shots grow big and heavy, and knock monsters back.
boon-keen = Falcon's Eye
about-boon-keen = You land critical hits more often.
boon-static = Dry Lightning
about-boon-static = Every few hits, lightning leaps from monster to monster.
boon-volatile = Firecracker
about-boon-volatile = Monsters explode as they die, hurting those nearby.
boon-leech = Fox's Appetite
about-boon-leech = Each kill heals you a little.
boon-tick = Stolen Moment
about-boon-tick = Critical hits add time to the clock.
boon-gust = Whirlwind
about-boon-gust = Each flap hurts nearby monsters and blows them away.
boon-quills = Flying Quills
about-boon-quills = Each flap fires a ring of piercing feathers.
boon-thorns = Chestnut Burr
about-boon-thorns = When you are hit, a blast clears bullets and hurts monsters.
boon-graze = Blade Dance
about-boon-graze = A near miss briefly raises your attack.
boon-magpie = Magpie's Gift
about-boon-magpie = Pickups fly to you from further off, and you gain more gold and time.
boon-vigour = Wild Ginseng
about-boon-vigour = You have more health, and each feather heals you.
boon-well = Deep Well
about-boon-well = Your skills are stronger, and MP refills faster.
boon-last_grain = Last Grain
about-boon-last_grain = Your hits deal extra damage while the clock is nearly out.
boon-salt = Salt in the Wound
about-boon-salt = Your hits deal extra damage to burning, slowed or frozen monsters.
boon-windbreak = Folding Screen
about-boon-windbreak = Every few seconds, a gust clears nearby bullets and buffets monsters.
boon-frenzy = Festival Fever
about-boon-frenzy = Each kill makes you move and fire faster for a moment.
boon-longshot = Thousand-Li Shot
about-boon-longshot = Your shots fly faster and further, and hit harder from afar.

## Classes

about-class-warrior = Being hit only angers her: her attack rises for a moment.
class-archer = Archer
about-class-archer = Quick but frail, she adds a volley of piercing arrows every few shots.
class-shaman = Shaman
about-class-shaman = Weak but rich in MP. Every skill sends out homing spirits.
class-dokkaebi = Dokkaebi
about-class-dokkaebi = Tough but slow, and lands each flap with a slam that hurts monsters and clears bullets.

## Souls

soul-tiger = White Tiger
about-soul-tiger = Great claws tear through every monster ahead of you.
passive-tiger = Your critical hits deal more damage.
soul-dragon = Azure Dragon
about-soul-dragon = A storm strikes and slows every monster around you.
passive-dragon = Each skill that you cast adds a moment to the clock.
soul-phoenix = Vermilion Bird
about-soul-phoenix = A ring of plumes sets monsters alight, and you heal a little.
passive-phoenix = You slowly heal while your health is low.
soul-tortoise = Black Tortoise
about-soul-tortoise = A shell shields you for a moment and hurls monsters back.
passive-tortoise = Being hit may raise a brief shield.

## Curses

curse-haste = Reaper's Hurry
about-curse-haste = The clock runs down faster.
curse-glass = Celadon Skin
about-curse-glass = You take more damage.
curse-swift = Ill Wind
about-curse-swift = Monsters' bullets fly faster.
curse-hide = Iron Hide
about-curse-hide = Monsters have more health.
curse-spite = Dying Grudge
about-curse-spite = Monsters fire a fan of bullets at you as they die.
curse-drought = Long Drought
about-curse-drought = Healing is much weaker, and MP barely refills.

## The gumiho's charms

charm-fox_fire = Fox Fire
about-charm-fox_fire = A steady stream of wisps hunts monsters for you.
charm-gold_toad = Golden Toad
about-charm-gold_toad = Some coins that you pick up pay extra gold.
charm-sand_pouch = Sand Pouch
about-charm-sand_pouch = Every stage starts with more time on the clock.
charm-fox_bead = Fox Bead
about-charm-fox_bead = You regain health and MP when a boss appears.

## The shrine

offering-might = General's Might
about-offering-might = Your attack rises.
offering-ward = Jangseung's Ward
about-offering-ward = Your defence rises.
offering-spirit = Dawn Water
about-offering-spirit = You have more MP.
offering-grace = Crane Dance
about-offering-grace = Your agility rises.
offering-insight = Open Eye
about-offering-insight = You gain more XP.
offering-fortune = Lucky Pouch
about-offering-fortune = You gain more gold.
offering-patience = Slow Incense
about-offering-patience = The clock runs down more slowly.
offering-herbs = Mugwort and Garlic
about-offering-herbs = Healing restores more health.
offering-bond = Red Thread
about-offering-bond = Your summon is stronger.
offering-balance = Taegeuk
about-offering-balance = The yin-yang gauge fills faster.
offering-rebirth = Bari's Flower
about-offering-rebirth = Once a run, you rise again when slain.

## The blacksmith's weapons

item-sling = Stone Sling
about-sling = Its pebbles bounce off walls, and from one head to the next.
item-fan = Wind Fan
about-fan = One wave blows a short, wide gale that drives monsters back.
item-talisman = Paper Talisman
about-talisman = The slips fly slowly, but they find monsters by themselves.
item-lantern = Dokkaebi Lantern
about-lantern = Pours out a short stream of flame that sets monsters alight.
item-bell = Shaman's Bell
about-bell = Its slow, wide chimes pass through monsters and wipe out bullets.
item-rocket = Singijeon
about-rocket = A rocket arrow that starts slowly, gathers speed and explodes.
item-drum = Thunder Drum
about-drum = Each beat is a bolt that leaps from monster to monster.
item-ribbon = Sangmo Ribbon
about-ribbon = Twin streamers weave from side to side and pierce what they meet.

## The bestiary

about-beast-Goblin = Pelts monsters with bouncing stones.
lore-Goblin = A goblin owns whatever it finds, and it finds things mostly in pockets. The stones are the only things it has ever been known to give away.
about-beast-Cockroach = Runs up to monsters and bites again and again.
lore-Cockroach = It was here before the sewer, and regards the sewer as a recent improvement. The village has yet to find a slipper big enough.
about-beast-Puffcap = Puffs burning spores over nearby monsters.
lore-Puffcap = A shy mushroom that bursts when anyone comes to say hello. The innkeeper tried one in a stew, and that is why the inn has a new roof.
about-beast-RatGuard = Blocks bullets and shoves monsters away.
lore-RatGuard = It swore to guard the sewer against anything that comes from the front. Nobody has had the heart to tell it about the other directions.
about-beast-BoneArcher = Snipes from afar, piercing a whole rank.
lore-BoneArcher = Its master said that a true archer holds the breath and empties the mind. Three centuries on, it has perfected both.
about-beast-BellWraith = Tolls rings that hurt monsters and wipe out bullets.
lore-BellWraith = It rang the curfew every night of its life, and saw no reason to stop. The rest of the crypt was promised eternal rest, and has complained.
about-beast-Acolyte = Hurls fireballs that burst and burn.
lore-Acolyte = It joined the Event Horizon to learn the secrets of the void. So far it has learnt the patrol route.
about-beast-Zealot = Sprays a fan of thorns at close range.
lore-Zealot = It believes that the true path is perfectly straight. Every wall it meets reveals a new true path.
about-beast-Seer = Casts a ray that leaps from monster to monster.
lore-Seer = It foresees exactly where you will stand, and draws a line there to prove it. It has never once foreseen that you might move.
about-beast-StarJelly = Sends out seeking wisps, and heals you a little.
lore-StarJelly = It left the Dragon King's palace on an errand and took a wrong turn, upwards. People keep wishing on it, and it does its best.
about-beast-MoonMoth = Fires icicles that slow, then freeze.
lore-MoonMoth = Of all the moths that ever set out for the moon, this one arrived. It found the place cold, and the rabbit would not share the rice cakes.
about-beast-Thunderpuff = Shocks nearby monsters, and restores some of your MP.
lore-Thunderpuff = A cloud too small to be trusted with a storm, and furious about it. It looks very soft, which everyone checks exactly once.
bestiary-reward-3 = Longer reach for pickups
bestiary-reward-6 = More critical hits
bestiary-reward-9 = More health
bestiary-reward-12 = Stronger summons

## Achievements

category-Combat = Combat
category-Journey = Journey
category-Collection = Collection
category-Mastery = Mastery
achievement-first_blood = Warming Up
achievement-exterminator = Exterminator
achievement-giant_killer = Giant Killer
achievement-crown_collector = Crown Collector
achievement-sharp_eye = Sharp Eye
achievement-close_shave = Close Shave
achievement-unbroken = Unbroken
achievement-spellbinder = Spellbinder
achievement-high_noon = High Noon
achievement-midnight = Dead of Night
achievement-first_flight = First Flight
achievement-out_of_the_dark = Out of the Dark
achievement-old_hand = Old Hand
achievement-above_the_clouds = Above the Clouds
achievement-home_among_stars = Home Among Stars
achievement-star_painter = Star Painter
achievement-never_daunted = Never Daunted
achievement-light_of_foot = Light of Foot
achievement-dice_thrower = Dice Thrower
achievement-seasoned = Seasoned
achievement-in_the_gourd = In the Gourd
achievement-menagerie = Menagerie
achievement-treasure_hunter = Treasure Hunter
achievement-feather_bed = Feather Bed
achievement-gold_rush = Gold Rush
achievement-armoury = Walking Armoury
achievement-four_guardians = Four Guardians
achievement-devout = Devout
achievement-many_faces = Many Masks
achievement-blessed = Richly Blessed
achievement-untouched = Untouched
achievement-ghost_dancer = Ghost Dancer
achievement-by_a_hair = By a Hair
achievement-deepest_gate = The Deepest Gate
achievement-thrice_cursed = Thrice Cursed
achievement-gladiator = Gladiator
achievement-champion = Champion
achievement-masterwork = Masterwork
achievement-kindred_spirit = Kindred Spirit
achievement-legend = Living Legend

## Goals. A verb is used only where the data never asks for just one

goal-Criticals = Land { $count } critical hits
goal-Flaps = Flap { $count } times
goal-Chests = Open { $count } chests
goal-Pieces = Collect { $count } feathers
goal-Casts = Cast { $count } skills
goal-SoulCasts = Use a soul skill ×{ $count }
goal-Summons = Call a summon ×{ $count }
goal-Captures = Capture a monster ×{ $count }
goal-Bosses = Beat a boss ×{ $count }
goal-Yang = Reach yang { $count } times with weapon kills
goal-Yin = Reach yin { $count } times with skill kills
goal-Kills = Defeat { $count } monsters
goal-NearMisses = Narrowly dodge { $count } bullets
goal-Stars = Draw { $count } stars
goal-GoldFound = Pick up { $count } G
goal-Stages = Clear a stage ×{ $count }
goal-Flawless = Clear a stage without being hit ×{ $count }
goal-CloseCalls = Clear a stage with under 3 s left ×{ $count }
goal-Runs = End a run, won or lost ×{ $count }
goal-Expeditions = Go on { $count } expeditions
goal-BestCombo = Reach a combo of { $count }
goal-BestStage = Clear stage { $count }
goal-BestWave = Clear arena wave { $count }
goal-BestScore = Score { $count } in one run
goal-MostBoons = Hold { $count } boons in one run
goal-MostCurses = Win a run under { $count } curses
goal-Wins = Win a run ×{ $count }
goal-HardestWins = Win a run in the hard dungeon ×{ $count }
goal-Level = Reach level { $count }
goal-Species = Capture { $count } species
goal-Weapons = Own { $count } weapons
goal-BestForging = Forge a weapon to +{ $count }
goal-Souls = Own { $count } souls
goal-BestSoul = Raise a soul to level { $count }
goal-Offerings = Buy { $count } levels at the shrine
goal-Classes = Have { $count } classes unlocked

## The arena

theme-Arena = The Arena
about-star_brush = A painter's brush. It flicks plain star sparks.

## Boons round time

boon-knife_edge = Knife's Edge
about-boon-knife_edge = The lower the clock, the harder your shots strike.
boon-quickening = Fire at the Heels
about-boon-quickening = The lower the clock, the faster you run and fire.
boon-stolen_breath = Stolen Breath
about-boon-stolen_breath = Under 10 seconds, each kill gives time and health.
boon-midnight_bell = Midnight Bell
about-boon-midnight_bell = Under 5 seconds, a bell tolls at each one.
boon-hoard = Nolbu's Hoard
about-boon-hoard = The more sand you hold, the harder your shots strike.
boon-sand_wall = Sand Wall
about-boon-sand_wall = The more sand you hold, the less you are hurt.
boon-interest = Grain by Grain
about-boon-interest = Each feather pours sand into your hourglass.
boon-dust_devil = Dust Devil
about-boon-dust_devil = Each second, your sand hunts a monster.
boon-small_change = Small Change
about-boon-small_change = Whenever you gain time, coins fly at monsters.
boon-fanfare = Gong of Plenty
about-boon-fanfare = Paying time rouses you. Gaining it sounds a gong.
boon-borrowed_time = Borrowed Time
about-boon-borrowed_time = With 10 seconds or more, you pay to hurl a clock's hand.
boon-haggler = Haggler
about-boon-haggler = Bargains cost less, and what you pay sharpens your shots.
