# Copy this file to former.yaml. Every key is optional, and every value below is
# the default. ${NAME} in a value is read from the environment.
# `former doctor` checks the result, and docs/config.md has the details.

# The language of the daily post: en or no.
language: en

# Where the store and the pictures are kept.
data_dir: data

# Called after each day's posts, for Healthchecks, Uptime Kuma and the like.
heartbeat_url: ""

# Cron lines: minute, hour, day, month and weekday, or six fields with seconds first.
# The puzzle turns at midnight in Norway, whatever zone is set here.
schedule:
  timezone: Europe/Oslo
  solve: "0 21 * * *" # solve tomorrow's board
  post: "0 0 * * *" # post today's; "0 7 * * 1-5" waits for weekday mornings

nrk:
  offline: false # true: never contact NRK, and trust the formula
  page_url: https://www.nrk.no/spill/former-1.17105310
  seed_url: https://www.nrk.no/konkurranse/api/v1/minispill/former/seed

solver:
  search: exact # exact proves its answer; log is a quick A* that does not
  weight: 4 # for log: higher is faster and rougher
  threads: 0 # 0: every core
  memory: 512MiB
  timeout: 2h # for one board; then the best solution so far is used

# With no channel and no webhook, the post goes to the console.
discord:
  # A bot's token, for channels, buttons and /former. Set one of these two, or
  # DISCORD_TOKEN in the environment.
  token: ""
  token_file: ""

  # Channel ids, as in [123456789012345678]. These need the token.
  channels: []

  # Webhook URLs, as in ["${DISCORD_WEBHOOK}"]. These need no bot, and get no buttons.
  webhooks: []

  # spoiler: hide the solution until it is clicked
  # open:    show it
  # buttons: give only the move count, with buttons for the rest (not with webhooks)
  reveal: spoiler

  mention_role: "" # the id of a role to ping
  allow_future: false # whether /former answers for dates after today
  admin: "" # a channel id or webhook URL that is told of lasting faults
  api_url: https://discord.com # for a proxy or a test server

http:
  listen: "" # as in 127.0.0.1:8080, to serve /healthz and /metrics
