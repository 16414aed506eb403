## Messages, in Telegram's HTML

admin-page = Tady uvidíš, jak se hře daří, a můžeš se o ni starat. Tuto stránku otevřou jen správci.

## Plain text

button-admin = Otevřít správu hry
