## Reversi games in other programs’ formats

exchange-only-reversi = Only Reversi can be written in this format, not “{ $game }”.
exchange-other-game = This is a game of { $game }, not Reversi.
exchange-variant = This game is the variant “{ $variant }”. Quartet plays only the usual rules.
exchange-board-size = This game’s board is { $size }×{ $size }. Quartet plays only 8×8.
exchange-cut-short = The game is cut short: its end is missing.
exchange-unclosed = A “{ $bracket }” is never closed, so some moves may be missing.
exchange-broken-tag = The tag “{ $tag }” can’t be read. A quote or a bracket may be missing.
exchange-no-position = The game starts from a position of its own, but the FEN tag that gives it is missing.
exchange-late-position = The starting position must come once, before the moves.
exchange-board-rows = A drawn board is 8 rows of 8 marks, each X, O or -, with columns from a to h and rows in order.
exchange-two-black-marks = The board has both X and *, and either could be Black. Use X for Black and - for an empty square.
exchange-words-among-moves = This is not a move, but more moves follow it. Correct it, or put the remark in braces.
exchange-unclear-wrap = The line after move { $moves } could carry on this game or start another. Join the lines, or start each game with “1.”.
exchange-line-too-long = The line is longer than the limit of { $limit } words.
exchange-out-of-turn = It is given to { reversi-side }, but it is the other side’s turn.
exchange-after-result = It comes after the game’s result.
exchange-wrong-result = The result is given as “{ $stated }”, but the moves end with Black { $black }, White { $white }. The moves were taken to be right.
exchange-wthor-solitaire = This WTHOR file holds puzzles, not games.
exchange-wthor-names = This WTHOR file holds only names. The games are in the files that end in .wtb.
exchange-wthor-length = The file is cut short or damaged. Its count of games is { $stated }, and it holds { $found } in full.
exchange-wthor-square = That number is not a square, so the file is damaged.
exchange-no-game-near = No game was found within the limit of { $limit } KiB of text, so the rest was not read.
exchange-unknown-variant = The variant “{ $variant }” is not one that Quartet knows. The game was read by the usual rules.
exchange-repeated-tag = The tag “{ $tag }” is given more than once, with different values. The first was used.
exchange-fen = A FEN is 8 rows of 8 squares, with p for Black, P for White and digits for empty squares, and then b or w for the side to move.
exchange-quest-damaged = This can’t be read as a game of Othello Quest, near “{ $near }”.
