## The Mods screen
menu-mods = 모드
mods-none = 설치된 팩이 없습니다. 팩의 zip 파일을 이 창에 끌어다 놓으면 설치됩니다.
mods-note = zip 파일을 이 창에 끌어다 놓으면 설치됩니다. 두 팩이 서로 다르면 아래쪽 팩이 이깁니다.
mods-folder = 팩이 있는 곳: { $folder }
mods-no-folder = 팩을 둘 저장 폴더가 없습니다
mods-on = 켜짐
mods-off = 꺼짐
mods-broken = 제외됨
mods-by = 만든 이: { $author }
mods-named = 명령줄에서 지정함
mods-turn-on = 켜기
mods-turn-off = 끄기
mods-remove = 제거
mods-remove-words = { $name } 팩을 팩 폴더 밖으로 옮깁니다. 이 팩에서 얻은 것은 캐릭터에게 남아 있고, 팩을 다시 넣으면 다시 쓸 수 있습니다.
mods-removed = 옮긴 곳: { $file }
mods-campaigns = 마을 성문에서 시작: { $names }
mods-proven = 클리어 가능 확인됨. 재생하기
mods-proving = 클리어 기록을 확인하는 중…
mods-unproven = 클리어 가능 여부 미확인
mods-more-stages = 그 밖에 스테이지 { $count }개, 그중 { $proven }개는 클리어 가능 확인됨
mods-installed = 설치됨: { $name }
mods-installed-later = 설치됨: { $name }. 타이틀 화면으로 돌아가면 적용됩니다.
mods-not-installed = 설치하지 못했습니다. { $file }: { $cause }
mods-left-out = { $name } 팩을 제외했습니다. 이유는 모드 화면에 있습니다.
mods-proof-kept = 이 승리를 스테이지의 클리어 기록으로 팩에 보관했습니다.
result-score-packs = 점수 (팩 사용)
result-best-packs = 팩 사용 최고 기록!

## Campaigns
gate-campaigns = 캠페인
campaigns-greeting = 나그네들이 다른 길 소식을 가져왔소. 하나하나가 따로 떠나는 모험이오.
campaign-stages = 스테이지
campaign-gear = 장비
campaign-own-gear = 내 장비
campaign-step = { $steps }장 중 { $step }장
campaign-choose = 갈 길을 고르세요
campaign-missing = 이 모험은 { $name }의 것인데, 그 팩이 꺼져 있거나 없습니다. 팩이 돌아올 때까지 여기서 기다립니다.
victory-campaign-heading = 캠페인 완료
report-campaign-won = 캠페인 완료: { $dungeon }

## Commands
no-such-pack = 사용 중인 팩 가운데 { $id } 팩이 없습니다. --pack으로 폴더나 zip을 지정하세요
no-such-campaign = { $id } 캠페인이 없습니다. 있는 캠페인: { $known }
no-campaigns = { $id } 캠페인이 없습니다. --pack으로 팩을 지정하세요
pack-left-out = { $file }에 오류가 있어 제외했습니다. starfeather check로 볼 수 있습니다
check-left-out = 제외됨: { $file }
check-campaign = 캠페인 { $id }: { $name }, 스테이지 { $count }개
edit-needs-unzipped = 편집기는 폴더만 엽니다. 먼저 { $file }의 압축을 푸세요
init-pack-done = { $folder }에 팩을 만들었습니다. 다음: starfeather edit --pack "{ $folder }"
pack-needs-others = 팩이 혼자서는 열리지 않습니다. 함께 쓰는 팩을 Requires에 적으세요
pack-proven = 스테이지 { $stage }: 고수 봇이 시드 { $seed }에서 클리어했습니다.
pack-proven-kept = 스테이지 { $stage }: 팩에 있는 기록이 시드 { $seed }에서 클리어합니다.
pack-unproven = 스테이지 { $stage }: 클리어한 봇이 없어 클리어 가능으로 표시되지 않습니다. 편집기에서 직접 클리어한 뒤 다시 묶으세요
pack-done = { $file } 파일을 만들었습니다. 클리어 가능 확인: { $stages }개 중 { $proven }개.

## Problems
problem-pack-files = 팩에는 파일을 { $limit }개까지만 넣을 수 있습니다
problem-pack-size = 팩은 압축을 풀었을 때 { $limit } MiB까지만 됩니다
problem-pack-twice = 팩에 { $name } 파일이 두 개 있습니다
problem-pack-link = { $name }: 링크나 특수 파일입니다. 팩에는 일반 파일만 넣을 수 있습니다
problem-pack-outside = { $name }: 팩 바깥을 가리킵니다
problem-pack-not-zip = 폴더도 아니고 읽을 수 있는 zip도 아닙니다 ({ $cause })
problem-pack-empty = 여기에는 pack.json도, 스테이지 파일이나 그림, 소리, 문구도 없습니다
problem-pack-id = { $key }에는 글자, 숫자, -, _만 { $limit }자까지 쓸 수 있습니다
problem-pack-stray = 이 파일은 읽지 않습니다. 소리는 sounds/이름.ogg 또는 .wav, 문구는 text/언어/이름.ftl에 둡니다
problem-pack-namesake = { $other }의 id도 { $id }이므로 그 팩을 대신 씁니다
problem-pack-requires = { $id } 팩이 필요한데 설치되어 있지 않습니다
problem-pack-requires-unused = { $id } 팩이 필요한데, 그 팩이 꺼져 있거나 오류가 있거나 거꾸로 이 팩을 필요로 합니다
problem-pack-breaks = 이 팩이 바꾸거나 지운 것 때문에 다른 파일에 오류가 { $count }개 생깁니다
problem-pack-conflict = { $earlier } 팩과 { $later } 팩이 모두 { $what } 값을 정합니다. 나중 팩인 { $later } 쪽을 씁니다
problem-nothing-to-remove = 지울 "{ $id }" 항목이 없습니다
problem-campaign-stage = 팩에 스테이지 { $stage }번이 없습니다. stage{ $stage }_monsters.json 파일이 필요합니다
problem-not-for-campaign = { $key } 값은 캠페인의 장비 설정에서는 효과가 없습니다
problem-not-a-sound = 게임이 재생할 수 없는 소리입니다. Ogg Vorbis나 WAV로 저장하세요
problem-message-syntax = 올바른 Fluent 문구가 아닙니다 ({ $cause })
problem-message-size = 문구 하나는 { $bytes }바이트, 여는 괄호 { $brackets }개까지만 됩니다
problem-no-line = text/en에 { $id } 메시지가 없어 플레이어에게 id가 그대로 보입니다
problem-message-unused = { $id } 메시지는 어디에도 표시되지 않습니다. 게임의 메시지도, 어떤 항목의 Id에 대한 메시지도 아니며 line-으로 시작하지도 않습니다
problem-message-variable = 게임은 { $id } 메시지에 { $name } 변수를 넘겨주지 않습니다
problem-language-name = 이 언어는 language-name 문구가 있고 폴더 이름이 es 같은 언어 코드여야 고를 수 있습니다

## The keys of pack.json
means-pack-Id = 명령과 저장 파일에서 이 팩을 부르는 이름. 글자, 숫자, -, _만 씁니다. 배포한 뒤에는 바꾸지 마세요.
means-pack-Name = 모드 화면에 나오는 이름. 팩의 모든 문구는 line-으로 시작하는 문구 id로 적으면 번역됩니다.
means-Version = 이름 옆에 표시됩니다.
means-Author = 만든 이.
means-Requires = 이 팩이 바탕으로 삼는 팩들의 id. 그 팩들을 먼저 읽습니다.
means-Campaigns = 이 팩의 스테이지를 차례로 도는 모험. 성문에서 고릅니다.
means-Campaigns-Name = 성문에 나오는 이름.
means-Campaigns-Stages = 순서대로: 스테이지 번호, 그중에서 고를 번호 목록, 또는 Stage와 Text가 있는 객체.
means-Stages-Stage = 스테이지 번호, 또는 그중에서 고를 번호 4개까지의 목록.
means-Stages-Text = 이 단계 앞에 보여 줄 글.
means-Ending = 마지막 스테이지 뒤에 보여 줄 글.
means-Loadout = 누구나 이 장비로 플레이합니다. 키는 장비 설정 파일과 같습니다. 없으면 캐릭터 자신의 장비를 씁니다.
