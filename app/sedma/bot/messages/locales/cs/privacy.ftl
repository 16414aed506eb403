## Messages, in Telegram's HTML

privacy =
    <b>Soukromí</b>

    Sedma si ukládá tvoje ID v Telegramu, jméno, uživatelské jméno, jazyk a tvoje hry. Na jak dlouho, kdo co vidí a na koho se obrátit, najdeš v zásadách: { $link }
privacy-listed = 🏆 Veřejné žebříčky <b>mohou ukazovat</b> tvoje křestní jméno s hodnocením a výsledkem rozdání dne.
privacy-unlisted = 🙈 Veřejné žebříčky tě <b>neukazují</b>. V žebříčcích svých skupin zůstáváš.
privacy-data = Svoje údaje si stáhneš v aplikaci. Smaže je příkaz /forget.
boards-notice = 🏆 Po hodnoceném zápase nebo rozdání dne se tvoje křestní jméno objeví ve veřejných žebříčcích. Jestli nechceš, pošli /privacy.
forget-question =
    <b>{ $name }</b>: smazat tvoje údaje?

    Hodnocení, výsledky i místa v žebříčcích zmizí natrvalo a rozehrané zápasy vzdáš. Jestli si je chceš nechat, nedělej nic: tlačítko platí 10 minut.
forget-done = Tvoje údaje jsou smazané.

## Plain text

button-forget = Smazat moje údaje
button-policy = Zásady ochrany soukromí
button-your-data = Moje údaje a volby
button-download-data = Stáhnout moje údaje
button-unlist = Skrýt mě v žebříčcích
button-list = Ukazovat mě v žebříčcích
