# The container's configuration. config.example.yaml lists every key.
language: en # or no

discord: # a bot's token is read from DISCORD_TOKEN
  channels: [] # as in [123456789012345678]; these need the token
  webhooks: [] # as in ["${DISCORD_WEBHOOK}"]

web:
  listen: "" # ":8081" serves the web pages, and deploy/compose.web.yml publishes that port
  url: "" # their public address, for links from Discord
  proxies: [] # behind a reverse proxy on the host: [172.16.0.0/12]

# The volume and the health check rely on these.
data_dir: /data
http:
  listen: ":8080"
