# The keys are the names under which the commands and their options are declared.
commands:
  former:
    description: "The shortest solution to NRK's Former, a hint, or a review of your game"
    help: "`/former` gives today's par, the plan, a hint, or a review of your game."
    options:
      date: {description: "Today, yesterday, or a date such as 27.01.2025"}
      show:
        description: "How much to give away"
        choices: {count: "Only the move count", plan: "The plan: tiles to bring together", hint: "A hint", solution: "The whole solution"}
      public: {description: "Answer in the channel, behind a spoiler"}
      screenshot: {description: "A picture of your game at any stage, to see whether par is still on"}
      board: {description: "Nine rows from the top, in O, P, G and B, with . for an empty cell"}
      moves: {description: "Your clicks, to be reviewed, such as B2 G5 F4"}
      score:
        description: "Enter your number of moves in this server's league"
        help: "`/former score` enters your moves in the league."
  former-league:
    description: "This server's Former league"
    options:
      table:
        description: "The standings"
        help: "`/former-league table` shows the standings."
        options:
          period:
            description: "What the table covers, if not this week"
            choices: {week: "This week", month: "This month", year: "This year", all: "All time"}
          public: {description: "Show it to the whole channel"}
          date: {description: "A date in the period, for an earlier table"}
          by: {description: "What to rank by, if not points", choices: {points: "Points", net: "Net points", handicap: "Handicap"}}
      me:
        description: "Your own figures and chart, and your scores to correct or withdraw"
        options:
          player: {description: "A rival to compare yourself with"}
      remind: {description: "Turn on or off a ping on days when you have not played"}
      forget: {description: "Delete all that the bot has stored about you"}
      remove:
        description: "Remove a score or a player (needs Manage Server)"
        options:
          player: {description: "Whose score or scores"}
          guest: {description: "A guest, in place of a player"}
          date: {description: "Only the score of this date"}
      merge:
        description: "Give a guest's or a player's scores to a member (needs Manage Server)"
        options:
          from: {description: "The guest or the old account"}
          into: {description: "The member who gets the scores"}
      rules:
        description: "See the league's rules, or change them (needs Manage Server)"
        options:
          days: {description: "The days that give points, such as weekdays"}
          best: {description: "Count only each player's best 1 to 7 days of a week"}
          helped: {description: "Whether a score with help gives points"}
          reminder: {description: "When to remind, in Norwegian time, such as 20:00"}
      set:
        description: "Enter or replace a player's score (needs Manage Server)"
        options:
          player: {description: "Whose score"}
          score: {description: "The number of moves"}
          date: {description: "Any date up to today, if not today"}
      export:
        description: "Your scores as a spreadsheet, or the whole server's if you have Manage Server"
        options:
          format: {description: "The kind of file, if not a workbook", choices: {xlsx: "Workbook (.xlsx)", csv: "CSV"}}
      import:
        description: "Add old scores from a spreadsheet or from this channel (needs Manage Server)"
        options:
          file: {description: "A workbook (.xlsx) or CSV. Without one, I read the results pasted in this channel"}
  Record Former score: {}
  # This command and its subcommands have the same names in every language, so that a reply can tell anyone what to type.
  former-setup:
    description: "Choose how this channel gets the daily Former post"
    options:
      start:
        description: "Turn the daily post on here, or change it"
        help: "`/former-setup start` lets a manager turn on the daily post."
        options:
          language: {description: "The language of the post"}
          time: {description: "When to post, in Norwegian time, such as 07:00"}
          days: {description: "Every day, weekdays, weekends, or a list such as mon, wed, fri"}
          reveal:
            description: "How the post gives the solution"
            choices: {spoiler: "Behind a spoiler", open: "In plain sight", buttons: "Only through the buttons", next_day: "In the next post, with only the par today"}
          role: {description: "A role to ping. Pick @everyone to ping nobody"}
          league: {description: "Whether players can record scores and get a table"}
      show: {description: "Show this channel's settings, and when the next post comes"}
      stop: {description: "Turn the daily post off here"}
  former-help: {description: "What the bot does, and what it stores about you"}
