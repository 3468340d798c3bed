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
