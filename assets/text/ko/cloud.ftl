## The account

menu-cloud = 클라우드 저장
cloud-tab-log-in = 로그인
cloud-tab-register = 계정 만들기
cloud-tab-reset = 비밀번호 찾기
cloud-note-log-in = 로그인하면 어느 컴퓨터에서든 내 캐릭터로 이어 할 수 있습니다. 여기서 만든 캐릭터도 계정에 들어갑니다.
cloud-note-register = 비밀번호는 6자 이상으로 정하세요. 이 컴퓨터에서 만든 캐릭터는 새 계정에 들어갑니다.
cloud-note-reset = 새 비밀번호를 정할 수 있는 링크를 메일로 보내 드립니다.
cloud-email = 이메일
cloud-email-empty = 이메일 주소
cloud-password = 비밀번호
cloud-password-empty = 6자 이상
cloud-log-in = 로그인
cloud-register = 계정 만들기
cloud-reset = 링크 보내기
cloud-log-out = 로그아웃
cloud-sync-now = 지금 동기화
cloud-choose = 저장 고르기
cloud-waiting = 잠시만 기다려 주세요…
cloud-logged-in-as = { $email } 계정으로 로그인했습니다
cloud-logged-out = 로그아웃했습니다. 캐릭터는 이 컴퓨터에 그대로 있습니다.
cloud-not-logged-in = 로그인하지 않았습니다.
cloud-reset-sent = { $email } 계정이 있다면 링크가 곧 도착합니다.
cloud-others = 다른 계정의 캐릭터 { $count }명은 올리지 않습니다.
cloud-state-synced = 캐릭터가 모두 최신 상태입니다.
cloud-state-syncing = 동기화하는 중…
cloud-state-offline = 클라우드에 연결할 수 없습니다. 진행 상황은 이 컴퓨터에 저장했다가 나중에 올립니다.
cloud-state-conflict = 저장이 서로 다른 캐릭터가 있습니다.

## Two saves

conflict-heading = 저장 데이터가 서로 다릅니다
conflict-words = { $name } 캐릭터를 이 컴퓨터와 다른 컴퓨터에서 따로 플레이했습니다. 이어 할 데이터를 고르세요. 나머지는 백업으로 남습니다.
conflict-local = 이 컴퓨터
conflict-cloud = 클라우드
conflict-level = 레벨
conflict-gold = 골드
conflict-played = 플레이 시간
conflict-place = 위치
conflict-saved = 저장 시각
conflict-keep = 이 데이터로 계속
conflict-later = 나중에 정하기
cloud-backed-up = 고르지 않은 저장은 여기에 보관했습니다: { $file }
cloud-deleted-elsewhere = { $name } 캐릭터가 다른 컴퓨터에서 삭제되었습니다. 이곳의 마지막 저장은 여기에 보관했습니다: { $file }
cloud-in-play = { $name } 캐릭터가 다른 컴퓨터에서 바뀌었습니다. 타이틀 화면으로 나가면 받아 옵니다.
cloud-save-newer = { $name } 캐릭터의 클라우드 저장은 더 새로운 버전에서 만들었습니다. 게임을 업데이트하면 동기화됩니다.
cloud-save-damaged = { $name } 캐릭터의 클라우드 저장이 손상되어 받지 않았습니다. 이 컴퓨터의 저장은 그대로입니다.
cloud-too-large = 저장 { $id }의 크기가 너무 커서 클라우드에 올리지 못했습니다. 이 컴퓨터에는 그대로 있습니다.

## What can go wrong

cloud-offline = 서버에 연결할 수 없습니다. 연결을 확인하고 다시 시도하세요.
cloud-overloaded = 서버가 혼잡합니다. 잠시 뒤에 다시 시도하세요.
cloud-garbled = 서버의 응답을 이해할 수 없습니다. 접속 인증이 필요한 네트워크라면 먼저 인증하세요.
cloud-expired = 클라우드 로그인이 만료되었습니다. 계속 동기화하려면 다시 로그인하세요.
cloud-email-taken = 이미 계정이 있는 주소입니다. 로그인해 주세요.
cloud-bad-email = 이메일 주소가 올바르지 않습니다.
cloud-weak-password = 비밀번호가 너무 약합니다. 6자 이상으로 정하세요.
cloud-no-password = 비밀번호를 입력하세요.
cloud-wrong-login = 이메일 주소나 비밀번호가 틀렸습니다.
cloud-disabled = 사용이 중지된 계정입니다.
cloud-too-many-tries = 시도 횟수가 너무 많습니다. 몇 분 뒤에 다시 해 보세요.
cloud-too-many-resets = 재설정 메일을 너무 많이 보냈습니다. 마지막으로 받은 메일을 쓰거나 내일 다시 해 보세요.
cloud-over-quota = 서버 사용량이 한도에 이르렀습니다. 캐릭터는 이 컴퓨터에 안전하게 있으니 나중에 다시 해 보세요.
cloud-untrusted = 서버의 인증서를 믿을 수 없습니다({ $cause }). 컴퓨터의 날짜를 확인하세요. 학교나 회사 네트워크라면 그곳의 인증서를 설치해야 합니다.
cloud-proxy = 프록시({ $host })를 통과하지 못했습니다. 프록시 설정을 확인하거나 네트워크 관리자에게 문의하세요.
cloud-no-logins = 이 Firebase 프로젝트는 이메일과 비밀번호 로그인을 허용하지 않습니다.
cloud-denied = 클라우드가 저장에 대한 접근을 거부했습니다. Firebase 프로젝트에 게임의 보안 규칙이 없을 수 있습니다.
cloud-refused = 서버가 요청을 거부했습니다({ $code }). Firebase 프로젝트 ID와 API 키를 확인하세요.
cloud-no-project = 클라우드 저장이 설정되어 있지 않아 캐릭터는 이 컴퓨터에만 저장됩니다. Firebase 프로젝트를 쓰려면 project_id와 api_key를 다음 파일에 적으세요: { $file }
cloud-bad-project = 클라우드 저장이 꺼졌습니다. { $source }에 올바른 Firebase project_id와 api_key가 있어야 합니다.
cloud-half-set = 클라우드 저장이 꺼졌습니다. { $first }, { $second } 변수는 둘 다 설정하거나 둘 다 비워야 합니다.
cloud-bad-host = 클라우드 저장이 꺼졌습니다. { $name } 값은 127.0.0.1:8080처럼 호스트와 포트로 적으세요.
cloud-no-folder = 저장 폴더가 없습니다. --save-dir로 지정하세요.

## The command line

cloud-project = 프로젝트 { $id }
cloud-project-emulated = 프로젝트 { $id } (에뮬레이터)
cloud-counts = { $up }개를 올리고 { $down }개를 받았습니다.
cloud-summary = { $name }, 레벨 { $level }, { $gold } G, { $minutes }분 플레이, { $date } 저장
cloud-choose-by-flag = 양쪽 모두 진행되었습니다. `cloud sync --keep local` 또는 `--keep cloud`로 고르세요. 나머지는 백업됩니다.
standing-synced = 동기화됨
standing-waiting = 동기화 대기 중
standing-local = 이 컴퓨터에만 있음
standing-other-account = 다른 계정의 캐릭터
