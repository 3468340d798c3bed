## Reversi

reversi-name = Reversi
reversi-tagline = Enclose discs to flip them
reversi-challenge = Win as Black, by as many discs as you can.
reversi-category = Discs against level { $level }
reversi-help =
    Take turns, Black first. Place a disc so that it encloses a straight line of the other colour between itself and one of yours: every enclosed line flips. With no such move, you pass. When neither side can move, the one with more discs wins.

    { $device ->
        [finger] Tap a dotted square. Hint shows a good move, Scores rates every square, and Review finds your mistakes.
        [pad] Steer to a dotted square, and press A.
       *[keys] Click a dotted square, or use the arrows and Enter, or type a square’s name, such as f5. ? gives a hint, S scores every square, and R reviews the game. In a review the arrows step through it, and T retries a mistake. Y opens the analysis board.
    }
reversi-subtitle = Two players at one board
reversi-side = { $side ->
        [black] Black
       *[white] White
    }
reversi-to-move = { reversi-side } to move
reversi-note-how = { $device ->
        [finger] Tap a dot.
        [pad] Steer to a dot, and press A.
       *[keys] Click a dot, or type its square.
    }
reversi-passes = { reversi-side } has no move, and passes.
reversi-wins = { reversi-side } wins { $won }–{ $lost }
reversi-draw = A draw, 32–32
reversi-figures = { count-moves } in { $time }.{ $empty ->
        [0] {""}
        [one] {" "}The score includes 1 empty square.
       *[other] {" "}The score includes { $empty } empty squares.
    }{ $help ->
        [helped] {" "}Played with help.
       *[alone] {""}
    }
reversi-summary = Black { $black }, White { $white }
reversi-taken = Square { $square } is taken.
reversi-encloses-nothing = { reversi-side } would flip nothing on { $square }.
reversi-cannot-pass = { reversi-side } has a move, and so can’t pass.
reversi-move-spelling = A square is a letter from a to h and a digit from 1 to 8, such as f5.
reversi-board-length = A position is 64 squares and the side to move: 65 marks, not { $count }.
reversi-board-mark = “{ $mark }” is not a square’s mark. Use X, O or -.
reversi-board-side = A position ends with the side to move, X or O.

## Playing the computer

reversi-against = You ({ $side ->
        [black] black
       *[white] white
    }) against level { $level }
reversi-named-players = { $black } – { $white }
reversi-your-move = Your move, as { reversi-side }
reversi-thinking = { reversi-side } is thinking…
reversi-not-your-turn = It’s the computer’s turn.
reversi-played = { reversi-side } played { $square }.
reversi-cell = { $square }, { $state ->
        [black] black
        [white] white
        [legal] empty, legal
        [scored] empty, legal, { $score }
       *[empty] empty
    }
reversi-flips = { reversi-side } plays { $square }, and flips { $flipped }.
reversi-notation = Type a square, such as f5
reversi-analyse = Analyse
reversi-opening = Opening: { $name }
reversi-you-win = You win { $won }–{ $lost }!
reversi-level = Level { $level }
reversi-play-as = As { reversi-side }
reversi-two-players = 2 players

## Starting

reversi-options-how = Start a game, or carry on with these.
reversi-start-usual = New game
reversi-start-random = Random (XOT)
reversi-draft-note = { $device ->
        [finger] Tap squares to paint them
        [pad] A paints a square
       *[keys] Click squares to paint them
    }
reversi-draft-how = A second time takes the disc away.
reversi-draft-empty = Empty
reversi-draft-clear = Clear
reversi-draft-usual = Usual start
reversi-draft-is-over = Neither side has a move here.

## The coach

reversi-hint-coming = Looking for a good move…
reversi-hint-is = Try { $square }: { reversi-lead }.
reversi-lead = { $certainty ->
        [exact] exactly
       *[estimate] about
    } { $score }
reversi-scores = Scores
reversi-scores-coming = Scoring the moves…
reversi-scores-depth = Scores look { $depth } moves ahead.
reversi-scores-exact = The scores are exact.

## The review

reversi-review-at = Review: move { $number } of { $all }
reversi-review-own-line = Your own line, after move { $number }
reversi-review-how = { $device ->
        [finger] Tap the arrows or the graph.
        [pad] ◀ ▶ step, ▲ ▼ go to the mistakes.
       *[keys] Use the arrows, or click the graph.
    }
reversi-grading = Grading…
reversi-grading-all = Grading the moves…
reversi-flawless = No mistakes. Well played!
reversi-worst = Move { $number } cost { reversi-discs }
reversi-worst-how = { $count ->
        [one] Try that position again.
       *[other] Try the { $count } worst mistakes again.
    }
reversi-lost-by = Lost by { reversi-side }
reversi-graph = Black’s lead
reversi-discs = { $loss ->
        [one] 1 disc
       *[other] { $loss } discs
    }
reversi-cost = { reversi-side }’s { $square } { $loss ->
        [0] is a best move
       *[other] { $kind ->
            [tried] costs
           *[played] cost
        } { reversi-discs }
    }
reversi-stands = { reversi-side } stands at { $lead }.
reversi-better = Best was { $square }: { $lead }.
reversi-try-again = Try again
reversi-still-grading = The moves are still being graded.
reversi-no-mistakes = There are no mistakes to try again.
reversi-puzzles-done = That was the last mistake.
reversi-puzzle-count = Mistake
reversi-puzzle-move = Move
reversi-puzzle = Find a better move for { reversi-side }
reversi-puzzle-played = In the game, { $square } cost { reversi-discs }.
reversi-puzzle-answer = The best move is { $square }
reversi-puzzle-checking = Checking { $square }…
reversi-puzzle-right = Yes, { $square } is right!
reversi-puzzle-wrong = { $square } costs { reversi-discs }
reversi-puzzle-more = { $how ->
        [better] Better, but not yet the best.
       *[worse] There is a better move.
    }
reversi-puzzle-reveal = Show me
reversi-puzzle-next = Next

## Sharing

reversi-as-transcript = Moves
reversi-as-position = Position
reversi-as-pgn = PGN
reversi-as-ggf = GGF
reversi-by-moves = { $moves }
reversi-caption = { $title } · { $details }
