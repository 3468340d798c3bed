## The app

app-name = Quartet
app-initial = Q
app-tagline = Four classic games
menu = Menu
menu-play = Play
menu-continue = Continue
menu-continue-from = Continue: { $summary }

counter-moves = Moves
counter-time = Time
undo = Undo
redo = Redo
pause = Pause
paused = Paused
resume = Resume
restart = Restart
again = Again
share = Share
copy = Copy
paste = Paste
cancel = Cancel
dismiss = OK
got-it = Got it
smaller = −
larger = +
bring-back = Last game
replaced = Changed your mind? Choose “{ bring-back }” under Pause.
solved = Solved!
waiting = Press a key or tap to carry on
loading = Replaying the game…
copied = The game is copied. Paste it into any Quartet.

help-title = How to play
help-mark = ?
keys-title = Keys
keys-menu = Choose a game with its number, or with the arrows and Enter. Every game is saved as you play, and waits for you where you left it.
keys-turn-based = Esc pauses, F2 restarts, and Page Up and Page Down change a puzzle’s size. Ctrl+Z undoes and Ctrl+Y redoes. Ctrl+C copies the game and Ctrl+V pastes one. Tab reaches the buttons. On a Mac, Cmd stands for Ctrl.
keys-real-time = Esc pauses and F2 restarts. Ctrl+C copies the game and Ctrl+V pastes one. Tab reaches the buttons. On a Mac, Cmd stands for Ctrl.

open-title = Open a game
open-short = Open
open-help = Choose a saved game, drop its file here, or paste a game that someone has shared with you.
choose-file = Choose a file…
open-refused = That game can’t be opened. { $cause }
open-first-of-several = That held several games. Only the first was read.

## Saves, files and the clipboard

save-failing = Your game is not being saved: { $cause }. You can play on, and copy it to keep it.
save-set-aside = The saved { $game } game can’t be read, and is kept as { $file }. { $cause }
save-left-alone = The saved { $game } game can’t be read, and is left as it is. { $cause }
save-holds-other = It holds something other than one record of this game.
save-no-free-name = there is no free name for the old save
storage-blocked = the browser’s storage is blocked or full
clipboard-empty = The clipboard holds no text.
clipboard-refused = The clipboard can’t be reached.
file-refused = That file can’t be read.
file-unreadable = { $file } can’t be read: { $cause }.
file-too-large = The input is larger than the limit of { $limit } MiB.

## Records

record-refused = Record { $number }, at line { $line }: { $cause }
record-none = There is no record in it. A record is JSON that starts with {"{"}"format": 1.
record-stray-text = “{ $text }” is not a record.
record-cut-short = The record is cut short: a closing quote or brace is missing.
record-not-json = The record is not valid JSON near “{ $near }”.
record-later-format = It has format { $format }, from a later Quartet. This one reads format { $known }.
game-unknown = There is no game called “{ $game }”. The games are { $known }.
game-too-long = The game is longer than the limit of { $limit } moves.
game-too-late = Its time is past the limit of { $hours } hours.
game-full = This game is as long as a record can be. Restart to play on.
field-missing = The field “{ $field }” is missing.
field-unknown = The field “{ $field }” is not known.
field-not-text = The field “{ $field }” must be text in quotes.
field-not-lines = The field “{ $field }” must be a list of rows in quotes.
field-not-object = The field “{ $field }” must be an object in braces.
field-not-in-range = The field “{ $field }” must be a whole number from { $least } to { $most }, not { $value }.
field-unsupported = This Quartet plays only “{ $only }” for “{ $field }”, not “{ $value }”.
fields-disagree = The fields “{ $first }” and “{ $second }” disagree. Leave one out.
move-refused = Move { $number } ({ $spelled }): { $cause }
move-after-end = The game is already over.
move-back-in-time = It is earlier than the event before it, at { $previous } ms.

## The command line

cli-about = Tower of Hanoi, Reversi, Blocks and Fifteen. With no command, opens the menu.
cli-play = Open a game, resuming it if one is saved
cli-play-game = The game to play
cli-play-classic = Start a new game under the Classic rules
cli-open = Open a record in the window
cli-replay = Play each record without a window, and print how it ended
cli-file = A file of records, or - for standard input
cli-json = Print one JSON object for each record
cli-output-failed = The output can’t be written: { $cause }
cli-replayed = { $game }, { $state ->
        [over] finished
       *[going] unfinished
    }: { $summary }
no-display = There is no display to open a window on, so run Quartet from a desktop, or use “quartet replay”.
no-gpu = No GPU driver was found, so install one (on Debian and Ubuntu, mesa-vulkan-drivers also works without a GPU).
no-library = The window needs the library { $library }, which is not installed.

## The debug overlay

debug-frame-rate = Frame rate
debug-frame-time = Frame time
debug-entities = Entities
debug-ticks = Ticks this frame
debug-state = State
debug-state-value = { $screen }, { $state ->
        [frozen] frozen
        [paused] paused
        [card] card shown
        [idle] idle
        [over] over
        [waiting] waiting
       *[playing] playing
    }
debug-queued = Queued actions
debug-keys = Freeze, step
debug-keys-value = F8, F9

## Hanoi

hanoi-name = Hanoi
hanoi-tagline = Move the tower, disc by disc
hanoi-help =
    Move the whole tower to the red goal peg, one disc at a time. A disc never rests on a smaller one.

    Drag a disc, or click one peg and then another, or press two pegs’ numbers, such as 1 and 3. Putting a disc back is free.
hanoi-subtitle = { hanoi-discs }, 3 pegs
hanoi-discs = { $discs ->
        [one] 1 disc
       *[other] { $discs } discs
    }
hanoi-goal = Goal
hanoi-fewest = Fewest possible
hanoi-on-goal = On the goal
hanoi-note-take = Move the tower to the red peg
hanoi-note-take-how = Drag, click, or press 1, 2 or 3.
hanoi-note-put = Disc { $disc } is lifted
hanoi-note-put-how = Choose the peg to put it on.
hanoi-perfect = Perfect!
hanoi-figures = { count-moves } in { $time }. The fewest possible is { $fewest }.
hanoi-one-more = One more disc
hanoi-summary = { hanoi-discs }, { count-moves }
hanoi-empty-peg = Peg { $peg } is empty.
hanoi-too-large = Disc { $disc } can’t rest on the smaller disc { $under }.
hanoi-no-such-peg = There is no peg { $peg }. The pegs are 1, 2 and 3.
hanoi-move-spelling = A move is two pegs with a dash between, such as 1-3.
hanoi-peg-count = A position has 3 pegs between slashes, such as “3 2/1/”, not { $count }.
hanoi-not-a-disc = “{ $disc }” is not a disc. Discs are numbered from 1 to at most { $most }.
hanoi-disc-twice = Disc { $disc } appears twice.
hanoi-disc-missing = Disc { $disc } is missing.
hanoi-goal-unsupported = This Quartet plays only one goal: the whole tower on the last peg.

## Reversi

reversi-name = Reversi
reversi-tagline = Enclose discs to flip them
reversi-help =
    Take turns, Black first. Place a disc so that it encloses a straight line of the other colour between itself and one of yours: every enclosed line flips. With no such move, you pass. When neither side can move, the one with more discs wins.

    Click a dotted square, or use the arrows and Enter, or type a square’s name, such as f5.
reversi-subtitle = Two players at one board
reversi-side = { $side ->
        [black] Black
       *[white] White
    }
reversi-to-move = { reversi-side } to move
reversi-note-how = Click a dot, or type its square.
reversi-passes = { reversi-side } has no move, and passes.
reversi-wins = { reversi-side } wins { $won }–{ $lost }
reversi-draw = A draw, 32–32
reversi-figures = { count-moves } in { $time }.{ $empty ->
        [0] {""}
        [one] {" "}The score includes 1 empty square.
       *[other] {" "}The score includes { $empty } empty squares.
    }
reversi-summary = Black { $black }, White { $white }
reversi-taken = Square { $square } is taken.
reversi-encloses-nothing = { reversi-side } would flip nothing on { $square }.
reversi-cannot-pass = { reversi-side } has a move, and so can’t pass.
reversi-move-spelling = A square is a letter from a to h and a digit from 1 to 8, such as f5.
reversi-board-length = A position is 64 squares and the side to move: 65 marks, not { $count }.
reversi-board-mark = “{ $mark }” is not a square’s mark. Use X, O or -.
reversi-board-side = A position ends with the side to move, X or O.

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

## Parts of other messages

count-moves = { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }
