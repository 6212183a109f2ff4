"""What a report on spans has of its own. The `spans` branch of each catalogue rewords the rest."""
