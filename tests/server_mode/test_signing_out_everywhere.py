from tests.support.cluster import CLOCK_AND_WEBS, running
from tests.support.events import post_form
from tests.support.tabs import device, hear, tab


def test_a_sign_out_through_one_daphne_ends_a_socket_on_the_other(tmp_path, postgres):
    with running(tmp_path, postgres, CLOCK_AND_WEBS) as cluster:
        first, second = cluster.on_each_web(cluster.site.small_war())
        phone = device(first, "war-room")
        with tab(second, phone, "war-room") as wall:
            hear(wall)
            post_form(phone, "/sign-out/")
            assert hear(wall) == {"goto": "/"}
