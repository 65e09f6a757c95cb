"""The Slack adapter, on slack-bolt in Socket Mode."""
