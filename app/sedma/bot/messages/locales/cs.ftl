## Messages, in Telegram's HTML

# Telegram gives a name only in the nominative, so it must not stand as an address.
greeting =
    Ahoj! U stolu budeš jako { $name }. Tohle je <b>Sedma</b>, karetní hra, ve které sedmička přebije všechno.

    Klepni na tlačítko a hraj hned, nebo příkazem /play někoho pozvi. Hraješ poprvé? Pravidla ukáže /rules.
greeting-group = Tohle je <b>Sedma</b>, karetní hra, ve které sedmička přebije všechno. Stůl pro tento chat otevře příkaz /play.
help =
    <b>Sedma</b> se hraje v aplikaci: proti počítači nebo s přáteli, ve dvou, ve třech i ve čtyřech.

    /start – otevře hru
    /play – otevře stůl pro přátele nebo počítač, tady nebo ve skupině
    /quick – najde rychlou hru
    /daily – rozdání dne, ve skupině její dnešní pořadí
    /stats – tvoje výsledky, ve skupině její žebříček
    /forget – smaže tvoje údaje
    /rules – jak se hraje
    /help – tento přehled

    Máš kód stolu? Zadej ho v aplikaci, nebo ho napiš za /start.
hint = Rozumím jen příkazům. Pozvánku pošle /play, ostatní najdeš pod /help.
rules =
    <b>Jak se hraje Sedma</b>

    Hraje se s 32 kartami a v ruce držíš čtyři. Na barvách nezáleží a žádná hodnota není vyšší než jiná.

    <b>Zdvih.</b> Kdo vynáší, zahraje libovolnou kartu, a po něm i ostatní. Přebíjí karta vynesené hodnoty nebo sedma. Zdvih drží ten, kdo přebil poslední.

    <b>Otočení kola.</b> Když vynášející zdvih nedrží, buď ho nechá, nebo zahraje další beroucí kartu a všichni přidávají znovu. Kdo zdvih získá, první dobírá a vynáší.

    <b>Body.</b> Každé eso a desítka má cenu 10 bodů, stejně jako poslední zdvih: celkem 90. Za víc bodů je 1 výherní bod, za všech 90 jsou 2 a za všechny zdvihy 3. Zápas se obvykle hraje do 10.

    <b>Spálená hra.</b> Když jsi na tahu a ukážeš z ruky čtyři karty stejné hodnoty, máš 4 výherní body. Za čtvrtou kartu stejné hodnoty po sobě v jednom zdvihu je 1. Obojí hru ukončí.

    <b>Ve čtyřech</b> hrají dvojice, spoluhráči sedí proti sobě. <b>Ve třech</b> se dvě karty vyřadí, a kdo dostane červeného krále, hraje tajně sám. Tento král přebíjí jako sedma.

    Domácí pravidla mohou změnit délku zápasu, otáčení kola i spálenou hru.
too-many-tables = Máš příliš mnoho otevřených stolů. Některý v aplikaci dohraj nebo opusť a zkus to znovu.
too-many-offers = Dnešní pozvánky přímo z chatu máš vyčerpané. Pošli /play, nebo pozvi přátele z aplikace.
too-fast = To je moc rychle. Zkus to znovu za minutu.
table-waiting = U stolu <code>{ $code }</code> je pro tebe místo.
table-yours = Tvoje místo u stolu <code>{ $code }</code> na tebe čeká.
table-full = Stůl <code>{ $code }</code> je plný. Vlastní otevřeš příkazem /play.
table-closed = Stůl <code>{ $code }</code> je zavřený. Nový otevřeš příkazem /play.
table-unknown = Takový stůl neznám: kód nesedí, nebo je stůl už zavřený. Nový otevřeš příkazem /play.
invitation = <b>{ $name }</b> tě zve na Sedmu pro { $players } hráče, hraje se do { $target }.
invitation-shared = <b>{ $name }</b> tě zve na Sedmu.
invitation-code = Přisedni tlačítkem, nebo v aplikaci zadej kód: <code>{ $code }</code>
invitation-computers = Tlačítkem 🤖 hostitel začne hned a volná místa obsadí počítač.
table-playing = U stolu <code>{ $code }</code> <b>se hraje</b>
table-result = <b>Výsledek</b> u stolu <code>{ $code }</code>
guest = Host
seat-person = { $name }
seat-free = <i>volné místo</i>
seat-computer = <i>počítač ({ $level })</i>
seat-forgotten = <i>bývalý hráč</i>
seat-forfeited = <i>(kontumačně)</i>
anonymous = Potřebuji vědět, kdo jsi. Pošli příkaz za sebe, ne anonymně ani jménem kanálu.
your-turn = <b>Jsi na tahu</b> v Sedmě. Čeká se na tebe u stolu, kde sedí { $names }
quick-waiting = <b>{ $name }</b> hledá rychlou hru pro { $players } hráče…
quick-computers = Po 10 sekundách volná místa obsadí počítač.
quick-people-only = Čeká se jen na lidi. Až bude stůl připravený, napíšu.
quick-matched = <b>{ $name }</b> má rychlou hru u stolu <code>{ $code }</code>.
quick-ready = Stůl je připravený! Otevři ho hned, než ti začne běžet čas.
quick-ended = <b>{ $name }</b> není ve frontě.
quick-earlier = <b>{ $name }</b>: toto hledání skončilo.
quick-forgotten = Toto hledání skončilo.
quick-lapsed = <b>{ $name }</b>: nikdo nepřišel, tak už nehledám. Zkus /quick znovu, nebo někoho pozvi příkazem /play.
stats-none = Zatím nemáš dohraný žádný zápas. Soupeře najde /quick, přátele pozve /play.
stats-own =
    <b>Tvoje výsledky</b>
    Zápasy: { $played }
    Výhry: { $won }
stats-rating = Hodnocení: { $rating }
stats-unrated = Hodnocení získáš v rychlé hře proti lidem: /quick
stats-rank = Místo v žebříčku: { $rank }
standings-none = Tady se ještě žádný zápas nedohrál. Stůl otevře příkaz /play.
standings-week = <b>Tento týden</b> (výhry / zápasy)
standings-all-time = <b>Celkově</b>
standings-row = { $place }. { $name }: { $won } / { $played }
standings-quiet = Zatím žádný zápas.
daily-title = <b>Sedma: rozdání dne</b>, { $date }
daily-invitation = Tři hry proti Mistrovi. Všichni mají stejné karty a jediný pokus.
daily-result = { $name }: { $marks } <b>{ $margin }</b>
daily-above-par = To je víc, než se stejnými kartami uhrál Mistr!
daily-streak = 🔥 Dní v řadě: { $days }
daily-challenge = Uhraješ se stejnými kartami víc? Mění se o půlnoci pražského času.
daily-standings = <b>Dnes v tomto chatu</b> (výherní body / body)
daily-row = { $place }. { $name }: { $margin } / { $points }
daily-nobody = Dnešní hry tu zatím nikdo nedohrál.
daily-join = Tlačítkem se zařadíš do pořadí tohoto chatu. Znovu ho ukáže /daily.
replay-shared = Někdo ti posílá záznam zápasu. Projdi si ho tah po tahu.
forget-question =
    <b>{ $name }</b>: smazat tvoje údaje?

    Hodnocení, výsledky i místa v žebříčcích zmizí natrvalo a rozehrané zápasy vzdáš. Jestli si je chceš nechat, nedělej nic: tlačítko platí 10 minut.
forget-done = Tvoje údaje jsou smazané.

## Plain text

share-draft = Pojď si se mnou zahrát Sedmu! Kód stolu: { $code }
level-easy = Začátečník
level-normal = Pokročilý
level-hard = Mistr
button-play = Hrát Sedmu
button-open-table = Otevřít stůl
button-daily = Hrát rozdání dne
button-replay = Otevřít záznam
button-sit = Přisednout ke stolu
button-share = Poslat pozvánku
button-join = Přidat se
button-leave = Odejít
button-size = { $players } hráči
button-rematch = Odveta
button-open-rematch = Otevřít odvetu
button-people-only = Počkat na lidi
button-allow-computers = Hrát i s počítačem
button-cancel = Zrušit
button-search-again = Hledat znovu
button-forget = Smazat moje údaje
toast-seated = Máš místo. Otevři stůl a hraj.
toast-started = Zápas začal. Otevři stůl a hraj.
toast-left = U stolu už nesedíš.
toast-stood-in = Zápas už začal. Dokud stůl neotevřeš, hraje za tebe počítač.
toast-full = Tento stůl je plný.
toast-closed = Tento stůl je zavřený.
toast-not-host = Stůl může měnit jen hostitel.
toast-not-seated = U tohoto stolu nesedíš.
toast-no-resizing = U stolu už sedí víc lidí, nebo zápas začal.
toast-not-yours = Toto tlačítko patří někomu jinému.
toast-already-matched = Pozdě, stůl už je připravený.
toast-expired = Toto tlačítko už neplatí.
inline-title = Sedma pro { $players } hráče
inline-description = Pozvi tento chat ke svému stolu
inline-no-room = Máš příliš mnoho otevřených stolů
inline-no-offers = Dnes už odsud pozvat nejde
menu-button = Sedma
command-start = Otevřít hru
command-play = Pozvat někoho ke stolu
command-rules = Jak se hraje
command-help = Co bot umí
command-quick = Najít rychlou hru
command-daily = Rozdání dne a pořadí skupiny
command-stats = Tvoje výsledky, nebo žebříček skupiny
command-forget = Smazat moje údaje
bot-short-description = Sedma, karetní hra, ve které sedmička přebije všechno. Hraj s přáteli, s kýmkoli i proti počítači.
bot-description = Zahraj si Sedmu přímo v Telegramu: ve dvou, ve třech i ve čtyřech. Pozvi přátele z kteréhokoli chatu, najdi rychlou hru, nebo vyzvi počítač.
