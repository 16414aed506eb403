## Messages, in Telegram's HTML

quick-waiting = <b>{ $name }</b> hľadá rýchlu hru pre { $players } hráčov…
quick-computers = Po 10 sekundách voľné miesta obsadí počítač.
quick-people-only = Čaká sa len na ľudí. Keď sa niekto objaví, napíšem.
quick-matched = <b>{ $name }</b> má rýchlu hru pri stole <code>{ $code }</code>.
quick-any-size = Môže to byť aj iný počet, ak sa tak nájdu ľudia.
quick-asking = Práve sa niekoho pýtam, či si prisadne. Odpoveď chvíľku potrvá.
quick-findable = Hráš s počítačom. Keď sa objaví človek, ponúknem ti jeho stôl a táto hra počká.
quick-alert = 🔔 Môžem ti dať vedieť, keď bude niekto hľadať, najviac { $calls }×.
quick-would-resign = <b>{ $name }</b>: k opustenej rýchlej hre sa ešte môžeš vrátiť. Novým hľadaním ju vzdáš.
quick-would-lose-rating = Je to hodnotená hra.
quick-barred = Pre tvoju neúčasť alebo odchod na začiatku sa zrušilo priveľa rýchlych hier. Znova môžeš hľadať o { $minutes } min.
quick-ended = <b>{ $name }</b> nie je v rade.
quick-earlier = <b>{ $name }</b>: toto hľadanie sa skončilo.
quick-forgotten = Toto hľadanie sa skončilo.
quick-lapsed = <b>{ $name }</b>: nikto neprišiel, tak už nehľadám. Skús /quick znova alebo niekoho pozvi príkazom /play.

## Plain text

button-people-only = Počkať na ľudí
button-allow-computers = Hrať aj s počítačom
button-cancel = Zrušiť
button-search-again = Hľadať znova
toast-already-matched = Neskoro, stôl je už pripravený.
button-any-size = Ľubovoľne
button-resign-and-search = Vzdať ju a hľadať
button-alert-off = 🔕 Už mi nepíš
toast-alert-on = Keď bude počas { $time } niekto hľadať, dám ti vedieť, najviac { $calls }×.
toast-alert-off = O hľadaní ti už písať nebudem.
toast-kept-out = Správca tohto bota ťa vyradil z rýchlej hry.
