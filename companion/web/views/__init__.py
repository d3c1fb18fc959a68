"""What a screen shows, as frozen values made from a game and a viewer. All choosing is done here.

Each area's module holds its views and its sheets. Defining a sheet is all that registers it.
"""
