## Messages, in Telegram's HTML

too-many-offers = You have used up today's inline invitations. Send /play, or invite from the app.
table-waiting = Table <code>{ $code }</code> has a seat for you.
table-yours = Your seat at table <code>{ $code }</code> is waiting.
table-full = Table <code>{ $code }</code> is full. Send /play to open your own.
table-closed = Table <code>{ $code }</code> is closed. Send /play to open a new one.
table-unknown = I can't find that table: the code is wrong, or the table has closed. Send /play to open a new one.
replay-shared = Someone has shared a match with you. Step through it, move by move.

## Plain text

button-replay = Open the replay
inline-title = Sedma for { $players }
inline-description = Invite this chat to your table
inline-no-room = You have too many open tables
inline-no-offers = No more invitations here today
