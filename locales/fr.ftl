# Written by a language model. No native speaker has reviewed it.

language =
    .name = Français

card =
    .site = Koi Scratch
    .hint = Grattez ici
    .foil-label = Zone à gratter. Utilisez les flèches, ou Entrée pour tout découvrir.
    .reveal = Découvrir
    .revealed = Découvert : { $prize }
    .again = Regratter
    .sound = Son
    .to = Pour { $name }
    .from = De la part de { $name }
    .copy = Copier
    .copied = Copié
    .open-link = Ouvrir { $host }
    .kind-word = Les koïs vous souhaitent quand même bonne chance.
    .feed-hint = Touchez l’eau pour nourrir les poissons
    .more = Suite
    .locked-by-host = Verrouillée jusqu’à ce que cette page l’ouvre
    .sample-note = Ceci n’est qu’un exemple. Vous attendiez une carte ? Son lien a été coupé : redemandez-le.
    .sample-message = Offrez une surprise comme celle-ci.
    .save-picture = Enregistrer
    .left-out = L’image de la carte manque : elle n’est pas chargée, ou son site interdit la copie.
    .picture-loading = L’image se charge…
    .close = Fermer
    .make = Créer la vôtre
    .unreadable = Impossible d’ouvrir cette carte
    .ask-again = Redemandez le lien, ou son image QR, à la personne qui l’a envoyé.
    .pick-for-me = Choisir pour moi
    .opens-on = S’ouvre le { $date }
    .ended-on = Cette carte a pris fin le { $date }
    .last-day = Valable jusqu’au { $date }
    .ended = Expiré

ticket =
    .match-rule = Trois identiques, c’est gagné
    .sum-rule = Un koï gagne son montant.
        Le koï doré le double.
    .pick-rule = N’en grattez qu’un.
        Il est à vous.
    .prize = Lot
    .so-far = Déjà gagné
    .open-count = { $open } sur { $all }
    .three-alike = Trois identiques ! Grattez le reste.
    .matched = Trois identiques. Gagné !
    .no-match = Pas de trio cette fois
    .added-up = Vos koïs totalisent
    .no-koi = Pas de gain cette fois
    .picked = Vous avez choisi
    .sealed = Case { $number }, fermée
    .opened = Case { $number } : { $face }
    .winning = { $face }, gagnante
    .adding = { $face }, rapporte { $amount }
    .chosen = { $face }, votre choix
    .passed = { $face }, non choisi
    .koi = Koï
    .coin = Pièce
    .lotus = Lotus
    .moon = Lune
    .fan = Éventail
    .blossom = Fleur de prunier
    .golden-koi = Koï doré
    .scratch-all = Grattez toutes les cases
    .scratch-one = Lequel choisir ?

thanks =
    .thank = Dire merci
    .heading = Votre réponse à { $name }
    .reply = Merci, { $name } ! Ta carte m’a fait très plaisir.
    .your-words = Votre message
    .share = Partager
    .copy-words = Copier le texte
    .copied = Copié. Collez-le dans votre discussion avec { $name }.
    .not-copied = Ce navigateur refuse de copier. Appuyez longuement sur le texte.
    .long-press = Appuyez longuement sur l’image pour l’envoyer ou l’enregistrer.
    .show-prize = Montrer le cadeau
    .show-amount = Montrer le montant
    .show-line = Montrer « { $line } »
    .picture = La carte en image

card-error =
    .cut = Le lien a été coupé en route, comme le font certaines messageries.
    .damaged = Le lien est abîmé : une partie a changé.
    .fields-in-query = Les champs se placent après « # » et non après « ? », comme dans index.html#prize=Tea.
    .oversized = Le lien est trop grand : la limite est de 64 Ko, ou 256 Ko décompressé.
    .oversized-address = L’adresse dans « { $field } » est trop longue : la limite est de 64 Ko.
    .newer-version = Le lien vient d’une version plus récente de ce site. Essayez de recharger.
    .too-many-koi = Un bassin contient au plus 500 koïs.
    .too-long = « { $field } » est trop long : la limite est de { $limit } caractères.
    .bad-value = « { $field } » n’est pas valide. Valeurs admises : { $values }
    .picture-failed = Une image n’a pas pu être chargée.
    .picture-too-large = Une image dépasse la limite de 64 mégapixels.
    .no-amount-to-add-up = Un ticket à additionner demande un seul montant clair dans « prize », comme €20.
    .choice-count = Un ticket à choix demande de deux à neuf « choices », un par ligne. Celui-ci en a { $count }.
    .whole-group = Ce lien contient les cartes de tout un groupe. Utilisez celui d’une personne.
    .ends-before-opening = « ends » précède « opens ».

card-file =
    .explanation = Ce fichier est une carte à gratter, qu’un aperçu ne peut pas lancer. Ouvrez-le dans le navigateur d’un ordinateur, ou demandez un lien.

theme =
    .new-year = Nouvel An
    .new-year-title = Bonne année
    .new-year-greeting = Que la chance nage vers vous
    .new-year-greetings = Bonne année et bonne santé
        Tous mes vœux de bonheur
        Que cette année te sourie
    .mid-autumn = Mi-automne
    .mid-autumn-title = Joyeuse fête de la Lune
    .mid-autumn-greeting = Sous la même pleine lune
    .mid-autumn-greetings = Sous la même pleine lune
        Douceurs et bonne compagnie
        À la prochaine lune
    .winter = Hiver
    .winter-title = Joyeuses fêtes
    .winter-greeting = Meilleurs vœux
    .winter-greetings = Meilleurs vœux
        Joyeux Noël
        Paix et joie à tous les tiens
    .birthday = Anniversaire
    .birthday-title = Joyeux anniversaire
    .birthday-greeting = Que du bonheur
    .birthday-greetings = Que du bonheur
        Fais un vœu !
        À ta plus belle année
    .rain = Pluie
    .rain-title = Je pense à toi
    .rain-greeting = Après la pluie, le beau temps
    .rain-greetings = Après la pluie, le beau temps
        Bon rétablissement
        Je suis là pour toi
    .plain = Sobre
    .plain-title = Une petite surprise
    .plain-greeting = Bonne chance
    .plain-greetings = Juste comme ça
        Merci pour tout
        Tu l’as bien mérité

group =
    .and-more = Et { $count } de plus
    .tap-yours = Touchez l’enveloppe à votre nom
    .for-someone-else = Touchez la vôtre, ou ouvrez celle d’un proche
    .find = Chercher votre nom
    .seal = 福
    .not-me = Pas { $name } ?
    .envelopes = Les enveloppes
    .results = Qui a eu quoi
    .luckiest = Plus de chance
    .no-prize = Pas de lot

front =
    .about = Des cartes à gratter qui cachent un bassin de koïs vivant. Gratuit, sans compte.
    .make = Créer une carte
    .make-detail = À envoyer par lien
    .group = Pour un groupe
    .group-detail = Étrennes, tirages
    .embed = L’intégrer
    .embed-detail = Sur votre page
    .playground = Atelier
    .playground-detail = Le dessin expliqué

maker-collect-note =
    .from-named = Montrez cette carte à { $sender } pour recevoir la somme.
    .from-sender = Montrez cette carte à son expéditeur pour recevoir la somme.

maker-invitation =
    .invitation = Une carte à gratter pour toi :
    .named-invitation = { $name }, voici une carte à gratter pour toi :
    .group-invitation = Il y a une enveloppe pour chacun. Touchez votre nom :

maker-poster =
    .scan = Scannez et grattez
    .hold = Appui long, ou scannez
    .number = N° { $number }
