from playwright.sync_api import expect

from tests.support.games import practice_phones


def test_players_sit_down_to_a_practice_table_from_a_phone_each(served, devices):
    for phone in practice_phones(devices, served, "generals"):
        expect(phone.get_by_role("button", name="Form this army")).to_be_visible()
