## Fifteen

fifteen-name = Fifteen
fifteen-tagline = Slide the tiles into order
fifteen-help =
    Slide the tiles into order, from 1 at the top left, with the gap last. Solve one colour at a time, starting with the top row.

    Click a tile beside the gap. On a shuffled board, a tile further along the gap’s row or column pushes the others with it. An arrow key moves a tile that way. Or type a tile’s number and press Enter.
fifteen-size = { $width }×{ $height }
fifteen-subtitle = { $size }, { $start ->
        [descending] descending
       *[shuffled] shuffled
    }
fifteen-shuffled = Shuffled
fifteen-reshuffle = Shuffle again
fifteen-descending = Descending
fifteen-note = { $count } of { $all } tiles in place
fifteen-note-how = Click a tile, or use the arrows.
fifteen-figures = { count-moves } in { $time }.
fifteen-summary = { fifteen-size }, { count-moves }
fifteen-not-touching = Tile { $tile } doesn’t touch the gap.
fifteen-not-in-line = Tile { $tile } isn’t in the gap’s row or column.
fifteen-no-such-tile = There is no tile { $tile }. The tiles go from 1 to { $last }.
fifteen-too-few = { $count ->
        [0] No tile
        [one] Only 1 tile
       *[other] Only { $count } tiles
    } can slide { $direction ->
        [U] up
        [D] down
        [L] left
       *[R] right
    }.
fifteen-move-spelling = A move is U, D, L or R, perhaps with a count as in R3, or a tile’s number.
fifteen-run-length = A run is from 1 to { $most } tiles.
fifteen-board-size = A board has from { $least } to { $most } rows and columns, with slashes between the rows.
fifteen-row-length = Row { $row } is not as long as the first, which has { $width } places.
fifteen-tile-twice = Tile { $tile } appears twice.
fifteen-unsolvable = This board can’t be solved. Swapping any two tiles would make it solvable.
fifteen-no-start = The set-up needs “board” or “classic”.
