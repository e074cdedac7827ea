# Publishes the web pages, once web.listen is ":8081". See docs/web.md.
services:
  former:
    ports:
      - "${FORMER_WEB:-127.0.0.1:8081}:8081"
