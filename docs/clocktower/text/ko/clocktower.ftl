## 공용 파일의 항목. id로 찾습니다.

species-Cogling = 톱니돌이
about-Cogling = 표시된 길로 돌진하고, 멈춘 자리에서 톱니를 흩뿌립니다.
species-Horologist = 시계 장인
epithet-Horologist = 그에게는 모두가 지각생
about-Horologist = 톱니를 시계추처럼 휘두릅니다. 다치면 문자판을 돌립니다.
item-clocktower_hand = 분침
about-clocktower_hand = 적을 꿰뚫고, 열두 발마다 사방으로 퍼져 탄을 베어 냅니다.
boon-clocktower_mainspring = 큰 태엽
about-boon-clocktower_mainspring = 10초 미만일 때, 탄을 아슬아슬하게 피하면 시간이 늘어납니다.
boon-clocktower_escapement = 탈진기
about-boon-clocktower_escapement = 10초 이상일 때, 착지하면 시간을 내고 주변 몬스터를 얼립니다.

## pack.json이 쓰는 팩과 캠페인의 글.

line-clocktower-name = 시계탑
line-clocktower-about = 움직이는 바닥과 가시가 가득한 세 스테이지. 보스와 무기, 축복 둘이 들어 있습니다.
line-clocktower-campaign = 사라진 한 시간
line-clocktower-campaign-about = 자정에 종이 열한 번만 울립니다. 탑에 올라 남은 한 시간을 챙긴 자를 찾으세요.
line-clocktower-before-1 = 밤마다 한 시간이 모자라 온 마을이 하품을 합니다. 탑 아래에서 바퀴가 돌고 있습니다.
line-clocktower-before-2 = 열쇠가 맞았습니다. 축축한 문 너머에서 시계추가 흔들리고, 철문마다 그 박자를 따릅니다.
line-clocktower-before-3 = 계단은 문자판 위에서 끝납니다. 누군가 시간을 세어 서랍에 넣고 있습니다.
line-clocktower-ending = 서랍이 활짝 열리고 종이 열두 번 울립니다. 스파르타 마을은 한낮까지 늦잠을 잡니다.

## 스테이지 파일의 이름과 팻말, 대사.

line-clocktower-stage-1 = 큰 톱니바퀴
line-clocktower-stage-2 = 시계추 통로
line-clocktower-stage-3 = 문자판
line-clocktower-scrapper = 고물상 고블린
line-clocktower-apprentice = 견습 톱니돌이
line-clocktower-sign-hand = 예비 분침은 상자 안에. 끝이 뾰족하니 조심.
line-clocktower-sign-wheel = 바퀴가 도는 쪽으로 타시오. 열쇠는 북서쪽 방에 있음.
line-clocktower-ambush = 사방에서 작은 태엽 감는 소리가 납니다.
line-clocktower-sign-plate = 발판을 밟으면 끝의 철문이 6초 동안 열림. 가시는 날아서 넘을 것.
line-clocktower-sign-target = 과녁을 쏘면 위쪽 바닥이 움직임.
line-clocktower-sign-pair = 똑, 그리고 딱. 4초 안에 두 발판을 모두 밟을 것.
line-clocktower-sign-dial = 시계가 가는 동안 문자판에 올라서지 마시오.
line-clocktower-midnight = “시간이 없다고? 내 서랍에는 가득한데!”
