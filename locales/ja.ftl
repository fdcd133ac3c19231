# Written by a language model. No native speaker has reviewed it.

language =
    .name = 日本語

card =
    .site = Koi Scratch
    .hint = ここを削ってね
    .foil-label = スクラッチ面。矢印キーで削るか、Enter キーで開きます。
    .reveal = すぐに見る
    .revealed = 開きました：{ $prize }
    .again = もう一度削る
    .sound = サウンド
    .to = { $name }へ
    .from = { $name }より
    .copy = コピー
    .copied = コピーしました
    .open-link = { $host } を開く
    .kind-word = それでも、鯉たちが幸運を願っています。
    .feed-hint = 水面をタップしてエサをあげよう
    .more = 続き
    .locked-by-host = このページが開けるまでロックされています
    .sample-note = これは見本です。カードが届くはずでしたか？リンクが途中で切れています。送り主にもう一度頼んでください。
    .sample-message = こんなサプライズを贈りませんか。
    .save-picture = 画像を保存
    .left-out = カードの画像は入っていません。読み込めていないか、配信元がコピーを許可していません。
    .picture-loading = 画像を読み込んでいます…
    .close = 閉じる
    .make = 自分でも作る
    .unreadable = このカードは開けませんでした
    .ask-again = 送り主に、リンクか QR 画像をもう一度送ってもらってください。
    .pick-for-me = おまかせ
    .opens-on = { $date } に開きます
    .ended-on = このカードは { $date } に終了しました
    .last-day = { $date } まで有効
    .ended = 終了

ticket =
    .match-rule = 同じ絵が3つで当たり
    .sum-rule = 鯉が出たらその金額。
        金の鯉なら2倍。
    .pick-rule = 削れるのは1つだけ。
        それがあなたのもの。
    .prize = 賞品
    .so-far = ここまでの合計
    .open-count = { $all } 個中 { $open } 個
    .three-alike = 3つそろいました！残りも削ってね。
    .matched = 3つそろって当たり！
    .no-match = 今回はそろいませんでした
    .added-up = 鯉の合計は
    .no-koi = 今回ははずれ
    .picked = 選んだのは
    .sealed = { $number } 番、未開封
    .opened = { $number } 番：{ $face }
    .winning = { $face }、当たり
    .adding = { $face }、{ $amount } 当たり
    .chosen = { $face }、選んだもの
    .passed = { $face }、選ばなかったもの
    .koi = 鯉
    .coin = 銭
    .lotus = 蓮
    .moon = 月
    .fan = 扇
    .blossom = 梅
    .golden-koi = 金の鯉
    .scratch-all = 全部削ってね
    .scratch-one = どれにする？

thanks =
    .thank = お礼を送る
    .heading = { $name }への返事
    .reply = { $name }、ありがとう！すてきなカードでした。
    .your-words = メッセージ
    .share = 共有
    .copy-words = 文をコピー
    .copied = コピーしました。{ $name }とのチャットに貼り付けてください。
    .not-copied = このブラウザではコピーできません。文を長押ししてコピーしてください。
    .long-press = 画像を長押しすると、送信や保存ができます。
    .show-prize = 贈り物を画像に入れる
    .show-amount = 金額を画像に入れる
    .show-line = 「{ $line }」を入れる
    .picture = カードの画像

card-error =
    .cut = リンクが途中で切れています。チャットアプリで起こることがあります。
    .damaged = リンクが壊れています。一部が書き換わっています。
    .fields-in-query = カードの項目は「?」ではなく「#」の後に書きます。例：index.html#prize=Tea
    .oversized = リンクが大きすぎます。上限は 64 KB、展開後 256 KB です。
    .oversized-address = 「{ $field }」のアドレスが長すぎます。上限は 64 KB です。
    .newer-version = このリンクは新しい版のサイトで作られています。再読み込みすると開けるかもしれません。
    .too-many-koi = 池に入る鯉は 500 匹までです。
    .too-long = 「{ $field }」が長すぎます。上限は { $limit } 文字です。
    .bad-value = 「{ $field }」が正しくありません。使える値：{ $values }
    .picture-failed = 画像を読み込めませんでした。
    .picture-too-large = 画像が上限の 6,400 万画素を超えています。
    .no-amount-to-add-up = 合計するくじには、「prize」に ¥88 のような金額が1つ必要です。
    .choice-count = 選ぶくじには、「choices」に1行ずつ 2〜9 個の選択肢が必要です。今は { $count } 個です。
    .whole-group = これはグループ全員のリンクです。個人のリンクを使ってください。
    .ends-before-opening = 「ends」が「opens」より前になっています。

card-file =
    .explanation = このファイルはスクラッチカードで、プレビューでは動きません。パソコンのブラウザで開くか、送り主にリンクを頼んでください。

theme =
    .new-year = お正月
    .new-year-title = 謹賀新年
    .new-year-greeting = 福が舞い込みますように
    .new-year-greetings = あけましておめでとうございます
        今年もよろしくお願いします
        健やかな一年になりますように
    .mid-autumn = お月見
    .mid-autumn-title = 中秋の名月
    .mid-autumn-greeting = 同じ月を見上げて
    .mid-autumn-greetings = 同じ月を見上げて
        すてきな十五夜を
        実り多い秋になりますように
    .winter = 冬
    .winter-title = 冬のごあいさつ
    .winter-greeting = あたたかい冬を
    .winter-greetings = あたたかい冬を
        メリークリスマス
        よいお年をお迎えください
    .birthday = 誕生日
    .birthday-title = お誕生日おめでとう
    .birthday-greeting = すてきな一年になりますように
    .birthday-greetings = すてきな一年になりますように
        願いごとをどうぞ！
        いつまでもお元気で
    .rain = 雨
    .rain-title = あなたを想って
    .rain-greeting = やまない雨はありません
    .rain-greetings = やまない雨はありません
        お大事に
        いつでも頼ってね
    .plain = シンプル
    .plain-title = ちいさなサプライズ
    .plain-greeting = 幸運を
    .plain-greetings = ほんの気持ちです
        いつもありがとう
        よくがんばりました

group =
    .and-more = ほか { $count } 人
    .tap-yours = 自分の名前の袋をタップ
    .for-someone-else = 自分の袋、または代わりに開ける袋をタップ
    .find = 名前を探す
    .seal = 福
    .not-me = { $name }ではない
    .envelopes = すべての袋
    .results = みんなの結果
    .luckiest = 一番の幸運
    .no-prize = はずれ

front =
    .about = 削ると、鯉の泳ぐ池があらわれるカード。無料、登録不要。
    .make = カードを作る
    .make-detail = リンクで送れます
    .group = みんなに送る
    .group-detail = お年玉、抽選
    .embed = 埋め込む
    .embed-detail = 自分のページに
    .playground = 実験室
    .playground-detail = 描画のしくみ

maker-collect-note =
    .from-named = このカードを{ $sender }に見せて受け取ってください。
    .from-sender = このカードを送り主に見せて受け取ってください。

maker-invitation =
    .invitation = スクラッチカードが届いています：
    .named-invitation = { $name }、スクラッチカードをどうぞ：
    .group-invitation = 一人に一つずつ袋があります。自分の名前をタップしてね：

maker-poster =
    .scan = 読み取って削ろう
    .hold = 長押しか読み取りで開く
    .number = No. { $number }
