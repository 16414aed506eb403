## Messages, in Telegram's HTML

daily-title = <b>Sedma: rozdání dne</b>, { $date }
daily-invitation = Tři hry proti Mistrovi. Všichni mají stejné karty a jediný pokus.
daily-result = { $marks } <b>{ $margin }</b>
daily-above-par = To je víc, než se stejnými kartami uhrál Mistr!
daily-streak = 🔥 Dní v řadě: { $days }
daily-challenge = Uhraješ se stejnými kartami víc? Mění se o půlnoci pražského času.
daily-standings = <b>Dnes v tomto chatu</b> (výherní body / body)
daily-row = { $place }. { $name }: { $margin } / { $points }
daily-nobody = Dnešní hry tu zatím nikdo nedohrál.
daily-join = Tlačítkem se zařadíš do pořadí tohoto chatu. Znovu ho ukáže /daily.
daily-yesterday-result = Tvůj včerejší výsledek: { $marks } <b>{ $margin }</b>
daily-yesterday-open = Na dohrání včerejších her ti zbývá { $minutes } min.
daily-winner = 🏆 Včerejší první místo: { $names } ({ $margin })
daily-winner-here = 🏆 Včerejší první místo v tomto chatu: { $names } ({ $margin })

## Plain text

button-daily = Hrát rozdání dne
