"""The commands, one module for each chapter of the rulebook."""
