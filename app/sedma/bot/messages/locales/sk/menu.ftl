## Plain text

menu-button = Sedma
command-start = Otvoriť hru
command-play = Pozvať niekoho k stolu
command-evening = Večer so sedmou: turnaj pre celú skupinu
command-rules = Ako sa hrá
command-help = Čo bot vie
command-quick = Nájsť rýchlu hru
command-daily = Rozdanie dňa a poradie skupiny
command-stats = Tvoje výsledky alebo rebríček skupiny
command-settings = Upozornenia, jazyk a pravidlá skupiny
command-privacy = Súkromie a moje údaje
command-forget = Vymazať moje údaje
bot-short-description = Sedma, kartová hra, v ktorej sedmička prebije všetko. Hraj s priateľmi, s kýmkoľvek aj proti počítaču.
bot-description = Zahraj si Sedmu priamo v Telegrame: vo dvojici, v trojici aj vo štvorici. Pozvi priateľov z ktoréhokoľvek četu, nájdi rýchlu hru alebo vyzvi počítač.
