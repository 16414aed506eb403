## Messages, in Telegram's HTML

admin-page = Tu uvidíš, ako sa hre darí, a môžeš sa o ňu starať. Túto stránku otvoria len správcovia.

## Plain text

button-admin = Otvoriť správu hry
