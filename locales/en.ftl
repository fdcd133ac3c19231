# docs/architecture.md says how to add a language.

language =
    .name = English

card =
    .site = Koi Scratch
    .hint = Scratch here
    .foil-label = Foil. Scratch with the arrow keys, or press Enter to reveal.
    .reveal = Reveal
    .revealed = Revealed: { $prize }
    .again = Scratch again
    .sound = Sound
    .to = For { $name }
    .from = From { $name }
    .copy = Copy
    .copied = Copied
    .open-link = Open { $host }
    .kind-word = The koi wish you luck all the same.
    .feed-hint = Tap the water to feed the fish
    .more = More
    .locked-by-host = Locked until this page opens it
    .sample-note = This is only a sample. Expecting a card? Its link was cut short, so ask the sender for it again.
    .sample-message = Send someone a surprise like this.
    .save-picture = Save picture
    .left-out = The card’s own picture is left out: it has not loaded, or its site does not allow copies.
    .picture-loading = The picture is still loading…
    .close = Close
    .make = Make your own
    .unreadable = This card could not be opened
    .ask-again = Please ask the sender for the link, or its QR picture, again.
    .pick-for-me = Pick for me
    .opens-on = Opens on { $date }
    .ended-on = This card ended on { $date }
    .last-day = Valid until { $date }
    .ended = Ended

ticket =
    .match-rule = Find three alike to win
    .sum-rule = A koi wins its amount.{ "\u000A" }A golden koi doubles it.
    .pick-rule = Scratch just one.{ "\u000A" }That one is yours.
    .prize = Prize
    .so-far = Won so far
    .open-count = { $open } of { $all } open
    .three-alike = Three alike! Scratch the rest.
    .matched = Three alike. You win!
    .no-match = No match this time
    .added-up = Your koi add up to
    .no-koi = No win this time
    .picked = You picked
    .sealed = Panel { $number }, sealed
    .opened = Panel { $number }: { $face }
    .winning = { $face }, a winner
    .adding = { $face }, wins { $amount }
    .chosen = { $face }, your pick
    .passed = { $face }, not picked
    .koi = Koi
    .coin = Coin
    .lotus = Lotus
    .moon = Moon
    .fan = Fan
    .blossom = Plum blossom
    .golden-koi = Golden koi
    .scratch-all = Scratch every seal
    .scratch-one = Which will it be?

thanks =
    .thank = Say thank you
    .heading = Your reply to { $name }
    .reply = Thank you, { $name }! Your card made my day.
    .your-words = Your words
    .share = Share
    .copy-words = Copy the words
    .copied = Copied. Paste it in your chat with { $name }.
    .not-copied = This browser would not copy. Press and hold the words to copy them.
    .long-press = Press and hold the picture to send or save it.
    .show-prize = Show the gift in the picture
    .show-amount = Show the amount in the picture
    .show-line = Show “{ $line }”
    .picture = The card as a picture

card-error =
    .cut = The link was cut short on its way here, as some chat apps do.
    .damaged = The link is damaged: part of it has changed.
    .fields-in-query = A card’s fields go after “#” in its link, not after “?”, as in index.html#prize=Tea.
    .oversized = The link is too large: the limit is 64 KB, or 256 KB unpacked.
    .oversized-address = The address in its “{ $field }” is too long: the limit is 64 KB.
    .newer-version = The link is from a newer version of this site. Reloading may help.
    .too-many-koi = A pond holds at most 500 koi.
    .too-long = Its “{ $field }” is too long: the limit is { $limit } characters.
    .bad-value = Its “{ $field }” is not valid. It takes: { $values }
    .picture-failed = A picture could not be loaded.
    .picture-too-large = A picture is over the limit of 64 megapixels.
    .no-amount-to-add-up = A ticket whose wins add up needs one clear amount as its “prize”, such as ¥88 or $12.50.
    .choice-count = A ticket to pick from needs two to nine “choices”, one to a line. This one has { $count }.
    .whole-group = That link holds a whole group’s cards. Use one person’s own link.
    .ends-before-opening = It “ends” before it “opens”.

theme =
    .new-year = New Year
    .new-year-title = Happy New Year
    .new-year-greeting = May luck swim your way
    .mid-autumn = Mid-Autumn
    .mid-autumn-title = Happy Mid-Autumn
    .mid-autumn-greeting = Under the same full moon
    .winter = Winter
    .winter-title = Season’s Greetings
    .winter-greeting = Warmest wishes
    .birthday = Birthday
    .birthday-title = Happy Birthday
    .birthday-greeting = Many happy returns
    .rain = Rain
    .rain-title = Thinking of You
    .rain-greeting = Clear skies are coming
    .plain = Plain
    .plain-title = A Little Surprise
    .plain-greeting = Good luck
    .new-year-greetings = Health and happiness all year
        May luck swim your way
        A sweet and prosperous New Year
    .mid-autumn-greetings = Under the same full moon
        Wishing you mooncakes and good company
        See you at the next full moon
    .winter-greetings = Warmest wishes
        Peace and joy to you and yours
        Stay warm, and see you soon
    .birthday-greetings = Many happy returns
        Make a wish!
        Here’s to your best year yet
    .rain-greetings = Clear skies are coming
        Get well soon
        I’m here if you need me
    .plain-greetings = Just because
        Thank you for everything
        You earned it

operator =
    .source-over = The default. The source goes on top, and the destination shows through wherever the source is not opaque.
    .source-in = The destination is a stencil: the source stays only where the destination had paint, and the destination itself goes.
    .source-out = The source stays only where the canvas was empty. The destination goes, and leaves a hole of its own shape.
    .source-atop = The source sticks to what is already painted and never spills past it. Alpha does not change, so this is how to tint a sprite.
    .destination-over = The source slides underneath, and shows only through the destination's gaps. Use it to add a background afterwards.
    .destination-in = The source is a mask: the destination stays only under it. The source's colour plays no part, only its alpha.
    .destination-out = The source is an eraser: the more opaque it is, the more it removes, whatever its colour. This is how a card is scratched.
    .destination-atop = The result has the source's outline. Within it the destination stays on top, and the source fills the rest.
    .copy = The source replaces everything, transparency included. Nothing of the destination is left.
    .xor = Each layer stays only where the other is absent, so an opaque overlap becomes a hole. It works on alpha, not on the bits of a colour.
    .lighter = Adds the two like beams of light, alpha too, and stops at full brightness. Overlapping glows build up toward white.
    .multiply = Like two inks on one sheet: never lighter than either. White changes nothing, and black gives black.
    .screen = The mirror of multiply: never darker than either, and it eases toward white without clipping. Black changes nothing.
    .overlay = The destination decides: its dark parts are multiplied and its light parts screened, so its shadows and highlights survive.
    .darken = Keeps the lower value of each channel. Red, green and blue choose separately, so the result may be a colour that neither layer has.
    .lighten = Keeps the higher value of each channel. Unlike lighter it adds nothing: an opaque colour drawn over itself stays as it is.
    .color-dodge = Turns up the destination's brightness, the more so the lighter the source. It soon reaches white, but pure black stays black.
    .color-burn = Deepens the destination's shadows, the more so the darker the source. It soon reaches black, but pure white stays white.
    .hard-light = Overlay with the layers swapped. The source decides: its dark parts multiply, its light parts screen, and mid grey does nothing.
    .soft-light = Bends the destination's tones gently: up under a light source, down under a dark one. Even black or white only shades it. It never inverts; that is difference.
    .difference = The distance between the two values of each channel. Equal colours give black, and white inverts the other layer.
    .exclusion = A milder difference. White still inverts and black does nothing, but mid grey turns everything grey.
    .hue = Takes the source's hue, and keeps how vivid and how bright the destination is. A grey destination stays grey.
    .saturation = Makes the destination as vivid as the source, and keeps its hue and brightness. A grey source drains all colour.
    .color = Takes the source's hue and saturation, and keeps the destination's light and shade. Unlike hue, it can colour a grey picture.
    .luminosity = Takes the source's light and shade, and keeps the destination's hue and saturation: color with the layers swapped.
    .clear = Keeps neither layer. By the specification it empties the canvas; browsers clear only the shape or image drawn, which here is a full-size layer.
    .plus-lighter = The same capped sum as lighter, under the name that CSS uses. Two layers whose alphas add up to 1 cross-fade with no dip.
    .plus-darker = Adds darkness as lighter adds light, and stops at black. The W3C draft's formula is disputed; this one adds each layer's distance from white.

bench-baking =
    .foil = Foil
    .bed = Bed
    .mask = Mask
    .caustics = Caustics
    .kohaku = Kohaku
    .showa = Showa
    .ogon = Ogon
    .pectoral-fin = Pectoral fin
    .tail = Tail
    .long-tail = Long tail
    .koi-shadow = Koi shadow
    .turtle-shell = Turtle shell
    .turtle-head = Turtle head
    .turtle-leg = Turtle leg
    .crab = Crab
    .butterfly-wing = Butterfly wing
    .dragonfly-wing = Dragonfly wing
    .firefly = Firefly
    .rock = Rock
    .lily-pad = Lily pad
    .lotus = Lotus
    .lantern = Lantern
    .moon = Moon
    .blossom = Blossom
    .coin = Coin

bench =
    .title = Benchmark
    .bad-address = The address’s “{ $key }” is not valid. It takes: { $values }
    .scenes = Watch one scene
    .ms-to-submit = ms to submit
    .draw-calls = draw calls
    .bytes-of-objects-uploaded = bytes of objects uploaded
    .allocations = allocations
    .moving-sprites = Moving sprites
    .sprites-that-come-and = Sprites that come and go
    .still-sprites = Still sprites
    .lines = Lines
    .bouncing-objects = Bouncing objects
    .pond = The pond
    .one-of-everything = One of everything

bench-suite =
    .lead = Each scene is drawn on a 1600 × 900 canvas, except the pond, which is a phone’s card. Submit is the main thread’s time; whole also waits for the pixels. All times are in milliseconds, and shorter is better.
    .run = Run on this device
    .unavailable = WebGL2 is not available
    .baking = Baking one picture
    .first-draw-submit = First draw, submit
    .first-draw-whole = First draw, whole
    .redraw-submit = Redraw, submit
    .redraw-whole = Redraw, whole
    .webgl2-retained = WebGL2 retained
    .webgl2-rebuilt = WebGL2 rebuilt
    .webgl2-flushed = WebGL2 flushed
    .rotated-sprites = 10,000 rotated sprites
    .lines = 10,000 lines
    .bouncing-objects = 4,000 bouncing objects
    .pond = The pond

file-input =
    .too-heavy = That picture is over the limit of 40 MB. Please choose a smaller one.
    .too-large = That picture is over the limit of 64 megapixels. Please choose a smaller one.
    .unreadable = This browser cannot read that file as a picture: it may be damaged. Please choose a JPEG or PNG, or a screenshot of it.

gallery-big-pond =
    .title = The pond
    .theme = Theme
    .feed = Feed
    .full-screen = Full screen

gallery-layers =
    .title = How a koi is baked
    .lead = Colour, shade and shine are worked out apart and put together once. A fin is baked white, then tinted for each fish.
    .albedo = Albedo
    .shade = Shade
    .specular = Specular
    .fin = Fin
    .finished-body = The finished body

front =
    .about = Scratch cards with a living koi pond under the foil. Free, with no account.
    .make = Make a card
    .make-detail = Send it as a link
    .group = Send to a group
    .group-detail = Red packets, draws
    .embed = Embed one
    .embed-detail = On your own page
    .playground = Playground
    .playground-detail = How it is drawn

gallery =
    .lead = There are no image files here. Every fish is worked out, pixel by pixel, from a number called its seed.
    .seed = Seed
    .next-seed = Other fish
    .bad-seed = A seed is a whole number from 0 to 4,294,967,295.
    .variety = Variety
    .back-ends = One pond, two back ends
    .back-ends-lead = WebGL2 adds refraction, caustics and simulated ripples. Canvas2D takes over wherever WebGL2 cannot run. Tap to feed.
    .name = Gallery

gallery-names =
    .turtle = Turtle
    .crab = Crab
    .butterfly = Butterfly
    .dragonfly = Dragonfly
    .firefly = Firefly
    .kohaku = Kohaku
    .red-on-white = Red on white
    .sanke = Sanke
    .with-small-black-spots = With small black spots
    .showa = Showa
    .black-red-and-white = Black, red and white
    .yamabuki-ogon = Yamabuki Ogon
    .metallic-gold = Metallic gold
    .platinum-ogon = Platinum Ogon
    .metallic-white = Metallic white
    .shiro-utsuri = Shiro Utsuri
    .black-and-white = Black and white
    .tancho = Tancho
    .red-crown = A red crown
    .karasu = Karasu
    .crow-black = Crow black
    .benigoi = Benigoi
    .solid-crimson = Solid crimson
    .asagi = Asagi
    .blue-net-red-flanks = Blue net, red flanks
    .chagoi = Chagoi
    .tea-brown = Tea brown
    .butterfly-koi = Butterfly koi
    .long-flowing-fins = Long flowing fins
    .silver-carp = Silver carp
    .slim-and-keeps-deep = Slim, and keeps deep

gallery-painter =
    .title = Paint your own
    .lead = Drag over the fish. The paint stays on its body and goes under its scales.
    .release = Release it

studio =
    .language = Language

maker-afresh =
    .afresh = Start afresh
    .single = Empty this form? Your name and the occasion stay, and links that you have sent keep working.
    .batch = Empty this form and its list? Your name and the occasion stay, and so do your saved batches.
    .keep = Keep it
    .empty = Empty the form

batch-backup =
    .why = Browsers forget. Keep a private backup, which reopens these same links.
    .as-file = Save backup
    .as-text = Copy as text
    .copy-instead = Press “Copy as text”, and paste it in a note or a message to yourself.
    .backup = The backup, as text
    .restore = Reopen a batch from its backup
    .paste = Paste the backup’s text
    .reopen = Reopen
    .open-file = Open a backup file
    .not-a-backup = That is not a backup: a backup starts with “koi-batch”.
    .cut = The end of the backup is missing. Please copy all of it.
    .damaged = The backup is damaged: part of it has changed.
    .not-a-batch = The backup is damaged: it holds far more than a batch can, or something other than cards.
    .newer = The backup is from a newer version of this site. Reloading may help.
    .oversized = That is over the limit of 64 MB for a backup.
    .unreadable-file = That file could not be read. Please choose it again.

batch-dealt =
    .ready = Your cards are ready
    .sent-so-far = { $sent } of { $all } sent
    .in-all = { $total } in all
    .unsaved = This batch could not be saved, as the browser’s storage is full or turned off. Take the backup now: closing or reloading this page loses the batch.
    .show = Show who got what
    .hide = Hide who got what
    .csv = Save as CSV
    .headings = Name,Amount,Currency,Prize,Code,Link,Sent,Paid
    .paste-table = Copy the table, and paste it in a note or a spreadsheet.
    .dead-links = This batch was saved with a wrong address, so any link or QR code that you have sent or printed may not open. The links below are mended, and hold the same cards. Please send them again.
    .understood = Got it
    .other-site = These links lead to { $old }, but the site’s address is now { $new }.
    .move = Use the new address, with the same cards
    .owed = { $amount } still to pay
    .all-paid = all paid
    .one-by-one = Each person’s own link

batch-form =
    .who = Who is it for?
    .what = What do they get?
    .words = What do you wish them?
    .deal = Deal the cards
    .deal-again = Deal a new batch
    .kept = Dealing again draws everything anew. The earlier batch stays under “Saved batches”, and its links keep working.
    .dealt-so-far = Dealing { $done } of { $all }
    .sent-before = You have already sent cards to: { $names }
        Their links, from the batch of { $date }, keep working. A new batch draws everything again and gives them a second card.
    .go-back = Back to that batch
    .deal-anyway = Deal them new cards
    .names = Names
    .tickets = How many tickets
    .about-tickets = They have numbers and no names, and print as slips. Each winner gets a code of its own.

batch-list-faults =
    .mend-the-list = Nothing was dealt. Please settle what is marked in the list first.
    .at-line = Line { $line }: { $cause }
    .garbled = some characters are garbled. Type them again, or open the file that they came from.
    .oversized = The list is over the limit of 4 MB, 10,000 lines, 64 KB in one line, 100 columns or 250,000 cells. A batch holds at most 2,000 people.
    .too-many = a batch holds at most 2,000 people. Put the rest in a second batch.
    .too-long = a cell is over the limit of 2,000 characters.
    .open-quote = a quotation mark (") opens here and never closes. Close it or remove it.
    .no-name = This row has no name. Type one, or drop the row.
    .comma-in-amount = “{ $text }” could be one amount or two cells. Check the amount in this row.
    .not-a-number = “{ $text }” is not an amount. Write it in figures, such as 88 or 1000.50.
    .ambiguous = In “{ $text }” the separator could mark thousands or decimals. Write it like 1234 or 1.23.
    .too-fine = “{ $text }” is finer than { $currency }’s smallest unit, { $unit }.
    .not-positive = “{ $text }” must be more than zero.
    .too-large = “{ $text }” is over the limit of 1,000,000,000.
    .other-currency = “{ $text }” is not in { $currency }. Choose its currency, or leave out the sign.
    .at-row = Row { $row }: { $cause }
    .several = This may be more than one person.
    .number = This name has a number in it, which may be an amount or a count.
    .not-a-name = This does not look like a name.
    .cells = Is each cell in its right column? Choose what the columns are at the top, or read them all as people.

batch =
    .resume = Back to your cards: { $sent } of { $all } sent
    .resume-counter = Back to your tickets

batch-people =
    .some-names = Grandma, Grandpa, Little cousin
    .how = Type them, or paste from a chat or a spreadsheet.
    .open-file = Open an Excel or CSV file
    .left-out = That list was left out. { $cause }
    .opening = Opening the file…
    .sheets = This workbook has { $count } sheets. The list is from:
    .damaged-workbook = That workbook is damaged or has a password. Save a copy with no password, or paste its cells here.
    .not-a-list = That file holds no list. Please choose an .xlsx, .xls, .ods, .csv or .txt file that has names in it.
    .no-reader = The part of this site that opens files did not load. Please check your connection and choose the file again.

batch-person =
    .fix = Fix the name, or remove
    .name = Name
    .save = Save
    .what-changes = This makes a new link with the same prize. A link that you have sent already keeps working, with the old name.
    .sent-before = A link with an earlier name was sent. It opens the same prize, so pay only once.
    .no-name = Please give a name.
    .cancel = Cancel
    .remove = Remove
    .renamed = Saved as { $name }, with the same prize and a new link.

batch-plan =
    .no-people = Please give at least one name.
    .labelled = { $label }: { $value }
    .no-total = Please give the total to share.
    .fixed-over = The fixed amounts come to { $fixed }, which is more than the total of { $total }.
    .fixed-under = Everyone has a fixed amount, and these come to { $fixed }, not { $total }. Clear the total, or leave someone’s amount open.
    .too-little = The total is too small: with { $people } sharing it, at { $minimum } or more each, it must be at least { $needed }.
    .not-whole = { $amount } cannot be shared in whole amounts. Change the total, or turn off “Whole amounts only”.
    .prize-row = Prize { $number } needs a name, and a whole number for how many.
    .no-prizes = Please give at least one prize, or no one can win.
    .two-codes = The list gives people codes of their own, and there is also the prize’s code “{ $code }”. Please choose below.
    .too-many-prizes = There are more prizes ({ $prizes }) than cards ({ $people }).
    .amount-in-pool = Row { $row } of the list has an amount, which a prize draw would leave out. Remove it, or share money instead.
    .cards = Cards: { $count }, worth { $total } in all.
    .at-random = { "\u000A" }{ $amount } is shared at random among { $people }, with at least { $minimum } each.
    .equally = { "\u000A" }{ $amount } is shared equally among { $people }, at { $share } each, with any remainder going by lot.
    .on-every-prize = { $label }, with every prize: { $value }
    .on-other-prizes = { $label }, with every prize that has no other: { $value }
    .pool = Cards: { $count }. With a prize: { $prizes }, drawn at random.
    .ticket-count = Please give a number of tickets from 1 to 2,000.

batch-rows =
    .listing = Listing { $done } of { $all }
    .sent = Sent
    .more = QR…
    .no-prize = No prize
    .copied = The message for { $name } is copied. Paste it in your chat with them.
    .paid = Paid
    .handed-over = Handed over

batch-saved =
    .saved = Saved batches
    .summary = { $date } · { $sent } of { $all } sent
    .delete = Delete
    .really = Delete this batch from this browser? Links that were sent keep working, but without a backup you lose the record of who got what.
    .not-saved = { " " }· not saved
    .unreadable = A saved batch cannot be read here, and has been left untouched. Reload the page, or open its backup.
    .paste-in-note = Copy it, and paste it in a note.
    .save-as-it-is = Save it as a file

batch-slips =
    .print = Print QR slips
    .preparing = Preparing slip { $done } of { $all }
    .in-a-browser = Copy the backup, open this page in your phone’s own browser or on a computer, and paste it under “Reopen a batch from its backup”.
    .copy-backup = Copy the backup
    .left-out = These have no slip, as their cards are too long for a QR code: { $names }. Please send them their links.

batch-stakes =
    .giving = Kind of gift
    .money = Red packets
    .prizes = A prize draw
    .total = Total
    .currency = Currency
    .sharing = Shares
    .random = Luck of the draw
    .equal = Equal
    .lucky = Prefer lucky figures: 6, 8 and 9, and no 4
    .more = Minimum, whole amounts and collecting
    .minimum = Least for each person
    .a-quarter = A quarter of the average
    .whole = Whole amounts only
    .prize-number = Prize { $number }
    .count = How many
    .prize = What it is
    .code = Code, if any
    .add = Add a prize
    .rest = Everyone else finds
    .greeting-alone = Just the greeting
    .which-code = Which code goes on a winning card?
    .prizes-code = The prize’s
    .lists-code = The one in the list
    .both-codes = Both
    .counter = Tickets for a counter

maker-collect-note =
    .from-named = Show this card to { $sender } to collect.
    .from-sender = Show this card to its sender to collect.

maker-design =
    .theme = Occasion
    .more-words = Title, code and link
    .look = Foil and pond
    .code-hint = Shown under the foil, with a button to copy it.
    .collect = How to collect the money
    .lose = Make this a losing card
    .no-frame = No frame: the foil fills the page
    .automatic = Automatic
    .makers-lang = Same as this page
    .their-lang = The recipient’s own
    .card-id = Card id
    .title = Title
    .for = For
    .from = From
    .under-foil = Under the foil
    .greeting = Greeting
    .coupon-or-claim-code = Coupon or claim code
    .link-for-button = Link for a button
    .emblem = Emblem on the foil
    .hint = Words on the foil
    .foil = Foil
    .behind-prize = Behind the prize
    .scratch-width = Scratch width (%)
    .opens-when-scratched = Opens when scratched (%)
    .game = Game
    .number-of-koi = Number of koi
    .pond-number = Pond number
    .cards-language = The card’s language
    .choices = Choices, one to a line
    .photo = Photo
    .markings = A painted koi
    .paint = Paint the koi
    .about-paint = This is the koi that carries their name.
    .fine-tuning = Language and fine tuning
    .foil-color = The foil’s colour
    .accent = The frame’s colour
    .logo = Your logo’s web address
    .opens = Opens on
    .ends = Last day

maker-games =
    .single = One scratch
    .match = Match three
    .sum = Add it up
    .pick = Pick one
    .about-match = Nine panels, with three alike on a card that wins.
    .about-sum = Twelve panels, whose koi add up to exactly the amount.
    .about-pick = They scratch one sealed choice, and keep it. Their browser remembers which.
    .some-choices = Dinner{ "\u000A" }Cinema{ "\u000A" }A day off the dishes

maker-emblem =
    .medallion = In the medallion
    .koi = Two koi
    .fortune = Good fortune
    .year = Year of the { $animal }
    .coming-year = Year of the { $animal }, from { $day }
    .emblem-hint = Up to four characters, such as 福, 80 or A&B.
    .rat = Rat
    .ox = Ox
    .tiger = Tiger
    .rabbit = Rabbit
    .dragon = Dragon
    .snake = Snake
    .horse = Horse
    .goat = Goat
    .monkey = Monkey
    .rooster = Rooster
    .dog = Dog
    .pig = Pig

maker-export =
    .file-warning = A card file opens in a computer’s browser, even offline, and on any web host. A phone’s file preview cannot run it, so send phones the link.
    .download = Download as one HTML file
    .in-a-browser = Copy the link, open this page in your phone’s own browser, and paste it under “Edit a card from its link”. Choose any photo again there.
    .offline = The card’s program could not be fetched. Please check your connection and try again.

maker-faults =
    .too-long = “{ $label }” is too long: the limit is { $limit } characters.
    .not-a-link = “{ $label }” needs a web address, such as https://shop.example.
    .out-of-range = “{ $label }” takes a number from { $least } to { $most }.
    .no-amount = For wins to add up, “{ $label }” must be one clear amount, such as ¥88 or $12.50.
    .choice-count = Give two to nine choices, one to a line. Lines so far: { $count }.
    .not-a-color = “{ $label }” takes a colour such as #00704a.
    .ends-first = The last day comes before the card opens.

maker-invitation =
    .invitation = A scratch card for you:
    .named-invitation = { $name }, here is a scratch card for you:
    .group-invitation = There is an envelope here for each of you. Tap your name:

maker-leftovers =
    .left = These are still here from your last card:
        { $lines }
        Should this card have them too?
    .field-line = • { $label }: { $value }
    .remove = Leave them out
    .keep = Keep them

maker =
    .make = Make
    .heading = Make a scratch card
    .lead = Pick one to start. Nothing is uploaded.
    .single = One card
    .batch = For many people
    .unsaved = This browser could not save your draft, as its storage is full or turned off. Reloading will lose it.
    .small-print = A card moves no money: you hand over the gift yourself. Nor can it count stock, limit anyone to one play, or keep its prize from someone who decodes the link.

maker-other-way =
    .nothing = Nothing happened? Browsers inside apps such as WeChat and LINE often cannot save or print. { $advice }
    .copy-as-text = Copy as text

maker-photos =
    .photos = Your own photo
    .as-reward = A photo in place of the pond
    .as-cover = Photo as the foil
    .remove = Remove
    .add = Choose a photo
    .made-small = It is made small enough for a link, and its place, date and camera details are removed.
    .shape = Crop
    .whole = As it is
    .square = Square
    .wide = Wide
    .tall = Tall
    .zoom = Zoom
    .drag = Drag the photo, or use the arrow keys, to move it.

maker-poster =
    .scan = Scan to scratch
    .hold = Press and hold, or scan
    .number = No. { $number }

maker-preview =
    .preview = Preview
    .try = Try it: scratching here does not use up the card.
    .cover = Cover it again
    .larger = Larger
    .smaller = Smaller

maker-qr-panel =
    .picture = The card’s QR code
    .why = Some chat apps cut long links. This picture always arrives whole.
    .save = Save the picture
    .hold = Press and hold the picture, or take a screenshot of it.
    .plain = The code alone:
    .png = PNG
    .svg = SVG
    .too-long = This link has { $length } characters and a QR code holds { $most }, so there is none. The link itself works. A shorter greeting would fit.
    .share-picture = Share the picture
    .for-print = For printing
    .print = Print an A4 poster
    .print-the-picture = Save the picture above, and print that.
    .group-too-large = This group is too large for a QR code: its link has { $length } characters, and a code holds { $most }. The link itself works.

maker-sending =
    .link = The card’s link
    .share = Share
    .copy-link = Copy the link
    .open = Open
    .shared = Shared.
    .copied = Copied. Now paste it where you want it.
    .refused = This browser would not copy. Please select the text and copy it yourself.

maker-single =
    .grandma = e.g. Grandma
    .a-prize = e.g. { $amount }, or dinner on me
    .make = Make the link
    .ready = Your card is ready
    .as-file = As a file
    .embed = On your own web page
    .snippet = HTML for your page
    .edit = Edit a card from its link
    .paste = Paste the link. It replaces what is in the form.
    .take-back = Edit this card
    .taken-back = The card is in the form. Links that you have sent stay as they are.
    .no-link = There is no card’s link in that text.
    .photo-link = The photo travels inside this link, which makes it long. No QR code holds it, and some chat apps cut it. If yours does, send a picture of the card, or put its file on any web host.
    .as-picture = A picture of the revealed card
    .as-picture-fold = As a picture, with nothing to scratch
    .no-picture = This browser would not make the picture. Open the card, and take a screenshot of it.
    .no-room-for-photo = The photo does not fit in the link beside so many words, or can no longer be read. Shorten the words, or choose it again.

maker-site-field =
    .site-fold = Where links lead
    .site = The site’s public address
    .why = A link opens only where its address can be reached, and a local one works on this device or its own network alone. Put the site on any web host and give that address here.
    .not-a-site = The site’s public address must be a web address, such as https://cards.example/koi/.
    .link-start = Links will read { $link }
    .local = This leads to a local address ({ $address }), which other people cannot open.
    .set-address = Give the public address

maker-surfaces =
    .own-foil = To suit the occasion
    .gold = Gold
    .silver = Silver
    .red = Red
    .pond = Koi pond
    .a-color = A colour
    .a-picture = A picture’s web address

pasting =
    .too-long = That text was left out. It is far over the limit of 2,000 characters for a field, or 64 KB for a link.

recipes =
    .heading = Recipes from the scratch card
    .hue = Hue
    .spread = Spread
    .sample-rate = Samples a second
    .calls = Calls
    .timing-note = Measured just now on this device's CPU: the mean over swipes of 120 moves, without the browser's own stacking of two canvases.
    .measure = Measure again
    .carve-and-scratch = Carve and scratch
    .anything-that-can-be = Anything that can be drawn can be cut out. The lettering is carved from this foil, and your finger does the same.
    .tint-fin = Tint a fin
    .one-white-fin-serves = One white fin serves every fish. A wash of colour stays within its outline and keeps its translucency.
    .make-light-glow = Make light glow
    .paint-hides-what-is = Paint hides what is under it, but light adds up. Lanterns and fireflies get brighter where they meet, in any order.
    .join-samples = Join the samples
    .same-quick-swipe-twice = The same quick swipe, twice. A busy phone reports few points: a circle at each leaves gaps, and a round line between them does not.
    .stamped-circles = Stamped circles
    .line-strokes = Line strokes
    .one-operator-for-each = One operator for each call
    .last-operator-set-does = The last operator set does not rule the whole frame. Each call uses the one in force, so you can draw a coin, punch it, and slip a ribbon behind.
    .if-last-one-ruled = If the last one ruled
    .what-canvas-does = What a canvas does
    .two-canvases-or-one = Two canvases or one
    .erase-foil-that-lies = Erase foil that lies over the prize, or paint the prize onto the foil. They look alike, but once the prize moves, one canvas must repaint every stroke.
    .two-canvases = Two canvases
    .one-canvas = One canvas
    .ms-move = ms a move
    .still-prize = Still prize
    .moving-prize = Moving prize

playground =
    .title = Playground
    .heading = Compositing playground
    .lead = Every globalCompositeOperation, drawn live by your browser. Drag the layers, probe any pixel, and share the view by its address.
    .bad-address = “{ $key }” in the address is not valid, so its default is shown. It takes: { $values }
    .operator = Operator
    .tool = Drag:
    .stage-help = Tap to probe. Arrow keys drag too (Shift: 1 px).
    .enlarge = Enlarge
    .explain = Explain
    .unsupported = Unsupported
    .unsupported-here = This browser's canvas does not support this operator.
    .shape = Shape
    .color = Colour
    .alpha = Alpha
    .swap = Swap
    .reset = Reset
    .undo = Undo
    .clear = Clear
    .paint-help = Paint on the large view.
    .paint-is-full = A layer holds 800 points of paint. Undo or clear some to go on.
    .text-too-long = The text is too long: the limit is 2,000 characters.
    .choose-picture = Choose a picture
    .opening = Opening the picture…
    .picture-help = A picture stays on your device, so a shared address shows a circle in its place.
    .clears-outside = Also clears everything outside the source's shape.
    .keeps-outside = Changes nothing outside the source's shape.
    .pixel = Pixel { $place }
    .expected = By the formula
    .actual = Your browser
    .agrees = The browser agrees with the formula, within rounding.
    .disagrees = The browser is off by { $gap } in 255: it rounds to 8 bits on the way, or uses a formula of its own.
    .formula = Formula
    .symbols = C is a colour channel and α is alpha, from 0 to 1; c is C × α. They belong to the source (s), the destination (d) or the output (o). F is the share of a layer that is kept, B the blended colour, and Cm the source with that blend mixed in.
    .arithmetic = At the probed pixel
    .arithmetic-note = Worked out in Rust, after W3C Compositing and Blending. Co and αo times 255 give the result.
    .code = Code for this view
    .code-note = Each layer has a canvas of its own, so that one call composites all of it. Run the JavaScript in a console or a module.
    .copy-refused = The browser would not copy. The code is selected for you to copy.
    .scratch-with = Scratch with { $operator }
    .scratch-note = The foil is the destination, and the brush has the source's colour and alpha. Each move is a call of its own, so an operator that clears outside its shape takes the whole foil.
    .pad = Foil. Scratch by dragging, or with the arrow keys.
    .new-foil = New foil
    .source = Source
    .destination = Destination
    .drawn-second = drawn second
    .drawn-first = drawn first
    .probe = Probe
    .paint-source = Paint source
    .paint-destination = Paint destination
    .circle = Circle
    .square = Square
    .star = Star
    .shades = Shades
    .spectrum = Spectrum
    .glow = Glow
    .koi = Koi
    .text = Text
    .paint = Paint
    .picture = Picture
    .porter-duff = Porter-Duff
    .alpha-decides-which-layer = Alpha decides which layer is kept.
    .separable-blends = Separable blends
    .red-green-and-blue = Red, green and blue mix each on its own.
    .non-separable-blends = Non-separable blends
    .whole-colours-mix = Whole colours mix.
    .uncommon = Uncommon
    .not-in-every-browser = Not in every browser.

group =
    .and-more = And { $count } more
    .tap-yours = Tap the envelope with your name
    .for-someone-else = Tap yours, or open one for someone else
    .find = Find your name
    .seal = 福
    .not-me = Not { $name }?
    .envelopes = All envelopes
    .results = Who got what
    .luckiest = Luckiest · 手气最佳
    .no-prize = No prize

starters =
    .heading = Start from a finished card
    .grandma = A red packet for Grandma
    .family = The family group
    .birthday = A birthday
    .trip = A trip
    .treat = Pick a treat
    .draw = A staff draw
    .grandmas-name = Grandma
    .grandma-greetings = Long life and good health
        Thank you for every dumpling
        With love from all of us
    .birthday-prize = Dinner is on me
    .trip-title = Pack Your Bag
    .trip-prize = We’re going to Kyoto!
    .trip-greetings = It’s all booked
        You only need your passport
        Just the two of us
    .treat-title = Pick a Treat
    .treat-greetings = You earned it
        Claim it any day you like
        No swapping!
    .draw-title = The Staff Draw
    .draw-prize = A day off
    .draw-greetings = Thank you for a great year
        Good luck, everyone
        Here’s to the year ahead

koi-painter =
    .brush = Brush
    .spot = Add a spot
    .undo = Undo
    .clear = Clear
    .full = This fish has all the paint that it can hold. Undo a stroke to paint more.
    .red = Red
    .black = Black
    .white = White
    .gold = Gold
    .blue = Blue
    .green = Green
    .pink = Pink
    .purple = Purple

list-table =
    .read-as = { $count ->
        [one] Read as 1 person
        *[other] Read as { $count } people
        }
    .to-settle = { $count ->
        [one] 1 row needs a look
        *[other] { $count } rows need a look
        }
    .name = Name
    .surname = Surname
    .amount = Amount
    .greeting = Greeting
    .code = Code
    .note = Not on card
    .column-number = What column { $number } holds
    .in-row = { $label }, row { $number }
    .drop = Drop
    .put-back = Put back
    .keep = It is right
    .keep-all = They are all right
    .split-all = Split them all
    .read-as-these = Read as { $names }
    .show-more = Show more rows
    .has-headings = The first row holds headings
    .same-name = “{ $name }” is listed { $count } times, and gets { $count } cards.

batch-additions =
    .heading = Forgot someone?
    .total = A further total for them
    .about-total = Or write an amount after each name. No one else’s card changes.
    .prize = A further prize, drawn among them
    .add = Add them
    .added = Added: { $names }.
    .already-in = This batch already has a card for: { $names }
    .change = Change the names
    .add-anyway = Add another card
    .too-many = A batch holds at most 2,000 people. Put the rest in a second batch.
    .removed = { $name } was removed.
    .put-back = Put back

batch-group =
    .make = One link for the group
    .heading = One link for the group
    .trust = It runs on trust: anyone in the group can open any envelope.
    .left-out = Not in it, as their amount, greeting or code is personal: { $names }. Send them their own links, below.
    .shows-results = Let them see who got what
    .sent = Sent to the group
    .changed = This is a new link. One that you sent before stays as it was, and opens the same cards.
    .results-picture = Who got what, as a picture
    .all-personal = Everyone here has a fixed amount, a personal greeting or a code, which the whole group could read. Please send each their own link.
    .winners-hold-claims = The winning cards hold codes or links, which anyone in the group could take. Please send each person their own link.
    .too-large = This group is too large for one link, whose limit is 64 KB. Please send each person their own.
    .who-is-fixed = This batch does not record whose amounts you fixed yourself. Tick them, to keep them out of the group’s link.
    .confirm = Make the link

card-file =
    .explanation = This file is a scratch card, which a preview cannot run. Please open it in a browser on a computer, or ask the sender for a link.

counter =
    .check = Check a ticket
    .code = A winner’s code, or a ticket’s link
    .winner = A winner
    .no-prize = Not a winner
    .redeemed = Redeemed
    .redeemed-before = Already redeemed
    .redeemed-on = Redeemed on { $date }
    .redeem = Mark as redeemed
    .undo = Undo
    .try = See the ticket
    .unknown = Not a winner: no ticket in this browser has that code or link. Check it for a slip of the finger.
    .not-a-code = That is too long for a code, which has ten letters and figures.
    .this-browser = Check tickets in this browser, which holds the batch: type the code, or scan the slip and open its link here. Another device knows only what its last backup knew.
    .all-tickets = All the tickets
    .tally = { $tickets } tickets · { $redeemed } of { $prizes } prizes redeemed

maker-brand =
    .heading = Your colours and logo
    .clear = Clear
    .about-logo = It is set on a white disc. Saved pictures show it only if its site allows copies (CORS).

maker-dates =
    .heading = Dates
    .day = Day
    .time = Time, if it matters
    .visitors-clock = These go by each visitor’s own clock and time zone, so someone who resets their clock can get round them.
