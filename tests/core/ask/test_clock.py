import pytest


@pytest.mark.parametrize(
    ("question", "twelve", "twenty_four"),
    [
        ("When does the bedroom blind usually close?", "Around 10:29 PM,", "Around 22:29,"),
        ("Wann schließt das Rollo normalerweise?", "Gegen 10:29 PM wird", "Gegen 22:29 Uhr wird"),
        ("Wann war der Kettle zuletzt an?", "um 8:08 PM an", "um 20:08 Uhr an"),
        ("Was the kettle on between 6 and 9 pm yesterday?", "6:00 PM and 9:00 PM", "18:00 and 21:00"),
    ],
)
def test_an_answer_follows_the_askers_clock(learned, question, twelve, twenty_four):
    assert twelve in learned.ask(question, now="2026-04-04T23:00", time_format="12")["answer"]
    assert twenty_four in learned.ask(question, now="2026-04-04T23:00")["answer"]
