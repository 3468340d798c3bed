## Reversi games in other programs’ formats

exchange-only-reversi = Seul Reversi peut s’écrire dans ce format, pas « { $game } ».
exchange-other-game = C’est une partie de { $game }, pas de Reversi.
exchange-variant = Cette partie suit la variante « { $variant } ». Quartet ne joue qu’avec les règles habituelles.
exchange-board-size = Le plateau de cette partie fait { $size }×{ $size }. Quartet ne joue qu’en 8×8.
exchange-cut-short = La partie est tronquée : il en manque la fin.
exchange-unclosed = Un « { $bracket } » n’est jamais refermé : il peut manquer des coups.
exchange-broken-tag = La balise « { $tag } » est illisible. Il manque peut-être un guillemet ou un crochet.
exchange-no-position = La partie commence sur une position particulière, mais il manque la balise FEN qui la donne.
exchange-late-position = La position de départ doit figurer une seule fois, avant les coups.
exchange-board-rows = Un plateau dessiné compte 8 lignes de 8 signes X, O ou -, avec les colonnes de a à h et les lignes dans l’ordre.
exchange-two-black-marks = Le plateau contient à la fois X et *, et chacun peut désigner Noir. Utilisez X pour Noir et - pour une case vide.
exchange-words-among-moves = Ce n’est pas un coup, mais d’autres coups suivent. Corrigez-le, ou mettez la remarque entre accolades.
exchange-unclear-wrap = La ligne après le coup { $moves } peut continuer cette partie ou en commencer une autre. Joignez les lignes, ou commencez chaque partie par « 1. ».
exchange-line-too-long = La ligne dépasse la limite de { $limit } mots.
exchange-out-of-turn = Il est attribué à { reversi-side }, mais le trait est à l’autre camp.
exchange-after-result = Il vient après le résultat de la partie.
exchange-wrong-result = Le résultat indiqué est « { $stated } », mais les coups mènent à Noir { $black }, Blanc { $white }. Ce sont les coups qui ont été retenus.
exchange-wthor-solitaire = Ce fichier WTHOR contient des solitaires, pas des parties.
exchange-wthor-names = Ce fichier WTHOR ne contient que des noms. Les parties sont dans les fichiers en .wtb.
exchange-wthor-length = Le fichier est tronqué ou endommagé. Parties annoncées : { $stated } ; parties complètes : { $found }.
exchange-wthor-square = Ce nombre n’est pas une case : le fichier est endommagé.
exchange-no-game-near = Aucune partie trouvée dans la limite de { $limit } Kio de texte : la suite n’a pas été lue.
exchange-unknown-variant = Quartet ne connaît pas la variante « { $variant } ». La partie a été lue avec les règles habituelles.
exchange-repeated-tag = La balise « { $tag } » figure plusieurs fois, avec des valeurs différentes. La première a été retenue.
exchange-fen = Un FEN compte 8 lignes de 8 cases, avec p pour Noir, P pour Blanc et des chiffres pour les cases vides, puis b ou w pour le trait.
exchange-quest-damaged = Cette partie d’Othello Quest est illisible près de « { $near } ».
