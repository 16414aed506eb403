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
    /evening – turnaj pro celou skupinu, hned nebo v daný čas: <code>/evening 20:00</code>
    /quick – najde rychlou hru
    /daily – rozdání dne, ve skupině její dnešní pořadí
    /stats – tvoje výsledky, ve skupině její žebříček
    /settings – kdy ti mám psát a jakým jazykem; ve skupině její pravidla
    /privacy – co si ukládám a kdo to vidí
    /forget – smaže tvoje údaje
    /rules – jak se hraje
    /help – tento přehled

    Chceš někoho vyzvat? Odpověz mu na zprávu příkazem /play, nebo ho za /play zmiň. Číslo určí počet hráčů: <code>/play 4</code>.

    Máš kód stolu nebo pozvánku? Pošli mi je do soukromého chatu.
hint = Rozumím příkazům, kódům stolů a odkazům z pozvánek. Pozvánku pošle /play, ostatní najdeš pod /help.
unknown-command = Takový příkaz neznám. Přehled ukáže /help.
did-you-mean = Myslíš { $command }? Všechny příkazy ukáže /help.
unclear-size =
    Sedma je pro 2, 3 nebo 4 hráče. Kolik vás bude? { $choices }

    Počítač a domácí pravidla se volí až u stolu.
too-late = Tvůj příkaz ke mně dorazil pozdě, a tak už neplatí. Jestli chceš pořád hrát, pošli ho znovu.
rules =
    <b>Jak se hraje Sedma</b>

    Hraje se s 32 kartami a v ruce držíš čtyři. Na barvách nezáleží a žádná hodnota není vyšší než jiná.

    <b>Zdvih.</b> Kdo vynáší, zahraje libovolnou kartu, a po něm i ostatní. Přebíjí karta vynesené hodnoty nebo sedma. Zdvih drží ten, kdo přebil poslední.

    <b>Otočení kola.</b> Když vynášející zdvih nedrží, buď ho nechá, nebo zahraje další beroucí kartu a všichni přidávají znovu. Kdo zdvih získá, první dobírá a vynáší.

    <b>Body.</b> Každé eso a desítka má cenu 10 bodů, stejně jako poslední zdvih: celkem 90. Za víc bodů je 1 výherní bod, za všech 90 jsou 2 a za všechny zdvihy 3. Zápas se obvykle hraje do 10.

    <b>Spálená hra.</b> Když jsi na tahu a ukážeš z ruky čtyři karty stejné hodnoty, máš 4 výherní body. Za čtvrtou kartu stejné hodnoty po sobě v jednom zdvihu je 1. Obojí hru ukončí.

    <b>Ve čtyřech</b> hrají dvojice, spoluhráči sedí proti sobě. <b>Ve třech</b> se dvě karty vyřadí, a kdo dostane červeného krále, hraje tajně sám. Tento král přebíjí jako sedma.

    Domácí pravidla mohou změnit délku zápasu, otáčení kola, spálenou hru i hru ve třech.
too-many-tables = Máš příliš mnoho otevřených stolů. Některý odeber křížkem na úvodní obrazovce aplikace a zkus to znovu.
opened-too-many = Dnes už máš založeno opravdu hodně her. Zkus to později.
too-fast = To je moc rychle. Zkus to znovu za minutu.
guest = Host
anonymous = Potřebuji vědět, kdo jsi. Pošli příkaz za sebe, ne anonymně ani jménem kanálu.

## Plain text

button-play = Hrát Sedmu
toast-not-yours = Toto tlačítko patří někomu jinému.
toast-expired = Toto tlačítko už neplatí.
toast-declined = Odmítnuto.
