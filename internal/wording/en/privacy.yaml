title: "Privacy"
sections:
  - heading: "What the bot stores"
    paragraphs:
      - "For each score in a league: your Discord user id, the server's id, the date, the number of moves, whether you had help, whether a manager entered or imported it, and the time and id of the command or message. It also stores which leagues you are in, and the channel where you asked for a reminder."
      - "For each league that you are in: your name as that server shows it, from your latest command or message, and whether you have left the server. The bot asks Discord about that daily. No name is stored for someone who is not in the league."
      - "For a guest, who has no Discord account and comes from a manager's spreadsheet: the name in that file, a random id, and the scores. A guest who wants that deleted asks one of the server's managers."
      - "For three days: when the bot first showed you a move of a current board, and the ids of the commands and messages that the league has handled."
      - "For the daily post: the ids of servers, channels, roles and the bot's own messages, each channel's settings and each league's rules."
      - "No avatars or message text are stored. Boards and screenshots are used for the answer and not kept. If pasted results are turned on, the bot receives the messages in the channels that it can see, and keeps only the number from NRK's share text and the player's name."
  - heading: "Who sees it"
    paragraphs:
      - "Members of a server see that server's names and scores, and its managers can export them. Whoever runs the bot, the operator, can read all that is stored. Nothing is sent to NRK or anyone else, apart from the bot's messages in Discord."
  - heading: "How long it is kept"
    paragraphs:
      - "Your name and scores stay until you or a server's manager remove them. If you leave the server they are hidden from its tables, and kept in case you return. A server's data is deleted 30 days after the bot is removed. In a server that has only the bot's commands, it is deleted 30 days after the last command."
      - "The bot makes automatic backups and keeps them for 7 days, unless the operator has chosen otherwise."
  - heading: "Delete your data"
    paragraphs:
      - "Type /former-league forget in Discord. It deletes your name and all your other data in every server, also from the automatic backups. If you no longer share a server with the bot, ask the operator."
      - "The bot then keeps only the time and a digest of your user id, for as long as its store exists, so that it never again reads what you wrote before. The digest does not give your id, but whoever has both can match them."
      - "Copies that the operator has made by hand are the operator's to delete, and an export is the manager's. The bot takes your name out of its latest results and tables, except in announcement channels and in archived or locked threads. Its other messages stay in Discord until a moderator deletes them."
  - heading: "These pages"
    paragraphs:
      - "The pages set no cookies and store nothing about you. Your browser keeps your record of scores, drills, mistakes and language, which is never sent anywhere and which you can erase under Your progress. It keeps a board that you type, and the coach's switches, until you close the tab. Where the coach runs on your device, the browser also keeps the pars that it has worked out. Your network address is held in memory only, to limit the rate of requests."
