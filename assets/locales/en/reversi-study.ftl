## The analysis board

study = Study
study-more = Tools
study-moves = Moves
study-engine = Engine
study-explorer = Explorer
study-how = Play any move to start a line.
study-after = After move { $number }, { $square }
study-best = Best for { reversi-side }: { $square }, { $certainty ->
        [exact] proved { $score }
       *[estimate] about { $score }
    }
study-line = { $certainty ->
        [exact] Proved
       *[estimate] About
    } { $score }: { $line }
study-score = Score
study-move = Move
study-depth = { $state ->
        [none] Line
        [exact] Line, proved
       *[estimate] Line, at depth { $depth }
    }
study-book = Book
study-played = Games
study-who-won = Who won
study-explored = { $square }: book { $score }, games { $games } (Black { $black }, draws { $draws }, White { $white }) { $name }
study-games = { $count ->
        [one] 1 game of the library
       *[other] { $count } games of the library
    }
study-from = From
study-lines = Lines
study-from-move = From move { $number }: { $line }
study-comment = Comment on this move
study-promote = Promote line
study-delete = Delete from here
study-turn = Turn
study-mirror = Mirror
study-numbers = Numbers
study-svg = Save SVG
study-png = Save PNG
study-full = A game holds at most { $most } lines, so this one is not kept.
tip-start = To the start (Home)
tip-end = To the end (End)
reversi-as-sgf = SGF
reversi-imposed = This move was imposed, as in XOT.
exchange-notes-lost = some side lines or comments are illegal or too many, and were left out

## The library

library = Library
library-add = Add a file
library-all = All games
library-keep-all = Add all to the library
library-search = Player, event, date or opening
library-count = { $scope ->
        [position] { $count } of { $all } games reach this position
       *[all] { $count } of { $all } games
    }
library-empty = Games that you finish or open are kept here. Add, drop or paste a file to bring in more. For WTHOR, add WTHOR.JOU and WTHOR.TRN first.
library-reading = Reading the library…
library-imported = Added: { $added }. Already there: { $known }. Refused: { $refused }.
library-names = These names will serve the WTHOR games that you add next.
library-failing = The library can’t be read or stored ({ $cause }).

## Practice

reversi-game-page = Game
practice = Practice
practice-as = Practise as { reversi-side }
practice-begin = Play the opening. The computer follows it.
practice-in-line = { $square } follows the line.
practice-off-line = { $square } leaves the line, which has { $wanted }.
practice-left-line = { $square } leaves the line, which has { $wanted }. Discs lost: { $loss }.
practice-in-book = { $square } is in the book, at { $score }.
practice-left-book = { $square } leaves the book, and costs { $loss } discs. { $best } was best.
practice-out-of-book = The book has ended. Play on, or restart.
practice-mistakes = Your mistakes: { $count } due
practice-mistakes-how = Those that a review finds come back here.
practice-none-due = No mistake is due today.
practice-endgame = Endgame puzzle
practice-endgame-step = { $empties } empty squares
practice-find-win = { reversi-side } has one winning move
practice-leads = { reversi-side } stands at { $score }.
