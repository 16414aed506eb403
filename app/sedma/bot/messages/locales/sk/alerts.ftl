## Messages, in Telegram's HTML

alert-nearly-full =
    ⚠️ <b>Redis je takmer plný.</b> Využíva { $percent } % svojej pamäte, a keď sa minie, nikto si nezahrá.
    Pridaj mu pamäť a zvýš jeho <code>maxmemory</code>.
alert-full =
    🛑 <b>Redis je plný, takže nikto nemôže hrať.</b>
    Pridaj mu pamäť a zvýš jeho <code>maxmemory</code>.
alert-disk =
    🛑 <b>Redis nemôže zapisovať na disk.</b> Hra sa možno zastavila.
    Uvoľni na disku miesto a spusti na serveri <code>sedma doctor</code>.
alert-down =
    🛑 <b>Redis neodpovedá alebo odmieta zápisy, takže nikto nemôže hrať.</b>
    Príčinu zistíš, keď na serveri spustíš <code>sedma doctor</code>.
alert-server-errors = ⚠️ <b>Server má viac chýb než zvyčajne:</b> { $count } za posledných { $minutes } minút.
alert-phone-errors = ⚠️ <b>Telefóny hráčov hlásia viac chýb než zvyčajne:</b> { $count } za posledných { $minutes } minút.

## Plain text

button-errors = Zobraziť chyby
