## The analysis board

study = 研究
study-more = ツール
study-moves = 棋譜
study-engine = エンジン
study-explorer = 定石
study-how = 打つと変化ができます。
study-after = { $number }手目 { $square } のあと
study-best = { reversi-side }の最善は { $square }、{ $certainty ->
        [exact] 確定 { $score }
       *[estimate] およそ { $score }
    }
study-line = { $certainty ->
        [exact] 確定
       *[estimate] およそ
    } { $score }: { $line }
study-score = 評価
study-move = 手
study-depth = { $state ->
        [none] 読み
        [exact] 読み（確定）
       *[estimate] 読み（深さ { $depth }）
    }
study-book = 定石
study-played = 局数
study-who-won = 勝敗
study-explored = { $square }: 定石 { $score }、{ $games }局（黒 { $black }、引き分け { $draws }、白 { $white }）{ $name }
study-games = ライブラリの{ $count }局
study-from = 手数
study-lines = 変化
study-from-move = { $number }手目から: { $line }
study-comment = この手のコメント
study-promote = 変化を上げる
study-delete = ここから消す
study-turn = 回転
study-mirror = 反転
study-numbers = 手順
study-svg = SVG保存
study-png = PNG保存
study-full = 変化は{ $most }個までです。この変化は保存されません。
tip-start = 最初へ (Home)
tip-end = 最後へ (End)
reversi-as-sgf = SGF
reversi-imposed = XOTなどで決められた手です。
exchange-notes-lost = 正しくない、または多すぎる変化やコメントを省きました

## The library

library = ライブラリ
library-add = ファイルを追加
library-all = すべて
library-keep-all = ライブラリに追加
library-search = 名前、大会、日付、定石
library-count = { $scope ->
        [position] { $all }局中{ $count }局がこの局面を通ります
       *[all] { $all }局中{ $count }局
    }
library-empty = 終えた対局や開いた棋譜がここに入ります。ファイルを追加することもできます。WTHORは先にWTHOR.JOUとWTHOR.TRNを追加してください。
library-reading = ライブラリを読みこみ中…
library-imported = 追加 { $added }、登録ずみ { $known }、エラー { $refused }。
library-names = この名前は、次に追加するWTHORの棋譜に使われます。
library-failing = ライブラリを読み書きできません（{ $cause }）。

## Practice

reversi-game-page = 対局
practice = 練習
practice-as = { reversi-side }で練習
practice-begin = 定石どおりに打ちましょう。
practice-in-line = { $square } は手順どおりです。
practice-off-line = { $square } は手順を外れます。手順は { $wanted } です。
practice-left-line = { $square } は{ $loss }石損です。手順は { $wanted } です。
practice-in-book = { $square } は定石です（{ $score }）。
practice-left-book = { $square } は定石を外れ、{ $loss }石損です。最善は { $best } です。
practice-out-of-book = 定石はここまでです。
practice-mistakes = 自分の悪手: あと{ $count }問
practice-mistakes-how = 検討で見つかった悪手がここに出ます。
practice-none-due = 今日の問題はありません。
practice-endgame = 終盤の問題
practice-endgame-step = { $empties }マス空き
practice-find-win = { reversi-side }の勝ちは1手だけ
practice-leads = { reversi-side }の { $score } です。
