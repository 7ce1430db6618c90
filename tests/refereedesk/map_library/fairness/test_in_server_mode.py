from tests.support.cluster import running
from tests.support.events import post_form
from tests.support.ledger import quiet_war
from tests.support.waiting import eventually

QUESTION = {"factions": ["elves", "nothrog"], "terms": {"campaigns": 10}}


def test_only_the_fairness_worker_plays_trials_and_bells_do_not_wait_for_it(tmp_path, postgres):
    with running(tmp_path, postgres, ["web1", "worker1", "beat"]) as cluster:
        organiser = cluster.site.client(cluster.site.organiser)

        def ask():
            return post_form(organiser, "/organiser/maps/accordlands/fairness", json=QUESTION)

        assert ask().json()["played"] == 0
        # A task on the bells' queue would be taken before a bell that was queued after it.
        war = quiet_war(cluster.site)
        eventually(lambda: war.turn > 1, "a bell")
        war.do("referee", "pause")
        assert ask().json()["played"] == 0

        cluster.add("fairness").start()
        eventually(lambda: ask().json()["finished"], "the trial")
        assert "Traceback" not in cluster.logs()

        cluster.redis.kill()
        refused = post_form(
            organiser, "/organiser/maps/accordlands/fairness", json=QUESTION | {"terms": {}}
        )
        assert (refused.status_code, refused.json()["error"]) == (503, "no_broker")
