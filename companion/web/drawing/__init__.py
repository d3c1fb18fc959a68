"""Geometry for the SVG templates."""

from companion.rules.state.vocabulary import Color

COLORS = {
    Color.RED: "#ef6350",
    Color.BLUE: "#5b9ff0",
    Color.GREEN: "#5cbd60",
    Color.YELLOW: "#f3cd35",
    Color.ORANGE: "#f6942f",
    Color.PURPLE: "#b585ea",
}
"""The same six colors as in base.css, for drawings that have no style sheet."""

INK, SOFT, GOLD = "#f7ecd6", "#cdb998", "#f5bd45"
