## Plain text

menu-button = Sedma
command-start = Otevřít hru
command-play = Pozvat někoho ke stolu
command-evening = Večer se sedmou: turnaj pro celou skupinu
command-rules = Jak se hraje
command-help = Co bot umí
command-quick = Najít rychlou hru
command-daily = Rozdání dne a pořadí skupiny
command-stats = Tvoje výsledky, nebo žebříček skupiny
command-settings = Upozornění, jazyk a pravidla skupiny
command-privacy = Soukromí a moje údaje
command-forget = Smazat moje údaje
bot-short-description = Sedma, karetní hra, ve které sedmička přebije všechno. Hraj s přáteli, s kýmkoli i proti počítači.
bot-description = Zahraj si Sedmu přímo v Telegramu: ve dvou, ve třech i ve čtyřech. Pozvi přátele z kteréhokoli chatu, najdi rychlou hru, nebo vyzvi počítač.
