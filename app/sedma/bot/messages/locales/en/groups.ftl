## Messages, in Telegram's HTML

group-settings = <b>How this group plays</b>
group-setting = { $title }: <b>{ $value }</b>
group-settings-footer = Every table and evening here starts from these. Only admins can change them.
group-settings-unclear =
    I didn't understand that, so nothing has changed. Send /settings for buttons, or type one of these:
    <code>/settings target 7</code> or <code>/settings deals 4</code> (1 to 21)
    <code>/settings clock 30</code> (5 s to 24 h, or off)
    <code>/settings turn always</code> (or answered, final)
    <code>/settings burning bonus</code> (or ends, off)
    <code>/settings three alone</code> (or red king)
    <code>/settings language cs</code> (or sk, en, auto)
    <code>/settings zone London</code> (a time zone's city, in English)
    <code>/settings season year</code> (or month, quarter)
group-length-hint = Play to a number of game points, or for a number of deals. For another number up to 21, type <code>/settings target 7</code> or <code>/settings deals 6</code>.
group-clock-hint = When the time runs out, the computer makes the move. For another time, type <code>/settings clock 45</code>.
group-turn-hint = Usually the leader may turn the round only if someone else holds the trick, and the others can answer. It can also be allowed always, even when the leader holds the trick, or win the trick at once.
group-burning-hint = What does four of a kind do?
group-three-hint = Does whoever gets the red king play against the other two, or does each play alone, with a plain red king?
group-language-hint = Which language shall I speak in this group? The app stays in everyone's own.
group-zone-hint = Seasons and evenings follow this time. For another zone, type its city: <code>/settings zone Chicago</code>.
group-season-hint = The running season will end with this month, quarter or year. Finished seasons stay as they were.
group-page = The group's standings, champions and evenings are in the app. Only its members can open them.

## Plain text

group-admins-only = Only this group's admins can change its settings.
group-admins-unknown = Telegram didn't tell me whether you are an admin, so nothing has changed. Try again.
group-length = Match
group-length-target = To { $target }
group-length-deals = { $deals } deals
group-clock = Time for a move
group-clock-off = no limit
group-turn = Turning the round
group-turn-answered = can be answered
group-turn-always = always allowed
group-turn-final = wins at once
group-burning = Burning
group-burning-ends = ends the deal
group-burning-bonus = bonus point
group-burning-off = off
group-three = Three players
group-three-red-king = red king
group-three-alone = each alone
group-language = Language
group-language-auto = that of whoever asks
group-zone = Time zone
group-season = Season
group-season-month = month
group-season-quarter = quarter
group-season-year = year
button-group-back = « Back
button-group-page = The group's page
