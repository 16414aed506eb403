## Messages, in Telegram's HTML

length-target = hrá sa do { $target }
length-deals = { $deals ->
    [one] hrá sa na { $deals } hru
    [few] hrá sa na { $deals } hry
   *[other] hrá sa na { $deals } hier
}
invitation = <b>{ $name }</b> ťa pozýva na Sedmu pre { $players } hráčov, { $length }.
invitation-shared = Poď si so mnou zahrať <b>Sedmu</b>.
invitation-code = Prisadni si tlačidlom alebo v aplikácii zadaj kód: <code>{ $code }</code>
invitation-computers = Tlačidlom 🤖 hostiteľ začne hneď a voľné miesta obsadí počítač.
table-playing = Pri stole <code>{ $code }</code> <b>beží zápas</b>, { $length }.
table-watch = Stôl <code>{ $code }</code> je plný, ale zápas môžeš sledovať.
table-arranging = Stôl <code>{ $code }</code> <b>je plný</b>, { $length }.
table-arranging-host = <b>{ $name }</b> ešte môže zmeniť dvojice. Zápas sa začne do minúty, alebo len čo si stôl otvoria všetci.
table-score = Stav po { $deal }. hre:
house-rules = Domáce pravidlá: { $rules }.
table-result = <b>Výsledok</b> pri stole <code>{ $code }</code>
seat-person = { $name }
seat-free = <i>voľné miesto</i>
seat-computer = <i>počítač ({ $level })</i>
seat-forgotten = <i>bývalý hráč</i>
seat-forfeited = <i>(kontumačne)</i>
seat-kept = { $name } <i>(rezervované)</i>
seat-stood-in = <i>(hral počítač)</i>
challenge-headline = <b>{ $name }</b> vyzýva na Sedmu pre { $players } hráčov, { $length }.
offer-declined = Výzva bola odmietnutá.
offer-withdrawn = Výzva bola stiahnutá.
offer-lapsed = Výzva vypršala.
rematch-headline = <b>{ $name }</b> ponúka odvetu, { $length }.
rematch-open = Ponuka odvety platí.
rematch-rated = Hrá sa o hodnotenie.
rematch-unrated = Hrá sa bez hodnotenia.
rematch-waits = Ešte chýba: { $names }
rematch-declined = Odveta bola odmietnutá.
rematch-withdrawn = Ponuka odvety bola stiahnutá.
rematch-lapsed = Ponuka odvety vypršala.
not-coming-declined = { $name } tentoraz hrať nebude.
not-coming-lapsed = { $name } neodpovedá.
table-cancelled = Zápas pri stole <code>{ $code }</code> je <b>zrušený</b> a nikomu sa nepočíta.
cancelled-no-show = Bez účasti: { $names }
cancelled-left = Odchod skôr, než všetci zahrali kartu: { $names }

## Plain text

share-draft = Poď si so mnou zahrať Sedmu! Kód stola: { $code }
level-easy = Začiatočník
level-normal = Pokročilý
level-hard = Majster
button-open-table = Otvoriť stôl
button-sit = Prisadnúť si k stolu
button-share = Poslať pozvánku
button-join = Pridať sa
button-leave = Odísť
button-size = { $players } hráči
button-rematch = Odveta
button-open-rematch = Otvoriť odvetu
toast-seated = Máš miesto. Otvor stôl a hraj.
toast-started = Zápas sa začal. Otvor stôl a hraj.
toast-left = Pri stole už nesedíš.
toast-stood-in = Zápas sa už začal. Kým stôl neotvoríš, hrá za teba počítač.
toast-full = Tento stôl je plný.
toast-closed = Tento stôl je zatvorený.
toast-not-host = Stôl môže meniť len hostiteľ.
toast-not-seated = Pri tomto stole nesedíš.
toast-no-resizing = Pri stole už sedí viac ľudí alebo sa zápas začal.
button-accept-rematch = Prijať odvetu
button-decline-seat = Odmietnuť
toast-kept = Miesta sú tu rezervované pre niekoho iného.
toast-not-kept = Tu pre teba nie je rezervované žiadne miesto.
toast-already-seated = Miesto už máš. Ak ho nechceš, odíď od stola.
toast-rematch-offered = Máš miesto. Odveta sa začne, keď ju ostatní prijmú.
toast-no-rematch = Túto odvetu ponúknuť nemôžeš.
toast-cancelled = Tvojím odchodom sa zápas ruší.
toast-too-many-challenges = Vyzývaš príliš často. Skús to neskôr.
house-three-alone = v trojici hrá každý sám
house-turn-always = vynášajúci smie otočiť kolo, aj keď zdvih drží
house-turn-final = otočenie kola berie zdvih hneď
house-burning-bonus = štyri rovnaké karty po sebe dajú víťazný bod a hrá sa ďalej
house-burning-off = bez spálenej
house-clock = { $seconds } s na ťah
button-computers = 🤖 Doplniť počítačom
button-watch-table = Sledovať
button-change-partners = Zmeniť dvojice
button-shuffle-partners = Žrebovať dvojice
button-start-match = Začať hneď
toast-partners = Dvojice sú zmenené.
toast-shuffled = Dvojice sú vyžrebované.
