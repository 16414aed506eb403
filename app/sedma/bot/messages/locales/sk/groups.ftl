## Messages, in Telegram's HTML

group-settings = <b>Ako sa hrá v tejto skupine</b>
group-setting = { $title }: <b>{ $value }</b>
group-settings-footer = S týmto nastavením sa tu začína každý stôl aj večer. Meniť ho môžu len správcovia.
group-settings-unclear =
    Tomu nerozumiem, takže sa nič nemení. Pošli /settings a vyber tlačidlom, alebo napíš napríklad:
    <code>/settings body 7</code> alebo <code>/settings hry 4</code> (1 až 21)
    <code>/settings čas 30</code> (5 s až 24 h, alebo nie)
    <code>/settings otočenie vždy</code> (alebo dá sa prebiť, berie hneď)
    <code>/settings spálená bod navyše</code> (alebo končí hru, nie)
    <code>/settings v trojici každý sám</code> (alebo červený kráľ)
    <code>/settings jazyk sk</code> (alebo cs, en, auto)
    <code>/settings pásmo London</code> (mesto časového pásma, po anglicky)
    <code>/settings sezóna rok</code> (alebo mesiac, štvrťrok)
group-length-hint = Hrá sa na víťazné body, alebo na pevný počet hier. Iné číslo do 21 napíš takto: <code>/settings body 7</code> alebo <code>/settings hry 6</code>.
group-clock-hint = Keď čas vyprší, ťah zahrá počítač. Iný čas napíš takto: <code>/settings čas 45</code>.
group-turn-hint = Zvyčajne smie vynášajúci otočiť kolo, len keď zdvih drží niekto iný, a ostatní ho môžu prebiť. Dá sa tiež povoliť otočenie vždy, aj keď zdvih drží sám, alebo hrať tak, že otočenie berie hneď.
group-burning-hint = Čo znamenajú štyri rovnaké karty?
group-three-hint = Hrá ten, kto dostane červeného kráľa, proti zvyšným dvom, alebo hrá každý sám a červený kráľ je obyčajný?
group-language-hint = Akým jazykom mám v tejto skupine hovoriť? Aplikácia zostane každému v jeho jazyku.
group-zone-hint = Týmto časom sa riadia sezóny a večery. Iné pásmo zadaj anglickým názvom mesta: <code>/settings pásmo Chicago</code>.
group-season-hint = Rozohraná sezóna sa skončí s týmto mesiacom, štvrťrokom alebo rokom. Dohrané sezóny sa nemenia.
group-page = Poradie, šampiónov a večery skupiny nájdeš v aplikácii. Otvoria ich len jej členovia.

## Plain text

group-admins-only = Nastavenia skupiny môžu meniť len jej správcovia.
group-admins-unknown = Telegram mi nepovedal, či skupinu spravuješ, takže sa nič nemení. Skús to znova.
group-length = Zápas
group-length-target = Do { $target }
group-length-deals =
    { $deals ->
        [few] { $deals } hry
       *[other] { $deals } hier
    }
group-clock = Čas na ťah
group-clock-off = bez limitu
group-turn = Otočenie kola
group-turn-answered = dá sa prebiť
group-turn-always = smie sa vždy
group-turn-final = berie hneď
group-burning = Spálená
group-burning-ends = končí hru
group-burning-bonus = bod navyše
group-burning-off = nehrá sa
group-three = Hra v trojici
group-three-red-king = červený kráľ
group-three-alone = každý sám
group-language = Jazyk
group-language-auto = podľa toho, kto píše
group-zone = Časové pásmo
group-season = Sezóna
group-season-month = mesiac
group-season-quarter = štvrťrok
group-season-year = rok
button-group-back = « Späť
button-group-page = Stránka skupiny
