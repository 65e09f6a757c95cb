display_information:
  name: troubleshoot
  description: Names the cause and the fix when you paste the log of a failed batch job.
features:
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  bot_user:
    display_name: troubleshoot
    always_online: true
  slash_commands:
    - command: /troubleshoot
      description: Diagnose a log. Only you see the answer.
      usage_hint: "LOG | explain ID | search TEXT | help"
      should_escape: false
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history
      - chat:write
      - commands
      - files:read
      - groups:history
      - im:history
      - mpim:history
      - reactions:read
settings:
  event_subscriptions:
    bot_events:
      - app_mention
      - message.channels
      - message.groups
      - message.im
      - message.mpim
      - reaction_added
      - reaction_removed
  socket_mode_enabled: true
  org_deploy_enabled: false
  token_rotation_enabled: false
