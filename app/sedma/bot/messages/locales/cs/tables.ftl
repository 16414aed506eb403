## Messages, in Telegram's HTML

length-target = hraje se do { $target }
length-deals = { $deals ->
    [one] hraje se na { $deals } hru
    [few] hraje se na { $deals } hry
   *[other] hraje se na { $deals } her
}
invitation = <b>{ $name }</b> tě zve na Sedmu pro { $players } hráče, { $length }.
invitation-shared = Pojď si se mnou zahrát <b>Sedmu</b>.
invitation-code = Přisedni tlačítkem, nebo v aplikaci zadej kód: <code>{ $code }</code>
invitation-computers = Tlačítkem 🤖 hostitel začne hned a volná místa obsadí počítač.
table-playing = U stolu <code>{ $code }</code> <b>běží zápas</b>, { $length }.
table-watch = Stůl <code>{ $code }</code> je plný, ale zápas můžeš sledovat.
table-arranging = Stůl <code>{ $code }</code> <b>je plný</b>, { $length }.
table-arranging-host = <b>{ $name }</b> ještě může změnit dvojice. Zápas začne do minuty, nebo jakmile si stůl otevřou všichni.
table-score = Stav po { $deal }. hře:
house-rules = Domácí pravidla: { $rules }.
table-result = <b>Výsledek</b> u stolu <code>{ $code }</code>
seat-person = { $name }
seat-free = <i>volné místo</i>
seat-computer = <i>počítač ({ $level })</i>
seat-forgotten = <i>bývalý hráč</i>
seat-forfeited = <i>(kontumačně)</i>
seat-kept = { $name } <i>(rezervováno)</i>
seat-stood-in = <i>(hrál počítač)</i>
challenge-headline = <b>{ $name }</b> vyzývá na Sedmu pro { $players } hráče, { $length }.
offer-declined = Výzva byla odmítnuta.
offer-withdrawn = Výzva byla stažena.
offer-lapsed = Výzva vypršela.
rematch-headline = <b>{ $name }</b> nabízí odvetu, { $length }.
rematch-open = Nabídka odvety platí.
rematch-rated = Hraje se o hodnocení.
rematch-unrated = Hraje se bez hodnocení.
rematch-waits = Ještě chybí: { $names }
rematch-declined = Odveta byla odmítnuta.
rematch-withdrawn = Nabídka odvety byla stažena.
rematch-lapsed = Nabídka odvety vypršela.
not-coming-declined = { $name } tentokrát hrát nebude.
not-coming-lapsed = { $name } neodpovídá.
table-cancelled = Zápas u stolu <code>{ $code }</code> je <b>zrušený</b> a nikomu se nepočítá.
cancelled-no-show = Bez účasti: { $names }
cancelled-left = Odchod dřív, než všichni zahráli kartu: { $names }

## Plain text

share-draft = Pojď si se mnou zahrát Sedmu! Kód stolu: { $code }
level-easy = Začátečník
level-normal = Pokročilý
level-hard = Mistr
button-open-table = Otevřít stůl
button-sit = Přisednout ke stolu
button-share = Poslat pozvánku
button-join = Přidat se
button-leave = Odejít
button-size = { $players } hráči
button-rematch = Odveta
button-open-rematch = Otevřít odvetu
toast-seated = Máš místo. Otevři stůl a hraj.
toast-started = Zápas začal. Otevři stůl a hraj.
toast-left = U stolu už nesedíš.
toast-stood-in = Zápas už začal. Dokud stůl neotevřeš, hraje za tebe počítač.
toast-full = Tento stůl je plný.
toast-closed = Tento stůl je zavřený.
toast-not-host = Stůl může měnit jen hostitel.
toast-not-seated = U tohoto stolu nesedíš.
toast-no-resizing = U stolu už sedí víc lidí, nebo zápas začal.
button-accept-rematch = Přijmout odvetu
button-decline-seat = Odmítnout
toast-kept = Místa jsou tu rezervovaná pro někoho jiného.
toast-not-kept = Tady pro tebe žádné místo rezervované není.
toast-already-seated = Místo už máš. Jestli ho nechceš, odejdi od stolu.
toast-rematch-offered = Máš místo. Odveta začne, až ji ostatní přijmou.
toast-no-rematch = Tuto odvetu nabídnout nemůžeš.
toast-cancelled = Tvým odchodem se zápas ruší.
toast-too-many-challenges = Vyzýváš moc často. Zkus to později.
house-three-alone = ve třech hraje každý sám
house-turn-always = vynášející smí otočit kolo, i když zdvih drží
house-turn-final = otočení kola bere zdvih hned
house-burning-bonus = čtyři stejné karty po sobě dají výherní bod a hraje se dál
house-burning-off = bez spálené hry
house-clock = { $seconds } s na tah
button-computers = 🤖 Doplnit počítačem
button-watch-table = Sledovat
button-change-partners = Změnit dvojice
button-shuffle-partners = Losovat dvojice
button-start-match = Začít hned
toast-partners = Dvojice jsou změněné.
toast-shuffled = Dvojice jsou vylosované.
