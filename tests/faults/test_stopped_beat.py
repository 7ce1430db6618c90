from datetime import datetime

from playwright.sync_api import expect

from tests.support.browsers import confirm, press
from tests.support.ledger import quiet_war, rows
from tests.support.waiting import eventually, sleep_until


def test_without_beat_the_desk_warns_the_deadline_holds_and_the_bell_rings_late(cluster, devices):
    desk = devices.seat(cluster.site.small_war(), "referee")
    warning = desk.get_by_role("alert").filter(has_text="sweep has stopped")
    expect(warning).to_be_hidden()

    cluster["beat"].kill()
    expect(warning).to_be_visible()
    health = cluster.site.http.get("/health")
    assert (health.status_code, health.json()["status"]) == (503, "stalled")
    ordering, idle = quiet_war(cluster.site), quiet_war(cluster.site)
    deadline = idle.briefing()["clock"]["deadline"]
    press(desk, "Ring the bell")
    confirm(desk)
    expect(desk.locator("#clock")).to_contain_text("Turn 2")
    sleep_until(deadline, plus=0.1)
    assert ordering.refused("red-1", "order", turn=1, command="move", to="ford")[1] == "too_late"
    assert idle.turn == 1

    cluster.mend()
    eventually(lambda: idle.turn > 1, "the late bell")
    bells = f"SELECT at FROM campaigns_entry WHERE campaign_id = '{idle.id}' AND kind = 'bell'"
    assert min(rows(cluster, bells)) == (datetime.fromisoformat(deadline),)
    expect(warning).to_be_hidden()
    for war in ordering, idle:
        war.do("referee", "pause")
