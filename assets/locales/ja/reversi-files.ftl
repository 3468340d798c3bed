## Reversi games in other programs’ formats

exchange-only-reversi = この形式で書けるのはリバーシだけです。「{ $game }」は書けません。
exchange-other-game = これはリバーシではなく{ $game }の棋譜です。
exchange-variant = この対局は変則ルール「{ $variant }」です。Quartetは通常のルールだけに対応しています。
exchange-board-size = この対局の盤は{ $size }×{ $size }です。Quartetは8×8だけに対応しています。
exchange-cut-short = 棋譜が途中で切れていて、終わりがありません。
exchange-unclosed = 「{ $bracket }」が閉じていないので、手がぬけているかもしれません。
exchange-broken-tag = タグ「{ $tag }」が読めません。引用符やかっこが足りないかもしれません。
exchange-no-position = 独自の局面から始まる対局ですが、それを表すFENタグがありません。
exchange-late-position = 開始局面は、手順の前に1回だけ書いてください。
exchange-board-rows = 盤の図はX、O、-の8文字を8行書きます。列はaからh、行は順番どおりです。
exchange-two-black-marks = 盤にXと*の両方があり、どちらが黒かわかりません。黒はX、空きは-にしてください。
exchange-words-among-moves = これは手ではありませんが、後ろに手が続いています。直すか、コメントなら波かっこで囲んでください。
exchange-unclear-wrap = { $moves }手目の次の行が、続きか別の対局かわかりません。行をつなげるか、各対局を「1.」で始めてください。
exchange-line-too-long = 行が上限の{ $limit }語をこえています。
exchange-out-of-turn = { reversi-side }の手とされていますが、相手の番です。
exchange-after-result = 対局結果の後ろにあります。
exchange-wrong-result = 結果は「{ $stated }」とありますが、手順では黒{ $black }、白{ $white }です。手順のほうを使いました。
exchange-wthor-solitaire = このWTHORファイルの中身は、対局ではなく問題です。
exchange-wthor-names = このWTHORファイルには名前しかありません。対局は.wtbのファイルにあります。
exchange-wthor-length = ファイルが途中で切れているか、こわれています。{ $stated }局のはずですが、完全なのは{ $found }局です。
exchange-wthor-square = マスではない番号です。ファイルがこわれています。
exchange-no-game-near = 上限の{ $limit } KiBまでに棋譜が見つからず、残りは読みませんでした。
exchange-unknown-variant = 「{ $variant }」というルールはわかりません。通常のルールで読みました。
exchange-repeated-tag = タグ「{ $tag }」が2回以上あり、中身がちがいます。最初のものを使いました。
exchange-fen = FENは8マスを8行書きます。黒はp、白はP、空きは数字で、最後に手番のbかwを書きます。
exchange-quest-damaged = 「{ $near }」のあたりが、Othello Questの棋譜として読めません。
