## Fifteen

fifteen-name = Taquin
fifteen-tagline = Remettez les tuiles en ordre
fifteen-challenge = Résolvez-le en un minimum de coups.
fifteen-help =
    Faites glisser les tuiles pour les ranger, le 1 en haut à gauche et le vide en dernier. Placez une couleur à la fois, en commençant par la ligne du haut.

    { $device ->
        [finger] Touchez ou balayez une tuile voisine du vide. Sur une grille mélangée, une tuile plus loin sur la ligne ou la colonne du vide pousse les autres.
        [pad] La croix déplace une tuile. X remélange.
       *[keys] Cliquez sur une tuile voisine du vide. Sur une grille mélangée, une tuile plus loin sur la ligne ou la colonne du vide pousse les autres. Une flèche ou un balayage déplace une tuile, et avec Maj toute la file. Ou tapez son numéro, puis Entrée.

            Espace remélange. T enseigne la méthode, S résout, R analyse et E édite une position.
    }
fifteen-size = { $width }×{ $height }
fifteen-subtitle = { $size }, { $start ->
        [descending] à rebours
       *[shuffled] mélangé
    }
fifteen-shuffled = Mélangé
fifteen-reshuffle = Remélanger
fifteen-descending = À rebours
fifteen-note = Tuiles en place : { $count } sur { $all }
fifteen-note-how = { $device ->
        [finger] Touchez une tuile, ou balayez.
        [pad] La croix fait glisser une tuile.
       *[keys] Cliquez une tuile, ou jouez aux flèches.
    }
fifteen-runs = Coups groupés
fifteen-speed = Tuiles/seconde
fifteen-speed-short = Tuiles/s
fifteen-row = Ligne { $row }
fifteen-average = Moyenne de { $count }
fifteen-latest = { $count ->
        [0] Les nouveaux mélanges résolus sans aide comptent ici.
       *[other] Derniers temps : { $times }
    }
fifteen-slide = Glissez le { $tile } { fifteen-direction }
fifteen-cell = { $state ->
        [gap] Vide
        [home] { $tile }, en place
       *[away] { $tile }
    }{ $slides ->
        [yes] , peut glisser
       *[no] {""}
    }
fifteen-slid = { $tiles } { fifteen-direction }
fifteen-notation = Tapez le numéro d’une tuile, ou U, D, L ou R
fifteen-direction = { $direction ->
        [U] vers le haut
        [D] vers le bas
        [L] à gauche
       *[R] à droite
    }
fifteen-edit-how = { $device ->
        [finger] Touchez deux tuiles pour les échanger.
        [pad] A sur deux tuiles les échange.
       *[keys] Échangez deux tuiles par clic, ou tapez.
    }
fifteen-page-times = Temps
fifteen-columns = { $count } colonnes
fifteen-rows = { $count } lignes
fifteen-sizes = Jusqu’à 4×4, le coach garantit la solution la plus courte. Au-delà, il en trouve une courte.
fifteen-by-fringe = Par bord
fifteen-by-row = Par ligne
fifteen-picture = Image
fifteen-own-picture = Choisir votre image…
fifteen-picture-opening = Ouverture de l’image…
fifteen-hover = Glisser au survol
fifteen-hover-how = Pointez d’abord le vide : il suit ensuite le pointeur.
fifteen-inverted = Flèches inversées
fifteen-summary = { fifteen-size }, { count-moves }
fifteen-not-touching = La tuile { $tile } ne touche pas le vide.
fifteen-not-in-line = La tuile { $tile } n’est pas dans l’axe du vide.
fifteen-no-such-tile = Pas de tuile { $tile }. Elles vont de 1 à { $last }.
fifteen-too-few = { $count ->
        [0] Aucune tuile ne peut
        [one] { $count } seule tuile peut
       *[other] Seules { $count } tuiles peuvent
    } glisser { fifteen-direction }.
fifteen-move-spelling = Un coup s’écrit U, D, L ou R, éventuellement avec un nombre comme dans R3, ou par le numéro d’une tuile.
fifteen-run-length = Une file compte de 1 à { $most } tuiles.
fifteen-board-size = Une grille a de { $least } à { $most } lignes et colonnes, avec des barres obliques entre les lignes.
fifteen-row-length = La ligne { $row } n’a pas la longueur de la première, qui est de { $width }.
fifteen-tile-twice = La tuile { $tile } apparaît deux fois.
fifteen-unsolvable = Cette grille est insoluble. Il suffit d’échanger deux tuiles pour y remédier.
fifteen-no-start = La configuration exige « board » ou « classic ».

## Pasted positions

fifteen-no-position = Aucune grille ne s’y trouve. Une grille s’écrit ainsi : 1 2 3/4 5 6/7 0 8.
fifteen-several-positions = Il s’y trouve plus d’une grille.
fifteen-line-too-long = Cette ligne est trop longue pour être une grille.
fifteen-not-a-tile = « { $word } » n’est ni un numéro de tuile ni un signe pour le vide.
fifteen-gap-unmarked = La place du vide n’est pas claire. Notez-le 0.
fifteen-size-disagrees = La taille indiquée est { $width }×{ $height }, mais le nombre de cases est { $count }.
fifteen-shape-unclear = { $count } cases peuvent faire { $width }×{ $height } ou { $height }×{ $width }. Mettez des barres obliques entre les lignes.
fifteen-count = Ce nombre de cases ({ $count }) ne donne pas une grille aux lignes égales.
fifteen-too-many = Une ligne ou un lien dépasse la limite de { $limit } parties.
fifteen-loose-count = Un nombre suit directement sa lettre, comme dans R3.
fifteen-moves-leave-board = Ces coups ne partent pas d’une grille résolue et n’y mènent pas : le vide en sortirait. Écrivez la grille avant eux.
fifteen-moves-outside = Les coups font sortir le vide d’une grille de { $width }×{ $height }.
fifteen-moves-size = La grille de ces coups doit avoir de { $least } à { $most } lignes et colonnes.
fifteen-scramble-broken = Cette ligne continue le mélange précédent, dont seule une partie a été résolue. Écrivez le mélange sur une seule ligne.
fifteen-link-no-replay = Le lien slidysim ne contient aucune résolution.
fifteen-as-scramble = Les coups ont été lus comme un mélange, mais pourraient être une solution. Dans ce cas, écrivez « Solution: » avant eux.
fifteen-as-solution = Les coups ont été lus comme une solution, mais pourraient être un mélange. Dans ce cas, écrivez « Mélange: » avant eux.
fifteen-size-guessed = La taille a été déduite des coups : { $width }×{ $height }. Pour une autre, écrivez-la avant eux, par exemple 4x4.
fifteen-lines-joined = Plusieurs lignes ont été lues comme un seul mélange.
fifteen-gap-moves = Les lettres ont été lues comme les déplacements du vide, car elles ne résolvent la grille qu’ainsi.
fifteen-not-solved = Les coups ne résolvent pas la grille.

## Teach me

fifteen-teach-home = Amenez le { $tile } à sa place
fifteen-teach-home-how = Mettez le vide devant, glissez, répétez.
fifteen-teach-park = Garez le { $tile }
fifteen-teach-park-row = Il attend son voisin en bout de ligne.
fifteen-teach-park-column = Plus que 2 lignes : il va sous sa place.
fifteen-teach-line-up = Alignez le { $first } et le { $second }
fifteen-teach-line-up-row = L’un chez l’autre, et l’autre en dessous.
fifteen-teach-line-up-column = L’un chez l’autre, et l’autre à côté.
fifteen-teach-turn-in = Rentrez le { $first } et le { $second }
fifteen-teach-turn-in-row = Ils glissent et complètent la ligne.
fifteen-teach-turn-in-column = Ils glissent et complètent la colonne.
fifteen-teach-last-square = Faites tourner les trois derniers
fifteen-teach-last-square-how = Tournez jusqu’à ce que tout soit en place.
