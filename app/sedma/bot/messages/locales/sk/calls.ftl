## Messages, in Telegram's HTML

your-turn = <b>Si na ťahu</b> v Sedme. Čaká sa na teba pri stole, kde sedí { $names }
