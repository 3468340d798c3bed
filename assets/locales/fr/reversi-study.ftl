## The analysis board

study = Étudier
study-more = Outils
study-moves = Coups
study-engine = Moteur
study-explorer = Explorateur
study-how = Jouez un coup pour ouvrir une variante.
study-after = Après le coup { $number }, { $square }
study-best = Meilleur pour { reversi-side } : { $square }, { $certainty ->
        [exact] { $score } prouvé
       *[estimate] environ { $score }
    }
study-line = { $certainty ->
        [exact] Prouvé
       *[estimate] Environ
    } { $score } : { $line }
study-score = Score
study-move = Coup
study-depth = { $state ->
        [none] Suite
        [exact] Suite, prouvée
       *[estimate] Suite, profondeur { $depth }
    }
study-book = Livre
study-played = Parties
study-who-won = Vainqueur
study-explored = { $square } : livre { $score }, parties { $games } (Noir { $black }, nulles { $draws }, Blanc { $white }) { $name }
study-games = { $count ->
        [one] { $count } partie de la bibliothèque
       *[other] { $count } parties de la bibliothèque
    }
study-from = Dès
study-lines = Variantes
study-from-move = Dès le coup { $number } : { $line }
study-comment = Commenter ce coup
study-promote = Promouvoir
study-delete = Effacer d’ici
study-turn = Tourner
study-mirror = Miroir
study-numbers = Numéros
study-svg = Image SVG
study-png = Image PNG
study-full = Une partie compte au plus { $most } variantes : celle-ci n’est pas gardée.
tip-start = Au début (Début)
tip-end = À la fin (Fin)
reversi-as-sgf = SGF
reversi-imposed = Ce coup était imposé, comme en XOT.
exchange-notes-lost = des variantes ou des commentaires, illégaux ou trop nombreux, ont été omis

## The library

library = Bibliothèque
library-add = Ajouter
library-all = Toutes
library-keep-all = Tout ajouter à la bibliothèque
library-search = Joueur, tournoi, date ou ouverture
library-count = { $scope ->
        [position] { $count } parties sur { $all } passent par ici
       *[all] { $count } parties sur { $all }
    }
library-empty = Les parties finies ou ouvertes sont gardées ici. Ajoutez, déposez ou collez un fichier pour en importer. Pour WTHOR, ajoutez d’abord WTHOR.JOU et WTHOR.TRN.
library-reading = Lecture de la bibliothèque…
library-imported = Ajoutées : { $added }. Déjà là : { $known }. Refusées : { $refused }.
library-names = Ces noms serviront aux prochaines parties WTHOR.
library-failing = La bibliothèque ne peut être lue ou enregistrée ({ $cause }).

## Practice

reversi-game-page = Partie
practice = S’exercer
practice-as = S’exercer avec { reversi-side }
practice-begin = Jouez l’ouverture. L’ordinateur la suit.
practice-in-line = { $square } suit la variante.
practice-off-line = { $square } quitte la variante, qui joue { $wanted }.
practice-left-line = { $square } quitte la variante, qui joue { $wanted }. Pions perdus : { $loss }.
practice-in-book = { $square } est dans le livre, à { $score }.
practice-left-book = { $square } quitte le livre et coûte { $loss } pions. Il fallait { $best }.
practice-out-of-book = Le livre s’arrête ici. Continuez ou relancez.
practice-mistakes = Vos erreurs : { $count } à revoir
practice-mistakes-how = Celles que trouve l’analyse reviennent ici.
practice-none-due = Aucune erreur à revoir aujourd’hui.
practice-endgame = Problème de finale
practice-endgame-step = { $empties } cases vides
practice-find-win = { reversi-side } n’a qu’un coup gagnant
practice-leads = { reversi-side } est à { $score }.
