### What each key of a data file means: for the schemas, the editor's tooltips and the templates' comments.
### `means-Within-Key` is tried before `means-Key`. Within is the key that holds it, or the file's kind.

## Stage files

means-Stage = The stage's number, the same as in the file's name
means-Id = The name that other data uses for this entry; different for each entry of the list
means-About = The description that the player reads, in every language. Without it, a stock entry has its translated one

## The monster file

means-NumberOfMonsters = How many monsters the stage has, besides the boss: one number, or [least, most], rolled for each play
means-monsters-Monsters = The kinds of monster. Those with a Count come first; the others take turns to fill NumberOfMonsters
means-Monsters-Name = The name that the player reads. A stock species' name is translated
means-Monsters-Id = A whole number, different for each entry in this file
means-Monsters-Image = A species, such as Goblin, which sets the picture, movement and attacks; or your own sprite's name
means-Monsters-Params = Its stats, in the order [HP, MP, attack, defence, agility]. Five zeros take the species' usual stats
means-RegenTime = Seconds from a monster's death to its return. A monster file may say "never"; rules.json sets the default
means-Monsters-Position = Where it appears: [x, y] in tiles from the bottom left, or a marker such as "exit". [0, 0] means anywhere
means-DeathEffect = How its death looks: 0 leaves a fading corpse, 1 bursts
means-Monsters-Items = What it may drop: each item's Name and Percentage (0.4 or "40%"), rolled separately at each death
means-Items-Name = The item to drop: an Id from items.json, such as health_potion, or its English or Korean name
means-Percentage = The chance of this drop at each death: 0.3 and "30%" mean the same
means-Monsters-Count = Exactly this many of this monster. Without it, the entry takes turns with the others. Not for a boss
means-SpawnWhen = When it first appears: after so many seconds (Time) or feather pieces (Pieces). 0 is from the start, and "rule" waits for a rule to spawn its Group
means-SpawnWhen-Time = Seconds into the stage at which it first appears
means-SpawnWhen-Pieces = It first appears once the player has this many feather pieces
means-Behaviour = How it moves: the Id of one of the Behaviours in enemies.json
means-Pattern = Its attacks: one Id from patterns.json, or a list of them, used in turn
means-Monsters-Boss = Makes this the stage's boss, in place of the map file's Boss. One entry at most

## The map file

means-Theme = The tile set, such as Cellar, Sewer or Crypt. A stage is also named after it
means-map-Clock = Seconds on the clock at the start. Coins and time items add more; at zero the stage is lost
means-map-Pieces = Feather pieces needed to open the exit. The boss holds one, and comes once the others are found. With no boss it may be 0
means-map-Boss = The species of the boss, used if the monster file has no boss. "none" is a stage with no boss
means-BossTime = Seconds of clock time that the boss drops for each tenth of its health that it loses
means-Chests = How many chests are scattered over the floor: one number, or [least, most], rolled for each play
means-GoldChance = The chance that a kill drops coins: 0.7 and "70%" mean the same
means-TimeItemChance = The chance that a kill drops a time item (0.25 or "25%"). At 0 none drop, and the boss drops coins instead
means-Layouts = The stage's floor plans, each drawn (Walls) or generated (Generate). One is picked for each play
means-Walls = Equal rows, top first, a letter a tile: # wall, . floor, o solid prop, _ void, c crumbling ground, and one each of S start, E exit, B boss
means-Floor = Rows the size of Walls, for looks only: ~ is the theme's second floor material; #, . and _ are nothing
means-Decoration = Rows the size of Walls: * a detail, t a torch; #, . and _ are nothing. Scattered at random if left out
means-Overhangs = Rows the size of Walls: v hangs above everyone; #, . and _ are nothing. Scattered at random if left out
means-Layouts-Markers = Named places that a monster's Position can use, each [x, y] in tiles from the bottom left
means-Layout-Markers = Named places that a monster's Position can use, each [x, y] in tiles from the bottom left
means-Generate = Makes the layout at random, in place of Walls: a central hall for the boss, with rooms round it
means-Generate-Size = The layout's [width, height] in tiles, rounded down to even numbers
means-Rooms = How many rooms surround the hall. The start and the exit are in opposite rooms
means-Pillars = How many pillars to place, as space allows
means-Props = How many solid props to place, as space allows
means-Patches = How many patches of the theme's second floor material to lay, as space allows
means-Generate-Markers = Names that a monster's Position can use, put in the rooms' centres in turn

## A sprite's rows

means-FrameSize = One frame's [width, height] in pixels. A tile is 16 pixels
means-Animations = The sheet's animations by name, such as idle, walk and die, each on one row of the picture
means-Row = The row of frames that it uses, counted from 0 at the top
means-Frames = How many frames it has, from the left of its row
means-Fps = Frames shown a second
means-Loop = Whether it starts again after its last frame

## rules.json

means-Caps = Limits on how much can exist at once
means-Caps-Monsters = The most monsters alive at once, the boss included
means-BulletsPerPool = Bullets in a pool. The weapon, the skills, the summon and each monster have one. A volley that does not fit is not fired, but the player's own push out her oldest shots
means-BossEmitters = How many pools of bullets the boss has
means-Pickups = The most items on the floor; the oldest gives way. Feather pieces are not counted
means-SkillBullets = Bullets in the skills' pool, if it is to differ from BulletsPerPool
means-TriggerDepth = The longest chain of triggers that set each other off
means-Player = The player's stats, movement and potions
means-Player-Params = The player's [HP, MP, attack, defence, agility] at level 1, before gear
means-WalkSpeed = The player's walking speed, in tiles a second
means-SpeedUp = Seconds to reach full walking speed
means-Player-Size = The player's radius against walls, in tiles
means-HurtSize = The player's radius against bullets and monsters, in tiles
means-NearMissSize = A bullet that passes within this many tiles is a near miss
means-Invulnerable = Seconds for which the player cannot be hurt after a hit
means-InputBuffer = How many seconds early a flap or a skill may be pressed
means-PotionCooldown = Seconds between potions, shared by both kinds
means-MostPotions = The most potions of each kind carried in a stage
means-LeastStartingHealth = The least share of full health that the player enters a run's next stage with
means-RevivedHealth = The share of full health that the player rises with, when she has Revives left
means-Traits = Effects that the player always has
means-PerLevel = Effects applied once for each level after the first
means-Flap = The flap: a short flight in which nothing hits the player
means-Flap-Seconds = Seconds in the air for one flap
means-SpeedFactor = Multiplies the player's speed in the air
means-Stamina = The stamina in a full bar
means-Cost = Stamina spent on a flap from the ground
means-AirCost = Stamina spent on a flap in the air
means-Refill = Stamina regained a second, on the ground
means-RefillDelay = Seconds from landing until stamina starts to refill
means-Combat = How stats turn into damage, speed and critical hits
means-DefenceWeight = How much defence counts: damage is multiplied by 100 / (100 + this x defence)
means-UsualAgility = The agility at which speed and rate of fire are unchanged
means-HastePerAgility = The share of speed and rate of fire gained or lost for each point of agility above or below UsualAgility
means-CriticalPerAgility = The chance of a critical hit, for each point of agility
means-PlayerCritical = Multiplies the damage of the player's critical hits
means-MonsterCritical = Multiplies the damage of monsters' critical hits
means-ManaPerSecond = MP regained a second, by the player and monsters alike
means-TouchDamage = The damage of a monster's touch, as a multiple of its attack
means-BurnPulse = Seconds between the hits of a burn
means-SlowedPace = Multiplies a slowed monster's speed and rate of attack
means-Far = How many tiles from the player count as Far, for a trigger's If
means-TriggeringHits = About the most hits a second that set off Hit triggers. With a faster weapon, only some hits do
means-rules-Monsters = How all monsters appear, wake and aim, and the boss's pauses
means-Warning = Seconds for which the floor is marked before a monster appears
means-NearestSpawn = The fewest tiles' walk from the player at which a monster with no Position appears
means-FurthestReturn = The most tiles' walk from the player at which a monster with no Position returns
means-Sight = The first monsters wake when the player is within this many tiles, or else after 8 seconds
means-AimLocksAt = The share of a telegraph for which the aim follows the player, before it locks
means-BossEntrance = Seconds that the boss's entrance takes, with the clock stopped
means-BossRoar = Seconds for which the boss pauses between phases
means-RestFactorDuringBoss = Multiplies the other monsters' pause between attacks during the boss fight
means-rules-Clock = How a stage's clock starts, and how much time can be won
means-Usual = Seconds on the clock in a stage whose map file sets no Clock
means-StartsAfter = Seconds that the clock waits for a bot that does nothing. A person is always waited for
means-MostExtra = How many seconds above its start the clock can rise
means-GainsShrinkAfter = Seconds of play after which time gains start to shrink
means-GainsEndAt = Seconds of play at which time gains have shrunk to nothing
means-Loot = What kills and chests give, and how it is picked up
means-UsualPieces = Feather pieces in a stage whose map file sets no Pieces
means-PieceCurve = A kill drops a piece with the chance (pieces hidden / first monsters left) to this power; higher is later
means-Coins = How many coins a kill drops, when it drops any: one number, or [least, most]
means-TimeAtLeastEvery = A time item drops at least once in this many kills, unless the map's TimeItemChance is 0
means-Magnet = Pickups fly to the player from this many tiles away
means-Loot-Reach = The player takes pickups from this many tiles away
means-ChestSkill = The chance that a chest holds a scroll and not coins. It always does while the player has no skill
means-ChestPiece = The chance that a chest also holds a feather piece
means-ChestCoins = How many coins a chest of coins holds: one number, or [least, most]
means-rules-Score = How points and combos are earned
means-ComboSeconds = The longest gap between the kills of a combo, in seconds
means-KillsPerStep = Kills in a combo for each step up of its multiplier
means-TopMultiplier = The highest that the combo's multiplier goes
means-Piece = Points for each feather piece
means-NearMiss = Points for each near miss
means-SecondLeft = Points for each second on the clock at the exit
means-YinYang = The yin-yang gauge, which kills push towards either end
means-WeaponKill = The share of the way from the middle to yang that a kill by the weapon moves the gauge
means-SkillKill = The share of the way from the middle to yin that a kill by a skill, a soul or a summon moves the gauge
means-YinYang-Seconds = Seconds that yang or yin lasts, once the gauge reaches that end
means-YangFireRate = Multiplies the player's rate of fire during yang
means-YinPace = Multiplies the speed of hostile bullets and of the clock during yin
means-Dungeons = The difficulties, from the easiest, which is the default
means-Health = Multiplies the monsters' HP in this dungeon
means-Attack = Multiplies the monsters' attack in this dungeon
means-Dungeons-Rest = Multiplies the monsters' pause between attacks in this dungeon; lower is harder
means-Dungeons-Score = Multiplies all points earned in this dungeon
means-Defence = The defence that the gate recommends. It matters only to expeditions
means-Reward = Gold for clearing this dungeon, before the bonus
means-Icon = Its picture in menus and on the screen, written as Sheet/animation

## patterns.json

means-Patterns = The attacks of monsters. Each is a telegraph, then its volleys and dash together, then a recovery
means-Telegraph = Seconds of wind-up before the attack
means-Mark = The shape of the warning drawn on the floor during the telegraph
means-Patterns-Reach = The attack starts when the player is within this many tiles, and in sight
means-Patterns-Mana = The MP that it costs. A monster with less skips to its next pattern
means-Volleys = The bursts of bullets fired after the telegraph
means-Dash = A charge along the aim, after the telegraph
means-Dash-Speed = The speed of the dash, in tiles a second
means-Dash-Seconds = Seconds that the dash lasts
means-Blink = Before the telegraph, it jumps to this many tiles from the player. It needs no line of sight
means-Recover = Seconds for which it stands still after the attack
means-Fatal = Whether the monster dies as the telegraph ends
means-Sound = The sound that it plays: the name of a file in assets/sounds, without .ogg
means-Aim = Locked fires where the telegraph pointed; Player aims at the player anew on each repeat
means-Delay = Seconds from the end of the telegraph until this volley is first fired
means-Repeats = How many times the volley is fired in all
means-Every = Seconds between repeats
means-Offset = Degrees added to the aim, anticlockwise
means-Volleys-Turn = Degrees added to the aim again at each repeat, anticlockwise

## Shots: of volleys, weapons and the Shoot action

means-Volleys-Look = The bullet's picture, written as Sheet/animation, such as Shots/orb
means-Shot-Look = The bullet's picture, written as Sheet/animation, such as Shots/orb
means-Volleys-Count = How many bullets are fired at once
means-Shot-Count = How many bullets are fired at once
means-Then-Count = How many bullets are fired at once
means-Arc = The angle that the bullets are spread over, in degrees; 360 is an even ring
means-Damage = Each bullet's damage, as a multiple of the shooter's attack
means-Volleys-Size = Each bullet's radius, in tiles
means-Shot-Size = Each bullet's radius, in tiles
means-Then-Size = Each bullet's radius, in tiles
means-Volleys-Speed = The bullets' speed, in tiles a second
means-Shot-Speed = The bullets' speed, in tiles a second
means-Then-Speed = The bullets' speed, in tiles a second
means-Range = How far a bullet flies, in tiles
means-Curve = How fast a bullet's path bends, in degrees a second
means-Pierce = How many monsters a bullet passes through. For the player's shots only
means-Bounces = How many times a bullet glances off a wall, or from one monster to the next. For the player's shots only
means-Homing = How fast a bullet turns towards a monster, in degrees a second. For the player's shots only
means-Weave = How far a bullet swings to each side of its line, in tiles
means-Thrust = The speed that a bullet gains each second, in tiles a second
means-Parries = Whether a bullet wipes out the hostile bullets that it touches. For the player's shots only
means-Returns = Whether a bullet flies back from the end of its range. For the player's shots only
means-Volleys-Then = Actions done at each monster that the bullet strikes, and where it ends. For the player's shots only
means-Shot-Then = Actions done at each monster that the bullet strikes, and where it ends. For the player's shots only

## enemies.json

means-Behaviours = The ways to move, which species and monster files name by Id
means-Behaviours-Speed = The monster's speed, in tiles a second
means-Keep = The distance that it holds from the player, in tiles: one number, or [least, most]
means-Strafe = How much it circles the player, as a share
means-Skitter = How much it zigzags, as a share
means-Behaviours-Rest = Seconds between attacks: one number, or [least, most]
means-Shield = The arc in front that stops shots, in degrees, unless it is attacking or frozen
means-Behaviours-Turn = How fast it turns, in degrees a second
means-Weight = Divides knock-back, so a heavier monster is pushed less
means-Species = The monsters and bosses that a monster file's Image can name
means-Species-Image = The name of its sprite sheet. If left out, the sheet named as its Id
means-Species-Params = Its usual [HP, MP, attack, defence, agility], which five zeros in a monster file stand for
means-Species-Size = The monster's radius, in tiles
means-Species-Score = Points for a kill, before the combo's multiplier
means-Phases = Makes it a boss: the phases of its fight, in order, each with its own Behaviour and Pattern
means-Below = A boss's phase after the first begins when its health falls to this share
means-OnDeath = The attack that its corpse fires: an Id from patterns.json
means-UsualSpecies = The species that a designer's own sprite fights as
means-UsualBoss = The boss of a stage that names none. An ordinary species made a boss also fights as this one

## skills.json, items.json and weapons.json

means-Skills = The skills that the player can learn and cast
means-Skills-Mana = The MP that a cast costs
means-Cooldown = Seconds until the skill can be cast again
means-Skills-Then = Actions done on casting, from where the player stands and along her aim
means-Power = One number for each level of the skill, which multiplies its damage, burns, healing, mana and time
means-Mastery = Effects that are active while the skill is at its last level
means-items-Items = The things that can be dropped and picked up
means-Items-Look = The item's picture, written as Sheet/animation
means-Items-Score = Points for picking it up
means-Items-Then = Actions done as it is picked up, or for the two potions as it is drunk
means-Teaches = The Id of the skill that it gives, or raises by a level. Chests draw from the items that have this
means-Armours = The armours that the player can wear
means-Effects = Effects that are active while it is worn or held
means-Coin = The Id of the item that kills and chests drop as a coin
means-TimeItem = The Id of the item that kills and the boss drop to add time
means-HealthPotion = The Id of the item that is carried as the health potion
means-ManaPotion = The Id of the item that is carried as the mana potion
means-FirstArmour = The Id of the armour worn when a loadout names none
means-Weapons = The weapons that the player can hold
means-Held = Its picture in the player's hand, written as Sheet/animation
means-Feel = How firing it looks and sounds. It changes no rule
means-Flash = The flash at its tip, written as Sheet/animation
means-Impact = What shows where it hits, written as Sheet/animation
means-ImpactSound = The sound of its hits: the name of a file in assets/sounds, without .ogg
means-Lunge = How far a shot throws it forward, in pixels of art; back, if negative
means-Swing = How far a shot turns it, in degrees
means-Settle = The seconds that it takes to come back after a shot
means-Kick = How far a shot kicks the camera, in pixels of art
means-Rate = Shots a second
means-Knock = The speed at which a hit pushes a monster back, in tiles a second
means-Weapons-Shot = The bullets that the weapon fires each time
means-Unarmed = The Id of the weapon used when the player holds none
means-FirstWeapon = The Id of the weapon held when a loadout names none
means-Weapons-Price = What the blacksmith asks for it, in gold. If left out, he does not sell it
means-Forge = How the blacksmith upgrades any weapon
means-Prices = The price of each forging in turn, in gold. A weapon can be forged as many times as there are prices
means-Forge-Effects = Effects applied once for each forging of the weapon held
means-Gumiho = What the gumiho sells, for spirit shards
means-Gumiho-Souls = The souls on sale, each with its price
means-Soul = The soul on sale: an Id from souls.json
means-Souls-Shards = Its price, in spirit shards
means-Charms = The charms on sale. Each lasts for one run
means-Charms-Shards = Its price, in spirit shards
means-Charms-Effects = Effects that are active for the run that the charm is taken on

## Effects and actions

means-Stat = The stat that this effect changes, by Add and Times. Critical is in percent. Those such as Gold, Healing and ClockRate are shares of the usual, from 1
means-Traits-Shot = The property of the weapon's shots that this effect changes, by Add and Times
means-PerLevel-Shot = The property of the weapon's shots that this effect changes, by Add and Times
means-Mastery-Shot = The property of the weapon's shots that this effect changes, by Add and Times
means-Effects-Shot = The property of the weapon's shots that this effect changes, by Add and Times
means-Add = Added to the value, in its own unit. Every Add is applied before any Times
means-Times = Multiplies the value, after every Add
means-On = The moment that sets off Then: the weapon's Fire, Hit or Critical; a Kill, Cast, Flap, Land or NearMiss; being Hurt; taking a Piece or Coin; the clock's Start or each Second; the Boss's entrance; time that is paid (Pay) or gained (GainTime); sand taking over (Overtime)
means-If = It goes off only when the monster is burning, slowed or frozen (Ailing), it happens Far from the player, health is 30% or less (LowHealth), or under 10 seconds are left (LowClock), under 5 (LastSeconds), or 10 or more (TimeToSpare)
means-Nth = The trigger goes off once in this many times that its moment comes: 3 is every third time
means-Chance = The chance that the trigger goes off each time: 0.25 and "25%" mean the same
means-Traits-Then = Actions done when the trigger in On goes off: one, or a list
means-PerLevel-Then = Actions done when the trigger in On goes off: one, or a list
means-Mastery-Then = Actions done when the trigger in On goes off: one, or a list
means-Effects-Then = Actions done when the trigger in On goes off: one, or a list
means-Do = The kind of action, which decides its other keys. Boost raises a stat for a while, Shield stops all hits, and Backlash has the monster fire at the player. A layout's rules also have Open, Shut, Spawn, Say, Play, Win and Lose
means-Amount = Heal, Mana, Gold: how much is gained. Damage, Burn: a multiple of the player's attack. Push: tiles a second
means-Then-Seconds = Time: seconds added to the clock. Burn, Boost, Shield: seconds that it lasts. Spend: seconds paid from the clock. Sand: seconds added to the hourglass. Open, Shut: seconds until it goes back, or 0 for good
means-Slowed = Seconds for which the target is slowed, before it freezes
means-Frozen = Seconds for which the target is then frozen. A boss stays slowed instead
means-Radius = In tiles: the radius of Area or ClearBullets, or the longest jump of Chain
means-Jumps = The most monsters that the chain strikes, one after another
means-Raises = What Boost raises for a while: Attack, FireRate or WalkSpeed
means-Then-Times = Multiplies what Boost raises, while it lasts
means-Then-Look = The picture of Area's blast, or of the bullets of Shoot or Backlash, written as Sheet/animation
means-Then-Then = Actions done to each monster that Area, Chain or a bullet of Shoot reaches, and where that bullet ends. For Spend, those done if it could pay

## town.json

means-NewCharacter = What a new character begins with
means-Class = The class that a new character has: an Id from characters.json
means-Gold = The gold that a new character has
means-Worn = The weapon and armour that a new character has equipped, by Id or name
means-Carried = The items and gear in a new character's inventory, by Id or name
means-Slots = How many slots the inventory has
means-Stack = The most items in one slot. Gear does not stack
means-SellingPays = The share of the price that the shop pays, rounded down. It buys only its own Goods and the blacksmith's weapons
means-Goods = What the shop sells, each listed once
means-Item = The item, armour or weapon on sale, by Id or name
means-Price = Its price, in gold
means-After = The Id of a dungeon. It goes on sale once a run is won there, or in a harder one
means-Wins = It goes on sale only once this many runs are won in all
means-InnPrice = The price of a rest at the inn, in gold
means-LeastHealth = The least share of full health that the player begins a run with
means-DefeatKeeps = The share of the gold found that is kept from a run that is not won
means-ExpeditionFails = The chance that an expedition fails when the player's defence is below the dungeon's Defence
means-ExpeditionCost = HP that a successful expedition costs at exactly the recommended defence: one number, or [least, most]

## sites.json

means-Village = The map of the village, where runs begin
means-Camp = The map of the camp between stages
means-SkyCamp = The map of the camp between stages in the sky. Without it, Camp is used
means-Layout = Its floor plan, written as a stage's is. The player arrives at S; E and B are required, but only decorate
means-Scenery = Buildings and other things that stand on the map
means-Scenery-Look = Its picture, written as Sheet/animation
means-Scenery-Position = Where it stands: [x, y] in tiles from the bottom left
means-Places-Position = Where it stands: [x, y] in tiles from the bottom left
means-Solid = The [width, height] in tiles that it blocks, centred on its Position and reaching upward
means-Light = The radius of its light, in tiles
means-Places = The places that the player can use. Their order gives their number keys
means-Place = What it is: gate (required), status, shop, inn, gallery, bestiary, shrine, smithy or gumiho in the village; onward (required), shop, home, gallery or hourglass at the camp
means-Keeper = The name of the sprite sheet of whoever stands there
means-Folk = Those who wander about the map
means-Folk-Look = The name of the wanderer's sprite sheet, with no animation
means-Folk-Position = Where it wanders from: [x, y] in tiles from the bottom left
means-Roams = How far it strays from its Position, in tiles
means-map-Name = The stage's name, of which players see 28 letters. With none, it is named after its theme

## The sky, in a map file

means-StarsInOrder = Whether the stars must be drawn in the order of their list
means-TwoStrokesFrom = The number of the first star that takes two strokes, counted from 1. The stars after it do too
means-map-Comets = How many comets keep falling past the player
means-HardComets = How many more comets fall with hard planets
means-Stars = Stars to draw before the boss comes, each [x, y] in tiles from the bottom left, on firm ground that can be reached
means-Ferries = Pieces of ground that go to and fro, and carry the player over the void
means-Ferries-Position = The ferry's bottom left tile at the start, as [x, y]
means-Ferries-To = The ferry's bottom left tile at the far end, as [x, y]
means-Ferries-Size = The ferry's [width, height] in tiles
means-Ferries-Seconds = Seconds that the ferry takes each way, with its waits at the ends
means-Hazards = The layout's planets, satellites and black holes, which hurt on touch
means-Hazards-Kind = A Planet stands still, a Satellite circles its Position, and a BlackHole pulls the player
means-Hazards-Position = Where it is, or what a satellite circles: [x, y] in tiles from the bottom left
means-Hazards-Hard = Whether it is there only with hard planets
means-Paths = The rounds that patrolling monsters walk, each a loop of [x, y] points. With none, they hunt the player

## The sky, in rules.json

means-Sky = The tuning of dash, warp, stars, the ground and hazards
means-Sky-Dash = The player's dash: a burst in which nothing hits her and she does not fall
means-Dash-Cost = Stamina spent on a dash
means-Dash-Cooldown = Seconds until the player can dash again
means-Sky-Warp = The player's warp: a jump along her aim, through walls and over the void
means-Warp-Range = The longest warp, in tiles
means-Warp-Cost = Stamina spent on a warp
means-Warp-Cooldown = Seconds until the player can warp again
means-Sky-Stars = How stars are drawn and drained, and what a finished one gives
means-Stars-Seconds = Seconds that one stroke of a star takes
means-Stars-Cost = Stamina spent each time that the player starts drawing
means-Stars-Reach = The player can draw a star from this many tiles away
means-Dries = Seconds for which a star's first stroke dries, before the second can begin
means-Stars-Time = Seconds that a finished star adds to the clock
means-Stars-Clears = A finished star removes hostile bullets within this many tiles
means-Stars-Score = Points for each finished star
means-DrainedIn = Seconds that one cultist at a half-drawn star takes to fill the supernova gauge, which loses the stage
means-Sky-Ground = How ground crumbles, and what a fall into the void costs
means-Crumbles = Seconds from a step on crumbling ground until it gives way
means-Regrows = Seconds until ground that gave way is back
means-Grace = Seconds for which the player can stand on nothing before she falls
means-Fall = Seconds that a fall takes, before the player is back on firm ground
means-FallDamage = The HP that a fall costs, whatever the player's defence
means-Sky-Hazards = How comets, planets, satellites and black holes move and hurt
means-Hazards-Attack = The attack that a hazard's touch hits with, as a monster's would
means-Orbit = The radius of a satellite's orbit, in tiles
means-OrbitSeconds = Seconds that a satellite takes to go round once
means-CometSpeed = A comet's speed, in tiles a second: one number, or [least, most]
means-CometAngle = The most that a comet's path leans from straight down, in degrees
means-PullReach = A black hole pulls the player from this many tiles away
means-Hazards-Pull = The strongest pull of black holes and monsters together, as a share of the player's walking speed
means-Vows = The vows offered at the gate, which trade retries for score and gold. The first is the default
means-Vows-Retries = How many retries the vow allows in a whole run. If left out, there is no limit
means-Vows-Bonus = Multiplies a run's score and gold under this vow

## The sky, in patterns.json, enemies.json and town.json

means-Beam = Lasers that burn after the telegraph. Walls stop them
means-Beam-Seconds = Seconds for which the lasers burn
means-Beam-Count = How many lasers there are, spread evenly round the monster
means-Beam-Turn = How fast the lasers turn, in degrees a second, anticlockwise
means-Beam-Damage = A laser's damage, as a multiple of the monster's attack
means-Patterns-Pull = Seconds for which it pulls the player towards it, after the telegraph
means-Shatter = The radius of ground round the player that starts to crumble as the telegraph ends, in tiles
means-Patterns-Comets = How many comets it calls down as the telegraph ends
means-Moves = Hunt holds its distance from the player, Patrol walks one of the layout's Paths, and Bounce goes diagonally
means-Drains = Makes it a cultist, which goes to the nearest half-drawn star and drains it
means-DungeonEnds = The stage whose clear wins the run and pays the dungeon's reward. The stages after it are the sky

## gallery.json

means-Memories = Star memories for clearing stage 1, 2 and so on. A stage past the end of the list gives as the last does
means-Upgrades = What the gallery teaches, for star memories
means-Costs = The price of each level in turn: star memories at the gallery, spirit shards at the shrine. It has as many levels as prices
means-Upgrades-Effects = Effects applied once for each level of the upgrade
means-Stays = Whether a reset of the gallery leaves it learnt, and does not refund it
means-Constellation = The ending's stars, each [x, y] from 0 to 100, across and up. Each is joined to the next

## levelup.json

means-PerKill = XP for each kill, until the boss is in
means-PerBoss = XP for beating a boss
means-FirstLevel = The XP that a run's first level takes
means-Growth = How much more XP each level takes than the last
means-Choices = How many boons are offered at once
means-Boons = The boons. For each XP level gained, the player picks one when the stage ends
means-Most = How many times the boon can be taken in a run
means-Boons-Effects = Effects applied for the rest of the run, once for each time that the boon is taken

## characters.json and unlocks.json

means-Classes = The classes. Class, in town.json, names the one that is played where there is no character
means-Classes-Image = The name of the class's sprite sheet
means-Classes-Effects = The class's stats and trait, as effects on the Player of rules.json
means-Unlocks = The goal that opens each class. One that is not listed is open from the start
means-Unlocks-Class = The class that the goal opens: an Id from characters.json

## souls.json, curses.json and shrine.json

means-Souls = The souls, each with a passive and a soul skill. One is chosen for a run
means-Colour = The colour of its soul skill: [red, green, blue], each from 0 to 255
means-Souls-Effects = The passive: effects applied once for each level of the soul
means-Souls-Then = The soul skill: actions done from where the player stands and along her aim
means-Souls-Costs = The price of level 2 and of each level after it, in spirit shards
means-PowerPerLevel = The share that each level after the first adds to the soul skill's power
means-Curses = The handicaps that can be chosen at the gate, for more score and shards
means-Adds = The share that the curse adds to score and shards: 0.2 and "20%" mean the same
means-Curses-Effects = Effects that are active for a run under this curse
means-BossShards = Spirit shards for each boss beaten
means-shrine-Upgrades = The shrine's permanent upgrades, bought with spirit shards

## bestiary.json

means-DazeChance = The chance that a killing blow dazes a species already caught. A new one is always dazed
means-DazeSeconds = Seconds for which a dazed monster can be captured
means-CaptureReach = The player can capture a dazed monster from this many tiles away
means-NewSpeciesShards = Spirit shards for the first capture of a species
means-CaptureShards = Spirit shards for capturing a species already caught
means-SummonSeconds = Seconds for which a summon fights
means-SummonCooldown = Seconds from calling a summon until it can be called again
means-Beasts = The species that can be captured, and what each does as a summon
means-Beasts-Id = The species: the Id of one of the Species in enemies.json
means-Beasts-Reach = As a summon, it closes to within this many tiles of a monster
means-Beasts-Every = Seconds between the summon's attacks
means-Beasts-Then = Actions done at each of the summon's attacks, from where it stands
means-Rewards = The rewards for having caught so many species
means-Caught = How many species must be caught to earn it
means-Shards = The spirit shards that it gives, once
means-Rewards-Effects = Effects that are permanent once it is earned

## achievements.json, and goals

means-Achievements = The achievements. Each is earned when what it Counts is AtLeast so many
means-Category = The group that it is listed under: Combat, Journey, Collection or Mastery
means-Achievements-Gold = The gold that it gives, once
means-Counts = What the goal counts for a character, such as Kills, Bosses or BestStage
means-AtLeast = The count at which the goal is met

## ftue.json

means-Lessons = A newcomer's lessons. Of those whose moment has come, the earliest in the list is shown
means-When = The moment at which the lesson is needed, and shows
means-Until = What the player does, once, to finish the lesson
means-Openings = The town's places that open one at a time, in this order. Any other is open from the start
means-Openings-Place = The place that opens: status, shop, inn, gallery, bestiary, shrine, smithy or gumiho, or the gate's arena or curses
means-Openings-After = The goals that open it: one, or a list of which any one is enough

## A wave file, which also has the keys of a map file and of a monster file

means-wave-Kills = The kills that end the wave. If it has a boss, that must be beaten too
means-wave-Reward = Gold for clearing the wave
means-wave-Name = The wave's name, of which players see 28 letters. With none, it is named after its theme
means-wave-Clock = Seconds on the clock at the start. Coins and time items add more; at zero the wave is lost
means-wave-Pieces = Not for a wave, whose only feather piece is its boss's. Kills says when it ends
means-wave-Boss = The species of the wave's boss, used if Monsters has no boss. With neither, the wave has none
means-wave-Comets = How many comets keep falling past the player
means-wave-Monsters = The kinds of monster. Those with a Count come first; the others take turns to fill NumberOfMonsters
means-PerStageCleared = Effects that apply once for each stage or wave already cleared in the run

## Time

means-BossHealth = Multiplies the boss's health in this stage
means-BossAttack = Multiplies the boss's attack in this stage
means-CarrierHealth = Above 0, glowing monsters that wait far apart carry the pieces, and have so many times their usual health. At 0, pieces drop by chance
means-AmbushChance = The chance that a chest is an ambush, which calls monsters and gives more coins
means-Bargains = How many altars, weapon chests and springs sell their goods for seconds: one number, or [least, most]
means-BargainPrices = Multiplies the prices of this stage's bargains. Lower it for a short clock
means-ThiefAfter = Seconds until a time thief comes, if the stage has fewer monsters than the cap. At 0, none does
means-ReturnedTime = The share of the usual time that a monster gives once it has returned. It then gives no XP, gold or score, except in the arena
means-ComboTime = Seconds that each kill gives, for each step that the combo's multiplier has risen
means-LastSecondsGain = Multiplies the time that is gained with under 5 seconds left
means-Grains = The time that a hit knocks out of the clock. Left out, a hit costs none
means-Grains-Seconds = Seconds that a hit knocks out. It never takes the last second
means-Grains-Lasts = Seconds for which the grains can be snatched back
means-Grains-Reach = The player snatches a grain from this many tiles away
means-Hourglass = Keeps the seconds left at each exit as sand, for the run. Left out, there is no sand
means-MostSand = The most seconds of sand that the hourglass holds
means-OvertimePrice = Seconds of sand that each second costs, once the clock is at zero
means-BoonPrice = Seconds of sand for one more boon
means-BoonPriceRise = Seconds that a boon's price rises by, for each one already bought in the run, with sand or at an altar
means-SecondLeftGold = Gold for each second on the clock at the exit
means-SecondLeftXP = XP for each second on the clock at the exit
means-OfferPrice = Seconds of sand for a new offer of boons
means-HealthPrice = Seconds of sand for health
means-Heals = The share of the player's full health that it restores
means-rules-Bargains = The prices of what is sold inside a stage, paid from the running clock. Left out, no stage has a bargain
means-AltarPrice = Seconds for an altar's boon
means-WeaponPrice = Seconds for a chest's weapon, which lasts for the run
means-WeaponStep = The weapon on sale adds as much attack as the player's does, or up to this much more
means-SpringPrice = Seconds for a drink at a spring
means-UsualThief = The species that a map file's ThiefAfter calls. Left out, none comes
means-Steals = Its touch takes time and no health, and then it runs. A boss never steals
means-Steals-Seconds = Seconds that it takes from the clock
means-Repays = Multiplies what it took, and is given back if it is killed in time
means-FleeSpeed = Its speed as it runs, in tiles a second
means-EscapesAfter = Seconds of running after which it is gone
means-OffersFamily = Each offer has a boon of a Family: of the one that the player has most of, if any
means-Family = Its family: Brink wants the clock low, Miser the hourglass full, and Spender seconds changing hands
means-Per = The effect applies once for each second that the clock is under 10 (Urgency), each 5 seconds of Sand, or each 5 seconds Paid in this stage
means-DefeatLeavesDebt = Gold that a defeat should take, and that is already spent, is taken from later runs
means-ShardsOnceAStage = A stage pays the shards of its best try, not those of every try
means-CoOp = What changes when two play. It never touches a stage that is played alone
means-CoOp-MonsterHealth = Multiplies the health of ordinary monsters
means-CoOp-BossHealth = Multiplies the health of a boss and its retinue
means-CoOp-MonsterAttack = Multiplies the damage that the players take from blows
means-CoOp-MonsterRest = Multiplies the pause between a monster's attacks
means-CoOp-TimeGain = Multiplies the seconds that kills and items give
means-RaisePrice = Seconds that raising a fallen player takes from the clock
means-RaiseSpares = Nobody is raised unless the clock would still have so many seconds
means-RaiseSeconds = Seconds for which the two must stand together to raise her
means-RaiseReach = A fallen player is raised from this many tiles away
means-RaisedHealth = The share of her health that she is raised with
means-ExitCountdown = Seconds until both leave, while only one stands at a door
means-LeashWidth = The most tiles across that the two can be apart
means-LeashHeight = The most tiles up or down that the two can be apart
