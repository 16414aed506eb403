## Messages, in Telegram's HTML

forget-question =
    <b>{ $name }</b>: vymazať tvoje údaje?

    Hodnotenie, výsledky aj miesta v rebríčkoch zmiznú natrvalo a rozohrané zápasy vzdáš. Ak si ich chceš nechať, nerob nič: tlačidlo platí 10 minút.
forget-done = Tvoje údaje sú vymazané.

## Plain text

button-forget = Vymazať moje údaje
