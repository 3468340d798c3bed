## Reversi

reversi-name = リバーシ
reversi-tagline = 石をはさんで返そう
reversi-challenge = 黒で、できるだけ大きな石差で勝ちます。
reversi-category = レベル{ $level }との石数
reversi-help =
    黒から交互に打ちます。自分の石で相手の石をたて、横、ななめにはさむと、はさんだ石が全部返ります。はさめないときはパスです。両方とも打てなくなったら、石の多いほうが勝ちです。

    { $device ->
        [finger] 点のあるマスをタップします。ヒントでよい手が、検討で悪手がわかります。
        [pad] 点のあるマスへ動かし、Aを押します。
       *[keys] 点のあるマスをクリックするか、矢印とEnter、またはf5などの入力で打ちます。?でヒント、Sで評価値、Rで検討です。検討では矢印で手を進め、Tで悪手をやり直します。Yで研究。
    }
reversi-subtitle = 2人で対局
reversi-side = { $side ->
        [black] 黒
       *[white] 白
    }
reversi-to-move = { reversi-side }の番です
reversi-note-how = { $device ->
        [finger] 点をタップして打ちます。
        [pad] 点に合わせてAで打ちます。
       *[keys] 点をクリックか、マス名を入力。
    }
reversi-passes = { reversi-side }は打てないのでパスです。
reversi-wins = { $won }対{ $lost }で{ reversi-side }の勝ち
reversi-draw = 32対32で引き分け
reversi-figures = { $time }で{ count-moves }。{ $empty ->
        [0] {""}
       *[other] 石数は空き{ $empty }マスをふくみます。
    }{ $help ->
        [helped] 手助けあり。
       *[alone] {""}
    }
reversi-summary = 黒{ $black }、白{ $white }
reversi-taken = { $square }には石があります。
reversi-encloses-nothing = { reversi-side }は{ $square }では石を返せません。
reversi-cannot-pass = { reversi-side }は打てるのでパスできません。
reversi-move-spelling = マスはf5のように、aからhの文字と1から8の数字で書きます。
reversi-board-length = 局面は64マスと手番の65文字ですが、{ $count }文字あります。
reversi-board-mark = 「{ $mark }」はマスの記号ではありません。X、O、-を使います。
reversi-board-side = 局面の最後には手番（XかO）を書きます。

## Playing the computer

reversi-against = あなた（{ $side ->
        [black] 黒
       *[white] 白
    }）対 レベル{ $level }
reversi-named-players = { $black } 対 { $white }
reversi-your-move = あなた（{ reversi-side }）の番です
reversi-thinking = { reversi-side }が考えています…
reversi-not-your-turn = コンピューターの番です。
reversi-played = { reversi-side }は{ $square }に打ちました。
reversi-cell = { $square }、{ $state ->
        [black] 黒
        [white] 白
        [legal] 空き、打てます
        [scored] 空き、打てます、{ $score }
       *[empty] 空き
    }
reversi-flips = { reversi-side }が{ $square }に打ち、{ $flipped }を返しました。
reversi-notation = マスを入力（例: f5）
reversi-analyse = 分析
reversi-opening = 定石: { $name }
reversi-you-win = { $won }対{ $lost }であなたの勝ち！
reversi-level = レベル{ $level }
reversi-play-as = { reversi-side }で打つ
reversi-two-players = 2人対局

## Starting

reversi-options-how = 新しく始めるか、この設定で続けます。
reversi-start-usual = 新規対局
reversi-start-random = ランダム（XOT）
reversi-draft-note = { $device ->
        [finger] マスをタップして石を置こう
        [pad] Aで石を置こう
       *[keys] マスをクリックして石を置こう
    }
reversi-draft-how = もう一度で消えます。
reversi-draft-empty = 空き
reversi-draft-clear = 全部消す
reversi-draft-usual = 初期配置
reversi-draft-is-over = この局面はどちらも打てません。

## The coach

reversi-hint-coming = よい手をさがしています…
reversi-hint-is = おすすめは{ $square }（{ reversi-lead }）です。
reversi-lead = { $certainty ->
        [exact] 確定
       *[estimate] 約
    }{ $score }
reversi-scores = 評価値
reversi-scores-coming = 評価値を計算しています…
reversi-scores-depth = { $depth }手読みの評価値です。
reversi-scores-exact = 完全読みの評価値です。

## The review

reversi-review-at = 検討: { $all }手中{ $number }手目
reversi-review-own-line = { $number }手目のあとの変化
reversi-review-how = { $device ->
        [finger] 矢印かグラフをタップ。
        [pad] ◀▶で1手ずつ、▲▼でミスへ。
       *[keys] 矢印か、グラフのクリックで動きます。
    }
reversi-grading = 採点中…
reversi-grading-all = 手を採点しています…
reversi-flawless = 悪手なし。お見事！
reversi-worst = { $number }手目で{ reversi-discs }損
reversi-worst-how = { $count ->
        [1] その局面をやり直しましょう。
       *[other] 大きな悪手{ $count }手をやり直しましょう。
    }
reversi-lost-by = { reversi-side }の石損
reversi-graph = 黒のリード
reversi-discs = { $loss }石
reversi-cost = { reversi-side }の{ $square }は{ $loss ->
        [0] 最善手です
       *[other] { reversi-discs }損{ $kind ->
            [tried] です
           *[played] でした
        }
    }
reversi-stands = { reversi-side }の評価値は{ $lead }です。
reversi-better = 最善は{ $square }（{ $lead }）でした。
reversi-try-again = 再挑戦
reversi-still-grading = まだ採点しています。
reversi-no-mistakes = やり直す悪手はありません。
reversi-puzzles-done = これが最後の悪手でした。
reversi-puzzle-count = 悪手
reversi-puzzle-move = 手数
reversi-puzzle = { reversi-side }のもっとよい手をさがそう
reversi-puzzle-played = 対局では{ $square }で{ reversi-discs }損でした。
reversi-puzzle-answer = 最善手は{ $square }です
reversi-puzzle-checking = { $square }を調べています…
reversi-puzzle-right = { $square }で正解です！
reversi-puzzle-wrong = { $square }は{ reversi-discs }損です
reversi-puzzle-more = { $how ->
        [better] よくなりましたが、最善は別の手です。
       *[worse] もっとよい手があります。
    }
reversi-puzzle-reveal = 答え
reversi-puzzle-next = 次へ

## Sharing

reversi-as-transcript = 手順
reversi-as-position = 局面
reversi-as-pgn = PGN
reversi-as-ggf = GGF
reversi-by-moves = { $moves }
reversi-caption = { $title } · { $details }
