## Messages, in Telegram's HTML

your-turn = <b>Si na ťahu</b> v Sedme. Čaká sa na teba pri stole, kde sedí { $names }
call-evening = <b>Tvoj večer so sedmou sa o chvíľu začne.</b> Otvor ho a aplikácia ťa posadí k stolu.
call-open-evening = Otvoriť večer
call-round = <b>Začalo sa { $round }. kolo večera so sedmou.</b> Otvor hneď stôl, inak za teba bude hrať počítač.
call-begun = <b>Tvoj zápas sa začal.</b> Otvor stôl a hraj.
call-at-the-table = Pri stole: { $names }
call-challenge = <b>{ $name }</b> ťa vyzýva na Sedmu.
call-rematch = <b>{ $name }</b> ti ponúka odvetu.
call-opponent = <b>Našiel sa súper.</b> Prijmi hneď a zápas sa začne.
call-search = <b>{ $name }</b> práve hľadá rýchlu hru.
call-rated = Hodnotený zápas pre { $players } hráčov.
call-unrated = Nehodnotený zápas pre { $players } hráčov.
call-maybe-rated = Zápas pre { $players } hráčov. Či bude hodnotený, závisí od toho, kto si prisadne.
call-over = <i>Na toto už netreba odpovedať.</i>
settings =
    <b>Nastavenia</b>

    O čom ti mám písať, keď nie si v aplikácii? Ťuknutím riadok zapneš (🔔) alebo vypneš (🔕). Otvorená aplikácia ukáže vždy všetko.

    Nižšie si vyber, akým jazykom s tebou mám hovoriť.

## Plain text

call-someone = Niekto
button-accept = Prijať
button-decline = Odmietnuť
button-block = Zablokovať
button-play-now = Hrať hneď
button-settings = Otvoriť moje nastavenia
toast-blocked = Zablokované. Ten človek sa to nedozvie. Zrušiť to môžeš v aplikácii v zozname ľudí.
setting-begun = Začal sa môj zápas
setting-turn = Som na ťahu
setting-challenge = Výzva
setting-rematch = Odveta
setting-opponent = Našiel sa súper
setting-search = Niekto hľadá hru
setting-evening = Blíži sa môj večer
setting-usual-language = Jazyk automaticky
