# Written by a language model. No native speaker has reviewed it.

language =
    .name = Deutsch

card =
    .site = Koi Scratch
    .hint = Hier rubbeln
    .foil-label = Rubbelfeld. Mit den Pfeiltasten rubbeln oder mit der Eingabetaste aufdecken.
    .reveal = Aufdecken
    .revealed = Aufgedeckt: { $prize }
    .again = Noch einmal
    .sound = Ton
    .to = Für { $name }
    .from = Von { $name }
    .copy = Kopieren
    .copied = Kopiert
    .open-link = { $host } öffnen
    .kind-word = Die Koi wünschen trotzdem viel Glück.
    .feed-hint = Aufs Wasser tippen, um die Fische zu füttern
    .more = Mehr
    .locked-by-host = Gesperrt, bis diese Seite sie freigibt
    .sample-note = Dies ist nur ein Muster. Eine Karte erwartet? Ihr Link wurde abgeschnitten, bitte noch einmal schicken lassen.
    .sample-message = So eine Überraschung lässt sich verschicken.
    .save-picture = Bild sichern
    .left-out = Das Bild der Karte fehlt: Es ist nicht geladen, oder seine Website erlaubt keine Kopie.
    .picture-loading = Das Bild lädt noch …
    .close = Schließen
    .make = Selbst gestalten
    .unreadable = Diese Karte lässt sich nicht öffnen
    .ask-again = Bitte den Link oder das QR-Bild noch einmal schicken lassen.
    .pick-for-me = Für mich wählen
    .opens-on = Öffnet am { $date }
    .ended-on = Diese Karte endete am { $date }
    .last-day = Gültig bis { $date }
    .ended = Abgelaufen

ticket =
    .match-rule = Drei gleiche gewinnen
    .sum-rule = Ein Koi gewinnt seinen Betrag.
        Ein goldener verdoppelt ihn.
    .pick-rule = Nur ein Feld rubbeln.
        Das ist der Gewinn.
    .prize = Gewinn
    .so-far = Bisher
    .open-count = { $open } von { $all } offen
    .three-alike = Drei gleiche! Jetzt den Rest rubbeln.
    .matched = Drei gleiche. Gewonnen!
    .no-match = Diesmal kein Treffer
    .added-up = Die Koi ergeben
    .no-koi = Diesmal kein Gewinn
    .picked = Gewählt
    .sealed = Feld { $number }, verdeckt
    .opened = Feld { $number }: { $face }
    .winning = { $face }, ein Treffer
    .adding = { $face }, gewinnt { $amount }
    .chosen = { $face }, gewählt
    .passed = { $face }, nicht gewählt
    .koi = Koi
    .coin = Münze
    .lotus = Lotos
    .moon = Mond
    .fan = Fächer
    .blossom = Pflaumenblüte
    .golden-koi = Goldener Koi
    .scratch-all = Alle Felder freirubbeln
    .scratch-one = Welches soll es sein?

thanks =
    .thank = Danke sagen
    .heading = Antwort an { $name }
    .reply = Danke, { $name }! Ich habe mich sehr über die Karte gefreut.
    .your-words = Nachricht
    .share = Teilen
    .copy-words = Text kopieren
    .copied = Kopiert. Jetzt im Chat mit { $name } einfügen.
    .not-copied = Dieser Browser kopiert nicht. Den Text zum Kopieren gedrückt halten.
    .long-press = Das Bild zum Senden oder Sichern gedrückt halten.
    .show-prize = Geschenk im Bild zeigen
    .show-amount = Betrag im Bild zeigen
    .show-line = „{ $line }“ zeigen
    .picture = Die Karte als Bild

card-error =
    .cut = Der Link wurde unterwegs abgeschnitten, wie es manche Chat-Apps tun.
    .damaged = Der Link ist beschädigt: Ein Teil wurde verändert.
    .fields-in-query = Die Felder stehen nach „#“, nicht nach „?“, wie in index.html#prize=Tea.
    .oversized = Der Link ist zu groß: Die Grenze liegt bei 64 KB, entpackt bei 256 KB.
    .oversized-address = Die Adresse in „{ $field }“ ist zu lang: Die Grenze liegt bei 64 KB.
    .newer-version = Der Link stammt von einer neueren Version dieser Website. Neu laden kann helfen.
    .too-many-koi = In einen Teich passen höchstens 500 Koi.
    .too-long = „{ $field }“ ist zu lang: Erlaubt sind { $limit } Zeichen.
    .bad-value = „{ $field }“ ist ungültig. Erlaubt ist: { $values }
    .picture-failed = Ein Bild ließ sich nicht laden.
    .picture-too-large = Ein Bild überschreitet die Grenze von 64 Megapixeln.
    .no-amount-to-add-up = Ein Los mit Summe braucht in „prize“ genau einen Betrag, etwa €20.
    .choice-count = Ein Los zum Wählen braucht zwei bis neun „choices“, eine pro Zeile. Dieses hat { $count }.
    .whole-group = Dieser Link enthält die Karten einer ganzen Gruppe. Bitte den Link einer Person verwenden.
    .ends-before-opening = „ends“ liegt vor „opens“.

card-file =
    .explanation = Diese Datei ist eine Rubbelkarte und läuft nicht in einer Vorschau. Bitte im Browser eines Computers öffnen oder einen Link erbitten.

theme =
    .new-year = Neujahr
    .new-year-title = Frohes neues Jahr
    .new-year-greeting = Viel Glück im neuen Jahr
    .new-year-greetings = Glück und Gesundheit
        Alles Gute fürs neue Jahr
        Mögen deine Wünsche wahr werden
    .mid-autumn = Mondfest
    .mid-autumn-title = Frohes Mondfest
    .mid-autumn-greeting = Unter demselben Vollmond
    .mid-autumn-greetings = Unter demselben Vollmond
        Mondkuchen und gute Gesellschaft
        Bis zum nächsten Vollmond
    .winter = Winter
    .winter-title = Frohe Festtage
    .winter-greeting = Herzliche Grüße
    .winter-greetings = Herzliche Grüße
        Frohe Weihnachten
        Eine besinnliche Zeit
    .birthday = Geburtstag
    .birthday-title = Alles Gute
    .birthday-greeting = Hoch sollst du leben
    .birthday-greetings = Hoch sollst du leben
        Wünsch dir was!
        Auf dein bestes Jahr
    .rain = Regen
    .rain-title = Ich denk an dich
    .rain-greeting = Auf Regen folgt Sonne
    .rain-greetings = Auf Regen folgt Sonne
        Gute Besserung
        Ich bin für dich da
    .plain = Schlicht
    .plain-title = Eine kleine Überraschung
    .plain-greeting = Viel Glück
    .plain-greetings = Einfach so
        Danke für alles
        Das hast du dir verdient

group =
    .and-more = Und { $count } weitere
    .tap-yours = Auf den Umschlag mit dem eigenen Namen tippen
    .for-someone-else = Den eigenen öffnen, oder einen für jemand anderen
    .find = Namen suchen
    .seal = 福
    .not-me = Nicht { $name }?
    .envelopes = Alle Umschläge
    .results = Wer hat was
    .luckiest = Glückspilz
    .no-prize = Kein Gewinn

front =
    .about = Rubbelkarten mit einem lebendigen Koiteich darunter. Kostenlos, ohne Konto.
    .make = Karte gestalten
    .make-detail = Als Link senden
    .group = An eine Gruppe
    .group-detail = Geld, Verlosung
    .embed = Einbetten
    .embed-detail = Auf eigener Seite
    .playground = Spielwiese
    .playground-detail = So wird gezeichnet

maker-collect-note =
    .from-named = Diese Karte bei { $sender } vorzeigen und einlösen.
    .from-sender = Diese Karte bei der schenkenden Person vorzeigen und einlösen.

maker-invitation =
    .invitation = Eine Rubbelkarte für dich:
    .named-invitation = { $name }, hier ist eine Rubbelkarte für dich:
    .group-invitation = Für jeden gibt es einen Umschlag. Tippt auf euren Namen:

maker-poster =
    .scan = Scannen und rubbeln
    .hold = Gedrückt halten oder scannen
    .number = Nr. { $number }
