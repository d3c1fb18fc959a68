"""A new kind of event needs a sentence in the log and a place in the story, or a line here."""

from companion.store.codec import EVENT_TYPES
from companion.story.chronicle import Chronicle
from companion.web.text.narration import sentence

# The log does not list these two, and the rest only keep the books for another event beside them.
WITHOUT_A_SENTENCE = """
    table_opened cards_drawn
    links_forgotten monster_turn_began monster_turn_reopened places_forgotten player_outfitted
    question_answered room_left
"""

# The story reads what these do from the state, or has no use for it.
NOT_IN_THE_STORY = """
    arrow_learned break_began break_ended bribe_agreed cards_drawn cards_owed cards_taken_back
    deal_made dice_rolled die_set effect_ended modifier_taken_back exploration_changed fight_began
    fight_counted fighter_changed finish_set game_ended game_started gods_intervened
    help_offered helper_chosen last_round_called layout_changed link_learned links_forgotten
    minder_chosen mapmaker_chosen move_unsure bonus_changed enhancer_changed
    finish_dropped line_added monster_die_rolled
    monster_edited monster_joined monster_named monster_rebased
    monster_turn_began monster_turn_reopened monster_walked monster_withdrew munchkin_fled
    munchkin_moved pad_chosen pad_closed piece_placed pile_dropped pile_taken pile_thinned
    places_forgotten player_edited player_joined player_outfitted player_recolored
    portal_used question_answered records_changed roll_announced roll_called_off room_edited
    room_left room_named room_removed seat_moved settings_changed sidekick_sacrificed
    starter_chosen step_skipped table_opened trap_cleared trap_met trap_sprung tray_rolled
"""


def missing_from(registry):
    unknown = (e for e in EVENT_TYPES if e not in registry and e.__base__ not in registry)
    return {event.__struct_config__.tag.split(".")[0] for event in unknown}


def test_every_event_has_a_sentence():
    assert missing_from(sentence.registry) == {*WITHOUT_A_SENTENCE.split()}


def test_every_event_has_a_place_in_the_story():
    noted = vars(Chronicle)["_note"].dispatcher.registry
    assert missing_from(noted) == {*NOT_IN_THE_STORY.split()}
