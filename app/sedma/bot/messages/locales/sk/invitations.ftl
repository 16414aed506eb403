## Messages, in Telegram's HTML

too-many-offers = Dnešné pozvánky priamo z četu máš vyčerpané. Pošli /play alebo pozvi priateľov z aplikácie.
table-waiting = Pri stole <code>{ $code }</code> je pre teba miesto.
table-yours = Tvoje miesto pri stole <code>{ $code }</code> na teba čaká.
table-full = Stôl <code>{ $code }</code> je plný. Vlastný otvoríš príkazom /play.
table-closed = Stôl <code>{ $code }</code> je zatvorený. Nový otvoríš príkazom /play.
table-unknown = Taký stôl nepoznám: kód nesedí alebo je stôl už zatvorený. Nový otvoríš príkazom /play.
replay-shared = Niekto ti posiela záznam zápasu. Prejdi si ho ťah po ťahu.

## Plain text

button-replay = Otvoriť záznam
inline-title = Sedma pre { $players } hráčov
inline-description = Pozvi tento čet k svojmu stolu
inline-no-room = Máš priveľa otvorených stolov
inline-no-offers = Dnes sa už odtiaľto pozvať nedá
