## Messages, in Telegram's HTML

admin-page = Here you can see how the game is doing and look after it. Only owners can open this page.

## Plain text

button-admin = Open the owner's page
