## Messages, in Telegram's HTML

evening-invitation =
    🍻 <b>Večer se sedmou</b>
    Hraje se na kola, pokaždé u nového stolu. Nikdo nesedí stranou a někdo z nás večer vyhraje.
evening-shared = 🍻 <b>Přijď na večer se sedmou!</b> Je to malý turnaj: pár kol, pokaždé nový stůl a na konci stupně vítězů.
evening-starts-at = Začátek: <b>{ $time }</b>
evening-starts-on-word = Začne se na pokyn pořadatele.
evening-waits = Čeká se na druhého hráče.
evening-deals =
    { $deals ->
        [one] po { $deals } hře
       *[other] po { $deals } hrách
    }
evening-minutes = asi { $minutes } min
evening-tables-of-two = Stoly pro dva.
evening-clock = { $seconds } s na tah.
evening-no-clock = Bez časového limitu.
evening-coming = <b>Hrají ({ $count }):</b>
evening-organiser = Pořádá { $name }. Další nastavení je v aplikaci.
evening-round = 🍻 <b>Večer se sedmou: kolo { $round }/{ $rounds }</b>
evening-tables = Rozehrané stoly: { $playing }/{ $tables }
evening-break = Kolo je dohráno. Další začne za chvíli.
evening-latecomers = Přidej se a hraješ od příštího kola.
evening-ending = Večer skončí předčasně, po tomto kole.
evening-paused = pauza
evening-left = už nehraje
evening-more = a další ({ $count }) v aplikaci
evening-over = 🏆 <b>Večer se sedmou: výsledky</b>
evening-over-early = Večer byl ukončen předčasně.
evening-over-too-few = Večer skončil předčasně, zbylo málo hráčů.
evening-called-off = Tento večer se sedmou je zrušen. Nový založí /evening.
evening-nobody-came = Na tento večer se sedmou se nesešlo dost hráčů. Nový založí /evening.
evening-nobody-played = Nikdo neodehrál ani kolo, a tak tento večer se sedmou nemá stupně vítězů. Nový založí /evening.
evening-lapsed = Tento večer se sedmou nikdo nezahájil. Nový založí /evening.
evening-already-open = Jeden večer už tu je otevřený. Další půjde založit, až tento skončí nebo se zruší.
evening-moved = Nový začátek večera: <b>{ $time }</b>
evening-this-way = Tento odkaz vede na večer se sedmou. Otevři ho: uvidíš, kdo hraje, a můžeš se přidat.
evening-unclear-time =
    Tomuhle času nerozumím. Zkus <code>/evening 20:00</code>, <code>/evening zítra v 19</code> nebo <code>/evening za 30 minut</code>.

    Samotné /evening začne na tvůj pokyn. Počet kol zvolíš potom.

## Plain text

evening-title = Večer se sedmou
evening-draft = Přijď na večer se sedmou!
evening-rounds =
    { $rounds ->
        [one] { $rounds } kolo
        [few] { $rounds } kola
       *[other] { $rounds } kol
    }
evening-players =
    { $players ->
        [one] { $players } hráč
        [few] { $players } hráči
       *[other] { $players } hráčů
    }
evening-forgotten = Bývalý hráč
evening-nameless = Hráč { $number }
evening-others = a další
evening-decimal-mark = ,
evening-weekdays = pondělí úterý středa čtvrtek pátek sobota neděle
evening-months = ledna února března dubna května června července srpna září října listopadu prosince
evening-day = { $day }. { $month }
evening-prague = Praha
evening-unknown = Takový večer neznám. Odkaz je možná starý nebo neúplný.
evening-is-over = Tento večer už skončil.
evening-no-more-rounds = Další kolo tohoto večera už nebude.
evening-full = Tento večer je plný. Nejvyšší počet hráčů je { $most }.
evening-too-many = Máš příliš mnoho otevřených večerů. Některý v aplikaci opusť a zkus to znovu.
evening-bad-time = Ten čas už minul, nebo je dál než za { $days } dní. Zvol jiný.
button-evening-open = Otevřít večer
button-evening-join = Přidat se
button-evening-leave = Odejít
button-evening-start = Začít hned
button-evening-call-off = Zrušit
button-evening-end = Ukončit večer
button-evening-results = Všechny výsledky
toast-evening-joined = Hraješ. Otevři večer, a až se začne, posadí tě ke stolu.
toast-evening-next-round = Hraješ od příštího kola. Zatím můžeš otevřít večer a dívat se.
toast-evening-at-table = U tvého stolu se hraje. Otevři večer.
toast-evening-left = Tento večer už nehraješ.
toast-evening-stood-in = Tento večer už nehraješ. Kolo za tebe dohraje počítač.
toast-evening-not-in = Tento večer nehraješ.
toast-evening-started = První kolo začalo. Otevři večer.
toast-evening-begun = Večer už začal.
toast-evening-too-few = Večer potřebuje aspoň dva hráče.
toast-evening-not-organiser = To může jen pořadatel nebo správce skupiny.
toast-evening-confirm = Tím večer ukončíš všem. Potvrď to dalším klepnutím.
