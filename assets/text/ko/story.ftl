# The captions under the story's panels.
story-opening-1 = 은비는 밤마다 날개를 펴고 하늘에 별을 그렸습니다.
story-opening-2 = 어느 밤 어둠이 하늘을 찢었고, 은비는 깃털을 흩날리며 떨어졌습니다.
story-opening-3 = 스파르타 마을 아래, 깃털의 빛이 모래처럼 새어 나가고 있습니다.
story-sky-1 = 날개를 되찾았습니다. 그런데 묘지 위로 별이 하나둘 꺼져 갑니다.
story-sky-2 = 사도들이 사건의 지평선에 별을 바치고 있습니다. 은비가 날아오릅니다.
story-ending-1 = 지평선이 부서지고, 빼앗겼던 별들이 쏟아져 나옵니다.
story-ending-2 = 온 마을이 올려다보는 밤하늘에, 은비가 다시 별을 그립니다.
