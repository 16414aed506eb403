## Messages, in Telegram's HTML

forget-question =
    <b>{ $name }</b>: smazat tvoje údaje?

    Hodnocení, výsledky i místa v žebříčcích zmizí natrvalo a rozehrané zápasy vzdáš. Jestli si je chceš nechat, nedělej nic: tlačítko platí 10 minut.
forget-done = Tvoje údaje jsou smazané.

## Plain text

button-forget = Smazat moje údaje
