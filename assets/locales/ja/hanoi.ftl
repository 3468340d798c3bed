## Hanoi

hanoi-name = ハノイ
hanoi-tagline = 塔を1枚ずつ移そう
hanoi-challenge = できるだけ少ない手数で塔を作ります。
hanoi-category = { hanoi-subtitle }{ $ends ->
        [random] 、ランダム
       *[tower] {""}
    }
hanoi-help =
    円盤を1枚ずつ動かし、塔を赤い棒へ移します。小さい円盤の上には置けません。

    { $device ->
        [finger] 円盤をドラッグするか、棒を順にタップします。元の棒にもどすのは数えません。棒の数、ルール、ランダム配置は「設定」にあります。
        [pad] ◀と▶で棒を選び、Aで円盤を持つか置きます。元の棒にもどすのは数えません。
       *[keys] ドラッグするか、棒を順にクリックするか、1と3のように番号を押します。矢印キーとEnterも使えます。元の棒にもどすのは数えません。

            Tで解き方、Sで自動、Rで検討、Eで局面作り。棒の数、ルール、ランダム配置は「設定」にあります。
    }
hanoi-subtitle = { hanoi-discs }、{ hanoi-pegs }{ $rule ->
        [free] {""}
       *[other] 、{ hanoi-rule }
    }
hanoi-pegs = 棒{ $pegs }本
hanoi-rule = { $rule ->
        [cyclic] 一方通行
        [adjacent] となりだけ
       *[free] 自由
    }
hanoi-rule-how = { $rule ->
        [cyclic] 右どなりへだけ。右はしの次は左はし。
        [adjacent] となりの棒へだけ動かせます。
       *[free] どの棒へも動かせます。
    }
hanoi-sizes = { hanoi-rule-how }{ hanoi-pegs }ならコーチは{ $most }枚まで解けます。
hanoi-tower-start = 塔から
hanoi-random-start = ランダムから
hanoi-tower-goal = 塔へ
hanoi-random-goal = ランダムへ
hanoi-triangle = プレイ中も三角形
hanoi-triangle-how = 棒が3本のとき、局面は三角形の中の点に、手順はその上の道になります。
hanoi-start = スタート
hanoi-edit-how = { $device ->
        [finger] 円盤を好きな棒へドラッグ。
        [pad] ▲▼で円盤を選び、◀▶で動かします。
       *[keys] ドラッグか「3 2/1/」の形で入力。
    }
hanoi-transfer = 円盤{ $disc }を棒{ $from }から棒{ $to }へ
hanoi-pile = { $count ->
        [0] 空
        [one] 円盤{ $discs }
       *[other] 下から円盤{ $discs }
    }
hanoi-peg = { $kind ->
        [goal] 棒{ $peg }、ゴール、{ $pile }
        [arranged] 棒{ $peg }、{ $pile }。ゴールは{ $goal }
       *[plain] 棒{ $peg }、{ $pile }
    }
hanoi-notation = 手を入力（例: 1-3）
hanoi-lesson-now = 次は{ $next }。
hanoi-note-arrange = ゴールと同じ形にならべよう
hanoi-discs = 円盤{ $discs }枚
hanoi-goal = ゴール
hanoi-on-goal = ゴール枚数
hanoi-note-take = 塔を赤い棒へ移そう
hanoi-note-take-how = { $rule ->
        [free] { $device ->
            [finger] ドラッグするか、棒を2本タップ。
            [pad] ◀▶で棒を選び、Aで持つ・置く。
           *[keys] ドラッグ、クリック、1〜{ $pegs }キーで操作。
        }
       *[other] { hanoi-rule-how }
    }
hanoi-note-put = 円盤{ $disc }を持っています
hanoi-note-put-how = 置く棒を選んでください。
hanoi-perfect = パーフェクト！
hanoi-one-more = 1枚ふやす
hanoi-summary = { hanoi-discs }、{ count-moves }
hanoi-empty-peg = 棒{ $peg }には円盤がありません。
hanoi-too-large = 円盤{ $disc }は小さい円盤{ $under }の上に置けません。
hanoi-no-such-peg = 棒{ $peg }はありません。
hanoi-peg-off-board = 棒{ $peg }はありません。棒は1から{ $pegs }です。
hanoi-against-cyclic = 一方通行では、棒{ $from }からは棒{ $next }へだけ動かせます。
hanoi-against-adjacent = このルールでは、となりの棒へだけ動かせます。
hanoi-no-such-rule = 「{ $rule }」というルールはありません。ルールはfree、cyclic、adjacentです。
hanoi-move-spelling = 手は1-3のように、2本の棒を-でつないで書きます。
hanoi-peg-count = 局面は「3 2/1/」のように3〜5本の棒を/で区切ります。{ $count }本にはできません。
hanoi-not-a-disc = 「{ $disc }」は円盤ではありません。番号は1から最大{ $most }です。
hanoi-disc-twice = 円盤{ $disc }が2枚あります。
hanoi-disc-missing = 円盤{ $disc }がありません。
hanoi-goal-pegs = 棒がゴールは{ $goal }本、スタートは{ $start }本で、合いません。
hanoi-goal-discs = 円盤がゴールは{ $goal }枚、スタートは{ $start }枚です。同じ数にしてください。
hanoi-beyond-search = 棒{ $pegs }本で最短がわかるのは{ $most }枚までですが、これは{ $discs }枚必要です。
hanoi-aim-discs = { $largest ->
        [1] 円盤1
       *[other] 円盤1〜{ $largest }
    }
hanoi-aim-tower = { hanoi-aim-discs }を棒{ $peg }へ移す
hanoi-aim-arrange = { hanoi-aim-discs }をゴールの形にする
hanoi-aim-clear-to = { hanoi-aim-discs }を棒{ $peg }へどける
hanoi-aim-clear = { hanoi-aim-discs }を棒{ $from }と棒{ $to }からどける
hanoi-aim-move = 円盤{ $disc }を棒{ $peg }へ動かす
hanoi-aim-pass = 円盤{ $disc }をまず棒{ $peg }へ（めざすは棒{ $onward }）
