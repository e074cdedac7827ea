# Copy this file to former.yaml. Every key is optional, and every value below is
# the default. ${NAME} in a value is read from the environment.
# SIGHUP makes the daemon read it again.
# `former doctor` checks the result, and docs/config.md has the file's rules.

# The language of the daily post: en or no.
language: en

# Where the store and the pictures are kept. A relative path starts from this file's folder.
data_dir: data

# Called after each day's posts, for Healthchecks, Uptime Kuma and the like.
heartbeat_url: ""

# Cron lines: minute, hour, day, month and weekday, or six fields with seconds first.
# Sunday is 0 or 7.
# The puzzle turns at midnight in Norway, whatever zone is set here.
schedule:
  timezone: Europe/Oslo
  solve: "0 21 * * *" # solve tomorrow's board
  post: "0 0 * * *" # post today's; "0 7 * * 1-5" waits for weekday mornings

nrk:
  offline: false # true: never contact NRK, and trust the formula
  page_url: https://www.nrk.no/spill/former-1.17105310 # the game's page
  seed_url: https://www.nrk.no/konkurranse/api/v1/minispill/former/seed # gives today's seed

solver:
  search: exact # exact proves its answer; log is a quick A* that does not
  weight: 4 # for log, above 0: higher is faster and rougher
  threads: 0 # 0: every core; up to 1024, of which a search uses at most 256
  memory: 512MiB # for the whole process, at least 32MiB; in MiB, GiB, MB or GB
  timeout: 2h # for one board, as 30s or 1h30m; then the best solution so far is used

# With no destination, the post goes to the console.
discord:
  # A bot's token, for channels, buttons and commands. Set one of these two, or
  # DISCORD_TOKEN in the environment. Then type /former-setup start in a channel.
  token: ""
  token_file: ""

  # Channels that only this file may change. These need the token. An entry is an
  # id, or a map in which a key left out takes the global value:
  #   channels:
  #     - 123456789012345678
  #     - id: 223456789012345678
  #       language: no
  #       post: "0 7 * * 1-5"
  #       reveal: next_day
  #       mention_role: 323456789012345678
  #       league: false
  channels: []

  # Webhooks need no bot, and get no buttons and no league. An entry is a URL or a map:
  #   webhooks:
  #     - ${DISCORD_WEBHOOK}
  #     - {url: "${OFFICE_WEBHOOK}", reveal: next_day}
  webhooks: []

  # spoiler:  hide the solution until it is clicked
  # open:     show it
  # buttons:  give only the move count, with buttons for the rest
  # next_day: give the move count, and the solution of the last date posted
  reveal: spoiler

  mention_role: "" # the id of a role to ping, in the server that has it
  servers: [] # ids of the servers that the bot serves; empty: any that it was invited to
  read_messages: false # count pasted results; needs the Message Content switch in Discord's portal
  allow_future: false # whether /former answers for dates after today
  admin: "" # a channel id or webhook URL that is told of lasting faults
  api_url: https://discord.com # the scheme and host of a proxy or a test server
  privacy_url: "" # your own privacy page, for /former-help; empty: /privacy under web.url, or a short statement

http:
  listen: "" # as in 127.0.0.1:8080, to serve /healthz and /metrics

# The pages on which past boards can be played.
web:
  listen: "" # as in 127.0.0.1:8081; keep it apart from http.listen, which is private
  url: "" # their public address, for links from Discord; end it with /# for the static site, which needs no listen
  today: false # whether today's board is offered
  proxies: [] # reverse proxies whose X-Forwarded-For is believed, as in [127.0.0.1, 172.16.0.0/12]

# A checked copy follows each change of the store, and replaces a store that is lost or damaged.
backup:
  dir: "" # backups/ in data_dir; another disk is safer
  keep: 7 # days; 0 makes none
