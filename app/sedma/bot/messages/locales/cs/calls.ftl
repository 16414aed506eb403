## Messages, in Telegram's HTML

your-turn = <b>Jsi na tahu</b> v Sedmě. Čeká se na tebe u stolu, kde sedí { $names }
call-evening = <b>Tvůj večer se sedmou za chvíli začne.</b> Otevři ho a aplikace tě posadí ke stolu.
call-open-evening = Otevřít večer
call-round = <b>Začalo { $round }. kolo večera se sedmou.</b> Otevři hned stůl, jinak za tebe bude hrát počítač.
call-begun = <b>Tvůj zápas začal.</b> Otevři stůl a hraj.
call-at-the-table = U stolu: { $names }
call-challenge = <b>{ $name }</b> tě vyzývá na Sedmu.
call-rematch = <b>{ $name }</b> ti nabízí odvetu.
call-opponent = <b>Našel se soupeř.</b> Přijmi hned a zápas začne.
call-search = <b>{ $name }</b> právě hledá rychlou hru.
call-rated = Hodnocený zápas pro { $players } hráče.
call-unrated = Nehodnocený zápas pro { $players } hráče.
call-maybe-rated = Zápas pro { $players } hráče. Zda bude hodnocený, záleží na tom, kdo přisedne.
call-over = <i>Na tohle už není třeba odpovídat.</i>
settings =
    <b>Nastavení</b>

    O čem ti mám psát, když nejsi v aplikaci? Klepnutím řádek zapneš (🔔) nebo vypneš (🔕). Otevřená aplikace ukáže vždy všechno.

    Níže si vyber, jakým jazykem s tebou mám mluvit.

## Plain text

call-someone = Někdo
button-accept = Přijmout
button-decline = Odmítnout
button-block = Zablokovat
button-play-now = Hrát hned
button-settings = Otevřít moje nastavení
toast-blocked = Zablokováno. Ten člověk se to nedozví. Zrušit to můžeš v aplikaci v seznamu lidí.
setting-begun = Začal můj zápas
setting-turn = Jsem na tahu
setting-challenge = Výzva
setting-rematch = Odveta
setting-opponent = Našel se soupeř
setting-search = Někdo hledá hru
setting-evening = Blíží se můj večer
setting-usual-language = Jazyk automaticky
