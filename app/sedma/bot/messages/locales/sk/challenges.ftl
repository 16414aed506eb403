## Messages, in Telegram's HTML

challenge-unknown = { $name }: z tejto skupiny ani z tvojich zápasov nikoho takého nepoznám. V skupine pošli /play ako odpoveď na správu toho, koho chceš vyzvať.
challenge-no-person = Vyzvať sa dá len človek, nie bot, kanál ani anonymný správca. Samotné /play otvorí stôl pre kohokoľvek.
challenge-yourself = Seba vyzvať nemôžeš. Samotné /play otvorí stôl pre kohokoľvek.
challenge-too-many = Toľko ľudí sa k stolu pre { $players } nezmestí.
challenge-you-blocked = Túto výzvu poslať nemôžem. Pozri sa v aplikácii do časti Ľudia.
challenge-too-often = To je teraz priveľa výziev. Skús to o desať minút.
challenge-standing = Táto výzva už svoj stôl má: <code>{ $code }</code>.
