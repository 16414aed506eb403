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
