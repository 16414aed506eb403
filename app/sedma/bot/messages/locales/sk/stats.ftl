## Messages, in Telegram's HTML

stats-none = Zatiaľ nemáš dohraný žiadny zápas. Súpera nájde /quick, priateľov pozve /play.
stats-own =
    <b>Tvoje výsledky</b>
    Zápasy: { $played }
    Výhry: { $won }
stats-rating = Hodnotenie: { $rating }
stats-unrated = Hodnotenie získaš v rýchlej hre proti ľuďom: /quick
stats-rank = Miesto v rebríčku: { $rank }
standings-none = Tu sa ešte žiadny zápas nedohral. Stôl otvorí príkaz /play.
standings-season = <b>Sezóna { $season }</b> (výhry / zápasy)
standings-all-time = <b>Celkovo</b>
standings-row = { $place }. { $name }: { $won } / { $played }
standings-quiet = Zatiaľ žiadny zápas.
standings-more = …ďalších hráčov ({ $count }) nájdeš na stránke skupiny.

## What an owner has decided about the player, in Telegram's HTML

restricted-name-hidden = Správca tohto bota skryl tvoje meno. V Sedme sa zobrazuješ ako <b>{ $name }</b>, aj keď si meno v Telegrame zmeníš.
restricted-name-shown = Tvoje meno sa v Sedme opäť zobrazuje.
restricted-kept-out = Správca tohto bota ťa vyradil z rýchlej hry a z verejných rebríčkov. S priateľmi a proti počítaču môžeš hrať ďalej.
restricted-let-in = Opäť môžeš hrať rýchlu hru a byť vo verejných rebríčkoch.
restricted-outlasts = Rozhodnutie správcu o tebe platí ďalej, a preto zostane uložené tvoje ID v Telegrame.
