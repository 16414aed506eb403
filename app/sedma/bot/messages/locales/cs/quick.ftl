## Messages, in Telegram's HTML

quick-waiting = <b>{ $name }</b> hledá rychlou hru pro { $players } hráče…
quick-computers = Po 10 sekundách volná místa obsadí počítač.
quick-people-only = Čeká se jen na lidi. Až bude stůl připravený, napíšu.
quick-matched = <b>{ $name }</b> má rychlou hru u stolu <code>{ $code }</code>.
quick-ready = Stůl je připravený! Otevři ho hned, než ti začne běžet čas.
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
