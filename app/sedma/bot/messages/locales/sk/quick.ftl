## Messages, in Telegram's HTML

quick-waiting = <b>{ $name }</b> hľadá rýchlu hru pre { $players } hráčov…
quick-computers = Po 10 sekundách voľné miesta obsadí počítač.
quick-people-only = Čaká sa len na ľudí. Keď bude stôl pripravený, napíšem.
quick-matched = <b>{ $name }</b> má rýchlu hru pri stole <code>{ $code }</code>.
quick-ready = Stôl je pripravený! Otvor ho hneď, kým ti nezačne plynúť čas.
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
