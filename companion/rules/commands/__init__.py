"""What players can ask for, by area. Defining a command here is all that registers it."""
