## Messages, in Telegram's HTML

daily-title = <b>Sedma: rozdanie dňa</b>, { $date }
daily-invitation = Tri hry proti Majstrovi. Všetci majú rovnaké karty a jediný pokus.
daily-result = { $marks } <b>{ $margin }</b>
daily-above-par = To je viac, než s rovnakými kartami uhral Majster!
daily-streak = 🔥 Dní v rade: { $days }
daily-challenge = Uhráš s rovnakými kartami viac? Menia sa o polnoci pražského času.
daily-standings = <b>Dnes v tomto čete</b> (víťazné body / body)
daily-row = { $place }. { $name }: { $margin } / { $points }
daily-nobody = Dnešné hry tu zatiaľ nikto nedohral.
daily-join = Tlačidlom sa zaradíš do poradia tohto četu. Znova ho ukáže /daily.
daily-yesterday-result = Tvoj včerajší výsledok: { $marks } <b>{ $margin }</b>
daily-yesterday-open = Na dohranie včerajších hier ti zostáva { $minutes } min.
daily-winner = 🏆 Včerajšie prvé miesto: { $names } ({ $margin })
daily-winner-here = 🏆 Včerajšie prvé miesto v tomto čete: { $names } ({ $margin })

## Plain text

button-daily = Hrať rozdanie dňa
