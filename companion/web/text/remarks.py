"""The table screen's remarks. No line is used twice in a night, so they can run out."""

from companion.i18n import gettext as _
from companion.i18n import mark
from companion.rules.combat.odds import percent
from companion.story.remarks import Occasion, Remark
from companion.web.text.names import name

LINES = {
    Occasion.LONG_ODDS: (
        mark("%(name)s wins at %(chance)s%%, and will call it skill."),
        mark("%(other)s had the better odds, and would like that noted."),
        mark("A chance of %(chance)s%%. %(name)s never had a doubt, as of just now."),
        mark("The arithmetic was against %(name)s. The arithmetic has been let go."),
        mark("%(name)s beats %(other)s. The dice decline to comment."),
    ),
    Occasion.THIRD_VISIT: (
        mark("%(other)s calls on %(name)s for the third time. People are talking."),
        mark("Three visits. %(name)s might as well give %(other)s a key."),
        mark("%(other)s just happened to be passing. For the third time, %(name)s."),
        mark("%(name)s and %(other)s, a third time. It is getting serious."),
    ),
    Occasion.BETRAYAL: (
        mark("%(other)s once helped %(name)s. This is the thank-you card."),
        mark("%(name)s has not forgotten the help from %(other)s. It just makes no difference."),
        mark("%(name)s owed %(other)s a favor, and considers it settled."),
        mark("The friendship of %(name)s and %(other)s lasted longer than most."),
        mark("%(other)s is learning what gratitude means to %(name)s."),
    ),
    Occasion.NEARLY_THERE: (
        mark("%(name)s is at Level %(level)s, and suddenly has no friends."),
        mark("Level %(level)s for %(name)s. Everyone checks their cards, for no reason."),
        mark("%(name)s reaches Level %(level)s, and hopes that nobody noticed."),
        mark("%(name)s is at Level %(level)s. This is what you saved that card for."),
        mark("Level %(level)s. It was nice knowing you, %(name)s."),
        mark("%(name)s would like to stress that Level %(level)s is no threat to anyone."),
    ),
}


def line(remark: Remark, used: int) -> str:
    """The next line for this occasion, or "" if `used` says that none is left."""
    if used >= len(lines := LINES[remark.occasion]):
        return ""
    return _(
        lines[used],
        name=name(remark.player),
        other=name(remark.other),
        level=remark.player.level,
        chance=percent(remark.chance),
    )
