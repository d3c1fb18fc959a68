"""The Monster Turn: its color, the map's questions and answer, the briefing and the pad."""
