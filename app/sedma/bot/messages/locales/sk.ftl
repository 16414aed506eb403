## Messages, in Telegram's HTML

greeting =
    Ahoj, { $name }! Toto je <b>Sedma</b>, kartová hra, v ktorej sedmička prebije všetko.

    Ťukni na tlačidlo a hraj hneď, alebo príkazom /play niekoho pozvi. Hráš prvýkrát? Pravidlá ukáže /rules.
greeting-group = Toto je <b>Sedma</b>, kartová hra, v ktorej sedmička prebije všetko. Stôl pre tento čet otvorí príkaz /play.
help =
    <b>Sedma</b> sa hrá v aplikácii: proti počítaču alebo s priateľmi, vo dvojici, v trojici aj vo štvorici.

    /start – otvorí hru
    /play – otvorí stôl pre priateľov alebo počítač, tu alebo v skupine
    /quick – nájde rýchlu hru
    /daily – rozdanie dňa, v skupine jej dnešné poradie
    /stats – tvoje výsledky, v skupine jej rebríček
    /forget – vymaže tvoje údaje
    /rules – ako sa hrá
    /help – tento prehľad

    Máš kód stola? Zadaj ho v aplikácii alebo ho napíš za /start.
hint = Rozumiem len príkazom. Pozvánku pošle /play, ostatné nájdeš pod /help.
rules =
    <b>Ako sa hrá Sedma</b>

    Hrá sa s 32 kartami a v ruke držíš štyri. Na farbách nezáleží a žiadna hodnota nie je vyššia ako iná.

    <b>Zdvih.</b> Kto vynáša, zahrá ľubovoľnú kartu, a po ňom aj ostatní. Prebíja karta vynesenej hodnoty alebo sedma. Zdvih drží ten, kto prebil posledný.

    <b>Otočenie kola.</b> Keď vynášajúci zdvih nedrží, buď ho nechá, alebo zahrá ďalšiu berúcu kartu a všetci pridávajú znova. Kto zdvih získa, prvý doberá a vynáša.

    <b>Body.</b> Každé eso a desiatka má cenu 10 bodov, rovnako ako posledný zdvih: spolu 90. Za viac bodov je 1 víťazný bod, za všetkých 90 sú 2 a za všetky zdvihy 3. Zápas sa zvyčajne hrá do 10.

    <b>Spálená.</b> Keď si na ťahu a ukážeš z ruky štyri karty rovnakej hodnoty, máš 4 víťazné body. Za štvrtú kartu rovnakej hodnoty po sebe v jednom zdvihu je 1. Oboje hru ukončí.

    <b>Štyria</b> hrajú vo dvojiciach, spoluhráči sedia oproti sebe. Keď hrajú <b>traja</b>, dve karty sa vyradia, a kto dostane červeného kráľa, hrá tajne sám. Tento kráľ prebíja ako sedma.

    Domáce pravidlá môžu zmeniť dĺžku zápasu, otáčanie kola aj spálenú.
too-many-tables = Máš priveľa otvorených stolov. Niektorý v aplikácii dohraj alebo opusti a skús to znova.
too-many-offers = Dnešné pozvánky priamo z četu máš vyčerpané. Pošli /play alebo pozvi priateľov z aplikácie.
too-fast = To je prirýchlo. Skús to znova o minútu.
table-waiting = Pri stole <code>{ $code }</code> je pre teba miesto.
table-yours = Tvoje miesto pri stole <code>{ $code }</code> na teba čaká.
table-full = Stôl <code>{ $code }</code> je plný. Vlastný otvoríš príkazom /play.
table-closed = Stôl <code>{ $code }</code> je zatvorený. Nový otvoríš príkazom /play.
table-unknown = Taký stôl nepoznám: kód nesedí alebo je stôl už zatvorený. Nový otvoríš príkazom /play.
invitation = <b>{ $name }</b> ťa pozýva na Sedmu pre { $players } hráčov, hrá sa do { $target }.
invitation-shared = <b>{ $name }</b> ťa pozýva na Sedmu.
invitation-code = Prisadni si tlačidlom alebo v aplikácii zadaj kód: <code>{ $code }</code>
invitation-computers = Tlačidlom 🤖 hostiteľ začne hneď a voľné miesta obsadí počítač.
table-playing = Pri stole <code>{ $code }</code> <b>sa hrá</b>
table-result = <b>Výsledok</b> pri stole <code>{ $code }</code>
guest = Hosť
seat-person = { $name }
seat-free = <i>voľné miesto</i>
seat-computer = <i>počítač ({ $level })</i>
seat-forgotten = <i>bývalý hráč</i>
seat-forfeited = <i>(kontumačne)</i>
anonymous = Potrebujem vedieť, kto si. Pošli príkaz za seba, nie anonymne ani v mene kanála.
your-turn = <b>Si na ťahu</b> v Sedme. Čaká sa na teba pri stole, kde sedí { $names }
quick-waiting = <b>{ $name }</b> hľadá rýchlu hru pre { $players } hráčov…
quick-computers = Po 10 sekundách voľné miesta obsadí počítač.
quick-people-only = Čaká sa len na ľudí. Keď bude stôl pripravený, napíšem.
quick-matched = <b>{ $name }</b> má rýchlu hru pri stole <code>{ $code }</code>.
quick-ready = Stôl je pripravený! Otvor ho hneď, kým ti nezačne plynúť čas.
quick-ended = <b>{ $name }</b> nie je v rade.
quick-earlier = <b>{ $name }</b>: toto hľadanie sa skončilo.
quick-forgotten = Toto hľadanie sa skončilo.
quick-lapsed = <b>{ $name }</b>: nikto neprišiel, tak už nehľadám. Skús /quick znova alebo niekoho pozvi príkazom /play.
stats-none = Zatiaľ nemáš dohraný žiadny zápas. Súpera nájde /quick, priateľov pozve /play.
stats-own =
    <b>Tvoje výsledky</b>
    Zápasy: { $played }
    Výhry: { $won }
stats-rating = Hodnotenie: { $rating }
stats-unrated = Hodnotenie získaš v rýchlej hre proti ľuďom: /quick
stats-rank = Miesto v rebríčku: { $rank }
standings-none = Tu sa ešte žiadny zápas nedohral. Stôl otvorí príkaz /play.
standings-week = <b>Tento týždeň</b> (výhry / zápasy)
standings-all-time = <b>Celkovo</b>
standings-row = { $place }. { $name }: { $won } / { $played }
standings-quiet = Zatiaľ žiadny zápas.
daily-title = <b>Sedma: rozdanie dňa</b>, { $date }
daily-invitation = Tri hry proti Majstrovi. Všetci majú rovnaké karty a jediný pokus.
daily-result = { $name }: { $marks } <b>{ $margin }</b>
daily-above-par = To je viac, než s rovnakými kartami uhral Majster!
daily-streak = 🔥 Dní v rade: { $days }
daily-challenge = Uhráš s rovnakými kartami viac? Menia sa o polnoci pražského času.
daily-standings = <b>Dnes v tomto čete</b> (víťazné body / body)
daily-row = { $place }. { $name }: { $margin } / { $points }
daily-nobody = Dnešné hry tu zatiaľ nikto nedohral.
daily-join = Tlačidlom sa zaradíš do poradia tohto četu. Znova ho ukáže /daily.
replay-shared = Niekto ti posiela záznam zápasu. Prejdi si ho ťah po ťahu.
forget-question =
    <b>{ $name }</b>: vymazať tvoje údaje?

    Hodnotenie, výsledky aj miesta v rebríčkoch zmiznú natrvalo a rozohrané zápasy vzdáš. Ak si ich chceš nechať, nerob nič: tlačidlo platí 10 minút.
forget-done = Tvoje údaje sú vymazané.

## Plain text

share-draft = Poď si so mnou zahrať Sedmu! Kód stola: { $code }
level-easy = Začiatočník
level-normal = Pokročilý
level-hard = Majster
button-play = Hrať Sedmu
button-open-table = Otvoriť stôl
button-daily = Hrať rozdanie dňa
button-replay = Otvoriť záznam
button-sit = Prisadnúť si k stolu
button-share = Poslať pozvánku
button-join = Pridať sa
button-leave = Odísť
button-size = { $players } hráči
button-rematch = Odveta
button-open-rematch = Otvoriť odvetu
button-people-only = Počkať na ľudí
button-allow-computers = Hrať aj s počítačom
button-cancel = Zrušiť
button-search-again = Hľadať znova
button-forget = Vymazať moje údaje
toast-seated = Máš miesto. Otvor stôl a hraj.
toast-started = Zápas sa začal. Otvor stôl a hraj.
toast-left = Pri stole už nesedíš.
toast-stood-in = Zápas sa už začal. Kým stôl neotvoríš, hrá za teba počítač.
toast-full = Tento stôl je plný.
toast-closed = Tento stôl je zatvorený.
toast-not-host = Stôl môže meniť len hostiteľ.
toast-not-seated = Pri tomto stole nesedíš.
toast-no-resizing = Pri stole už sedí viac ľudí alebo sa zápas začal.
toast-not-yours = Toto tlačidlo patrí niekomu inému.
toast-already-matched = Neskoro, stôl je už pripravený.
toast-expired = Toto tlačidlo už neplatí.
inline-title = Sedma pre { $players } hráčov
inline-description = Pozvi tento čet k svojmu stolu
inline-no-room = Máš priveľa otvorených stolov
inline-no-offers = Dnes sa už odtiaľto pozvať nedá
menu-button = Sedma
command-start = Otvoriť hru
command-play = Pozvať niekoho k stolu
command-rules = Ako sa hrá
command-help = Čo bot vie
command-quick = Nájsť rýchlu hru
command-daily = Rozdanie dňa a poradie skupiny
command-stats = Tvoje výsledky alebo rebríček skupiny
command-forget = Vymazať moje údaje
bot-short-description = Sedma, kartová hra, v ktorej sedmička prebije všetko. Hraj s priateľmi, s kýmkoľvek aj proti počítaču.
bot-description = Zahraj si Sedmu priamo v Telegrame: vo dvojici, v trojici aj vo štvorici. Pozvi priateľov z ktoréhokoľvek četu, nájdi rýchlu hru alebo vyzvi počítač.
