# Written by a language model. No native speaker has reviewed it.

language =
    .name = 한국어

card =
    .site = Koi Scratch
    .hint = 여기를 긁어 보세요
    .foil-label = 스크래치 면입니다. 화살표 키로 긁거나 Enter 키로 여세요.
    .reveal = 바로 보기
    .revealed = 열렸습니다: { $prize }
    .again = 다시 긁기
    .sound = 소리
    .to = 받는 분 { $name }
    .from = 보낸 이 { $name }
    .copy = 복사
    .copied = 복사됨
    .open-link = { $host } 열기
    .kind-word = 그래도 잉어들이 행운을 빌어요.
    .feed-hint = 물을 톡 눌러 먹이를 주세요
    .more = 더 보기
    .locked-by-host = 이 페이지에서 열어 줄 때까지 잠겨 있어요
    .sample-note = 이 카드는 견본입니다. 받을 카드가 있었나요? 링크가 잘렸으니 보낸 분께 다시 요청하세요.
    .sample-message = 이런 깜짝 선물을 보내 보세요.
    .save-picture = 사진 저장
    .left-out = 카드의 그림은 빠졌습니다. 불러오지 못했거나 원본 사이트가 복사를 허용하지 않습니다.
    .picture-loading = 그림을 불러오는 중…
    .close = 닫기
    .make = 나도 만들기
    .unreadable = 이 카드를 열 수 없습니다
    .ask-again = 보낸 분께 링크나 QR 사진을 다시 요청해 주세요.
    .pick-for-me = 대신 골라 주기
    .opens-on = { $date }에 열립니다
    .ended-on = 이 카드는 { $date }에 종료되었습니다
    .last-day = { $date }까지 유효
    .ended = 종료

ticket =
    .match-rule = 같은 그림 3개면 당첨
    .sum-rule = 잉어가 나오면 그 금액,
        황금 잉어는 두 배.
    .pick-rule = 하나만 긁으세요.
        그것이 선물입니다.
    .prize = 상품
    .so-far = 지금까지
    .open-count = { $all }개 중 { $open }개
    .three-alike = 3개가 같아요! 나머지도 긁어 보세요.
    .matched = 3개 일치, 당첨!
    .no-match = 이번에는 맞지 않았어요
    .added-up = 잉어를 모두 더하면
    .no-koi = 이번에는 꽝이에요
    .picked = 고른 선물
    .sealed = { $number }번 칸, 닫힘
    .opened = { $number }번 칸: { $face }
    .winning = { $face }, 당첨
    .adding = { $face }, { $amount } 당첨
    .chosen = { $face }, 고른 것
    .passed = { $face }, 고르지 않음
    .koi = 잉어
    .coin = 엽전
    .lotus = 연꽃
    .moon = 달
    .fan = 부채
    .blossom = 매화
    .golden-koi = 황금 잉어
    .scratch-all = 모두 긁어 보세요
    .scratch-one = 어느 것으로 할까요?

thanks =
    .thank = 감사 인사
    .heading = 답장: { $name }
    .reply = { $name }, 고마워요! 카드 덕분에 행복했어요.
    .your-words = 메시지
    .share = 공유
    .copy-words = 글 복사
    .copied = 복사했습니다. { $name } 님과의 대화방에 붙여 넣으세요.
    .not-copied = 이 브라우저에서는 복사할 수 없습니다. 글을 길게 눌러 복사하세요.
    .long-press = 사진을 길게 눌러 보내거나 저장하세요.
    .show-prize = 사진에 선물 표시
    .show-amount = 사진에 금액 표시
    .show-line = “{ $line }” 표시
    .picture = 카드 사진

card-error =
    .cut = 링크가 전달되는 중에 잘렸습니다. 일부 메신저에서 생기는 일입니다.
    .damaged = 링크가 손상되었습니다. 일부가 바뀌었습니다.
    .fields-in-query = 카드 항목은 “?”가 아니라 “#” 뒤에 씁니다. 예: index.html#prize=Tea
    .oversized = 링크가 너무 큽니다. 한도는 64 KB, 압축을 풀면 256 KB입니다.
    .oversized-address = “{ $field }”의 주소가 너무 깁니다. 한도는 64 KB입니다.
    .newer-version = 더 새로운 버전의 사이트에서 만든 링크입니다. 새로 고치면 열릴 수 있습니다.
    .too-many-koi = 연못에는 잉어를 500마리까지 넣을 수 있습니다.
    .too-long = “{ $field }” 항목이 너무 깁니다. 한도는 { $limit }자입니다.
    .bad-value = “{ $field }” 값이 올바르지 않습니다. 가능한 값: { $values }
    .picture-failed = 그림을 불러오지 못했습니다.
    .picture-too-large = 그림이 한도인 6,400만 화소를 넘습니다.
    .no-amount-to-add-up = 합산하는 복권에는 “prize”에 ₩5,000 같은 금액 하나가 필요합니다.
    .choice-count = 고르는 복권에는 “choices”에 한 줄에 하나씩 2~9개가 필요합니다. 지금은 { $count }개입니다.
    .whole-group = 단체 전체의 링크입니다. 개인 링크를 사용하세요.
    .ends-before-opening = “ends”가 “opens”보다 앞섭니다.

card-file =
    .explanation = 이 파일은 스크래치 카드라서 미리 보기에서는 실행되지 않습니다. 컴퓨터 브라우저에서 열거나 보낸 분께 링크를 요청하세요.

theme =
    .new-year = 새해
    .new-year-title = 근하신년
    .new-year-greeting = 새해 복 많이 받으세요
    .new-year-greetings = 새해 복 많이 받으세요
        올해도 건강하세요
        소원 모두 이루세요
    .mid-autumn = 추석
    .mid-autumn-title = 즐거운 한가위
    .mid-autumn-greeting = 보름달처럼 풍성하세요
    .mid-autumn-greetings = 풍성한 한가위 보내세요
        보름달처럼 넉넉한 추석 되세요
        가족과 행복한 시간 보내세요
    .winter = 겨울
    .winter-title = 따뜻한 연말
    .winter-greeting = 따뜻한 겨울 보내세요
    .winter-greetings = 따뜻한 겨울 보내세요
        메리 크리스마스
        올 한 해 고마웠어요
    .birthday = 생일
    .birthday-title = 생일 축하해요
    .birthday-greeting = 행복한 하루 보내세요
    .birthday-greetings = 행복한 하루 보내세요
        소원을 빌어 보세요!
        오래오래 건강하세요
    .rain = 비
    .rain-title = 당신을 생각하며
    .rain-greeting = 비 온 뒤엔 맑아져요
    .rain-greetings = 비 온 뒤엔 맑아져요
        빨리 나으세요
        언제든 곁에 있을게요
    .plain = 기본
    .plain-title = 작은 선물
    .plain-greeting = 행운을 빌어요
    .plain-greetings = 작은 마음이에요
        늘 고마워요
        수고 많았어요

group =
    .and-more = 외 { $count }명
    .tap-yours = 내 이름이 적힌 봉투를 누르세요
    .for-someone-else = 내 봉투나, 대신 열어 줄 봉투를 누르세요
    .find = 이름 찾기
    .seal = 복
    .not-me = { $name } 님이 아닌가요?
    .envelopes = 모든 봉투
    .results = 모두의 결과
    .luckiest = 최고의 행운
    .no-prize = 꽝

front =
    .about = 긁으면 잉어가 헤엄치는 연못이 나오는 카드. 무료이며 가입이 필요 없습니다.
    .make = 카드 만들기
    .make-detail = 링크로 보내기
    .group = 단체로 보내기
    .group-detail = 세뱃돈, 추첨
    .embed = 삽입하기
    .embed-detail = 내 페이지에
    .playground = 실험실
    .playground-detail = 그리는 원리

maker-collect-note =
    .from-named = 이 카드를 { $sender }에게 보여 주고 받으세요.
    .from-sender = 이 카드를 보낸 사람에게 보여 주고 받으세요.

maker-invitation =
    .invitation = 스크래치 카드가 도착했어요:
    .named-invitation = { $name }, 스크래치 카드를 보내요:
    .group-invitation = 한 사람에 하나씩 봉투가 있어요. 자기 이름을 누르세요:

maker-poster =
    .scan = 스캔해서 긁어 보세요
    .hold = 길게 누르거나 스캔하세요
    .number = No. { $number }
