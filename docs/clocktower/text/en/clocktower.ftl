## Entries of the shared files, found by their ids.

species-Cogling = Cogling
about-Cogling = Charges along its lane, and sheds gears where it stops.
species-Horologist = The Horologist
epithet-Horologist = He finds you late
about-Horologist = Swings gears like a pendulum. Wounded, he sets the dial running.
item-clocktower_hand = Minute Hand
about-clocktower_hand = Its ticks pierce, and every twelfth rings out to cut down bullets.
boon-clocktower_mainspring = Mainspring
about-boon-clocktower_mainspring = Under 10 seconds, each near miss winds the clock back up.
boon-clocktower_escapement = Escapement
about-boon-clocktower_escapement = With 10 seconds or more, each landing pays time to freeze nearby monsters.

## The pack and its campaign, named in pack.json.

line-clocktower-name = The Clocktower
line-clocktower-about = Three stages of belts, spikes and brass, with a boss, a weapon and two boons.
line-clocktower-campaign = The Missing Hour
line-clocktower-campaign-about = The tower strikes eleven at midnight. Climb it, and find out who keeps the change.
line-clocktower-before-1 =
    Every night is an hour short, and the village wakes up yawning. Under the tower, a wheel is turning.
line-clocktower-before-2 = The key fits. Beyond the door a pendulum swings in the damp, and every gate keeps its beat.
line-clocktower-before-3 = The stairs end on the face of the clock. Somebody up here is counting hours into a drawer.
line-clocktower-ending = The drawer springs open, and the bell strikes twelve. All of Sparta Village sleeps until noon.

## Names, signs and cries in the stage files.

line-clocktower-stage-1 = The Great Wheel
line-clocktower-stage-2 = The Pendulum Shaft
line-clocktower-stage-3 = The Dial
line-clocktower-scrapper = Scrap Goblin
line-clocktower-apprentice = Apprentice Cogling
line-clocktower-sign-hand = Spare minute hand in the chest. Mind the point.
line-clocktower-sign-wheel = Ride with the wheel. The key is kept in the north-west room.
line-clocktower-ambush = All round the room, little keys begin to turn.
line-clocktower-sign-plate = The plate holds the far gate for six seconds. Flap over the spikes.
line-clocktower-sign-target = Shoot the target to start the upper belt.
line-clocktower-sign-pair = Tick, then tock: both plates within four seconds.
line-clocktower-sign-dial = Keep off the dial while the clock is running.
line-clocktower-midnight = “Out of time? I have drawers full of it!”
