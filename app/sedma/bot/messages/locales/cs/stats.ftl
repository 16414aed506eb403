## Messages, in Telegram's HTML

stats-none = Zatím nemáš dohraný žádný zápas. Soupeře najde /quick, přátele pozve /play.
stats-own =
    <b>Tvoje výsledky</b>
    Zápasy: { $played }
    Výhry: { $won }
stats-rating = Hodnocení: { $rating }
stats-unrated = Hodnocení získáš v rychlé hře proti lidem: /quick
stats-rank = Místo v žebříčku: { $rank }
standings-none = Tady se ještě žádný zápas nedohrál. Stůl otevře příkaz /play.
standings-season = <b>Sezóna { $season }</b> (výhry / zápasy)
standings-all-time = <b>Celkově</b>
standings-row = { $place }. { $name }: { $won } / { $played }
standings-quiet = Zatím žádný zápas.
standings-more = …další hráče ({ $count }) najdeš na stránce skupiny.

## What an owner has decided about the player, in Telegram's HTML

restricted-name-hidden = Správce tohoto bota skryl tvoje jméno. V Sedmě se zobrazuješ jako <b>{ $name }</b>, i když si jméno v Telegramu změníš.
restricted-name-shown = Tvoje jméno se v Sedmě zase zobrazuje.
restricted-kept-out = Správce tohoto bota tě vyřadil z rychlé hry a z veřejných žebříčků. S přáteli a proti počítači můžeš hrát dál.
restricted-let-in = Zase můžeš hrát rychlou hru a být ve veřejných žebříčcích.
restricted-outlasts = Rozhodnutí správce o tobě platí dál, a proto zůstane uložené tvoje ID v Telegramu.
