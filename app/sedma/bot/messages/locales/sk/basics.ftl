## Messages, in Telegram's HTML

greeting =
    Ahoj, { $name }! Toto je <b>Sedma</b>, kartová hra, v ktorej sedmička prebije všetko.

    Ťukni na tlačidlo a hraj hneď, alebo príkazom /play niekoho pozvi. Hráš prvýkrát? Pravidlá ukáže /rules.
greeting-group = Toto je <b>Sedma</b>, kartová hra, v ktorej sedmička prebije všetko. Stôl pre tento čet otvorí príkaz /play.
help =
    <b>Sedma</b> sa hrá v aplikácii: proti počítaču alebo s priateľmi, vo dvojici, v trojici aj vo štvorici.

    /start – otvorí hru
    /play – otvorí stôl pre priateľov alebo počítač, tu alebo v skupine
    /evening – turnaj pre celú skupinu, hneď alebo v daný čas: <code>/evening 20:00</code>
    /quick – nájde rýchlu hru
    /daily – rozdanie dňa, v skupine jej dnešné poradie
    /stats – tvoje výsledky, v skupine jej rebríček
    /settings – kedy ti mám písať a akým jazykom; v skupine jej pravidlá
    /privacy – čo si ukladám a kto to vidí
    /forget – vymaže tvoje údaje
    /rules – ako sa hrá
    /help – tento prehľad

    Chceš niekoho vyzvať? Odpovedz mu na správu príkazom /play alebo ho za /play označ. Číslo určí počet hráčov: <code>/play 4</code>.

    Máš kód stola alebo pozvánku? Pošli mi ich do súkromného četu.
hint = Rozumiem príkazom, kódom stolov a odkazom z pozvánok. Pozvánku pošle /play, ostatné nájdeš pod /help.
unknown-command = Taký príkaz nepoznám. Prehľad ukáže /help.
did-you-mean = Myslíš { $command }? Všetky príkazy ukáže /help.
unclear-size =
    Sedma je pre 2, 3 alebo 4 hráčov. Koľko vás bude? { $choices }

    Počítač a domáce pravidlá sa volia až pri stole.
too-late = Tvoj príkaz ku mne dorazil neskoro, a tak už neplatí. Ak chceš stále hrať, pošli ho znova.
rules =
    <b>Ako sa hrá Sedma</b>

    Hrá sa s 32 kartami a v ruke držíš štyri. Na farbách nezáleží a žiadna hodnota nie je vyššia ako iná.

    <b>Zdvih.</b> Kto vynáša, zahrá ľubovoľnú kartu, a po ňom aj ostatní. Prebíja karta vynesenej hodnoty alebo sedma. Zdvih drží ten, kto prebil posledný.

    <b>Otočenie kola.</b> Keď vynášajúci zdvih nedrží, buď ho nechá, alebo zahrá ďalšiu berúcu kartu a všetci pridávajú znova. Kto zdvih získa, prvý doberá a vynáša.

    <b>Body.</b> Každé eso a desiatka má cenu 10 bodov, rovnako ako posledný zdvih: spolu 90. Za viac bodov je 1 víťazný bod, za všetkých 90 sú 2 a za všetky zdvihy 3. Zápas sa zvyčajne hrá do 10.

    <b>Spálená.</b> Keď si na ťahu a ukážeš z ruky štyri karty rovnakej hodnoty, máš 4 víťazné body. Za štvrtú kartu rovnakej hodnoty po sebe v jednom zdvihu je 1. Oboje hru ukončí.

    <b>Štyria</b> hrajú vo dvojiciach, spoluhráči sedia oproti sebe. Keď hrajú <b>traja</b>, dve karty sa vyradia, a kto dostane červeného kráľa, hrá tajne sám. Tento kráľ prebíja ako sedma.

    Domáce pravidlá môžu zmeniť dĺžku zápasu, otáčanie kola, spálenú aj hru v trojici.
too-many-tables = Máš priveľa otvorených stolov. Niektorý odober krížikom na úvodnej obrazovke aplikácie a skús to znova.
opened-too-many = Dnes už máš založených naozaj veľa hier. Skús to neskôr.
too-fast = To je prirýchlo. Skús to znova o minútu.
guest = Hosť
anonymous = Potrebujem vedieť, kto si. Pošli príkaz za seba, nie anonymne ani v mene kanála.

## Plain text

button-play = Hrať Sedmu
toast-not-yours = Toto tlačidlo patrí niekomu inému.
toast-expired = Toto tlačidlo už neplatí.
toast-declined = Odmietnuté.
