## Hanoi

hanoi-name = Hanoï
hanoi-tagline = Déplacez la tour, disque à disque
hanoi-challenge = Formez la tour en un minimum de coups.
hanoi-category = { hanoi-subtitle }{ $ends ->
        [random] , au hasard
       *[tower] {""}
    }
hanoi-help =
    Amenez toute la tour sur la tige rouge, un disque à la fois. Un disque ne se pose jamais sur un plus petit.

    { $device ->
        [finger] Faites glisser un disque, ou touchez une tige puis une autre. Reposer un disque ne coûte rien. Options propose plus de tiges, d’autres règles et des positions au hasard.
        [pad] ◀ et ▶ choisissent une tige, A prend ou pose un disque. Reposer un disque ne coûte rien.
       *[keys] Faites glisser un disque, cliquez sur une tige puis sur une autre, ou tapez leurs numéros, comme 1 et 3. Les flèches et Entrée marchent aussi. Reposer un disque ne coûte rien.

            T enseigne la méthode, S résout, R analyse et E édite une position. Options propose plus de tiges, d’autres règles et des positions au hasard.
    }
hanoi-subtitle = { hanoi-discs }, { hanoi-pegs }{ $rule ->
        [free] {""}
        [cyclic] , cyclique
        [adjacent] , adjacent
       *[other] , { $rule }
    }
hanoi-pegs = { $pegs } tiges
hanoi-rule = { $rule ->
        [cyclic] Cyclique
        [adjacent] Adjacente
       *[free] Libre
    }
hanoi-rule-how = { $rule ->
        [cyclic] D’une tige vers la droite, en boucle.
        [adjacent] Seulement vers une tige voisine.
       *[free] De toute tige vers toute autre.
    }
hanoi-sizes = { hanoi-rule-how } Sur { hanoi-pegs }, le coach résout jusqu’à { $most } disques.
hanoi-tower-start = Départ en tour
hanoi-random-start = Départ au hasard
hanoi-tower-goal = But en tour
hanoi-random-goal = But au hasard
hanoi-triangle = Triangle en jeu
hanoi-triangle-how = Sur trois tiges, chaque position est un point d’un triangle, et vos coups y tracent un chemin.
hanoi-start = Départ
hanoi-edit-how = { $device ->
        [finger] Glissez un disque vers une tige.
        [pad] ▲ ▼ choisissent un disque, ◀ ▶ le déplacent.
       *[keys] Glissez un disque, ou tapez « 3 2/1/ ».
    }
hanoi-transfer = Disque { $disc } de la tige { $from } à la { $to }
hanoi-pile = { $count ->
        [0] vide
        [one] disque { $discs }
       *[other] disques { $discs } depuis le bas
    }
hanoi-peg = { $kind ->
        [goal] Tige { $peg }, le but, { $pile }
        [arranged] Tige { $peg }, { $pile } ; but : { $goal }
       *[plain] Tige { $peg }, { $pile }
    }
hanoi-notation = Tapez un coup, comme 1-3
hanoi-lesson-now = À jouer : { $next }.
hanoi-note-arrange = Rangez les disques comme sur le but
hanoi-discs = { $discs ->
        [one] { $discs } disque
       *[other] { $discs } disques
    }
hanoi-goal = But
hanoi-on-goal = En place
hanoi-note-take = Amenez la tour sur la tige rouge
hanoi-note-take-how = { $rule ->
        [free] { $device ->
            [finger] Glissez un disque, ou touchez deux tiges.
            [pad] ◀ ▶ visent une tige, A prend et pose.
           *[keys] Glissez, cliquez ou tapez de 1 à { $pegs }.
        }
       *[other] { hanoi-rule-how }
    }
hanoi-note-put = Le disque { $disc } est soulevé
hanoi-note-put-how = Choisissez la tige où le poser.
hanoi-perfect = Parfait !
hanoi-one-more = +1 disque
hanoi-summary = { hanoi-discs }, { count-moves }
hanoi-empty-peg = La tige { $peg } est vide.
hanoi-too-large = Le disque { $disc } ne va pas sur le { $under }, plus petit.
hanoi-no-such-peg = Il n’y a pas de tige { $peg }.
hanoi-peg-off-board = Pas de tige { $peg }. Elles vont de 1 à { $pegs }.
hanoi-against-cyclic = Règle cyclique : de la tige { $from }, un disque ne va qu’à la tige { $next }.
hanoi-against-adjacent = Règle adjacente : un disque ne va que sur une tige voisine.
hanoi-no-such-rule = Il n’y a pas de règle « { $rule } ». Les règles sont free, cyclic et adjacent.
hanoi-move-spelling = Un coup s’écrit avec deux tiges séparées par un tiret, comme 1-3.
hanoi-peg-count = Une position a de 3 à 5 tiges séparées par des barres obliques, comme « 3 2/1/ », et non { $count }.
hanoi-not-a-disc = « { $disc } » n’est pas un disque. Les disques sont numérotés de 1 à { $most } au plus.
hanoi-disc-twice = Le disque { $disc } apparaît deux fois.
hanoi-disc-missing = Il manque le disque { $disc }.
hanoi-goal-pegs = Le but a { $goal } tiges, mais le départ en a { $start }.
hanoi-goal-discs = Le but et le départ doivent avoir autant de disques, et non { $goal } et { $start }.
hanoi-beyond-search = Sur { $pegs } tiges, le plus court chemin se calcule jusqu’à { $most } disques, et il en faut ici { $discs }.
hanoi-aim-discs = { $largest ->
        [one] le disque { $largest }
       *[other] les disques 1–{ $largest }
    }
hanoi-aim-tower = Mettez { hanoi-aim-discs } sur la tige { $peg }
hanoi-aim-arrange = Rangez { hanoi-aim-discs } selon le but
hanoi-aim-clear-to = Écartez { hanoi-aim-discs } sur la tige { $peg }
hanoi-aim-clear = Ôtez { hanoi-aim-discs } des tiges { $from } et { $to }
hanoi-aim-move = Mettez le disque { $disc } sur la tige { $peg }
hanoi-aim-pass = Disque { $disc } sur la tige { $peg }, étape vers la { $onward }
