## Problems in data files. Each says what to write instead.

severity-error = 오류
severity-warning = 경고
problem-no-file = 해당 파일이나 폴더가 없습니다
problem-no-data = 이 폴더에는 데이터 파일이 없습니다. 스테이지 파일 이름은 stage7_monsters.json 형식입니다
problem-file-name = 게임이 읽지 않는 파일 이름입니다. stage7_monsters.json 또는 stage7_map.json 형식으로 바꾸세요
problem-two-files = { $first }, { $second }: 이름만 다른 같은 파일입니다. 하나만 남기세요
problem-not-a-file = 일반 파일이 아닙니다
problem-unreadable = 읽을 수 없습니다: { $cause }
problem-too-large = 파일 크기가 한도({ $limit } MiB)를 넘습니다
problem-too-deep = 중첩 깊이가 한도({ $limit }단계)를 넘습니다
problem-too-many = 항목 수가 한도({ $limit }개)를 넘습니다
problem-encoding = UTF-8, UTF-16, CP949 텍스트가 아닙니다. UTF-8로 저장하세요
problem-empty = 빈 파일입니다
problem-cut-off = 파일이 도중에 끝납니다. 내용이 잘렸거나 닫는 괄호가 빠졌습니다
problem-syntax = 여기에 올 수 없는 내용입니다. 괄호, 쉼표, 값이 남거나 빠졌는지 확인하세요
problem-syntax-comma = 여기에 쉼표가 빠졌습니다
problem-syntax-colon = 이 키 뒤에 콜론이 빠졌습니다
problem-syntax-quotes = 키와 문자열은 "Name", "60%"처럼 곧은 큰따옴표로 감싸세요
problem-syntax-text = 문자열이 닫히지 않았거나 잘못된 역슬래시가 있습니다. 큰따옴표로 닫으세요
problem-syntax-number = 5나 0.5처럼 숫자만 쓰세요
problem-syntax-comment = 주석이 닫히지 않았습니다. 끝에 */ 기호를 쓰세요
problem-syntax-after-end = 마지막 닫는 괄호 뒤에 내용이 더 있습니다
problem-missing-key = 여기에 "{ $missing }" 키가 빠졌습니다
problem-repeated-key = "{ $key }" 키가 두 번 나옵니다. 하나만 남기세요
problem-repeated-id = 이미 사용 중인 Id입니다({ $id }). 항목마다 다르게 쓰세요
problem-unknown-key = 알 수 없는 "{ $key }" 키는 무시합니다. 쓸 수 있는 키: { $known }
problem-unknown-key-guess = 알 수 없는 "{ $key }" 키는 무시합니다. 혹시 { $guess }인가요?
problem-unknown = "{ $typed }": 알 수 없는 { $key } 값입니다. { $known } 중 하나를 쓰세요
problem-unknown-guess = "{ $typed }": 알 수 없는 { $key } 값입니다. 혹시 { $guess }인가요?
problem-number = { $key } 값은 { $least }부터 { $most }까지의 숫자여야 합니다
problem-whole = { $key } 값은 { $least }부터 { $most }까지의 정수여야 합니다
problem-share = { $key } 값은 0부터 1까지입니다. 60%는 0.6으로 쓰세요
problem-percent = { $key } 값은 0부터 1까지입니다. { $typed }%는 { $share }처럼 쓰세요
problem-flag = { $key } 값은 true 또는 false여야 합니다
problem-text = { $key } 값은 큰따옴표로 감싼 1~{ $limit }자의 한 줄 문자열이어야 합니다
problem-list = { $key } 값은 대괄호로 감싼 목록이어야 합니다
problem-empty-list = { $key }에는 항목이 하나 이상 필요합니다
problem-object = { $key }에는 중괄호로 감싼 키와 값이 있어야 합니다
problem-pair = { $key } 값은 [12, 7]처럼 숫자 두 개여야 합니다
problem-span = { $key } 값은 숫자 하나 또는 [최소, 최대] 두 개여야 합니다
problem-span-order = { $key }에는 작은 수가 먼저 옵니다. [{ $second }, { $first }] 순서로 쓰세요
problem-params = Params 값은 숫자 다섯 개(HP, MP, 공격력, 방어력, 민첩)여야 하는데 { $found }개입니다
problem-no-health = HP는 1 이상이어야 합니다. 몬스터 파일에서 다섯 값이 모두 0이면 기본 능력치를 씁니다
problem-stage-number = Stage 값은 파일 이름과 맞아야 합니다. 값을 { $number }번으로 고치거나 파일 이름을 바꾸세요
problem-over-cap = 동시에 존재할 수 있는 몬스터 한도({ $cap }마리)를 넘습니다. { $cap } 이하로 쓰세요
problem-over-pool = 풀 하나에 탄환이 { $cap }발까지만 들어가므로 이 탄막은 발사할 수 없습니다. 둘로 나누세요
problem-counts = 항목의 Count 합계는 { $total }마리인데 NumberOfMonsters 한도는 { $most }마리입니다
problem-nobody-at-start = 스테이지 시작 시 몬스터가 없습니다. 보스가 아니고 SpawnWhen 키도 없는 몬스터를 추가하세요
problem-two-bosses = 보스는 스테이지당 하나인데 두 번째 보스가 있습니다. 일반 몬스터로 바꾸려면 "Boss": false를 추가하세요
problem-position = Position 값은 왼쪽 아래 기준 타일 좌표 [x, y] 또는 마커 이름이어야 합니다
problem-in-wall = 레이아웃 { $layout }에서는 이 위치가 벽 속이라 몬스터를 가장 가까운 바닥으로 옮깁니다
problem-regen-time = RegenTime에는 초 단위 숫자나 "never"를 적으세요
problem-not-for-boss = 보스는 마지막 조각만 남았을 때 한 번 등장하므로 { $key } 값은 무시됩니다
problem-marker-unreachable = { $key } 표식에는 갈 수 없어서, 몬스터가 가장 가까운 바닥으로 옮겨집니다
problem-spawn-when = SpawnWhen에는 "Time"과 "Pieces" 중 하나만 쓰세요. 또는 "rule"이라고 쓰세요
problem-sprite-path = Image 값은 경로가 아닌 이름입니다. 그림을 sprites 폴더에 넣고 그 이름을 쓰세요
problem-sprite-size = 스프라이트 한 변의 길이가 한도({ $limit } px)를 넘습니다
problem-not-png = 온전한 PNG 그림이 아닙니다
problem-code-page = 이 파일은 UTF-8이 아니어서 한국어(CP949)로 읽었습니다. 다른 언어의 글자는 깨지니 UTF-8로 저장하세요
problem-unknown-plain = "{ $typed }"은(는) 알 수 없는 { $key }입니다
problem-unknown-input = "{ $typed }"은(는) 키나 버튼의 이름이 아닙니다. { $example }처럼 적으세요
problem-no-picture = "{ $typed }"은(는) 알 수 없는 { $key }입니다. { $picture } 파일이 없습니다
problem-no-picture-guess = "{ $typed }"은(는) 알 수 없는 { $key }입니다. { $picture } 파일이 없습니다. 혹시 { $guess }인가요?
problem-picture-astray = { $picture } 파일이 없습니다. { $found } 파일은 읽지 않으니, 그 이름의 PNG로 저장하세요
problem-rows-alone = 옆에 { $picture } 파일이 없어 이 파일은 읽지 않습니다
problem-unused-row = "{ $key }" 애니메이션은 쓰이지 않습니다. 게임이 찾지 않고, { $look }을(를) 가리키는 Look도 없습니다
problem-unused-row-guess = { $look } 애니메이션은 쓰이지 않습니다. 혹시 { $guess }인가요?
problem-too-many-tiles = 이 시트에는 타일이 { $found }개 들어가는데, 그래픽 장치는 { $limit }개까지만 받습니다. 그림을 줄이세요
problem-tile-size = 지도의 타일은 한 변이 { $side } px이므로 이 시트는 그리지 않습니다
problem-mod-too-deep = { $inner } 폴더는 너무 깊이 있어 읽지 않습니다. { $name } 및 나머지 파일을 { $folder } 폴더로 옮기세요.
problem-mod-zipped = { $archive } 파일은 압축되어 있어 읽지 않습니다. { $folder } 폴더에 압축을 푸세요.
problem-replaces-whole = 이 파일은 게임의 { $name } 파일을 통째로 대신하는데, { $lacking } 등 필요한 항목이 없습니다. 게임의 파일을 복사한 뒤 거기에 더하세요
problem-not-for-monsters = { $key }은(는) 플레이어의 탄에만 쓰이므로 여기서는 무시합니다
problem-off-the-map = [{ $x }, { $y }]은(는) 지도 밖입니다. 지도는 { $width } x { $height } 타일입니다
problem-boss-overridden = 몬스터 "{ $name }"이(가) 보스이므로 { $key }은(는) 무시합니다. 둘 중 하나를 지우세요
problem-no-thief = enemies.json에 UsualThief가 없어 { $key }은(는) 무시합니다
problem-no-room-for-thief = 몬스터가 이미 한도인 { $cap }마리를 채우므로 { $key }은(는) 무시합니다
problem-too-few-kills = 깰 수 없는 웨이브입니다. 확실히 처치할 수 있는 수는 { $most }뿐입니다. { $key }을(를) 낮추거나 RegenTime을 줄이세요
problem-star-under-hazard = 깰 수 없는 스테이지입니다. [{ $x }, { $y }]의 별이 행성이나 블랙홀 밑에 있습니다
problem-star-too-far = 깰 수 없는 스테이지입니다. [{ $x }, { $y }]의 별까지 가는 길이 주어질 수 있는 시간보다 깁니다
problem-star-too-dear = 새 캐릭터의 기력은 { $most }뿐이어서 이 { $key }(으)로는 별을 그릴 수 없습니다
problem-place-under-hazard = [{ $x }, { $y }]의 시작점이나 출구가 행성이나 블랙홀 밑에 있어 플레이어가 다칩니다
problem-effect = 효과에는 "Stat", "Shot", "On" 키 중 하나가 필요합니다
problem-skill-slots = 스킬은 서로 다른 세 개까지만 장착할 수 있습니다
problem-map-size = 맵 크기가 한도({ $limit } x { $limit } 타일)를 넘습니다
problem-map-letter = { $key }에는 "{ $letter }" 문자를 쓸 수 없습니다. { $known } 중 하나를 쓰세요
problem-row-width = 이 행의 너비는 { $found }칸인데 맵의 너비는 { $wanted }칸입니다
problem-layer-height = { $key }의 행은 { $found }개인데 Walls의 행은 { $wanted }개입니다
problem-one-letter = Walls에는 { $letter } 문자가 딱 하나 있어야 하는데 { $found }개입니다
problem-exit-walled-in = 클리어할 수 없는 스테이지입니다. 시작 지점에서 [{ $x }, { $y }]의 출구까지 갈 수 없습니다
problem-boss-walled-in = 클리어할 수 없는 스테이지입니다. 시작 지점에서 [{ $x }, { $y }]의 보스까지 갈 수 없습니다
problem-route-too-long = 클리어할 수 없는 스테이지입니다. 시간을 최대한 벌고 최단 경로로 가도 출구에 닿지 못합니다

## The command line

in-file = { $file }: { $cause }
cannot-write = { $file } 파일을 쓰지 못했습니다: { $cause }
cannot-write-read-only = { $file } 파일은 읽기 전용이어서 쓰지 않았습니다
cannot-write-large = { $file } 파일은 다시 읽을 수 있는 한도인 { $limit } MiB를 넘게 되어 쓰지 않았습니다
recorded-beside = { $file } 파일은 읽기 전용이어서 녹화를 { $beside } 이름으로 저장했습니다
recording-too-long = 이 도전은 한도인 { $ticks }틱 또는 { $limit } MiB를 넘어 녹화할 수 없습니다
replay-loadout-limit = 이 녹화의 장비 정보가 한도인 { $limit } KiB를 넘습니다
flag-ignored = 이 명령에서 { $flag } 옵션은 효과가 없습니다
loadout-keys-ignored = 장비 파일의 다음 키는 전체 모험이나 투기장에서 효과가 없습니다: { $keys }
no-such-stage = { $stage }번 스테이지가 없거나 파일에 오류가 있습니다
no-such-dungeon = 선택할 수 있는 던전: { $known }
no-such-screen = 그런 이름의 화면은 없습니다. --list 옵션으로 목록을 확인하세요
no-display = 이 작업에 필요한 디스플레이를 찾지 못했습니다. check, simulate, replay --verify 명령은 디스플레이 없이 실행됩니다.
no-picture = 창에서 저장할 수 있는 그림을 얻지 못했습니다
record-needs-one-run = --record 옵션에는 --runs 1과 스테이지 하나가 필요합니다
check-stage = 스테이지 { $stage }: { $clock }초, 깃털 { $pieces }개, 몬스터 { $least }~{ $most }마리({ $monsters }), 보스: { $boss }
check-total = 오류 { $errors }건, 경고 { $warnings }건.
simulate-summary = 스테이지 { $stage }: { $runs }회 중 클리어 { $cleared }회, 사망 { $died }회, 시간 초과 { $timed_out }회.
simulate-cleared = 클리어할 수 있는 스테이지입니다. 평균 { $seconds }초가 걸렸습니다.
simulate-not-cleared = 클리어하지 못했습니다. 불가능하다는 뜻은 아니니 --bot expert 옵션으로 시도해 보세요.
simulate-peaks = 몬스터는 동시에 최대 { $monsters }마리, 탄환은 풀 하나에 최대 { $bullets }발이었습니다.
outcome-cleared = 클리어
outcome-died = 사망
outcome-timed-out = 시간 초과
outcome-unfinished = 미완료
replay-summary = 스테이지 { $stage }, 시드 { $seed }: { $ticks }틱 후 { $outcome }, 점수 { $score }점.
replay-verified = 검증 완료: 모든 틱이 일치합니다. 최종 해시는 { $hash }입니다.
replay-rules-stock = 규칙: 현재의 기본 규칙.
replay-rules-release = 규칙: 이전 릴리스의 규칙(릴리스 { $release }).
replay-rules-custom = 규칙: 사용자 정의. 데이터가 리플레이에 들어 있습니다.
replay-rules-absent = 규칙: 사용자 정의. 데이터가 리플레이에 들어 있지 않습니다.
replay-data-changed = 리플레이에 든 데이터가 손상되었거나 기록할 때의 데이터와 다릅니다
replay-data-limits = 리플레이에 든 데이터가 한도(파일 { $files }개, 파일당 { $each } MiB, 합계 { $all } MiB)를 넘습니다
recording-without-data = 모드가 너무 커서 리플레이에 담을 수 없습니다(한도: 파일 { $files }개, 파일당 { $each } MiB, 합계 { $all } MiB). 모드를 그대로 두어야 리플레이를 재생할 수 있습니다.
replay-differs = 리플레이가 { $tick }틱에서 처음 어긋납니다
replay-other-result = 모든 틱이 일치하지만 기록된 결과가 다릅니다
replay-other-rules = 다른 규칙이나 데이터로 기록되어 재생할 수 없습니다. --data 옵션으로 기록했다면 같은 폴더를 지정하세요
replay-damaged = 온전한 리플레이가 아닙니다({ $cause })
replay-lengths = 리플레이의 명령과 검증값 길이가 서로 다르거나 한도({ $limit }틱)를 넘습니다
replay-newer = 더 새로운 버전의 별깃털에서 만든 리플레이입니다(형식 { $format })
no-adapter = 쓸 수 있는 그래픽 어댑터가 없습니다. { $system ->
    [linux] GPU의 Vulkan 드라이버나 mesa-vulkan-drivers를 설치하세요.
   *[other] 그래픽 드라이버를 업데이트하세요.
}
drawing-failed = 그래픽 장치가 멈춰서 게임을 저장하고 종료했습니다. 다시 실행하면 이어서 할 수 있습니다.
kept-damaged = 저장된 파일을 읽지 못해 기본값으로 시작합니다. 원본은 { $file } 이름으로 남겨 두었습니다.
kept-stuck = { $file } 파일을 읽거나 옮길 수 없어, 바뀐 내용을 저장하지 않습니다.
kept-newer = { $file } 파일은 더 새로운 별깃털에서 만든 것입니다. 그대로 두며, 바뀐 내용은 저장하지 않습니다.

## Saves and the town

save-damaged = 저장 파일이 잘렸거나 손상되었습니다. 원본은 { $file } 이름으로 남겨 두었습니다.
save-empty = 저장 파일이 비어 있습니다. 원본은 { $file } 이름으로 남겨 두었습니다.
save-restored = 마지막으로 온전했던 저장 파일을 대신 불러왔습니다.
save-newer = { $file } 파일은 더 새로운 별깃털에서 저장한 것이라 그대로 두었습니다. 플레이하려면 게임을 업데이트해 주세요.
save-unreadable = { $file } 파일을 읽을 수 없어 그대로 두었습니다.
save-failed = 저장하지 못했습니다. 이전 저장 파일은 그대로입니다. { $file }: { $cause }
save-in-use = 그 캐릭터는 다른 게임 창에서 플레이 중입니다.
save-gone = 그 캐릭터의 저장 파일이 없습니다.
save-past-limits = 이 캐릭터가 저장 파일의 한도를 넘어 저장하지 못했습니다. { $file } 파일은 그대로입니다.
saves-out-of-reach = { $folder } 폴더를 열 수 없어 캐릭터를 보여 줄 수 없습니다: { $cause }
settings-slip = { $file } { $line }번째 줄: { $cause } (나머지 설정은 그대로입니다)
save-forked = 이 캐릭터의 저장 파일이 다른 곳에서 바뀌어, 지금까지의 진행을 별도의 캐릭터로 저장했습니다. 둘 다 남아 있습니다.
problem-no-way-out = { $key }에 "{ $place }" 항목이 없으면 플레이어가 나갈 수 없습니다
simulate-runs-cleared = 모험 한 번에 평균 { $seconds }초가 걸렸습니다.
simulate-lost-in = 스테이지 { $stage }에서 패배: { $count }회
simulate-runs-summary = 전체 모험: { $runs }회 중 클리어 { $cleared }회, 사망 { $died }회, 시간 초과 { $timed_out }회.
problem-sold-twice = 이 아이템은 이미 { $key }에 있습니다. 한 번만 적어 주세요

## Designers' commands

init-done = { $folder } 폴더에 스테이지 { $stage } 파일과 스키마를 만들었습니다. 다음 명령: starfeather edit --data "{ $folder }"
init-kept = { $folder } 폴더의 스키마를 새로 만들었습니다. 스테이지 파일은 그대로입니다.
edit-needs-folder = 여기에는 스테이지 파일이 없습니다. --data 옵션으로 폴더를 지정하거나 starfeather init my-stages 명령으로 새로 만드세요
heatmap-needs-one-stage = --heatmap 옵션에는 스테이지 하나가 필요합니다

## The sky

outcome-supernova = 초신성 폭발로 패배
problem-star-out-of-reach = 클리어할 수 없는 스테이지입니다. [{ $x }, { $y }]의 별은 허공을 한 번에 { $gap }칸 이하로 건너 닿는 단단한 땅에 있어야 합니다

## Balance

balance-weapon = 무기
balance-class = 직업
balance-soul = 영혼
balance-build = 구성
balance-boon = 축복
balance-without = 축복 없음
balance-curse = 저주
check-waves = 투기장: 웨이브 { $count }개
problem-colour = { $key }에는 0부터 255까지의 숫자 세 개(빨강, 초록, 파랑)가 필요한데 { $found }개가 있습니다
problem-too-many-entries = { $key }에는 항목을 { $most }개까지만 넣을 수 있습니다
problem-not-for-wave = 웨이브에서는 { $key } 키를 쓰지 않습니다. Kills만큼 처치하면 출구가 열립니다
problem-named-too-often = { $key }에는 이 이름을 { $most }번까지만 쓸 수 있습니다
balance-heading = | 종류 | 이름 | 가격 | 클리어 | 보스까지(초) | 보스전(초) | 분당 받은 피해 |
bench-no-data = 기본 데이터를 읽을 수 없어 측정할 수 없습니다
bench-failed = "{ $trial }" 측정이 끝나지 못했습니다
