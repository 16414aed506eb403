## Messages, in Telegram's HTML

invitation = <b>{ $name }</b> ťa pozýva na Sedmu pre { $players } hráčov, hrá sa do { $target }.
invitation-shared = Poď si so mnou zahrať <b>Sedmu</b>.
invitation-code = Prisadni si tlačidlom alebo v aplikácii zadaj kód: <code>{ $code }</code>
invitation-computers = Tlačidlom 🤖 hostiteľ začne hneď a voľné miesta obsadí počítač.
table-playing = Pri stole <code>{ $code }</code> <b>sa hrá</b>
table-result = <b>Výsledok</b> pri stole <code>{ $code }</code>
seat-person = { $name }
seat-free = <i>voľné miesto</i>
seat-computer = <i>počítač ({ $level })</i>
seat-forgotten = <i>bývalý hráč</i>
seat-forfeited = <i>(kontumačne)</i>

## Plain text

share-draft = Poď si so mnou zahrať Sedmu! Kód stola: { $code }
level-easy = Začiatočník
level-normal = Pokročilý
level-hard = Majster
button-open-table = Otvoriť stôl
button-sit = Prisadnúť si k stolu
button-share = Poslať pozvánku
button-join = Pridať sa
button-leave = Odísť
button-size = { $players } hráči
button-rematch = Odveta
button-open-rematch = Otvoriť odvetu
toast-seated = Máš miesto. Otvor stôl a hraj.
toast-started = Zápas sa začal. Otvor stôl a hraj.
toast-left = Pri stole už nesedíš.
toast-stood-in = Zápas sa už začal. Kým stôl neotvoríš, hrá za teba počítač.
toast-full = Tento stôl je plný.
toast-closed = Tento stôl je zatvorený.
toast-not-host = Stôl môže meniť len hostiteľ.
toast-not-seated = Pri tomto stole nesedíš.
toast-no-resizing = Pri stole už sedí viac ľudí alebo sa zápas začal.
