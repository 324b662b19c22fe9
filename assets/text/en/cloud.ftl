## The account

menu-cloud = Cloud saves
cloud-tab-log-in = Log in
cloud-tab-register = New account
cloud-tab-reset = Forgot password
cloud-note-log-in = Log in to find your characters on any computer. Those made here join your account.
cloud-note-register = Choose a password of 6 or more characters. The characters made on this computer join the new account.
cloud-note-reset = We will mail you a link for choosing a new password.
cloud-email = Email
cloud-email-empty = Your email address
cloud-password = Password
cloud-password-empty = 6 or more characters
cloud-log-in = Log in
cloud-register = Create account
cloud-reset = Send the link
cloud-log-out = Log out
cloud-sync-now = Sync now
cloud-choose = Choose a save
cloud-waiting = One moment…
cloud-logged-in-as = Logged in as { $email }
cloud-logged-out = Logged out. Your characters are still on this computer.
cloud-not-logged-in = No one is logged in.
cloud-reset-sent = If { $email } has an account, a link is on its way.
cloud-others = Characters here that belong to another account, and are not uploaded: { $count }
cloud-state-synced = Your characters are up to date.
cloud-state-syncing = Syncing…
cloud-state-offline = The cloud cannot be reached. Progress is saved on this computer, and goes up later.
cloud-state-conflict = A character has two different saves.

## Two saves

conflict-heading = Two saves
conflict-words = { $name } has been played both here and on another computer. Choose the save to go on with; the other is kept as a backup.
conflict-local = This computer
conflict-cloud = The cloud
conflict-level = Level
conflict-gold = Gold
conflict-played = Time played
conflict-place = Where
conflict-saved = Saved
conflict-keep = Keep this one
conflict-later = Decide later
cloud-backed-up = The other save is kept in { $file }
cloud-deleted-elsewhere = { $name } was deleted on another computer. Her last save here is kept in { $file }
cloud-in-play = { $name } has changed on another computer. Leave for the title screen to catch up.
cloud-save-newer = The cloud save of { $name } is from a newer version. Update the game to sync her.
cloud-save-damaged = The cloud save of { $name } is damaged, so it was not downloaded. Nothing here has changed.
cloud-too-large = The save { $id } is too large for the cloud, and stays on this computer.

## What can go wrong

cloud-offline = The server cannot be reached. Check your connection, and try again.
cloud-overloaded = The server is busy. Try again in a moment.
cloud-garbled = The server's reply made no sense. If this network has a sign-in page, visit that first.
cloud-expired = Your cloud login has ended. Log in again to go on syncing.
cloud-email-taken = That address already has an account. Log in instead.
cloud-bad-email = That is not an email address.
cloud-weak-password = That password is too weak. Use 6 or more characters.
cloud-no-password = Type your password.
cloud-wrong-login = The address or the password is wrong.
cloud-disabled = This account has been disabled.
cloud-too-many-tries = Too many tries. Wait a few minutes.
cloud-too-many-resets = Too many reset emails have been sent. Use the last one that came, or try again tomorrow.
cloud-over-quota = The server has reached its limit for now. Your characters are safe here; try again later.
cloud-untrusted = The server's certificate is not trusted ({ $cause }). Check this computer's date. On a school or office network, its certificate must be installed here.
cloud-proxy = The proxy at { $host } did not let the game through. Check your proxy settings, or ask whoever runs the network.
cloud-no-logins = This Firebase project does not allow logging in by email and password.
cloud-denied = The cloud refused access to your saves. Its Firebase project may lack the game's rules.
cloud-refused = The server refused ({ $code }). Check the Firebase project's id and API key.
cloud-no-project = Cloud saves are not set up in this copy, so characters are saved on this computer only. To use a Firebase project, put its project_id and api_key in { $file }
cloud-bad-project = Cloud saves are off: { $source } must give a Firebase project_id and api_key.
cloud-half-set = Cloud saves are off: set both { $first } and { $second }, or neither.
cloud-bad-host = Cloud saves are off: write { $name } as a host and a port, like 127.0.0.1:8080.
cloud-no-folder = There is no save folder. Name one with --save-dir.

## The command line

cloud-project = Project { $id }
cloud-project-emulated = Project { $id }, on the emulators
cloud-counts = Uploaded { $up }, downloaded { $down }.
cloud-summary = { $name }, level { $level }, { $gold } G, { $minutes } min played, saved { $date }
cloud-choose-by-flag = Both sides have moved on. Choose with `cloud sync --keep local` or `--keep cloud`; the other is backed up.
standing-synced = synced
standing-waiting = waiting to sync
standing-local = on this computer only
standing-other-account = belongs to another account
