## Fifteen

fifteen-name = Fifteen
fifteen-tagline = Slide the tiles into order
fifteen-challenge = Solve it in the fewest moves.
fifteen-help =
    Slide the tiles into order, from 1 at the top left, with the gap last. Solve one colour at a time, starting with the top row.

    { $device ->
        [finger] Tap or swipe a tile beside the gap. On a shuffled board, a tile further along the gap’s row or column pushes the others with it.
        [pad] The d-pad moves a tile that way. X shuffles again.
       *[keys] Click a tile beside the gap. On a shuffled board, a tile further along the gap’s row or column pushes the others with it. An arrow key or a swipe moves a tile that way, and with Shift the whole run. Or type a tile’s number and press Enter.

            Space shuffles again. T teaches the method, S solves, R reviews and E sets up a position.
    }
fifteen-size = { $width }×{ $height }
fifteen-subtitle = { $size }, { $start ->
        [descending] descending
       *[shuffled] shuffled
    }
fifteen-shuffled = Shuffled
fifteen-reshuffle = Shuffle again
fifteen-descending = Descending
fifteen-note = { $count } of { $all } tiles in place
fifteen-note-how = { $device ->
        [finger] Tap a tile, or swipe.
        [pad] The d-pad slides a tile.
       *[keys] Click a tile, or use the arrows.
    }
fifteen-runs = Multi-tile
fifteen-speed = Tiles a second
fifteen-speed-short = Tiles/s
fifteen-row = Row { $row }
fifteen-average = Average of { $count }
fifteen-latest = { $count ->
        [0] New shuffles that you solve without help count here.
       *[other] Latest: { $times }
    }
fifteen-slide = Slide { $tile } { fifteen-direction }
fifteen-cell = { $state ->
        [gap] Gap
        [home] { $tile }, in place
       *[away] { $tile }
    }{ $slides ->
        [yes] , can slide
       *[no] {""}
    }
fifteen-slid = { $tiles } slid { fifteen-direction }
fifteen-notation = Type a tile’s number, or U, D, L or R
fifteen-direction = { $direction ->
        [U] up
        [D] down
        [L] left
       *[R] right
    }
fifteen-edit-how = { $device ->
        [finger] Tap two tiles to swap them.
        [pad] Choose two tiles with A to swap them.
       *[keys] Click two tiles to swap them, or type.
    }
fifteen-page-times = Times
fifteen-columns = { $count } columns
fifteen-rows = { $count } rows
fifteen-sizes = Up to 4×4 the coach proves its way the shortest. On larger boards it finds a short one.
fifteen-by-fringe = By fringe
fifteen-by-row = By row
fifteen-picture = Picture
fifteen-own-picture = Choose your own picture…
fifteen-picture-opening = Opening the picture…
fifteen-hover = Slide by hovering
fifteen-hover-how = To hover, point at the gap first. It then follows the pointer.
fifteen-inverted = Arrows move the gap
fifteen-summary = { fifteen-size }, { count-moves }
fifteen-not-touching = Tile { $tile } doesn’t touch the gap.
fifteen-not-in-line = Tile { $tile } isn’t in the gap’s row or column.
fifteen-no-such-tile = There is no tile { $tile }. The tiles go from 1 to { $last }.
fifteen-too-few = { $count ->
        [0] No tile
        [one] Only 1 tile
       *[other] Only { $count } tiles
    } can slide { fifteen-direction }.
fifteen-move-spelling = A move is U, D, L or R, perhaps with a count as in R3, or a tile’s number.
fifteen-run-length = A run is from 1 to { $most } tiles.
fifteen-board-size = A board has from { $least } to { $most } rows and columns, with slashes between the rows.
fifteen-row-length = Row { $row } is not as long as the first, which has { $width } places.
fifteen-tile-twice = Tile { $tile } appears twice.
fifteen-unsolvable = This board can’t be solved. Swapping any two tiles would make it solvable.
fifteen-no-start = The set-up needs “board” or “classic”.

## Pasted positions

fifteen-no-position = There is no board in it. A board is written like 1 2 3/4 5 6/7 0 8.
fifteen-several-positions = There is more than one board in it.
fifteen-line-too-long = This line is too long to be a board.
fifteen-not-a-tile = “{ $word }” is neither a tile’s number nor a mark for the gap.
fifteen-gap-unmarked = It isn’t clear where the gap is. Write 0 for it.
fifteen-size-disagrees = The size is given as { $width }×{ $height }, but there are { $count } places.
fifteen-shape-unclear = { $count } places could be { $width }×{ $height } or { $height }×{ $width }. Put slashes between the rows.
fifteen-count = { $count } places don’t make a board of equal rows.
fifteen-too-many = One line or link holds more than the limit of { $limit } games.
fifteen-loose-count = A count goes straight after its letter, as in R3.
fifteen-moves-leave-board = These moves neither start nor end at a solved board: the gap would leave it. Write the board before them.
fifteen-moves-outside = The moves take the gap outside a board of { $width }×{ $height }.
fifteen-moves-size = The board for these moves must have from { $least } to { $most } rows and columns.
fifteen-scramble-broken = This line goes on with the scramble above, so the answer above is for only a part of it. Write the scramble on one line.
fifteen-link-no-replay = The slidysim link holds no solve.
fifteen-as-scramble = The moves were read as a scramble, but could be a solution. If they are, write “Solution:” before them.
fifteen-as-solution = The moves were read as a solution, but could be a scramble. If they are, write “Scramble:” before them.
fifteen-size-guessed = The size was guessed from the moves: { $width }×{ $height }. For another, write it before them, as in 4x4.
fifteen-lines-joined = Several lines were read as one scramble.
fifteen-gap-moves = The letters were read as the gap’s moves, since only then do they solve the board.
fifteen-not-solved = The moves don’t solve the board.

## Teach me

fifteen-teach-home = Bring { $tile } home
fifteen-teach-home-how = Put the gap ahead of it, slide, and repeat.
fifteen-teach-park = Park { $tile }
fifteen-teach-park-row = It waits at the row’s end for its partner.
fifteen-teach-park-column = Two rows left: it waits below its home.
fifteen-teach-line-up = Line up { $first } and { $second }
fifteen-teach-line-up-row = One in the other’s home, the other below it.
fifteen-teach-line-up-column = One in the other’s home, the other beside it.
fifteen-teach-turn-in = Turn { $first } and { $second } in
fifteen-teach-turn-in-row = They slide home together and finish the row.
fifteen-teach-turn-in-column = They slide home and finish the column.
fifteen-teach-last-square = Turn the last three
fifteen-teach-last-square-how = Send them round until each is home.
