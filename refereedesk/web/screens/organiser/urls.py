from django.urls import include, path, re_path

from refereedesk.web.screens.organiser import home, new_campaign, restore, standby
from refereedesk.web.screens.organiser.maps import urls as maps

CAMPAIGN = r"(?P<campaign>[0-9a-f]{8})"

urlpatterns = [
    path("new/", new_campaign.new_campaign, name="new-campaign"),
    path("new/map-choice", new_campaign.map_choice, name="map-choice"),
    path("demo/", home.demo, name="new-demo"),
    path("restore/", restore.restore, name="restore"),
    path("standby/", standby.state_of_the_copy, name="standby"),
    path("maps/", include(maps)),
    re_path(rf"^{CAMPAIGN}/open/$", home.open_desk, name="open-campaign"),
    re_path(rf"^{CAMPAIGN}/delete/$", home.delete, name="delete-campaign"),
]
