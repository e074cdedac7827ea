permissions:
  view: "View Channel"
  send: "Send Messages"
  threads: "Send Messages in Threads"
  attach: "Attach Files"
  history: "Read Message History"
threads:
  post: "Former · %s"
  table: "Former · the table for week %d"
