from gurka.service.players.editing import find_player, list_players, merge_players
from gurka.service.players.forgetting import forget_player
from gurka.service.players.signing_in import add_player


def test_a_forgotten_player_loses_their_merged_names_too(services):
    for name in ("Zuleika", "Zuzu"):
        add_player(services.accounts, name)
    merge_players(services.matches, "Zuzu", "Zuleika")
    forget_player(services.accounts, services.matches, "Zuleika")
    roster = services.matches.roster
    assert (find_player(roster, "Zuleika"), find_player(roster, "Zuzu")) == (None, None)
    assert "Zu" not in repr(list_players(roster))
