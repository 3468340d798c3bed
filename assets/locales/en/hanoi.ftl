## Hanoi

hanoi-name = Hanoi
hanoi-tagline = Move the tower, disc by disc
hanoi-challenge = Build the tower in the fewest moves.
hanoi-category = { hanoi-subtitle }{ $ends ->
        [random] , random
       *[tower] {""}
    }
hanoi-help =
    Move the whole tower to the red goal peg, one disc at a time. A disc never rests on a smaller one.

    { $device ->
        [finger] Drag a disc, or tap one peg and then another. Putting a disc back is free. Options has more pegs, other rules and random positions.
        [pad] ◀ and ▶ choose a peg, and A lifts a disc or puts it down. Putting a disc back is free.
       *[keys] Drag a disc, or click one peg and then another, or press two pegs’ numbers, such as 1 and 3. The arrows and Enter work too. Putting a disc back is free.

            T teaches the method, S solves, R reviews and E sets up a position. Options has more pegs, other rules and random positions.
    }
hanoi-subtitle = { hanoi-discs }, { hanoi-pegs }{ $rule ->
        [free] {""}
       *[other] , { $rule }
    }
hanoi-pegs = { $pegs } pegs
hanoi-rule = { $rule ->
        [cyclic] Cyclic
        [adjacent] Adjacent
       *[free] Free
    }
hanoi-rule-how = { $rule ->
        [cyclic] Only one peg to the right, and round.
        [adjacent] Only to a neighbouring peg.
       *[free] From any peg to any other.
    }
hanoi-sizes = { hanoi-rule-how } On { hanoi-pegs } the coach solves up to { $most } discs.
hanoi-tower-start = From a tower
hanoi-random-start = Random start
hanoi-tower-goal = To a tower
hanoi-random-goal = Random goal
hanoi-triangle = Triangle during play
hanoi-triangle-how = On three pegs, each position is a point of a triangle, and your moves are a path on it.
hanoi-start = Start
hanoi-edit-how = { $device ->
        [finger] Drag any disc to a peg.
        [pad] ▲ ▼ choose a disc, ◀ ▶ move it.
       *[keys] Drag any disc to a peg, or type “3 2/1/”.
    }
hanoi-transfer = Disc { $disc } from peg { $from } to peg { $to }
hanoi-pile = { $count ->
        [0] empty
        [one] disc { $discs }
       *[other] discs { $discs } from the bottom
    }
hanoi-peg = { $kind ->
        [goal] Peg { $peg }, the goal, { $pile }
        [arranged] Peg { $peg }, { $pile }; goal: { $goal }
       *[plain] Peg { $peg }, { $pile }
    }
hanoi-notation = Type a move, such as 1-3
hanoi-lesson-now = Now: { $next }.
hanoi-note-arrange = Arrange the discs as in the goal
hanoi-discs = { $discs ->
        [one] 1 disc
       *[other] { $discs } discs
    }
hanoi-goal = Goal
hanoi-on-goal = On the goal
hanoi-note-take = Move the tower to the red peg
hanoi-note-take-how = { $rule ->
        [free] { $device ->
            [finger] Drag a disc, or tap two pegs.
            [pad] ◀ ▶ choose a peg, A lifts and puts down.
           *[keys] Drag, click, or press 1 to { $pegs }.
        }
       *[other] { hanoi-rule-how }
    }
hanoi-note-put = Disc { $disc } is lifted
hanoi-note-put-how = Choose the peg to put it on.
hanoi-perfect = Perfect!
hanoi-one-more = One more disc
hanoi-summary = { hanoi-discs }, { count-moves }
hanoi-empty-peg = Peg { $peg } is empty.
hanoi-too-large = Disc { $disc } can’t rest on the smaller disc { $under }.
hanoi-no-such-peg = There is no peg { $peg }.
hanoi-peg-off-board = There is no peg { $peg }. The pegs are 1 to { $pegs }.
hanoi-against-cyclic = Under the cyclic rule, a disc on peg { $from } goes only to peg { $next }.
hanoi-against-adjacent = Under the adjacent rule, a disc goes only to a neighbouring peg.
hanoi-no-such-rule = There is no rule “{ $rule }”. The rules are free, cyclic and adjacent.
hanoi-move-spelling = A move is two pegs with a dash between, such as 1-3.
hanoi-peg-count = A position has 3 to 5 pegs between slashes, such as “3 2/1/”, not { $count }.
hanoi-not-a-disc = “{ $disc }” is not a disc. Discs are numbered from 1 to at most { $most }.
hanoi-disc-twice = Disc { $disc } appears twice.
hanoi-disc-missing = Disc { $disc } is missing.
hanoi-goal-pegs = The goal has { $goal } pegs, but the start has { $start }.
hanoi-goal-discs = The goal and the start need the same number of discs, not { $goal } and { $start }.
hanoi-beyond-search = On { $pegs } pegs the shortest way is found for at most { $most } discs, and this needs { $discs }.
hanoi-aim-discs = { $largest ->
        [one] disc 1
       *[other] discs 1–{ $largest }
    }
hanoi-aim-tower = Move { hanoi-aim-discs } to peg { $peg }
hanoi-aim-arrange = Arrange { hanoi-aim-discs } as in the goal
hanoi-aim-clear-to = Move { hanoi-aim-discs } out of the way, to peg { $peg }
hanoi-aim-clear = Get { hanoi-aim-discs } off pegs { $from } and { $to }
hanoi-aim-move = Move disc { $disc } to peg { $peg }
hanoi-aim-pass = Move disc { $disc } to peg { $peg }, on its way to peg { $onward }
