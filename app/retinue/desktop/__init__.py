"""The tray app. Nothing else imports Qt."""
