### Names and descriptions of what is in `data/`.

## Boons

boon-pierce = 바늘과 실
about-boon-pierce = 탄이 몬스터를 꿰뚫고 조금 더 강해집니다.
boon-bounce = 물수제비
about-boon-bounce = 탄이 벽이나 몬스터에 맞고 튕겨 나갑니다.
boon-split = 쪼개진 별
about-boon-split = 명중하면 파편이 갈라져 나와 몬스터를 쫓습니다.
boon-homing = 길잡이별
about-boon-homing = 탄이 몬스터 쪽으로 휘어 날아갑니다.
boon-burn = 불씨
about-boon-burn = 명중하면 가끔 몬스터에 불이 붙습니다.
boon-frost = 첫서리
about-boon-frost = 명중하면 가끔 몬스터가 느려지다 얼어붙습니다.
boon-twin = 쌍둥이별
about-boon-twin = 탄이 두 배로 나가는 대신 한 발은 약해집니다.
boon-rapid = 소나기
about-boon-rapid = 무기의 연사가 빨라집니다.
boon-heavy = 떡메
about-boon-heavy = 탄이 크고 묵직해져 몬스터를 밀쳐냅니다.
boon-keen = 매의 눈
about-boon-keen = 치명타가 더 자주 터집니다.
boon-static = 마른번개
about-boon-static = 몇 번 맞힐 때마다 번개가 몬스터 사이를 타고 흐릅니다.
boon-volatile = 폭죽
about-boon-volatile = 처치한 몬스터가 터져 주변에 피해를 줍니다.
boon-leech = 여우의 입맛
about-boon-leech = 처치할 때마다 체력을 조금 회복합니다.
boon-tick = 훔친 찰나
about-boon-tick = 치명타가 터지면 남은 시간이 늘어납니다.
boon-gust = 돌개바람
about-boon-gust = 날갯짓이 주변 몬스터에 피해를 주고 날려 버립니다.
boon-quills = 깃털 비수
about-boon-quills = 날갯짓할 때 꿰뚫는 깃털을 사방으로 날립니다.
boon-thorns = 밤송이
about-boon-thorns = 맞으면 폭발이 일어나 탄막을 지우고 피해를 줍니다.
boon-graze = 작두 타기
about-boon-graze = 탄을 아슬아슬하게 피하면 잠시 공격력이 오릅니다.
boon-magpie = 까치의 보은
about-boon-magpie = 아이템을 더 멀리서 끌어오고 골드와 시간을 더 얻습니다.
boon-vigour = 산삼
about-boon-vigour = 최대 체력이 늘고, 깃털을 주우면 체력을 회복합니다.
boon-well = 깊은 샘
about-boon-well = 스킬이 강해지고 MP가 더 빨리 찹니다.
boon-last_grain = 마지막 모래알
about-boon-last_grain = 시간이 얼마 남지 않으면 추가 피해를 줍니다.
boon-salt = 소금 뿌리기
about-boon-salt = 불타거나 느려지거나 언 몬스터에 추가 피해를 줍니다.
boon-windbreak = 바람 병풍
about-boon-windbreak = 몇 초마다 주변 탄막을 지우고 몬스터를 밀어냅니다.
boon-frenzy = 신바람
about-boon-frenzy = 처치하면 잠시 이동과 연사가 빨라집니다.
boon-longshot = 천리 화살
about-boon-longshot = 탄이 더 빠르고 멀리 날며, 먼 적에게 더 강합니다.

## Classes

about-class-warrior = 맞으면 오기가 솟아 잠시 공격력이 오릅니다.
class-archer = 궁수
about-class-archer = 날래지만 체력이 낮고, 몇 발마다 꿰뚫는 화살을 함께 쏩니다.
class-shaman = 무당
about-class-shaman = 힘은 약해도 MP가 많고, 스킬마다 혼불을 날립니다.
class-dokkaebi = 도깨비
about-class-dokkaebi = 느리지만 튼튼하고, 착지하며 적을 치고 탄을 지웁니다.

## Souls

soul-tiger = 백호
about-soul-tiger = 거대한 발톱이 앞의 몬스터를 모조리 찢고 지나갑니다.
passive-tiger = 치명타 피해가 커집니다.
soul-dragon = 청룡
about-soul-dragon = 폭풍이 주변의 모든 몬스터를 내리치고 느리게 합니다.
passive-dragon = 스킬을 쓸 때마다 시간이 조금 늘어납니다.
soul-phoenix = 주작
about-soul-phoenix = 불꽃 깃을 사방으로 날려 적을 태우고 체력을 조금 회복합니다.
passive-phoenix = 체력이 낮을 때 서서히 회복합니다.
soul-tortoise = 현무
about-soul-tortoise = 등껍질이 잠시 모든 공격을 막고 몬스터를 밀쳐냅니다.
passive-tortoise = 맞으면 가끔 보호막이 잠시 생깁니다.

## Curses

curse-haste = 저승사자의 재촉
about-curse-haste = 시간이 더 빨리 줄어듭니다.
curse-glass = 깨지기 쉬운 청자
about-curse-glass = 받는 피해가 늘어납니다.
curse-swift = 칼바람
about-curse-swift = 몬스터의 탄이 더 빨리 날아옵니다.
curse-hide = 무쇠 가죽
about-curse-hide = 몬스터의 체력이 늘어납니다.
curse-spite = 원한
about-curse-spite = 몬스터가 죽으면서 부채꼴로 탄을 쏩니다.
curse-drought = 가뭄
about-curse-drought = 회복량이 크게 줄고 MP가 거의 차지 않습니다.

## The gumiho's charms

charm-fox_fire = 여우불
about-charm-fox_fire = 여우불이 잇달아 피어나 몬스터를 쫓습니다.
charm-gold_toad = 금두꺼비
about-charm-gold_toad = 동전을 주우면 가끔 골드를 덤으로 얻습니다.
charm-sand_pouch = 모래주머니
about-charm-sand_pouch = 스테이지마다 시간을 더 가지고 시작합니다.
charm-fox_bead = 여우구슬
about-charm-fox_bead = 보스가 나타나면 체력과 MP를 회복합니다.

## The shrine

offering-might = 장군신의 힘
about-offering-might = 공격력이 오릅니다.
offering-ward = 장승의 가호
about-offering-ward = 방어력이 오릅니다.
offering-spirit = 정화수
about-offering-spirit = 최대 MP가 늘어납니다.
offering-grace = 학춤
about-offering-grace = 민첩이 오릅니다.
offering-insight = 혜안
about-offering-insight = 경험치를 더 얻습니다.
offering-fortune = 복주머니
about-offering-fortune = 골드를 더 얻습니다.
offering-patience = 더디 타는 향
about-offering-patience = 시간이 더 천천히 줄어듭니다.
offering-herbs = 쑥과 마늘
about-offering-herbs = 체력 회복량이 늘어납니다.
offering-bond = 인연의 실
about-offering-bond = 소환수가 강해집니다.
offering-balance = 태극
about-offering-balance = 음양 게이지가 더 빨리 찹니다.
offering-rebirth = 바리의 숨살이꽃
about-offering-rebirth = 모험마다 한 번, 쓰러져도 되살아납니다.

## The blacksmith's weapons

item-sling = 무릿매
about-sling = 돌멩이가 벽에 튕기고, 이 머리에서 저 머리로 튑니다.
item-fan = 바람 부채
about-fan = 짧고 넓은 돌풍을 일으켜 몬스터를 밀어냅니다.
item-talisman = 벽사 부적
about-talisman = 느리게 날지만 스스로 몬스터를 찾아갑니다.
item-lantern = 도깨비 초롱
about-lantern = 가까이에 불길을 쏟아 내어 몬스터를 불태웁니다.
item-bell = 무당 방울
about-bell = 느리고 큰 울림이 몬스터를 꿰뚫고 탄막을 지웁니다.
item-rocket = 신기전
about-rocket = 불화살이 점점 빨라지며 날아가 폭발합니다.
item-drum = 천둥 북
about-drum = 칠 때마다 번개가 몬스터 사이를 타고 흐릅니다.
item-ribbon = 열두 발 상모
about-ribbon = 띠 두 가닥이 물결치며 날아가 몬스터를 꿰뚫습니다.

## The bestiary

about-beast-Goblin = 튕기는 돌을 몬스터에게 던집니다.
lore-Goblin = 주운 것은 다 제 것이라는데, 주로 남의 주머니에서 줍습니다. 남에게 줘 본 것이라고는 돌멩이뿐입니다.
about-beast-Cockroach = 몬스터에게 달려들어 쉴 새 없이 물어뜯습니다.
lore-Cockroach = 하수도가 생기기 전부터 여기 살던 터줏대감입니다. 마을에서는 아직도 이놈을 잡을 만큼 큰 짚신을 삼는 중입니다.
about-beast-Puffcap = 주변 몬스터에게 불타는 포자를 뿜습니다.
lore-Puffcap = 낯을 몹시 가려서 누가 인사만 하러 와도 터집니다. 여관 지붕이 새것인 까닭은 주인이 이것을 찌개에 넣어 봤기 때문입니다.
about-beast-RatGuard = 탄막을 막고 몬스터를 밀쳐냅니다.
lore-RatGuard = 앞에서 오는 것은 무엇이든 막겠다고 맹세했습니다. 세상에 뒤도 있다는 말은 차마 아무도 해 주지 못했습니다.
about-beast-BoneArcher = 멀리서 저격해 한 줄을 꿰뚫습니다.
lore-BoneArcher = 스승은 숨을 멈추고 머리를 비워야 명궁이 된다고 했습니다. 삼백 년이 지난 지금, 둘 다 완벽하게 해냈습니다.
about-beast-BellWraith = 고리 모양 종소리로 피해를 주고 탄막을 지웁니다.
lore-BellWraith = 평생 밤마다 인경을 쳤고, 죽었다고 그만둘 생각도 없습니다. 고이 잠들려던 묘지 이웃들의 원성이 자자합니다.
about-beast-Acolyte = 터지며 불을 붙이는 화염구를 던집니다.
lore-Acolyte = 공허의 비밀을 배우려고 사건의 지평선에 들어왔습니다. 지금까지 배운 것은 순찰로뿐입니다.
about-beast-Zealot = 가까이에서 가시를 부채꼴로 뿌립니다.
lore-Zealot = 참된 길은 오직 곧게 뻗어 있다고 믿습니다. 벽에 부딪힐 때마다 참된 길을 새로 깨닫습니다.
about-beast-Seer = 몬스터 사이를 타고 흐르는 광선을 쏩니다.
lore-Seer = 상대가 설 자리를 내다보고 친절하게 선까지 그어 줍니다. 비켜설 줄은 한 번도 내다보지 못했습니다.
about-beast-StarJelly = 적을 쫓는 혼불을 날리고 체력을 조금 회복해 줍니다.
lore-StarJelly = 용왕님 심부름을 나섰다가 길을 위로 잘못 들었습니다. 별인 줄 알고 소원을 비는 사람이 많아 나름 애쓰고 있습니다.
about-beast-MoonMoth = 고드름을 쏘아 몬스터를 느리게 하다 얼립니다.
lore-MoonMoth = 달을 향해 날아간 수많은 나방 중에 정말로 닿은 녀석입니다. 가 보니 춥기만 하고, 옥토끼는 떡 한 조각 주지 않았답니다.
about-beast-Thunderpuff = 주변 몬스터를 감전시키고 MP를 조금 채워 줍니다.
lore-Thunderpuff = 아직 어리다고 폭풍에 끼워 주지 않아 잔뜩 골이 난 구름입니다. 폭신해 보이지만 두 번 쓰다듬은 사람은 없습니다.
bestiary-reward-3 = 아이템 끌어오는 거리 증가
bestiary-reward-6 = 치명타 확률 증가
bestiary-reward-9 = 최대 체력 증가
bestiary-reward-12 = 소환수 강화

## Achievements

category-Combat = 전투
category-Journey = 여정
category-Collection = 수집
category-Mastery = 숙련
achievement-first_blood = 몸풀기
achievement-exterminator = 추풍낙엽
achievement-giant_killer = 작은 고추가 맵다
achievement-crown_collector = 왕관 수집가
achievement-sharp_eye = 정곡 찌르기
achievement-close_shave = 종이 한 장 차이
achievement-unbroken = 파죽지세
achievement-spellbinder = 도술의 달인
achievement-high_noon = 해가 중천에
achievement-midnight = 깊은 삼경
achievement-first_flight = 첫 날갯짓
achievement-out_of_the_dark = 어둠 밖으로
achievement-old_hand = 산전수전
achievement-above_the_clouds = 구름 위로
achievement-home_among_stars = 금의환향
achievement-star_painter = 별을 그리는 사람
achievement-never_daunted = 칠전팔기
achievement-light_of_foot = 깃털처럼 가볍게
achievement-dice_thrower = 주사위는 던져졌다
achievement-seasoned = 일취월장
achievement-in_the_gourd = 호리병 속으로
achievement-menagerie = 요괴 대가족
achievement-treasure_hunter = 보물 사냥꾼
achievement-feather_bed = 깃털 이불
achievement-gold_rush = 금 나와라 뚝딱
achievement-armoury = 걸어 다니는 무기고
achievement-four_guardians = 사신도
achievement-devout = 지성이면 감천
achievement-many_faces = 탈춤 한마당
achievement-blessed = 복이 넝쿨째
achievement-untouched = 털끝 하나 안 다치고
achievement-ghost_dancer = 신출귀몰
achievement-by_a_hair = 간발의 차
achievement-deepest_gate = 호랑이 굴에 들어가다
achievement-thrice_cursed = 삼재를 넘어
achievement-gladiator = 투기장의 샛별
achievement-champion = 천하장사
achievement-masterwork = 천하 명품
achievement-kindred_spirit = 이심전심
achievement-legend = 살아 있는 전설

## Goals. A verb is used only where the data never asks for just one

goal-Criticals = 치명타 { $count }번 터뜨리기
goal-Flaps = 날갯짓 { $count }번 하기
goal-Chests = 상자 { $count }개 열기
goal-Pieces = 깃털 { $count }개 모으기
goal-Casts = 스킬 { $count }번 쓰기
goal-SoulCasts = 영혼 스킬 { $count }번 쓰기
goal-Summons = 소환수 { $count }번 부르기
goal-Captures = 몬스터 { $count }마리 포획하기
goal-Bosses = 보스 { $count }번 물리치기
goal-Yang = 무기로 처치해 양의 기운 { $count }번 채우기
goal-Yin = 스킬로 처치해 음의 기운 { $count }번 채우기
goal-Kills = 몬스터 { $count }마리 처치하기
goal-NearMisses = 탄을 아슬아슬하게 { $count }번 피하기
goal-Stars = 별 { $count }개 그리기
goal-GoldFound = 골드 { $count } G 줍기
goal-Stages = 스테이지 { $count }번 클리어하기
goal-Flawless = 맞지 않고 스테이지 { $count }번 클리어하기
goal-CloseCalls = 3초 미만을 남기고 { $count }번 클리어하기
goal-Runs = 성패와 상관없이 모험 { $count }번 마치기
goal-Expeditions = 원정 { $count }번 떠나기
goal-BestCombo = { $count } 콤보 달성하기
goal-BestStage = 스테이지 { $count } 클리어하기
goal-BestWave = 투기장 { $count }웨이브 클리어하기
goal-BestScore = 모험 한 번에 { $count }점 얻기
goal-MostBoons = 모험 한 번에 축복 { $count }개 받기
goal-MostCurses = 저주 { $count }개를 안고 모험에 성공하기
goal-Wins = 모험 { $count }번 성공하기
goal-HardestWins = 어려움 던전에서 모험 { $count }번 성공하기
goal-Level = 레벨 { $count } 달성하기
goal-Species = 몬스터 { $count }종 포획하기
goal-Weapons = 무기 { $count }개 보유하기
goal-BestForging = 무기를 +{ $count }까지 강화하기
goal-Souls = 영혼 { $count }개 모으기
goal-BestSoul = 영혼을 레벨 { $count }까지 키우기
goal-Offerings = 신당에서 치성 { $count }번 드리기
goal-Classes = 직업 { $count }개 열기

## The arena

theme-Arena = 투기장
about-star_brush = 화가의 붓. 소박한 별 불꽃을 튕겨 냅니다.

## Boons round time

boon-knife_edge = 작두타기
about-boon-knife_edge = 남은 시간이 적을수록 탄이 강해집니다.
boon-quickening = 발등의 불
about-boon-quickening = 남은 시간이 적을수록 빨리 달리고 빨리 쏩니다.
boon-stolen_breath = 빼앗은 숨
about-boon-stolen_breath = 10초 아래에서 처치하면 시간과 체력을 얻습니다.
boon-midnight_bell = 제야의 종
about-boon-midnight_bell = 5초 아래에서는 1초마다 종이 울립니다.
boon-hoard = 놀부의 곳간
about-boon-hoard = 모래가 많을수록 탄이 강해집니다.
boon-sand_wall = 모래성
about-boon-sand_wall = 모래가 많을수록 덜 다칩니다.
boon-interest = 티끌 모아 태산
about-boon-interest = 깃털을 얻을 때마다 모래가 쌓입니다.
boon-dust_devil = 모래 회오리
about-boon-dust_devil = 1초마다 모래가 몬스터를 쫓아갑니다.
boon-small_change = 엽전 던지기
about-boon-small_change = 시간을 얻을 때마다 엽전이 몬스터에게 날아갑니다.
boon-fanfare = 풍년 징
about-boon-fanfare = 시간을 내면 신이 나고, 얻으면 징이 울립니다.
boon-borrowed_time = 빌린 시간
about-boon-borrowed_time = 10초 이상 남았으면 시간을 내고 시곗바늘을 던집니다.
boon-haggler = 에누리
about-boon-haggler = 흥정 값이 싸지고, 낸 시간만큼 탄이 강해집니다.
