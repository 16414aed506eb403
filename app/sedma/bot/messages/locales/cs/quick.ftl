## Messages, in Telegram's HTML

quick-waiting = <b>{ $name }</b> hledá rychlou hru pro { $players } hráče…
quick-computers = Po 10 sekundách volná místa obsadí počítač.
quick-people-only = Čeká se jen na lidi. Až se někdo objeví, napíšu.
quick-matched = <b>{ $name }</b> má rychlou hru u stolu <code>{ $code }</code>.
quick-any-size = Může to být i jiný počet, když se tak najdou lidé.
quick-asking = Právě se někoho ptám, jestli si přisedne. Odpověď chvilku potrvá.
quick-findable = Hraješ s počítačem. Když se objeví člověk, nabídnu ti jeho stůl a tahle hra počká.
quick-alert = 🔔 Můžu ti dát vědět, když bude někdo hledat, nejvýš { $calls }×.
quick-would-resign = <b>{ $name }</b>: k opuštěné rychlé hře se ještě můžeš vrátit. Novým hledáním ji vzdáš.
quick-would-lose-rating = Je to hodnocená hra.
quick-barred = Kvůli tvé neúčasti nebo odchodu na začátku se zrušilo příliš mnoho rychlých her. Znovu můžeš hledat za { $minutes } min.
quick-ended = <b>{ $name }</b> není ve frontě.
quick-earlier = <b>{ $name }</b>: toto hledání skončilo.
quick-forgotten = Toto hledání skončilo.
quick-lapsed = <b>{ $name }</b>: nikdo nepřišel, tak už nehledám. Zkus /quick znovu, nebo někoho pozvi příkazem /play.

## Plain text

button-people-only = Počkat na lidi
button-allow-computers = Hrát i s počítačem
button-cancel = Zrušit
button-search-again = Hledat znovu
toast-already-matched = Pozdě, stůl už je připravený.
button-any-size = Libovolně
button-resign-and-search = Vzdát ji a hledat
button-alert-off = 🔕 Už mi nepiš
toast-alert-on = Když bude během { $time } někdo hledat, dám ti vědět, nejvýš { $calls }×.
toast-alert-off = O hledání ti už psát nebudu.
toast-kept-out = Správce tohoto bota tě vyřadil z rychlé hry.
