## Messages, in Telegram's HTML

alert-nearly-full =
    ⚠️ <b>Redis je skoro plný.</b> Využívá { $percent } % své paměti, a až dojde, nikdo si nezahraje.
    Přidej mu paměť a zvyš jeho <code>maxmemory</code>.
alert-full =
    🛑 <b>Redis je plný, takže nikdo nemůže hrát.</b>
    Přidej mu paměť a zvyš jeho <code>maxmemory</code>.
alert-disk =
    🛑 <b>Redis nemůže zapisovat na disk.</b> Hra se možná zastavila.
    Uvolni na disku místo a spusť na serveru <code>sedma doctor</code>.
alert-down =
    🛑 <b>Redis neodpovídá nebo odmítá zápisy, takže nikdo nemůže hrát.</b>
    Příčinu zjistíš, když na serveru spustíš <code>sedma doctor</code>.
alert-server-errors = ⚠️ <b>Server má víc chyb než obvykle:</b> { $count } za posledních { $minutes } minut.
alert-phone-errors = ⚠️ <b>Telefony hráčů hlásí víc chyb než obvykle:</b> { $count } za posledních { $minutes } minut.

## Plain text

button-errors = Zobrazit chyby
