## Messages, in Telegram's HTML

privacy =
    <b>Súkromie</b>

    Sedma si ukladá tvoje ID v Telegrame, meno, používateľské meno, jazyk a tvoje hry. Na ako dlho, kto čo vidí a na koho sa obrátiť, nájdeš v zásadách: { $link }
privacy-listed = 🏆 Verejné rebríčky <b>môžu ukazovať</b> tvoje krstné meno s hodnotením a výsledkom rozdania dňa.
privacy-unlisted = 🙈 Verejné rebríčky ťa <b>neukazujú</b>. V rebríčkoch svojich skupín zostávaš.
privacy-data = Svoje údaje si stiahneš v aplikácii. Vymaže ich príkaz /forget.
boards-notice = 🏆 Po hodnotenom zápase alebo rozdaní dňa sa tvoje krstné meno objaví vo verejných rebríčkoch. Ak nechceš, pošli /privacy.
forget-question =
    <b>{ $name }</b>: vymazať tvoje údaje?

    Hodnotenie, výsledky aj miesta v rebríčkoch zmiznú natrvalo a rozohrané zápasy vzdáš. Ak si ich chceš nechať, nerob nič: tlačidlo platí 10 minút.
forget-done = Tvoje údaje sú vymazané.

## Plain text

button-forget = Vymazať moje údaje
button-policy = Zásady ochrany súkromia
button-your-data = Moje údaje a voľby
button-download-data = Stiahnuť moje údaje
button-unlist = Skryť ma v rebríčkoch
button-list = Ukazovať ma v rebríčkoch
