## Messages, in Telegram's HTML

evening-invitation =
    🍻 <b>Večer so sedmou</b>
    Hrá sa na kolá, zakaždým pri novom stole. Nikto nesedí bokom a niekto z nás večer vyhrá.
evening-shared = 🍻 <b>Príď na večer so sedmou!</b> Je to malý turnaj: pár kôl, zakaždým nový stôl a na konci stupne víťazov.
evening-starts-at = Začiatok: <b>{ $time }</b>
evening-starts-on-word = Začne sa na pokyn organizátora.
evening-waits = Čaká sa na druhého hráča.
evening-deals =
    { $deals ->
        [one] po { $deals } hre
       *[other] po { $deals } hrách
    }
evening-minutes = asi { $minutes } min
evening-tables-of-two = Stoly pre dvoch.
evening-clock = { $seconds } s na ťah.
evening-no-clock = Bez časového limitu.
evening-coming = <b>Hrajú ({ $count }):</b>
evening-organiser = Organizuje { $name }. Ďalšie nastavenia sú v aplikácii.
evening-round = 🍻 <b>Večer so sedmou: kolo { $round }/{ $rounds }</b>
evening-tables = Rozohrané stoly: { $playing }/{ $tables }
evening-break = Kolo je dohrané. Ďalšie sa začne o chvíľu.
evening-latecomers = Pridaj sa a hráš od ďalšieho kola.
evening-ending = Večer sa skončí predčasne, po tomto kole.
evening-paused = pauza
evening-left = už nehrá
evening-more = a ďalší ({ $count }) v aplikácii
evening-over = 🏆 <b>Večer so sedmou: výsledky</b>
evening-over-early = Večer bol ukončený predčasne.
evening-over-too-few = Večer sa skončil predčasne, zostalo málo hráčov.
evening-called-off = Tento večer so sedmou je zrušený. Nový založí /evening.
evening-nobody-came = Na tento večer so sedmou sa nezišlo dosť hráčov. Nový založí /evening.
evening-nobody-played = Nikto neodohral ani kolo, a tak tento večer so sedmou nemá stupne víťazov. Nový založí /evening.
evening-lapsed = Tento večer so sedmou nikto nezačal. Nový založí /evening.
evening-already-open = Jeden večer tu už je otvorený. Ďalší sa bude dať založiť, keď sa tento skončí alebo zruší.
evening-moved = Nový začiatok večera: <b>{ $time }</b>
evening-this-way = Tento odkaz vedie na večer so sedmou. Otvor ho: uvidíš, kto hrá, a môžeš sa pridať.
evening-unclear-time =
    Tomuto času nerozumiem. Skús <code>/evening 20:00</code>, <code>/evening zajtra o 19</code> alebo <code>/evening o 30 minút</code>.

    Samotné /evening sa začne na tvoj pokyn. Počet kôl zvolíš potom.

## Plain text

evening-title = Večer so sedmou
evening-draft = Príď na večer so sedmou!
evening-rounds =
    { $rounds ->
        [one] { $rounds } kolo
        [few] { $rounds } kolá
       *[other] { $rounds } kôl
    }
evening-players =
    { $players ->
        [one] { $players } hráč
        [few] { $players } hráči
       *[other] { $players } hráčov
    }
evening-forgotten = Bývalý hráč
evening-nameless = Hráč { $number }
evening-others = a ďalší
evening-decimal-mark = ,
evening-weekdays = pondelok utorok streda štvrtok piatok sobota nedeľa
evening-months = januára februára marca apríla mája júna júla augusta septembra októbra novembra decembra
evening-day = { $day }. { $month }
evening-prague = Praha
evening-unknown = Taký večer nepoznám. Odkaz je možno starý alebo neúplný.
evening-is-over = Tento večer sa už skončil.
evening-no-more-rounds = Ďalšie kolo tohto večera už nebude.
evening-full = Tento večer je plný. Najvyšší počet hráčov je { $most }.
evening-too-many = Máš priveľa otvorených večerov. Niektorý v aplikácii opusti a skús to znova.
evening-bad-time = Ten čas už uplynul alebo je ďalej než o { $days } dní. Zvoľ iný.
button-evening-open = Otvoriť večer
button-evening-join = Pridať sa
button-evening-leave = Odísť
button-evening-start = Začať hneď
button-evening-call-off = Zrušiť
button-evening-end = Ukončiť večer
button-evening-results = Všetky výsledky
toast-evening-joined = Hráš. Otvor večer, a keď sa začne, posadí ťa k stolu.
toast-evening-next-round = Hráš od ďalšieho kola. Zatiaľ môžeš otvoriť večer a pozerať sa.
toast-evening-at-table = Pri tvojom stole sa hrá. Otvor večer.
toast-evening-left = Tento večer už nehráš.
toast-evening-stood-in = Tento večer už nehráš. Kolo za teba dohrá počítač.
toast-evening-not-in = Tento večer nehráš.
toast-evening-started = Prvé kolo sa začalo. Otvor večer.
toast-evening-begun = Večer sa už začal.
toast-evening-too-few = Večer potrebuje aspoň dvoch hráčov.
toast-evening-not-organiser = To môže len organizátor alebo správca skupiny.
toast-evening-confirm = Tým večer ukončíš všetkým. Potvrď to ďalším ťuknutím.
