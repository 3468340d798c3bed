## Fifteen

fifteen-name = 15パズル
fifteen-tagline = タイルを順番にならべよう
fifteen-challenge = できるだけ少ない手数でそろえます。
fifteen-help =
    左上の1から順にならべ、最後を空きにします。上の行から1色ずつそろえましょう。

    { $device ->
        [finger] 空きのとなりのタイルをタップするかスワイプします。シャッフルの盤では、空きと同じ行や列ならまとめて動きます。
        [pad] 十字キーでタイルを動かし、Xでまぜ直します。
       *[keys] 空きのとなりのタイルをクリックします。シャッフルの盤では、空きと同じ行や列ならまとめて動きます。矢印やスワイプでその向きに1枚、Shiftつきで全部動きます。番号とEnterでも動かせます。

            Spaceでまぜ直し、Tで解き方、Sで自動、Rで検討、Eで局面作りです。
    }
fifteen-size = { $width }×{ $height }
fifteen-subtitle = { $size }、{ $start ->
        [descending] 逆順
       *[shuffled] シャッフル
    }
fifteen-shuffled = シャッフル
fifteen-reshuffle = まぜ直す
fifteen-descending = 逆順
fifteen-note = { $all }枚中{ $count }枚が正しい位置
fifteen-note-how = { $device ->
        [finger] タップかスワイプで動かします。
        [pad] 十字キーで動かします。
       *[keys] クリックか矢印で動かします。
    }
fifteen-runs = まとめ手数
fifteen-speed = 毎秒の枚数
fifteen-speed-short = 枚/秒
fifteen-row = { $row }行目
fifteen-average = { $count }回平均
fifteen-latest = { $count ->
        [0] 新しいシャッフルを自力で解くと記録されます。
       *[other] 最近: { $times }
    }
fifteen-slide = { $tile }を{ fifteen-direction }へ
fifteen-cell = { $state ->
        [gap] 空き
        [home] { $tile }、正しい位置
       *[away] { $tile }
    }{ $slides ->
        [yes] 、動かせます
       *[no] {""}
    }
fifteen-slid = { $tiles }を{ fifteen-direction }へ動かしました
fifteen-notation = タイルの番号かU、D、L、Rを入力
fifteen-direction = { $direction ->
        [U] 上
        [D] 下
        [L] 左
       *[R] 右
    }
fifteen-edit-how = { $device ->
        [finger] 2枚タップで入れかえます。
        [pad] Aで2枚選ぶと入れかえます。
       *[keys] 2枚クリックで入れかえ。入力も可能。
    }
fifteen-page-times = タイム
fifteen-columns = 横{ $count }マス
fifteen-rows = たて{ $count }マス
fifteen-sizes = コーチは4×4までは最短の手順を、より大きい盤では短めの手順を見つけます。
fifteen-by-fringe = 行と列
fifteen-by-row = 行ごと
fifteen-picture = 絵
fifteen-own-picture = 好きな絵を選ぶ…
fifteen-picture-opening = 絵を開いています…
fifteen-hover = なぞって動かす
fifteen-hover-how = まず空きを指すと、空きがポインターについてきます。
fifteen-inverted = 矢印で空きを動かす
fifteen-summary = { fifteen-size }、{ count-moves }
fifteen-not-touching = { $tile }は空きのとなりではありません。
fifteen-not-in-line = { $tile }は空きと同じ行や列にありません。
fifteen-no-such-tile = { $tile }はありません。タイルは1から{ $last }です。
fifteen-too-few = { fifteen-direction }へ動かせるタイルは{ $count ->
        [0] ありません
       *[other] { $count }枚だけです
    }。
fifteen-move-spelling = 手はU、D、L、R（R3のように枚数もつけられます）か、タイルの番号で書きます。
fifteen-run-length = 一度に動かせるのは1枚から{ $most }枚です。
fifteen-board-size = 盤はたて横とも{ $least }から{ $most }マスで、行は/で区切ります。
fifteen-row-length = { $row }行目の長さが1行目（{ $width }マス）とちがいます。
fifteen-tile-twice = タイル{ $tile }が2枚あります。
fifteen-unsolvable = この盤は解けません。どれか2枚を入れかえると解けます。
fifteen-no-start = 初期配置には「board」か「classic」が必要です。

## Pasted positions

fifteen-no-position = 盤がありません。盤は1 2 3/4 5 6/7 0 8のように書きます。
fifteen-several-positions = 盤が2つ以上あります。
fifteen-line-too-long = この行は盤としては長すぎます。
fifteen-not-a-tile = 「{ $word }」はタイルの番号でも空きの印でもありません。
fifteen-gap-unmarked = 空きの場所がわかりません。0と書いてください。
fifteen-size-disagrees = 大きさは{ $width }×{ $height }なのに、{ $count }マスあります。
fifteen-shape-unclear = { $count }マスでは{ $width }×{ $height }か{ $height }×{ $width }かわかりません。行を/で区切ってください。
fifteen-count = { $count }マスでは長方形の盤になりません。
fifteen-too-many = 1つの行やリンクのゲームの数が上限の{ $limit }をこえています。
fifteen-loose-count = 数はR3のように文字のすぐ後に書きます。
fifteen-moves-leave-board = この手順は完成した盤から始まらず、完成した盤でも終わりません。手順の前に盤を書いてください。
fifteen-moves-outside = この手順では空きが{ $width }×{ $height }の盤の外に出ます。
fifteen-moves-size = この手順の盤は、行と列が{ $least }から{ $most }まででなければなりません。
fifteen-scramble-broken = この行は上のスクランブルの続きで、上の答えは途中までのものです。1行で書いてください。
fifteen-link-no-replay = slidysimのリンクに手順がありません。
fifteen-as-scramble = 手順をスクランブルとして読みました。解答なら、前に「Solution:」と書いてください。
fifteen-as-solution = 手順を解答として読みました。スクランブルなら、前に「Scramble:」と書いてください。
fifteen-size-guessed = 大きさは手順から{ $width }×{ $height }としました。ちがうときは、手順の前に4x4のように書いてください。
fifteen-lines-joined = 2行以上を1つのスクランブルとして読みました。
fifteen-gap-moves = 文字を空きの動きとして読みました。そう読んだときだけ盤が完成します。
fifteen-not-solved = この手順では盤が完成しません。

## Teach me

fifteen-teach-home = { $tile }を正しい位置へ
fifteen-teach-home-how = 進む先を空けて動かす、のくり返し。
fifteen-teach-park = { $tile }を待たせよう
fifteen-teach-park-row = 行のはしでペアの相手を待ちます。
fifteen-teach-park-column = 残り2行。正しい位置の下で待ちます。
fifteen-teach-line-up = { $first }と{ $second }をならべよう
fifteen-teach-line-up-row = 1枚を相手の位置、もう1枚をその下へ。
fifteen-teach-line-up-column = 1枚を相手の位置、もう1枚をその横へ。
fifteen-teach-turn-in = { $first }と{ $second }を回し入れよう
fifteen-teach-turn-in-row = 2枚が続けて入り、行がそろいます。
fifteen-teach-turn-in-column = 2枚が続けて入り、列がそろいます。
fifteen-teach-last-square = 最後の3枚を回そう
fifteen-teach-last-square-how = そろうまでぐるぐる回します。
