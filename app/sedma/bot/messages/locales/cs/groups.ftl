## Messages, in Telegram's HTML

group-settings = <b>Jak se hraje v této skupině</b>
group-setting = { $title }: <b>{ $value }</b>
group-settings-footer = S tímto nastavením tu začíná každý stůl i večer. Měnit ho mohou jen správci.
group-settings-unclear =
    Tomu nerozumím, takže se nic nemění. Pošli /settings a vyber tlačítkem, nebo napiš třeba:
    <code>/settings body 7</code> nebo <code>/settings hry 4</code> (1 až 21)
    <code>/settings čas 30</code> (5 s až 24 h, nebo ne)
    <code>/settings otočení vždy</code> (nebo lze přebít, bere hned)
    <code>/settings spálená bod navíc</code> (nebo končí hru, ne)
    <code>/settings ve třech každý sám</code> (nebo červený král)
    <code>/settings jazyk cs</code> (nebo sk, en, auto)
    <code>/settings pásmo London</code> (město časového pásma, anglicky)
    <code>/settings sezóna rok</code> (nebo měsíc, čtvrtletí)
group-length-hint = Hraje se na výherní body, nebo na pevný počet her. Jiné číslo do 21 napiš takto: <code>/settings body 7</code> nebo <code>/settings hry 6</code>.
group-clock-hint = Když čas vyprší, zahraje tah počítač. Jiný čas napiš takto: <code>/settings čas 45</code>.
group-turn-hint = Obvykle smí vynášející otočit kolo, jen když zdvih drží někdo jiný, a ostatní ho mohou přebít. Lze také povolit otočení vždy, i když zdvih drží sám, nebo hrát tak, že otočení bere hned.
group-burning-hint = Co znamenají čtyři stejné karty?
group-three-hint = Hraje ten, kdo dostane červeného krále, proti zbylým dvěma, nebo hraje každý sám a červený král je obyčejný?
group-language-hint = Jakým jazykem mám v této skupině mluvit? Aplikace zůstane každému v jeho jazyce.
group-zone-hint = Tímto časem se řídí sezóny a večery. Jiné pásmo zadej anglickým názvem města: <code>/settings pásmo Chicago</code>.
group-season-hint = Rozehraná sezóna skončí s tímto měsícem, čtvrtletím nebo rokem. Dohrané sezóny se nemění.
group-page = Pořadí, šampiony a večery skupiny najdeš v aplikaci. Otevřou je jen její členové.

## Plain text

group-admins-only = Nastavení skupiny mohou měnit jen její správci.
group-admins-unknown = Telegram mi neřekl, jestli skupinu spravuješ, takže se nic nemění. Zkus to znovu.
group-length = Zápas
group-length-target = Do { $target }
group-length-deals =
    { $deals ->
        [few] { $deals } hry
       *[other] { $deals } her
    }
group-clock = Čas na tah
group-clock-off = bez limitu
group-turn = Otočení kola
group-turn-answered = lze přebít
group-turn-always = smí se vždy
group-turn-final = bere hned
group-burning = Spálená hra
group-burning-ends = končí hru
group-burning-bonus = bod navíc
group-burning-off = nehraje se
group-three = Hra ve třech
group-three-red-king = červený král
group-three-alone = každý sám
group-language = Jazyk
group-language-auto = podle toho, kdo píše
group-zone = Časové pásmo
group-season = Sezóna
group-season-month = měsíc
group-season-quarter = čtvrtletí
group-season-year = rok
button-group-back = « Zpět
button-group-page = Stránka skupiny
