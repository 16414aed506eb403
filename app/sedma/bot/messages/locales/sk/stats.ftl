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
