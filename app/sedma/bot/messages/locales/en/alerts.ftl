## Messages, in Telegram's HTML

alert-nearly-full =
    ⚠️ <b>Redis is nearly full.</b> It uses { $percent }% of its memory, and once that runs out, nobody can play.
    Give it more memory, and raise its <code>maxmemory</code>.
alert-full =
    🛑 <b>Redis is full, so nobody can play.</b>
    Give it more memory, and raise its <code>maxmemory</code>.
alert-disk =
    🛑 <b>Redis cannot write to its disk.</b> Play may have stopped.
    Free some space there, and run <code>sedma doctor</code> on the server.
alert-down =
    🛑 <b>Redis does not answer or takes no writes, so nobody can play.</b>
    To find the cause, run <code>sedma doctor</code> on the server.
alert-server-errors = ⚠️ <b>The server has more errors than usual:</b> { $count } in the last { $minutes } minutes.
alert-phone-errors = ⚠️ <b>Players' phones report more errors than usual:</b> { $count } in the last { $minutes } minutes.

## Plain text

button-errors = See the errors
