# Scrapes the programs on this machine. See docs/commands.md.
global:
  scrape_interval: 5s

scrape_configs:
  - job_name: senet
    static_configs:
      - targets: ["127.0.0.1:9464"] # solve --metrics-addr 127.0.0.1:9464
        labels: { program: solve }
      - targets: ["127.0.0.1:9465"] # analyze --metrics-addr 127.0.0.1:9465
        labels: { program: analyze }
      - targets: ["127.0.0.1:9466"] # senet train --metrics-addr 127.0.0.1:9466
        labels: { program: train }
      - targets: ["127.0.0.1:8080"] # senet serve
        labels: { program: serve }
