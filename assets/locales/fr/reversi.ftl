## Reversi

reversi-name = Reversi
reversi-tagline = Encadrez et retournez les pions
reversi-challenge = Gagnez avec Noir, du plus grand écart.
reversi-category = Pions contre le niveau { $level }
reversi-help =
    Jouez à tour de rôle, Noir d’abord. Posez un pion pour encadrer, avec un autre des vôtres, une ligne de pions adverses : toute ligne encadrée se retourne. Faute d’un tel coup, vous passez. Quand personne ne peut jouer, le camp qui a le plus de pions gagne.

    { $device ->
        [finger] Touchez une case à point. Indice montre un bon coup, et Analyse trouve vos erreurs.
        [pad] Allez sur une case à point, puis appuyez sur A.
       *[keys] Cliquez sur une case à point, utilisez les flèches et Entrée, ou tapez le nom d’une case, comme f5. La touche ? donne un indice, S évalue chaque case et R analyse la partie. En analyse, les flèches la parcourent et T fait rejouer une erreur. Y ouvre le plateau d’étude.
    }
reversi-subtitle = Deux joueurs, un plateau
reversi-side = { $side ->
        [black] Noir
       *[white] Blanc
    }
reversi-to-move = Trait à { reversi-side }
reversi-note-how = { $device ->
        [finger] Touchez un point.
        [pad] Visez un point, puis appuyez sur A.
       *[keys] Cliquez sur un point, ou tapez sa case.
    }
reversi-passes = { reversi-side } ne peut pas jouer et passe.
reversi-wins = { reversi-side } gagne { $won }–{ $lost }
reversi-draw = Partie nulle, 32–32
reversi-figures = { count-moves } en { $time }.{ $empty ->
        [0] {""}
        [one] {" "}Le score inclut { $empty } case vide.
       *[other] {" "}Le score inclut { $empty } cases vides.
    }{ $help ->
        [helped] {" "}Avec aide.
       *[alone] {""}
    }
reversi-summary = Noir { $black }, Blanc { $white }
reversi-taken = La case { $square } est occupée.
reversi-encloses-nothing = { reversi-side } ne retournerait rien en { $square }.
reversi-cannot-pass = { reversi-side } a un coup et ne peut pas passer.
reversi-move-spelling = Une case s’écrit avec une lettre de a à h et un chiffre de 1 à 8, comme f5.
reversi-board-length = Une position comprend 64 cases et le camp au trait : 65 signes, et non { $count }.
reversi-board-mark = « { $mark } » n’est pas un signe de case. Utilisez X, O ou -.
reversi-board-side = Une position se termine par le camp au trait, X ou O.

## Playing the computer

reversi-against = Vous ({ $side ->
        [black] Noir
       *[white] Blanc
    }) contre le niveau { $level }
reversi-named-players = { $black } – { $white }
reversi-your-move = À vous de jouer, avec { reversi-side }
reversi-thinking = { reversi-side } réfléchit…
reversi-not-your-turn = C’est au tour de l’ordinateur.
reversi-played = { reversi-side } a joué { $square }.
reversi-cell = { $square }, { $state ->
        [black] noir
        [white] blanc
        [legal] vide, jouable
        [scored] vide, jouable, { $score }
       *[empty] vide
    }
reversi-flips = { reversi-side } joue { $square } et retourne { $flipped }.
reversi-notation = Tapez une case, comme f5
reversi-analyse = Analyser
reversi-opening = Ouverture : { $name }
reversi-you-win = Vous gagnez { $won }–{ $lost } !
reversi-level = Niveau { $level }
reversi-play-as = { reversi-side }
reversi-two-players = 2 joueurs

## Starting

reversi-options-how = Lancez une partie, ou continuez ainsi.
reversi-start-usual = Nouvelle
reversi-start-random = Au hasard (XOT)
reversi-draft-note = { $device ->
        [finger] Touchez les cases à peindre
        [pad] A peint une case
       *[keys] Cliquez sur les cases à peindre
    }
reversi-draft-how = Une seconde fois retire le pion.
reversi-draft-empty = Vide
reversi-draft-clear = Effacer
reversi-draft-usual = Standard
reversi-draft-is-over = Aucun camp ne peut jouer ici.

## The coach

reversi-hint-coming = Recherche d’un bon coup…
reversi-hint-is = Essayez { $square } : { reversi-lead }.
reversi-lead = { $certainty ->
        [exact] exactement
       *[estimate] environ
    } { $score }
reversi-scores = Scores
reversi-scores-coming = Évaluation des coups…
reversi-scores-depth = Scores calculés à la profondeur { $depth }.
reversi-scores-exact = Les scores sont exacts.

## The review

reversi-review-at = Analyse : coup { $number } sur { $all }
reversi-review-own-line = Votre variante, après le coup { $number }
reversi-review-how = { $device ->
        [finger] Touchez les flèches ou le graphique.
        [pad] ◀ ▶ avancent, ▲ ▼ mènent aux erreurs.
       *[keys] Utilisez les flèches ou le graphique.
    }
reversi-grading = Évaluation…
reversi-grading-all = Évaluation des coups…
reversi-flawless = Aucune erreur. Bien joué !
reversi-worst = Le coup { $number } a coûté { reversi-discs }
reversi-worst-how = { $count ->
        [one] Rejouez cette position.
       *[other] Revenez sur les { $count } pires erreurs.
    }
reversi-lost-by = Pertes de { reversi-side }
reversi-graph = Avance de Noir
reversi-discs = { $loss ->
        [one] { $loss } pion
       *[other] { $loss } pions
    }
reversi-cost = { $square } de { reversi-side } { $loss ->
        [0] est un coup optimal
       *[other] { $kind ->
            [tried] coûte
           *[played] a coûté
        } { reversi-discs }
    }
reversi-stands = Score de { reversi-side } : { $lead }.
reversi-better = Le meilleur était { $square } : { $lead }.
reversi-try-again = Réessayer
reversi-still-grading = L’évaluation des coups est en cours.
reversi-no-mistakes = Il n’y a aucune erreur à revoir.
reversi-puzzles-done = C’était la dernière erreur.
reversi-puzzle-count = Erreur
reversi-puzzle-move = Coup
reversi-puzzle = Trouvez un meilleur coup pour { reversi-side }
reversi-puzzle-played = Dans la partie, { $square } a coûté { reversi-discs }.
reversi-puzzle-answer = Le meilleur coup est { $square }
reversi-puzzle-checking = Vérification de { $square }…
reversi-puzzle-right = Oui, c’est bien { $square } !
reversi-puzzle-wrong = { $square } coûte { reversi-discs }
reversi-puzzle-more = { $how ->
        [better] C’est mieux, mais pas encore le meilleur.
       *[worse] Il y a un meilleur coup.
    }
reversi-puzzle-reveal = Solution
reversi-puzzle-next = Suivante

## Sharing

reversi-as-transcript = Coups
reversi-as-position = Position
reversi-as-pgn = PGN
reversi-as-ggf = GGF
reversi-by-moves = { $moves }
reversi-caption = { $title } · { $details }
