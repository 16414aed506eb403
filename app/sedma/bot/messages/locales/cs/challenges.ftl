## Messages, in Telegram's HTML

challenge-unknown = { $name }: z této skupiny ani z tvých zápasů nikoho takového neznám. Ve skupině pošli /play jako odpověď na zprávu toho, koho chceš vyzvat.
challenge-no-person = Vyzvat jde jen člověka, ne bota, kanál ani anonymního správce. Samotné /play otevře stůl pro kohokoli.
challenge-yourself = Sebe vyzvat nemůžeš. Samotné /play otevře stůl pro kohokoli.
challenge-too-many = Tolik lidí se ke stolu pro { $players } nevejde.
challenge-you-blocked = Tuhle výzvu poslat nemůžu. Podívej se v aplikaci do části Lidé.
challenge-too-often = To je teď příliš mnoho výzev. Zkus to za deset minut.
challenge-standing = Tahle výzva už svůj stůl má: <code>{ $code }</code>.
