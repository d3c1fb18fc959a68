"""The game's rules as pure functions: no I/O, no clock and no randomness of their own.

A command is what a player asks for. `referee.decide` answers it with events or a refusal, and
`events.evolve` applies those events.
"""
