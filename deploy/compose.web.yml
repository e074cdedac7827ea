# Publishes the web pages, once web.listen is ":8081". See docs/install.md.
services:
  former:
    ports:
      - "${FORMER_WEB:-127.0.0.1:8081}:8081"
