## Messages, in Telegram's HTML

too-many-offers = Dnešní pozvánky přímo z chatu máš vyčerpané. Pošli /play, nebo pozvi přátele z aplikace.
table-waiting = U stolu <code>{ $code }</code> je pro tebe místo.
table-yours = Tvoje místo u stolu <code>{ $code }</code> na tebe čeká.
table-full = Stůl <code>{ $code }</code> je plný. Vlastní otevřeš příkazem /play.
table-closed = Stůl <code>{ $code }</code> je zavřený. Nový otevřeš příkazem /play.
table-unknown = Takový stůl neznám: kód nesedí, nebo je stůl už zavřený. Nový otevřeš příkazem /play.
replay-shared = Někdo ti posílá záznam zápasu. Projdi si ho tah po tahu.

## Plain text

button-replay = Otevřít záznam
inline-title = Sedma pro { $players } hráče
inline-description = Pozvi tento chat ke svému stolu
inline-no-room = Máš příliš mnoho otevřených stolů
inline-no-offers = Dnes už odsud pozvat nejde
