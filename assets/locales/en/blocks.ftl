## Blocks

blocks-name = Blocks
blocks-tagline = Fill rows before the well fills
blocks-help =
    Steer each falling piece. A row with no gaps vanishes. The game ends when a new piece has no room.

    A and D, or the left and right arrows, move the piece. S or the down arrow lowers it. Space or the up arrow turns it. The pads beside the well do the same.
blocks-subtitle = Classic
blocks-lines = Lines
blocks-pieces = Pieces
blocks-note = Fill a row to clear it
blocks-note-how = Use the arrows, or A, S, D and Space.
blocks-pad-left = A
blocks-pad-right = D
blocks-pad-soft = S
blocks-pad-turn = Space
blocks-over = Game over
blocks-figures = { blocks-summary } in { $time }.
blocks-summary = { $lines ->
        [one] 1 line
       *[other] { $lines } lines
    }, { $pieces ->
        [one] 1 piece
       *[other] { $pieces } pieces
    }
blocks-no-room-to-turn = No room to turn.
blocks-move-spelling = An event is a time in milliseconds and then +ACTION, -ACTION or end, such as 100+left. The actions are left, right, soft, hard, cw, ccw, half and hold.
blocks-no-such-piece = “{ $letter }” is not a piece. The pieces are I, J, L, O, S, T and Z.
blocks-too-many-rows = The board has more rows than the well’s { $most }.
blocks-row-spelling = The row “{ $row }” must be 10 marks, each a dot, an X or a piece’s letter.
