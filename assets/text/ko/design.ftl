### What each key of a data file means: for the schemas, the editor's tooltips and the templates' comments.
### `means-Within-Key` is tried before `means-Key`. Within is the key that holds it, or the file's kind.

## Stage files

means-Stage = 스테이지 번호입니다. 파일 이름의 번호와 같아야 합니다
means-Id = 다른 데이터에서 이 항목을 가리키는 이름입니다. 목록 안에서 겹치면 안 됩니다
means-About = 플레이어에게 보이는 설명이며, 어느 언어에서나 그대로 나옵니다. 생략하면 기본 항목은 번역된 설명을 씁니다

## The monster file

means-NumberOfMonsters = 보스를 뺀 몬스터 수입니다. 숫자 하나를 쓰거나, [최소, 최대]로 쓰면 플레이할 때마다 그 사이에서 뽑습니다
means-monsters-Monsters = 몬스터 종류의 목록입니다. Count가 있는 항목을 먼저 놓고, 나머지가 번갈아 NumberOfMonsters를 채웁니다
means-Monsters-Name = 플레이어에게 보이는 이름입니다. 기본 종의 이름은 번역됩니다
means-Monsters-Id = 이 파일의 항목마다 다르게 붙이는 정수입니다
means-Monsters-Image = 그림, 움직임, 공격을 정하는 종(예: Goblin)이나 직접 만든 스프라이트의 이름입니다
means-Monsters-Params = 능력치를 [HP, MP, 공격력, 방어력, 민첩] 순서로 씁니다. 다섯 개가 모두 0이면 그 종의 기본 능력치를 씁니다
means-RegenTime = 몬스터가 죽은 뒤 부활하기까지의 시간(초)입니다. 몬스터 파일에서 "never"로 쓰면 부활하지 않으며, 기본값은 rules.json에서 정합니다
means-Monsters-Position = 나타나는 곳입니다. 왼쪽 아래부터 센 칸 [x, y]나 "exit" 같은 표식을 씁니다. [0, 0]은 아무 곳이나 된다는 뜻입니다
means-DeathEffect = 죽을 때의 모습입니다. 0이면 시체가 서서히 사라지고, 1이면 터집니다
means-Monsters-Items = 떨어뜨릴 아이템의 이름(Name)과 확률(Percentage, 0.4 또는 "40%")입니다. 죽을 때마다 하나씩 따로 뽑습니다
means-Items-Name = 떨어뜨릴 아이템입니다. health_potion 같은 items.json의 Id나 영어 또는 한국어 이름을 씁니다
means-Percentage = 죽을 때마다 이 아이템을 떨어뜨릴 확률입니다. 0.3과 "30%"는 같은 뜻입니다
means-Monsters-Count = 이 몬스터를 정확히 이만큼 놓습니다. 생략하면 다른 항목과 번갈아 놓습니다. 보스에는 쓰이지 않습니다
means-SpawnWhen = 처음 나타나는 때를 시간(Time, 초)이나 깃털 조각 수(Pieces)로 정합니다. 0이면 처음부터 있습니다. "rule"이면 규칙이 그 Group을 부를 때까지 기다립니다
means-SpawnWhen-Time = 스테이지가 시작된 뒤 처음 나타나기까지의 시간(초)입니다
means-SpawnWhen-Pieces = 플레이어가 깃털 조각을 이만큼 모으면 처음 나타납니다
means-Behaviour = 움직이는 방식입니다. enemies.json의 Behaviours에 있는 Id를 씁니다
means-Pattern = 공격 방식입니다. patterns.json의 Id 하나를 쓰거나, 목록으로 쓰면 차례로 사용합니다
means-Monsters-Boss = 지도 파일의 Boss 대신 이 몬스터를 스테이지의 보스로 삼습니다. 한 항목에만 쓸 수 있습니다

## The map file

means-Theme = Cellar, Sewer, Crypt 같은 타일 세트입니다. 스테이지의 이름도 여기에 따라 정해집니다
means-map-Clock = 시작할 때의 제한 시간(초)입니다. 동전과 시간 아이템으로 늘어나고, 0이 되면 패배합니다
means-map-Pieces = 출구를 여는 데 필요한 깃털 조각 수입니다. 하나는 보스가 가지고 있으며, 나머지를 다 모으면 보스가 나타납니다. 보스가 없으면 0이어도 됩니다
means-map-Boss = 보스의 종입니다. 몬스터 파일에 보스가 없을 때 쓰입니다. "none"이면 보스가 없습니다
means-BossTime = 보스가 체력을 10분의 1 잃을 때마다 떨어뜨리는 시간(초)입니다
means-Chests = 바닥에 흩어 놓을 상자 수입니다. 숫자 하나를 쓰거나, [최소, 최대]로 쓰면 플레이할 때마다 그 사이에서 뽑습니다
means-GoldChance = 처치한 몬스터가 동전을 떨어뜨릴 확률입니다. 0.7과 "70%"는 같은 뜻입니다
means-TimeItemChance = 처치한 몬스터가 시간 아이템을 떨어뜨릴 확률(0.25 또는 "25%")입니다. 0이면 전혀 나오지 않고, 보스도 대신 동전을 떨어뜨립니다
means-Layouts = 스테이지의 배치 목록입니다. 직접 그리거나(Walls) 자동으로 만들며(Generate), 플레이할 때마다 하나를 고릅니다
means-Walls = 같은 길이의 줄을 위부터 쓰며, 한 글자가 한 칸입니다. # 벽, . 바닥, o 장애물, _ 허공, c 무너지는 땅이고 S 시작, E 출구, B 보스는 하나씩 둡니다
means-Floor = Walls와 크기가 같은 꾸밈용 층입니다. ~ 기호는 테마의 두 번째 바닥 재질이고, #, ., _ 기호는 빈칸입니다
means-Decoration = Walls와 크기가 같은 장식 층입니다. * 작은 장식, t 횃불이고 #, ., _ 기호는 빈칸입니다. 생략하면 무작위로 놓습니다
means-Overhangs = Walls와 크기가 같은 머리 위 층입니다. v는 매달린 장식이고 #, ., _ 기호는 빈칸입니다. 생략하면 무작위로 놓습니다
means-Layouts-Markers = 몬스터의 Position에 쓸 수 있는 표식입니다. 이름마다 왼쪽 아래부터 센 칸 [x, y]를 씁니다
means-Layout-Markers = 몬스터의 Position에 쓸 수 있는 표식입니다. 이름마다 왼쪽 아래부터 센 칸 [x, y]를 씁니다
means-Generate = Walls 대신 배치를 자동으로 만듭니다. 가운데에 보스의 홀을 두고 둘레에 방을 놓습니다
means-Generate-Size = 배치의 [너비, 높이](칸)입니다. 홀수는 짝수로 내립니다
means-Rooms = 홀 둘레의 방 수입니다. 시작 지점과 출구는 서로 맞은편 방에 놓입니다
means-Pillars = 기둥 수입니다. 자리가 모자라면 덜 놓습니다
means-Props = 장애물 수입니다. 자리가 모자라면 덜 놓습니다
means-Patches = 테마의 두 번째 바닥 재질을 깔 구역 수입니다. 자리가 모자라면 덜 깝니다
means-Generate-Markers = 몬스터의 Position에 쓸 수 있는 표식 이름입니다. 각 방의 가운데에 차례로 놓입니다

## A sprite's rows

means-FrameSize = 프레임 하나의 [너비, 높이](픽셀)입니다. 한 칸은 16픽셀입니다
means-Animations = idle, walk, die처럼 이름을 붙인 애니메이션입니다. 각각 그림의 한 줄을 씁니다
means-Row = 사용할 프레임 줄입니다. 맨 위가 0입니다
means-Frames = 줄의 왼쪽부터 센 프레임 수입니다
means-Fps = 1초에 보여 주는 프레임 수입니다
means-Loop = 마지막 프레임 뒤에 처음부터 반복할지 정합니다

## rules.json

means-Caps = 한꺼번에 존재할 수 있는 수의 한도입니다
means-Caps-Monsters = 보스를 포함해 동시에 살아 있을 수 있는 몬스터 수입니다
means-BulletsPerPool = 풀 하나에 든 탄의 수입니다. 무기, 스킬, 소환수, 각 몬스터가 풀을 하나씩 가집니다. 다 들어가지 않는 탄막은 쏘지 않지만, 플레이어가 직접 쏜 탄은 가장 오래된 탄을 밀어냅니다
means-BossEmitters = 보스가 가진 탄 풀의 수입니다
means-Pickups = 바닥에 놓이는 아이템의 최대 수입니다. 넘치면 오래된 것부터 사라지며, 깃털 조각은 세지 않습니다
means-SkillBullets = 스킬 풀에 든 탄의 수입니다. BulletsPerPool과 다르게 할 때만 적습니다
means-TriggerDepth = 발동 효과가 연달아 이어질 수 있는 최대 단계입니다
means-Player = 플레이어의 능력치, 이동, 포션 설정입니다
means-Player-Params = 장비가 없는 레벨 1 플레이어의 [HP, MP, 공격력, 방어력, 민첩]입니다
means-WalkSpeed = 플레이어가 걷는 속도(칸/초)입니다
means-SpeedUp = 걷는 속도가 최고에 이르기까지의 시간(초)입니다
means-Player-Size = 벽에 부딪히는 플레이어의 반지름(칸)입니다
means-HurtSize = 탄과 몬스터에 맞는 플레이어의 반지름(칸)입니다
means-NearMissSize = 탄이 이 거리(칸) 안으로 지나가면 아슬아슬하게 피한 것으로 칩니다
means-Invulnerable = 맞은 뒤의 무적 시간(초)입니다
means-InputBuffer = 날갯짓이나 스킬을 미리 눌러도 받아 주는 시간(초)입니다
means-PotionCooldown = 포션을 다시 마시기까지의 시간(초)입니다. 두 종류에 함께 적용됩니다
means-MostPotions = 스테이지에서 들고 다닐 수 있는 종류별 포션 수입니다
means-LeastStartingHealth = 모험의 다음 스테이지에 들어갈 때 보장되는 체력 비율입니다
means-RevivedHealth = Revives가 남아 되살아날 때의 체력 비율입니다
means-Traits = 플레이어에게 항상 적용되는 효과입니다
means-PerLevel = 레벨이 하나 오를 때마다 한 번씩 더 적용되는 효과입니다
means-Flap = 잠깐 날아올라 아무것에도 맞지 않는 날갯짓의 설정입니다
means-Flap-Seconds = 날갯짓 한 번으로 떠 있는 시간(초)입니다
means-SpeedFactor = 공중에서 플레이어의 속도에 곱하는 값입니다
means-Stamina = 가득 찼을 때의 기력입니다
means-Cost = 땅에서 날갯짓할 때 드는 기력입니다
means-AirCost = 공중에서 날갯짓할 때 드는 기력입니다
means-Refill = 땅에서 1초마다 차는 기력입니다
means-RefillDelay = 착지한 뒤 기력이 차기 시작할 때까지의 시간(초)입니다
means-Combat = 능력치로 피해, 속도, 치명타를 계산하는 규칙입니다
means-DefenceWeight = 방어력의 비중입니다. 피해에 100 / (100 + 이 값 x 방어력)을 곱합니다
means-UsualAgility = 이동 속도와 연사 속도가 달라지지 않는 기준 민첩입니다
means-HastePerAgility = 민첩이 UsualAgility보다 1 높거나 낮을 때마다 이동 속도와 연사 속도가 달라지는 비율입니다
means-CriticalPerAgility = 민첩 1마다 오르는 치명타 확률입니다
means-PlayerCritical = 플레이어의 치명타 피해 배율입니다
means-MonsterCritical = 몬스터의 치명타 피해 배율입니다
means-ManaPerSecond = 플레이어와 몬스터가 1초마다 회복하는 MP입니다
means-TouchDamage = 몬스터에 닿았을 때의 피해입니다. 그 몬스터의 공격력에 곱합니다
means-BurnPulse = 화상 피해가 들어가는 간격(초)입니다
means-SlowedPace = 느려진 몬스터의 이동 속도와 공격 속도에 곱하는 값입니다
means-Far = 발동 조건 If에서 Far로 치는 플레이어와의 거리(칸)입니다
means-TriggeringHits = 1초에 Hit 효과를 발동하는 명중 수의 대략적인 한도입니다. 더 빠른 무기는 일부 명중만 발동합니다
means-rules-Monsters = 모든 몬스터의 등장, 깨어남, 조준과 보스의 연출 시간 설정입니다
means-Warning = 몬스터가 나타나기 전에 바닥에 예고가 뜨는 시간(초)입니다
means-NearestSpawn = Position이 없는 몬스터가 나타나는 곳과 플레이어 사이의 최소 걷는 거리(칸)입니다
means-FurthestReturn = Position이 없는 몬스터가 부활하는 곳과 플레이어 사이의 최대 걷는 거리(칸)입니다
means-Sight = 처음부터 있는 몬스터는 플레이어가 이 거리(칸) 안에 오거나 8초가 지나면 깨어납니다
means-AimLocksAt = 공격 예고 시간 중 조준이 플레이어를 따라가는 비율입니다. 그 뒤에는 고정됩니다
means-BossEntrance = 보스가 등장하는 데 걸리는 시간(초)입니다. 그동안 제한 시간은 멈춥니다
means-BossRoar = 보스가 단계 사이에 멈춰 포효하는 시간(초)입니다
means-RestFactorDuringBoss = 보스전 동안 다른 몬스터의 공격 사이 휴식 시간에 곱하는 값입니다
means-rules-Clock = 스테이지의 제한 시간이 시작되고 늘어나는 규칙입니다
means-Usual = 지도 파일에 Clock이 없는 스테이지의 제한 시간(초)입니다
means-StartsAfter = 봇이 가만히 있을 때 제한 시간이 흐르기 시작하기까지의 시간(초)입니다. 사람은 움직일 때까지 기다립니다
means-MostExtra = 제한 시간이 처음 값보다 더 늘어날 수 있는 한도(초)입니다
means-GainsShrinkAfter = 이 시간(초)만큼 플레이한 뒤부터 얻는 시간이 줄어듭니다
means-GainsEndAt = 이 시간(초)만큼 플레이하면 더는 시간을 얻지 못합니다
means-Loot = 몬스터와 상자에서 나오는 것과 줍는 방식의 설정입니다
means-UsualPieces = 지도 파일에 Pieces가 없는 스테이지의 깃털 조각 수입니다
means-PieceCurve = 처치 시 조각 확률은 (숨은 조각 수 / 남은 처음 몬스터 수)를 이 값으로 거듭제곱한 것입니다. 클수록 늦게 나옵니다
means-Coins = 몬스터가 동전을 떨어뜨릴 때의 개수입니다. 숫자 하나 또는 [최소, 최대]로 씁니다
means-TimeAtLeastEvery = 이만큼 처치하는 동안 시간 아이템이 적어도 하나 나옵니다. 지도의 TimeItemChance가 0이면 예외입니다
means-Magnet = 아이템이 플레이어에게 끌려오는 거리(칸)입니다
means-Loot-Reach = 플레이어가 아이템을 줍는 거리(칸)입니다
means-ChestSkill = 상자에 동전 대신 두루마리가 들어 있을 확률입니다. 스킬이 하나도 없으면 항상 들어 있습니다
means-ChestPiece = 상자에 깃털 조각도 함께 들어 있을 확률입니다
means-ChestCoins = 상자에서 나오는 동전 수입니다. 숫자 하나 또는 [최소, 최대]로 씁니다
means-rules-Score = 점수와 콤보를 얻는 규칙입니다
means-ComboSeconds = 콤보가 이어지는 처치 사이의 최대 간격(초)입니다
means-KillsPerStep = 콤보 배율이 한 단계 오르는 데 필요한 처치 수입니다
means-TopMultiplier = 콤보 배율의 최댓값입니다
means-Piece = 깃털 조각 하나의 점수입니다
means-NearMiss = 탄을 아슬아슬하게 피할 때마다 얻는 점수입니다
means-SecondLeft = 탈출할 때 남은 시간 1초마다 얻는 점수입니다
means-YinYang = 음양 게이지의 설정입니다. 처치할 때마다 한쪽 끝으로 기웁니다
means-WeaponKill = 무기로 처치할 때 게이지가 양 쪽으로 움직이는 정도입니다. 가운데에서 끝까지에 대한 비율로 씁니다
means-SkillKill = 스킬, 영혼, 소환수로 처치할 때 게이지가 음 쪽으로 움직이는 정도입니다. 가운데에서 끝까지에 대한 비율로 씁니다
means-YinYang-Seconds = 게이지가 끝에 닿은 뒤 양이나 음의 효과가 이어지는 시간(초)입니다
means-YangFireRate = 양의 효과 동안 플레이어의 연사 속도에 곱하는 값입니다
means-YinPace = 음의 효과 동안 적 탄의 속도와 시간이 흐르는 속도에 곱하는 값입니다
means-Dungeons = 난이도 목록입니다. 쉬운 것부터 쓰며, 첫 항목이 기본값입니다
means-Health = 이 던전에서 몬스터의 HP에 곱하는 값입니다
means-Attack = 이 던전에서 몬스터의 공격력에 곱하는 값입니다
means-Dungeons-Rest = 이 던전에서 몬스터의 공격 사이 휴식 시간에 곱하는 값입니다. 작을수록 어렵습니다
means-Dungeons-Score = 이 던전에서 얻는 모든 점수에 곱하는 값입니다
means-Defence = 던전 입구에서 알려 주는 권장 방어력입니다. 원정에만 영향을 줍니다
means-Reward = 이 던전을 깨면 받는 골드입니다. 보너스는 따로 더합니다
means-Icon = 메뉴와 화면에 보이는 아이콘입니다. 시트/애니메이션 형식으로 씁니다

## patterns.json

means-Patterns = 몬스터의 공격 목록입니다. 각 공격은 예고, 탄막과 돌진, 경직 순서로 진행됩니다
means-Telegraph = 공격 전의 예고 시간(초)입니다
means-Mark = 예고하는 동안 바닥에 그리는 경고의 모양입니다
means-Patterns-Reach = 플레이어가 이 거리(칸) 안에 있고 눈에 보이면 공격을 시작합니다
means-Patterns-Mana = 이 공격에 드는 MP입니다. 모자라면 다음 공격으로 넘어갑니다
means-Volleys = 예고가 끝난 뒤에 쏘는 탄막의 목록입니다
means-Dash = 예고가 끝난 뒤 조준한 방향으로 돌진합니다
means-Dash-Speed = 돌진이나 대시의 속도(칸/초)입니다
means-Dash-Seconds = 돌진이나 대시가 이어지는 시간(초)입니다
means-Blink = 예고 전에 플레이어에게서 이 거리(칸)만큼 떨어진 곳으로 순간 이동합니다. 플레이어가 보이지 않아도 됩니다
means-Recover = 공격한 뒤 가만히 서 있는 시간(초)입니다
means-Fatal = 예고가 끝날 때 몬스터가 죽을지 정합니다
means-Sound = 재생할 소리입니다. assets/sounds의 파일 이름을 .ogg 없이 씁니다
means-Aim = Locked는 예고한 방향으로 쏘고, Player는 반복할 때마다 플레이어를 다시 조준합니다
means-Delay = 예고가 끝난 뒤 이 탄막을 처음 쏘기까지의 시간(초)입니다
means-Repeats = 이 탄막을 쏘는 총횟수입니다
means-Every = 반복해서 쏘는 간격(초)입니다
means-Offset = 조준 방향에 반시계 방향으로 더하는 각도(도)입니다
means-Volleys-Turn = 반복할 때마다 조준 방향에 반시계 방향으로 더하는 각도(도)입니다

## Shots: of volleys, weapons and the Shoot action

means-Volleys-Look = 탄의 그림입니다. Shots/orb처럼 시트/애니메이션 형식으로 씁니다
means-Shot-Look = 탄의 그림입니다. Shots/orb처럼 시트/애니메이션 형식으로 씁니다
means-Volleys-Count = 한 번에 쏘는 탄 수입니다
means-Shot-Count = 한 번에 쏘는 탄 수입니다
means-Then-Count = 한 번에 쏘는 탄 수입니다
means-Arc = 탄이 퍼지는 각도(도)입니다. 360이면 고른 원이 됩니다
means-Damage = 탄 하나의 피해입니다. 쏘는 쪽의 공격력에 곱합니다
means-Volleys-Size = 탄의 반지름(칸)입니다
means-Shot-Size = 탄의 반지름(칸)입니다
means-Then-Size = 탄의 반지름(칸)입니다
means-Volleys-Speed = 탄의 속도(칸/초)입니다
means-Shot-Speed = 탄의 속도(칸/초)입니다
means-Then-Speed = 탄의 속도(칸/초)입니다
means-Range = 탄이 날아가는 거리(칸)입니다
means-Curve = 탄의 경로가 휘는 빠르기(도/초)입니다
means-Pierce = 탄이 꿰뚫는 몬스터 수입니다. 플레이어의 탄에만 적용됩니다
means-Bounces = 탄이 벽에서, 또는 몬스터에서 다음 몬스터로 튕기는 횟수입니다. 플레이어의 탄에만 적용됩니다
means-Homing = 탄이 몬스터 쪽으로 방향을 트는 빠르기(도/초)입니다. 플레이어의 탄에만 적용됩니다
means-Weave = 탄이 경로의 양옆으로 물결치는 폭(칸)입니다
means-Thrust = 탄이 1초마다 더 얻는 속도(칸/초)입니다
means-Parries = 탄이 닿은 적 탄을 지울지 정합니다. 플레이어의 탄에만 적용됩니다
means-Returns = 탄이 사거리 끝에서 되돌아올지 정합니다. 플레이어의 탄에만 적용됩니다
means-Volleys-Then = 탄이 맞힌 몬스터마다, 그리고 탄이 사라지는 곳에서 실행할 동작입니다. 플레이어의 탄에만 적용됩니다
means-Shot-Then = 탄이 맞힌 몬스터마다, 그리고 탄이 사라지는 곳에서 실행할 동작입니다. 플레이어의 탄에만 적용됩니다

## enemies.json

means-Behaviours = 움직이는 방식의 목록입니다. 종과 몬스터 파일에서 Id로 가리킵니다
means-Behaviours-Speed = 몬스터의 이동 속도(칸/초)입니다
means-Keep = 플레이어와 유지하는 거리(칸)입니다. 숫자 하나 또는 [최소, 최대]로 씁니다
means-Strafe = 플레이어 둘레를 도는 정도(비율)입니다
means-Skitter = 지그재그로 움직이는 정도(비율)입니다
means-Behaviours-Rest = 공격 사이에 쉬는 시간(초)입니다. 숫자 하나 또는 [최소, 최대]로 씁니다
means-Shield = 앞에서 오는 탄을 막는 각도(도)입니다. 공격 중이거나 얼었을 때는 막지 못합니다
means-Behaviours-Turn = 몸을 돌리는 빠르기(도/초)입니다
means-Weight = 밀려나는 정도를 이 값으로 나눕니다. 무거울수록 덜 밀립니다
means-Species = 몬스터 파일의 Image에 쓸 수 있는 몬스터와 보스의 종 목록입니다
means-Species-Image = 스프라이트 시트의 이름입니다. 생략하면 Id와 이름이 같은 시트를 씁니다
means-Species-Params = 기본 [HP, MP, 공격력, 방어력, 민첩]입니다. 몬스터 파일에 0을 다섯 개 쓰면 이 값이 쓰입니다
means-Species-Size = 몬스터의 반지름(칸)입니다
means-Species-Score = 처치 점수입니다. 콤보 배율을 곱하기 전의 값입니다
means-Phases = 이 종을 보스로 만듭니다. 전투 단계를 순서대로 쓰며, 단계마다 Behaviour와 Pattern을 정합니다
means-Below = 보스의 체력이 이 비율까지 떨어지면 이 단계가 시작됩니다. 첫 단계에는 쓰이지 않습니다
means-OnDeath = 죽을 때 시체에서 나가는 공격입니다. patterns.json의 Id를 씁니다
means-UsualSpecies = 직접 만든 스프라이트가 싸우는 방식을 물려받는 종입니다
means-UsualBoss = 보스를 정하지 않은 스테이지의 보스입니다. 보스로 삼은 일반 종도 이 보스처럼 싸웁니다

## skills.json, items.json and weapons.json

means-Skills = 플레이어가 배워서 쓸 수 있는 스킬 목록입니다
means-Skills-Mana = 스킬을 한 번 쓰는 데 드는 MP입니다
means-Cooldown = 스킬을 다시 쓰기까지의 시간(초)입니다
means-Skills-Then = 스킬을 쓸 때 플레이어의 자리에서 조준 방향으로 실행할 동작입니다
means-Power = 스킬 레벨마다 하나씩 쓰는 배율입니다. 피해, 화상, 회복, 마나, 시간에 곱합니다
means-Mastery = 스킬이 마지막 레벨일 때 적용되는 효과입니다
means-items-Items = 바닥에 떨어지고 주울 수 있는 아이템 목록입니다
means-Items-Look = 아이템의 그림입니다. 시트/애니메이션 형식으로 씁니다
means-Items-Score = 주울 때 얻는 점수입니다
means-Items-Then = 주울 때 실행할 동작입니다. 두 가지 포션은 마실 때 실행합니다
means-Teaches = 배우거나 레벨을 올릴 스킬의 Id입니다. 상자의 두루마리는 이 키가 있는 아이템 중에서 나옵니다
means-Armours = 플레이어가 입을 수 있는 방어구 목록입니다
means-Effects = 장착하고 있는 동안 적용되는 효과입니다
means-Coin = 몬스터와 상자에서 동전으로 나오는 아이템의 Id입니다
means-TimeItem = 몬스터와 보스가 떨어뜨리는 시간 아이템의 Id입니다
means-HealthPotion = 체력 포션으로 들고 다니는 아이템의 Id입니다
means-ManaPotion = 마나 포션으로 들고 다니는 아이템의 Id입니다
means-FirstArmour = 장비 구성에 방어구를 정하지 않았을 때 입는 방어구의 Id입니다
means-Weapons = 플레이어가 들 수 있는 무기 목록입니다
means-Held = 손에 들었을 때의 그림입니다. 시트/애니메이션 형식으로 씁니다
means-Feel = 발사할 때의 모습과 소리. 규칙에는 영향이 없습니다
means-Flash = 무기 끝의 섬광. 시트/애니메이션으로 적습니다
means-Impact = 맞은 자리에 나타나는 그림. 시트/애니메이션으로 적습니다
means-ImpactSound = 맞을 때의 소리. assets/sounds 안의 파일 이름에서 .ogg를 뺀 것
means-Lunge = 발사할 때 앞으로 나가는 거리(그림 픽셀). 음수면 뒤로 밀립니다
means-Swing = 발사할 때 도는 각도(도)
means-Settle = 발사 뒤 제자리로 돌아오는 시간(초)
means-Kick = 발사할 때 화면이 밀리는 거리(그림 픽셀)
means-Rate = 1초에 쏘는 횟수입니다
means-Knock = 맞은 몬스터를 밀어내는 속도(칸/초)입니다
means-Weapons-Shot = 무기가 한 번에 쏘는 탄의 설정입니다
means-Unarmed = 아무 무기도 들지 않았을 때 쓰는 무기의 Id입니다
means-FirstWeapon = 장비 구성에 무기를 정하지 않았을 때 드는 무기의 Id입니다
means-Weapons-Price = 대장장이가 파는 가격(골드)입니다. 생략하면 대장장이는 팔지 않습니다
means-Forge = 대장장이가 무기를 강화하는 규칙입니다
means-Prices = 강화할 때마다 드는 골드입니다. 값의 개수만큼 강화할 수 있습니다
means-Forge-Effects = 들고 있는 무기의 강화 단계마다 한 번씩 적용되는 효과입니다
means-Gumiho = 구미호가 영혼 파편을 받고 파는 것입니다
means-Gumiho-Souls = 판매하는 영혼과 그 가격의 목록입니다
means-Soul = 판매할 영혼입니다. souls.json의 Id를 씁니다
means-Souls-Shards = 가격(영혼 파편)입니다
means-Charms = 판매하는 부적의 목록입니다. 부적은 모험 한 번 동안 유지됩니다
means-Charms-Shards = 가격(영혼 파편)입니다
means-Charms-Effects = 부적을 지니고 떠난 모험 동안 적용되는 효과입니다

## Effects and actions

means-Stat = 이 효과가 Add와 Times로 바꿀 능력치입니다. Critical은 퍼센트이고, Gold, Healing, ClockRate 등은 평소를 1로 보는 비율입니다
means-Traits-Shot = 이 효과가 Add와 Times로 바꿀 무기 탄의 속성입니다
means-PerLevel-Shot = 이 효과가 Add와 Times로 바꿀 무기 탄의 속성입니다
means-Mastery-Shot = 이 효과가 Add와 Times로 바꿀 무기 탄의 속성입니다
means-Effects-Shot = 이 효과가 Add와 Times로 바꿀 무기 탄의 속성입니다
means-Add = 대상 값에 같은 단위로 더하는 수입니다. Add는 모두 Times보다 먼저 적용됩니다
means-Times = Add를 모두 더한 뒤 대상 값에 곱하는 수입니다
means-On = Then이 발동하는 순간입니다. 무기의 발사(Fire), 명중(Hit), 치명타(Critical), 처치(Kill), 스킬 사용(Cast), 날갯짓(Flap), 착지(Land), 근접 회피(NearMiss), 피격(Hurt), 깃털(Piece)이나 동전(Coin) 획득, 시간이 흐르기 시작할 때(Start), 매초(Second), 보스 등장(Boss) 중에서 고릅니다. 시간을 낼 때(Pay), 얻을 때(GainTime), 모래가 버티기 시작할 때(Overtime)도 있습니다
means-If = 발동 조건입니다. Ailing은 몬스터가 불타거나 느려지거나 얼었을 때, Far는 플레이어에게서 멀 때, LowHealth는 체력이 30% 이하일 때, LowClock은 남은 시간이 10초 미만일 때입니다. 5초 아래(LastSeconds), 10초 이상(TimeToSpare)도 있습니다
means-Nth = On의 순간이 이 횟수만큼 올 때마다 한 번 발동합니다. 3이면 세 번에 한 번입니다
means-Chance = 그 순간마다 발동할 확률입니다. 0.25와 "25%"는 같은 뜻입니다
means-Traits-Then = On의 조건이 발동할 때 실행할 동작입니다. 하나 또는 목록으로 씁니다
means-PerLevel-Then = On의 조건이 발동할 때 실행할 동작입니다. 하나 또는 목록으로 씁니다
means-Mastery-Then = On의 조건이 발동할 때 실행할 동작입니다. 하나 또는 목록으로 씁니다
means-Effects-Then = On의 조건이 발동할 때 실행할 동작입니다. 하나 또는 목록으로 씁니다
means-Do = 동작의 종류이며, 종류에 따라 필요한 키가 달라집니다. Boost는 능력치를 잠시 올리고, Shield는 모든 공격을 막으며, Backlash는 몬스터가 플레이어에게 탄을 쏘게 합니다. 배치의 규칙에서는 Open, Shut, Spawn, Say, Play, Win, Lose도 쓸 수 있습니다
means-Amount = Heal, Mana, Gold에서는 얻는 양, Damage와 Burn에서는 플레이어 공격력의 배율, Push에서는 속도(칸/초)입니다
means-Then-Seconds = Time에서는 제한 시간에 더하는 시간(초), Burn, Boost, Shield에서는 효과가 이어지는 시간(초)입니다. Spend는 시계에서 내는 초, Sand는 모래시계에 더하는 초입니다. Open과 Shut에서는 원래대로 돌아가기까지의 초이며 0이면 그대로 있습니다
means-Slowed = 대상이 얼기 전에 느려지는 시간(초)입니다
means-Frozen = 느려진 뒤 대상이 얼어 있는 시간(초)입니다. 보스는 얼지 않고 계속 느려집니다
means-Radius = Area와 ClearBullets에서는 반지름(칸), Chain에서는 한 번에 건너뛰는 최대 거리(칸)입니다
means-Jumps = 연쇄가 차례로 맞히는 몬스터의 최대 수입니다
means-Raises = Boost가 잠시 올리는 능력치입니다. Attack, FireRate, WalkSpeed 중에서 고릅니다
means-Then-Times = Boost가 이어지는 동안 그 능력치에 곱하는 값입니다
means-Then-Look = Area의 폭발이나 Shoot, Backlash의 탄에 쓸 그림입니다. 시트/애니메이션 형식으로 씁니다
means-Then-Then = Area, Chain, Shoot의 탄이 닿은 몬스터마다, 그리고 그 탄이 사라지는 곳에서 실행할 동작입니다. Spend에서는 값을 치렀을 때 할 행동입니다

## town.json

means-NewCharacter = 새 캐릭터가 처음에 가진 것입니다
means-Class = 새 캐릭터의 직업입니다. characters.json의 Id를 씁니다
means-Gold = 새 캐릭터가 가진 골드입니다
means-Worn = 새 캐릭터가 장착한 무기와 방어구입니다. Id나 이름을 씁니다
means-Carried = 새 캐릭터의 인벤토리에 든 아이템과 장비입니다. Id나 이름을 씁니다
means-Slots = 인벤토리의 슬롯 수입니다
means-Stack = 슬롯 하나에 겹쳐 넣을 수 있는 아이템 수입니다. 장비는 겹치지 않습니다
means-SellingPays = 상점에 팔 때 받는 가격의 비율이며, 소수점은 버립니다. 상점은 Goods에 있는 것과 대장장이가 파는 무기만 삽니다
means-Goods = 상점에서 파는 물건의 목록입니다. 같은 물건은 한 번만 씁니다
means-Item = 판매할 아이템, 방어구 또는 무기입니다. Id나 이름을 씁니다
means-Price = 가격(골드)입니다
means-After = 던전의 Id입니다. 그 던전이나 더 어려운 던전을 깨야 판매합니다
means-Wins = 모험을 모두 합쳐 이 횟수만큼 성공해야 판매합니다
means-InnPrice = 여관에서 쉬는 값(골드)입니다
means-LeastHealth = 모험을 시작할 때 보장되는 체력 비율입니다
means-DefeatKeeps = 모험을 끝내지 못하고 돌아올 때 주운 골드 중 남는 비율입니다
means-ExpeditionFails = 방어력이 던전의 Defence보다 낮을 때 원정에 실패할 확률입니다
means-ExpeditionCost = 권장 방어력과 똑같을 때 원정에 성공하면 잃는 HP입니다. 숫자 하나 또는 [최소, 최대]로 씁니다

## sites.json

means-Village = 모험을 시작하는 마을의 지도입니다
means-Camp = 스테이지 사이에 들르는 야영지의 지도입니다
means-SkyCamp = 하늘의 스테이지 사이에 있는 야영지 지도. 없으면 Camp를 씁니다
means-Layout = 스테이지와 같은 형식의 배치입니다. 플레이어는 S에 도착하며, E와 B는 꼭 있어야 하지만 장식일 뿐입니다
means-Scenery = 지도에 세우는 건물과 그 밖의 풍경입니다
means-Scenery-Look = 풍경의 그림입니다. 시트/애니메이션 형식으로 씁니다
means-Scenery-Position = 놓이는 곳입니다. 왼쪽 아래부터 센 칸 [x, y]를 씁니다
means-Places-Position = 놓이는 곳입니다. 왼쪽 아래부터 센 칸 [x, y]를 씁니다
means-Solid = 지나갈 수 없는 [너비, 높이](칸)입니다. Position을 가로 중심으로 삼아 위쪽으로 뻗습니다
means-Light = 빛이 닿는 반지름(칸)입니다
means-Places = 플레이어가 이용할 수 있는 장소입니다. 쓴 순서대로 숫자 키가 붙습니다
means-Place = 장소의 종류입니다. 마을에는 gate(필수), status, shop, inn, gallery, bestiary, shrine, smithy, gumiho를, 야영지에는 onward(필수), shop, home, gallery, hourglass를 씁니다
means-Keeper = 그 자리에 서 있는 인물의 스프라이트 시트 이름입니다
means-Folk = 지도를 돌아다니는 주민의 목록입니다
means-Folk-Look = 주민의 스프라이트 시트 이름입니다. 애니메이션 이름은 붙이지 않습니다
means-Folk-Position = 돌아다니는 범위의 중심입니다. 왼쪽 아래부터 센 칸 [x, y]를 씁니다
means-Roams = Position에서 벗어나 돌아다니는 거리(칸)입니다
means-map-Name = 스테이지 이름입니다. 28자까지 보이며, 없으면 테마 이름을 씁니다

## The sky, in a map file

means-StarsInOrder = 별을 목록의 순서대로 그려야 하는지 여부입니다
means-TwoStrokesFrom = 두 획으로 그리는 첫 별의 번호입니다. 1부터 세며, 그 뒤의 별도 모두 두 획입니다
means-map-Comets = 플레이어 주변으로 계속 떨어지는 혜성의 수입니다
means-HardComets = 행성이 어려움일 때 더 떨어지는 혜성의 수입니다
means-Stars = 보스가 나오기 전에 그려야 할 별입니다. 왼쪽 아래부터 센 칸 [x, y]로 쓰며, 닿을 수 있는 단단한 땅에 있어야 합니다
means-Ferries = 두 곳을 오가며 플레이어를 허공 너머로 실어 나르는 발판입니다
means-Ferries-Position = 출발할 때 발판의 왼쪽 아래 칸 [x, y]입니다
means-Ferries-To = 반대쪽 끝에 닿았을 때 발판의 왼쪽 아래 칸 [x, y]입니다
means-Ferries-Size = 발판의 [너비, 높이](칸)입니다
means-Ferries-Seconds = 발판이 한쪽으로 가는 데 걸리는 시간(초)입니다. 끝에서 멈추는 시간도 포함합니다
means-Hazards = 닿으면 피해를 주는 행성, 위성, 블랙홀의 목록입니다
means-Hazards-Kind = Planet은 제자리에 있고, Satellite는 Position 둘레를 돌며, BlackHole은 플레이어를 끌어당깁니다
means-Hazards-Position = 놓이는 곳이며, 위성은 이곳을 중심으로 돕니다. 왼쪽 아래부터 센 칸 [x, y]로 씁니다
means-Hazards-Hard = 행성이 어려움일 때만 나타나는지 여부입니다
means-Paths = 순찰하는 몬스터가 도는 순찰로입니다. 각각 [x, y] 지점의 목록이며, 하나도 없으면 플레이어를 쫓습니다

## The sky, in rules.json

means-Sky = 대시, 워프, 별, 땅, 장애물의 설정입니다
means-Sky-Dash = 플레이어의 대시입니다. 달리는 동안 아무것에도 맞지 않고 떨어지지도 않습니다
means-Dash-Cost = 대시에 드는 기력입니다
means-Dash-Cooldown = 다시 대시하기까지의 시간(초)입니다
means-Sky-Warp = 플레이어의 워프입니다. 벽과 허공을 넘어 조준한 방향으로 순간 이동합니다
means-Warp-Range = 워프로 갈 수 있는 최대 거리(칸)입니다
means-Warp-Cost = 워프에 드는 기력입니다
means-Warp-Cooldown = 다시 워프하기까지의 시간(초)입니다
means-Sky-Stars = 별을 그리는 규칙, 사도가 별을 빨아들이는 속도, 완성한 별의 보상입니다
means-Stars-Seconds = 별 한 획을 그리는 시간(초)입니다
means-Stars-Cost = 별을 그리기 시작할 때마다 드는 기력입니다
means-Stars-Reach = 이 거리(칸) 안에서 별을 그릴 수 있습니다
means-Dries = 별의 첫 획이 마르는 시간(초)입니다. 다 말라야 둘째 획을 그릴 수 있습니다
means-Stars-Time = 별을 완성하면 남은 시간에 더하는 시간(초)입니다
means-Stars-Clears = 별을 완성하면 이 거리(칸) 안의 적 탄이 사라집니다
means-Stars-Score = 별 하나를 완성할 때 얻는 점수입니다
means-DrainedIn = 사도 하나가 반쯤 그린 별에서 초신성 게이지를 다 채우는 시간(초)입니다. 다 차면 패배합니다
means-Sky-Ground = 무너지는 땅과 허공으로 떨어질 때의 설정입니다
means-Crumbles = 무너지는 땅을 밟은 뒤 꺼지기까지의 시간(초)입니다
means-Regrows = 꺼진 땅이 다시 생기기까지의 시간(초)입니다
means-Grace = 허공에 선 뒤 떨어지기까지의 여유 시간(초)입니다
means-Fall = 떨어진 뒤 단단한 땅으로 돌아오기까지의 시간(초)입니다
means-FallDamage = 떨어질 때 잃는 HP입니다. 방어력과 상관없습니다
means-Sky-Hazards = 혜성, 행성, 위성, 블랙홀의 움직임과 피해 설정입니다
means-Hazards-Attack = 장애물에 닿았을 때의 공격력입니다. 몬스터의 공격력처럼 계산합니다
means-Orbit = 위성 궤도의 반지름(칸)입니다
means-OrbitSeconds = 위성이 한 바퀴 도는 시간(초)입니다
means-CometSpeed = 혜성의 속도(칸/초)입니다. 숫자 하나나 [최소, 최대]로 씁니다
means-CometAngle = 혜성의 길이 수직에서 기울 수 있는 최대 각도(도)입니다
means-PullReach = 블랙홀이 플레이어를 끌어당기는 거리(칸)입니다
means-Hazards-Pull = 블랙홀과 몬스터가 끌어당기는 최대 속도입니다. 플레이어의 걷는 속도에 대한 비율로 씁니다
means-Vows = 모험을 떠날 때 고르는 맹세입니다. 재도전을 줄이는 대신 점수와 골드를 더 받으며, 첫 항목이 기본값입니다
means-Vows-Retries = 이 맹세로 모험 한 번에 할 수 있는 재도전 횟수입니다. 생략하면 제한이 없습니다
means-Vows-Bonus = 이 맹세로 떠난 모험의 점수와 골드에 곱하는 값입니다

## The sky, in patterns.json, enemies.json and town.json

means-Beam = 예고가 끝난 뒤 쏘는 레이저입니다. 벽에 막힙니다
means-Beam-Seconds = 레이저가 이어지는 시간(초)입니다
means-Beam-Count = 레이저의 수입니다. 몬스터 둘레에 고르게 퍼집니다
means-Beam-Turn = 레이저가 반시계 방향으로 도는 속도(도/초)입니다
means-Beam-Damage = 레이저의 피해입니다. 몬스터의 공격력에 곱합니다
means-Patterns-Pull = 예고가 끝난 뒤 플레이어를 끌어당기는 시간(초)입니다
means-Shatter = 예고가 끝날 때 무너지기 시작하는 플레이어 주변 땅의 반지름(칸)입니다
means-Patterns-Comets = 예고가 끝날 때 불러 내리는 혜성의 수입니다
means-Moves = Hunt는 플레이어와 거리를 유지하고, Patrol은 Paths의 순찰로 하나를 돌며, Bounce는 대각선으로 튕겨 다닙니다
means-Drains = 사도로 만듭니다. 사도는 반쯤 그린 별 가운데 가장 가까운 것으로 가서 빨아들입니다
means-DungeonEnds = 깨면 모험에 성공하고 던전 보상을 받는 스테이지입니다. 그 뒤의 스테이지는 하늘입니다

## gallery.json

means-Memories = 스테이지 1, 2, …를 깰 때 받는 별의 기억입니다. 목록보다 뒤의 스테이지는 마지막 값을 씁니다
means-Upgrades = 회랑에서 별의 기억으로 배우는 강화의 목록입니다
means-Costs = 레벨마다 드는 값입니다. 회랑에서는 별의 기억, 신당에서는 영혼 파편이며, 값의 개수가 곧 최고 레벨입니다
means-Upgrades-Effects = 강화의 레벨마다 한 번씩 적용되는 효과입니다
means-Stays = 회랑을 초기화해도 환불되지 않고 그대로 남는지 여부입니다
means-Constellation = 엔딩에 나오는 별자리입니다. 별마다 왼쪽 아래부터 0에서 100까지의 [x, y]로 쓰며, 차례대로 이어집니다

## levelup.json

means-PerKill = 보스가 나오기 전까지 처치할 때마다 얻는 경험치입니다
means-PerBoss = 보스를 물리치면 얻는 경험치입니다
means-FirstLevel = 모험에서 첫 레벨을 올리는 데 필요한 경험치입니다
means-Growth = 레벨마다 앞 레벨보다 더 필요한 경험치입니다
means-Choices = 한 번에 제시하는 축복의 수입니다
means-Boons = 축복의 목록입니다. 스테이지가 끝나면 경험치로 오른 레벨마다 하나씩 고릅니다
means-Most = 모험 한 번에 이 축복을 받을 수 있는 횟수입니다
means-Boons-Effects = 축복을 받을 때마다 한 번씩 더해져 모험이 끝날 때까지 적용되는 효과입니다

## characters.json and unlocks.json

means-Classes = 직업의 목록입니다. 캐릭터 없이 플레이할 때는 town.json의 Class에 적힌 직업을 씁니다
means-Classes-Image = 이 직업의 스프라이트 시트 이름입니다
means-Classes-Effects = 직업의 능력치와 특성입니다. rules.json의 Player에 적용되는 효과로 씁니다
means-Unlocks = 직업마다 해금에 필요한 목표입니다. 목록에 없는 직업은 처음부터 열려 있습니다
means-Unlocks-Class = 목표를 이루면 열리는 직업입니다. characters.json의 Id를 씁니다

## souls.json, curses.json and shrine.json

means-Souls = 영혼의 목록입니다. 저마다 지속 효과와 영혼 스킬이 있으며, 모험마다 하나를 고릅니다
means-Colour = 영혼 스킬의 색입니다. 각각 0에서 255까지인 [빨강, 초록, 파랑]으로 씁니다
means-Souls-Effects = 영혼의 레벨마다 한 번씩 적용되는 지속 효과입니다
means-Souls-Then = 영혼 스킬을 쓸 때 플레이어의 자리에서 조준 방향으로 실행할 동작입니다
means-Souls-Costs = 레벨 2부터 레벨마다 드는 영혼 파편입니다
means-PowerPerLevel = 레벨 2부터 레벨마다 영혼 스킬의 위력에 더하는 비율입니다
means-Curses = 던전 입구에서 고르는 저주의 목록입니다. 불리해지는 대신 점수와 영혼 파편을 더 받습니다
means-Adds = 이 저주로 점수와 영혼 파편에 더하는 비율입니다. 0.2와 "20%"는 같은 뜻입니다
means-Curses-Effects = 이 저주를 안고 떠난 모험 동안 적용되는 효과입니다
means-BossShards = 보스를 물리칠 때마다 얻는 영혼 파편입니다
means-shrine-Upgrades = 신당에서 영혼 파편으로 사는 영구 강화의 목록입니다

## bestiary.json

means-DazeChance = 이미 포획한 종이 마지막 일격에 기절할 확률입니다. 아직 잡지 못한 종은 항상 기절합니다
means-DazeSeconds = 기절한 몬스터를 포획할 수 있는 시간(초)입니다
means-CaptureReach = 기절한 몬스터를 포획할 수 있는 거리(칸)입니다
means-NewSpeciesShards = 어떤 종을 처음 포획할 때 얻는 영혼 파편입니다
means-CaptureShards = 이미 잡은 종을 다시 포획할 때 얻는 영혼 파편입니다
means-SummonSeconds = 소환수가 싸우는 시간(초)입니다
means-SummonCooldown = 소환수를 부른 때부터 다시 부를 수 있기까지의 시간(초)입니다
means-Beasts = 포획할 수 있는 종과, 각 종이 소환수로서 하는 일의 목록입니다
means-Beasts-Id = 포획할 종입니다. enemies.json의 Species에 있는 Id를 씁니다
means-Beasts-Reach = 소환수가 몬스터에게 다가가는 거리(칸)입니다
means-Beasts-Every = 소환수의 공격 간격(초)입니다
means-Beasts-Then = 소환수가 공격할 때마다 제자리에서 실행할 동작입니다
means-Rewards = 포획한 종의 수에 따라 받는 보상의 목록입니다
means-Caught = 이 보상을 받으려면 포획해야 하는 종의 수입니다
means-Shards = 보상으로 한 번 받는 영혼 파편입니다
means-Rewards-Effects = 보상을 받은 뒤로 계속 적용되는 효과입니다

## achievements.json, and goals

means-Achievements = 업적의 목록입니다. Counts의 기록이 AtLeast에 이르면 달성합니다
means-Category = 업적의 분류입니다. Combat, Journey, Collection, Mastery 중에서 고릅니다
means-Achievements-Gold = 보상으로 한 번 받는 골드입니다
means-Counts = 목표가 세는 캐릭터의 기록입니다. Kills, Bosses, BestStage 등을 씁니다
means-AtLeast = 목표를 이루는 데 필요한 수입니다

## ftue.json

means-Lessons = 처음 하는 플레이어에게 보여 줄 안내의 목록입니다. 때가 된 것 중 목록에서 가장 앞선 것이 나옵니다
means-When = 이 안내가 필요해져 나타나는 순간입니다
means-Until = 플레이어가 한 번 해내면 이 안내가 끝나는 행동입니다
means-Openings = 이 순서대로 하나씩 열리는 마을 장소입니다. 목록에 없는 곳은 처음부터 열려 있습니다
means-Openings-Place = 열리는 장소입니다. status, shop, inn, gallery, bestiary, shrine, smithy, gumiho, 또는 던전 입구의 arena, curses 중에서 고릅니다
means-Openings-After = 이 장소를 여는 목표입니다. 하나 또는 목록으로 쓰며, 그중 하나만 이루면 됩니다

## A wave file, which also has the keys of a map file and of a monster file

means-wave-Kills = 웨이브를 끝내는 데 필요한 처치 수입니다. 보스가 있으면 보스도 물리쳐야 합니다
means-wave-Reward = 웨이브를 깨면 받는 골드입니다
means-wave-Name = 웨이브 이름입니다. 28자까지 보이며, 없으면 테마 이름을 씁니다
means-wave-Clock = 시작할 때의 제한 시간(초)입니다. 동전과 시간 아이템으로 늘어나고, 0이 되면 패배합니다
means-wave-Pieces = 웨이브에는 쓰지 않습니다. 깃털 조각은 보스가 가진 하나뿐이며, 끝나는 조건은 Kills로 정합니다
means-wave-Boss = 웨이브 보스의 종입니다. Monsters에 보스가 없을 때 쓰이며, 둘 다 없으면 보스가 나오지 않습니다
means-wave-Comets = 플레이어 주변으로 계속 떨어지는 혜성의 수입니다
means-wave-Monsters = 몬스터 종류의 목록입니다. Count가 있는 항목을 먼저 놓고, 나머지가 번갈아 NumberOfMonsters를 채웁니다
means-PerStageCleared = 이번 모험에서 이미 깬 스테이지나 웨이브 하나마다 한 번씩 적용되는 효과

## Time

means-BossHealth = 이 스테이지에서 보스의 체력에 곱합니다
means-BossAttack = 이 스테이지에서 보스의 공격력에 곱합니다
means-CarrierHealth = 0보다 크면 서로 멀리 떨어진 빛나는 몬스터가 깃털을 지니며, 체력이 이 배수만큼 됩니다. 0이면 깃털이 확률로 떨어집니다
means-AmbushChance = 상자가 매복일 확률입니다. 매복 상자는 몬스터를 부르고 동전을 더 줍니다
means-Bargains = 시간을 받고 파는 제단, 무기 상자, 약수터의 수입니다. 숫자 하나 또는 [최소, 최대]로 적습니다
means-BargainPrices = 이 스테이지의 흥정 값에 곱합니다. 제한 시간이 짧으면 낮추세요
means-ThiefAfter = 시간 도둑이 나타날 때까지의 초입니다. 몬스터 수가 상한보다 적어야 합니다. 0이면 나오지 않습니다
means-ReturnedTime = 되살아난 몬스터가 주는 시간의 비율입니다. 경험치, 골드, 점수는 주지 않습니다. 투기장은 예외입니다
means-ComboTime = 콤보 배수가 한 단계 오를 때마다 처치 한 번이 더 주는 초입니다
means-LastSecondsGain = 5초 미만일 때 얻는 시간에 곱합니다
means-Grains = 맞았을 때 시계에서 쏟아지는 시간입니다. 생략하면 시간을 잃지 않습니다
means-Grains-Seconds = 한 번 맞을 때 쏟아지는 초입니다. 마지막 1초는 빼앗지 않습니다
means-Grains-Lasts = 쏟아진 알갱이를 되주울 수 있는 초입니다
means-Grains-Reach = 이 거리(타일) 안의 알갱이를 줍습니다
means-Hourglass = 출구에서 남은 시간을 한 판 동안 모래로 보관합니다. 생략하면 모래가 없습니다
means-MostSand = 모래시계에 담을 수 있는 모래의 최대 초입니다
means-OvertimePrice = 시간이 0이 된 뒤 1초마다 드는 모래의 초입니다
means-BoonPrice = 축복 하나를 더 사는 데 드는 모래의 초입니다
means-BoonPriceRise = 이번 판에 모래나 제단으로 산 축복 하나마다 축복 값이 오르는 초입니다
means-SecondLeftGold = 출구에서 남은 1초마다 받는 골드입니다
means-SecondLeftXP = 출구에서 남은 1초마다 받는 경험치입니다
means-OfferPrice = 축복을 다시 뽑는 데 드는 모래의 초입니다
means-HealthPrice = 체력을 사는 데 드는 모래의 초입니다
means-Heals = 최대 체력 가운데 회복하는 비율입니다
means-rules-Bargains = 스테이지 안에서 남은 시간으로 치르는 값입니다. 생략하면 흥정이 나오지 않습니다
means-AltarPrice = 제단의 축복 값(초)입니다
means-WeaponPrice = 한 판 동안 쓰는 상자 속 무기의 값(초)입니다
means-WeaponStep = 파는 무기의 공격력은 지금 무기와 같거나 최대 이만큼 더 높습니다
means-SpringPrice = 약수터의 값(초)입니다
means-UsualThief = 지도 파일의 ThiefAfter가 부르는 종입니다. 생략하면 나오지 않습니다
means-Steals = 닿으면 체력 대신 시간을 빼앗고 달아납니다. 보스는 훔치지 않습니다
means-Steals-Seconds = 시계에서 빼앗는 초입니다
means-Repays = 제때 잡으면 빼앗긴 시간에 이 값을 곱해 돌려받습니다
means-FleeSpeed = 달아날 때의 속도(초당 타일)입니다
means-EscapesAfter = 이 초만큼 달아나면 사라집니다
means-OffersFamily = 제시되는 축복 가운데 하나는 계열(Family)이 있는 것입니다. 가장 많이 가진 계열이 있으면 그 계열입니다
means-Family = 계열입니다. Brink는 적게 남은 시간, Miser는 가득한 모래, Spender는 오가는 시간에서 힘을 얻습니다
means-Per = 10초 아래 1초마다(Urgency), 모래 5초마다(Sand), 이 스테이지에서 낸 5초마다(Paid) 효과가 한 번씩 적용됩니다
means-DefeatLeavesDebt = 패배로 잃어야 할 골드를 이미 썼다면 다음 판의 수입에서 뺍니다
means-ShardsOnceAStage = 한 스테이지는 모든 시도가 아니라 가장 좋은 시도의 조각만 줍니다
means-CoOp = 둘이 할 때 달라지는 것. 혼자 하는 스테이지에는 영향이 없습니다
means-CoOp-MonsterHealth = 일반 몬스터의 체력에 곱합니다
means-CoOp-BossHealth = 보스와 그 부하의 체력에 곱합니다
means-CoOp-MonsterAttack = 플레이어가 공격에 받는 피해에 곱합니다
means-CoOp-MonsterRest = 몬스터가 공격 사이에 쉬는 시간에 곱합니다
means-CoOp-TimeGain = 처치와 아이템으로 얻는 시간에 곱합니다
means-RaisePrice = 쓰러진 플레이어를 일으킬 때 시계에서 내는 초
means-RaiseSpares = 값을 내고도 시계에 이만큼의 초가 남아야 일으킬 수 있습니다
means-RaiseSeconds = 일으키려면 둘이 함께 서 있어야 하는 초
means-RaiseReach = 쓰러진 플레이어를 일으킬 수 있는 거리(칸)
means-RaisedHealth = 일어날 때 되찾는 체력의 비율
means-ExitCountdown = 한 명만 문에 서 있을 때, 둘이 함께 떠나기까지의 초
means-LeashWidth = 둘이 가로로 떨어질 수 있는 최대 칸 수
means-LeashHeight = 둘이 세로로 떨어질 수 있는 최대 칸 수
